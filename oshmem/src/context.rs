//! Communication contexts.

use crate::{Peer, Result, error::check_pe, seen};
use oshmem_runtime::{
    ContextOptions, Ctx, Team,
    access::rma::Via,
    tool::{Operation, Outcome, done, observe},
};
use std::{marker::PhantomData, sync::MutexGuard};

/// A stream of operations that is ordered and completed apart from the others, so that one thread's
/// quiet need not wait for another's puts. Barriers and locks do not complete it; dropping it does.
///
/// ```
/// # let job = oshmem::Job::init()?;
/// let hits = job.atomics::<usize>(1)?;
/// let contexts = [job.world().context(), job.world().context()];
/// std::thread::scope(|threads| {
///     for context in &contexts {
///         threads.spawn(|| context.peer(0).unwrap().add(&hits[0], 1));
///     }
/// });
/// drop(contexts);
/// job.barrier();
/// assert_eq!(job.peer(0)?.fetch(&hits[0]), 2 * job.n_pes());
/// # Ok::<(), oshmem::Error>(())
/// ```
#[derive(Debug)]
pub struct Context<'team> {
    ctx: Ctx,
    n_pes: usize,
    /// `Sync` but not `Send`: the job's thread quiets every context, so no other may destroy one.
    _team: PhantomData<MutexGuard<'team, ()>>,
}

impl Context<'_> {
    #[track_caller]
    pub(crate) fn new(team: Team, n_pes: usize) -> Self {
        let (call, options) = (&"Team::context", ContextOptions::default());
        let run = || Ctx::create(call, team, options).expect("this PE is in the team");
        let ctx = observe(
            call,
            || Operation::CreateCtx(team.into(), options),
            run,
            |&ctx| Outcome::Ctx(ctx.into()),
        );
        Self { ctx, n_pes, _team: PhantomData }
    }

    /// The PE with this number in the context's team, reached through this context.
    #[inline]
    pub fn peer(&self, pe: usize) -> Result<Peer<'_>> {
        Ok(Peer::new(self.ctx, check_pe(pe, self.n_pes)?))
    }

    /// Makes earlier puts and atomics arrive at each PE before later ones.
    #[inline]
    #[track_caller]
    pub fn fence(&self) {
        seen::fence(Via(&"Context::fence", self.ctx));
    }

    /// Waits until all the context's operations are complete.
    #[inline]
    #[track_caller]
    pub fn quiet(&self) {
        seen::quiet(Via(&"Context::quiet", self.ctx));
    }
}

impl Drop for Context<'_> {
    fn drop(&mut self) {
        let call = &"Context::drop";
        observe(call, || Operation::DestroyCtx(self.ctx.into()), || self.ctx.destroy(call), done);
    }
}
