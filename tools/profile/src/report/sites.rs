//! All PEs' calls of one routine from one line.

use super::profile;
use crate::record::{self, Kind, Route, SIZE_CLASSES, Word};
use oshmem_tool::stack::{Address, Frame, Symbols};
use std::collections::BTreeMap;

/// Times are in nanoseconds.
#[derive(Default)]
pub struct Site {
    pub caller: Frame,
    pub routine: String,
    pub kind: Kind,
    pub bytes: u64,
    pub sizes: [u64; SIZE_CLASSES],
    pub lone_quiets: u64,
    pub by_pe: BTreeMap<u32, Effort>,
    pub routes: BTreeMap<Route, u64>,
    pub words: BTreeMap<Word, Contention>,
    pub targets: BTreeMap<u32, u64>,
    /// The sampled calls of a collective, with the time that its last member took.
    pub sampled: Effort,
    /// Those collectives by their last members, with the time that PEs here waited for them.
    pub latecomers: BTreeMap<u32, Effort>,
}

#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub calls: u64,
    pub time: u64,
}

impl Effort {
    pub fn add(&mut self, calls: u64, time: u64) {
        self.calls += calls;
        self.time += time;
    }
}

#[derive(Default)]
pub struct Contention {
    pub calls: u64,
    pub threads: u32,
}

/// A routine, and its caller's source and function.
type Key = (String, Option<(String, u32)>, String);

/// The compiler may have made several calls of one line, and those are joined here.
pub struct Sites<'a> {
    symbols: &'a dyn Symbols,
    callers: BTreeMap<Vec<Address>, Frame>,
    indices: BTreeMap<Key, usize>,
    pub all: Vec<Site>,
}

impl<'a> Sites<'a> {
    pub fn new(symbols: &'a dyn Symbols) -> Self {
        Self { symbols, callers: BTreeMap::new(), indices: BTreeMap::new(), all: Vec::new() }
    }

    /// Returns the index in `all`.
    pub fn add(&mut self, pe: u32, recorded: record::Site) -> usize {
        let find = |stack: &Vec<_>| self.symbols.caller(stack).unwrap_or_default();
        let mut caller = self.callers.entry(recorded.stack.clone()).or_insert_with_key(find).clone();
        // The library makes some calls for a Rust program, as when a value is dropped.
        let own = Some(Frame { source: recorded.source.clone(), ..Frame::default() })
            .filter(|frame| !frame.is_ours());
        caller.source = own.and_then(|frame| frame.source).or(caller.source);
        let key = (
            recorded.routine.clone(),
            caller.source.clone(),
            caller.function.clone().unwrap_or_else(|| caller.place()),
        );
        let index = *self.indices.entry(key).or_insert_with(|| {
            self.all.push(Site {
                caller,
                routine: recorded.routine.clone(),
                kind: recorded.kind,
                ..Site::default()
            });
            self.all.len() - 1
        });
        self.all[index].add(pe, recorded);
        index
    }
}

impl Site {
    fn add(&mut self, pe: u32, recorded: record::Site) {
        self.by_pe.entry(pe).or_default().add(recorded.calls, recorded.time);
        self.bytes = self.bytes.saturating_add(recorded.bytes);
        self.lone_quiets += recorded.lone_quiets;
        self.sizes.iter_mut().zip(recorded.sizes).for_each(|(all, more)| *all += more);
        recorded
            .routes
            .into_iter()
            .for_each(|(route, calls)| *self.routes.entry(route).or_default() += calls);
        recorded.targets.into_iter().for_each(|(pe, calls)| *self.targets.entry(pe).or_default() += calls);
        for (word, calls) in recorded.words {
            let contention = self.words.entry(word).or_default();
            contention.calls += calls;
            contention.threads += 1;
        }
    }

    pub fn calls(&self) -> u64 {
        self.sizes.iter().sum()
    }

    pub fn time(&self) -> u64 {
        self.by_pe.values().map(|effort| effort.time).sum()
    }

    /// The part of one PE's time here that it has waited for others. In a collective, that is what
    /// it took beyond the member that came last.
    pub fn waiting(&self, Effort { calls, time }: Effort) -> u64 {
        match self.sampled.time.checked_div(self.sampled.calls) {
            Some(cost) => time.saturating_sub(calls * cost),
            None if self.kind.only_waits() || self.kind == Kind::Barrier => time,
            None => 0,
        }
    }

    pub fn all_waiting(&self) -> u64 {
        self.by_pe.values().map(|&effort| self.waiting(effort)).sum()
    }

    /// The share of its calls whose route is one of these.
    pub fn share_by(&self, is_counted: impl Fn(&Route) -> bool) -> f64 {
        let counted: u64 =
            self.routes.iter().filter(|(route, _)| is_counted(route)).map(|(_, calls)| calls).sum();
        counted as f64 / self.routes.values().sum::<u64>().max(1) as f64
    }

    /// A call from the exit handler has no caller in the program.
    pub fn place(&self) -> String {
        if self.caller == Frame::default() { "(exit)".into() } else { self.caller.place() }
    }

    /// `job_time` is the time of all threads of all PEs.
    pub fn describe(&self, job_time: u64) -> profile::Site {
        let route = |Route { name, .. }: &Route| (name.clone(), self.share_by(|route| route.name == *name));
        let (file, line) = self.caller.source.clone().unzip();
        profile::Site {
            place: self.place(),
            file,
            line,
            function: self.caller.function.clone(),
            routine: self.routine.clone(),
            kind: self.kind,
            pes: self.by_pe.len() as u32,
            calls: self.calls(),
            bytes: self.bytes,
            seconds: self.time() as f64 / 1e9,
            waiting_seconds: self.all_waiting() as f64 / 1e9,
            share: self.time() as f64 / job_time as f64,
            routes: self.routes.keys().map(route).collect(),
        }
    }
}
