//! Locks across the job.
#![allow(unsafe_code)]

use crate::{Array, Atomic, resources::Ticket};
use oshmem_runtime::{
    access::lock,
    tool::{LockAction, Operation, Outcome, done, observe},
};
use std::ptr;

/// A lock that one thread of one PE holds at a time. PEs get it in the order in which they asked.
///
/// ```
/// # let job = oshmem::Job::init()?;
/// let (lock, total, home) = (job.new_lock()?, job.array::<f64>(1)?, job.peer(0)?);
/// {
///     let _guard = lock.lock();
///     home.store(&total[0], home.load(&total[0]) + 0.5);
///     assert!(lock.try_lock().is_none());
/// }
/// job.barrier();
/// assert_eq!(home.load(&total[0]), 0.5 * job.n_pes() as f64);
/// # Ok::<(), oshmem::Error>(())
/// ```
#[derive(Debug)]
pub struct Lock<'job>(pub(crate) Array<'job, Atomic<i64>>);

/// Dropping this completes the default context's operations, and releases the lock.
#[derive(Debug)]
#[must_use = "the lock is released when its guard is dropped"]
pub struct LockGuard<'lock> {
    cell: &'lock Atomic<i64>,
    /// A guard that is forgotten leaves its lock held, so no later lock may be given that cell.
    _ticket: Ticket,
}

impl Lock<'_> {
    /// Waits for the lock.
    #[track_caller]
    pub fn lock(&self) -> LockGuard<'_> {
        let (call, cell) = (&"Lock::lock", self.0[0].as_ptr());
        // SAFETY: nothing else can reach the cell.
        observe(call, || seen(LockAction::Set, cell), || unsafe { lock::set(call, cell) }, done);
        self.guard()
    }

    /// Takes the lock if it is free.
    #[track_caller]
    pub fn try_lock(&self) -> Option<LockGuard<'_>> {
        let (call, cell) = (&"Lock::try_lock", self.0[0].as_ptr());
        // SAFETY: nothing else can reach the cell.
        let run = || unsafe { lock::try_set(call, cell) };
        observe(call, || seen(LockAction::Test, cell), run, |&is_taken| Outcome::Met(is_taken))
            .then(|| self.guard())
    }

    fn guard(&self) -> LockGuard<'_> {
        LockGuard { cell: &self.0[0], _ticket: self.0.ticket.clone() }
    }
}

impl Drop for LockGuard<'_> {
    fn drop(&mut self) {
        let (call, cell) = (&"LockGuard::drop", self.cell.as_ptr());
        // SAFETY: nothing but its lock can reach the cell.
        observe(call, || seen(LockAction::Clear, cell), || unsafe { lock::clear(call, cell) }, done);
    }
}

fn seen(action: LockAction, cell: *mut i64) -> Operation {
    Operation::Lock(action, ptr::slice_from_raw_parts(cell.cast(), size_of::<i64>()))
}
