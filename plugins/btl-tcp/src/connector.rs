//! The thread that makes and accepts connections.
//!
//! When two PEs call each other at once, two connections may succeed. The lower PE decides: it sends
//! one byte on the first and closes any other, and the higher PE uses the one that brings the byte.
//! A lane's connection has only one caller, which gives the lane's stream as its name.

use crate::connections::Connections;
use crate::listener::Listener;
use crate::watches::Watches;
use btl::{MAX_LANES, lane_stream};
use mca_abi::{Host, HostHandle, Level, Pe};
use mca_net::{Acceptor, Credentials, Dial, DialError, PollSet, Ready, SockAddr, Socket, TcpOptions, Waker};
use std::sync::mpsc::{self, TryRecvError};
use std::sync::{Arc, Weak};
use std::thread::JoinHandle;
use std::{io, mem};

const CHOSEN: u8 = 1;

/// A handle on the thread. Dropping it stops the thread, and waits until it has closed its sockets.
pub struct Connector {
    credentials: Credentials,
    n_pes: u32,
    options: TcpOptions,
    /// This and `thread` are `None` only while dropping.
    requests: Option<mpsc::Sender<Request>>,
    waker: Arc<Waker>,
    thread: Option<JoinHandle<()>>,
}

struct Request {
    dial: Dial,
    /// Those of the main BTL or the lane that wants the connection.
    owner: Weak<Connections>,
}

struct Worker {
    host: HostHandle<'static>,
    main: Arc<Connections>,
    acceptor: Acceptor,
    requests: Vec<Request>,
    /// Connections with lower PEs, which have yet to choose or close them.
    candidates: Vec<(Pe, Socket)>,
    /// `None` in a job on one host.
    watches: Option<Watches>,
}

impl Connector {
    pub fn start(host: HostHandle<'static>, listener: &Listener, main: Arc<Connections>) -> io::Result<Self> {
        let (job, options) = (host.job(), listener.options);
        let secret = job.secret.get().try_into().map_err(io::Error::other)?;
        let credentials = Credentials { protocol: *b"oshtcp01", secret, pe: job.pe.0 };
        let mut acceptor = Acceptor::new(credentials);
        acceptor.add_listener(listener.socket.try_clone()?);
        let watches = options.link_timeout.map(Watches::new);
        let worker = Worker { host, main, acceptor, requests: Vec::new(), candidates: Vec::new(), watches };

        let (requests, inbox) = mpsc::channel();
        let waker = Arc::new(Waker::new()?);
        let woken = waker.clone();
        let thread = mca_net::spawn_with_stack("oshmem-tcp", 256 << 10, move || worker.run(&inbox, &woken))?;
        Ok(Self {
            credentials,
            n_pes: job.n_pes,
            options,
            requests: Some(requests),
            waker,
            thread: Some(thread),
        })
    }

    /// Has a connection from `lane` to `pe` added to `owner`.
    pub fn dial(&self, lane: u32, pe: Pe, addresses: Vec<SockAddr>, owner: &Arc<Connections>) {
        let Pe(caller) = lane_stream(Pe(self.credentials.pe), lane, self.n_pes);
        let dial = Dial::new(Credentials { pe: caller, ..self.credentials }, pe.0, addresses, self.options);
        let request = Request { dial, owner: Arc::downgrade(owner) };
        if self.requests.as_ref().is_some_and(|requests| requests.send(request).is_ok()) {
            self.waker.wake();
        }
    }
}

impl Drop for Connector {
    fn drop(&mut self) {
        self.requests = None;
        self.waker.wake();
        self.thread.take().map(JoinHandle::join);
    }
}

impl Worker {
    fn run(mut self, requests: &mpsc::Receiver<Request>, waker: &Waker) {
        loop {
            let mut poll = PollSet::default();
            poll.readable(waker);
            self.acceptor.watch(&mut poll);
            self.requests.iter().for_each(|request| request.dial.watch(&mut poll));
            self.watches.iter().for_each(|watches| watches.watch(&mut poll));
            self.candidates.iter().for_each(|(_, socket)| poll.readable(socket));
            let ready = poll.wait();

            waker.reset();
            loop {
                match requests.try_recv() {
                    Ok(request) => self.requests.push(request),
                    Err(TryRecvError::Empty) => break,
                    Err(TryRecvError::Disconnected) => return,
                }
            }
            self.hear_choices(&ready);
            self.accept(&ready);
            self.advance_dials(&ready);
            self.watches.iter_mut().for_each(|watches| watches.advance(self.host));
        }
    }

    fn accept(&mut self, ready: &Ready) {
        let mut admitted = Vec::new();
        if let Err(error) = self.acceptor.advance(ready, |pe, socket| admitted.push((pe, socket))) {
            self.host.fail(format!(
                "cannot accept a connection: {error}; each peer needs one, so raise ulimit -n"
            ));
        }
        for (caller, socket) in admitted {
            match self.main.peer_of(Pe(caller)) {
                (pe, 0) => self.consider(pe, socket),
                (_, 1..=MAX_LANES) => self.adopt(self.main.clone(), Pe(caller), socket),
                _ => {}
            }
        }
    }

    fn advance_dials(&mut self, ready: &Ready) {
        for mut request in mem::take(&mut self.requests) {
            let pe = Pe(request.dial.pe());
            let Some(owner) = request.owner.upgrade().filter(|owner| owner.get(pe).is_none()) else {
                continue;
            };
            match request.dial.advance(ready) {
                Ok(None) => self.requests.push(request),
                Ok(Some(socket)) if Arc::ptr_eq(&owner, &self.main) => self.consider(pe, socket),
                Ok(Some(socket)) => self.adopt(owner, pe, socket),
                Err(error) => self.give_up(&error),
            }
        }
    }

    fn consider(&mut self, pe: Pe, socket: Socket) {
        if pe.0 < self.host.job().pe.0 {
            self.candidates.push((pe, socket));
        } else if self.main.get(pe).is_none() {
            // If this fails, so does the connection's first use, which reports the loss.
            let _ = mca_net::send_some(&socket, &[CHOSEN]);
            self.adopt(self.main.clone(), pe, socket);
        }
    }

    fn hear_choices(&mut self, ready: &Ready) {
        for (pe, socket) in mem::take(&mut self.candidates) {
            match if ready.has_news(&socket) { mca_net::receive_some(&socket, &mut [0]) } else { Ok(0) } {
                Ok(0) => self.candidates.push((pe, socket)),
                Ok(_) => self.adopt(self.main.clone(), pe, socket),
                Err(_) => mca_net::discard(socket),
            }
        }
    }

    fn adopt(&mut self, owner: Arc<Connections>, stream: Pe, socket: Socket) {
        let (Pe(pe), _) = owner.peer_of(stream);
        if let Some(address) = socket.peer_addr().ok().and_then(|address| address.as_socket()) {
            self.host
                .log(Level::Debug, format_args!("connected to PE {pe} at {}", address.ip().to_canonical()));
        }
        if let Err(error) = owner.add(stream, socket) {
            self.host.fail(format!("cannot watch the connection to PE {pe}: {error}"));
        }
        if let Some(watches) = self.watches.as_mut().filter(|_| !self.host.is_neighbour(Pe(pe))) {
            watches.add(&owner, stream);
        }
    }

    fn give_up(&self, error: &DialError) {
        if error.is_shortage {
            self.host.fail(format_args!("{error}; each peer needs a descriptor, so raise ulimit -n"));
        }
        let remedy =
            "if it is running, check firewalls and ulimit -n, or choose an interface with btl_tcp_if_include";
        self.host.lost(Pe(error.pe), format!("{error}; {remedy}").as_str().into());
    }
}
