//! What other threads may do with a team.

use crate::{Context, Peer, Private, Result, error::check_pe};
use oshmem_runtime::{self as runtime, Ctx};
use std::marker::PhantomData;

/// A [`Team`](crate::Team) without its collectives, which any thread may therefore use.
///
/// ```
/// # let job = oshmem::Job::init()?;
/// let (hits, world) = (job.atomics::<usize>(1)?, job.world().members());
/// std::thread::scope(|threads| {
///     for _ in 0..2 {
///         threads.spawn(|| world.private_context().peer(0).unwrap().add(&hits[0], 1));
///     }
/// });
/// job.barrier();
/// assert_eq!(job.peer(0)?.fetch(&hits[0]), 2 * job.n_pes());
/// # Ok::<(), oshmem::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Members<'team> {
    pub(crate) team: runtime::Team,
    pub(crate) my_pe: usize,
    pub(crate) n_pes: usize,
    pub(crate) _team: PhantomData<&'team ()>,
}

impl<'team> Members<'team> {
    /// This PE's number in the team.
    #[inline]
    pub fn my_pe(self) -> usize {
        self.my_pe
    }

    /// How many PEs the team has.
    #[inline]
    pub fn n_pes(self) -> usize {
        self.n_pes
    }

    /// The member with this number, reached through the default context.
    pub fn peer(self, pe: usize) -> Result<Peer<'team>> {
        let in_job = self.team.translate(&"Team::peer", check_pe(pe, self.n_pes)?, runtime::Team::WORLD);
        Ok(Peer::new(Ctx::DEFAULT, in_job.expect("every member is in the job")))
    }

    /// A context for the calling thread alone, which shares no lock of the transport with another.
    ///
    /// No other thread can complete its puts, so dropped arrays are not freed while any PE has one.
    #[track_caller]
    pub fn private_context(self) -> Context<'team, Private> {
        Context::new(&"Members::private_context", self.team, self.n_pes)
    }
}
