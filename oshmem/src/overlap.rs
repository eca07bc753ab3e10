//! Collectives that go on while the program computes.
#![allow(unsafe_code)]

use crate::{
    Element, Result, Shared, Team, agreement,
    array::address,
    error::{check_apart, check_divides, check_length, check_pe},
    op::{Kernel, Operator},
    peer::extent,
};
use oshmem_runtime::{
    Call,
    collective::nonblocking::{self, Proviso, Start},
    tool::{Operation, Outcome, Pattern, observe},
};
use std::{
    any::type_name,
    cell::RefCell,
    collections::BTreeSet,
    fmt::Arguments,
    marker::PhantomData,
    sync::{Arc, OnceLock},
};

impl Team<'_> {
    /// Runs `work`, which may start collectives, and completes them all before returning.
    ///
    /// As with [`scope`](crate::scope()), what they borrow must outlive the call.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// let norm = job.array::<f64>(1)?;
    /// norm[0].set(0.5);
    /// job.world().overlap(|collectives| {
    ///     let sum = collectives.reduce(oshmem::op::Sum, &norm);
    ///     // Compute here.
    ///     sum.wait()
    /// })?;
    /// assert_eq!(norm[0].get(), 0.5 * job.n_pes() as f64);
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    pub fn overlap<'env, R>(&'env self, work: impl FnOnce(&Overlap<'env>) -> R) -> R {
        work(&Overlap { team: self, pending: RefCell::default(), _borrows: PhantomData })
    }
}

/// Starts a team's non-blocking collectives. See [`Team::overlap`].
///
/// Every member starts the same ones in the same order, with the same parts of the same arrays. That is
/// checked in the background, and a collective that fails the check changes nothing.
#[derive(Debug)]
pub struct Overlap<'env> {
    team: &'env Team<'env>,
    pending: RefCell<BTreeSet<nonblocking::Request>>,
    /// Invariant, so that no shorter borrow can pass for `'env`.
    _borrows: PhantomData<fn(&'env ()) -> &'env ()>,
}

/// A collective that has been started. Dropping or forgetting this leaves it for [`Team::overlap`] to complete.
#[derive(Debug)]
#[must_use = "only `wait` tells whether the members have agreed"]
pub struct Request<'overlap> {
    pending: &'overlap RefCell<BTreeSet<nonblocking::Request>>,
    handle: nonblocking::Request,
    /// The members' merged record.
    record: Arc<OnceLock<Vec<u8>>>,
    /// What is wrong with the arguments, which members that agree all find.
    fitness: Result<()>,
}

impl<'env> Overlap<'env> {
    /// Is complete once every member has started it.
    #[track_caller]
    pub fn sync(&self) -> Request<'_> {
        let seen = || self.team.meeting(Pattern::Sync);
        self.start(&"Overlap::sync", format_args!(""), Ok(()), seen, Start::sync)
    }

    /// Starts a [`Team::broadcast`].
    #[track_caller]
    pub fn broadcast<T: Element>(&self, data: &'env [Shared<T>], root: usize) -> Request<'_> {
        let (at, cells, checked) =
            (address(data), self.team.describe(data), check_pe(root, self.team.n_pes()));
        let number = *checked.as_ref().unwrap_or(&0);
        let seen = || self.team.collective(Pattern::Broadcast { root: number }, data, data);
        // SAFETY: it runs only if every member has passed these cells, and is complete within `'env`.
        let begin = |start: Start| unsafe { start.broadcast(at, at, extent::<T>(data.len()), number) };
        self.start(
            &"Overlap::broadcast",
            format_args!("{cells}, from root {root}"),
            checked.map(drop),
            seen,
            begin,
        )
    }

    /// Starts a [`Team::reduce`].
    #[track_caller]
    pub fn reduce<T: Element, O: Operator<T>>(&self, _operator: O, data: &'env [Shared<T>]) -> Request<'_> {
        let (at, cells) = (address(data), self.team.describe(data));
        let seen = || self.team.collective(Pattern::Reduce, data, data);
        // SAFETY: as in `broadcast`.
        let begin = |start: Start| unsafe { start.reduce(at, at, data.len(), &Kernel::<T, O>::REDUCTION) };
        self.start(&"Overlap::reduce", format_args!("{cells}, by {}", type_name::<O>()), Ok(()), seen, begin)
    }

    /// Starts a [`Team::all_gather`].
    #[track_caller]
    pub fn all_gather<T: Element>(&self, dest: &'env [Shared<T>], source: &'env [Shared<T>]) -> Request<'_> {
        let fitness = check_apart(dest, source)
            .and(check_length(dest.len(), source.len().saturating_mul(self.team.n_pes())));
        let (each, cells) =
            (extent::<T>(source.len()), [dest, source].map(|cells| self.team.describe(cells)));
        let seen = || self.team.collective(Pattern::Fcollect, dest, source);
        // SAFETY: as in `broadcast`, and `dest` holds all the sources.
        let begin = |start: Start| unsafe { start.fcollect(address(dest), address(source), each) };
        self.start(
            &"Overlap::all_gather",
            format_args!("{}, from {}", cells[0], cells[1]),
            fitness,
            seen,
            begin,
        )
    }

    /// Starts a [`Team::all_to_all`].
    #[track_caller]
    pub fn all_to_all<T: Element>(&self, dest: &'env [Shared<T>], source: &'env [Shared<T>]) -> Request<'_> {
        let (len, n_pes) = (source.len(), self.team.n_pes());
        let fitness =
            check_apart(dest, source).and(check_length(dest.len(), len)).and(check_divides(len, n_pes));
        let (block, cells) =
            (extent::<T>(len / n_pes), [dest, source].map(|cells| self.team.describe(cells)));
        let seen = || {
            self.team.collective(
                Pattern::Alltoall { dest_stride: 1, source_stride: 1 },
                dest,
                &source[..block.count],
            )
        };
        // SAFETY: as in `broadcast`, and both slices hold a block for each member.
        let begin = |start: Start| unsafe { start.alltoall(address(dest), address(source), block) };
        self.start(
            &"Overlap::all_to_all",
            format_args!("{}, from {}", cells[0], cells[1]),
            fitness,
            seen,
            begin,
        )
    }

    /// Unfit arguments still take their turn, as a sync, so that the members' orders stay the same.
    #[track_caller]
    fn start(
        &self,
        call: Call,
        details: Arguments<'_>,
        fitness: Result<()>,
        seen: impl FnOnce() -> Operation,
        begin: impl FnOnce(Start) -> nonblocking::Request,
    ) -> Request<'_> {
        let (record, is_fit) = (Arc::<OnceLock<Vec<u8>>>::default(), fitness.is_ok());
        let shared = record.clone();
        let judge = Box::new(move |merged| agreement::verdict(shared.get_or_init(|| merged)).is_ok());
        let proviso = Proviso { record: agreement::record(call, details), merge: agreement::merge, judge };
        let start = Start { call, team: self.team.handle(), proviso: Some(proviso) };
        let seen = || if is_fit { seen() } else { self.team.meeting(Pattern::Sync) }.started();
        let run = || if is_fit { begin(start) } else { start.sync() };
        let handle = observe(call, seen, run, |handle| Outcome::Value(handle.0 as u64));
        self.pending.borrow_mut().insert(handle);
        Request { pending: &self.pending, handle, record, fitness }
    }
}

#[track_caller]
fn finish(call: Call, handle: nonblocking::Request, blocks: bool) -> bool {
    let seen = || Operation::Finish { request: handle.0 as u64, blocks };
    observe(call, seen, || handle.finish(call, blocks), |&is_complete| Outcome::Met(is_complete))
}

impl Request<'_> {
    /// Whether [`wait`](Self::wait) would return at once.
    #[track_caller]
    pub fn is_complete(&self) -> bool {
        self.finish(&"Request::is_complete", false)
    }

    /// Completes the collective, or tells why it has not been run.
    #[track_caller]
    pub fn wait(self) -> Result<()> {
        self.finish(&"Request::wait", true);
        agreement::verdict(self.record.wait()).and(self.fitness)
    }

    #[track_caller]
    fn finish(&self, call: Call, blocks: bool) -> bool {
        let mut pending = self.pending.borrow_mut();
        !pending.contains(&self.handle) || finish(call, self.handle, blocks) && pending.remove(&self.handle)
    }
}

/// Only [`Team::overlap`] ever owns one, so this cannot be skipped, even by unwinding.
impl Drop for Overlap<'_> {
    fn drop(&mut self) {
        self.pending.take().into_iter().for_each(|handle| _ = finish(&"Team::overlap", handle, true));
    }
}
