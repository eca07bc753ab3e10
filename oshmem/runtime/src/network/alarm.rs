//! The helper thread's alarm clock. A thread that is polling keeps putting it off, because a wake-up
//! takes that thread's CPU for longer than a round trip, and setting a timer does not.

use super::waiting::now;
use nix::sys::timerfd::{ClockId, Expiration, TimerFd, TimerFlags, TimerSetTimeFlags};
use std::{
    os::fd::{AsFd, BorrowedFd},
    sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

/// A poll of shared memory is quicker than a look at the clock.
const POLLS_PER_LOOK: u32 = 16;

/// Threads share it with no lock, since a lost update only costs a wake-up or a system call.
pub struct Alarm {
    timer: TimerFd,
    interval: Duration,
    polls: AtomicU32,
    set_at_ns: AtomicU64,
}

impl Alarm {
    pub fn new(interval: Duration) -> nix::Result<Self> {
        let timer = TimerFd::new(ClockId::CLOCK_MONOTONIC, TimerFlags::TFD_CLOEXEC)?;
        Ok(Self { timer, interval, polls: 0.into(), set_at_ns: 0.into() })
    }

    /// Makes it unreadable for one interval from now.
    pub fn set(&self) {
        self.set_at_ns.store(now().as_nanos() as u64, Relaxed);
        let once = Expiration::OneShot(self.interval.into());
        self.timer.set(once, TimerSetTimeFlags::empty()).expect("the timer and the interval are valid");
    }

    #[inline]
    pub fn note_poll(&self) {
        let polls = self.polls.load(Relaxed).wrapping_add(1);
        self.polls.store(polls, Relaxed);
        if polls.is_multiple_of(POLLS_PER_LOOK) {
            self.put_off();
        }
    }

    #[inline(never)]
    fn put_off(&self) {
        if now() > Duration::from_nanos(self.set_at_ns.load(Relaxed)) + self.interval * 3 / 4 {
            self.set();
        }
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

        // It was last set long ago, and the next interval outlasts the test.
        alarm.interval = now();
        alarm.set_at_ns = 0.into();
        (1..POLLS_PER_LOOK).for_each(|_| alarm.note_poll());
        assert!(rings_within(&alarm, 0));
        alarm.note_poll();
        assert!(!rings_within(&alarm, 0));
    }
}
