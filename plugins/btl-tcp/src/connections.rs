//! The open connections, and the bytes that cross them.

use crate::socket_io;
use btl::{Events, EventsHandle, MAX_LANES, stream_owner};
use mca_abi::{Dest, Host, HostHandle, Pe, Source};
use mca_net::Socket;
use nix::sys::epoll::{Epoll, EpollCreateFlags, EpollEvent, EpollFlags, EpollTimeout};
use std::io::{self, ErrorKind};
use std::os::fd::{AsRawFd, RawFd};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock};

/// Up to this many sockets are simply read in turn, which saves asking epoll before each message.
const FEW: usize = 2;
/// After this many such polls with no sleep, epoll stops watching: it slows each arrival by a tenth.
const POLLS_BEFORE_UNWATCHING: usize = 1000;
const BUFFER_BYTES: usize = 64 << 10;
/// How often one call reads one socket, so that a flood from one peer does not starve the rest.
const MAX_READS: usize = 16;

pub struct Connection {
    /// The peer, or a lane of it.
    stream: Pe,
    pub socket: Socket,
    /// Whether epoll is to report room for sending.
    awaits_room: Mutex<bool>,
    is_lost: AtomicBool,
    /// False once the SPML has offered no landing place, until more bytes come. Guarded by the buffer's lock.
    may_land: AtomicBool,
}

/// One lane's connections, by PE.
type Slots = Box<[OnceLock<Box<Connection>>]>;

fn empty_slots<T>(count: usize) -> Box<[OnceLock<T>]> {
    (0..count).map(|_| OnceLock::new()).collect()
}

pub struct Connections {
    host: HostHandle<'static>,
    by_pe: Slots,
    /// Those from the peers' lanes, from lane 1. Each table is made when it is first needed.
    by_lane: OnceLock<Box<[OnceLock<Slots>]>>,
    first: [OnceLock<Pe>; FEW],
    /// These counts only choose between two ways of polling. Epoll holds the truth.
    opened: AtomicUsize,
    awaiting_room: AtomicUsize,
    epoll: Epoll,
    /// Direct polls since epoll was last needed.
    direct_polls: AtomicUsize,
    /// The connections that have been taken out of epoll. Locked before a connection's `awaits_room`.
    unwatched: Mutex<Vec<Pe>>,
    /// Empty until the first read, since most jobs on one host never make one.
    buffer: Mutex<Vec<u8>>,
}

impl Connections {
    pub fn new(host: HostHandle<'static>) -> io::Result<Self> {
        Ok(Self {
            host,
            by_pe: empty_slots(host.job().n_pes as usize),
            by_lane: OnceLock::new(),
            first: Default::default(),
            opened: 0.into(),
            awaiting_room: 0.into(),
            epoll: Epoll::new(EpollCreateFlags::EPOLL_CLOEXEC)?,
            direct_polls: 0.into(),
            unwatched: Mutex::default(),
            buffer: Mutex::default(),
        })
    }

    #[inline]
    pub fn get(&self, stream: Pe) -> Option<&Connection> {
        let slot = self.by_pe.get(stream.index()).or_else(|| {
            let (pe, lane) = self.peer_of(stream);
            self.by_lane.get()?.get(lane as usize - 1)?.get()?.get(pe.index())
        });
        slot?.get().map(Box::as_ref)
    }

    fn make_slot(&self, stream: Pe) -> &OnceLock<Box<Connection>> {
        let (pe, lane) = self.peer_of(stream);
        let Some(index) = (lane as usize).checked_sub(1) else { return &self.by_pe[pe.index()] };
        let by_lane = self.by_lane.get_or_init(|| empty_slots(MAX_LANES as usize));
        &by_lane[index].get_or_init(|| empty_slots(self.by_pe.len()))[pe.index()]
    }

    /// The PE and the lane at the other end.
    pub fn peer_of(&self, stream: Pe) -> (Pe, u32) {
        stream_owner(stream, self.by_pe.len() as u32)
    }

    /// Readable when bytes have arrived, or when a `send` that fell short is worth repeating.
    pub fn doorbell(&self) -> i32 {
        drop(self.watch_all());
        self.epoll.0.as_raw_fd()
    }

    /// Every connection stays in epoll for as long as the result is held.
    fn watch_all(&self) -> MutexGuard<'_, Vec<Pe>> {
        let mut unwatched = self.unwatched.lock().unwrap();
        self.direct_polls.store(0, Relaxed);
        for connection in unwatched.drain(..).filter_map(|pe| self.get(pe)) {
            let awaits_room = connection.awaits_room.lock().unwrap();
            if !connection.is_lost() {
                self.must_watch(
                    connection,
                    self.epoll.add(&connection.socket, connection.interest(*awaits_room)),
                );
            }
        }
        unwatched
    }

    fn unwatch<'a>(&self, connections: impl Iterator<Item = &'a Connection>) {
        let mut unwatched = self.unwatched.lock().unwrap();
        // A thread may have gone to sleep on the doorbell since the polls were counted.
        if self.direct_polls.load(Relaxed) > POLLS_BEFORE_UNWATCHING {
            unwatched.extend(
                connections
                    .filter(|connection| self.epoll.delete(&connection.socket).is_ok())
                    .map(|connection| connection.stream),
            );
        }
    }

    fn must_watch(&self, connection: &Connection, result: nix::Result<()>) {
        if let Err(error) = result {
            let (Pe(pe), _) = self.peer_of(connection.stream);
            self.host.fail(format!("cannot watch the connection to PE {pe}: {error}"));
        }
    }

    /// A new connection starts by awaiting room, which wakes a sender that was waiting for the connection.
    pub fn add(&self, stream: Pe, socket: Socket) -> io::Result<()> {
        let connection = Connection {
            stream,
            socket,
            awaits_room: Mutex::new(true),
            is_lost: false.into(),
            may_land: false.into(),
        };
        self.awaiting_room.fetch_add(1, Relaxed);
        let connection = self.make_slot(stream).get_or_init(|| Box::new(connection));
        self.epoll.add(&connection.socket, connection.interest(true))?;
        if let Some(slot) = self.first.get(self.opened.fetch_add(1, Relaxed)) {
            slot.get_or_init(|| connection.stream);
        }
        Ok(())
    }

    pub fn send(&self, connection: &Connection, parts: &[Source<'_>]) -> usize {
        let offered = parts.iter().map(|part| part.len()).sum();
        self.settle(connection, offered, socket_io::send(&connection.socket, parts))
    }

    /// `bytes` are mapped from `offset` in `file`.
    pub fn lend(&self, connection: &Connection, bytes: Source<'_>, file: RawFd, offset: usize) -> usize {
        match socket_io::send_pages(&connection.socket, file, offset, bytes.len()) {
            // A file of reserved huge pages may not lend them.
            Err(error) if error.kind() == ErrorKind::InvalidInput => self.send(connection, &[bytes]),
            outcome => self.settle(connection, bytes.len(), outcome),
        }
    }

    fn settle(&self, connection: &Connection, offered: usize, outcome: io::Result<usize>) -> usize {
        let sent = match outcome {
            Ok(sent) => sent,
            Err(error) if error.kind() == ErrorKind::WouldBlock => 0,
            Err(error) => {
                // This returns only when nobody wants the bytes any more.
                self.report_loss(connection, &error.to_string());
                offered
            }
        };
        if sent < offered {
            self.await_room(connection, true);
        }
        sent
    }

    pub fn progress(&self, events: EventsHandle<'_>) -> bool {
        if self.opened.load(Relaxed) <= FEW && self.awaiting_room.load(Relaxed) == 0 {
            let connections = self.first.iter().filter_map(|pe| self.get(*pe.get()?));
            if self.direct_polls.fetch_add(1, Relaxed) == POLLS_BEFORE_UNWATCHING {
                self.unwatch(connections.clone());
            }
            return connections.fold(false, |any, connection| self.receive(connection, events) | any);
        }
        drop(self.watch_all());
        let mut ready = [EpollEvent::empty(); 64];
        let count = self.epoll.wait(&mut ready, EpollTimeout::ZERO).unwrap_or(0);
        for event in &ready[..count] {
            let Some(connection) = self.get(Pe(event.data() as u32)) else { continue };
            if event.events().contains(EpollFlags::EPOLLOUT) {
                self.await_room(connection, false);
            }
            if event.events() != EpollFlags::EPOLLOUT {
                self.receive(connection, events);
            }
        }
        count > 0
    }

    fn receive(&self, connection: &Connection, events: EventsHandle<'_>) -> bool {
        if connection.is_lost() {
            return false;
        }
        let mut buffer = self.buffer.lock().unwrap();
        buffer.resize(BUFFER_BYTES, 0);
        for reads in 0..MAX_READS {
            let landing = if connection.may_land.load(Relaxed) {
                events.landing(connection.stream)
            } else {
                Dest::EMPTY
            };
            connection.may_land.store(!landing.is_empty(), Relaxed);
            let count = match socket_io::receive(&connection.socket, landing, &mut buffer) {
                Ok(0) => return self.lose(connection, "it closed the connection"),
                Ok(count) => count,
                Err(error) if error.kind() == ErrorKind::WouldBlock => return reads > 0,
                Err(error) => return self.lose(connection, &error.to_string()),
            };
            connection.may_land.store(true, Relaxed);
            let landed = count.min(landing.len());
            for bytes in [landing.part(0, landed).source(), buffer[..count - landed].into()] {
                if !bytes.is_empty() {
                    events.received(connection.stream, bytes);
                }
            }
            if count < landing.len() + buffer.len() {
                break;
            }
        }
        true
    }

    fn await_room(&self, connection: &Connection, wanted: bool) {
        let _watching = self.watch_all();
        let mut awaits_room = connection.awaits_room.lock().unwrap();
        if *awaits_room != wanted && !connection.is_lost() {
            *awaits_room = wanted;
            self.awaiting_room.fetch_add(if wanted { 1 } else { usize::MAX }, Relaxed);
            self.must_watch(
                connection,
                self.epoll.modify(&connection.socket, &mut connection.interest(wanted)),
            );
        }
    }

    /// Always true: a loss is news. The socket stays open, since another thread may be sending.
    #[cold]
    fn lose(&self, connection: &Connection, cause: &str) -> bool {
        let mut awaits_room = connection.awaits_room.lock().unwrap();
        connection.is_lost.store(true, Relaxed);
        self.awaiting_room.fetch_sub(std::mem::take(&mut *awaits_room).into(), Relaxed);
        let _ = self.epoll.delete(&connection.socket);
        drop(awaits_room);
        self.report_loss(connection, cause);
        true
    }

    /// A peer may release a lane and live on. If the connection has failed, that lane says so.
    fn report_loss(&self, connection: &Connection, cause: &str) {
        if let (pe, 0) = self.peer_of(connection.stream) {
            self.host.lost(pe, cause.into());
        }
    }
}

impl Connection {
    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Relaxed)
    }

    fn interest(&self, in_room: bool) -> EpollEvent {
        let room = if in_room { EpollFlags::EPOLLOUT } else { EpollFlags::empty() };
        EpollEvent::new(EpollFlags::EPOLLIN | room, self.stream.0.into())
    }
}
