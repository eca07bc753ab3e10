//! How a PE waits: it spins, then yields, then sleeps. A peer's plain store wakes nobody, so each
//! sleep is short beside the time waited so far.
#![allow(unsafe_code)]

use super::Network;
use crate::{access::routes, mistake, session::Session};
use mca_abi::{Patience, Wait};
use nix::{
    poll::{PollFd, PollFlags, ppoll},
    time::{ClockId, clock_gettime},
};
use oshmem_launch::WaitGuard;
use spml::{Doorbells, Spml};
use std::{cell::RefCell, os::fd::BorrowedFd, time::Duration};

/// A wait yields for this long before it first sleeps.
const YIELDING: Duration = Duration::from_millis(2);
const LONGEST_SLEEP: Duration = Duration::from_millis(4);
/// The sleep that a transport with no doorbell gets.
const BRIEF_SLEEP: Duration = Duration::from_micros(100);
/// The sleep that stands in for a yield. The kernel adds its slack of 50 microseconds.
pub(super) const NAP: Duration = Duration::from_micros(10);
/// A poll of the SPML takes about as long as this many turns of a bare spin.
const SPINS_PER_POLL: u32 = 8;

thread_local! {
    static LONG_WAIT: RefCell<Option<WaitGuard<'static>>> = const { RefCell::new(None) };
}

pub fn resume() {
    // The exit handler's waits come after this thread's locals are gone.
    let _ = LONG_WAIT.try_with(RefCell::take);
}

impl Session {
    /// Waits for a store into this PE's memory, or a neighbour's.
    #[inline]
    pub fn watch_until(&self, done: impl FnMut() -> bool) {
        Wait::default().until(done, |wait| self.pause(wait), resume);
    }

    /// Waits for something that the SPML's progress brings about.
    #[inline]
    pub fn drive_until(&self, done: impl FnMut() -> bool) {
        Wait::on_transport().until(done, |wait| self.pause(wait), resume);
    }

    #[inline]
    pub fn pause(&self, wait: &mut Wait) {
        let polls = wait.needs_transport || routes::is_transport_in_use();
        if wait.is_long {
            return self.sleep(wait, polls);
        }
        if polls && self.network.poll() {
            // Data is moving, so the wait starts afresh.
            (wait.pauses, wait.began_ns) = (0, 0);
        } else if wait.pauses < self.process.settings().spin_count && !self.process.job.is_crowded() {
            wait.pauses += if polls { SPINS_PER_POLL } else { 1 };
            std::hint::spin_loop();
        } else {
            self.give_way(wait, polls);
        }
    }

    /// For a test that has failed: the program may well be polling in a loop.
    #[inline]
    pub fn nudge(&self) {
        let is_busy = routes::is_transport_in_use() && self.network.poll();
        if !is_busy && self.process.job.is_crowded() {
            std::thread::yield_now();
        }
    }

    fn give_way(&self, wait: &mut Wait, polls: bool) {
        let began = now();
        if self.network.yields.pay(began) {
            std::thread::yield_now();
        } else if polls {
            self.network.sleep_or_yield(NAP);
        } else {
            std::thread::sleep(NAP);
        }
        self.network.yields.record(began, now());
        if waited(wait, began) > YIELDING {
            wait.is_long = true;
            let _ = LONG_WAIT
                .try_with(|guard| guard.replace(Some(self.process.job.waiting_in(mistake::latest_call()))));
        }
    }

    #[cold]
    fn sleep(&self, wait: &mut Wait, polls: bool) {
        let limit = (waited(wait, now()) / 32).min(LONGEST_SLEEP);
        if !polls {
            return std::thread::sleep(limit);
        }
        // The helper thread is left parked on the same doorbells, so an idle job wakes neither.
        self.network.sleep_or_yield(limit);
        if self.network.spml.progress() {
            self.network.note_issue();
            resume();
            *wait = Wait { needs_transport: wait.needs_transport, ..Wait::default() };
        }
    }
}

pub(super) fn now() -> Duration {
    clock_gettime(ClockId::CLOCK_MONOTONIC).expect("Linux has this clock").into()
}

fn waited(wait: &mut Wait, now: Duration) -> Duration {
    if wait.began_ns == 0 {
        wait.began_ns = now.as_nanos() as u64;
    }
    now - Duration::from_nanos(wait.began_ns)
}

impl Network {
    /// For a thread of the program. Work that is there already may be in the helper's hands.
    fn sleep_or_yield(&self, limit: Duration) {
        if !self.sleep(Some(limit), None) {
            std::thread::yield_now();
        }
    }

    /// Sleeps until the SPML may have work, `also` is readable, or `limit` has passed. False if it has work now.
    pub(super) fn sleep(&self, limit: Option<Duration>, also: Option<BorrowedFd<'_>>) -> bool {
        let mut doorbells = Doorbells::NONE;
        self.spml.arm(&mut doorbells);
        let limit = match doorbells.as_slice().iter().map(|doorbell| doorbell.patience).min() {
            Some(Patience::None) => return false,
            Some(Patience::Brief) => Some(limit.map_or(BRIEF_SLEEP, |limit| limit.min(BRIEF_SLEEP))),
            Some(Patience::Endless) | None => limit,
        };
        let descriptors = doorbells.as_slice().iter().filter(|doorbell| doorbell.fd >= 0);
        // SAFETY: a doorbell stays open until the SPML is released.
        let descriptors = descriptors.map(|doorbell| unsafe { BorrowedFd::borrow_raw(doorbell.fd) });
        let mut watched: Vec<_> =
            descriptors.chain(also).map(|fd| PollFd::new(fd, PollFlags::POLLIN)).collect();
        // An interrupted sleep is only a shorter one.
        let _ = ppoll(&mut watched, limit.map(Into::into), None);
        true
    }
}
