//! What can go wrong.

/// What an allocation asked for, and what the heap had. It displays as a message with the remedy.
pub use oshmem_runtime::memory::Shortage;

/// A result whose error is this crate's.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A call that was refused, and so did nothing. A collective gives the same error on every PE.
///
/// A job that cannot start, or loses a PE, ends with a message instead.
///
/// ```
/// # let job = oshmem::Job::init()?;
/// assert!(matches!(job.peer(job.n_pes()), Err(oshmem::Error::NoSuchPe { .. })));
/// # Ok::<(), oshmem::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// This process has a [`Job`](crate::Job) already.
    #[error("this process has a Job already; use that one, or drop it first")]
    AlreadyRunning,
    /// A PE's number is out of range.
    #[error("PE {pe} is out of range; the PEs are 0..{n_pes}")]
    NoSuchPe {
        /// The number given.
        pe: usize,
        /// How many PEs there are.
        n_pes: usize,
    },
    /// A slice's length does not suit the call.
    #[error("the symmetric slice has {found} elements, but the call needs {needed}")]
    Length {
        /// Its length.
        found: usize,
        /// The length that would do.
        needed: usize,
    },
    /// The PEs together give more to [`collect`](crate::Team::collect) than fits.
    #[error("the PEs give more than the {len} elements of dest; use a longer one")]
    NoRoom {
        /// The destination's length.
        len: usize,
    },
    /// A source does not divide among the PEs.
    #[error("{len} elements do not divide among {n_pes} PEs; use a multiple")]
    Indivisible {
        /// The source's length.
        len: usize,
        /// How many PEs there are.
        n_pes: usize,
    },
    /// A collective's source and destination overlap.
    #[error("dest and source overlap; use separate slices")]
    Overlap,
    /// A stride is 0.
    #[error("the stride is 0; it must be at least 1")]
    ZeroStride,
    /// A split names no team.
    #[error("{0} names no team; choose distinct PEs of the parent, and at least one")]
    NoSuchTeam(String),
    /// The symmetric heap has no room.
    #[error("{0}")]
    OutOfMemory(Shortage),
    /// Two PEs made these different calls.
    #[error("one PE called {0}, but another called {1}; every PE must make the same call")]
    Disagreement(String, String),
}

#[inline]
pub(crate) fn check_length(found: usize, needed: usize) -> Result<()> {
    if found == needed { Ok(()) } else { Err(Error::Length { found, needed }) }
}

pub(crate) fn check_apart<T>(dest: &[T], source: &[T]) -> Result<()> {
    let (to, from) = (dest.as_ptr_range(), source.as_ptr_range());
    if to.start.max(from.start) < to.end.min(from.end) { Err(Error::Overlap) } else { Ok(()) }
}

pub(crate) fn check_divides(len: usize, n_pes: usize) -> Result<()> {
    if len.is_multiple_of(n_pes) { Ok(()) } else { Err(Error::Indivisible { len, n_pes }) }
}

#[inline]
pub(crate) fn check_pe(pe: usize, n_pes: usize) -> Result<i32> {
    if pe < n_pes { Ok(pe as i32) } else { Err(Error::NoSuchPe { pe, n_pes }) }
}
