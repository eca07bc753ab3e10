//! The routes as programs read them, through `shmem_inline.h`, which repeats this layout.
//!
//! A core overlaps only as many cache misses as fit in its window of instructions, and on AMD's in its
//! registers for flags. So the layout serves to make a lookup short: three loads, of which none depends
//! on another, and one comparison. An address plus its *shift* is its offset in the segment plus
//! `isize::MIN`. With no shift it is positive, and so beyond every limit.
//!
//! The count of posted atomics and their delay line are here because the header and the library keep them together.

use super::{delay_line::DelayLine, routes::Access};
use mca_abi::{Pe, SegmentId};
use std::sync::atomic::{
    AtomicIsize, AtomicU32, AtomicUsize,
    Ordering::{Relaxed, Release},
};

/// Calls for a higher PE go to the library. The entries take memory only where they are written.
const PES: usize = 1 << 16;
/// A cache line more, so that one PE's entries do not all fall in the same set of the cache.
const ROW: usize = PES + 8;

/// By segment, access and PE.
type Entries = [[[AtomicUsize; ROW]; 3]; 2];

#[repr(C, align(64))]
pub struct InlineTable {
    /// For each segment, what a shifted address must be below.
    limits: [AtomicIsize; 2],
    /// The same for the atomics that may be deferred, to which a stream leaves the table open.
    deferrable_limits: [AtomicIsize; 2],
    /// The thread that adds those to `line`, or 0 while there is no stream.
    adder: AtomicUsize,
    /// Counts posted atomics down to 1, at which they take the slow half. At 0 they never do.
    posts_left: AtomicU32,
    /// This PE's number and how many there are, each plus 1.
    job: [AtomicU32; 2],
    _unused: [u32; 3],
    /// 0 where there is no mapping.
    shifts: Entries,
    /// How far the mapping is from this PE's own segment.
    distances: Entries,
    pub(super) line: DelayLine,
}

const fn no_entries() -> Entries {
    [const { [const { [const { AtomicUsize::new(0) }; ROW] }; 3] }; 2]
}

/// A thread that misses a change only takes the other half, so relaxed accesses are enough for all but a shift.
pub static INLINE_TABLE: InlineTable = InlineTable {
    limits: [const { AtomicIsize::new(0) }; 2],
    deferrable_limits: [const { AtomicIsize::new(0) }; 2],
    adder: AtomicUsize::new(0),
    posts_left: AtomicU32::new(0),
    job: [const { AtomicU32::new(0) }; 2],
    _unused: [0; 3],
    shifts: no_entries(),
    distances: no_entries(),
    line: DelayLine::new(),
};

impl InlineTable {
    pub(crate) fn set_job(&self, pe: u32, n_pes: u32) {
        self.job.iter().zip([pe, n_pes]).for_each(|(entry, number)| entry.store(number + 1, Relaxed));
    }

    /// Admits the offsets below these.
    pub(super) fn set_limits(&self, segment: usize, limit: usize, deferrable_limit: usize) {
        self.limits[segment].store(isize::MIN.wrapping_add_unsigned(limit), Relaxed);
        self.deferrable_limits[segment].store(isize::MIN.wrapping_add_unsigned(deferrable_limit), Relaxed);
    }

    /// `start` is that of this PE's own segment.
    pub(super) fn set_base(&self, segment: SegmentId, access: Access, pe: Pe, start: usize, base: *mut u8) {
        if pe.index() < PES {
            let [shift, distance] = [&self.shifts, &self.distances]
                .map(|entries| &entries[segment as usize][access as usize][pe.index()]);
            distance.store(base.expose_provenance().wrapping_sub(start), Relaxed);
            // Pairs with the header's Acquire, after which it reads the distance.
            shift.store(isize::MIN.cast_unsigned() - start, Release);
        }
    }

    pub(super) fn forget_bases(&self, n_pes: u32) {
        let shifts = self.shifts.iter().flatten().flat_map(|by_pe| by_pe.iter().take(n_pes as usize));
        shifts.filter(|shift| shift.load(Relaxed) != 0).for_each(|shift| shift.store(0, Relaxed));
    }

    #[inline(always)]
    pub(super) fn adder(&self) -> usize {
        self.adder.load(Relaxed)
    }

    pub(super) fn set_adder(&self, thread: usize) {
        self.adder.store(thread, Relaxed);
    }

    #[inline(always)]
    pub(super) fn posts_left(&self) -> u32 {
        self.posts_left.load(Relaxed)
    }

    #[inline(always)]
    pub(super) fn set_posts_left(&self, count: u32) {
        self.posts_left.store(count, Relaxed);
    }
}
