//! A lane is a set of BTLs, with its own channels, transfers and locks. The main lane serves peers and
//! carries most traffic; a private context has another, where the BTLs offer one.

use crate::{
    answering::{Answers, Owed},
    batching::Backlog,
    channel::{Channel, ChannelId},
    connection::{Connection, Modules},
    frame::Place,
    limits::{Budget, Limits},
    relay::Relay,
    serve::{Inbox, Receiver},
    table::Table,
    transfers::Transfers,
    watch::Watch,
};
use btl::{Btl, Doorbell, EventsHandle, MAX_LANES, stream_owner};
use mca_abi::{Host, HostHandle, Job, Patience, Pe, Segments, Source, Target};
use spml::{Doorbells, Driver, RuntimeHandle};
use std::sync::{
    Arc, Mutex, OnceLock,
    atomic::{AtomicBool, AtomicU64, Ordering},
};

/// What all lanes have in common. None of it is locked.
pub struct Shared {
    pub host: HostHandle<'static>,
    pub runtime: RuntimeHandle<'static>,
    pub job: Job,
    /// The first PE of this host.
    pub first_neighbour: Pe,
    pub limits: Limits,
    pub budget: Budget,
    pub segments: OnceLock<Segments>,
    /// Whether frames for the PEs of another host go to one partner there.
    pub is_by_host: AtomicBool,
    pub watch: Option<Watch>,
    /// The puts and posted atomics that this PE has applied.
    pub served: AtomicU64,
}

impl Shared {
    pub fn is_worth_lending(&self, bytes: Source<'_>) -> bool {
        bytes.len() >= self.limits.lend_size && self.segments.wait().heap.memory.offset_of(bytes).is_some()
    }
}

/// What is kept for a PE, or a PE's lane, from the first time that either of us addresses the other.
pub struct Peer {
    pub stream: Pe,
    pub connection: OnceLock<Connection>,
    /// Locked before any outbox.
    pub inbox: Mutex<Inbox>,
    pub channel: Channel,
    /// The transfer that a fence has put before all that could overtake it, or 0.
    pub fenced_ticket: AtomicU64,
}

/// How a target PE is reached.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    pub channel: &'a Channel,
    /// The target, or its host's first partner if everything goes as frames.
    pub peer: &'a Peer,
    pub connection: &'a Connection,
    neighbour: u32,
}

impl Destination<'_> {
    #[inline]
    pub fn place(&self, target: &Target) -> Place {
        Place { neighbour: self.neighbour, segment: target.segment, offset: target.offset }
    }
}

/// The transfers come first, so that their memory is deregistered before a lane's BTLs are released.
pub struct Lane {
    pub transfers: Transfers,
    pub modules: Modules,
    pub index: u32,
    pub shared: Arc<Shared>,
    pub peers: Table<Peer>,
    /// The streams from peers' lanes, by lane and then by PE.
    peers_lanes: Table<Table<Peer>>,
    /// By host. `None` for one whose PEs are addressed one by one.
    pub relays: Table<Option<Relay>>,
    pub backlog: Backlog,
    pub answers: Answers,
    /// Whether some peer's operations take more than one path, so that a fence has work to do.
    pub has_mixed_paths: AtomicBool,
    polling: Mutex<()>,
}

impl Lane {
    pub fn new(shared: Arc<Shared>, index: u32, modules: Modules) -> Self {
        Self {
            transfers: Transfers::new(modules.all.last().map_or(0, |last| last.rank + 1)),
            modules,
            index,
            peers: Table::new(shared.job.n_pes),
            peers_lanes: Table::new(MAX_LANES + 1),
            relays: Table::new(shared.job.n_hosts),
            shared,
            backlog: Backlog::default(),
            answers: Answers::default(),
            has_mixed_paths: false.into(),
            polling: Mutex::default(),
        }
    }

    #[inline]
    pub fn peer(&self, stream: Pe) -> &Peer {
        let n_pes = self.shared.job.n_pes;
        let (pe, lane) = stream_owner(stream, n_pes);
        let table =
            if lane == 0 { &self.peers } else { self.peers_lanes.get_or_init(lane, || Table::new(n_pes)) };
        table.get_or_init(pe.0, || {
            let channel = Channel::new(ChannelId::Stream(stream), self.shared.limits.replies_of_pe, None);
            let (connection, inbox, fenced_ticket) = Default::default();
            Peer { stream, connection, inbox, channel, fenced_ticket }
        })
    }

    /// `None` while the peer's record is being fetched.
    #[inline]
    pub fn connection<'a>(&self, peer: &'a Peer) -> Option<&'a Connection> {
        peer.connection.get().or_else(|| self.connect(peer))
    }

    #[cold]
    fn connect<'a>(&self, peer: &'a Peer) -> Option<&'a Connection> {
        let connect = || {
            let connection = self.modules.connect(self.shared.host, peer.stream);
            self.has_mixed_paths.fetch_or(!connection.is_all_sends, Ordering::Relaxed);
            connection
        };
        self.shared.host.request_record(peer.stream).then(|| peer.connection.get_or_init(connect))
    }

    /// The relay to a PE's host, if its frames go that way.
    #[inline]
    pub fn relay_to(&self, pe: Pe) -> Option<&Relay> {
        if !self.shared.is_by_host.load(Ordering::Relaxed) {
            return None;
        }
        let host = self.shared.host.host_of(pe);
        self.relays.get_or_init(host, || Relay::new(&self.shared, host)).as_ref()
    }

    /// `None` while a record is being fetched.
    #[inline(always)]
    pub fn destination(&self, pe: Pe) -> Option<Destination<'_>> {
        let Some(relay) = self.relay_to(pe) else {
            let peer = self.peer(pe);
            return Some(Destination {
                channel: &peer.channel,
                peer,
                connection: self.connection(peer)?,
                neighbour: 0,
            });
        };
        // Only RDMA needs anything to be kept for the target itself.
        let partner = self.peer(relay.first_partner);
        let peer = if self.connection(partner)?.is_all_sends { partner } else { self.peer(pe) };
        let neighbour = pe.0 - relay.first_pe.0;
        Some(Destination { channel: &relay.channel, peer, connection: self.connection(peer)?, neighbour })
    }

    /// The channel to a PE that has been used, if all goes to it as frames, and the PE from which its frames count.
    #[inline(always)]
    pub fn all_sends_to(&self, pe: Pe) -> Option<(&Channel, Pe)> {
        let relay = match self.shared.is_by_host.load(Ordering::Relaxed) {
            true => self.relays.get(self.shared.host.host_of(pe))?.as_ref(),
            false => None,
        };
        let peer = self.peers.get(relay.map_or(pe, |relay| relay.first_partner).0)?;
        let way = relay.map_or((&peer.channel, pe), |relay| (&relay.channel, relay.first_pe));
        peer.connection.get()?.is_all_sends.then_some(way)
    }

    /// A channel that exists, and the peer whose connection says what other paths it has beside it.
    pub fn channel(&self, id: ChannelId) -> (&Channel, &Peer) {
        match id {
            ChannelId::Stream(stream) => (&self.peer(stream).channel, self.peer(stream)),
            ChannelId::Host(host) => {
                let relay = self.relays.get(host).and_then(Option::as_ref).expect("the channel exists");
                (&relay.channel, self.peer(relay.first_partner))
            }
        }
    }

    #[inline]
    pub fn progress(&self, driver: Driver, is_wait: bool) -> bool {
        self.flush_for(driver) | self.poll(is_wait)
    }

    /// Serves what has arrived. An ack that is not awaited stays for the next `progress`:
    /// the program may answer first, and then the two share a system call.
    fn poll(&self, is_wait: bool) -> bool {
        let Ok(_polling) = self.polling.try_lock() else { return false };
        let is_busy = self.modules.all.iter().fold(false, |is_busy, module| {
            is_busy | module.btl.progress(EventsHandle::new(&Receiver { lane: self, module }))
        });
        if is_busy && let Some(owed) = self.answers.take_owed() {
            self.answer(owed, is_wait);
        }
        self.transfers.reap() | is_busy
    }

    fn answer(&self, owed: Owed, is_wait: bool) {
        let (flush, now_ns) = (|| _ = self.flush_for(Driver::Sender), || self.shared.host.now_ns());
        if !is_wait || owed == Owed::Now {
            return flush();
        }
        let stream = self.answers.are_sends_costly().then(|| self.backlog.only_due()).flatten();
        // No operation goes to a peer's private lane.
        let stream = stream.filter(|stream| stream.0 < self.shared.job.n_pes);
        if stream.is_none() || !self.answers.may_stay() {
            self.answers.send_alone(flush, now_ns);
        }
        stream.inspect(|&stream| self.answers.time_next_call(stream, now_ns()));
    }

    pub fn arm(&self, doorbells: &mut Doorbells, acks: Acks) {
        let flushes = acks == Acks::Leave || !self.owes_only_acks();
        if flushes {
            self.flush_for(Driver::Waiter);
        }
        let stalled =
            (flushes && self.backlog.has_due()).then_some(Doorbell { patience: Patience::Brief, fd: -1 });
        let all = self.modules.all.iter().map(|module| module.btl.arm()).chain(stalled);
        all.filter(|doorbell| doorbell.fd >= 0 || doorbell.patience != Patience::Endless)
            .for_each(|doorbell| doorbells.push(doorbell));
    }
}

/// What becomes of the acks that a lane owes, when a thread goes to sleep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Acks {
    Leave,
    Stay,
}
