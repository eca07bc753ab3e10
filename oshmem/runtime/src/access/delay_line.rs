//! Atomics that wait for their cache lines. One thread at a time adds them, and any may apply them.
#![allow(unsafe_code)]

use mca_abi::{Atomic, AtomicOp, Dest};
use std::{
    cell::UnsafeCell,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
    },
};

/// So many are applied together. A locked instruction waits until the prefetches before it have had
/// their addresses translated, so only those between two batches overlap.
const BATCH: usize = 16;
/// So many stay behind, which is time enough for their lines to come.
const WAITING: usize = 3 * BATCH;
const CAPACITY: usize = WAITING + BATCH;

#[derive(Clone, Copy)]
pub(super) struct Posted {
    pub word: Dest<'static>,
    pub op: AtomicOp,
    pub operand: u64,
}

/// Entries that straddled cache lines would cost a stream a tenth of its speed.
#[repr(C, align(64))]
pub(super) struct DelayLine {
    entries: [UnsafeCell<Posted>; CAPACITY],
    /// The Release that counts an entry pairs with the Acquire of the thread that applies it.
    added: AtomicUsize,
    applied: Mutex<usize>,
}

// SAFETY: an entry is written only before it is counted, and after it has been applied under the lock.
unsafe impl Sync for DelayLine {}

impl DelayLine {
    pub const fn new() -> Self {
        const NOTHING: Posted = Posted { word: Dest::EMPTY, op: AtomicOp::Fetch, operand: 0 };
        Self {
            entries: [const { UnsafeCell::new(NOTHING) }; CAPACITY],
            added: AtomicUsize::new(0),
            applied: Mutex::new(0),
        }
    }

    /// How many have ever been added.
    pub fn added(&self) -> usize {
        self.added.load(Ordering::Acquire)
    }

    /// Returns whether a batch is full.
    ///
    /// # Safety
    /// No other thread may be adding, and a full batch must have been ended.
    #[inline(always)]
    pub unsafe fn add(&self, posted: Posted) -> bool {
        posted.word.prefetch();
        let index = self.added.load(Ordering::Relaxed);
        // SAFETY: the last batch has left no more than `WAITING`, so this entry has been applied.
        unsafe { self.entries[index % CAPACITY].get().write(posted) };
        self.added.store(index + 1, Ordering::Release);
        (index + 1).is_multiple_of(BATCH)
    }

    #[inline(always)]
    pub fn end_batch(&self) {
        self.apply_before(self.added().saturating_sub(WAITING));
    }

    pub fn apply_all(&self) {
        self.apply_before(self.added());
    }

    /// The oldest first, since `and` and `or` do not commute.
    #[inline(always)]
    fn apply_before(&self, end: usize) {
        let mut applied = self.applied.lock().unwrap();
        for index in *applied..end {
            // SAFETY: it has been counted, and is not written again before it has been applied.
            let Posted { word, op, operand } = unsafe { self.entries[index % CAPACITY].get().read() };
            Atomic { op, width: word.len() as u32, operand, compare: 0 }.apply(word);
        }
        *applied = end.max(*applied);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicBool, AtomicU64};

    #[test]
    fn each_is_applied_once_while_another_thread_keeps_applying_all() {
        const COUNT: u64 = 200_003;
        static TOTAL: AtomicU64 = AtomicU64::new(0);
        let (line, is_over) = (DelayLine::new(), AtomicBool::new(false));
        std::thread::scope(|scope| {
            scope.spawn(|| {
                while !is_over.load(Ordering::Relaxed) {
                    line.apply_all();
                }
            });
            for operand in 1..=COUNT {
                // SAFETY: the word is a static atomic, and only this thread adds.
                unsafe {
                    if line.add(Posted {
                        word: Dest::new(TOTAL.as_ptr().cast(), 8),
                        op: AtomicOp::Add,
                        operand,
                    }) {
                        line.end_batch();
                    }
                };
            }
            is_over.store(true, Ordering::Relaxed);
        });
        line.apply_all();
        assert_eq!(TOTAL.load(Ordering::Relaxed), COUNT * (COUNT + 1) / 2);
    }
}
