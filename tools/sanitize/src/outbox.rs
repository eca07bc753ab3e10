//! What PEs tell each other, and what one agent has yet to tell one PE.

use crate::{
    model::{Action, Agent, Clock, Context, Extent, SiteId, View, Word},
    report::Finding,
    sites::{self, Site},
};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A message is a sequence of these.
#[derive(Serialize, Deserialize)]
pub enum Item {
    /// The agent of the five kinds that follow.
    From(Agent),
    /// Its clock from here on.
    Clock(Arc<Clock>),
    Site(SiteId, Arc<Site>),
    Access(u64, Action, Extent),
    /// Puts and atomics of this time will be told of late. Whoever reads a flag may have seen any of them.
    BeginStream(u64, Context),
    EndStreams,
    /// Asks what follows from having read a word, with this value if it is known. Without a word, how many
    /// reports there have been.
    Question {
        from: u32,
        number: u64,
        word: Option<Word>,
        value: Option<u64>,
    },
    Letter(Subject, Letter),
    Finding(Finding),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Subject {
    /// To a group's first member, with the group's name and the number of its meeting.
    Arrival(u64, u64),
    Departure(u64, u64),
    Answer(u64),
}

#[derive(Default, Serialize, Deserialize)]
pub struct Letter {
    pub rank: usize,
    pub clock: Clock,
    /// A meeting adds these up.
    pub count: usize,
}

impl Item {
    pub fn append_to(&self, message: &mut Vec<u8>) {
        postcard::to_io(self, message).expect("plain data can be encoded");
    }
}

/// Clocks and sites go to a PE only when they are news to it.
#[derive(Default)]
pub struct Outbox {
    pub message: Vec<u8>,
    clock: Option<Arc<Clock>>,
    sites: FxHashSet<SiteId>,
    pub streams: Vec<Context>,
}

impl Outbox {
    pub fn add(&mut self, view: &View, item: &Item) {
        if self.message.is_empty() {
            Item::From(view.agent).append_to(&mut self.message);
        }
        if self.clock.as_ref().is_none_or(|clock| !Arc::ptr_eq(clock, &view.clock)) {
            Item::Clock(self.clock.insert(view.clock.clone()).clone()).append_to(&mut self.message);
        }
        if let &Item::Access(_, Action { site, .. }, _) = item
            && self.sites.insert(site)
        {
            Item::Site(site, sites::get(site)).append_to(&mut self.message);
        }
        item.append_to(&mut self.message);
    }
}
