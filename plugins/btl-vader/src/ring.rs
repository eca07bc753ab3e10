//! How many senders and one receiver take turns with a queue's cells, with no lock.
//!
//! Senders take tickets from the tail. Ticket `t` owns cell `t % CELLS` on lap `t / CELLS`; the cell's
//! turn is `2 * lap` while it is free for that lap, and one more once it is filled.

#[cfg(test)]
mod tests;

use std::sync::atomic::Ordering::{self, Acquire, Relaxed, Release, SeqCst};

/// A queue's words, all zero at first.
#[derive(Clone, Copy)]
pub enum Word {
    Tail,
    /// Written by the receiver alone.
    Head,
    IsAsleep,
    Turn(usize),
}

/// The tests put loom's atomics behind this.
pub trait Ring {
    const CELLS: u64;

    fn load(&self, word: Word, order: Ordering) -> u64;
    fn store(&self, word: Word, value: u64, order: Ordering);
    /// Sequentially consistent. Returns whether the word was `expected`.
    fn exchange(&self, word: Word, expected: u64, value: u64) -> bool;

    /// A ticket's cell, and its turn when it is free.
    #[inline]
    fn cell(ticket: u64) -> (usize, u64) {
        ((ticket % Self::CELLS) as usize, 2 * (ticket / Self::CELLS))
    }

    /// Has `fill` write a cell. False if the queue is full.
    #[inline]
    fn push(&self, fill: impl FnOnce(usize)) -> bool {
        loop {
            let ticket = self.load(Word::Tail, Relaxed);
            let (cell, free) = Self::cell(ticket);
            // Pairs with the Release in `pop`.
            if self.load(Word::Turn(cell), Acquire) < free {
                return false;
            }
            if self.exchange(Word::Tail, ticket, ticket + 1) {
                fill(cell);
                // SeqCst, so that either `announce_sleep` sees this or `take_sleeper` sees that.
                self.store(Word::Turn(cell), free + 1, SeqCst);
                return true;
            }
        }
    }

    #[inline]
    fn front(&self) -> Option<(usize, u64)> {
        let (cell, free) = Self::cell(self.load(Word::Head, Relaxed));
        // Pairs with the store in `push`.
        (self.load(Word::Turn(cell), SeqCst) > free).then_some((cell, free))
    }

    /// Has `read` read the oldest cell. False if there is none. One thread at a time.
    #[inline]
    fn pop(&self, read: impl FnOnce(usize)) -> bool {
        let Some((cell, free)) = self.front() else { return false };
        read(cell);
        self.store(Word::Turn(cell), free + 2, Release);
        self.store(Word::Head, self.load(Word::Head, Relaxed) + 1, Relaxed);
        true
    }

    /// Asks senders to ring, and returns whether the queue is still empty.
    fn announce_sleep(&self) -> bool {
        self.store(Word::IsAsleep, 1, SeqCst);
        self.front().is_none()
    }

    /// Whether this sender is the one that must wake the receiver.
    #[inline]
    fn take_sleeper(&self) -> bool {
        self.load(Word::IsAsleep, SeqCst) != 0 && self.exchange(Word::IsAsleep, 1, 0)
    }
}
