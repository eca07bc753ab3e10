//! Sleeping until a neighbour says so, for waiters in a queue. It takes no CPU from those ahead.

use super::{Engine, resume};
use crate::{fatal, mistake};
use mca_abi::{Dest, Wait};
use nix::errno::Errno;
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

    /// Sleeps if a word of shared memory is `expected`, until [`wake_all`] or a signal.
    pub fn sleep_on_futex(&self, word: Dest<'_>, expected: u32) {
        if self.has_work() && self.handover.note_leaving() {
            self.kick.wake();
        }
        let _reported = self.process.job.waiting_in(mistake::latest_call());
        futex(word, libc::FUTEX_WAIT, expected);
    }
}

pub fn wake_all(word: Dest<'_>) {
    futex(word, libc::FUTEX_WAKE, i32::MAX as u32);
}

fn futex(word: Dest<'_>, operation: i32, value: u32) {
    let no_limit = ptr::null::<libc::timespec>();
    // SAFETY: the kernel checks the address, and only reads there.
    match Errno::result(unsafe { libc::syscall(libc::SYS_futex, word.as_ptr(), operation, value, no_limit) })
    {
        Ok(_) | Err(Errno::EAGAIN | Errno::EINTR) => {}
        Err(error) => fatal(
            mistake::latest_call(),
            format_args!("futex(2) on {:p} failed ({error}); allow it on shared memory", word.as_ptr()),
        ),
    }
}
