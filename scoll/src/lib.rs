//! The scoll interface: collectives over a group of PEs.
//!
//! Teams and active sets are both a [`Group`]. The runtime keeps one for each active set that a
//! program uses, so no component touches pSync or pWrk. On a group's first collective the runtime
//! binds every selected component to it. Each call then goes to them in order of priority, until
//! one takes it; all members must make the same choice.
//!
//! One thread at a time is in a group's collectives, and they may follow each other with no barrier.
//! Non-blocking collectives are these same calls, on a second group with the same members, which the
//! runtime runs on a stack of their own and suspends where they would wait.
//! The runtime does the quiet of a barrier, and deals with empty collectives and groups of one.

mod layout;
mod message;
mod reduction;
mod waiter;

pub use layout::overlap;
pub use message::Message;
pub use reduction::{Arithmetic, Combine, NumberKind, Operator, Reduction};
pub use waiter::Waiter;

use mca_abi::{Dest, Owned, Pe, Request, SegmentId, Slice, Source, Text, c_struct, interface};

/// How many channels a group has for `try_send`, apart from that of `send`.
pub const CHANNELS: u32 = 32;

c_struct! {
    /// What is the same on every member of a group, apart from `rank`.
    #[derive(Clone, Copy, Debug)]
    pub struct Shape {
        pub rank: u32,
        pub size: u32,
        /// Whether members that share a host can map each other's heaps.
        pub neighbours_map_heap: bool,
        /// Whether they can map each other's statics.
        pub neighbours_map_statics: bool,
    }
}

c_struct! {
    /// Where some memory is, in terms that mean the same on every PE.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Place {
        /// If false, the memory is private and the rest means nothing.
        pub is_symmetric: bool,
        pub segment: SegmentId,
        pub offset: usize,
    }
}

interface! {
    /// The members of a group, and the means to reach them. All are named by rank.
    pub trait Group, ops GroupOps, handle GroupHandle {
        fn shape(&self) -> Shape;
        /// A member's number in the job; the host's `host_of` takes it.
        fn pe_of(&self, rank: u32) -> Pe;
        /// Sends a message, which may be empty, to another member, and returns when `bytes` may be
        /// reused. The receiver buffers it. This waits only if that member has yet to receive more
        /// than 256 KiB of earlier messages of this group from this PE.
        fn send(&self, to: u32, bytes: Source<'_>);
        /// As `take`, at the price of a copy. The group's next `receive` may overwrite the bytes.
        fn receive(&self, from: u32) -> Source<'static>;
        /// Copies `source` to a member's symmetric memory, and returns when it may be reused. The
        /// data is there before the next message to that member is.
        fn put(&self, to: u32, place: &Place, source: Source<'_>);
        /// Adds to an aligned 64-bit word of a member's symmetric memory, atomically.
        fn add(&self, to: u32, place: &Place, value: u64);
        fn locate(&self, memory: Source<'_>) -> Place;
        /// A member's symmetric memory as it is mapped here, or empty. This PE's own always is.
        fn mapped(&self, rank: u32, place: &Place, len: usize) -> Dest<'static>;
        /// Zeroed memory of this PE alone, aligned to 128 bytes, in the heap's segment, so that
        /// others can reach it once they know its place. Empty if too little is left of the PE's
        /// `oshmem_workspace_size`. It is freed with the group, after its collectives are released.
        fn reserve(&self, len: usize) -> Dest<'static>;
        /// Binds the other components to some of the members, in the order given, this PE among
        /// them. They all call this with the same `label`, below 8, which no other part of this
        /// group that has any of them may use. Release the result before the group's collectives are.
        fn subgroup(&self, ranks: Slice<'_, u32>, label: u32) -> Owned<CollectivesOps>;
        /// Names the algorithm that the running collective uses, for `scoll_base_verbose`.
        fn report(&self, algorithm: Text<'_>);
        /// Waits for the next message from a member.
        fn take(&self, from: u32) -> Message {
            let mut bytes = Vec::new();
            self.receive(from).append_to(&mut bytes);
            Message::new(bytes)
        };
        /// A `send` that never waits, for a task. `channel` is below [`CHANNELS`], and carries one
        /// message at a time to each member. The message is not ordered with puts.
        fn try_send(&self, _request: &mut Request, _to: u32, _channel: u32, _bytes: Source<'_>) -> bool {
            unreachable!("this group has no channels")
        };
        /// If a channel has a message from a member, releases `message` and puts that there. In C,
        /// `message` may start as zeros.
        fn try_take(&self, _from: u32, _channel: u32, _message: &mut Message) -> bool {
            unreachable!("this group has no channels")
        };
        /// Whether this group runs non-blocking collectives. Its calls then suspend where they would wait.
        fn is_in_background(&self) -> bool { false };
        /// Passes a moment of a wait, in place of the host's `pause`, for a group that is in the
        /// background. It may return on another thread.
        fn suspend(&self) {};
        /// The value that a tuning rule gives, for the running call, to the component's parameter
        /// `<operation>_alg`, or else -1.
        fn ruled_algorithm(&self) -> i64 { -1 };
    }
}

c_struct! {
    /// The layout of an all-to-all: each member gets `count` elements from each.
    #[derive(Clone, Copy, Debug)]
    pub struct Exchange {
        pub element_size: usize,
        pub count: usize,
        /// In elements; 1 is contiguous.
        pub dest_stride: usize,
        pub source_stride: usize,
    }
}

interface! {
    /// One component's collectives on one group. Each returns false to leave the call to the next
    /// component. Sources may be private memory, on some members or all. A `dest` is symmetric, at
    /// the same place on all, and must not be written before its PE has entered the call. On return
    /// `dest` is complete, and no other member is still using it or `source`.
    ///
    /// Members release it in their own time, and that must not wait for the others to do so.
    pub trait Collectives, ops CollectivesOps, handle CollectivesHandle {
        /// Returns once every member has entered. Stores before it are visible after it.
        fn barrier(&self) -> bool { false };
        /// Copies the root's `source` to every other member's `dest`. The root's `dest` is left
        /// alone, and the others' `source` is empty.
        fn broadcast(&self, _dest: Dest<'_>, _source: Source<'_>, _root: u32) -> bool { false };
        /// Joins sources of equal length in rank order. A source may be its own part of `dest`, and
        /// here alone `dest` may be private on every member.
        fn fcollect(&self, _dest: Dest<'_>, _source: Source<'_>) -> bool { false };
        /// As `fcollect`, for sources of the given lengths, some perhaps 0.
        fn collect(&self, _dest: Dest<'_>, _source: Source<'_>, _lengths: Slice<'_, usize>) -> bool { false };
        fn alltoall(&self, _dest: Dest<'_>, _source: Source<'_>, _exchange: &Exchange) -> bool { false };
        /// Gives every member the same bits, and the same on every run. `dest` may be `source`.
        fn reduce(&self, _dest: Dest<'_>, _source: Source<'_>, _reduction: &Reduction) -> bool { false };
        /// Gives each member the reduction over lower ranks, and itself if `is_inclusive`. Rank 0 of
        /// an exclusive scan gets zeros. `dest` may be `source`.
        fn scan(&self, _dest: Dest<'_>, _source: Source<'_>, _reduction: &Reduction, _is_inclusive: bool) -> bool {
            false
        };
        /// Every member is destroying the group and calls this; it may wait for them. When it
        /// returns, no other member is using memory that this PE reserved.
        fn unbind(&self) {};
        /// `reduce`, with what a network card would need to know to do it. The runtime calls only this.
        fn reduce_numbers(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction, _arithmetic: Arithmetic) -> bool {
            self.reduce(dest, source, reduction)
        };
    }
}

/// Takes no call: the answer of a component that has nothing for a group.
pub struct Nothing;

impl Collectives for Nothing {}

interface! {
    /// A collectives component.
    pub trait Scoll, ops ScollOps, handle ScollHandle {
        /// Every member calls this at once, so it may communicate. `group` outlives the result.
        fn bind(&self, group: GroupHandle<'static>) -> Owned<CollectivesOps>;
        /// Whether it may be bound to a group that is in the background. It then waits only in the
        /// group's calls, and keeps nothing there that belongs to a thread, such as a pthread mutex.
        fn can_suspend(&self) -> bool { false };
        /// Called on every PE during init, once the records that were published in `open` can be fetched.
        fn start(&self) {};
    }
}
