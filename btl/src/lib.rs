//! The BTL interface: move bytes to one peer.
//!
//! Every BTL carries an ordered, reliable stream of bytes to each peer that it reaches. Framing,
//! batching and back-pressure are the SPML's, so they are written once. A BTL may also map a
//! peer's segments, or put, get and do atomics by itself; its [`Flags`] and each [`RemoteKey`] say so.
//!
//! No call waits for the peer's program. Any thread may call, but the SPML runs one `progress` at
//! a time, and one `send` at a time to each peer.

mod flags;
mod key;
mod lane;

pub use flags::Flags;
pub use key::{LocalHandle, LocalKey, RemoteKey};
pub use lane::{Lane, MAX_LANES, lane_stream, stream_owner};

use mca_abi::{
    Atomic, Dest, Patience, Pe, SegmentId, Segments, Slice, Source, Target, c_enum, c_newtype, c_struct,
    interface,
};

c_struct! {
    /// What a BTL can do. It is known once the BTL is open, and the same for all its peers.
    #[derive(Clone, Copy, Debug)]
    pub struct Capabilities {
        pub flags: Flags,
        /// Whether its keys may be mapped.
        pub maps: bool,
        /// Whether registering memory makes it resident, so that the heap must be modest.
        pub pins_memory: bool,
        /// Whether the local memory of a put, a get or an atomic's result must be registered.
        pub needs_local_key: bool,
        /// The widths at which a network card does every atomic: a sum of 4 and 8. A card's
        /// atomics do not exclude the CPU's, so a BTL that has any must reach every PE, this one too.
        pub card_atomic_widths: u32,
        /// Shorter puts go by sends, which are batched.
        pub least_put: usize,
        /// Larger puts go by sends.
        pub put_limit: usize,
        /// Larger gets go by sends.
        pub get_limit: usize,
        /// Longer puts and gets are cut to this length.
        pub longest_transfer: usize,
    }
}

impl Capabilities {
    pub const SEND_ONLY: Self = Self {
        flags: Flags::SEND,
        maps: false,
        pins_memory: false,
        needs_local_key: false,
        card_atomic_widths: 0,
        least_put: 0,
        put_limit: usize::MAX,
        get_limit: usize::MAX,
        longest_transfer: usize::MAX,
    };
}

c_struct! {
    /// Which of a lane's operations on one peer cannot overtake each other. A transfer here is a put or an atomic.
    #[derive(Clone, Copy, Debug)]
    pub struct Order {
        /// A transfer or a get follows earlier transfers.
        pub transfer_after_transfer: bool,
        /// Bytes of the stream are received after earlier transfers have taken effect.
        pub send_after_transfer: bool,
    }
}

impl Order {
    pub const NONE: Self = Self { transfer_after_transfer: false, send_after_transfer: false };
}

c_newtype! {
    /// The SPML's name for an operation in flight.
    pub struct Ticket(pub u64);
}

c_struct! {
    /// A put, a get or an atomic that the BTL does by itself.
    #[derive(Clone, Copy)]
    pub struct Transfer {
        pub target: Target,
        /// Registered or not needed, as `remote_key` gave it.
        pub remote_key: RemoteKey,
        /// A put's source, a get's destination, or an atomic's result. Valid until completion.
        pub local: Dest<'static>,
        pub local_key: LocalKey,
        pub ticket: Ticket,
    }
}

c_enum! {
    /// What became of a transfer. Complete means that the data is in its destination's memory.
    pub enum Posted {
        Complete,
        /// `progress` reports its ticket when it is complete.
        Pending,
        /// Nothing was done. Try again after `progress`.
        Busy,
    }
}

c_struct! {
    /// How to sleep until a BTL has work.
    #[derive(Clone, Copy, Debug)]
    pub struct Doorbell {
        pub patience: Patience,
        /// Becomes readable when there is work. Negative if there is no such descriptor.
        pub fd: i32,
    }
}

interface! {
    /// Where `progress` reports. These never call back into the BTL.
    pub trait Events, ops EventsOps, handle EventsHandle {
        /// The next bytes of a peer's stream, cut anywhere.
        fn received(&self, from: Pe, bytes: Source<'_>);
        /// The final place of the stream's next bytes, when they are the rest of a long payload;
        /// otherwise empty. A BTL may read straight into its start, then pass that part to `received`.
        fn landing(&self, from: Pe) -> Dest<'static>;
        fn completed(&self, ticket: Ticket);
    }
}

interface! {
    /// A transport. A fault that it cannot mend goes to the host's `abort` or `lost`.
    pub trait Btl, ops BtlOps, handle BtlHandle {
        fn capabilities(&self) -> Capabilities;
        /// Registers the segments, and publishes what peers need. `flags` is what the user has
        /// left of the BTL's own.
        fn start(&self, segments: &Segments, flags: Flags);
        /// Whether a peer is in range, judged by its host alone.
        fn reaches(&self, pe: Pe) -> bool;
        /// Fetches the peer's card and gets ready to address it; called before the first key or send.
        /// False lets the next BTL try. A peer's bytes may arrive before this is called. A BTL that
        /// reaches this PE is connected to it during init, on every PE, before any of them sends.
        fn connect(&self, pe: Pe) -> bool;
        /// Valid until the BTL is released.
        fn remote_key(&self, _pe: Pe, _segment: SegmentId) -> RemoteKey { RemoteKey::Absent };
        /// Appends a prefix of `parts` to the stream, and returns its length: 0 if there is no room
        /// or no connection yet. The bytes taken leave with no further call but `progress`.
        fn send(&self, pe: Pe, parts: Slice<'_, Source<'_>>) -> usize;
        /// Needed with the put flag and a key that is not mapped.
        fn put(&self, _transfer: &Transfer) -> Posted { unreachable!("this BTL has no put") };
        /// Needed with the get flag and a key that is not mapped.
        fn get(&self, _transfer: &Transfer) -> Posted { unreachable!("this BTL has no get") };
        /// Needed with `card_atomic_widths`. It always writes the old value to the local word.
        fn atomic(&self, _transfer: &Transfer, _atomic: &Atomic) -> Posted { unreachable!("this BTL has no atomics") };
        /// Needed with `needs_local_key`: registers private memory, which may be read-only unless
        /// `is_written`.
        fn register_local(&self, _memory: Source<'_>, _is_written: bool) -> LocalHandle {
            unreachable!("this BTL has no local keys")
        };
        fn deregister_local(&self, _handle: LocalHandle) {};
        /// Needed with `needs_local_key`: the handle that `start` made for a segment.
        fn segment_handle(&self, _segment: SegmentId) -> LocalHandle { unreachable!("this BTL has no local keys") };
        /// Reports what has arrived or completed, and returns whether anything had. Waits call this
        /// in a loop, so it must be cheap when idle.
        fn progress(&self, events: EventsHandle<'_>) -> bool;
        /// Called before each sleep, perhaps while another thread is in `progress`. The doorbell need
        /// not outlast hundreds of calls of that, since a thread that goes on polling wakes the sleeper.
        fn arm(&self) -> Doorbell;
        /// As `register_local`, but false if this memory cannot be registered. The SPML then copies it.
        fn try_register_local(&self, memory: Source<'_>, is_written: bool, handle: &mut LocalHandle) -> bool {
            *handle = self.register_local(memory, is_written);
            true
        };
        /// What takes effect at a peer in the order of posting. A fence waits for the rest.
        fn order(&self) -> Order { Order::NONE };
        /// Opens a BTL with this one's capabilities, and connections and locks of its own, for one
        /// thread's traffic. It needs no `start`, and is released before this one. Its peers serve
        /// it with their main BTL, where its stream has the name that [`lane_stream`] gives.
        /// `lane` is from 1 to [`MAX_LANES`], and each is opened once.
        fn open_lane(&self, _lane: u32) -> Lane { Lane::NONE };
        /// A `send` of one long part of the heap, which will not change until the peer has received it.
        /// So the BTL need not copy it.
        fn lend(&self, pe: Pe, bytes: Source<'_>) -> usize { self.send(pe, [bytes][..].into()) };
    }
}
