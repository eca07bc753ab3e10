//! Transfers between symmetric arrays, as in a halo exchange.
#![allow(unsafe_code)]

use crate::{Element, Peer, Result, Shared, Sharing, Signal, array::values};
use oshmem_runtime::Completion::Blocking;

/// Puts and gets whose end on this PE is symmetric too. The two slices may be the same cells, or overlap.
///
/// ```
/// # let job = oshmem::Job::init()?;
/// let row = job.array::<usize>(10)?;
/// row[8].set(job.my_pe() + 1);
/// job.peer((job.my_pe() + 1) % job.n_pes())?.put_from(&row[..1], &row[8..9])?;
/// job.barrier();
/// assert_eq!(row[0].get() % job.n_pes(), job.my_pe());
/// # Ok::<(), oshmem::Error>(())
/// ```
impl<S: Sharing> Peer<'_, S> {
    /// Copies this PE's `source` into the peer's `dest`, which must be as long.
    #[inline(always)]
    #[track_caller]
    pub fn put_from<T: Element>(self, dest: &[Shared<T>], source: &[Shared<T>]) -> Result<()> {
        // SAFETY: a blocking put is done with `source` when it returns.
        unsafe { self.start_put(&"Peer::put_from", dest, values(source), Blocking) }
    }

    /// A [`put_from`](Self::put_from), and then a signal.
    #[inline]
    #[track_caller]
    pub fn put_signal_from<T: Element>(
        self,
        dest: &[Shared<T>],
        source: &[Shared<T>],
        signal: Signal<'_>,
    ) -> Result<()> {
        // SAFETY: a blocking put is done with `source` when it returns.
        unsafe { self.start_put_signal(&"Peer::put_signal_from", dest, values(source), signal, Blocking) }
    }

    /// Copies the peer's `source` into this PE's `dest`, which must be as long.
    #[inline(always)]
    #[track_caller]
    pub fn get_into<T: Element>(self, source: &[Shared<T>], dest: &[Shared<T>]) -> Result<()> {
        // SAFETY: cells may be written, and a blocking get is done with them when it returns.
        unsafe { self.start_get(&"Peer::get_into", source, values(dest), Blocking) }
    }
}
