//! Sends each operation down its path, and orders and completes them.

use crate::{
    Settings,
    emulate::{Limits, Urgency},
    frame::{Frame, Place},
    link::{Link, Transports, Way},
    path::{Operation, Path, Request},
    peer::{Peer, PeerSet},
    rdma::Transfers,
};
use btl::{Btl, Doorbell, EventsHandle, RemoteKey};
use mca_abi::{Atomic, Dest, Host, HostHandle, Patience, Pe, Segments, Source, Target};
use spml::{Completion, Context, Doorbells, RuntimeHandle};
use std::sync::{
    Mutex, OnceLock,
    atomic::{AtomicBool, AtomicU32, Ordering},
};

/// How many operations leave at once after a poll. Those that follow are a stream, and are batched.
const LONE_OPERATIONS: u32 = 3;

pub struct Engine {
    pub host: HostHandle<'static>,
    pub runtime: RuntimeHandle<'static>,
    pub limits: Limits,
    pub transfers: Transfers,
    pub transports: Transports,
    pub segments: OnceLock<Segments>,
    pub peers: Box<[OnceLock<Box<Peer>>]>,
    /// Peers with something in the outbox, or owed an ack.
    pub backlog: PeerSet,
    /// Peers that owe us an ack or a reply.
    pub unsettled: PeerSet,
    pub lone_operations: AtomicU32,
    /// Whether serving has put a reply in an outbox.
    pub has_replies: AtomicBool,
    /// Whether some peer's operations take more than one path, so that a fence has work to do.
    has_mixed_link: AtomicBool,
    polling: Mutex<()>,
}

impl From<&Target> for Place {
    #[inline]
    fn from(target: &Target) -> Self {
        Self { segment: target.segment, offset: target.offset }
    }
}

fn mapped(way: &Way, target: &Target, len: usize) -> Dest<'static> {
    let RemoteKey::Mapped(segment) = way.keys[target.segment as usize] else {
        unreachable!("a direct path is mapped")
    };
    segment.part(target.offset, len)
}

impl Engine {
    pub fn new(host: HostHandle<'static>, runtime: RuntimeHandle<'static>) -> Self {
        let limits = Limits::new(&Settings::read(|name| host.value(name)));
        let transports = Transports::open(host, runtime);
        Self {
            host,
            runtime,
            transfers: Transfers::new(transports.carriers.len()),
            limits,
            transports,
            segments: OnceLock::new(),
            peers: host.job().pes().map(|_| OnceLock::new()).collect(),
            backlog: PeerSet::new(host.job().n_pes),
            unsettled: PeerSet::new(host.job().n_pes),
            lone_operations: LONE_OPERATIONS.into(),
            has_replies: false.into(),
            has_mixed_link: false.into(),
            polling: Mutex::default(),
        }
    }

    pub fn start(&self, segments: &Segments) {
        self.segments.get_or_init(|| *segments);
        for carrier in &self.transports.carriers {
            carrier.btl.start(segments, carrier.capabilities.flags);
        }
    }

    #[inline]
    pub fn peer(&self, pe: Pe) -> &Peer {
        self.peers[pe.index()].get_or_init(|| Box::new(Peer::new(pe)))
    }

    #[inline]
    pub fn link<'a>(&self, peer: &'a Peer) -> &'a Link {
        peer.link.get_or_init(|| {
            let link = self.transports.connect(self.host, peer.pe);
            self.has_mixed_link.fetch_or(!link.is_all_sends, Ordering::Relaxed);
            link
        })
    }

    #[inline(always)]
    fn choose(
        &self,
        target: &Target,
        operation: Operation,
        local: Source<'_>,
        completion: Completion,
    ) -> (&Peer, &Way, Path) {
        let peer = self.peer(target.pe);
        let link = self.link(peer);
        let is_symmetric = !link.is_all_sends && self.segments.wait().locate(local).is_some();
        let request = Request {
            operation,
            len: local.len(),
            is_symmetric,
            is_blocking: completion == Completion::Blocking,
        };
        let (way, path) = link.choose(target.segment, request, self.limits.bounce_size);
        (peer, way, path)
    }

    #[inline]
    pub fn put(
        &self,
        context: Context,
        target: &Target,
        source: Source<'_>,
        completion: Completion,
        urgency: Urgency,
    ) {
        match self.choose(target, Operation::Put, source, completion) {
            (_, way, Path::Direct) => mapped(way, target, source.len()).copy_from(source),
            (_, way, Path::Rdma(staging)) => self.rdma_put(way, staging, target, source, completion),
            (peer, _, Path::Send) => self.send_put(context, peer, target.into(), source, completion, urgency),
        }
    }

    pub fn get(&self, context: Context, dest: Dest<'_>, target: &Target, completion: Completion) {
        match self.choose(target, Operation::Get, dest.source(), completion) {
            (_, way, Path::Direct) => dest.copy_from(mapped(way, target, dest.len())),
            (_, way, Path::Rdma(staging)) => self.rdma_get(way, staging, dest, target, completion),
            (peer, _, Path::Send) => {
                self.ask(context, peer, Frame::Get(target.into(), dest.len()), dest, None, completion)
            }
        }
    }

    #[inline]
    pub fn post_atomic(&self, context: Context, target: &Target, atomic: &Atomic) {
        let word = &[0; 8][..atomic.width as usize];
        match self.choose(target, Operation::Atomic, word.into(), Completion::Deferred) {
            (_, way, Path::Direct) => drop(atomic.apply(mapped(way, target, word.len()))),
            (_, way, Path::Rdma(_)) => self.rdma_atomic(way, None, target, atomic, Completion::Deferred),
            (peer, _, Path::Send) => self.send_atomic(context, peer, target.into(), atomic),
        }
    }

    pub fn fetch_atomic(
        &self,
        context: Context,
        result: Dest<'_>,
        target: &Target,
        atomic: &Atomic,
        completion: Completion,
    ) {
        match self.choose(target, Operation::Atomic, result.source(), completion) {
            (_, way, Path::Direct) => {
                atomic.store_result(atomic.apply(mapped(way, target, result.len())), result)
            }
            (_, way, Path::Rdma(_)) => self.rdma_atomic(way, Some(result), target, atomic, completion),
            (peer, _, Path::Send) => {
                self.ask(context, peer, Frame::FetchAtomic(target.into(), *atomic), result, None, completion);
            }
        }
    }

    /// A fence for one peer. A stream is in order already; other paths must wait for each other.
    pub fn order(&self, peer: &Peer) {
        if !self.link(peer).is_all_sends {
            self.complete_transfers();
            self.settle(peer);
        }
    }

    pub fn fence(&self) {
        if self.has_mixed_link.load(Ordering::Relaxed) {
            self.complete_transfers();
            self.unsettled.iter().for_each(|pe| self.order(self.peer(pe)));
        }
    }

    /// Completes what every context has begun so far.
    pub fn quiet(&self) {
        if self.unsettled.len() > 0 {
            self.flush_backlog();
            self.unsettled.iter().for_each(|pe| self.settle(self.peer(pe)));
        }
        self.complete_transfers();
    }

    fn settle(&self, peer: &Peer) {
        let outbox = peer.outbox();
        let (posted, asked) = (outbox.posted, outbox.asked);
        drop(outbox);
        self.host.drive_until(|| peer.has_reached(posted, asked));
        let outbox = &mut *peer.outbox();
        let is_settled = peer.has_reached(outbox.posted, outbox.asked);
        self.unsettled.set(peer.pe, &mut outbox.is_unsettled, !is_settled);
    }

    pub fn progress(&self) -> bool {
        self.lone_operations.store(LONE_OPERATIONS, Ordering::Relaxed);
        self.flush_backlog() | self.poll()
    }

    /// Serves what has arrived. Replies leave at once, but an ack waits for the next `progress`:
    /// the program may answer first, and then the two share a system call.
    fn poll(&self) -> bool {
        let Ok(_polling) = self.polling.try_lock() else { return false };
        let events = EventsHandle::new(self);
        let is_busy = self
            .transports
            .carriers
            .iter()
            .fold(false, |is_busy, carrier| is_busy | carrier.btl.progress(events));
        if is_busy && self.has_replies.swap(false, Ordering::Relaxed) {
            self.flush_backlog();
        }
        self.reap_transfers() | is_busy
    }

    pub fn arm(&self, doorbells: &mut Doorbells) {
        self.flush_backlog();
        if self.backlog.len() > 0 {
            doorbells.push(Doorbell { patience: Patience::Brief, fd: -1 });
        }
        self.transports.carriers.iter().for_each(|carrier| doorbells.push(carrier.btl.arm()));
    }
}
