//! The real protocols under loom, which reports an unordered access to the count, and a sleeper
//! that is never woken.

use super::{
    AtomicOp::{self, Add, And, CompareSwap, Fetch, Or, Swap, Xor},
    Futex, Waiter,
    queue::{self, Halves},
    ticket::{self, Counters},
};
use loom::{
    cell::Cell,
    sync::{
        Condvar, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};
use std::rc::Rc;

#[derive(Default)]
struct Word {
    value: AtomicU64,
    /// The kernel's.
    sleepers: (Mutex<()>, Condvar),
}

impl Word {
    /// With the orderings of `Atomic::apply`.
    fn apply(&self, op: AtomicOp, operand: u64, compare: u64) -> u64 {
        match op {
            Fetch => self.value.load(Ordering::Acquire),
            Swap => self.value.swap(operand, Ordering::AcqRel),
            Add => self.value.fetch_add(operand, Ordering::AcqRel),
            And => self.value.fetch_and(operand, Ordering::AcqRel),
            Or => self.value.fetch_or(operand, Ordering::AcqRel),
            CompareSwap => self
                .value
                .compare_exchange(compare, operand, Ordering::AcqRel, Ordering::Acquire)
                .unwrap_or_else(|old| old),
            Xor => unreachable!("no lock uses it"),
        }
    }
}

impl Futex for &Word {
    fn atomic(&self, op: AtomicOp, operand: u32, compare: u32) -> u32 {
        self.apply(op, operand.into(), compare.into()) as u32
    }

    fn wait(&self, expected: u32) {
        let guard = self.sleepers.0.lock().unwrap();
        if self.value.load(Ordering::Relaxed) == expected.into() {
            drop(self.sleepers.1.wait(guard));
        }
    }

    fn wake_all(&self) {
        let _guard = self.sleepers.0.lock().unwrap();
        self.sleepers.1.notify_all();
    }
}

#[derive(Default)]
struct Memory {
    counters: Word,
    /// All tickets share it.
    futex: Word,
    halves: [[Word; 2]; 3],
    count: Cell<u32>,
}

/// It sleeps whenever the protocol allows. Its tickets have `BITS` bits, and PE 2 is on another host.
struct Pe<const BITS: u32>(u32, Rc<Memory>);

type Wide = Pe<31>;

impl<const BITS: u32> Waiter for Pe<BITS> {
    fn wait_until(&self, mut done: impl FnMut() -> bool) {
        for failures in (1..).take_while(|_| !done()) {
            // Two threads that spin can take turns for ever, so the rest of such a run is not varied.
            if failures > 2 {
                loom::skip_branch();
            }
            loom::thread::yield_now();
        }
    }

    fn linger(&self, _ahead: u32, _done: impl FnMut() -> bool) -> bool {
        false
    }
}

impl<const BITS: u32> Counters for Pe<BITS> {
    const HALF: u32 = 32;
    const BITS: u32 = BITS;

    fn atomic(&self, op: AtomicOp, operand: u64, compare: u64) -> u64 {
        self.1.counters.apply(op, operand, compare)
    }

    fn futex(&self, _ticket: u32) -> Option<impl Futex> {
        Some(&self.1.futex)
    }
}

impl Halves for Wide {
    fn me(&self) -> u32 {
        self.0
    }

    fn home(&self) -> u32 {
        0
    }

    fn host_size(&self) -> u32 {
        if self.0 == 2 { 1 } else { 2 }
    }

    fn atomic(&self, pe: u32, half: usize, op: AtomicOp, operand: u32, compare: u32) -> u32 {
        (&self.1.halves[pe as usize][half]).atomic(op, operand, compare)
    }

    fn shares_memory_with(&self, pe: u32) -> bool {
        (pe == 2) == (self.0 == 2)
    }

    fn futex(&self, pe: u32, half: usize) -> impl Futex {
        assert!(self.shares_memory_with(pe));
        &self.1.halves[pe as usize][half]
    }
}

#[derive(Clone, Copy)]
struct Protocol<const BITS: u32> {
    acquire: fn(&Pe<BITS>),
    try_acquire: fn(&Pe<BITS>) -> bool,
    release: fn(&Pe<BITS>),
}

const WIDE_TICKET: Protocol<31> = Protocol::TICKET;
const NARROW_TICKET: Protocol<32> = Protocol::TICKET;
const QUEUE: Protocol<31> =
    Protocol { acquire: queue::acquire, try_acquire: queue::try_acquire, release: queue::release };

impl<const BITS: u32> Protocol<BITS> {
    const TICKET: Self =
        Self { acquire: ticket::acquire, try_acquire: ticket::try_acquire, release: ticket::release };

    /// Each PE takes the lock, and then tries for it again if `retries`. The second ticket wraps.
    fn check(self, pes: u32, retries: bool, preemptions: usize) {
        let run = move |pe: Pe<BITS>| {
            let increment = || {
                pe.1.count.set(pe.1.count.get() + 1);
                (self.release)(&pe);
            };
            (self.acquire)(&pe);
            increment();
            1 + u32::from((retries && (self.try_acquire)(&pe)).then(increment).is_some())
        };
        let mut model = loom::model::Builder::new();
        model.preemption_bound = Some(preemptions);
        model.check(move || {
            let last = (1 << BITS) - 1;
            let counters = Word { value: AtomicU64::new(last << 32 | last), ..Word::default() };
            let memory = Rc::new(Memory { counters, ..Memory::default() });
            let others = (1..pes).map(|pe| Pe(pe, memory.clone()));
            let others = Vec::from_iter(others.map(|pe| loom::thread::spawn(move || run(pe))));
            let mine = run(Pe(0, memory.clone()));
            let increments: u32 = others.into_iter().map(|other| other.join().unwrap()).sum();
            assert_eq!(memory.count.get(), mine + increments);
            assert!((self.try_acquire)(&Pe(1, memory)), "the lock ends free");
        });
    }
}

#[test]
fn the_ticket_lock_excludes() {
    WIDE_TICKET.check(2, true, 3);
    NARROW_TICKET.check(2, true, 3);
}

#[test]
fn the_third_ticket_is_woken() {
    WIDE_TICKET.check(3, false, 2);
    NARROW_TICKET.check(3, false, 2);
}

#[test]
fn the_queue_lock_excludes_and_wakes_a_neighbour() {
    QUEUE.check(2, true, 3);
}

#[test]
fn the_queue_lock_passes_between_hosts() {
    QUEUE.check(3, false, 2);
}
