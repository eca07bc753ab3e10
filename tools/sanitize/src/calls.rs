//! What each of the program's calls means, before it runs and after.

use crate::{
    FOUND, Sanitizer,
    handles::ContextFacts,
    lock,
    meetings::{self, Meeting},
    model::{Action, Context, Extent, Kind, Place, SiteId, Space, Timeline},
    operations::{self, Issued},
    outbox::About,
    program,
    requests::Request,
    thread::{Actor, Thread},
    waits,
};
use oshmem_tool::{Collective, Ctx, Event, Operation, Outcome, Pattern, Scope, Site, Team};

/// What is kept from before a call until after it.
#[derive(Default)]
pub struct Call {
    site: Option<SiteId>,
    issued: Option<Issued>,
    /// Boxed, since every call moves all of this.
    meeting: Option<Box<Meeting>>,
    request: Option<Box<Request>>,
}

const WORLD: Scope = Scope::Team(Team::WORLD);

pub fn before(sanitizer: &'static Sanitizer, thread: &mut Thread, event: &Event) {
    let site = thread.sites.of_call(event.call, event.site);
    let (mut actor, mut call) = (thread.actor(sanitizer), Call { site: Some(site), ..Call::default() });
    let is_block =
        |block: *const u8| sanitizer.memory.block_len(sanitizer.memory.place(block.addr())).is_some();
    let mut meet = |actor: &mut Actor<'_>, operation| {
        if let Operation::Collective(collective) = operation {
            call.meeting = meetings::arrive(actor, site, collective).map(Box::new);
        }
    };
    teams_of(event.operation).into_iter().for_each(|team| actor.require_team(site, team));
    if let (Operation::Free(_), Site::Source(_)) = (event.operation, event.site) {
        // The Rust API has quieted these, so that a block can be dropped safely.
        let contexts = lock(&sanitizer.handles).shared_contexts();
        contexts.into_iter().for_each(|context| actor.quiet(site, context));
    }
    match event.operation {
        Operation::Put(_)
        | Operation::Get(_)
        | Operation::PutStrided(..)
        | Operation::GetStrided(..)
        | Operation::PutSignal(..)
        | Operation::Atomic(_) => call.issued = operations::issue(&mut actor, site, event.operation),
        Operation::Fence(ctx) => {
            if let Some(ContextFacts { context, .. }) = actor.context(site, ctx) {
                actor.settle();
                actor.timeline().fence(context);
            }
        }
        Operation::Quiet(ctx) => actor.quiet_ctx(site, ctx),
        Operation::QuietPes(ctx, pes) => operations::quiet_pes(&mut actor, site, ctx, pes),
        Operation::Watch(watch) => waits::begin(&mut actor, site, &watch),
        Operation::ReadSignal(signal) => waits::begin(&mut actor, site, &waits::of_signal(signal, 0)),
        Operation::Lock(action, bytes) => waits::begin_lock(&mut actor, site, action, bytes),
        collective @ Operation::Collective(_) => meet(&mut actor, collective),
        Operation::Start(collective) => {
            call.request = Request::start(&mut actor, site, collective).map(Box::new)
        }
        Operation::Allocate { len: 0, .. } | Operation::Finish { .. } => {}
        Operation::Reallocate { block, len } if !is_block(block) && (len == 0 || !block.is_null()) => {}
        Operation::Free(block) if !is_block(block) => {}
        Operation::Allocate { .. }
        | Operation::Reallocate { .. }
        | Operation::Free(_)
        | Operation::Finalize => {
            meet(&mut actor, Operation::meeting(Pattern::Barrier, WORLD));
        }
        // Its members agree on whether it has succeeded, so each has heard from all.
        Operation::Split(parent) => meet(&mut actor, Operation::meeting(Pattern::Sync, Scope::Team(parent))),
        Operation::DestroyTeam(team) => {
            let contexts = lock(&sanitizer.handles).destroy_team(team, site);
            contexts.into_iter().for_each(|context| actor.quiet(site, context));
        }
        Operation::DestroyCtx(ctx) => {
            actor.quiet_ctx(site, ctx);
            lock(&sanitizer.handles).destroy_context(ctx, site);
        }
        Operation::AskCtx(ctx) | Operation::TestQuiet(ctx) => _ = actor.context(site, ctx),
        Operation::Exit(_) if actor.has_job_had_reports() => sanitizer.host.exit(FOUND),
        Operation::Exit(_)
        | Operation::CreateCtx(..)
        | Operation::AskTeams(_)
        | Operation::Pointer { .. }
        | Operation::Control(_) => {}
    }
    drop(actor);
    thread.call = call;
    sanitizer.run_errands();
}

pub fn after(sanitizer: &'static Sanitizer, thread: &mut Thread, event: &Event, outcome: Outcome) {
    let Call { site: Some(site), issued, meeting, request } = std::mem::take(&mut thread.call) else {
        return;
    };
    // Other threads may share the strand, so it is not locked during this wait.
    let parting = meeting.as_ref().map(|meeting| meeting.await_others(sanitizer));
    if let Some((meeting, parting)) = meeting.as_ref().zip(parting) {
        meeting.depart(&mut thread.actor(sanitizer), site, &parting);
    }
    let place = |pointer: *const u8| sanitizer.memory.place(pointer.addr());
    match (event.operation, outcome) {
        _ if issued.is_some() => {
            issued.map_or((), |issued| issued.finish(&mut thread.actor(sanitizer), outcome))
        }
        (Operation::Watch(watch), _) => waits::end(&mut thread.actor(sanitizer), &watch, outcome),
        (Operation::ReadSignal(signal), Outcome::Value(value)) => {
            waits::end(&mut thread.actor(sanitizer), &waits::of_signal(signal, value), Outcome::Met(true));
        }
        (Operation::Lock(action, bytes), _) => {
            waits::end_lock(&mut thread.actor(sanitizer), action, bytes, outcome)
        }
        (Operation::Allocate { len, .. }, Outcome::Address(block)) if !block.is_null() => {
            sanitizer.memory.add_block(place(block), len, site);
        }
        (Operation::Reallocate { block, len }, Outcome::Address(new)) if len == 0 || !new.is_null() => {
            if new != block {
                thread.actor(sanitizer).free(site, place(block));
            }
            if !new.is_null() {
                sanitizer.memory.add_block(place(new), len, site);
            }
        }
        (Operation::Free(block), _) => thread.actor(sanitizer).free(site, place(block)),
        (Operation::Start(_), Outcome::Value(number)) => match request {
            Some(request) if number == 0 => request.finish(&mut thread.actor(sanitizer), site),
            _ => lock(&sanitizer.requests).extend(request.map(|request| (number, *request))),
        },
        (Operation::Finish { request, .. }, Outcome::Met(true)) => {
            let request = lock(&sanitizer.requests).remove(&request);
            request.into_iter().for_each(|request| request.finish(&mut thread.actor(sanitizer), site));
        }
        (Operation::TestQuiet(ctx), Outcome::Met(true)) => thread.actor(sanitizer).quiet_ctx(site, ctx),
        (Operation::Split(_), Outcome::Teams(teams)) => {
            meeting
                .inspect(|meeting| lock(&sanitizer.handles).add_teams(&meeting.group, meeting.number, teams));
        }
        (Operation::CreateCtx(team, options), Outcome::Ctx(ctx)) => {
            lock(&sanitizer.handles).add_context(ctx, team, options.is_private);
        }
        (Operation::Pointer { team, address, pe }, Outcome::Address(mapped))
            if mapped != address && !mapped.is_null() =>
        {
            let members = sanitizer.host.members(Scope::Team(team)).unwrap_or_default();
            members
                .get(pe as usize)
                .inspect(|&&pe| sanitizer.memory.add_mapping(pe, address.addr(), mapped.addr()));
            program::watch_everything();
        }
        _ => {}
    }
    sanitizer.run_errands();
}

fn teams_of(operation: Operation) -> [Team; 2] {
    match operation {
        Operation::AskTeams(teams) => teams,
        Operation::Collective(Collective { scope: Scope::Team(team), .. })
        | Operation::Start(Collective { scope: Scope::Team(team), .. })
        | Operation::Split(team)
        | Operation::DestroyTeam(team)
        | Operation::CreateCtx(team, _)
        | Operation::Pointer { team, .. } => [team, Team::WORLD],
        _ => [Team::WORLD; 2],
    }
}

impl Actor<'_> {
    /// `None` for one that the library will refuse or ignore.
    #[inline]
    pub fn context(&mut self, site: SiteId, ctx: Ctx) -> Option<ContextFacts> {
        if ctx == Ctx::DEFAULT {
            return Some(ContextFacts::DEFAULT);
        }
        let handles = lock(&self.sanitizer.handles);
        let (facts, destroyed) = (handles.context(ctx), handles.destroyed_contexts.get(&ctx).copied());
        drop(handles);
        destroyed.map_or(facts, |destroyed| self.stop_at_destroyed("context", site, destroyed))
    }

    #[inline]
    fn require_team(&mut self, site: SiteId, team: Team) {
        let destroyed = || lock(&self.sanitizer.handles).destroyed_teams.get(&team).copied();
        if let Some(destroyed) = (team != Team::WORLD).then(destroyed).flatten() {
            self.stop_at_destroyed("team", site, destroyed);
        }
    }

    /// The call would use freed memory, so the job cannot go on.
    #[cold]
    fn stop_at_destroyed(&mut self, what: &str, site: SiteId, destroyed: SiteId) -> ! {
        self.sanitizer.report_destroyed(what, site, destroyed);
        self.has_job_had_reports();
        self.sanitizer.host.exit(FOUND)
    }

    /// Has every PE deal with what it has been told, since the job is about to end.
    fn has_job_had_reports(&mut self) -> bool {
        self.settle();
        let (sanitizer, n_pes) = (self.sanitizer, self.sanitizer.host.n_pes());
        (1..n_pes).for_each(|pe| _ = sanitizer.ask(pe, About::Reports));
        sanitizer.ask(0, About::Reports).count > 0
    }

    fn quiet_ctx(&mut self, site: SiteId, ctx: Ctx) {
        if let Some(facts) = self.context(site, ctx) {
            self.quiet(site, facts.context);
        }
    }

    pub fn quiet(&mut self, site: SiteId, context: Context) {
        self.complete(site, context, |timeline| timeline.quiet(context));
    }

    /// Does a quiet of some kind, and looks at the buffers and the fetched values that it hands back.
    pub fn complete(&mut self, site: SiteId, context: Context, quiet: impl FnOnce(&mut Timeline)) {
        self.settle();
        let before = (!self.agency.buffers.is_empty()).then(|| self.timeline().view().clone());
        quiet(self.timeline());
        if let Some(before) = before {
            let after = self.timeline().view().clone();
            let changed = self.agency.buffers.complete(&before, &after);
            changed.iter().for_each(|buffer| self.sanitizer.report_changed(buffer, site));
        }
        let fetched = lock(&self.sanitizer.fetched).get(&context).cloned();
        fetched.inspect(|fetched| self.acquire(fetched));
    }

    fn free(&mut self, site: SiteId, block: Place) {
        if let Some(len) = self.sanitizer.memory.block_len(block).filter(|_| block.space() == Space::Heap) {
            self.sanitizer.read_all();
            self.give_up(Action::blocking(site, Kind::Write), Extent::whole(block, len));
            self.sanitizer.memory.free_block(block, site);
        }
    }
}
