//! One touch of memory: which pairs conflict, and when one is known to be over.

use super::{
    Bytes, Clock, Context, Place, View, Word,
    clock::{Fact, Progress},
};
use serde::{Deserialize, Serialize};

/// A call or an instruction, with its stack. Each PE numbers its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SiteId(pub u32);

/// The type of an atomic or a wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Datatype {
    Signed(u8),
    Unsigned(u8),
    Float(u8),
}

/// The predefined team from which a context's team descends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Domain {
    World,
    Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    Fetch,
    Set,
    /// The new value depends on the old one.
    Update,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// The program's own.
    Load,
    Store,
    CpuAtomic {
        writes: bool,
        releases: bool,
    },
    /// A get's source, or a local buffer.
    Read,
    /// A local buffer.
    Write,
    /// A put's target, or a store through `shmem_ptr`.
    Put,
    Atomic(Effect, Datatype, Domain),
    Watch(Datatype),
    Unlock,
}

impl Kind {
    pub fn writes(self) -> bool {
        use Kind::*;
        !matches!(self, Load | Read | Watch(_) | CpuAtomic { writes: false, .. } | Atomic(Effect::Fetch, ..))
    }

    /// Whether whoever waits for its bytes, or fetches them, comes after it.
    pub fn releases(self) -> bool {
        self.writes() && !matches!(self, Self::Store | Self::Write | Self::CpuAtomic { releases: false, .. })
    }

    pub fn is_programs(self) -> bool {
        matches!(self, Self::Load | Self::Store | Self::CpuAtomic { .. })
    }

    /// Waiting for a put is how programs were written before there were signals, so that is no conflict.
    #[inline]
    pub fn conflicts_with(self, other: Self) -> bool {
        use Kind::*;
        let excludes = match (self, other) {
            (Atomic(_, a, a_domain), Atomic(_, b, b_domain)) => (a, a_domain) == (b, b_domain),
            (Atomic(_, a, _), Watch(b)) | (Watch(b), Atomic(_, a, _)) => a == b,
            (Watch(_) | Unlock, _) | (_, Watch(_) | Unlock) | (CpuAtomic { .. }, CpuAtomic { .. }) => true,
            _ => false,
        };
        !excludes && (self.writes() || other.writes())
    }
}

/// How an access that outlasts its call comes to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pending {
    /// The operation's target, which does not own a local buffer.
    pub pe: u32,
    /// Whether its arrival there ends it. A get and a fetched value need a quiet.
    pub ends_on_delivery: bool,
    /// The signal that follows it.
    pub signal: Option<Word>,
}

/// What an access does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub site: SiteId,
    pub kind: Kind,
    pub context: Context,
    pub pending: Option<Pending>,
    /// What it sets its word or its signal to, if that is known.
    pub value: Option<u64>,
}

impl Action {
    pub fn blocking(site: SiteId, kind: Kind) -> Self {
        Self { site, kind, context: Context::DEFAULT, pending: None, value: None }
    }

    /// Whether a fence holds it back until earlier puts and atomics have arrived.
    pub fn obeys_fence(&self) -> bool {
        matches!(self.kind, Kind::Atomic(..)) || self.kind == Kind::Put && self.pending.is_some()
    }
}

#[derive(Clone, Debug)]
pub struct Access {
    pub action: Action,
    pub view: View,
    /// When it began. That is the view's time, unless later accesses have been merged into it.
    pub time: u64,
}

impl Access {
    pub fn new(action: Action, view: &View) -> Self {
        Self { action, view: view.clone(), time: view.time }
    }

    fn has_reached(&self, progress: Progress, clock: &Clock) -> bool {
        clock.get(self.view.agent, Fact::On(self.action.context, progress)) >= self.time
    }

    /// The words of `pe` in which `clock` has seen this operation arrive.
    fn observed(&self, clock: &Clock, pe: u32) -> impl Iterator<Item = Word> {
        clock.observed((self.view.agent, self.action.context, self.time), pe, self.action.value)
    }

    /// Whether an agent with this view knows that all of the access is over.
    pub fn is_over_for(&self, view: &View) -> bool {
        let Some(Pending { pe, ends_on_delivery, signal }) = self.action.pending else {
            return view.issued(self.view.agent) >= self.time;
        };
        let clock = &*view.clock;
        self.has_reached(Progress::Quieted, clock)
            || self.has_reached(Progress::QuietedAt(pe), clock)
            || ends_on_delivery && self.has_reached(Progress::Delivered(pe), clock)
            || ends_on_delivery && self.has_reached(Progress::Arrived, clock)
            || signal.is_some_and(|signal| self.observed(clock, pe).any(|word| word.contains(signal)))
    }

    /// Whether it is a put or an atomic to `owner` that a fence would keep ahead of `later`.
    pub fn shares_lane(&self, later: &Self, owner: u32) -> bool {
        self.action.pending.is_some_and(|pending| pending.ends_on_delivery && pending.pe == owner)
            && later.action.obeys_fence()
            && (self.view.agent.pe, self.action.context) == (later.view.agent.pe, later.action.context)
    }

    /// Whether all of it comes before `later`, where both are in the memory of `owner`.
    pub(super) fn precedes(&self, later: &Self, owner: u32) -> bool {
        self.is_over_for(&later.view)
            || self.shares_lane(later, owner) && self.has_reached(Progress::Fenced, &later.view.clock)
    }

    /// Takes from `bytes`, of the owner's `page`, the words that `later` has seen it write.
    pub(super) fn remove_observed(&self, later: &Self, (owner, page): (u32, Place), bytes: &mut Bytes) {
        if !self.action.obeys_fence() {
            return;
        }
        self.observed(&later.view.clock, owner).for_each(|word| bytes.remove(&word.part_in(page)));
    }

    /// Tells `learner` what follows from seeing its effect on a word of `owner`.
    pub(super) fn teach_observer(&self, owner: u32, word: Word, learner: &mut Clock) {
        let Self { action, view, .. } = self;
        view.teach(learner);
        if action.obeys_fence() {
            view.teach_fenced(action.context, owner, learner);
        }
        if action.pending.is_some() {
            let value = action.value.filter(|_| matches!(action.kind, Kind::Atomic(..)));
            learner.raise(
                view.agent,
                Fact::On(action.context, Progress::Observed(owner, word, value)),
                view.time,
            );
        }
    }
}
