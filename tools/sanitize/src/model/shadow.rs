//! The accesses to one PE's memory that a later one may still race with.
//!
//! An access replaces those that its agent made to the same bytes from the same site. So the shadow
//! grows with the memory and the code that a program uses, and not with how long it runs.

use super::{
    Access, Action, Agent, Bytes, Clock, Effect, Extent, Kind, Place, Space, View, Word,
    summaries::{Summaries, Summary},
};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// How many times of one agent and site a page tells apart. Merging can hide a race, but makes none.
const MOST_TIMES: usize = 16;

struct Entry {
    access: Access,
    bytes: Bytes,
}

#[derive(Clone)]
pub struct Race {
    /// In the order in which the shadow heard of them.
    pub accesses: [Access; 2],
    /// The first byte that both touch.
    pub place: Place,
}

pub struct Shadow {
    owner: u32,
    pages: FxHashMap<Place, Vec<Entry>>,
    pub summaries: Summaries,
}

impl Entry {
    fn is_series_of(&self, access: &Access) -> bool {
        let own = &self.access;
        own.action.site == access.action.site
            && own.view.agent == access.view.agent
            && own.action == Action { value: own.action.value, ..access.action }
    }

    fn shares_clock(&self, access: &Access) -> bool {
        Arc::ptr_eq(&self.access.view.clock, &access.view.clock)
    }

    /// Keeps the earlier time and the later knowledge, both of which make more seem ordered.
    fn absorb(&mut self, later: &Access, bytes: &Bytes) {
        self.bytes.add(bytes);
        if self.access.view.time != later.view.time || !self.shares_clock(later) {
            self.access.view = later.view.clone();
        }
        self.access.action.value.take_if(|value| Some(*value) != later.action.value);
    }

    /// The first of `bytes` on which it races with `new`.
    #[inline]
    fn race(&self, new: &Access, bytes: &Bytes, at @ (owner, page): (u32, Place)) -> Option<usize> {
        let old = &self.access;
        let is_own_past =
            old.view.agent == new.view.agent && old.action.pending.is_none() && old.time <= new.view.time;
        if is_own_past || !old.action.kind.conflicts_with(new.action.kind) {
            return None;
        }
        self.bytes.first_shared(bytes)?;
        // One agent's accesses arrive in their order, and may share a time. Others' can overtake.
        let may_be_late = old.view.agent != new.view.agent;
        let is_ours = page.space() != Space::Private
            || !(old.action.kind.is_programs() && new.action.kind.is_programs());
        if !is_ours || old.precedes(new, owner) || may_be_late && new.precedes(old, owner) {
            return None;
        }
        let mut unordered = bytes.clone();
        old.remove_observed(new, at, &mut unordered);
        if may_be_late {
            new.remove_observed(old, at, &mut unordered);
        }
        self.bytes.first_shared(&unordered)
    }
}

impl Shadow {
    pub fn new(owner: u32) -> Self {
        Self { owner, pages: FxHashMap::default(), summaries: Summaries::default() }
    }

    pub fn pages(&self) -> impl ExactSizeIterator<Item = Place> {
        self.pages.keys().copied()
    }

    /// Finds the races of an access that no later one can race with.
    pub fn check(&self, access: &Access, page: Place, bytes: &Bytes, found: &mut dyn FnMut(Race)) {
        let entries = self.pages.get(&page).map_or(&[][..], Vec::as_slice);
        find_races(entries, access, bytes, (self.owner, page), found);
    }

    pub fn record(&mut self, access: &Access, extent: Extent, found: &mut dyn FnMut(Race)) {
        extent.for_pages(|page, bytes| self.record_in_page(access, page, bytes, found));
    }

    pub fn record_in_page(
        &mut self,
        access: &Access,
        page: Place,
        bytes: Bytes,
        found: &mut dyn FnMut(Race),
    ) {
        self.summaries.record(self.owner, access, page, &bytes);
        let entries = self.pages.entry(page).or_insert_with(|| Vec::with_capacity(1));
        find_races(entries, access, &bytes, (self.owner, page), found);
        let (mut value, mut times, mut is_placed) = (access.action.value, 0, false);
        entries.retain_mut(|entry| {
            if !entry.is_series_of(access) {
                return true;
            }
            if entry.access.time == access.time && entry.shares_clock(access) {
                entry.absorb(&Access { action: Action { value, ..access.action }, ..access.clone() }, &bytes);
                is_placed = true;
            } else if entry.bytes.first_shared(&bytes).is_some() {
                // Someone may have seen the old value, and be about to ask what that proves.
                value.take_if(|value| Some(*value) != entry.access.action.value);
                entry.bytes.remove(&bytes);
                if entry.bytes.is_empty() {
                    return false;
                }
            }
            times += 1;
            true
        });
        if !is_placed {
            entries
                .push(Entry { access: Access::new(Action { value, ..access.action }, &access.view), bytes });
            if times >= MOST_TIMES {
                merge_two(entries, access);
            }
        }
    }

    /// What follows from having read `word`, and found a value that `is_possible` accepts.
    pub fn observe(&self, word: Word, is_possible: impl Fn(u64) -> bool, learner: &mut Clock) {
        let (page, _) = word.place.split();
        let bytes = word.part_in(page);
        let writers = self.pages.get(&page).into_iter().flatten().filter(|entry| {
            entry.access.action.kind.releases() && entry.bytes.first_shared(&bytes).is_some()
        });
        let writers = writers.map(|entry| &entry.access);
        let has_updates =
            writers.clone().any(|by| matches!(by.action.kind, Kind::Atomic(Effect::Update, ..)));
        let is_unseen = |by: &Access| match by.action {
            Action { kind: Kind::Atomic(Effect::Set, ..), value: Some(value), .. } => !is_possible(value),
            _ => false,
        };
        writers
            .filter(|by| has_updates || !is_unseen(by))
            .for_each(|by| by.teach_observer(self.owner, word, learner));
        self.summaries.observe(word.place, learner);
    }

    pub fn summary(&mut self, object: Word) -> &mut Summary {
        self.summaries.of(object, |summary| {
            Extent::whole(object.place, object.len).for_pages(|page, bytes| {
                for Entry { access, bytes: touched } in self.pages.get(&page).into_iter().flatten() {
                    if access.action.kind.releases() && touched.first_shared(&bytes).is_some() {
                        summary.add(self.owner, access.action, &access.view);
                    }
                }
            })
        })
    }

    /// For memory that is to be used afresh.
    pub fn forget(&mut self, start: Place, len: usize) {
        self.summaries.forget(start);
        Extent::whole(start, len).for_pages(|page, bytes| {
            let Some(entries) = self.pages.get_mut(&page) else { return };
            entries.retain_mut(|entry| {
                entry.bytes.remove(&bytes);
                !entry.bytes.is_empty()
            });
            if entries.is_empty() {
                self.pages.remove(&page);
            }
        });
    }

    /// Drops what is over according to a clock that every agent has.
    pub fn prune(&mut self, common: &Clock) {
        let nobody = Agent { pe: self.owner, slot: u32::MAX };
        let common = &View { agent: nobody, time: 0, clock: common.clone().into() };
        self.pages.retain(|_, entries| {
            entries.retain(|entry| !entry.access.is_over_for(common));
            !entries.is_empty()
        });
    }
}

#[inline]
fn find_races(entries: &[Entry], new: &Access, bytes: &Bytes, at: (u32, Place), found: &mut dyn FnMut(Race)) {
    for entry in entries {
        if let Some(offset) = entry.race(new, bytes, at) {
            found(Race { accesses: [entry.access.clone(), new.clone()], place: at.1.plus(offset) });
        }
    }
}

/// Merges two neighbours in the series of `access`: the oldest that no synchronisation parts, or else the oldest.
fn merge_two(entries: &mut Vec<Entry>, access: &Access) {
    let series = || (0..entries.len()).filter(|&index| entries[index].is_series_of(access));
    let pairs = || series().zip(series().skip(1));
    let alike = pairs().find(|&(first, second)| entries[first].shares_clock(&entries[second].access));
    let Some((first, second)) = alike.or_else(|| pairs().next()) else { return };
    let second = entries.remove(second);
    entries[first].absorb(&second.access, &second.bytes);
}

#[cfg(test)]
impl Shadow {
    pub fn entries(&self) -> usize {
        self.pages.values().map(Vec::len).sum()
    }
}
