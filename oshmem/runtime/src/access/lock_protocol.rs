//! Two first-come, first-served locks. Each lives in the two 32-bit halves of a symmetric `long`,
//! and is free when that is zero.

use mca_abi::AtomicOp::{self, Add, CompareSwap, Fetch, Or, Swap};

/// One lock's memory on every PE.
pub trait Halves {
    fn me(&self) -> u32;
    /// The PE whose halves hold the lock's state.
    fn home(&self) -> u32;
    /// An atomic on half 0 or 1, which returns the old value.
    fn atomic(&self, pe: u32, half: usize, op: AtomicOp, operand: u32, compare: u32) -> u32;
    fn wait_until(&self, done: impl FnMut() -> bool);
}

/// For PEs that all map each other: the fewest cache-line transfers for each hand-over.
pub mod ticket {
    use super::{Add, CompareSwap, Fetch, Halves};

    const NEXT: usize = 0;
    const SERVING: usize = 1;

    pub fn acquire(lock: &impl Halves) {
        let ticket = lock.atomic(lock.home(), NEXT, Add, 1, 0);
        lock.wait_until(|| lock.atomic(lock.home(), SERVING, Fetch, 0, 0) == ticket);
    }

    pub fn try_acquire(lock: &impl Halves) -> bool {
        let serving = lock.atomic(lock.home(), SERVING, Fetch, 0, 0);
        lock.atomic(lock.home(), NEXT, CompareSwap, serving.wrapping_add(1), serving) == serving
    }

    pub fn release(lock: &impl Halves) {
        lock.atomic(lock.home(), SERVING, Add, 1, 0);
    }
}

/// For a network: Mellor-Crummey and Scott's queue, in which each PE waits on its own memory. A PE
/// has one place in the queue, so only one of its threads may use the lock at a time.
pub mod queue {
    use super::{CompareSwap, Fetch, Halves, Or, Swap};

    /// At home: the last PE in the queue, plus one.
    const TAIL: usize = 0;
    /// On each PE: its successor plus one, and `GRANTED`.
    const NODE: usize = 1;
    const GRANTED: u32 = 1 << 31;

    fn node(lock: &impl Halves) -> u32 {
        lock.atomic(lock.me(), NODE, Fetch, 0, 0)
    }

    pub fn acquire(lock: &impl Halves) {
        if let Some(predecessor) = lock.atomic(lock.home(), TAIL, Swap, lock.me() + 1, 0).checked_sub(1) {
            lock.atomic(predecessor, NODE, Or, lock.me() + 1, 0);
            lock.wait_until(|| node(lock) & GRANTED != 0);
        }
    }

    pub fn try_acquire(lock: &impl Halves) -> bool {
        lock.atomic(lock.home(), TAIL, CompareSwap, lock.me() + 1, 0) == 0
    }

    pub fn release(lock: &impl Halves) {
        let has_successor = || node(lock) & !GRANTED != 0;
        if has_successor() || lock.atomic(lock.home(), TAIL, CompareSwap, 0, lock.me() + 1) != lock.me() + 1 {
            lock.wait_until(has_successor);
        }
        if let Some(successor) = (lock.atomic(lock.me(), NODE, Swap, 0, 0) & !GRANTED).checked_sub(1) {
            lock.atomic(successor, NODE, Or, GRANTED, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use loom::{
        cell::Cell,
        sync::atomic::{AtomicU32, Ordering},
    };
    use std::rc::Rc;

    struct Pe(u32, Rc<[[AtomicU32; 2]; 2]>);

    impl Halves for Pe {
        fn me(&self) -> u32 {
            self.0
        }

        fn home(&self) -> u32 {
            0
        }

        /// With the orderings of `Atomic::apply`.
        fn atomic(&self, pe: u32, half: usize, op: AtomicOp, operand: u32, compare: u32) -> u32 {
            let word = &self.1[pe as usize][half];
            match op {
                Fetch => word.load(Ordering::Acquire),
                Swap => word.swap(operand, Ordering::AcqRel),
                Add => word.fetch_add(operand, Ordering::AcqRel),
                Or => word.fetch_or(operand, Ordering::AcqRel),
                CompareSwap => word
                    .compare_exchange(compare, operand, Ordering::AcqRel, Ordering::Acquire)
                    .unwrap_or_else(|old| old),
                AtomicOp::And | AtomicOp::Xor => unreachable!("no lock uses it"),
            }
        }

        fn wait_until(&self, mut done: impl FnMut() -> bool) {
            while !done() {
                loom::thread::yield_now();
            }
        }
    }

    /// Each PE takes the lock, then tries for it again. Loom fails any unordered access to the count.
    fn excludes(acquire: fn(&Pe), try_acquire: fn(&Pe) -> bool, release: fn(&Pe)) {
        let mut model = loom::model::Builder::new();
        model.preemption_bound = Some(3);
        model.check(move || {
            let (memory, count) = (Rc::<[[AtomicU32; 2]; 2]>::default(), Rc::new(Cell::new(0)));
            let run = move |pe: Pe, count: Rc<Cell<u32>>| {
                let increment = || {
                    count.set(count.get() + 1);
                    release(&pe);
                };
                acquire(&pe);
                increment();
                1 + u32::from(try_acquire(&pe).then(increment).is_some())
            };
            let (other_pe, other_count) = (Pe(1, memory.clone()), count.clone());
            let other = loom::thread::spawn(move || run(other_pe, other_count));
            let increments = run(Pe(0, memory.clone()), count.clone()) + other.join().unwrap();
            assert_eq!(count.get(), increments);
            assert!(try_acquire(&Pe(1, memory)), "the lock ends free");
        });
    }

    #[test]
    fn the_ticket_lock_excludes() {
        excludes(ticket::acquire, ticket::try_acquire, ticket::release);
    }

    #[test]
    fn the_queue_lock_excludes() {
        excludes(queue::acquire, queue::try_acquire, queue::release);
    }
}
