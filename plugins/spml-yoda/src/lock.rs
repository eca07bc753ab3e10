//! The lock of an outbox, which a plain store opens. A second locked instruction would be a quarter of a small put.
#![allow(unsafe_code)]

use parking_lot::{Condvar, lock_api};
use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

const SPINS: u32 = 64;
/// With no fence after its store, a holder may overlook a thread that is just going to sleep.
const LONGEST_SLEEP: Duration = Duration::from_millis(1);

pub type Mutex<T> = lock_api::Mutex<RawLock, T>;
pub type MutexGuard<'a, T> = lock_api::MutexGuard<'a, RawLock, T>;

pub struct RawLock {
    is_locked: AtomicBool,
    /// Each thread that is woken raises this again, for those that still sleep.
    is_wanted: AtomicBool,
    /// Held from raising `is_wanted` until falling asleep.
    falling_asleep: parking_lot::Mutex<()>,
    sleepers: Condvar,
}

// SAFETY: only one swap finds `is_locked` false, and its Acquire pairs with the last holder's Release.
unsafe impl lock_api::RawMutex for RawLock {
    const INIT: Self = Self {
        is_locked: AtomicBool::new(false),
        is_wanted: AtomicBool::new(false),
        falling_asleep: parking_lot::Mutex::new(()),
        sleepers: Condvar::new(),
    };

    type GuardMarker = lock_api::GuardNoSend;

    #[inline]
    fn lock(&self) {
        if !self.try_lock() {
            self.wait();
        }
    }

    #[inline]
    fn try_lock(&self) -> bool {
        !self.is_locked.swap(true, Ordering::Acquire)
    }

    #[inline]
    unsafe fn unlock(&self) {
        self.is_locked.store(false, Ordering::Release);
        if self.is_wanted.load(Ordering::Relaxed) {
            self.wake_one();
        }
    }
}

impl RawLock {
    #[cold]
    fn wait(&self) {
        use lock_api::RawMutex;
        let mut has_slept = false;
        loop {
            for _ in 0..SPINS {
                std::hint::spin_loop();
                if !self.is_locked.load(Ordering::Relaxed) && self.try_lock() {
                    if has_slept {
                        self.is_wanted.store(true, Ordering::Relaxed);
                    }
                    return;
                }
            }
            let mut falling_asleep = self.falling_asleep.lock();
            self.is_wanted.store(true, Ordering::SeqCst);
            if self.try_lock() {
                return;
            }
            self.sleepers.wait_for(&mut falling_asleep, LONGEST_SLEEP);
            has_slept = true;
        }
    }

    #[cold]
    fn wake_one(&self) {
        let falling_asleep = self.falling_asleep.lock();
        self.is_wanted.store(false, Ordering::Relaxed);
        drop(falling_asleep);
        self.sleepers.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_that_lose_their_cpu_while_they_hold_it_lose_no_update() {
        let count = Mutex::new(0);
        let add = |turn: u32| {
            let mut count = count.lock();
            let seen = *count;
            if turn.is_multiple_of(1000) {
                std::thread::yield_now();
            }
            *count = seen + 1;
        };
        std::thread::scope(|scope| (0..8).for_each(|_| _ = scope.spawn(|| (0..50_000).for_each(add))));
        assert_eq!(count.into_inner(), 400_000);
    }
}
