//! The SPML interface: one-sided operations on (PE, segment, offset).
//!
//! The runtime has checked every PE, offset, length and alignment, and no length is 0. It does
//! the operations that have a mapped [`Route`] by itself. Any thread may call at any time, and
//! the runtime's helper thread calls `progress` whenever the program does not.

pub use btl::{Doorbell, RemoteKey};

use btl::{BtlHandle, Flags};
use mca_abi::{
    Atomic, Dest, Pe, SegmentId, Segments, Slice, Source, Target, Text, c_enum, c_newtype, c_struct,
    interface,
};

/// What the address of a heap from `allocate_heap` is a multiple of, and so the most that `shmem_align` gives.
pub const HEAP_ALIGNMENT: usize = 32 << 20;

c_newtype! {
    /// The SPML's name for a stream of operations that are ordered and completed together.
    pub struct Context(pub u64);
}

c_struct! {
    /// What a program has promised about a context.
    #[derive(Clone, Copy, Debug, Default)]
    pub struct ContextOptions {
        /// No two threads use it at once.
        pub is_serialized: bool,
        /// Only the thread that made it uses it.
        pub is_private: bool,
    }
}

c_enum! {
    /// When the local memory of an operation goes back to the program.
    pub enum Completion {
        /// When the call returns.
        Blocking,
        /// At the next quiet; it stays valid until then.
        Deferred,
    }
}

c_struct! {
    /// What the runtime may do by itself to one segment of one peer.
    #[derive(Clone, Copy)]
    pub struct Route {
        /// The rest counts only if this is mapped.
        pub key: RemoteKey,
        /// The operations that may use the mapping.
        pub flags: Flags,
    }
}

c_struct! {
    /// Equal blocks at equal distances, all in bytes.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Strides {
        pub block: usize,
        pub count: usize,
        pub local: usize,
        pub remote: usize,
    }
}

c_struct! {
    /// What the runtime must know before it makes the segments.
    #[derive(Clone, Copy)]
    pub struct Needs {
        /// Whether registering memory makes it resident, so that the heap must be modest.
        pub pins_memory: bool,
        /// Choices that must be the same on every PE, in words. Valid until the SPML is released.
        pub agreement: Text<'static>,
    }
}

c_struct! {
    /// An open BTL, not yet started. Valid until the SPML is released.
    #[derive(Clone, Copy)]
    pub struct Transport {
        pub name: Text<'static>,
        pub btl: BtlHandle<'static>,
        /// What `btl_<name>_flags` leaves of the BTL's own.
        pub flags: Flags,
    }
}

c_struct! {
    /// Up to eight doorbells; see the BTL's `arm`.
    #[derive(Clone, Copy)]
    pub struct Doorbells {
        pub len: usize,
        pub each: DoorbellArray,
    }
}

/// The storage of [`Doorbells`].
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DoorbellArray([Doorbell; 8]);

impl mca_abi::CType for DoorbellArray {
    fn spell(header: &mut mca_abi::Header) -> String {
        header.define("DoorbellArray", "", |header, name| {
            format!("typedef {} {name}[8];", Doorbell::spell(header))
        })
    }
}

impl Doorbells {
    pub const NONE: Self =
        Self { len: 0, each: DoorbellArray([Doorbell { patience: mca_abi::Patience::Endless, fd: -1 }; 8]) };

    /// One more than fits makes every sleep brief.
    pub fn push(&mut self, doorbell: Doorbell) {
        match self.each.0.get_mut(self.len) {
            Some(free) => (*free, self.len) = (doorbell, self.len + 1),
            None => {
                self.each.0[0].patience =
                    self.each.0[0].patience.min(doorbell.patience).min(mca_abi::Patience::Brief)
            }
        }
    }

    pub fn as_slice(&self) -> &[Doorbell] {
        &self.each.0[..self.len]
    }
}

interface! {
    /// What the runtime does for its SPML alone.
    pub trait Runtime, ops RuntimeOps, handle RuntimeHandle {
        /// Opens the selected BTLs as far as the one of this rank, the most exclusive first.
        /// Returns a slice of that one, or an empty slice past the last.
        fn transport(&self, rank: usize) -> Slice<'static, Transport>;
        /// Hands over the next piece of a message of `total` bytes. An empty message is one empty piece.
        fn deliver(&self, from: Pe, tag: u64, total: usize, piece: Source<'_>);
    }
}

interface! {
    /// One-sided operations. A fault goes to the host's `abort` or `lost`.
    pub trait Spml, ops SpmlOps, handle SpmlHandle {
        /// The first call. `runtime` is valid until the SPML is released.
        fn prepare(&self, runtime: RuntimeHandle<'static>) -> Needs;
        /// Zeroed memory for the heap, aligned to 32 MiB, if the SPML must allocate it; otherwise empty.
        fn allocate_heap(&self, _len: usize) -> Dest<'static> { Dest::EMPTY };
        /// Registers the segments, and publishes their keys. Other PEs may not have started yet.
        fn start(&self, segments: &Segments);
        /// Connects to a peer if this is its first use, and says what is mapped.
        fn route(&self, pe: Pe, segment: SegmentId) -> Route;
        /// The first context made is the default one.
        fn create_context(&self, options: ContextOptions) -> Context;
        /// The context has been quieted.
        fn destroy_context(&self, context: Context);
        fn put(&self, context: Context, target: &Target, source: Source<'_>, completion: Completion);
        fn get(&self, context: Context, dest: Dest<'_>, target: &Target, completion: Completion);
        /// Blocking. `source` spans all the blocks.
        fn put_strided(&self, context: Context, target: &Target, source: Source<'_>, strides: &Strides) {
            strides.put_each(self, context, target, source)
        };
        /// Blocking. `dest` spans all the blocks.
        fn get_strided(&self, context: Context, dest: Dest<'_>, target: &Target, strides: &Strides) {
            strides.get_each(self, context, dest, target)
        };
        /// A put, then an atomic on the same PE that is not seen before the put's data.
        fn put_signal(
            &self, context: Context, target: &Target, source: Source<'_>, signal: &Signal, completion: Completion,
        ) {
            self.put(context, target, source, completion);
            self.fence(context);
            self.post_atomic(context, &signal.target, &signal.atomic)
        };
        /// An atomic whose result nobody wants. It is complete at the next quiet.
        fn post_atomic(&self, context: Context, target: &Target, atomic: &Atomic);
        /// An atomic that writes the old value to `result`.
        fn fetch_atomic(
            &self, context: Context, result: Dest<'_>, target: &Target, atomic: &Atomic, completion: Completion,
        );
        /// Orders the context's puts and atomics to each PE before its later ones to that PE,
        /// those that the runtime does through a mapped route included.
        fn fence(&self, context: Context);
        /// Completes the context's operations, at their targets too.
        fn quiet(&self, context: Context);
        /// Sends a message to another PE's `deliver`, at once, and returns when `bytes` may be
        /// reused. Messages to one PE arrive in order and do not interleave. With `after_puts` it
        /// arrives after this PE's earlier puts to `pe` on the default context.
        fn send(&self, pe: Pe, tag: u64, bytes: Source<'_>, after_puts: bool);
        /// Serves peers, sends what is buffered, and returns whether anything happened.
        fn progress(&self) -> bool;
        /// Called before a thread sleeps.
        fn arm(&self, doorbells: &mut Doorbells);
        /// Every PE has quieted and passed a barrier; close connections. The runtime keeps calling
        /// `progress` until all PEs have returned from here, then releases the SPML.
        fn disconnect(&self) {};
    }
}

c_struct! {
    /// The update that follows a put.
    #[derive(Clone, Copy, Debug)]
    pub struct Signal {
        pub target: Target,
        pub atomic: Atomic,
    }
}

impl Strides {
    /// A strided put as one put for each block.
    pub fn put_each(
        &self,
        spml: &(impl Spml + ?Sized),
        context: Context,
        target: &Target,
        source: Source<'_>,
    ) {
        for index in 0..self.count {
            let block = source.part(index * self.local, self.block);
            spml.put(context, &target.skip(index * self.remote), block, Completion::Blocking);
        }
    }

    /// A strided get as one get for each block, all in flight together.
    pub fn get_each(&self, spml: &(impl Spml + ?Sized), context: Context, dest: Dest<'_>, target: &Target) {
        for index in 0..self.count {
            let block = dest.part(index * self.local, self.block);
            spml.get(context, block, &target.skip(index * self.remote), Completion::Deferred);
        }
        spml.quiet(context);
    }
}
