//! Distributed locks.
//!
//! # Safety
//! The lock is checked to be symmetric, but nothing else may use its memory.
#![allow(unsafe_code, clippy::missing_safety_doc)]

use super::{
    atomic::{self, AtomicOp, Word},
    lock_protocol::{
        Futex, Waiter,
        queue::{self, Halves},
        ticket::{self, Counters},
    },
    ordering,
    rma::Via,
    routes::Access,
};
use crate::{
    Call, Ctx,
    memory::heap::FUTEXES,
    progress::{Engine, futex},
    session::{self, Session},
};
use mca_abi::{Dest, Pe, SegmentId, Target};
use oshmem_launch::{Awaited, held};
use std::{collections::BTreeSet, sync::Mutex};

/// The queue locks that some thread of this PE holds or is queued for, by address.
#[derive(Default)]
pub(crate) struct LocalLocks(Mutex<BTreeSet<usize>>);

/// A lock in one symmetric `W`.
pub(super) struct Lock<W> {
    call: Call,
    pub session: &'static Session,
    address: *mut W,
    segment: SegmentId,
    offset: usize,
    home: u32,
}

impl<W> Lock<W> {
    #[inline]
    pub fn new(call: Call, address: *mut W) -> Self {
        let session = session::current(call);
        let (segment, offset) = session.router.symmetric.check(call, "lock", address.cast(), size_of::<W>());
        // An array of locks has its homes spread over the PEs.
        let home = (offset / size_of::<W>()) as u32 % session.process.job.n_pes();
        Self { call, session, address, segment, offset, home }
    }

    fn futex_at(&self, target: Target) -> SharedWord {
        let word = self.session.router.route(Access::Atomic, target, size_of::<u32>()).mapped;
        SharedWord {
            engine: &self.session.engine,
            word: word.expect("every neighbour is mapped"),
            lock: self.address.addr(),
        }
    }
}

impl Lock<i64> {
    #[inline]
    fn is_ticket(&self) -> bool {
        self.session.agreement.is_all_mapped && self.address.is_aligned()
    }

    fn claim_locally(&self) -> bool {
        self.session.locks.0.lock().unwrap().insert(self.address.addr())
    }

    fn release_locally(&self) {
        self.session.locks.0.lock().unwrap().remove(&self.address.addr());
    }
}

impl<W> Waiter for Lock<W> {
    #[inline(always)]
    fn wait_until(&self, done: impl FnMut() -> bool) {
        self.session.engine.watch_for(|| Some((self.address.addr(), Awaited::Lock)), done);
    }

    fn linger(&self, ahead: u32, done: impl FnMut() -> bool) -> bool {
        self.session.engine.linger(ahead, done)
    }
}

impl<W: Word> Counters for Lock<W> {
    const HALF: u32 = 4 * size_of::<W>() as u32;
    /// Only a `long` has a bit to spare.
    const BITS: u32 = if Self::HALF == 32 { 31 } else { Self::HALF };

    #[inline(always)]
    fn atomic(&self, op: AtomicOp, operand: u64, compare: u64) -> u64 {
        let atomic = W::atomic(op, W::from_word(operand), W::from_word(compare));
        // SAFETY: the program has given this memory to the lock.
        unsafe { atomic::fetch(Via(self.call, Ctx::DEFAULT), self.address, atomic, self.home as i32) }
            .to_word()
    }

    /// All are in PE 0's heap, which the world's barrier has had every PE map.
    fn futex(&self, ticket: u32) -> Option<impl Futex> {
        // The golden ratio keeps the tickets of neighbouring locks far apart.
        let first =
            ((self.offset / size_of::<W>()) as u32).wrapping_mul(0x9e37_79b9) >> (32 - FUTEXES.ilog2());
        let offset = self.session.heap.futex_offset(first.wrapping_add(ticket) as usize % FUTEXES);
        let target = Target { pe: Pe(0), segment: SegmentId::Heap, offset };
        self.session.agreement.is_all_mapped.then(|| self.futex_at(target))
    }
}

impl Halves for Lock<i64> {
    fn me(&self) -> u32 {
        self.session.process.job.pe()
    }

    fn home(&self) -> u32 {
        self.home
    }

    fn host_size(&self) -> u32 {
        self.session.process.neighbours().len() as u32
    }

    #[inline(always)]
    fn atomic(&self, pe: u32, half: usize, op: AtomicOp, operand: u32, compare: u32) -> u32 {
        let (via, word) = (Via(self.call, Ctx::DEFAULT), self.address.cast::<u32>().wrapping_add(half));
        // SAFETY: the program has given this memory to the lock.
        unsafe { atomic::fetch(via, word, u32::atomic(op, operand, compare), pe as i32) }
    }

    fn shares_memory_with(&self, pe: u32) -> bool {
        let job = self.session.process.job;
        self.session.agreement.sharing.maps_everything && job.host_of(pe) == job.host_of(job.pe())
    }

    fn futex(&self, pe: u32, half: usize) -> impl Futex {
        self.futex_at(Target {
            pe: Pe(pe),
            segment: self.segment,
            offset: self.offset + half * size_of::<u32>(),
        })
    }
}

struct SharedWord {
    engine: &'static Engine,
    word: Dest<'static>,
    lock: usize,
}

impl Futex for SharedWord {
    fn atomic(&self, op: AtomicOp, operand: u32, compare: u32) -> u32 {
        u32::atomic(op, operand, compare).apply(self.word) as u32
    }

    fn wait(&self, expected: u32) {
        self.engine.sleep_on_futex(self.word, expected, self.lock);
    }

    fn wake_all(&self) {
        futex::wake_all(self.word);
    }
}

pub unsafe fn set(call: Call, address: *mut i64) {
    let lock = Lock::new(call, address);
    if lock.is_ticket() {
        ticket::acquire(&lock);
    } else {
        lock.wait_until(|| lock.claim_locally());
        queue::acquire(&lock);
    }
    held::add(address.addr());
}

/// Returns whether the lock was taken.
pub unsafe fn try_set(call: Call, address: *mut i64) -> bool {
    let lock = Lock::new(call, address);
    let is_taken = match lock.is_ticket() {
        true => ticket::try_acquire(&lock),
        false if !lock.claim_locally() => false,
        false if queue::try_acquire(&lock) => true,
        false => {
            lock.release_locally();
            false
        }
    };
    if is_taken {
        held::add(address.addr());
    } else {
        lock.session.engine.nudge();
    }
    is_taken
}

pub unsafe fn clear(call: Call, address: *mut i64) {
    let lock = Lock::new(call, address);
    held::remove(address.addr());
    ordering::quiet(Via(call, Ctx::DEFAULT));
    if lock.is_ticket() {
        return ticket::release(&lock);
    }
    queue::release(&lock);
    lock.release_locally();
}
