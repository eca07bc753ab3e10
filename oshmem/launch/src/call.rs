//! One question to another PE's service thread, over a connection of its own.

use crate::Error;
use crate::channel::Channel;
use crate::frame::Kind;
use mca_net::{Credentials, Dial, PollSet, Ready, SockAddr, Socket, TcpOptions};
use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::vec;

/// How many calls one thread makes at a time.
pub const WINDOW: usize = 64;
/// How long one callee has to answer before the next is asked as well.
const HEAD_START: Duration = Duration::from_millis(500);

pub struct Question<'a> {
    pub kind: Kind,
    pub body: &'a [u8],
    /// With `None`, the call lasts for as long as a callee's kernel answers.
    pub patience: Option<Duration>,
}

pub struct Answer {
    pub body: Vec<u8>,
    pub socket: Arc<Socket>,
}

pub struct Callee {
    pub pe: u32,
    pub addresses: Vec<SockAddr>,
}

enum Stage {
    Dialing(Dial),
    Asked(Channel),
}

struct Attempt {
    pe: u32,
    stage: Stage,
}

/// A question that any of several PEs may answer, so that a stopped one delays it only briefly.
pub struct Call {
    credentials: Credentials,
    options: TcpOptions,
    kind: Kind,
    body: Vec<u8>,
    deadline: Option<Instant>,
    untried: vec::IntoIter<Callee>,
    next_try: Instant,
    attempts: Vec<Attempt>,
    first_failure: Option<Error>,
}

impl Call {
    /// There must be a callee.
    pub fn new(
        credentials: Credentials,
        options: TcpOptions,
        callees: Vec<Callee>,
        question: &Question,
    ) -> Self {
        let now = Instant::now();
        Self {
            credentials,
            options,
            kind: question.kind,
            body: question.body.to_vec(),
            deadline: question.patience.map(|patience| now + patience),
            untried: callees.into_iter(),
            next_try: now,
            attempts: Vec::new(),
            first_failure: None,
        }
    }

    pub fn watch<'a>(&'a self, poll: &mut PollSet<'a>) {
        self.deadline.inspect(|&deadline| poll.until(deadline));
        if self.untried.len() > 0 {
            poll.until(self.next_try);
        }
        for attempt in &self.attempts {
            match &attempt.stage {
                Stage::Dialing(dial) => dial.watch(poll),
                Stage::Asked(channel) => channel.watch(poll),
            }
        }
    }

    /// Does what can be done now. Once it gives an outcome, drop the call.
    pub fn advance(&mut self, ready: &Ready) -> Option<Result<Answer, Error>> {
        let now = Instant::now();
        if now >= self.next_try
            && let Some(Callee { pe, addresses }) = self.untried.next()
        {
            let dial = Dial::new(self.credentials, pe, addresses, self.options).until(self.deadline);
            self.attempts.push(Attempt { pe, stage: Stage::Dialing(dial) });
            self.next_try = now + HEAD_START;
        }
        for mut attempt in std::mem::take(&mut self.attempts) {
            match attempt.advance(self.kind, &self.body, ready) {
                Ok(Some(answer)) => return Some(Ok(answer)),
                Ok(None) => self.attempts.push(attempt),
                Err(error) => {
                    self.first_failure.get_or_insert(error);
                    self.next_try = now;
                }
            }
        }
        let is_late = self.deadline.is_some_and(|deadline| now >= deadline);
        match self.attempts.first() {
            Some(attempt) if is_late => Some(Err(Error::Silent(attempt.pe, ErrorKind::TimedOut.into()))),
            None if is_late || self.untried.len() == 0 => self.first_failure.take().map(Err),
            _ => None,
        }
    }

    /// Blocks until there is an outcome.
    pub fn finish(mut self) -> Result<Answer, Error> {
        let mut ready = Ready::default();
        loop {
            if let Some(outcome) = self.advance(&ready) {
                return outcome;
            }
            let mut poll = PollSet::default();
            self.watch(&mut poll);
            ready = poll.wait();
        }
    }
}

impl Attempt {
    fn advance(&mut self, kind: Kind, body: &[u8], ready: &Ready) -> Result<Option<Answer>, Error> {
        if let Stage::Dialing(dial) = &mut self.stage
            && let Some(socket) = dial.advance(ready)?
        {
            let mut channel = Channel::new(Arc::new(socket));
            channel.post(kind, body);
            self.stage = Stage::Asked(channel);
        }
        match &mut self.stage {
            Stage::Asked(channel) if ready.has_news(&*channel.socket) => {
                let frame = channel.advance().map_err(|error| Error::Silent(self.pe, error))?;
                Ok(frame.map(|(_, body)| Answer { body, socket: channel.socket.clone() }))
            }
            _ => Ok(None),
        }
    }
}

/// Makes many calls side by side. Their outcomes come in any order, each with its call's key.
pub fn finish_all(calls: impl Iterator<Item = (u32, Call)>) -> Vec<(u32, Result<Vec<u8>, Error>)> {
    let mut calls = calls.fuse();
    let (mut open, mut outcomes, mut ready) = (Vec::new(), Vec::new(), Ready::default());
    loop {
        open.retain_mut(|(key, call): &mut (u32, Call)| {
            let outcome = call.advance(&ready).map(|outcome| outcome.map(|answer| answer.body));
            outcome.map(|outcome| outcomes.push((*key, outcome))).is_none()
        });
        let room = WINDOW - open.len();
        open.extend(calls.by_ref().take(room));
        if open.is_empty() {
            return outcomes;
        }
        let mut poll = PollSet::default();
        open.iter().for_each(|(_, call)| call.watch(&mut poll));
        ready = poll.wait();
    }
}
