//! Distributed locks.
//!
//! # Safety
//! The lock is checked to be symmetric, but nothing else may use its memory.
#![allow(unsafe_code, clippy::missing_safety_doc)]

use super::{
    atomic::{self, AtomicOp, Word},
    lock_protocol::{Halves, queue, ticket},
    ordering,
    rma::Via,
};
use crate::{
    Call, Ctx,
    session::{self, Session},
};
use std::{collections::BTreeSet, sync::Mutex};

/// The queue locks that some thread of this PE holds or is queued for, by address.
#[derive(Default)]
pub(crate) struct LocalLocks(Mutex<BTreeSet<usize>>);

struct Lock {
    call: Call,
    session: &'static Session,
    halves: *mut u32,
    home: u32,
    is_ticket: bool,
}

impl Lock {
    #[inline]
    fn new(call: Call, address: *mut i64) -> Self {
        let session = session::current(call);
        let (_, offset) = session.router.symmetric.check(call, "lock", address.cast(), size_of::<i64>());
        // An array of locks has its homes spread over the PEs.
        let home = (offset / size_of::<i64>()) as u32 % session.process.job.n_pes();
        Self { call, session, halves: address.cast(), home, is_ticket: session.agreement.is_all_mapped }
    }

    fn claim_locally(&self) -> bool {
        self.session.locks.0.lock().unwrap().insert(self.halves.addr())
    }

    fn release_locally(&self) {
        self.session.locks.0.lock().unwrap().remove(&self.halves.addr());
    }
}

impl Halves for Lock {
    fn me(&self) -> u32 {
        self.session.process.job.pe()
    }

    fn home(&self) -> u32 {
        self.home
    }

    #[inline(always)]
    fn atomic(&self, pe: u32, half: usize, op: AtomicOp, operand: u32, compare: u32) -> u32 {
        let via = Via(self.call, Ctx::DEFAULT);
        // SAFETY: the program has given this memory to the lock.
        unsafe {
            atomic::fetch(via, self.halves.wrapping_add(half), u32::atomic(op, operand, compare), pe as i32)
        }
    }

    #[inline(always)]
    fn wait_until(&self, done: impl FnMut() -> bool) {
        self.session.engine.watch_until(done);
    }
}

pub unsafe fn set(call: Call, address: *mut i64) {
    let lock = Lock::new(call, address);
    if lock.is_ticket {
        return ticket::acquire(&lock);
    }
    lock.wait_until(|| lock.claim_locally());
    queue::acquire(&lock);
}

/// Returns whether the lock was taken.
pub unsafe fn try_set(call: Call, address: *mut i64) -> bool {
    let lock = Lock::new(call, address);
    let is_taken = match lock.is_ticket {
        true => ticket::try_acquire(&lock),
        false if !lock.claim_locally() => false,
        false if queue::try_acquire(&lock) => true,
        false => {
            lock.release_locally();
            false
        }
    };
    if !is_taken {
        lock.session.engine.nudge();
    }
    is_taken
}

pub unsafe fn clear(call: Call, address: *mut i64) {
    let lock = Lock::new(call, address);
    ordering::quiet(Via(call, Ctx::DEFAULT));
    if lock.is_ticket {
        return ticket::release(&lock);
    }
    queue::release(&lock);
    lock.release_locally();
}
