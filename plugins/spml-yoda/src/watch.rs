//! The timer by which silent partners are noticed. It runs only while some batch awaits its ack.

use btl::Doorbell;
use mca_abi::{HostHandle, Patience};
use nix::{
    sys::timerfd::{ClockId, Expiration, TimerFd, TimerFlags, TimerSetTimeFlags},
    time::clock_gettime,
};
use std::{
    os::fd::{AsFd, AsRawFd},
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

/// The coarse clock, which is quick enough for every poll, lags by up to this.
const CLOCK_LAG: Duration = Duration::from_millis(10);

pub struct Watch {
    timer: TimerFd,
    period: Duration,
    /// 0 while it is not running.
    due_ms: AtomicU64,
}

fn now_ms() -> u64 {
    let now = clock_gettime(nix::time::ClockId::CLOCK_MONOTONIC_COARSE).expect("Linux has this clock");
    Duration::from(now).as_millis() as u64
}

fn check<T>(host: HostHandle<'_>, result: nix::Result<T>) -> T {
    result.unwrap_or_else(|error| host.fail(format_args!("its timer has failed: {error}; raise ulimit -n")))
}

impl Watch {
    pub fn new(host: HostHandle<'_>, period: Duration) -> Self {
        let timer = check(host, TimerFd::new(ClockId::CLOCK_MONOTONIC, TimerFlags::TFD_CLOEXEC));
        Self { timer, period, due_ms: 0.into() }
    }

    #[inline]
    pub fn start(&self, host: HostHandle<'_>) {
        let claim = |due_ms| (due_ms == 0).then(|| now_ms() + self.period.as_millis() as u64);
        if self.due_ms.fetch_update(Ordering::SeqCst, Ordering::SeqCst, claim).is_ok() {
            let once = Expiration::OneShot((self.period + CLOCK_LAG).into());
            check(host, self.timer.set(once, TimerSetTimeFlags::empty()));
        }
    }

    /// Stops it if its period is over. The caller then looks at every partner, and may start it again.
    #[inline]
    pub fn is_due(&self, host: HostHandle<'_>) -> bool {
        let due_ms = self.due_ms.load(Ordering::Relaxed);
        due_ms != 0 && now_ms() >= due_ms && {
            check(host, self.timer.unset());
            self.due_ms.swap(0, Ordering::SeqCst) != 0
        }
    }

    pub fn doorbell(&self) -> Doorbell {
        Doorbell { patience: Patience::Endless, fd: self.timer.as_fd().as_raw_fd() }
    }
}
