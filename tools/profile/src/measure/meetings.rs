//! A sample of this PE's collectives, chosen so that every member keeps the same ones. Set side by
//! side they show who came last and what the collective cost, with no need of a common clock.

use super::call;
use crate::record::Meeting;
use oshmem_tool::{Host, Operation, Outcome, Scope};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::{
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

const MOST_SAMPLED: usize = 1024;
/// A site's first calls are kept as well, in case it has few.
const FIRST_CALLS: u32 = 8;
/// A program that makes teams without end must not fill the memory.
const MOST_GROUPS: usize = 1 << 16;
/// Nor must one that completes its requests by tests.
const MOST_STARTED: usize = 1024;

#[derive(Default)]
pub struct Meetings {
    /// A hash of the members and their number, by handle.
    groups: FxHashMap<(usize, [i32; 3]), (u64, u32)>,
    /// By that hash.
    counts: FxHashMap<u64, u64>,
    /// Non-blocking collectives that have had no wait, by request.
    started: BTreeMap<u64, Meeting>,
    /// By site.
    n_first: FxHashMap<u32, u32>,
    first: Vec<Meeting>,
    sampled: Vec<Meeting>,
    /// One meeting in two to this power is sampled.
    rarity: u32,
}

impl Meetings {
    /// A team's handle may be given out again.
    pub fn forget_handles(&mut self) {
        self.groups.clear();
    }

    /// The one that a call has ended, with no site or time yet. Members name them by counting, so this
    /// must see all, measured or not. A non-blocking collective ends with the wait for its request.
    pub fn ended_by(&mut self, host: &dyn Host, operation: &Operation, outcome: Outcome) -> Option<Meeting> {
        if let Operation::Finish { request, blocks: true } = operation {
            return self.started.remove(request);
        }
        let (group, members) = self.group(host, call::scope(operation)?)?;
        // Members need not start these in the same order among the blocking ones.
        let is_start = matches!(operation, Operation::Start(_));
        let group = if is_start { !group } else { group };
        let (count, holds_all) = (self.counts.entry(group).or_default(), call::holds_all(operation));
        let meeting = Meeting { name: (group, *count), members, holds_all, site: 0, time: 0 };
        *count += 1;
        let (true, Outcome::Value(request)) = (is_start, outcome) else { return Some(meeting) };
        self.started.insert(request, meeting);
        if self.started.len() > MOST_STARTED {
            self.started.pop_first();
        }
        None
    }

    pub fn add(&mut self, meeting: Meeting) {
        let n_first = self.n_first.entry(meeting.site).or_default();
        if *n_first < FIRST_CALLS {
            *n_first += 1;
            self.first.push(meeting);
        } else if is_sampled(&meeting, self.rarity) {
            self.sampled.push(meeting);
        }
        if self.sampled.len() > MOST_SAMPLED {
            self.rarity += 1;
            self.sampled.retain(|meeting| is_sampled(meeting, self.rarity));
        }
    }

    fn group(&mut self, host: &dyn Host, scope: Scope) -> Option<(u64, u32)> {
        let handle = match scope {
            Scope::Team(team) => (team.0, [0; 3]),
            Scope::ActiveSet { start, log_stride, size, .. } => (0, [start, log_stride, size]),
        };
        if !self.groups.contains_key(&handle) && self.counts.len() < MOST_GROUPS {
            let members = host.members(scope)?;
            self.groups.insert(handle, (FxBuildHasher.hash_one(&members), members.len() as u32));
        }
        self.groups.get(&handle).copied()
    }

    pub fn kept(&self) -> Vec<Meeting> {
        [&self.first[..], &self.sampled].concat()
    }
}

fn is_sampled(meeting: &Meeting, rarity: u32) -> bool {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(meeting.name).trailing_zeros() >= rarity
}
