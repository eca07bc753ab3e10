//! Communication contexts.

use crate::{Peer, Result, Shareable, Sharing, error::check_pe, seen};
use oshmem_runtime::{
    Call, ContextOptions, Ctx, Team,
    access::{ordering, rma::Via},
    tool::{Operation, Outcome, done, observe},
};
use std::{marker::PhantomData, sync::MutexGuard};

/// A stream of operations that is ordered and completed apart from the others, so that one thread's
/// quiet need not wait for another's puts. Barriers and locks do not complete it; dropping it does.
/// A thread makes one for itself with [`Members::private_context`](crate::Members::private_context).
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
pub struct Context<'team, S: Sharing = Shareable> {
    ctx: Ctx,
    n_pes: usize,
    /// Never `Send`: the job's thread quiets every shareable context, so no other may destroy one.
    _team: PhantomData<(MutexGuard<'team, ()>, S)>,
}

impl<S: Sharing> Context<'_, S> {
    #[track_caller]
    pub(crate) fn new(call: Call, team: Team, n_pes: usize) -> Self {
        let options = ContextOptions { is_private: S::IS_PRIVATE, ..ContextOptions::default() };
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
    pub fn peer(&self, pe: usize) -> Result<Peer<'_, S>> {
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

impl<S: Sharing> Drop for Context<'_, S> {
    fn drop(&mut self) {
        let call = &"Context::drop";
        if S::IS_PRIVATE {
            // The job's thread frees memory as soon as the context is off the list.
            ordering::quiet(Via(call, self.ctx));
        }
        observe(call, || Operation::DestroyCtx(self.ctx.into()), || self.ctx.destroy(call), done);
    }
}
