//! The open connections, and the bytes that cross them.

use crate::socket_io;
use btl::{Events, EventsHandle};
use mca_abi::{Dest, Host, HostHandle, Pe, Source};
use mca_net::Socket;
use nix::sys::epoll::{Epoll, EpollCreateFlags, EpollEvent, EpollFlags, EpollTimeout};
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock};

/// Up to this many sockets are simply read in turn, which saves asking epoll before each message.
const FEW: usize = 2;
/// After this many such polls with no sleep, epoll stops watching: it slows each arrival by a tenth.
const POLLS_BEFORE_UNWATCHING: usize = 1000;
const BUFFER_BYTES: usize = 64 << 10;
/// How often one call reads one socket, so that a flood from one peer does not starve the rest.
const MAX_READS: usize = 16;

pub struct Link {
    pe: Pe,
    socket: Socket,
    /// Whether epoll is to report room for sending.
    awaits_room: Mutex<bool>,
    is_lost: AtomicBool,
    /// False once the SPML has offered no landing place, until more bytes come. Guarded by the buffer's lock.
    may_land: AtomicBool,
}

pub struct Links {
    host: HostHandle<'static>,
    by_pe: Box<[OnceLock<Box<Link>>]>,
    first: [OnceLock<Pe>; FEW],
    /// These counts only choose between two ways of polling. Epoll holds the truth.
    opened: AtomicUsize,
    awaiting_room: AtomicUsize,
    epoll: Epoll,
    /// Direct polls since epoll was last needed.
    direct_polls: AtomicUsize,
    /// The links that have been taken out of epoll. Locked before a link's `awaits_room`.
    unwatched: Mutex<Vec<Pe>>,
    /// Empty until the first read, since most jobs on one host never make one.
    buffer: Mutex<Vec<u8>>,
}

impl Links {
    pub fn new(host: HostHandle<'static>) -> io::Result<Self> {
        Ok(Self {
            host,
            by_pe: host.job().pes().map(|_| OnceLock::new()).collect(),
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
    pub fn get(&self, pe: Pe) -> Option<&Link> {
        self.by_pe[pe.index()].get().map(Box::as_ref)
    }

    /// Readable when bytes have arrived, or when a `send` that fell short is worth repeating.
    pub fn doorbell(&self) -> i32 {
        drop(self.watch_all());
        self.epoll.0.as_raw_fd()
    }

    /// Every link stays in epoll for as long as the result is held.
    fn watch_all(&self) -> MutexGuard<'_, Vec<Pe>> {
        let mut unwatched = self.unwatched.lock().unwrap();
        self.direct_polls.store(0, Relaxed);
        for link in unwatched.drain(..).filter_map(|pe| self.get(pe)) {
            let awaits_room = link.awaits_room.lock().unwrap();
            if !link.is_lost.load(Relaxed) {
                self.must_watch(link, self.epoll.add(&link.socket, link.interest(*awaits_room)));
            }
        }
        unwatched
    }

    fn unwatch<'a>(&self, links: impl Iterator<Item = &'a Link>) {
        let mut unwatched = self.unwatched.lock().unwrap();
        // A thread may have gone to sleep on the doorbell since the polls were counted.
        if self.direct_polls.load(Relaxed) > POLLS_BEFORE_UNWATCHING {
            unwatched
                .extend(links.filter(|link| self.epoll.delete(&link.socket).is_ok()).map(|link| link.pe));
        }
    }

    fn must_watch(&self, link: &Link, result: nix::Result<()>) {
        if let Err(error) = result {
            self.host.fail(format!("cannot watch the connection to PE {}: {error}", link.pe.0));
        }
    }

    /// A new link starts by awaiting room, which wakes a sender that was waiting for the connection.
    pub fn add(&self, pe: Pe, socket: Socket) -> io::Result<()> {
        let link =
            Link { pe, socket, awaits_room: Mutex::new(true), is_lost: false.into(), may_land: false.into() };
        self.awaiting_room.fetch_add(1, Relaxed);
        let link = self.by_pe[pe.index()].get_or_init(|| Box::new(link));
        self.epoll.add(&link.socket, link.interest(true))?;
        if let Some(slot) = self.first.get(self.opened.fetch_add(1, Relaxed)) {
            slot.get_or_init(|| link.pe);
        }
        Ok(())
    }

    pub fn send(&self, link: &Link, parts: &[Source<'_>]) -> usize {
        let offered = parts.iter().map(|part| part.len()).sum();
        let sent = match socket_io::send(&link.socket, parts) {
            Ok(sent) => sent,
            Err(error) if error.kind() == ErrorKind::WouldBlock => 0,
            Err(error) => {
                // This returns only while the job is finalizing, when nobody wants the bytes.
                self.host.lost(link.pe, error.to_string().as_str().into());
                offered
            }
        };
        if sent < offered {
            self.await_room(link, true);
        }
        sent
    }

    pub fn progress(&self, events: EventsHandle<'_>) -> bool {
        if self.opened.load(Relaxed) <= FEW && self.awaiting_room.load(Relaxed) == 0 {
            let links = self.first.iter().filter_map(|pe| self.get(*pe.get()?));
            if self.direct_polls.fetch_add(1, Relaxed) == POLLS_BEFORE_UNWATCHING {
                self.unwatch(links.clone());
            }
            return links.fold(false, |any, link| self.receive(link, events) | any);
        }
        drop(self.watch_all());
        let mut ready = [EpollEvent::empty(); 64];
        let count = self.epoll.wait(&mut ready, EpollTimeout::ZERO).unwrap_or(0);
        for event in &ready[..count] {
            let Some(link) = self.get(Pe(event.data() as u32)) else { continue };
            if event.events().contains(EpollFlags::EPOLLOUT) {
                self.await_room(link, false);
            }
            if event.events() != EpollFlags::EPOLLOUT {
                self.receive(link, events);
            }
        }
        count > 0
    }

    fn receive(&self, link: &Link, events: EventsHandle<'_>) -> bool {
        if link.is_lost.load(Relaxed) {
            return false;
        }
        let mut buffer = self.buffer.lock().unwrap();
        buffer.resize(BUFFER_BYTES, 0);
        for reads in 0..MAX_READS {
            let landing = if link.may_land.load(Relaxed) { events.landing(link.pe) } else { Dest::EMPTY };
            link.may_land.store(!landing.is_empty(), Relaxed);
            let count = match socket_io::receive(&link.socket, landing, &mut buffer) {
                Ok(0) => return self.lose(link, "it closed the connection"),
                Ok(count) => count,
                Err(error) if error.kind() == ErrorKind::WouldBlock => return reads > 0,
                Err(error) => return self.lose(link, &error.to_string()),
            };
            link.may_land.store(true, Relaxed);
            let landed = count.min(landing.len());
            for bytes in [landing.part(0, landed).source(), buffer[..count - landed].into()] {
                if !bytes.is_empty() {
                    events.received(link.pe, bytes);
                }
            }
            if count < landing.len() + buffer.len() {
                break;
            }
        }
        true
    }

    fn await_room(&self, link: &Link, wanted: bool) {
        let _watching = self.watch_all();
        let mut awaits_room = link.awaits_room.lock().unwrap();
        if *awaits_room != wanted && !link.is_lost.load(Relaxed) {
            *awaits_room = wanted;
            self.awaiting_room.fetch_add(if wanted { 1 } else { usize::MAX }, Relaxed);
            self.must_watch(link, self.epoll.modify(&link.socket, &mut link.interest(wanted)));
        }
    }

    /// Always true: a loss is news. The socket stays open, since another thread may be sending.
    #[cold]
    fn lose(&self, link: &Link, cause: &str) -> bool {
        let mut awaits_room = link.awaits_room.lock().unwrap();
        link.is_lost.store(true, Relaxed);
        self.awaiting_room.fetch_sub(std::mem::take(&mut *awaits_room).into(), Relaxed);
        let _ = self.epoll.delete(&link.socket);
        drop(awaits_room);
        self.host.lost(link.pe, cause.into());
        true
    }
}

impl Link {
    fn interest(&self, in_room: bool) -> EpollEvent {
        let room = if in_room { EpollFlags::EPOLLOUT } else { EpollFlags::empty() };
        EpollEvent::new(EpollFlags::EPOLLIN | room, self.pe.0.into())
    }
}
