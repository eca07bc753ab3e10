//! For each object that has been swept, all that a reader of any of its words could learn.

use super::{Access, Action, Agent, Bytes, Clock, PAGE, Place, View, Word};
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

pub struct Summary {
    object: Word,
    pub clock: Clock,
    /// The agents that are sweeping it, and whose accesses the shadow has yet to hear of.
    sweepers: FxHashSet<Agent>,
}

/// By the object's start.
#[derive(Default)]
pub struct Summaries(BTreeMap<Place, Summary>);

impl Summary {
    pub(super) fn add(&mut self, owner: u32, action: Action, view: &View) {
        Access::new(Action { value: None, ..action }, view).teach_observer(
            owner,
            self.object,
            &mut self.clock,
        );
    }

    /// The agent may have done `action` to any word, until its sweep ends.
    pub fn add_sweeper(&mut self, owner: u32, action: Action, view: &View) {
        self.sweepers.insert(view.agent);
        self.add(owner, action, view);
    }
}

impl Summaries {
    /// `fill` adds what came before, if the object has no summary yet.
    pub(super) fn of(&mut self, object: Word, fill: impl FnOnce(&mut Summary)) -> &mut Summary {
        if self.0.get(&object.place).is_none_or(|summary| summary.object != object) {
            let mut summary = Summary { object, clock: Clock::new(), sweepers: Default::default() };
            fill(&mut summary);
            self.0.insert(object.place, summary);
        }
        self.0.get_mut(&object.place).expect("it has just been made")
    }

    #[inline]
    pub(super) fn record(&mut self, owner: u32, access: &Access, page: Place, bytes: &Bytes) {
        if self.0.is_empty() || !access.action.kind.releases() {
            return;
        }
        let candidates = self.0.range_mut(..page.plus(PAGE)).rev().map(|(_, summary)| summary);
        for summary in candidates.take_while(|summary| summary.object.end() > page) {
            let is_new = !summary.sweepers.contains(&access.view.agent);
            if is_new && summary.object.part_in(page).first_shared(bytes).is_some() {
                summary.add(owner, access.action, &access.view);
            }
        }
    }

    /// While an object is being swept, nobody can tell who has written which word.
    pub(super) fn observe(&self, place: Place, learner: &mut Clock) {
        let nearest = self.0.range(..=place).next_back().map(|(_, summary)| summary);
        if let Some(summary) =
            nearest.filter(|summary| place < summary.object.end() && !summary.sweepers.is_empty())
        {
            learner.join(&summary.clock);
        }
    }

    pub fn end_sweep(&mut self, agent: Agent, start: Place) {
        self.0.get_mut(&start).map(|summary| summary.sweepers.remove(&agent));
    }

    pub(super) fn forget(&mut self, start: Place) {
        self.0.remove(&start);
    }
}
