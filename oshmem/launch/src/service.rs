//! The thread that reads the tree's connections, answers other PEs and fetches their records. It
//! never waits for any one of them.

use crate::call::{Call, Question, WINDOW};
use crate::ending::FAILURE;
use crate::frame::Kind;
use crate::peer::Peer;
use crate::process::aside;
use crate::protocol::Table;
use crate::records::Edition;
use crate::tripwire::Tripwire;
use crate::{Error, Job, crash, host};
use mca_net::{Acceptor, Credentials, PollSet, Ready, Socket, Waker, spawn_quiet};
use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, mpsc};
use std::time::Instant;

/// The name of the threads that do what this one must not wait for.
pub const ENDING: &str = "oshmem-ending";
/// How often in a row a caller may find no descriptor for it. The acceptor tries 20 times a second.
const MAX_SHORTAGES: u32 = 40;

enum Order {
    AddListener(Socket),
    ReadNeighbour(u32, Arc<Socket>),
    Fetch(Edition),
}

/// A handle on the thread, which runs until the process exits.
pub struct Service {
    orders: mpsc::Sender<Order>,
    pub waker: Waker,
    pub tripwire: Tripwire,
}

struct Server {
    job: &'static Job,
    acceptor: Acceptor,
    shortages: u32,
    peers: Vec<Peer>,
    next_silence_check: Instant,
    wanted: VecDeque<Edition>,
    fetches: Vec<(Edition, Call)>,
}

impl Service {
    pub fn start(job: &'static Job, credentials: Credentials) -> Result<(), Error> {
        let start = || -> io::Result<()> {
            let (tripwire, waker, (orders, inbox)) = (Tripwire::new()?, Waker::new()?, mpsc::channel());
            let mut acceptor = Acceptor::new(credentials);
            acceptor.add_listener(mca_net::listen_unix(&host::address_of(&credentials, job.pe()))?);
            let service = job.service.get_or_init(|| Self { orders, waker, tripwire });
            let server = Server {
                job,
                acceptor,
                shortages: 0,
                peers: Vec::new(),
                next_silence_check: Instant::now(),
                wanted: VecDeque::new(),
                fetches: Vec::new(),
            };
            spawn_quiet("oshmem-service", move || server.run(service, &inbox))
        };
        start().map_err(Error::trying("start the service thread"))
    }

    pub fn add_listener(&self, listener: Socket) {
        self.order(Order::AddListener(listener));
    }

    pub fn read_neighbour(&self, pe: u32, socket: Arc<Socket>) {
        self.order(Order::ReadNeighbour(pe, socket));
    }

    pub fn fetch(&self, edition: Edition) {
        self.order(Order::Fetch(edition));
    }

    fn order(&self, order: Order) {
        // The thread never drops its end.
        let _ = self.orders.send(order);
        self.waker.wake();
    }
}

/// This thread must not read or close a number that is no longer ours.
pub fn stop_if_descriptors_are_closed(job: &Job) {
    // An exit handler that runs after ours may close what it likes.
    while job.has_left() && job.has_lost_descriptors() {
        std::thread::park();
    }
    job.require_descriptors();
}

impl Server {
    fn run(mut self, service: &Service, orders: &mpsc::Receiver<Order>) -> ! {
        let job = self.job;
        loop {
            let mut poll = PollSet::default();
            poll.readable(&service.waker);
            poll.readable(&service.tripwire.watched);
            self.watch(&mut poll);
            let ready = poll.wait();

            stop_if_descriptors_are_closed(job);
            if ready.has_news(&service.waker) && service.waker.reset() {
                orders.try_iter().for_each(|order| self.obey(order));
                if crash::take_news() {
                    aside(ENDING, move || crash::report(job));
                }
            }
            self.accept(&ready);
            self.peers.retain_mut(|peer| peer.advance(job, &ready));
            self.check_silences();
            self.fetch(&ready);
        }
    }

    fn watch<'a>(&'a self, poll: &mut PollSet<'a>) {
        self.acceptor.watch(poll);
        self.peers.iter().for_each(|peer| peer.watch(poll));
        self.fetches.iter().for_each(|(_, call)| call.watch(poll));
        if self.peers.iter().any(Peer::is_remote_neighbour) {
            poll.until(self.next_silence_check);
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::AddListener(listener) => self.acceptor.add_listener(listener),
            Order::ReadNeighbour(pe, socket) => self.peers.push(Peer::neighbour(self.job, pe, socket)),
            Order::Fetch(edition) => self.wanted.push_back(edition),
        }
    }

    fn accept(&mut self, ready: &Ready) {
        let accepted = self.acceptor.advance(ready, |pe, socket| {
            self.shortages = 0;
            self.peers.push(Peer::new(pe, Arc::new(socket)));
        });
        if let Err(cause) = accepted {
            self.shortages += 1;
            if self.shortages == MAX_SHORTAGES {
                let (job, error) = (self.job, Error::System("take a call from another PE", cause));
                aside(ENDING, move || job.abort(&format!("PE {}: {error}", job.pe()), FAILURE));
            }
        }
    }

    fn check_silences(&mut self) {
        let now = Instant::now();
        if now >= self.next_silence_check {
            self.next_silence_check = now + self.job.link_timeout.check_interval();
            self.peers.retain_mut(|peer| peer.check_silence(self.job));
        }
    }

    fn fetch(&mut self, ready: &Ready) {
        let job = self.job;
        self.fetches.retain_mut(|(edition, call)| {
            let Some(answer) = call.advance(ready) else { return true };
            let (size, first) = (job.host_size(edition.host), job.pe_on_host(edition.host, 0));
            let decode = |body: &[u8]| Table::decode(body, size as usize).ok_or(Error::Malformed(first));
            job.records.store(*edition, answer.and_then(|answer| decode(&answer.body)));
            false
        });
        while self.fetches.len() < WINDOW
            && let Some(edition) = self.wanted.pop_front()
        {
            let question =
                Question { kind: Kind::Records, body: &edition.serial.to_le_bytes(), patience: None };
            self.fetches.push((edition, job.hosts().call(*job.credentials(), edition.host, &question)));
        }
    }
}
