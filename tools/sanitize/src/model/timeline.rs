//! An agent's own time, and what it knows of all agents.

use super::{
    Agent, Clock, Context,
    clock::{Fact, Progress},
};
use std::sync::Arc;

/// An agent at one time. Many accesses share a clock, which therefore leaves that time out.
#[derive(Clone, Debug)]
pub struct View {
    pub agent: Agent,
    pub time: u64,
    pub clock: Arc<Clock>,
}

impl View {
    pub fn issued(&self, agent: Agent) -> u64 {
        if agent == self.agent { self.time } else { self.clock.issued(agent) }
    }

    /// Tells `learner` all that the agent knows.
    pub fn teach(&self, learner: &mut Clock) {
        learner.join(&self.clock);
        learner.raise(self.agent, Fact::Issued, self.time);
    }

    /// Tells `learner` what the arrival at `pe` of a put or an atomic, issued now, implies for those before a fence.
    pub fn teach_fenced(&self, context: Context, pe: u32, learner: &mut Clock) {
        for (agent, time) in self.clock.on_pe(self.agent.pe, Fact::On(context, Progress::Fenced)) {
            learner.raise(agent, Fact::On(context, Progress::Delivered(pe)), time);
        }
    }

    /// Tells `learner` that whatever the agent has sent to `pe` on `context` has arrived.
    pub fn teach_delivered(&self, context: Context, pe: u32, learner: &mut Clock) {
        self.teach(learner);
        self.teach_fenced(context, pe, learner);
        learner.raise(self.agent, Fact::On(context, Progress::Delivered(pe)), self.time);
    }
}

#[derive(Debug)]
pub struct Timeline(View);

impl Timeline {
    /// `time` is later than any of the agents that had this slot before.
    pub fn new(agent: Agent, time: u64, clock: Clock) -> Self {
        Self(View { agent, time, clock: clock.into() })
    }

    pub fn view(&self) -> &View {
        &self.0
    }

    /// Follows whatever shows the present time to another agent, so that later accesses are not taken for earlier ones.
    pub fn tick(&mut self) {
        self.0.time += 1;
    }

    pub fn release(&mut self, into: &mut Clock) {
        self.0.teach(into);
        self.tick();
    }

    pub fn knows(&self, clock: &Clock) -> bool {
        self.0.clock.includes(clock)
    }

    pub fn acquire(&mut self, clock: &Clock) {
        if !self.knows(clock) {
            Arc::make_mut(&mut self.0.clock).join(clock);
        }
    }

    pub fn fence(&mut self, context: Context) {
        self.advance(context, Progress::Fenced);
    }

    pub fn quiet(&mut self, context: Context) {
        self.advance(context, Progress::Quieted);
    }

    pub fn quiet_pe(&mut self, context: Context, pe: u32) {
        self.advance(context, Progress::QuietedAt(pe));
    }

    /// A fence or a quiet acts on what any thread of the PE is known to have issued.
    fn advance(&mut self, context: Context, progress: Progress) {
        let View { agent, time, clock } = &mut self.0;
        let issued: Vec<_> = clock.on_pe(agent.pe, Fact::Issued).chain([(*agent, *time)]).collect();
        let clock = Arc::make_mut(clock);
        issued.into_iter().for_each(|(agent, time)| clock.raise(agent, Fact::On(context, progress), time));
        clock.tidy();
        self.tick();
    }
}
