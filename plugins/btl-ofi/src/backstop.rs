//! A doorbell that also rings by the clock, for a provider that can fall asleep with work in hand.

use nix::sys::{
    epoll::{Epoll, EpollCreateFlags, EpollEvent, EpollFlags},
    timerfd::{ClockId, Expiration, TimerFd, TimerFlags, TimerSetTimeFlags},
};
use std::{
    os::fd::{AsRawFd, BorrowedFd},
    time::Duration,
};

/// The most that the rare stall lasts. An idle PE wakes this often.
const PERIOD: Duration = Duration::from_millis(100);

pub struct Backstop {
    both: Epoll,
    timer: TimerFd,
}

impl Backstop {
    pub fn around(doorbell: BorrowedFd<'_>) -> nix::Result<Self> {
        let both = Epoll::new(EpollCreateFlags::EPOLL_CLOEXEC)?;
        let timer = TimerFd::new(ClockId::CLOCK_MONOTONIC, TimerFlags::TFD_CLOEXEC)?;
        both.add(doorbell, EpollEvent::new(EpollFlags::EPOLLIN, 0))?;
        both.add(&timer, EpollEvent::new(EpollFlags::EPOLLIN, 0))?;
        Ok(Self { both, timer })
    }

    /// Silences the clock for one period, and returns the descriptor to sleep on.
    pub fn arm(&self) -> nix::Result<i32> {
        self.timer.set(Expiration::OneShot(PERIOD.into()), TimerSetTimeFlags::empty())?;
        Ok(self.both.0.as_raw_fd())
    }
}
