//! The routes as programs read them, through `shmem_inline.h`, which repeats this layout.
//!
//! A core overlaps only as many cache misses as fit in its window of instructions, so the layout
//! serves to make a lookup short: three loads, of which none depends on another. The count of posted
//! atomics and their delay line are here because the header and the library keep them together.

use super::{delay_line::DelayLine, routes::Access};
use mca_abi::{Pe, SegmentId};
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

/// Calls for a higher PE go to the library. The entries take memory only where they are written.
const PES: usize = 1 << 16;

#[repr(C, align(64))]
pub struct InlineTable {
    starts: [AtomicUsize; 2],
    /// Short of the segment's end by the largest element, or 0 while calls must reach the library.
    ends: [AtomicUsize; 2],
    /// The same for the atomics that may be deferred, to which a stream leaves the table open.
    deferrable_ends: [AtomicUsize; 2],
    /// The thread that adds those to `line`, or 0 while there is no stream.
    adder: AtomicUsize,
    /// Counts posted atomics down to 1, at which they take the slow half. At 0 they never do.
    posts_left: AtomicU32,
    /// This PE's number and how many there are, each plus 1.
    job: [AtomicU32; 2],
    /// By segment, access and PE: how far the mapping is from this PE's own segment, plus 1. 0 if there is none.
    distances: [[[AtomicUsize; PES]; 3]; 2],
    pub(super) line: DelayLine,
}

/// A thread that misses a change only takes the other half, so relaxed accesses are enough.
pub static INLINE_TABLE: InlineTable = InlineTable {
    starts: [const { AtomicUsize::new(0) }; 2],
    ends: [const { AtomicUsize::new(0) }; 2],
    deferrable_ends: [const { AtomicUsize::new(0) }; 2],
    adder: AtomicUsize::new(0),
    posts_left: AtomicU32::new(0),
    job: [const { AtomicU32::new(0) }; 2],
    distances: [const { [const { [const { AtomicUsize::new(0) }; PES] }; 3] }; 2],
    line: DelayLine::new(),
};

impl InlineTable {
    pub(crate) fn set_job(&self, pe: u32, n_pes: u32) {
        self.job.iter().zip([pe, n_pes]).for_each(|(entry, number)| entry.store(number + 1, Relaxed));
    }

    pub(super) fn set_bounds(&self, segment: usize, start: usize, end: usize, deferrable_end: usize) {
        self.starts[segment].store(start, Relaxed);
        self.ends[segment].store(end, Relaxed);
        self.deferrable_ends[segment].store(deferrable_end, Relaxed);
    }

    pub(super) fn set_base(&self, segment: SegmentId, access: Access, pe: Pe, base: *mut u8) {
        let distance = base.expose_provenance().wrapping_sub(self.starts[segment as usize].load(Relaxed));
        if let Some(entry) = self.distances[segment as usize][access as usize].get(pe.index()) {
            entry.store(distance.wrapping_add(1), Relaxed);
        }
    }

    pub(super) fn forget_bases(&self, n_pes: u32) {
        let entries = self.distances.iter().flatten().flat_map(|by_pe| by_pe.iter().take(n_pes as usize));
        entries.filter(|entry| entry.load(Relaxed) != 0).for_each(|entry| entry.store(0, Relaxed));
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
