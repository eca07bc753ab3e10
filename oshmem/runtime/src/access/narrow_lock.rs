//! Locks in four bytes, which is all that Fortran's have.
//!
//! The word on the lock's home PE holds the next ticket in its high half, and the ticket being
//! served in its low half. So 65,535 PEs can queue, and they are served in order.
//!
//! # Safety
//! The lock is checked to be symmetric, but nothing else may use its memory.
#![allow(unsafe_code, clippy::missing_safety_doc)]

use super::{
    atomic::{self, AtomicOp, Word},
    ordering,
    rma::Via,
};
use crate::{Call, Ctx, session};

const TICKET: u32 = 1 << 16;

/// An atomic on the home PE's word.
unsafe fn apply(call: Call, lock: *mut u32, op: AtomicOp, operand: u32, compare: u32) -> u32 {
    let session = session::current(call);
    let (_, offset) = session.router.symmetric.check(call, "lock", lock.cast(), size_of::<u32>());
    let home = (offset / size_of::<u32>()) as u32 % session.process.job.n_pes();
    // SAFETY: the program has given this memory to the lock.
    unsafe { atomic::fetch(Via(call, Ctx::DEFAULT), lock, u32::atomic(op, operand, compare), home as i32) }
}

pub unsafe fn set(call: Call, lock: *mut u32) {
    // SAFETY: the caller's promise.
    let apply = |op, operand| unsafe { apply(call, lock, op, operand, 0) };
    let word = apply(AtomicOp::Add, TICKET);
    let mine = word / TICKET;
    if word % TICKET != mine {
        session::current(call).engine.watch_until(|| apply(AtomicOp::Fetch, 0) % TICKET == mine);
    }
}

/// Returns whether the lock was taken.
pub unsafe fn try_set(call: Call, lock: *mut u32) -> bool {
    // SAFETY: the caller's promise.
    let apply = |op, operand, compare| unsafe { apply(call, lock, op, operand, compare) };
    let word = apply(AtomicOp::Fetch, 0, 0);
    let is_taken = word / TICKET == word % TICKET
        && apply(AtomicOp::CompareSwap, word.wrapping_add(TICKET), word) == word;
    if !is_taken {
        session::current(call).engine.nudge();
    }
    is_taken
}

pub unsafe fn clear(call: Call, lock: *mut u32) {
    // SAFETY: the caller's promise.
    let apply = |op, operand| unsafe { apply(call, lock, op, operand, 0) };
    ordering::quiet(Via(call, Ctx::DEFAULT));
    // Only the holder changes the low half. When that wraps, its carry is taken back.
    let wraps = apply(AtomicOp::Fetch, 0) % TICKET == TICKET - 1;
    apply(AtomicOp::Add, if wraps { 1u32.wrapping_sub(TICKET) } else { 1 });
}
