//! The thread that makes and accepts connections.
//!
//! When two PEs call each other at once, two connections may succeed. The lower PE decides: it sends
//! one byte on the first and closes any other, and the higher PE uses the one that brings the byte.

use crate::endpoint::Endpoint;
use crate::links::Links;
use mca_abi::{Host, HostHandle, Level, Pe};
use mca_net::{Acceptor, Credentials, Dial, DialError, PollSet, SockAddr, Socket, Waker};
use std::sync::Arc;
use std::sync::mpsc::{self, TryRecvError};
use std::thread::JoinHandle;
use std::time::Duration;
use std::{io, mem};

const CHOSEN: u8 = 1;
/// How long a live PE may take to answer, as when it is stopped in a debugger.
const PATIENCE: Duration = Duration::from_secs(600);

/// A handle on the thread. Dropping it stops the thread, and waits until it has closed its sockets.
pub struct Connector {
    credentials: Credentials,
    buffer_sizes: [usize; 2],
    /// This and `thread` are `None` only while dropping.
    requests: Option<mpsc::Sender<Dial>>,
    waker: Arc<Waker>,
    thread: Option<JoinHandle<()>>,
}

struct Worker {
    host: HostHandle<'static>,
    me: u32,
    links: Arc<Links>,
    acceptor: Acceptor,
    dials: Vec<Dial>,
    /// Connections with lower PEs, which have yet to choose or close them.
    candidates: Vec<(u32, Socket)>,
}

impl Connector {
    pub fn start(host: HostHandle<'static>, endpoint: &Endpoint, links: Arc<Links>) -> io::Result<Self> {
        let job = host.job();
        let secret = job.secret.get().try_into().map_err(io::Error::other)?;
        let credentials = Credentials { protocol: *b"oshtcp01", secret, pe: job.pe.0 };
        let mut acceptor = Acceptor::new(credentials);
        acceptor.add_listener(endpoint.listener.try_clone()?);
        let worker =
            Worker { host, me: job.pe.0, links, acceptor, dials: Vec::new(), candidates: Vec::new() };

        let (requests, inbox) = mpsc::channel();
        let waker = Arc::new(Waker::new()?);
        let woken = waker.clone();
        let thread = mca_net::spawn_with_stack("oshmem-tcp", 256 << 10, move || worker.run(&inbox, &woken))?;
        let buffer_sizes = endpoint.buffer_sizes;
        Ok(Self { credentials, buffer_sizes, requests: Some(requests), waker, thread: Some(thread) })
    }

    pub fn dial(&self, pe: Pe, addresses: Vec<SockAddr>) {
        let dial =
            Dial::new(self.credentials, pe.0, addresses, PATIENCE).with_buffer_sizes(self.buffer_sizes);
        if self.requests.as_ref().is_some_and(|requests| requests.send(dial).is_ok()) {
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
    fn run(mut self, requests: &mpsc::Receiver<Dial>, waker: &Waker) {
        let mut poll = PollSet::default();
        loop {
            poll.readable(waker);
            self.acceptor.watch(&mut poll);
            self.dials.iter().for_each(|dial| dial.watch(&mut poll));
            self.candidates.iter().for_each(|(_, socket)| poll.readable(socket));
            poll.wait();

            waker.reset();
            loop {
                match requests.try_recv() {
                    Ok(dial) => self.dials.push(dial),
                    Err(TryRecvError::Empty) => break,
                    Err(TryRecvError::Disconnected) => return,
                }
            }
            self.hear_choices(&poll);
            self.accept(&poll);
            self.advance_dials(&poll);
        }
    }

    fn accept(&mut self, poll: &PollSet) {
        let mut admitted = Vec::new();
        if let Err(error) = self.acceptor.advance(poll, |pe, socket| admitted.push((pe, socket))) {
            self.host.fail(format!(
                "cannot accept a connection: {error}; each peer needs one, so raise ulimit -n"
            ));
        }
        let n_pes = self.host.job().n_pes;
        admitted.into_iter().filter(|&(pe, _)| pe < n_pes).for_each(|(pe, socket)| self.consider(pe, socket));
    }

    fn advance_dials(&mut self, poll: &PollSet) {
        for mut dial in mem::take(&mut self.dials) {
            if self.links.get(Pe(dial.pe())).is_some() {
                continue;
            }
            match dial.advance(poll) {
                Ok(None) => self.dials.push(dial),
                Ok(Some(socket)) => self.consider(dial.pe(), socket),
                Err(error) => self.give_up(&error),
            }
        }
    }

    fn consider(&mut self, pe: u32, socket: Socket) {
        if pe < self.me {
            self.candidates.push((pe, socket));
        } else if self.links.get(Pe(pe)).is_none() {
            // If this fails, so does the link's first use, which reports the loss.
            let _ = mca_net::send_some(&socket, &[CHOSEN]);
            self.adopt(pe, socket);
        }
    }

    fn hear_choices(&mut self, poll: &PollSet) {
        for (pe, socket) in mem::take(&mut self.candidates) {
            match if poll.has_news(&socket) { mca_net::receive_some(&socket, &mut [0]) } else { Ok(0) } {
                Ok(0) => self.candidates.push((pe, socket)),
                Ok(_) => self.adopt(pe, socket),
                Err(_) => {}
            }
        }
    }

    fn adopt(&self, pe: u32, socket: Socket) {
        if let Some(address) = socket.peer_addr().ok().and_then(|address| address.as_socket()) {
            self.host
                .log(Level::Debug, format_args!("connected to PE {pe} at {}", address.ip().to_canonical()));
        }
        if let Err(error) = self.links.add(Pe(pe), socket) {
            self.host.fail(format!("cannot watch the connection to PE {pe}: {error}"));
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
