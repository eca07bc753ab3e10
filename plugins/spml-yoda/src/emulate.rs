//! Operations as frames: batching, and the limits that slow a flood.
#![allow(unsafe_code)]

use crate::{
    Settings,
    engine::Engine,
    frame::{Blocks, Frame, PACKED_LIMIT, Place},
    outbox::{Awaited, Outbox},
    path::{Operation, Path},
    peer::Peer,
};
use btl::Btl;
use mca_abi::{Atomic, Dest, Host, Source, Target, Wait};
use spml::{Completion, Context, Strides};
use std::{
    mem::ManuallyDrop,
    ptr,
    sync::{
        Arc, MutexGuard,
        atomic::{AtomicUsize, Ordering},
    },
};

/// An outbox leaves when it has this many bytes.
const BATCH: usize = 60 << 10;
/// How many requests one peer may have to answer, which bounds its replies' memory.
const UNANSWERED_LIMIT: usize = 1024;
/// Longer blocks of a strided operation go one by one.
const PACKED_BLOCK_LIMIT: usize = 2048;
/// A longer message is not worth copying.
const COPIED_MESSAGE_LIMIT: usize = 4096;

pub struct Limits {
    pub bounce_size: usize,
    pub buffers_per_context: usize,
    pub buffer_limit: usize,
    /// How many outboxes may hold a buffer.
    outboxes: usize,
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let bounce_size = if settings.max_bounce_buffers == 0 { 0 } else { settings.bounce_size.0 };
        let largest_outbox = (BATCH + bounce_size.max(PACKED_LIMIT)).next_power_of_two();
        Self {
            bounce_size,
            buffers_per_context: settings.max_bounce_buffers.max(1) as usize,
            buffer_limit: settings.buffer_limit.0,
            outboxes: (settings.buffer_limit.0 / largest_outbox).max(1),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// Another frame follows at once.
    MoreFollows,
    /// It leaves now if it is alone, and with the rest if it is one of a stream.
    Ordinary,
    /// Somebody is waiting for it.
    Now,
}

/// A context. All that one needs of its own is the count of its waiting buffers.
pub struct Quota(AtomicUsize);

/// One buffer of a context's quota.
pub struct Charge(Arc<Quota>);

impl Quota {
    pub fn create() -> Context {
        Context(Arc::into_raw(Arc::new(Self(0.into()))).expose_provenance() as u64)
    }

    pub fn destroy(context: Context) {
        drop(ManuallyDrop::into_inner(Self::of(context)));
    }

    #[inline]
    fn of(context: Context) -> ManuallyDrop<Arc<Self>> {
        // SAFETY: the runtime passes only contexts that `create` made and `destroy` has not had.
        ManuallyDrop::new(unsafe { Arc::from_raw(ptr::with_exposed_provenance(context.0 as usize)) })
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.0.0.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Engine {
    /// Locks a peer's outbox, once there is room in it.
    #[inline(always)]
    fn begin<'a>(&self, context: Context, peer: &'a Peer) -> MutexGuard<'a, Outbox> {
        let outbox = peer.outbox();
        if outbox.charge.is_some() && has_room(&outbox) {
            outbox
        } else {
            self.begin_buffer(context, peer, outbox)
        }
    }

    fn begin_buffer<'a>(
        &self,
        context: Context,
        peer: &'a Peer,
        mut outbox: MutexGuard<'a, Outbox>,
    ) -> MutexGuard<'a, Outbox> {
        let quota = Quota::of(context);
        let may_begin = |outbox: &Outbox| {
            let is_within_limits = quota.0.load(Ordering::Relaxed) < self.limits.buffers_per_context
                && self.backlog.len() < self.limits.outboxes;
            has_room(outbox) && (outbox.charge.is_some() || is_within_limits)
        };
        while !may_begin(&outbox) {
            drop(outbox);
            self.host.drive_until(|| may_begin(&peer.outbox()));
            outbox = peer.outbox();
        }
        outbox.charge.get_or_insert_with(|| {
            quota.0.fetch_add(1, Ordering::Relaxed);
            Charge(Arc::clone(&quota))
        });
        outbox
    }

    /// Sends the outbox or leaves it waiting, after a frame has been added.
    #[inline(always)]
    fn end(&self, peer: &Peer, mut outbox: MutexGuard<'_, Outbox>, urgency: Urgency) {
        self.unsettled.set(peer.pe, &mut outbox.is_unsettled, true);
        let is_batching = self.limits.bounce_size > 0 && outbox.bytes.len() < BATCH;
        let may_wait = match urgency {
            Urgency::MoreFollows => true,
            Urgency::Ordinary => self.lone_operations.load(Ordering::Relaxed) == 0,
            Urgency::Now => false,
        };
        if is_batching && may_wait {
            self.backlog.set(peer.pe, &mut outbox.is_in_backlog, true);
        } else {
            self.send_now(peer, outbox);
        }
    }

    fn send_now(&self, peer: &Peer, mut outbox: MutexGuard<'_, Outbox>) {
        let lone = self.lone_operations.load(Ordering::Relaxed);
        self.lone_operations.store(lone.saturating_sub(1), Ordering::Relaxed);
        let (is_full, drains) = (outbox.bytes.len() >= BATCH, outbox.drains);
        self.flush(peer, &mut outbox);
        drop(outbox);
        if self.limits.bounce_size == 0 {
            self.host.drive_until(|| peer.outbox().drains != drains);
        } else if is_full {
            // A PE that floods takes its share of serving. Doing so through the host keeps the helper
            // thread away, which would otherwise wake for every ack. The stream then goes on.
            self.host.pause(&mut Wait::on_transport());
            self.lone_operations.store(0, Ordering::Relaxed);
        }
    }

    fn flush(&self, peer: &Peer, outbox: &mut Outbox) -> bool {
        if let Some(served) = outbox.owed_ack.take() {
            outbox.push(&Frame::Ack(served));
        }
        let btl = self.link(peer).main.carrier.btl;
        let has_moved = outbox.flush(|parts| btl.send(peer.pe, parts.into()));
        let is_empty = outbox.is_empty();
        // With many peers, the limit would be passed if every outbox kept its buffer.
        if is_empty && self.peers.len() > self.limits.outboxes && outbox.bytes.capacity() > 1024 {
            outbox.bytes = Vec::new();
        }
        self.backlog.set(peer.pe, &mut outbox.is_in_backlog, !is_empty);
        has_moved
    }

    #[inline]
    pub fn flush_backlog(&self) -> bool {
        let peers = self.backlog.iter().map(|pe| self.peer(pe));
        peers.fold(false, |has_moved, peer| has_moved | self.flush(peer, &mut peer.outbox()))
    }

    #[inline(always)]
    pub fn send_put(
        &self,
        context: Context,
        peer: &Peer,
        place: Place,
        source: Source<'_>,
        completion: Completion,
        urgency: Urgency,
    ) {
        let mut outbox = self.begin(context, peer);
        outbox.posted += 1;
        let mut word = [0; 8];
        if let Some(start) = word.get_mut(..source.len()) {
            Dest::from(start).copy_from(source);
            outbox.push(&Frame::PutWord(place, source.len() as u8, word));
            return self.end(peer, outbox, urgency);
        }
        outbox.push(&Frame::Put(place, source.len()));
        if source.len() <= self.limits.bounce_size {
            source.append_to(&mut outbox.bytes);
            return self.end(peer, outbox, urgency);
        }
        // SAFETY: we wait below until it has left, or else it is valid until a quiet, which does.
        let splice = outbox.splice(unsafe { source.detach() });
        self.end(peer, outbox, Urgency::Now);
        if completion == Completion::Blocking {
            self.host.drive_until(|| peer.outbox().has_sent(splice));
        }
    }

    #[inline(always)]
    pub fn send_atomic(&self, context: Context, peer: &Peer, place: Place, atomic: &Atomic) {
        let mut outbox = self.begin(context, peer);
        outbox.push(&Frame::PostAtomic(place, *atomic));
        outbox.posted += 1;
        self.end(peer, outbox, Urgency::Ordinary);
    }

    /// Sends a request whose reply goes to `dest`.
    pub fn ask(
        &self,
        context: Context,
        peer: &Peer,
        frame: Frame,
        dest: Dest<'_>,
        blocks: Option<Blocks>,
        completion: Completion,
    ) {
        let mut outbox = self.begin(context, peer);
        outbox.push(&frame);
        // SAFETY: we wait below for the reply, or else it is valid until a quiet, which does.
        outbox.awaited.push_back(Awaited { dest: unsafe { dest.detach() }, blocks });
        outbox.asked += 1;
        let asked = outbox.asked;
        if completion == Completion::Deferred {
            return self.end(peer, outbox, Urgency::Ordinary);
        }
        self.end(peer, outbox, Urgency::Now);
        self.host.drive_until(|| peer.has_reached(0, asked));
    }

    /// A strided put as few frames. False if that is not its best path.
    pub fn put_packed(
        &self,
        context: Context,
        target: &Target,
        source: Source<'_>,
        strides: &Strides,
    ) -> bool {
        let Some(peer) = self.packing_peer(target, strides, Operation::Put) else { return false };
        for (first, blocks) in chunks(strides) {
            let mut outbox = self.begin(context, peer);
            outbox.push(&Frame::PutPacked((&target.skip(first * strides.remote)).into(), blocks));
            outbox.posted += 1;
            Blocks { stride: strides.local, ..blocks }
                .pack(source.skip(first * strides.local), &mut outbox.bytes);
            let is_last = first + blocks.count == strides.count;
            self.end(peer, outbox, if is_last { Urgency::Ordinary } else { Urgency::MoreFollows });
        }
        true
    }

    /// A strided get as few frames. False if that is not its best path.
    pub fn get_packed(&self, context: Context, dest: Dest<'_>, target: &Target, strides: &Strides) -> bool {
        let Some(peer) = self.packing_peer(target, strides, Operation::Get) else { return false };
        for (index, (first, blocks)) in chunks(strides).enumerate() {
            // The target copies each reply, so only a few are asked for at a time.
            let must_wait = index % 4 == 3 || first + blocks.count == strides.count;
            let completion = if must_wait { Completion::Blocking } else { Completion::Deferred };
            let frame = Frame::GetPacked((&target.skip(first * strides.remote)).into(), blocks);
            let local = Blocks { stride: strides.local, ..blocks };
            self.ask(context, peer, frame, dest.skip(first * strides.local), Some(local), completion);
        }
        true
    }

    /// One frame beats many small RDMA operations too, so only a direct path does not pack.
    fn packing_peer(&self, target: &Target, strides: &Strides, operation: Operation) -> Option<&Peer> {
        let peer = self.peer(target.pe);
        let path = self.link(peer).paths(target.segment)[operation as usize];
        (strides.block <= PACKED_BLOCK_LIMIT && path != Path::Direct).then_some(peer)
    }

    pub fn send_message(&self, peer: &Peer, tag: u64, bytes: Source<'_>) {
        let mut outbox = peer.outbox();
        outbox.push(&Frame::Message { tag, len: bytes.len() });
        if bytes.len() <= COPIED_MESSAGE_LIMIT {
            bytes.append_to(&mut outbox.bytes);
            self.flush(peer, &mut outbox);
            return;
        }
        // SAFETY: we wait below until it has left.
        let splice = outbox.splice(unsafe { bytes.detach() });
        self.flush(peer, &mut outbox);
        drop(outbox);
        self.host.drive_until(|| peer.outbox().has_sent(splice));
    }
}

#[inline]
fn has_room(outbox: &Outbox) -> bool {
    outbox.bytes.len() < BATCH && outbox.awaited.len() < UNANSWERED_LIMIT
}

/// Cuts a strided operation into frames: the index of each one's first block, and its remote blocks.
fn chunks(strides: &Strides) -> impl Iterator<Item = (usize, Blocks)> {
    let most = PACKED_LIMIT / strides.block;
    (0..strides.count).step_by(most).map(move |first| {
        (
            first,
            Blocks { block: strides.block, count: most.min(strides.count - first), stride: strides.remote },
        )
    })
}
