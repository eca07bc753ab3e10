//! The calling side: races a peer's addresses, and keeps the first at which that peer answers.

use crate::descriptors::{discard, is_shortage, with_room};
use crate::handshake::{self, Credentials, Expected, WELCOME};
use crate::{PollSet, Ready, TcpOptions};
use socket2::{SockAddr, Socket, Type};
use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

/// The head start of each address over the next.
const STAGGER: Duration = Duration::from_millis(2);
/// The head start of an address that has taken the connection, and is most likely just busy.
const CONNECTED_STAGGER: Duration = Duration::from_millis(200);
/// How long an address may leave our packets unanswered. A busy peer's kernel still answers.
const CONNECT_PATIENCE: Duration = Duration::from_secs(30);
/// How often to call again an address that hangs up before its welcome, as a busy acceptor does.
const MAX_REDIALS: u32 = 30;

/// No address led to the peer.
#[derive(Debug, thiserror::Error)]
#[error("cannot connect to PE {pe} ({})", .causes.join("; "))]
pub struct DialError {
    pub pe: u32,
    /// An address refused the connection and none is holding one open, as when the peer has exited.
    pub refused: bool,
    /// This process had no descriptor or memory to call with, which is no fault of the peer.
    pub is_shortage: bool,
    pub causes: Vec<String>,
}

enum Stage {
    Due(Instant),
    Connecting(Socket, Instant),
    Greeting { socket: Socket, hello: Vec<u8>, welcome: Expected },
    Failed(io::Error),
}

struct Attempt {
    address: SockAddr,
    stage: Stage,
    redials: u32,
}

/// A connection in the making.
pub struct Dial {
    credentials: Credentials,
    pe: u32,
    attempts: Vec<Attempt>,
    deadline: Option<Instant>,
    options: TcpOptions,
}

impl Dial {
    /// Prepares to call `pe` at `addresses`, likeliest first. It waits for as long as the peer's
    /// kernel answers, since the peer may be stopped in a debugger.
    pub fn new(credentials: Credentials, pe: u32, addresses: Vec<SockAddr>, options: TcpOptions) -> Self {
        let now = Instant::now();
        let is_local = addresses.iter().all(SockAddr::is_unix);
        let options = if is_local { TcpOptions::default() } else { options };
        let attempt =
            |(address, rank)| Attempt { address, stage: Stage::Due(now + STAGGER * rank), redials: 0 };
        let attempts = addresses.into_iter().zip(0..).map(attempt).collect();
        Self { credentials, pe, attempts, deadline: None, options }
    }

    /// Gives up at `deadline`, even on a peer that is alive.
    #[must_use]
    pub fn until(self, deadline: Option<Instant>) -> Self {
        Self { deadline, ..self }
    }

    pub fn pe(&self) -> u32 {
        self.pe
    }

    pub fn watch<'a>(&'a self, poll: &mut PollSet<'a>) {
        self.deadline.inspect(|&deadline| poll.until(deadline));
        for attempt in &self.attempts {
            match &attempt.stage {
                Stage::Due(start) => poll.until(*start),
                Stage::Connecting(socket, deadline) => {
                    poll.writable(socket);
                    poll.until(*deadline);
                }
                Stage::Greeting { socket, .. } => poll.readable(socket),
                Stage::Failed(_) => {}
            }
        }
    }

    /// Does what can be done now. Once it gives the proven, non-blocking socket, drop the dial.
    pub fn advance(&mut self, ready: &Ready) -> Result<Option<Socket>, DialError> {
        let now = Instant::now();
        let mut all_failed = true;
        for index in 0..self.attempts.len() {
            let stage = std::mem::replace(&mut self.attempts[index].stage, Stage::Due(now));
            let attempt = &self.attempts[index];
            let was_connecting = attempt.redials == 0 && !matches!(stage, Stage::Greeting { .. });
            let step = match stage {
                Stage::Due(start) if start <= now || (all_failed && attempt.redials == 0) => {
                    self.connect(&attempt.address, now)
                }
                Stage::Connecting(socket, deadline) => self.greet(socket, deadline, now),
                Stage::Greeting { socket, hello, mut welcome } if ready.has_news(&socket) => {
                    match self.confirm(&socket, &hello, &mut welcome) {
                        Ok(true) => return Ok(Some(socket)),
                        Ok(false) => Ok(Stage::Greeting { socket, hello, welcome }),
                        Err(error) => {
                            discard(socket);
                            Err(error)
                        }
                    }
                }
                unchanged => Ok(unchanged),
            };
            if was_connecting && matches!(step, Ok(Stage::Greeting { .. })) {
                self.hold_back(index + 1);
            }
            let attempt = &mut self.attempts[index];
            attempt.stage = step.unwrap_or_else(|error| attempt.after(error, now));
            all_failed &= matches!(attempt.stage, Stage::Failed(_));
        }
        let is_late = self.deadline.is_some_and(|deadline| now >= deadline);
        if all_failed || is_late { Err(self.failure()) } else { Ok(None) }
    }

    /// Delays the attempts from `first` on that have not begun.
    fn hold_back(&mut self, first: usize) {
        for attempt in &mut self.attempts[first..] {
            if let Stage::Due(start) = &mut attempt.stage {
                *start += CONNECTED_STAGGER;
            }
        }
    }

    /// Blocks until the connection is made.
    pub fn finish(mut self) -> Result<Socket, DialError> {
        let mut ready = Ready::default();
        loop {
            if let Some(socket) = self.advance(&ready)? {
                return Ok(socket);
            }
            let mut poll = PollSet::default();
            self.watch(&mut poll);
            ready = poll.wait();
        }
    }

    fn connect(&self, address: &SockAddr, now: Instant) -> io::Result<Stage> {
        let socket = with_room(|| Socket::new(address.domain(), Type::STREAM.nonblocking(), None))?;
        if !address.is_unix() {
            self.options.apply(&socket)?;
            self.bound_silence(&socket, true)?;
        }
        match socket.connect(address) {
            Err(error) if error.raw_os_error() != Some(libc::EINPROGRESS) => Err(error),
            _ => self.greet(socket, now + CONNECT_PATIENCE, now),
        }
    }

    /// A handshake cannot fill the peer's window, so while it lasts the kernel's own time-out is right.
    fn bound_silence(&self, socket: &Socket, is_greeting: bool) -> io::Result<()> {
        match self.options.link_timeout {
            Some(timeout) => socket.set_tcp_user_timeout(is_greeting.then_some(timeout.0)),
            None => Ok(()),
        }
    }

    /// Says hello if the connection is up. Until then a send takes nothing, or reports the failure.
    fn greet(&self, socket: Socket, deadline: Instant, now: Instant) -> io::Result<Stage> {
        let hello = self.credentials.hello(self.pe)?;
        match handshake::send(&socket, &hello) {
            Ok(()) => Ok(Stage::Greeting { socket, hello, welcome: Expected::new(WELCOME) }),
            Err(error) if error.kind() != ErrorKind::WriteZero => {
                discard(socket);
                Err(error)
            }
            Err(_) if now < deadline => Ok(Stage::Connecting(socket, deadline)),
            Err(_) => Err(ErrorKind::TimedOut.into()),
        }
    }

    fn confirm(&self, socket: &Socket, hello: &[u8], welcome: &mut Expected) -> io::Result<bool> {
        let Some(welcome) = welcome.receive(socket)? else { return Ok(false) };
        self.bound_silence(socket, false)?;
        let confirmation = self.credentials.confirmation(hello, welcome);
        handshake::send(
            socket,
            &confirmation.ok_or_else(|| io::Error::other("someone else answers there"))?,
        )?;
        Ok(true)
    }

    fn failure(&self) -> DialError {
        let mut failure = DialError { pe: self.pe, refused: false, is_shortage: false, causes: Vec::new() };
        for Attempt { address, stage, .. } in &self.attempts {
            let place = address.as_socket().map_or("local socket".to_owned(), |address| address.to_string());
            failure.causes.push(match stage {
                Stage::Failed(error) => {
                    failure.refused |= error.kind() == ErrorKind::ConnectionRefused;
                    failure.is_shortage |= is_shortage(error);
                    format!("{place}: {error}")
                }
                _ => format!("{place}: no answer"),
            });
        }
        failure.refused &=
            !self.attempts.iter().any(|attempt| matches!(attempt.stage, Stage::Greeting { .. }));
        if failure.causes.is_empty() {
            failure.causes.push("it has no address".to_owned());
        }
        failure
    }
}

impl Attempt {
    fn after(&mut self, error: io::Error, now: Instant) -> Stage {
        use ErrorKind::{BrokenPipe, ConnectionReset, UnexpectedEof, WouldBlock};
        let was_busy = matches!(error.kind(), BrokenPipe | ConnectionReset | UnexpectedEof | WouldBlock);
        if !was_busy || self.redials == MAX_REDIALS {
            return Stage::Failed(error);
        }
        self.redials += 1;
        Stage::Due(now + Duration::from_millis(1 << self.redials.min(10)))
    }
}
