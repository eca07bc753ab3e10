//! How many of a context's operations have gone to the SPML, and how many of those are known to be complete.

use mca_abi::Request;
use spml::Completion;
use std::sync::{
    Mutex,
    atomic::{AtomicU64, Ordering::Relaxed},
};

#[derive(Clone, Copy)]
pub enum Traffic {
    /// A put, or an atomic that fetches nothing.
    Write,
    Read(Completion),
}

/// A `shmemx_pcntr_t`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Counts {
    pub issued_writes: u64,
    pub issued_reads: u64,
    pub completed_writes: u64,
    pub completed_reads: u64,
    pub served: u64,
}

/// Writes, and reads that have not blocked.
pub(crate) type Mark = [u64; 2];

#[derive(Default)]
pub(crate) struct Counters {
    issued: [AtomicU64; 2],
    quieted: [AtomicU64; 2],
    blocking_reads: AtomicU64,
    /// The quiet that a test has begun, and what it covers.
    pub tested: Mutex<Option<(Request, Mark)>>,
}

impl Counters {
    /// Call this once the SPML has the operations.
    #[inline(always)]
    pub fn count(&self, traffic: Traffic, operations: u64, is_shared: bool) {
        let count = match traffic {
            Traffic::Write => &self.issued[0],
            Traffic::Read(Completion::Deferred) => &self.issued[1],
            Traffic::Read(Completion::Blocking) => &self.blocking_reads,
        };
        if is_shared {
            count.fetch_add(operations, std::sync::atomic::Ordering::Release);
        } else {
            count.store(count.load(Relaxed) + operations, Relaxed);
        }
    }

    #[inline]
    pub fn mark(&self) -> Mark {
        self.issued.each_ref().map(|count| count.load(std::sync::atomic::Ordering::Acquire))
    }

    #[inline]
    pub fn note_quiet(&self, mark: Mark) {
        for (quieted, issued) in
            self.quieted.iter().zip(mark).filter(|(quieted, issued)| quieted.load(Relaxed) < *issued)
        {
            quieted.fetch_max(issued, Relaxed);
        }
    }

    pub fn has_quieted(&self, mark: Mark) -> bool {
        self.quieted.iter().zip(mark).all(|(quieted, issued)| quieted.load(Relaxed) >= issued)
    }

    pub fn counts(&self, served: u64) -> Counts {
        let [completed_writes, quieted_reads] = self.quieted.each_ref().map(|count| count.load(Relaxed));
        let ([issued_writes, deferred_reads], blocking) = (self.mark(), self.blocking_reads.load(Relaxed));
        Counts {
            issued_writes,
            issued_reads: deferred_reads + blocking,
            completed_writes,
            completed_reads: quieted_reads + blocking,
            served,
        }
    }
}
