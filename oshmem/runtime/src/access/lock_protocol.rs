//! Two first-come, first-served locks, each free when its memory is zero.
//!
//! A waiter that has long to go sleeps on a futex. It marks the futex first, so that a holder makes
//! a system call only if somebody sleeps.

#[cfg(test)]
mod tests;

use mca_abi::AtomicOp::{self, Add, And, CompareSwap, Fetch, Or, Swap};

/// A word of shared memory that threads can sleep on.
pub trait Futex {
    /// Returns the old value.
    fn atomic(&self, op: AtomicOp, operand: u32, compare: u32) -> u32;
    /// Sleeps if the word is `expected`. It may return with no wake-up.
    fn wait(&self, expected: u32);
    fn wake_all(&self);
}

pub trait Waiter {
    fn wait_until(&self, done: impl FnMut() -> bool);
    /// Waits only while that is better than sleeping, with `ahead` others in front. Returns whether it is done.
    fn linger(&self, ahead: u32, done: impl FnMut() -> bool) -> bool;
}

/// For PEs that all map each other: the fewest cache-line transfers for each hand-over.
///
/// One word holds the next ticket in its high half, and the ticket being served in its low half.
/// A sleeper is woken when it becomes next in line, so that it is running when its turn comes.
pub mod ticket {
    use super::{Add, And, AtomicOp, CompareSwap, Fetch, Futex, Or, Waiter};
    #[cfg(test)]
    use loom::sync::atomic::{Ordering, fence};
    #[cfg(not(test))]
    use std::sync::atomic::{Ordering, fence};

    /// A futex's lowest bit. The others count wake-ups, so that no sleeper misses one.
    const HAS_SLEEPER: u32 = 1;

    pub trait Counters: Waiter {
        /// The bits in each half.
        const HALF: u32;
        /// The bits of a ticket, which may be fewer.
        const BITS: u32;
        /// An atomic on the word, which returns the old value.
        fn atomic(&self, op: AtomicOp, operand: u64, compare: u64) -> u64;
        /// Where a ticket's owner sleeps, perhaps with others. `None` if the PEs share no memory.
        fn futex(&self, ticket: u32) -> Option<impl Futex>;
    }

    fn wrap<L: Counters>(count: u64) -> u32 {
        (count % (1 << L::BITS)) as u32
    }

    /// How many tickets come before this one, the holder's included.
    fn ahead_of<L: Counters>(ticket: u32, word: u64) -> u32 {
        wrap::<L>(u64::from(ticket).wrapping_sub(word))
    }

    fn next_ticket<L: Counters>(word: u64) -> u32 {
        wrap::<L>(word >> L::HALF)
    }

    #[inline]
    pub fn acquire<L: Counters>(lock: &L) {
        let word = lock.atomic(Add, 1 << L::HALF, 0);
        let ticket = next_ticket::<L>(word);
        let ahead = || ahead_of::<L>(ticket, lock.atomic(Fetch, 0, 0));
        match ahead_of::<L>(ticket, word) {
            0 => return,
            1 => {}
            _ => become_next(lock, ticket, ahead),
        }
        lock.wait_until(|| ahead() == 0);
    }

    #[inline(never)]
    fn become_next(lock: &impl Counters, ticket: u32, ahead: impl Fn() -> u32) {
        // Each step of the queue starts the wait afresh: among sleepers every step would cost a wake-up.
        while let before @ 2.. = ahead() {
            if lock.linger(before, || ahead() < before) {
                continue;
            }
            let Some(futex) = lock.futex(ticket) else { return };
            let marked = futex.atomic(Or, HAS_SLEEPER, 0) | HAS_SLEEPER;
            // Pairs with the fence in `wake`: either that sees the mark, or this sees the release.
            fence(Ordering::SeqCst);
            if ahead() > 1 {
                futex.wait(marked);
            }
        }
    }

    pub fn try_acquire<L: Counters>(lock: &L) -> bool {
        let word = lock.atomic(Fetch, 0, 0);
        let taken = word.wrapping_add(1 << L::HALF) & u64::MAX >> (64 - 2 * L::HALF);
        ahead_of::<L>(next_ticket::<L>(word), word) == 0 && lock.atomic(CompareSwap, taken, word) == word
    }

    #[inline]
    pub fn release<L: Counters>(lock: &L) {
        let word = serve_next(lock);
        if ahead_of::<L>(next_ticket::<L>(word), word) > 2 {
            wake(lock, wrap::<L>(word.wrapping_add(2)));
        }
    }

    /// Adds one to the low half, with no carry into the high one. Returns the old word.
    #[inline]
    fn serve_next<L: Counters>(lock: &L) -> u64 {
        let is_last = |word: u64| wrap::<L>(word.wrapping_add(1)) == 0;
        if L::BITS == L::HALF {
            // Only the holder changes the low half, so it can foresee the carry and take it back.
            let carry = u64::from(is_last(lock.atomic(Fetch, 0, 0))) << L::HALF;
            return lock.atomic(Add, 1u64.wrapping_sub(carry), 0);
        }
        // A spare bit catches the carry, which saves that load of a contended cache line.
        let word = lock.atomic(Add, 1, 0);
        if is_last(word) {
            lock.atomic(And, !(1 << L::BITS), 0);
        }
        word
    }

    #[inline(never)]
    fn wake(lock: &impl Counters, ticket: u32) {
        let Some(futex) = lock.futex(ticket) else { return };
        // Pairs with the fence in `become_next`.
        fence(Ordering::SeqCst);
        let seen = futex.atomic(Fetch, 0, 0);
        // If the word has changed, another lock's holder is waking all that sleep on it.
        if seen & HAS_SLEEPER != 0 && futex.atomic(CompareSwap, seen.wrapping_add(1), seen) == seen {
            futex.wake_all();
        }
    }
}

/// For a network: Mellor-Crummey and Scott's queue, in which each PE waits on its own memory. A PE
/// has one place in the queue, so only one of its threads may use the lock at a time.
///
/// Only a PE whose predecessor maps it sleeps on a futex, since a grant by the network wakes nobody.
pub mod queue {
    use super::{AtomicOp, CompareSwap, Fetch, Futex, Or, Swap, Waiter};

    /// At home: the last PE in the queue, plus one.
    const TAIL: usize = 0;
    /// On each PE: its successor plus one, and two flags.
    const NODE: usize = 1;
    const GRANTED: u32 = 1 << 31;
    const ASLEEP: u32 = 1 << 30;
    const SUCCESSOR: u32 = ASLEEP - 1;

    /// One lock's two 32-bit words on every PE.
    pub trait Halves: Waiter {
        fn me(&self) -> u32;
        /// The PE that holds the queue's tail.
        fn home(&self) -> u32;
        /// How many PEs this one's host has.
        fn host_size(&self) -> u32;
        /// An atomic on half 0 or 1, which returns the old value.
        fn atomic(&self, pe: u32, half: usize, op: AtomicOp, operand: u32, compare: u32) -> u32;
        /// Whether this PE and that one do their atomics on each other's memory directly.
        fn shares_memory_with(&self, pe: u32) -> bool;
        /// A half of such a PE.
        fn futex(&self, pe: u32, half: usize) -> impl Futex;
    }

    fn node(lock: &impl Halves) -> u32 {
        lock.atomic(lock.me(), NODE, Fetch, 0, 0)
    }

    pub fn acquire(lock: &impl Halves) {
        let Some(predecessor) = lock.atomic(lock.home(), TAIL, Swap, lock.me() + 1, 0).checked_sub(1) else {
            return;
        };
        let is_behind_a_sleeper = lock.atomic(predecessor, NODE, Or, lock.me() + 1, 0) == ASLEEP;
        let is_granted = || node(lock) & GRANTED != 0;
        if !lock.shares_memory_with(predecessor) {
            return lock.wait_until(is_granted);
        }
        // The queue's length is unknown, but a sleeper suggests that much of the host is in it.
        if lock.linger(if is_behind_a_sleeper { lock.host_size() - 1 } else { 1 }, is_granted) {
            return;
        }
        let futex = lock.futex(lock.me(), NODE);
        while let node @ ..GRANTED = futex.atomic(Or, ASLEEP, 0) {
            futex.wait(node | ASLEEP);
        }
    }

    pub fn try_acquire(lock: &impl Halves) -> bool {
        lock.atomic(lock.home(), TAIL, CompareSwap, lock.me() + 1, 0) == 0
    }

    pub fn release(lock: &impl Halves) {
        let has_successor = || node(lock) & SUCCESSOR != 0;
        if has_successor() || lock.atomic(lock.home(), TAIL, CompareSwap, 0, lock.me() + 1) != lock.me() + 1 {
            lock.wait_until(has_successor);
        }
        if let Some(successor) = (lock.atomic(lock.me(), NODE, Swap, 0, 0) & SUCCESSOR).checked_sub(1)
            && lock.atomic(successor, NODE, Or, GRANTED, 0) & ASLEEP != 0
        {
            lock.futex(successor, NODE).wake_all();
        }
    }
}
