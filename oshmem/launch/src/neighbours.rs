//! The lasting connections to this PE's neighbours in the tree.
//!
//! The thread in a collective writes to them, and the service thread reads them. That thread is
//! always reading, so a write never waits for long.

use crate::channel::send_all;
use crate::frame::{Kind, MAX_BODY};
use crate::protocol::Messenger;
use crate::{Error, lock};
use mca_net::Socket;
use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

/// How often a waiting PE is given the chance to look around.
const TICK: Duration = Duration::from_secs(1);

struct Neighbour {
    socket: Arc<Socket>,
    arrived: VecDeque<Vec<u8>>,
    has_left: bool,
}

type ByPe = BTreeMap<u32, Neighbour>;

#[derive(Default)]
pub struct Neighbours {
    by_pe: Mutex<ByPe>,
    changed: Condvar,
    sending: Mutex<()>,
}

impl Neighbours {
    pub fn attach(&self, pe: u32, socket: Arc<Socket>) {
        lock(&self.by_pe).insert(pe, Neighbour { socket, arrived: VecDeque::new(), has_left: false });
    }

    pub fn pes(&self) -> Vec<u32> {
        lock(&self.by_pe).keys().copied().collect()
    }

    pub fn deliver(&self, pe: u32, message: Vec<u8>) {
        lock(&self.by_pe).entry(pe).and_modify(|neighbour| neighbour.arrived.push_back(message));
        self.changed.notify_all();
    }

    pub fn mark_left(&self, pe: u32) {
        lock(&self.by_pe).entry(pe).and_modify(|neighbour| neighbour.has_left = true);
        self.changed.notify_all();
    }

    pub fn say_goodbye(&self) {
        self.send_frame(&self.pes(), &Kind::Goodbye.frame(&[]));
    }

    pub fn send(&self, to: &[u32], message: &[u8]) -> Result<(), Error> {
        if message.len() > MAX_BODY {
            return Err(Error::System("gather the PEs' records", io::Error::other("they exceed 1 GiB")));
        }
        self.send_frame(to, &Kind::Message.frame(message));
        Ok(())
    }

    fn send_frame(&self, to: &[u32], frame: &[u8]) {
        let _whole_frames = lock(&self.sending);
        for pe in to {
            let socket = lock(&self.by_pe).get(pe).map(|neighbour| neighbour.socket.clone());
            // The service thread sees a broken connection too, and knows whether a goodbye came first.
            let _ = socket.map(|socket| send_all(&socket, frame));
        }
    }

    /// Calls `tick` for each second of waiting.
    pub fn receive(&self, from: Option<u32>, tick: &mut dyn FnMut()) -> Result<(u32, Vec<u8>), Error> {
        let take = |by_pe: &mut ByPe| {
            let senders = by_pe.range_mut(from.map_or(0..=u32::MAX, |pe| pe..=pe));
            senders.into_iter().find_map(|(&pe, neighbour)| match neighbour.arrived.pop_front() {
                Some(message) => Some(Ok((pe, message))),
                None => neighbour.has_left.then_some(Err(Error::Left(pe))),
            })
        };
        loop {
            let mut news = None;
            let waited = self.changed.wait_timeout_while(lock(&self.by_pe), TICK, |by_pe| {
                news = take(by_pe);
                news.is_none()
            });
            drop(waited.unwrap_or_else(PoisonError::into_inner));
            match news {
                Some(news) => return news,
                None => tick(),
            }
        }
    }
}

/// The neighbours as one collective uses them.
pub struct Ticking<'a> {
    pub neighbours: &'a Neighbours,
    pub tick: &'a mut dyn FnMut(),
}

impl Messenger for Ticking<'_> {
    fn send(&mut self, to: &[u32], message: &[u8]) -> Result<(), Error> {
        self.neighbours.send(to, message)
    }

    fn receive(&mut self, from: Option<u32>) -> Result<(u32, Vec<u8>), Error> {
        self.neighbours.receive(from, self.tick)
    }
}
