//! Communication contexts.
#![allow(unsafe_code)]

use crate::{
    Call, ContextOptions, Team, access::deferral, collective::members::Members, fatal, progress::Engine,
    session,
};
use mca_abi::{Pe, Request};
use spml::{Spml, SpmlHandle};
use std::{
    collections::BTreeMap,
    ptr,
    sync::{Arc, Mutex},
};

struct Context {
    members: Members,
    spml: spml::Context,
    team: Team,
    is_private: bool,
}

/// A `shmem_ctx_t`. The predefined ones are small numbers, so that they can initialise statics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Ctx(pub(crate) usize);

pub struct Contexts {
    engine: Arc<Engine>,
    default: spml::Context,
    created: Mutex<BTreeMap<Ctx, Box<Context>>>,
}

impl Contexts {
    pub fn new(engine: Arc<Engine>) -> Self {
        Self {
            default: engine.spml.create_context(ContextOptions::default()),
            engine,
            created: Mutex::default(),
        }
    }

    /// Has the engine complete one of the SPML's operations, on a context that has been checked.
    #[inline(always)]
    pub fn issue(&self, ctx: Ctx, attempt: impl Fn(SpmlHandle<'_>, &mut Request, spml::Context) -> bool) {
        let context = ctx.created().map_or(self.default, |context| context.spml);
        self.engine.complete(|spml, request| attempt(spml, request, context));
    }

    fn quiet(&self, context: spml::Context) {
        self.engine.complete(|spml, request| spml.try_quiet(request, context));
    }

    /// The default context, and the created ones that are wanted.
    fn those(&self, is_wanted: impl Fn(&Context) -> bool) -> Vec<spml::Context> {
        let created = self.created.lock().unwrap();
        let wanted = created.values().filter(|context| is_wanted(context));
        wanted.map(|context| context.spml).chain([self.default]).collect()
    }

    pub fn quiet_all(&self) {
        self.those(|_| true).into_iter().for_each(|context| self.quiet(context));
    }

    pub fn destroy_all(&self) {
        self.those(|_| true).into_iter().for_each(|context| self.engine.spml.destroy_context(context));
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
        let spml = session.engine.spml.create_context(options);
        let context = Box::new(Context { members, spml, team, is_private: options.is_private });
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
        session.contexts.quiet(context.spml);
        std::sync::atomic::fence(std::sync::atomic::Ordering::SeqCst);
        session.engine.spml.destroy_context(context.spml);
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
