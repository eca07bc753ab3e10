//! The SPML interface: one-sided operations on (PE, segment, offset).
//!
//! The runtime has checked every PE, offset, length and alignment, and no length is 0. It does
//! the operations that have a mapped [`Route`] by itself. Any thread may call at any time, and
//! the runtime's helper thread calls `progress` whenever the program does not.
//!
//! Each operation has two forms. The runtime calls the `try_` form, which does what it can and
//! returns whether its [`Request`] is complete; in between, the runtime drives `progress` and waits.
//! An SPML that lacks that form gets the other, and waits in it by the host's `pause`.

mod word;

pub use btl::{Doorbell, RemoteKey};
pub use word::{Update, Word};

use btl::{BtlHandle, Flags};
use mca_abi::{
    Atomic, Dest, Pe, Request, SegmentId, Segments, Slice, Source, Target, Text, c_enum, c_newtype, c_struct,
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

c_enum! {
    /// Why a thread drives the SPML, which says how much of what is buffered must leave.
    pub enum Driver {
        /// It waits for a peer: all that this thread may have buffered.
        Waiter,
        /// It has more to send: nothing that may still gather.
        Sender,
        /// An interval has passed, and the program is still at work: what has gathered longest.
        Timer,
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
        fn route(&self, _pe: Pe, _segment: SegmentId) -> Route { neither_form() };
        /// The first context made is the default one.
        fn create_context(&self, options: ContextOptions) -> Context;
        /// The context has been quieted.
        fn destroy_context(&self, context: Context);
        fn put(&self, _context: Context, _target: &Target, _source: Source<'_>, _completion: Completion) {
            neither_form()
        };
        fn get(&self, _context: Context, _dest: Dest<'_>, _target: &Target, _completion: Completion) {
            neither_form()
        };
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
        fn post_atomic(&self, _context: Context, _target: &Target, _atomic: &Atomic) { neither_form() };
        /// An atomic that writes the old value to `result`.
        fn fetch_atomic(
            &self, _context: Context, _result: Dest<'_>, _target: &Target, _atomic: &Atomic, _completion: Completion,
        ) { neither_form() };
        /// Orders the context's puts and atomics to each PE before its later ones to that PE,
        /// those that the runtime does through a mapped route included.
        fn fence(&self, _context: Context) { neither_form() };
        /// Completes the context's operations, at their targets too.
        fn quiet(&self, _context: Context) { neither_form() };
        /// Sends a message to another PE's `deliver`, at once, and returns when `bytes` may be
        /// reused. Messages to one PE arrive in order and do not interleave. With `after_puts` it
        /// arrives after this PE's earlier puts to `pe` on the default context.
        fn send(&self, _pe: Pe, _tag: u64, _bytes: Source<'_>, _after_puts: bool) { neither_form() };
        /// Serves peers, sends what is buffered, and returns whether anything happened.
        fn progress(&self) -> bool;
        /// Called before a thread sleeps.
        fn arm(&self, doorbells: &mut Doorbells);
        /// Every PE has quieted and passed a barrier; close connections. The runtime keeps calling
        /// `progress` until all PEs have returned from here, then releases the SPML.
        fn disconnect(&self) {};

        fn try_route(&self, pe: Pe, segment: SegmentId, route: &mut Route) -> bool {
            *route = self.route(pe, segment);
            true
        };
        fn try_put(
            &self, _request: &mut Request, context: Context, target: &Target, source: Source<'_>,
            completion: Completion,
        ) -> bool {
            self.put(context, target, source, completion);
            true
        };
        fn try_get(
            &self, _request: &mut Request, context: Context, dest: Dest<'_>, target: &Target, completion: Completion,
        ) -> bool {
            self.get(context, dest, target, completion);
            true
        };
        fn try_put_strided(
            &self, _request: &mut Request, context: Context, target: &Target, source: Source<'_>, strides: &Strides,
        ) -> bool {
            self.put_strided(context, target, source, strides);
            true
        };
        fn try_get_strided(
            &self, _request: &mut Request, context: Context, dest: Dest<'_>, target: &Target, strides: &Strides,
        ) -> bool {
            self.get_strided(context, dest, target, strides);
            true
        };
        fn try_put_signal(
            &self, _request: &mut Request, context: Context, target: &Target, source: Source<'_>, signal: &Signal,
            completion: Completion,
        ) -> bool {
            self.put_signal(context, target, source, signal, completion);
            true
        };
        fn try_post_atomic(&self, _request: &mut Request, context: Context, target: &Target, atomic: &Atomic) -> bool {
            self.post_atomic(context, target, atomic);
            true
        };
        fn try_fetch_atomic(
            &self, _request: &mut Request, context: Context, result: Dest<'_>, target: &Target, atomic: &Atomic,
            completion: Completion,
        ) -> bool {
            self.fetch_atomic(context, result, target, atomic, completion);
            true
        };
        fn try_fence(&self, _request: &mut Request, context: Context) -> bool {
            self.fence(context);
            true
        };
        fn try_quiet(&self, _request: &mut Request, context: Context) -> bool {
            self.quiet(context);
            true
        };
        /// A quiet that need not wait for operations on other PEs.
        fn try_quiet_pe(&self, request: &mut Request, context: Context, _pe: Pe) -> bool {
            self.try_quiet(request, context)
        };
        fn try_send(&self, _request: &mut Request, pe: Pe, tag: u64, bytes: Source<'_>, after_puts: bool) -> bool {
            self.send(pe, tag, bytes, after_puts);
            true
        };
        fn try_disconnect(&self, _request: &mut Request) -> bool {
            self.disconnect();
            true
        };
        /// A `progress` that may leave some batches to grow.
        fn progress_for(&self, _driver: Driver) -> bool { self.progress() };
        /// How many zeroed bytes at the end of the heap's segment the SPML keeps for itself. Asked after `prepare`.
        fn heap_tail(&self) -> usize { 0 };
        /// Called during init, on all PEs or on none: each has mapped routes, for every operation,
        /// to every PE of its own host.
        fn note_hosts_are_mapped(&self) {};
        /// For profiles: the name of what reaches a peer that has been used. Empty means the SPML's own.
        fn transport_to(&self, _pe: Pe) -> mca_abi::Text<'static> { "".into() };
        /// How many of its peers' puts and atomics this PE has applied, or 0 if the SPML cannot tell.
        fn served(&self) -> u64 { 0 };
        /// An `arm` for a short sleep, which may leave acks for the program's next operation to carry.
        fn arm_holding_acks(&self, doorbells: &mut Doorbells) { self.arm(doorbells) };
        /// Issues the first so many of `words`, as far as each can join a batch that is not yet to leave, and
        /// returns how many. It never waits. Once one has joined, the runtime gathers those that follow.
        /// Those that do not join go to `try_put` or `try_post_atomic`, which must not wait either, from any thread.
        fn join_batches(&self, _context: Context, _words: Slice<'_, Word>) -> usize { 0 };
    }
}

fn neither_form() -> ! {
    panic!("an SPML needs each operation in one form or the other")
}

impl Route {
    pub const UNMAPPED: Self = Self { key: RemoteKey::Absent, flags: Flags::SEND };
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
