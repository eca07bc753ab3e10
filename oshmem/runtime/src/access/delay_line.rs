//! Atomics that wait for their cache lines. One thread at a time adds them, and any may apply them.
//!
//! `shmem_inline.h` adds to it too, and repeats its layout.
#![allow(unsafe_code)]

use super::atomic::Kind;
use mca_abi::{Atomic, AtomicOp, Dest};
use std::{
    cell::UnsafeCell,
    ptr,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering, compiler_fence},
    },
};

/// So many are applied together. A locked instruction waits until the prefetches before it have had
/// their addresses translated, so only those between two batches overlap.
const BATCH: usize = 16;
/// So many stay behind, which is time enough for their lines to come.
const WAITING: usize = 3 * BATCH;
const CAPACITY: usize = WAITING + BATCH;

/// An array for each part of an entry, so that its place takes no arithmetic.
#[repr(C, align(64))]
pub(super) struct DelayLine {
    words: [UnsafeCell<*mut u8>; CAPACITY],
    operands: [UnsafeCell<u64>; CAPACITY],
    kinds: [UnsafeCell<Kind>; CAPACITY],
    /// The Release that counts an entry pairs with the Acquire of the thread that applies it.
    added: AtomicUsize,
    /// The count at which the batch is over, or 0 once it has been cut short.
    batch_end: AtomicUsize,
    applied: Mutex<usize>,
}

// SAFETY: an entry is written only before it is counted, and after it has been applied under the lock.
unsafe impl Sync for DelayLine {}

impl DelayLine {
    pub const fn new() -> Self {
        Self {
            words: [const { UnsafeCell::new(ptr::null_mut()) }; CAPACITY],
            operands: [const { UnsafeCell::new(0) }; CAPACITY],
            kinds: [const { UnsafeCell::new(Kind(AtomicOp::Fetch, 0)) }; CAPACITY],
            added: AtomicUsize::new(0),
            batch_end: AtomicUsize::new(0),
            applied: Mutex::new(0),
        }
    }

    /// How many have ever been added.
    pub fn added(&self) -> usize {
        self.added.load(Ordering::Acquire)
    }

    /// Returns whether the batch is over.
    ///
    /// # Safety
    /// No other thread may be adding, and after a batch that is over the next must have been begun.
    #[inline(always)]
    pub unsafe fn add(&self, word: Dest<'static>, op: AtomicOp, operand: u64) -> bool {
        word.prefetch();
        let index = self.added.load(Ordering::Relaxed);
        let place = index % CAPACITY;
        // SAFETY: the batch began with no more than `WAITING`, so this entry has been applied.
        unsafe {
            self.words[place].get().write(word.as_ptr());
            self.operands[place].get().write(operand);
            self.kinds[place].get().write(Kind(op, word.len() as u32));
        }
        self.added.store(index + 1, Ordering::Release);
        // A thread that loses its CPU here must still find that the batch was cut short meanwhile.
        compiler_fence(Ordering::SeqCst);
        index + 1 >= self.batch_end.load(Ordering::Relaxed)
    }

    /// For the thread that adds.
    #[inline(always)]
    pub fn begin_batch(&self) {
        let added = self.added();
        self.apply_before(added.saturating_sub(WAITING));
        self.batch_end.store(added + BATCH, Ordering::Relaxed);
    }

    /// Makes the next entry the last of its batch. Returns whether one was under way.
    pub fn cut_batch_short(&self) -> bool {
        self.batch_end.swap(0, Ordering::Relaxed) != 0
    }

    pub fn apply_all(&self) {
        self.apply_before(self.added());
    }

    /// The oldest first, since `and` and `or` do not commute.
    #[inline(always)]
    fn apply_before(&self, end: usize) {
        let mut applied = self.applied.lock().unwrap();
        for place in (*applied..end).map(|index| index % CAPACITY) {
            // SAFETY: it has been counted, and is not written again before it has been applied. Its word was a `Dest`.
            let (atomic, word) = unsafe {
                let (Kind(op, width), operand) = (*self.kinds[place].get(), *self.operands[place].get());
                (
                    Atomic { op, width, operand, compare: 0 },
                    Dest::new(*self.words[place].get(), width as usize),
                )
            };
            atomic.apply(word);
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
                    line.cut_batch_short();
                    line.apply_all();
                }
            });
            for operand in 1..=COUNT {
                // SAFETY: the word is a static atomic, and only this thread adds.
                if unsafe { line.add(Dest::new(TOTAL.as_ptr().cast(), 8), AtomicOp::Add, operand) } {
                    line.begin_batch();
                }
            }
            is_over.store(true, Ordering::Relaxed);
        });
        line.apply_all();
        assert_eq!(TOTAL.load(Ordering::Relaxed), COUNT * (COUNT + 1) / 2);
    }
}
