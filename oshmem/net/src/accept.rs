//! The listening side: lets the job's PEs in, and drops everyone else.
//!
//! A slow peer looks like a silent stranger, so a connection may be dropped at any time before its
//! welcome, and [`Dial`](crate::Dial) then calls again. After its welcome it is never dropped.

use crate::descriptors::{discard, is_shortage, with_room};
use crate::handshake::{self, CONFIRMATION, Credentials, Expected, HELLO, REFUSAL};
use crate::{PollSet, Ready};
use socket2::Socket;
use std::collections::VecDeque;
use std::time::{Duration, Instant};
use std::{io, mem};

/// The most connections kept that have not said hello. The oldest makes way for a new one.
const MAX_UNKNOWN: usize = 32;
/// The most connections kept between welcome and confirmation.
const MAX_WELCOMED: usize = 256;
const HELLO_PATIENCE: Duration = Duration::from_secs(10);
/// How long the listeners rest when the process has run out of descriptors.
const REST: Duration = Duration::from_millis(50);

struct Unknown {
    socket: Socket,
    hello: Expected,
    deadline: Instant,
}

struct Welcomed {
    socket: Socket,
    pe: u32,
    welcome: Vec<u8>,
    confirmation: Expected,
}

/// Listening sockets, and the connections that are still proving who they are.
pub struct Acceptor {
    credentials: Credentials,
    listeners: Vec<Socket>,
    unknown: VecDeque<Unknown>,
    welcomed: Vec<Welcomed>,
    resting_until: Option<Instant>,
}

impl Acceptor {
    pub fn new(credentials: Credentials) -> Self {
        Self {
            credentials,
            listeners: Vec::new(),
            unknown: VecDeque::new(),
            welcomed: Vec::new(),
            resting_until: None,
        }
    }

    /// Adds a socket from [`listen_tcp`](crate::listen_tcp) or [`listen_unix`](crate::listen_unix).
    pub fn add_listener(&mut self, listener: Socket) {
        self.listeners.push(listener);
    }

    pub fn watch<'a>(&'a self, poll: &mut PollSet<'a>) {
        match self.resting_until {
            Some(end) => poll.until(end),
            None => self.listeners.iter().for_each(|listener| poll.readable(listener)),
        }
        for unknown in &self.unknown {
            poll.readable(&unknown.socket);
            poll.until(unknown.deadline);
        }
        self.welcomed.iter().for_each(|welcomed| poll.readable(&welcomed.socket));
    }

    /// Does what can be done now, and hands each proven connection, non-blocking, to `admit`.
    /// An error means that the process is short of descriptors or memory. The acceptor stays usable.
    pub fn advance(&mut self, ready: &Ready, mut admit: impl FnMut(u32, Socket)) -> io::Result<()> {
        for mut welcomed in mem::take(&mut self.welcomed) {
            let received = if ready.has_news(&welcomed.socket) {
                welcomed.confirmation.receive(&welcomed.socket)
            } else {
                Ok(None)
            };
            match received {
                Ok(None) => self.welcomed.push(welcomed),
                Ok(Some(proof)) if self.credentials.is_confirmed(&welcomed.welcome, proof) => {
                    admit(welcomed.pe, welcomed.socket);
                }
                _ => discard(welcomed.socket),
            }
        }
        let now = Instant::now();
        for unknown in mem::take(&mut self.unknown) {
            if ready.has_news(&unknown.socket) {
                self.hear(unknown);
            } else if now < unknown.deadline {
                self.unknown.push_back(unknown);
            }
        }
        self.resting_until.take_if(|end| *end <= now);
        if self.resting_until.is_some() {
            return Ok(());
        }
        (0..self.listeners.len()).try_for_each(|index| self.accept(index, ready, now))
    }

    /// Takes one batch of new connections, so that a flood of them starves nothing else.
    fn accept(&mut self, listener: usize, ready: &Ready, now: Instant) -> io::Result<()> {
        if !ready.has_news(&self.listeners[listener]) {
            return Ok(());
        }
        for _ in 0..MAX_UNKNOWN {
            match with_room(|| self.listeners[listener].accept4(libc::SOCK_CLOEXEC | libc::SOCK_NONBLOCK)) {
                Ok((socket, _)) => {
                    self.hear(Unknown {
                        socket,
                        hello: Expected::new(HELLO),
                        deadline: now + HELLO_PATIENCE,
                    });
                }
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => break,
                Err(error) if is_shortage(&error) && self.unknown.pop_front().is_none() => {
                    self.resting_until = Some(now + REST);
                    return Err(error);
                }
                // Linux reports here what befell a connection while it was queued.
                Err(_) => {}
            }
        }
        Ok(())
    }

    fn hear(&mut self, mut unknown: Unknown) {
        match unknown.hello.receive(&unknown.socket) {
            Ok(Some(hello)) => {
                // On any failure the socket closes, and a peer calls again.
                let _ = self.answer(unknown.socket, hello);
            }
            Ok(None) => {
                if self.unknown.len() == MAX_UNKNOWN {
                    self.unknown.pop_front();
                }
                self.unknown.push_back(unknown);
            }
            Err(_) => discard(unknown.socket),
        }
    }

    fn answer(&mut self, socket: Socket, hello: &[u8]) -> io::Result<()> {
        let Some(pe) = self.credentials.caller(hello) else { return handshake::send(&socket, &REFUSAL) };
        if self.welcomed.len() < MAX_WELCOMED {
            let welcome = self.credentials.welcome(hello)?;
            handshake::send(&socket, &welcome)?;
            self.welcomed.push(Welcomed { socket, pe, welcome, confirmation: Expected::new(CONFIRMATION) });
        }
        Ok(())
    }
}
