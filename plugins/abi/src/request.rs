//! Work that goes on between calls. Only the runtime waits: a component does what it can, and returns.

use crate::{c_enum, c_struct, interface};

c_struct! {
    /// How far an operation has come. It starts as zeros, and the runtime repeats the call, with the
    /// same arguments, until that returns true. But for the last two, the fields are the component's own.
    #[derive(Clone, Copy, Debug, Default)]
    pub struct Request {
        /// How many steps of a compound operation are complete. The other fields are about the next.
        pub step: usize,
        /// Bytes or peers that have been dealt with.
        pub done: usize,
        pub first_mark: u64,
        pub second_mark: u64,
        pub third_mark: u64,
        /// Whether something has been begun, which must not be begun again.
        pub is_begun: bool,
        /// Tells the runtime that only room is awaited, so that batches for other peers need not leave.
        /// On a complete request, it marks an operation that has sent or batched something, as a fence has not.
        pub is_streaming: bool,
        /// Tells the runtime that this operation has left no batch to grow, which would need a timer.
        /// Without `is_streaming`, it has left no work at all.
        pub is_unbuffered: bool,
    }
}

impl Request {
    /// Runs `count` operations in turn. Each is given its index, and a fresh request to begin with.
    #[inline]
    pub fn steps(&mut self, count: usize, mut attempt: impl FnMut(usize, &mut Self) -> bool) -> bool {
        while self.step < count {
            if !attempt(self.step, self) {
                return false;
            }
            *self = Self { step: self.step + 1, ..Self::default() };
        }
        true
    }
}

c_enum! {
    pub enum Advance {
        /// It could do nothing.
        Stalled,
        Moved,
        Done,
    }
}

interface! {
    /// Work that a component has left with the runtime, such as the rest of a collective. Any
    /// waiting thread advances it, and the helper thread does while the program computes.
    pub trait Task, ops TaskOps, handle TaskHandle {
        /// Does what needs no waiting. One thread at a time calls it, until it is done.
        fn advance(&self) -> Advance;
    }
}
