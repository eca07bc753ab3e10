//! The helper thread's alarm clock. A thread that is polling keeps putting it off, because a wake-up
//! takes that thread's CPU for longer than a round trip. In a virtual machine setting a timer is slow
//! too, so the longer the polling has gone on, the further the alarm is put off.
//!
//! A program that waits by plain loads stops polling after each call, and all its work would wait for
//! the alarm. So the interval shrinks whenever work has waited, and grows back while none does.

use super::waiting::{descriptor_failed, now_ns};
use nix::sys::timerfd::{ClockId, Expiration, TimerFd, TimerFlags, TimerSetTimeFlags};
use std::{
    os::fd::{AsFd, BorrowedFd},
    sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

/// A poll of shared memory is quicker than a look at the clock.
const POLLS_PER_LOOK: u32 = 16;
/// The alarm is late by at most this fraction of the time that the polling has lasted,
const STREAK_DIVISOR: u64 = 16;
/// and by at most this many intervals.
const MAX_EXTRA_INTERVALS: u64 = 3;
const SHRINKING: u64 = 8;
const GROWTH_DIVISOR: u64 = 8;
const SHORTEST_DIVISOR: u64 = 32;
/// From one poll of a wait to the next, with a send or the helper's wake-up between them.
const LONGEST_POLL_NS: u64 = 20_000;

/// Threads share it with no lock, since a lost update only costs a wake-up or a system call.
pub struct Alarm {
    timer: TimerFd,
    interval_ns: u64,
    /// What the helper takes for the interval at present.
    delay_ns: AtomicU64,
    polls: AtomicU32,
    due_ns: AtomicU64,
    last_look_ns: AtomicU64,
    /// Since when no whole interval has passed without a look.
    streak_began_ns: AtomicU64,
}

impl Alarm {
    pub fn new(interval: Duration) -> nix::Result<Self> {
        let timer = TimerFd::new(ClockId::CLOCK_MONOTONIC, TimerFlags::TFD_CLOEXEC)?;
        let (polls, due_ns, last_look_ns, streak_began_ns) = Default::default();
        Ok(Self {
            timer,
            interval_ns: interval.as_nanos() as u64,
            delay_ns: (interval.as_nanos() as u64).into(),
            polls,
            due_ns,
            last_look_ns,
            streak_began_ns,
        })
    }

    pub fn interval(&self) -> Duration {
        Duration::from_nanos(self.interval_ns)
    }

    /// Makes it unreadable for at most one interval from now.
    pub fn set(&self) {
        self.set_for(Duration::from_nanos(self.delay_ns.load(Relaxed)));
    }

    pub fn set_for(&self, delay: Duration) {
        self.ring_after(delay.min(self.interval()).as_nanos() as u64, now_ns());
        self.calm_down();
    }

    /// Lets the delay grow, and returns whether it was short.
    pub fn calm_down(&self) -> bool {
        let delay_ns = self.delay_ns.load(Relaxed);
        self.delay_ns.store((delay_ns + delay_ns.div_ceil(GROWTH_DIVISOR)).min(self.interval_ns), Relaxed);
        delay_ns < self.interval_ns
    }

    pub fn note_work_has_waited(&self) {
        let shorter = self.delay_ns.load(Relaxed) / SHRINKING;
        self.delay_ns.store(shorter.max(self.interval_ns / SHORTEST_DIVISOR), Relaxed);
    }

    #[inline]
    pub fn is_calm(&self) -> bool {
        self.delay_ns.load(Relaxed) == self.interval_ns
    }

    /// Whether work has been kept waiting again and again.
    #[inline]
    pub fn is_hurried(&self) -> bool {
        self.delay_ns.load(Relaxed) < self.interval_ns / SHRINKING
    }

    /// Known only in a hurry, when every poll looks at the clock.
    pub fn has_polling_stopped(&self) -> bool {
        self.is_hurried() && now_ns() > self.last_look_ns.load(Relaxed) + LONGEST_POLL_NS
    }

    fn ring_after(&self, delay_ns: u64, now_ns: u64) {
        self.due_ns.store(now_ns + delay_ns, Relaxed);
        let once = Expiration::OneShot(Duration::from_nanos(delay_ns).into());
        self.timer.set(once, TimerSetTimeFlags::empty()).unwrap_or_else(|error| descriptor_failed(error));
    }

    /// Returns whether the alarm was about to ring, and has been put off.
    #[inline]
    pub fn note_poll(&self) -> bool {
        let polls = self.polls.load(Relaxed).wrapping_add(1);
        self.polls.store(polls, Relaxed);
        (polls.is_multiple_of(POLLS_PER_LOOK) || self.is_hurried()) && self.put_off(now_ns())
    }

    #[inline(never)]
    fn put_off(&self, now_ns: u64) -> bool {
        if now_ns > self.last_look_ns.load(Relaxed) + self.interval_ns {
            self.streak_began_ns.store(now_ns, Relaxed);
        }
        self.last_look_ns.store(now_ns, Relaxed);
        // While the delay is short, the program may stop polling at any moment.
        let is_due = self.is_calm() && now_ns + self.interval_ns / 4 > self.due_ns.load(Relaxed);
        if is_due {
            let streak_ns = now_ns.saturating_sub(self.streak_began_ns.load(Relaxed));
            let extra_ns = (streak_ns / STREAK_DIVISOR).min(self.interval_ns * MAX_EXTRA_INTERVALS);
            self.ring_after(self.interval_ns + extra_ns, now_ns);
        }
        is_due
    }
}

impl AsFd for Alarm {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.timer.as_fd()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nix::poll::{PollFd, PollFlags, poll};

    fn rings_within(alarm: &Alarm, milliseconds: u16) -> bool {
        poll(&mut [PollFd::new(alarm.as_fd(), PollFlags::POLLIN)], milliseconds) == Ok(1)
    }

    #[test]
    fn polls_put_off_an_alarm_that_is_due() {
        let mut alarm = Alarm::new(Duration::from_micros(10)).unwrap();
        alarm.set();
        assert!(rings_within(&alarm, 60_000));

        // The next interval outlasts the test.
        alarm.interval_ns = 3600 * 1_000_000_000;
        alarm.delay_ns = alarm.interval_ns.into();
        (1..POLLS_PER_LOOK).for_each(|_| assert!(!alarm.note_poll()));
        assert!(rings_within(&alarm, 0));
        assert!(alarm.note_poll());
        assert!(!rings_within(&alarm, 0));
    }

    #[test]
    fn the_delay_shrinks_while_work_waits_and_grows_back() {
        let alarm = Alarm::new(Duration::from_millis(32)).unwrap();
        (0..3).for_each(|_| alarm.note_work_has_waited());
        assert_eq!(alarm.delay_ns.load(Relaxed), 1_000_000);
        (0..30).for_each(|_| alarm.set());
        assert_eq!(alarm.delay_ns.load(Relaxed), 32_000_000);
    }

    #[test]
    fn only_in_a_hurry_is_polling_known_to_have_stopped() {
        let alarm = Alarm::new(Duration::from_millis(32)).unwrap();
        alarm.note_work_has_waited();
        alarm.note_poll();
        assert!(!alarm.has_polling_stopped() && alarm.last_look_ns.load(Relaxed) == 0);
        alarm.note_work_has_waited();
        assert!(alarm.has_polling_stopped());
        let before = now_ns();
        alarm.note_poll();
        assert!(alarm.last_look_ns.load(Relaxed) >= before);
    }

    #[test]
    fn the_delay_grows_to_four_intervals_while_polling_lasts_and_starts_afresh_after_a_break() {
        const MS: u64 = 1_000_000;
        let alarm = Alarm::new(Duration::from_millis(1)).unwrap();
        let longest_delay_while_polling = |from: u64, to: u64| {
            let delay_at = |now_ns| {
                alarm.put_off(now_ns);
                alarm.due_ns.load(Relaxed) - now_ns
            };
            (from * MS..to * MS).step_by(MS as usize / 10).map(delay_at).max().unwrap()
        };
        assert!((MS..=2 * MS).contains(&longest_delay_while_polling(10, 26)));
        assert_eq!(longest_delay_while_polling(26, 1000), 4 * MS);
        assert!((MS..MS + MS / 16).contains(&longest_delay_while_polling(1010, 1011)));
    }
}
