//! Locks in four bytes, which is all that Fortran's have.
//!
//! That is too little for a queue lock, so they are ticket locks on any number of hosts, for which
//! 65,535 PEs can queue.
//!
//! # Safety
//! The lock is checked to be symmetric, but nothing else may use its memory.
#![allow(unsafe_code, clippy::missing_safety_doc)]

use super::{lock::Lock, lock_protocol::ticket, ordering, rma::Via};
use crate::{Call, Ctx};
use oshmem_launch::held;

pub unsafe fn set(call: Call, address: *mut u32) {
    ticket::acquire(&Lock::new(call, address));
    held::add(address.addr());
}

/// Returns whether the lock was taken.
pub unsafe fn try_set(call: Call, address: *mut u32) -> bool {
    let lock = Lock::new(call, address);
    let is_taken = ticket::try_acquire(&lock);
    if is_taken {
        held::add(address.addr());
    } else {
        lock.session.engine.nudge();
    }
    is_taken
}

pub unsafe fn clear(call: Call, address: *mut u32) {
    let lock = Lock::new(call, address);
    held::remove(address.addr());
    ordering::quiet(Via(call, Ctx::DEFAULT));
    ticket::release(&lock);
}
