//! Vector clocks, with an entry for each way in which an agent's operations can be over.

use super::{Bytes, PAGE, Place};
use serde::{Deserialize, Serialize};

/// Beyond this many observed words, a clock forgets which they were and takes whole targets as delivered.
const MOST_OBSERVED: usize = 512;
/// Beyond this many, it forgets the targets too. Every pair of PEs could otherwise have an entry.
const MOST_TARGETS: usize = 1024;

/// A thread or a task. Its slot goes to another when it has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Agent {
    pub pe: u32,
    pub slot: u32,
}

/// Numbers a PE's contexts. A destroyed one's number is used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Context(pub u32);

impl Context {
    pub const DEFAULT: Self = Self(0);
}

/// A flag, a counter, a signal or a lock; or all the words of an object that is swept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Word {
    pub place: Place,
    pub len: usize,
}

impl Word {
    pub(super) fn end(self) -> Place {
        self.place.plus(self.len)
    }

    pub(super) fn contains(self, other: Self) -> bool {
        self.place <= other.place && other.end() <= self.end()
    }

    /// Its bytes in `page`.
    pub fn part_in(self, page: Place) -> Bytes {
        let [start, end] =
            [self.place, self.end()].map(|at| at.clamp(page, page.plus(PAGE)).offset() - page.offset());
        Bytes::span(start..end)
    }
}

/// What is known of the operations that an agent began up to some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Fact {
    /// They have been issued, and the blocking ones are over.
    Issued,
    On(Context, Progress),
}

/// What implies others comes before them, so that one pass can drop them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Progress {
    Quieted,
    Fenced,
    QuietedAt(u32),
    /// The puts and atomics have arrived at every PE.
    Arrived,
    /// They have arrived at this one.
    Delivered(u32),
    /// The updates of this word of this PE have arrived; with a value, only those that set it to that.
    Observed(u32, Word, Option<u64>),
}

impl Progress {
    fn is_arrival(self) -> bool {
        matches!(self, Self::Delivered(_) | Self::Observed(..))
    }
}

type Entry = ((Agent, Fact), u64);

/// The entries are sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock(Vec<Entry>);

impl Clock {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Times start at 1, so 0 means that nothing is known.
    pub(super) fn get(&self, agent: Agent, fact: Fact) -> u64 {
        self.0.binary_search_by_key(&(agent, fact), |entry| entry.0).map_or(0, |index| self.0[index].1)
    }

    pub fn issued(&self, agent: Agent) -> u64 {
        self.get(agent, Fact::Issued)
    }

    pub(super) fn raise(&mut self, agent: Agent, fact: Fact, time: u64) {
        match self.0.binary_search_by_key(&(agent, fact), |entry| entry.0) {
            Ok(index) => self.0[index].1 = self.0[index].1.max(time),
            Err(index) => self.0.insert(index, ((agent, fact), time)),
        }
    }

    /// The agents of `pe` of which `fact` is known, and up to when.
    pub(super) fn on_pe(&self, pe: u32, fact: Fact) -> impl Iterator<Item = (Agent, u64)> {
        let entries = self.0[self.0.partition_point(|((agent, _), _)| agent.pe < pe)..].iter();
        (entries.take_while(move |((agent, _), _)| agent.pe == pe))
            .filter_map(move |&((agent, known), time)| (known == fact).then_some((agent, time)))
    }

    /// The words of `pe` in which an update of this agent, context and time has been observed.
    pub(super) fn observed(
        &self,
        (agent, context, time): (Agent, Context, u64),
        pe: u32,
        value: Option<u64>,
    ) -> impl Iterator<Item = Word> {
        let before = (agent, Fact::On(context, Progress::Delivered(u32::MAX)));
        let entries = self.0[self.0.partition_point(|entry| entry.0 <= before)..].iter();
        let observations = entries.map_while(move |&(key, until)| match key {
            (who, Fact::On(on, Progress::Observed(at, word, seen))) if (who, on) == (agent, context) => {
                let is_this_value = seen.zip(value).is_none_or(|(seen, value)| seen == value);
                Some((at == pe && until >= time && is_this_value).then_some(word))
            }
            _ => None,
        });
        observations.flatten()
    }

    /// Whether joining `other` would change nothing.
    pub fn includes(&self, other: &Self) -> bool {
        let mut own = self.0.iter().peekable();
        other.0.iter().all(|&(key, time)| {
            while own.next_if(|entry| entry.0 < key).is_some() {}
            own.peek().is_some_and(|entry| entry.0 == key && entry.1 >= time) || self.implies(key, time)
        })
    }

    fn implies(&self, (agent, fact): (Agent, Fact), time: u64) -> bool {
        let Fact::On(context, progress) = fact else { return false };
        let has = |broader| self.get(agent, Fact::On(context, broader)) >= time;
        has(Progress::Quieted)
            || progress.is_arrival() && has(Progress::Arrived)
            || matches!(progress, Progress::Observed(pe, ..) if has(Progress::Delivered(pe)))
    }

    pub fn join(&mut self, other: &Self) {
        self.0.extend_from_slice(&other.0);
        self.tidy();
    }

    /// Sorts the entries, keeps the latest of each, and drops those that others imply.
    pub(super) fn tidy(&mut self) {
        // This sort merges runs, so joining two clocks takes linear time.
        self.0.sort_by_key(|entry| entry.0);
        self.0.dedup_by(|next, kept| {
            let is_same = next.0 == kept.0;
            if is_same {
                kept.1 = kept.1.max(next.1);
            }
            is_same
        });
        let (mut quieted, mut arrived, mut words) = (None, None, 0);
        let mut delivered = Vec::new();
        self.0.retain(|&((agent, fact), time)| {
            let Fact::On(context, progress) = fact else { return true };
            let this = (agent, context);
            let covers = |broader: Option<_>| broader.is_some_and(|(of, until)| of == this && until >= time);
            if covers(quieted) || progress.is_arrival() && covers(arrived) {
                return false;
            }
            match progress {
                Progress::Quieted => quieted = Some((this, time)),
                Progress::Arrived => arrived = Some((this, time)),
                Progress::Delivered(pe) => delivered.push(((this, pe), time)),
                Progress::Observed(pe, ..) => {
                    let found = delivered.binary_search_by_key(&(this, pe), |entry| entry.0);
                    if found.is_ok_and(|index| delivered[index].1 >= time) {
                        return false;
                    }
                    words += 1;
                }
                Progress::Fenced | Progress::QuietedAt(_) => {}
            }
            true
        });
        let targets = delivered.len();
        if words > MOST_OBSERVED || targets > MOST_TARGETS {
            for ((_, fact), _) in &mut self.0 {
                let Fact::On(_, progress) = fact else { continue };
                match *progress {
                    Progress::Observed(pe, ..) if words > MOST_OBSERVED => {
                        *progress = Progress::Delivered(pe)
                    }
                    Progress::Delivered(_) if targets > MOST_TARGETS => *progress = Progress::Arrived,
                    _ => {}
                }
            }
            self.tidy();
        }
    }
}
