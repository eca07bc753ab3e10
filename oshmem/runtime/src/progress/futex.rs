//! Sleeping until a neighbour says so, for waiters in a queue. It takes no CPU from those ahead.

use super::{Engine, resume, waiting::SUSPICIOUS};
use crate::{fatal, mistake};
use mca_abi::{Dest, Wait};
use nix::{errno::Errno, sys::time::TimeSpec};
use oshmem_launch::Awaited;
use std::ptr;

/// Where PEs outnumber CPUs, so many can yield to each other faster than one is woken.
const SHORT_QUEUE: u32 = 8;

impl Engine {
    /// Watches for as long as that is better than a futex, with `ahead` others in front. Returns
    /// whether it is done.
    pub fn linger(&self, ahead: u32, mut done: impl FnMut() -> bool) -> bool {
        if ahead > SHORT_QUEUE && self.process.job.is_crowded() {
            return false;
        }
        let mut wait = Wait::default();
        while !done() {
            self.pause(&mut wait);
            if wait.is_long {
                resume();
                return false;
            }
        }
        true
    }

    /// Sleeps if a word of shared memory is `expected`, until [`wake_all`] or a signal. The
    /// address of the `lock` is for reports.
    pub fn sleep_on_futex(&self, word: Dest<'_>, expected: u32, lock: usize) {
        if self.has_work() && self.handover.note_leaving() {
            self.kick.wake();
        }
        if futex(word, libc::FUTEX_WAIT, expected, Some(SUSPICIOUS.into())) {
            return;
        }
        let mut reported = self.process.job.waiting_in(mistake::latest_call());
        reported.note_stack();
        reported.note_awaited(lock, Awaited::Lock);
        futex(word, libc::FUTEX_WAIT, expected, None);
    }
}

pub fn wake_all(word: Dest<'_>) {
    futex(word, libc::FUTEX_WAKE, i32::MAX as u32, None);
}

/// False if `limit` has passed.
fn futex(word: Dest<'_>, operation: i32, value: u32, limit: Option<TimeSpec>) -> bool {
    let limit = limit.as_ref().map_or(ptr::null(), |limit| ptr::from_ref::<libc::timespec>(limit.as_ref()));
    // SAFETY: the kernel checks the addresses, and only reads there.
    match Errno::result(unsafe { libc::syscall(libc::SYS_futex, word.as_ptr(), operation, value, limit) }) {
        Ok(_) | Err(Errno::EAGAIN | Errno::EINTR) => true,
        Err(Errno::ETIMEDOUT) => false,
        Err(error) => fatal(
            mistake::latest_call(),
            format_args!("futex(2) on {:p} failed ({error}); allow it on shared memory", word.as_ptr()),
        ),
    }
}
