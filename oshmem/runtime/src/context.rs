//! Communication contexts.
#![allow(unsafe_code)]

use crate::{
    Call, ContextOptions, Team,
    access::{
        counters::{Counters, Counts, Traffic},
        deferral,
        rma::Via,
    },
    collective::members::Members,
    fatal, lifecycle, mistake,
    progress::Engine,
    session,
};
use mca_abi::{Pe, Request, Slice};
use spml::{Spml, SpmlHandle, Word};
use std::{
    collections::BTreeMap,
    ptr,
    sync::{Arc, Mutex},
};

struct Context {
    members: Members,
    stream: Stream,
    team: Team,
    is_private: bool,
}

/// A context as the SPML has it.
struct Stream {
    spml: spml::Context,
    counters: Counters,
    /// Whether only one thread at a time uses it, whatever the thread level.
    is_serial: bool,
}

impl Stream {
    fn new(engine: &Engine, options: ContextOptions) -> Self {
        let is_serial = options.is_private || options.is_serialized;
        Self { spml: engine.spml.create_context(options), counters: Counters::default(), is_serial }
    }

    #[inline(always)]
    fn count(&self, traffic: Traffic, operations: u64) {
        self.counters.count(traffic, operations, lifecycle::allows_threads() && !self.is_serial);
    }
}

/// A `shmem_ctx_t`. The predefined ones are small numbers, so that they can initialise statics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Ctx(pub(crate) usize);

pub struct Contexts {
    engine: Arc<Engine>,
    default: Stream,
    created: Mutex<BTreeMap<Ctx, Box<Context>>>,
}

impl Contexts {
    pub fn new(engine: Arc<Engine>) -> Self {
        Self { default: Stream::new(&engine, ContextOptions::default()), engine, created: Mutex::default() }
    }

    #[inline(always)]
    fn stream(&self, ctx: Ctx) -> &Stream {
        ctx.created().map_or(&self.default, |context| &context.stream)
    }

    pub fn spml_default(&self) -> spml::Context {
        self.default.spml
    }

    /// Has the engine complete one of the SPML's calls, on a context that has been checked.
    #[inline(always)]
    pub fn order(&self, ctx: Ctx, attempt: impl Fn(SpmlHandle<'_>, &mut Request, spml::Context) -> bool) {
        let context = self.stream(ctx).spml;
        self.engine.complete(|spml, request| attempt(spml, request, context));
    }

    /// The same for one that moves data.
    #[inline(always)]
    pub fn issue(
        &self,
        Via(call, ctx): Via,
        traffic: Traffic,
        attempt: impl Fn(SpmlHandle<'_>, &mut Request, spml::Context) -> bool,
    ) {
        let stream = self.stream(ctx);
        self.engine.complete(move |spml, request| {
            attempt(spml, request, stream.spml) || {
                mistake::enter(call);
                false
            }
        });
        stream.count(traffic, 1);
    }

    /// Returns whether the SPML has added a word of the default context to a batch.
    #[inline(always)]
    pub fn join_batch(&self, word: Word) -> bool {
        let has_joined = self.engine.spml.join_batches(self.default.spml, Slice::new(&[word])) > 0;
        if has_joined {
            self.engine.note_operation();
            self.count_gathered(1);
        }
        has_joined
    }

    pub fn count_gathered(&self, words: usize) {
        self.default.count(Traffic::Write, words as u64);
    }

    pub fn quiet(&self, ctx: Ctx) {
        let (stream, mark) = (self.stream(ctx), self.stream(ctx).counters.mark());
        self.engine.complete(|spml, request| spml.try_quiet(request, stream.spml));
        stream.counters.note_quiet(mark);
    }

    /// Moves a quiet along, and returns whether all that has been issued is complete.
    pub fn test_quiet(&self, ctx: Ctx) -> bool {
        let Stream { spml, counters, .. } = self.stream(ctx);
        let wanted = counters.mark();
        if !counters.has_quieted(wanted)
            && let Ok(mut tested) = counters.tested.try_lock()
        {
            self.engine.nudge();
            let (request, mark) = tested.get_or_insert((Request::default(), wanted));
            if self.engine.spml.try_quiet(request, *spml) {
                counters.note_quiet(*mark);
                *tested = None;
            }
            self.engine.note_issue();
        }
        counters.has_quieted(wanted)
    }

    pub fn counts(&self, ctx: Ctx) -> Counts {
        self.test_quiet(ctx);
        self.stream(ctx).counters.counts(self.engine.spml.served())
    }

    /// A quiet, after which the SPML holds no request of a test's.
    fn settle(&self, ctx: Ctx) {
        let Stream { spml, counters, .. } = self.stream(ctx);
        if let Some((mut request, _)) = counters.tested.lock().unwrap().take() {
            self.engine.drive_until(|| self.engine.spml.try_quiet(&mut request, *spml));
        }
        self.quiet(ctx);
    }

    /// The default context, and the created ones that are wanted.
    fn those(&self, is_wanted: impl Fn(&Context) -> bool) -> Vec<Ctx> {
        let created = self.created.lock().unwrap();
        let wanted = created.iter().filter(|(_, context)| is_wanted(context));
        wanted.map(|(ctx, _)| *ctx).chain([Ctx::DEFAULT]).collect()
    }

    pub fn quiet_all(&self) {
        self.those(|_| true).into_iter().for_each(|ctx| self.settle(ctx));
    }

    pub fn destroy_all(&self) {
        self.those(|_| true)
            .into_iter()
            .for_each(|ctx| self.engine.spml.destroy_context(self.stream(ctx).spml));
    }

    /// The contexts that go with a team when it is destroyed.
    pub fn shared_of(&self, team: Team) -> Vec<Ctx> {
        let created = self.created.lock().unwrap();
        created
            .iter()
            .filter(|(_, context)| context.team == team && !context.is_private)
            .map(|(ctx, _)| *ctx)
            .collect()
    }
}

impl Ctx {
    pub const INVALID: Self = Self(0);
    pub const DEFAULT: Self = Self(1);

    /// `None` for an invalid team.
    pub fn create(call: Call, team: Team, options: ContextOptions) -> Option<Self> {
        let session = session::current(call);
        let members = team.group(session)?.members.clone();
        let stream = Stream::new(&session.engine, options);
        let context = Box::new(Context { members, stream, team, is_private: options.is_private });
        let ctx = Self(ptr::from_ref(&*context).expose_provenance());
        session.contexts.created.lock().unwrap().insert(ctx, context);
        Some(ctx)
    }

    pub fn destroy(self, call: Call) {
        if self == Self::INVALID {
            return;
        }
        deferral::set_batching(call, self, false);
        let session = session::current(call);
        let Some(context) = session.contexts.created.lock().unwrap().remove(&self) else {
            fatal(call, "ctx is the default context, or has been destroyed already")
        };
        session.contexts.settle(self);
        std::sync::atomic::fence(std::sync::atomic::Ordering::SeqCst);
        session.engine.spml.destroy_context(context.stream.spml);
        if let Some(guards) = &session.guards {
            guards.retire(context);
        }
    }

    /// Completes the operations of every context but the private ones. None may be destroyed meanwhile.
    pub fn quiet_shared(call: Call) {
        let contexts = &session::current(call).contexts;
        contexts.those(|context| !context.is_private).into_iter().for_each(|context| contexts.quiet(context));
    }

    /// Whether this PE has a private context.
    pub fn is_any_private(call: Call) -> bool {
        session::current(call).contexts.created.lock().unwrap().values().any(|context| context.is_private)
    }

    /// `Team::INVALID` for an invalid context.
    pub fn team(self) -> Team {
        if self == Self::DEFAULT {
            Team::WORLD
        } else {
            self.created().map_or(Team::INVALID, |context| context.team)
        }
    }

    #[inline(always)]
    fn created(self) -> Option<&'static Context> {
        // SAFETY: any other handle is the address of a box in `Contexts`, until the program destroys it.
        (self.0 > Self::DEFAULT.0).then(|| unsafe { &*ptr::with_exposed_provenance(self.0) })
    }

    /// From a PE's number in this context's team to its number in the job. The default context's are
    /// not checked here.
    #[inline(always)]
    pub(crate) fn translate(self, pe: i32) -> Option<u32> {
        if self == Self::DEFAULT {
            Some(pe as u32)
        } else {
            self.created()?.members.get(pe as u32).map(|pe| pe.0)
        }
    }

    #[inline]
    pub(crate) fn checked_pe(self, call: Call, n_pes: u32, pe: i32) -> Pe {
        match self.translate(pe).filter(|&pe| pe < n_pes) {
            Some(pe) => Pe(pe),
            None if self == Self::INVALID => {
                fatal(call, "ctx is SHMEM_CTX_INVALID; check that creating it succeeded")
            }
            None => {
                let (size, whole) = self
                    .created()
                    .map_or((n_pes, "job"), |context| (context.members.len(), "context's team"));
                fatal(call, format_args!("pe {pe} is out of range; the {whole} has PEs 0 to {}", size - 1))
            }
        }
    }
}
