//! What is particular to tcp, with the PEs of a job as threads of this process.

use btl::{Btl, BtlOps, Events, EventsHandle, Flags, MAX_LANES, Ticket, lane_stream};
use mca_abi::{
    Card, Dest, Host, HostHandle, Job, Owned, ParameterValue, Pe, Segment, Segments, Slice, Source, Text,
    Wait,
};
use mca_btl_tcp::Tcp;
use mca_net::{Endpoint, PollSet};
use mca_registry::{Component, Refusal};
use std::io::Write;
use std::net::{SocketAddr, TcpStream};
use std::sync::{Barrier, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

type Settings = &'static [(&'static str, &'static str)];

struct Member {
    pe: u32,
    settings: Settings,
    records: &'static [OnceLock<Vec<u8>>],
    lost: Mutex<Vec<Pe>>,
}

impl Host for Member {
    fn job(&self) -> Job {
        let n_pes = self.records.len() as u32;
        Job { pe: Pe(self.pe), n_pes, n_hosts: 1, is_crowded: true, secret: Slice::new(&[9; 32]) }
    }
    fn host_of(&self, _pe: Pe) -> u32 {
        0
    }
    fn parameter(&self, name: Text<'_>) -> ParameterValue {
        let defaults = Tcp::PARAMS.iter().map(|param| (param.name, param.default));
        let (_, text) =
            self.settings.iter().copied().chain(defaults).find(|(key, _)| *key == name.as_str()).unwrap();
        ParameterValue {
            text: text.into(),
            number: text.parse().unwrap_or(0),
            is_default: false,
            is_ours: true,
        }
    }
    fn verbosity(&self) -> i32 {
        0
    }
    fn print(&self, line: Text<'_>) {
        eprintln!("{line}");
    }
    fn abort(&self, message: Text<'_>) {
        panic!("{message}");
    }
    fn lost(&self, pe: Pe, _cause: Text<'_>) {
        self.lost.lock().unwrap().push(pe);
    }
    fn publish(&self, card: Slice<'_, u8>) {
        self.records[self.pe as usize].set(card.to_vec()).unwrap();
    }
    fn lookup(&self, pe: Pe) -> Card {
        Card { is_published: true, bytes: self.records[pe.index()].wait().as_slice().into() }
    }
    fn pause(&self, _wait: &mut Wait) {}
    fn resume(&self) {}
}

/// Keeps each peer's stream, and offers a landing place for the first thousand bytes of each read.
struct Inbox {
    streams: Vec<Mutex<Vec<u8>>>,
    landing: Dest<'static>,
}

impl Events for Inbox {
    fn received(&self, from: Pe, bytes: Source<'_>) {
        bytes.append_to(&mut self.streams[from.index()].lock().unwrap());
    }
    fn landing(&self, from: Pe) -> Dest<'static> {
        if self.streams[from.index()].lock().unwrap().is_empty() { Dest::EMPTY } else { self.landing }
    }
    fn completed(&self, _ticket: Ticket) {}
}

struct Peer {
    member: &'static Member,
    btl: Owned<BtlOps>,
    inbox: Inbox,
}

fn job(n_pes: u32, settings: Settings) -> Result<Vec<Peer>, Refusal> {
    let records = &*(0..n_pes).map(|_| OnceLock::new()).collect::<Vec<_>>().leak();
    let open = |pe| {
        let member = &*Box::leak(Box::new(Member { pe, settings, records, lost: Mutex::default() }));
        let btl = Owned::<BtlOps>::new(Tcp::open(HostHandle::new(member), true)?);
        let none = Segment { memory: Dest::EMPTY, is_shareable: false, fd: -1 };
        btl.start(&Segments { heap: none, statics: none }, Flags::SEND);
        Ok(Peer::new(member, btl))
    };
    (0..n_pes).map(open).collect()
}

fn stream(from: u32, to: u32, length: usize) -> Vec<u8> {
    (0..length).map(|index| (index % 251) as u8 ^ (from * 16 + to) as u8).collect()
}

impl Peer {
    fn new(member: &'static Member, btl: Owned<BtlOps>) -> Self {
        let streams = (0..member.job().n_pes * (MAX_LANES + 1)).map(|_| Mutex::default()).collect();
        Self { member, btl, inbox: Inbox { streams, landing: vec![0; 1000].leak().into() } }
    }

    fn lane(&self, lane: u32) -> Self {
        Self::new(self.member, self.btl.open_lane(lane).into_btl().unwrap())
    }

    fn send(&self, to: Pe, mut bytes: &[u8]) {
        self.drive_until(|| {
            bytes = &bytes[self.btl.send(to, [bytes.into()][..].into())..];
            bytes.is_empty()
        });
    }

    fn receive(&self, from: Pe, length: usize) -> Vec<u8> {
        let stream = || self.inbox.streams[from.index()].lock().unwrap();
        self.drive_until(|| stream().len() >= length);
        stream().clone()
    }

    /// Sleeps on the doorbell whenever there is no news, so that a missed ring fails the test.
    fn drive_until(&self, mut done: impl FnMut() -> bool) {
        while !done() {
            if !self.btl.progress(EventsHandle::new(&self.inbox)) {
                // SAFETY: the doorbell is open for as long as the BTL is.
                #[allow(unsafe_code)]
                let doorbell = unsafe { std::os::fd::BorrowedFd::borrow_raw(self.btl.arm().fd) };
                let mut poll = PollSet::default();
                poll.readable(&doorbell);
                poll.until(Instant::now() + Duration::from_secs(30));
                let ready = poll.wait();
                assert!(ready.has_news(&doorbell), "PE {} was never woken", self.member.pe);
            }
        }
    }

    fn exchange(&self, targets: &[u32], sources: &[u32], length: usize) {
        let me = self.member.pe;
        let mut outgoing: Vec<_> = targets.iter().map(|&to| (Pe(to), stream(me, to, length), 0)).collect();
        assert!(targets.iter().all(|&to| self.btl.reaches(Pe(to)) && self.btl.connect(Pe(to))));
        self.drive_until(|| {
            outgoing.retain_mut(|(to, bytes, sent)| {
                let (head, tail) = bytes[*sent..].split_at((length - *sent) / 3);
                *sent += self.btl.send(*to, [head.into(), tail.into()][..].into());
                *sent < length
            });
            let has_all = |&from: &u32| self.inbox.streams[from as usize].lock().unwrap().len() >= length;
            outgoing.is_empty() && sources.iter().all(has_all)
        });
        for &from in sources {
            assert!(*self.inbox.streams[from as usize].lock().unwrap() == stream(from, me, length));
        }
    }
}

/// Has every PE send at once to those that `sends` says.
fn run(peers: &[Peer], length: usize, sends: impl Fn(u32, u32) -> bool + Sync) {
    let start = Barrier::new(peers.len());
    thread::scope(|scope| {
        for (peer, me) in peers.iter().zip(0..) {
            let others = (0..peers.len() as u32).filter(move |&pe| pe != me);
            let targets: Vec<_> = others.clone().filter(|&to| sends(me, to)).collect();
            let sources: Vec<_> = others.filter(|&from| sends(from, me)).collect();
            let start = &start;
            scope.spawn(move || {
                start.wait();
                peer.exchange(&targets, &sources, length);
            });
        }
    });
    assert!(peers.iter().all(|peer| peer.member.lost.lock().unwrap().is_empty()));
}

fn address_of(peer: &Peer) -> SocketAddr {
    let endpoint = Endpoint::decode(peer.member.records[peer.member.pe as usize].wait()).unwrap();
    SocketAddr::new(endpoint.addresses[0], endpoint.port)
}

#[test]
fn both_ends_may_call_at_once() {
    for n_pes in [2, 2, 2, 3, 8].repeat(10) {
        run(&job(n_pes, &[]).unwrap(), 100, |_, _| true);
    }
}

#[test]
fn all_may_call_on_one_whether_it_is_lowest_or_highest() {
    run(&job(64, &[]).unwrap(), 5000, |_, to| to == 0);
    run(&job(64, &[]).unwrap(), 5000, |_, to| to == 63);
}

#[test]
fn floods_in_both_directions_pass_through_small_buffers() {
    let small = &[("btl_tcp_sndbuf", "100000"), ("btl_tcp_rcvbuf", "100000")];
    run(&job(2, small).unwrap(), 8 << 20, |_, _| true);
    run(&job(4, small).unwrap(), 1 << 20, |from, _| from == 1);
}

#[test]
fn one_host_listens_on_loopback_and_ignores_strangers() {
    let peers = job(2, &[]).unwrap();
    let address = address_of(&peers[0]);
    assert!(address.ip().is_loopback());
    let _silent = TcpStream::connect(address).unwrap();
    TcpStream::connect(address).unwrap().write_all(&[0xff; 500]).unwrap();
    run(&peers, 100, |_, _| true);
}

#[test]
fn a_closed_peer_is_reported_once() {
    let mut peers = job(2, &[]).unwrap();
    run(&peers, 100, |_, _| true);
    peers.pop();
    peers[0].drive_until(|| !peers[0].member.lost.lock().unwrap().is_empty());
    assert!(!peers[0].btl.progress(EventsHandle::new(&peers[0].inbox)));
    assert_eq!(*peers[0].member.lost.lock().unwrap(), [Pe(1)]);
}

#[test]
fn lanes_in_both_directions_are_streams_of_their_own_with_replies() {
    const LANES: [u32; 3] = [1, 2, MAX_LANES];
    const LENGTH: usize = 300_000;
    let peers = job(2, &[]).unwrap();
    let message = |pe: u32, lane: u32| stream(pe, lane, LENGTH);
    thread::scope(|scope| {
        for (peer, me) in peers.iter().zip(0..) {
            let other = Pe(1 - me);
            for lane in LANES {
                scope.spawn(move || {
                    let own = peer.lane(lane);
                    assert!(own.btl.connect(other));
                    own.send(other, &message(me, lane));
                    assert_eq!(own.receive(other, 1), [lane as u8]);
                });
            }
            scope.spawn(move || {
                for lane in LANES {
                    let stream = lane_stream(other, lane, 2);
                    assert!(peer.receive(stream, LENGTH) == message(other.0, lane));
                    peer.send(stream, &[lane as u8]);
                }
            });
        }
    });
    // The lanes have been released, which is no loss and leaves the main streams untouched.
    run(&peers, 100, |_, _| true);
}

#[test]
fn a_lane_reports_a_closed_peer() {
    let mut peers = job(2, &[]).unwrap();
    let lane = peers[0].lane(1);
    assert!(lane.btl.connect(Pe(1)));
    lane.send(Pe(1), b"x");
    assert_eq!(peers[1].receive(lane_stream(Pe(0), 1, 2), 1), b"x");
    peers.pop();
    lane.drive_until(|| !lane.member.lost.lock().unwrap().is_empty());
    assert_eq!(*lane.member.lost.lock().unwrap(), [Pe(1)]);
}

#[test]
fn ports_and_interfaces_are_chosen_by_parameters() {
    let peers = job(3, &[("btl_tcp_port_min_v4", "21000"), ("btl_tcp_port_range_v4", "500")]).unwrap();
    assert!(peers.iter().all(|peer| (21000..21500).contains(&address_of(peer).port())));
    let refusal = job(2, &[("btl_tcp_if_include", "nosuch0")]).err().unwrap().to_string();
    assert!(refusal.starts_with("failed: btl_tcp_if_include (nosuch0) leaves no interface"), "{refusal}");
}
