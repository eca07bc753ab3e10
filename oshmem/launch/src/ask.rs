//! Questions to other PEs' service threads, each over a connection of its own.

use crate::Error;
use crate::channel::Channel;
use crate::frame::Kind;
use mca_net::{Credentials, Dial, PollSet, SockAddr};
use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How many PEs are asked at a time.
const WINDOW: usize = 64;

pub type Answer = Result<Vec<u8>, Error>;

pub struct Question<'a> {
    pub kind: Kind,
    pub body: &'a [u8],
    /// How long each PE has to answer.
    pub patience: Duration,
}

/// Someone who knows the job's secret, and where its PEs listen.
pub struct Asker<'a> {
    pub credentials: Credentials,
    pub addresses: Box<dyn Fn(u32) -> Vec<SockAddr> + 'a>,
}

enum Stage {
    Dialing(Dial),
    Asked(Channel),
}

struct Call {
    pe: u32,
    stage: Stage,
    deadline: Instant,
}

impl Asker<'_> {
    pub fn ask(&self, pe: u32, question: &Question) -> Answer {
        let (mut call, mut poll) = (self.call(pe, question), PollSet::default());
        loop {
            if let Some(answer) = call.advance(question, &poll).transpose() {
                return answer;
            }
            call.watch(&mut poll);
            poll.wait();
        }
    }

    /// Asks many PEs side by side. Their answers come in any order.
    pub fn ask_each(&self, pes: impl IntoIterator<Item = u32>, question: &Question) -> Vec<(u32, Answer)> {
        let mut pes = pes.into_iter().peekable();
        let (mut calls, mut answers, mut poll) = (Vec::new(), Vec::new(), PollSet::default());
        while !calls.is_empty() || pes.peek().is_some() {
            let room = WINDOW - calls.len();
            calls.extend(pes.by_ref().take(room).map(|pe| self.call(pe, question)));
            calls.retain_mut(|call| {
                let answer = call.advance(question, &poll).transpose();
                answer.map(|answer| answers.push((call.pe, answer))).is_none()
            });
            if calls.len() == WINDOW || (!calls.is_empty() && pes.peek().is_none()) {
                calls.iter().for_each(|call| call.watch(&mut poll));
                poll.wait();
            }
        }
        answers
    }

    fn call(&self, pe: u32, question: &Question) -> Call {
        let dial = Dial::new(self.credentials, pe, (self.addresses)(pe), Default::default())
            .until(Some(Instant::now() + question.patience));
        Call { pe, stage: Stage::Dialing(dial), deadline: Instant::now() + question.patience }
    }
}

impl Call {
    fn watch(&self, poll: &mut PollSet) {
        poll.until(self.deadline);
        match &self.stage {
            Stage::Dialing(dial) => dial.watch(poll),
            Stage::Asked(channel) => channel.watch(poll),
        }
    }

    fn advance(&mut self, question: &Question, poll: &PollSet) -> Result<Option<Vec<u8>>, Error> {
        if let Stage::Dialing(dial) = &mut self.stage
            && let Some(socket) = dial.advance(poll)?
        {
            let mut channel = Channel::new(Arc::new(socket));
            channel.post(question.kind, question.body);
            self.stage = Stage::Asked(channel);
        }
        if let Stage::Asked(channel) = &mut self.stage
            && poll.has_news(&*channel.socket)
            && let Some((_, answer)) = channel.advance().map_err(|error| Error::Silent(self.pe, error))?
        {
            return Ok(Some(answer));
        }
        if Instant::now() < self.deadline {
            Ok(None)
        } else {
            Err(Error::Silent(self.pe, ErrorKind::TimedOut.into()))
        }
    }
}
