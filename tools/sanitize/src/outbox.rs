//! What PEs tell each other, and what one agent has yet to tell one PE.

use crate::{
    model::{Action, Agent, Clock, Context, Extent, Place, SiteId, View, Word},
    report::Finding,
    sites::{self, Site},
};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A message is a sequence of these.
#[derive(Serialize, Deserialize)]
pub enum Item {
    /// The agent of what follows, if that is of a kind up to `EndSweep`.
    From(Agent),
    /// Its clock from here on.
    Clock(Arc<Clock>),
    Site(SiteId, Arc<Site>),
    Access(u64, Action, Extent),
    /// Puts and atomics of this time will be told of late. Whoever reads a flag may have seen any of them.
    BeginStream(u64, Context),
    EndStreams,
    /// Likewise for this action, which may be done to any word of the object.
    BeginSweep(u64, Action, Word),
    EndSweep(Place),
    Question {
        from: u32,
        number: u64,
        about: About,
    },
    Letter(Subject, Letter),
    Finding(Finding),
}

#[derive(Serialize, Deserialize)]
pub enum About {
    /// How many there have been.
    Reports,
    /// What follows from having read it, with this value if it is known.
    Word(Word, Option<u64>),
    /// What may follow from having read any of its words.
    Object(Word),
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
    streams: Vec<Context>,
    /// The starts of the objects that are being swept, and by what.
    sweeps: FxHashSet<(Place, SiteId, Context)>,
    /// Whether the message may change the PE's answers.
    pub has_news: bool,
}

impl Outbox {
    /// Whether the PE has been told that more is to come.
    pub fn is_open(&self) -> bool {
        !self.streams.is_empty() || !self.sweeps.is_empty()
    }

    pub fn open_stream(&mut self, view: &View, context: Context) {
        if !self.streams.contains(&context) {
            self.streams.push(context);
            self.add(view, &Item::BeginStream(view.time, context));
            self.has_news = true;
        }
    }

    #[inline]
    pub fn open_sweep(&mut self, view: &View, action: Action, object: Word) {
        if self.sweeps.insert((object.place, action.site, action.context)) {
            self.add(view, &Item::BeginSweep(view.time, action, object));
            self.has_news = true;
        }
    }

    pub fn close(&mut self, view: &View) {
        if !std::mem::take(&mut self.streams).is_empty() {
            self.add(view, &Item::EndStreams);
        }
        for (start, ..) in std::mem::take(&mut self.sweeps) {
            self.add(view, &Item::EndSweep(start));
        }
    }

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
