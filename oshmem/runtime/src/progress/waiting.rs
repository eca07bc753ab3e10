//! How a PE waits: it spins, then yields, then sleeps. A peer's plain store wakes nobody, so each
//! sleep is short beside the time waited so far.
#![allow(unsafe_code)]

use super::Engine;
use crate::{access::routes, fatal, mistake};
use mca_abi::{Patience, Request, Wait};
use nix::{
    errno::Errno,
    poll::{PollFd, PollFlags, ppoll},
    time::{ClockId, clock_gettime},
};
use oshmem_launch::{Awaited, WaitGuard};
use spml::{Doorbells, Driver, Spml, SpmlHandle};
use std::{cell::RefCell, os::fd::BorrowedFd, sync::atomic::Ordering::Relaxed, time::Duration};

/// A wait yields for this long before it first sleeps.
const YIELDING: Duration = Duration::from_millis(2);
/// After this long a wait may be a hang, and takes its stack for the report.
pub(super) const SUSPICIOUS: Duration = Duration::from_millis(50);
/// A sleep is this part of the time waited so far.
const SLEEPS_PER_WAIT: u32 = 32;
/// Where PEs outnumber CPUs, each waking takes time from those that are awaited.
const CROWDED_SLEEPS_PER_WAIT: u32 = 4;
const LONGEST_SLEEP: Duration = Duration::from_millis(4);
/// Or this for each PE that shares a CPU, if that is longer. Hundreds of sleepers would otherwise fill it by waking.
const LONGEST_SLEEP_PER_PE: Duration = Duration::from_micros(200);
/// The sleep that a task gets, or a transport with no doorbell.
const BRIEF_SLEEP: Duration = Duration::from_micros(100);
/// The sleep that stands in for a yield. The kernel adds its slack of 50 microseconds.
pub(super) const NAP: Duration = Duration::from_micros(10);
/// A poll of the SPML takes about as long as this many turns of a bare spin.
const SPINS_PER_POLL: u32 = 8;
const PASSED_TESTS_PER_POLL: u32 = 16;

thread_local! {
    static LONG_WAIT: RefCell<Option<WaitGuard<'static>>> = const { RefCell::new(None) };
}

pub fn resume() {
    // The exit handler's waits come after this thread's locals are gone.
    let _ = LONG_WAIT.try_with(RefCell::take);
}

#[cold]
fn describe_long_wait(describe: impl FnOnce(&mut WaitGuard<'static>)) {
    let _ = LONG_WAIT.try_with(|guard| guard.borrow_mut().as_mut().map(describe));
}

impl Engine {
    /// Repeats one of the SPML's `try_` calls until its request is complete.
    #[inline(always)]
    pub fn complete(&self, mut attempt: impl FnMut(SpmlHandle<'_>, &mut Request) -> bool) {
        let (mut request, _visit) = (Request::default(), self.visit());
        if !attempt(*self.spml, &mut request) {
            // A copy, so that the first attempt's arguments can stay in registers.
            self.repeat(&mut request, &mut { attempt });
        }
        self.forget_passed_tests();
        // Not after a fence, which leaves a held ack to the put that follows.
        if request.is_streaming && self.is_for_listening_helper(&request) {
            self.poll_unannounced();
        }
        // A program may wait in a loop of fences or quiets, which must not keep the helper from the doorbells.
        let has_left_no_work = request.is_unbuffered && !request.is_streaming;
        // Asked afresh: the helper may have calmed down and parked before that poll came to owe an ack.
        if !has_left_no_work && !self.is_for_listening_helper(&request) {
            self.note_issue();
        }
    }

    /// For an operation that has needed no request.
    #[inline(always)]
    pub fn note_operation(&self) {
        self.forget_passed_tests();
        self.note_issue();
    }

    #[inline(always)]
    fn forget_passed_tests(&self) {
        if self.passed_tests.load(Relaxed) != 0 {
            self.passed_tests.store(0, Relaxed);
        }
    }

    /// A program that waits by plain loads needs the helper at the doorbells, and a note of work would call it away.
    #[inline(always)]
    fn is_for_listening_helper(&self, request: &Request) -> bool {
        request.is_unbuffered && self.alarm.is_hurried()
    }

    /// A hurried helper sleeps only with a limit, so it will come upon whatever this leaves undone.
    #[cold]
    fn poll_unannounced(&self) {
        let served = self.spml.served();
        self.spml.progress_for(Driver::Sender);
        self.patrol.note_operation(self.spml.served() != served);
    }

    #[cold]
    fn repeat(&self, request: &mut Request, attempt: &mut dyn FnMut(SpmlHandle<'_>, &mut Request) -> bool) {
        if self.is_for_listening_helper(request) && attempt(*self.spml, request) {
            return;
        }
        let mut wait = Wait::on_transport();
        loop {
            self.pause_as(if request.is_streaming { Driver::Sender } else { Driver::Waiter }, &mut wait);
            if attempt(*self.spml, request) {
                break;
            }
        }
        // A fence or a quiet leaves no work, but its wait may have.
        request.is_unbuffered &= request.is_streaming;
        if wait.is_long {
            resume();
        }
    }

    /// Waits for a store into this PE's memory, or a neighbour's. A report of a hang says what is
    /// `awaited`, and at which address.
    #[inline]
    pub fn watch_for(&self, awaited: impl Fn() -> Option<(usize, Awaited)>, done: impl FnMut() -> bool) {
        let pause = |wait: &mut Wait| {
            self.pause(wait);
            if wait.is_long
                && let Some((address, awaited)) = awaited()
            {
                describe_long_wait(|guard| guard.note_awaited(address, awaited));
            }
        };
        Wait::default().until(done, pause, resume);
    }

    /// Waits for something that the SPML's progress brings about.
    #[inline]
    pub fn drive_until(&self, done: impl FnMut() -> bool) {
        Wait::on_transport().until(done, |wait| self.pause(wait), resume);
    }

    #[inline]
    pub fn pause(&self, wait: &mut Wait) {
        self.pause_as(Driver::Waiter, wait);
    }

    /// Whether even a wait for a plain store must drive pending work.
    #[inline]
    pub(super) fn has_work(&self) -> bool {
        routes::is_transport_in_use() || !self.tasks.is_empty()
    }

    #[inline]
    fn pause_as(&self, driver: Driver, wait: &mut Wait) {
        let polls = wait.needs_transport || self.has_work();
        if wait.is_long {
            return self.doze(wait, polls);
        }
        if polls && self.poll(driver) {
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
        let is_busy = self.has_work() && self.poll(Driver::Waiter);
        if !is_busy && self.process.job.is_crowded() {
            std::thread::yield_now();
        }
    }

    /// A program may as well loop for as long as a test passes. Among operations, such a test is only a check.
    #[inline]
    pub fn note_passed_test(&self) {
        if self.has_work() {
            let in_a_row = self.passed_tests.load(Relaxed).wrapping_add(1);
            self.passed_tests.store(in_a_row, Relaxed);
            if in_a_row.is_multiple_of(PASSED_TESTS_PER_POLL) {
                self.nudge();
            }
        }
    }

    fn give_way(&self, wait: &mut Wait, polls: bool) {
        let began = now();
        if self.yields.pay(began) {
            std::thread::yield_now();
        } else if polls {
            self.sleep_or_yield(NAP);
        } else {
            std::thread::sleep(NAP);
        }
        self.yields.record(began, now());
        if waited(wait, began) > YIELDING {
            wait.is_long = true;
            let _ = LONG_WAIT
                .try_with(|guard| guard.replace(Some(self.process.job.waiting_in(mistake::latest_call()))));
        }
    }

    #[cold]
    fn doze(&self, wait: &mut Wait, polls: bool) {
        let waited = waited(wait, now());
        if waited > SUSPICIOUS {
            describe_long_wait(WaitGuard::note_stack);
        }
        let limit = sleep_limit(waited, self.process.job.pes_per_cpu());
        if !polls {
            return std::thread::sleep(limit);
        }
        // The helper thread is left parked on the same doorbells, so an idle job wakes neither.
        self.sleep_or_yield(limit);
        if self.drain() {
            self.note_issue();
            resume();
            *wait = Wait { needs_transport: wait.needs_transport, ..Wait::default() };
        }
    }

    /// For a thread of the program. Work that is there already may be in the helper's hands.
    fn sleep_or_yield(&self, limit: Duration) {
        if !self.sleep(Some(limit), None) {
            std::thread::yield_now();
        }
    }

    /// Sleeps until the SPML may have work, `also` is readable, or `limit` has passed. False if it has work now.
    pub(super) fn sleep(&self, limit: Option<Duration>, also: Option<BorrowedFd<'_>>) -> bool {
        self.sleep_after(|spml, doorbells| spml.arm(doorbells), limit, also)
    }

    /// The same, with another way to arm the doorbells.
    pub(super) fn sleep_after(
        &self,
        arm: impl FnOnce(SpmlHandle<'_>, &mut Doorbells),
        limit: Option<Duration>,
        also: Option<BorrowedFd<'_>>,
    ) -> bool {
        let mut doorbells = Doorbells::NONE;
        arm(*self.spml, &mut doorbells);
        // A task may be waiting for a plain store.
        let of_tasks = (!self.tasks.is_empty()).then_some(Patience::Brief);
        let limit = match doorbells.as_slice().iter().map(|doorbell| doorbell.patience).chain(of_tasks).min()
        {
            Some(Patience::None) => return false,
            Some(Patience::Brief) => Some(limit.map_or(BRIEF_SLEEP, |limit| limit.min(BRIEF_SLEEP))),
            Some(Patience::Endless) | None => limit,
        };
        let descriptors = doorbells.as_slice().iter().filter(|doorbell| doorbell.fd >= 0);
        // SAFETY: a doorbell stays open until the SPML is released.
        let descriptors = descriptors.map(|doorbell| unsafe { BorrowedFd::borrow_raw(doorbell.fd) });
        let mut watched: Vec<_> =
            descriptors.chain(also).map(|fd| PollFd::new(fd, PollFlags::POLLIN)).collect();
        sleep_on(&mut watched, limit);
        true
    }
}

pub fn now() -> Duration {
    clock_gettime(ClockId::CLOCK_MONOTONIC).expect("Linux has this clock").into()
}

pub fn now_ns() -> u64 {
    now().as_nanos() as u64
}

fn waited(wait: &mut Wait, now: Duration) -> Duration {
    if wait.began_ns == 0 {
        wait.began_ns = now.as_nanos() as u64;
    }
    now - Duration::from_nanos(wait.began_ns)
}

fn sleep_limit(waited: Duration, pes_per_cpu: u32) -> Duration {
    let sleeps = if pes_per_cpu > 1 { CROWDED_SLEEPS_PER_WAIT } else { SLEEPS_PER_WAIT };
    (waited / sleeps).min(LONGEST_SLEEP.max(LONGEST_SLEEP_PER_PE * pes_per_cpu))
}

/// An interrupted sleep is only a shorter one.
pub(super) fn sleep_on(watched: &mut [PollFd<'_>], limit: Option<Duration>) {
    let is_closed = |fd: &PollFd<'_>| fd.revents().is_some_and(|events| events.contains(PollFlags::POLLNVAL));
    match ppoll(watched, limit.map(Into::into), None) {
        Ok(_) if watched.iter().any(is_closed) => descriptor_failed(Errno::EBADF),
        Ok(_) | Err(Errno::EINTR) => {}
        Err(error) => descriptor_failed(error),
    }
}

#[cold]
pub(super) fn descriptor_failed(error: Errno) -> ! {
    fatal(
        mistake::latest_call(),
        format_args!(
            "a descriptor of the library has failed ({error}); close only those that the program opened"
        ),
    )
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    #[test]
    fn only_long_waits_on_very_crowded_cpus_sleep_for_long() {
        let micros =
            |ms| [1, 2, 128].map(|pes| super::sleep_limit(Duration::from_millis(ms), pes).as_micros());
        assert_eq!([micros(8), micros(1000)], [[250, 2000, 2000], [4000, 4000, 25_600]]);
    }
}
