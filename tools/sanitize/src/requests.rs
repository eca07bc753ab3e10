//! Non-blocking collectives. No member can be relied on to pass clocks on, so each tells all the others itself.

use crate::{
    lock,
    meetings::Meeting,
    model::{Action, Clock, Context, Kind, Pending, SiteId},
    outbox::{Item, Letter, Subject},
    thread::Actor,
};
use oshmem_tool::{Collective, Pattern};

pub struct Request {
    meeting: Meeting,
    /// Its buffers are pending on a context of its own, which its end quiets.
    context: Context,
}

// SAFETY: the collective's pointers serve only as addresses.
#[allow(unsafe_code)]
unsafe impl Send for Request {}

impl Request {
    pub fn start(actor: &mut Actor<'_>, site: SiteId, collective: Collective) -> Option<Self> {
        let sanitizer = actor.sanitizer;
        let meeting = Meeting::new(sanitizer, collective)?;
        let request = Self { meeting, context: lock(&sanitizer.handles).take_number() };
        let Self { ref meeting, context } = request;
        let pending = Some(Pending { pe: sanitizer.pe, ends_on_delivery: false, signal: None });
        let action = |kind| Action { site, kind, context, pending, value: None };
        if collective.source != collective.dest {
            actor.use_buffer(action(Kind::Read), collective.source, meeting.source());
        }
        actor.use_buffer(action(Kind::Write), collective.dest, meeting.dest(0));
        if request.is_heard(meeting.rank) {
            let mut clock = Clock::new();
            actor.release(&mut clock);
            let letter = Item::Letter(request.subject(), Letter { clock, ..Letter::default() });
            meeting.group.members.iter().for_each(|&member| sanitizer.post(member, &letter));
        }
        Some(request)
    }

    fn subject(&self) -> Subject {
        Subject::Arrival(self.meeting.group.name, self.meeting.number)
    }

    /// Whether the result depends on the member of this rank.
    fn is_heard(&self, rank: usize) -> bool {
        let Collective { pattern, count, .. } = self.meeting.collective;
        let is_sender = !matches!(pattern, Pattern::Broadcast { root } if root as usize != rank);
        self.meeting.is_bare() || count > 0 && is_sender
    }

    /// The collective is complete, so the letters have been sent.
    pub fn finish(self, actor: &mut Actor<'_>, site: SiteId) {
        let heard = (0..self.meeting.group.members.len()).filter(|&rank| self.is_heard(rank)).count();
        if heard > 0 {
            let letters = actor.sanitizer.await_letters(self.subject(), heard);
            letters.iter().for_each(|letter| actor.acquire(&letter.clock));
        }
        actor.quiet(site, self.context);
        lock(&actor.sanitizer.handles).give_back(self.context);
    }
}
