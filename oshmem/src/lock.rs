//! Locks across the job.
#![allow(unsafe_code)]

use crate::{Array, Atomic, resources::Ticket};
use oshmem_runtime::access::lock;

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
    pub fn lock(&self) -> LockGuard<'_> {
        // SAFETY: nothing else can reach the cell.
        unsafe { lock::set(&"Lock::lock", self.0[0].as_ptr()) };
        self.guard()
    }

    /// Takes the lock if it is free.
    pub fn try_lock(&self) -> Option<LockGuard<'_>> {
        // SAFETY: nothing else can reach the cell.
        unsafe { lock::try_set(&"Lock::try_lock", self.0[0].as_ptr()) }.then(|| self.guard())
    }

    fn guard(&self) -> LockGuard<'_> {
        LockGuard { cell: &self.0[0], _ticket: self.0.ticket.clone() }
    }
}

impl Drop for LockGuard<'_> {
    fn drop(&mut self) {
        // SAFETY: nothing but its lock can reach the cell.
        unsafe { lock::clear(&"LockGuard::drop", self.cell.as_ptr()) };
    }
}
