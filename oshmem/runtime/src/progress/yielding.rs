//! Whether yielding pays. Among PEs that wait too, a yield returns in microseconds. Beside a busy
//! program it gives away a whole time slice, while a thread that sleeps is let back in at once.

use std::{
    sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

/// A yield this long has lost a time slice.
const SLOW: Duration = Duration::from_millis(1);
/// Where PEs outnumber CPUs, this many others may work during a yield, each as long as this one lately has.
const FELLOWS: u64 = 8;
/// A slow yield counts this much against yielding, and a quick one counts 1 for it. The PEs that
/// share a CPU with a busy program mostly yield to each other, so the slow ones are a minority.
const PENALTY: u32 = 16;
/// One slow yield may be an interrupt or the hypervisor.
const TOLERANCE: u32 = 3 * PENALTY;
/// Yielding is tried again after this many times the slice that it lost.
const RESPITE: u32 = 32;

/// Threads share it with no lock, since a lost update only delays the verdict.
#[derive(Default)]
pub struct Yields {
    fellows: u64,
    score: AtomicU32,
    shunned_until_ns: AtomicU64,
    returned_ns: AtomicU64,
    /// The longest recent stretch between two yields or naps. It fades with each.
    work_ns: AtomicU64,
}

impl Yields {
    pub fn new(is_crowded: bool) -> Self {
        Self { fellows: if is_crowded { FELLOWS } else { 0 }, ..Self::default() }
    }

    pub fn pay(&self, now: Duration) -> bool {
        now.as_nanos() as u64 >= self.shunned_until_ns.load(Relaxed)
    }

    /// Notes a yield, or the nap that stood in for it.
    pub fn record(&self, began: Duration, ended: Duration) {
        let stretch = (began.as_nanos() as u64).saturating_sub(self.returned_ns.load(Relaxed));
        let work = (self.work_ns.load(Relaxed) / 8 * 7).max(stretch.min(SLOW.as_nanos() as u64));
        self.work_ns.store(work, Relaxed);
        self.returned_ns.store(ended.as_nanos() as u64, Relaxed);
        if !self.pay(began) {
            return;
        }
        let (score, took) = (self.score.load(Relaxed), ended - began);
        if took < SLOW + Duration::from_nanos(self.fellows * work) {
            return self.score.store(score.saturating_sub(1), Relaxed);
        }
        self.score.store((score + PENALTY).min(TOLERANCE), Relaxed);
        if score + PENALTY > TOLERANCE {
            self.shunned_until_ns.store((ended + took.min(4 * SLOW) * RESPITE).as_nanos() as u64, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The time after yields of these lengths, in microseconds.
    fn after(yields: &Yields, lengths: impl Iterator<Item = u64>) -> Duration {
        lengths.map(Duration::from_micros).fold(Duration::ZERO, |now, took| {
            yields.record(now, now + took);
            now + took
        })
    }

    #[test]
    fn a_busy_neighbour_stops_yields_for_a_while() {
        let yields = Yields::new(true);
        let now = after(&yields, [2, 2, 3000].into_iter().cycle().take(15));
        assert!(!yields.pay(now));
        assert!(yields.pay(now + Duration::from_millis(200)));
    }

    #[test]
    fn a_slow_yield_now_and_then_does_not() {
        let yields = Yields::new(true);
        let now = after(&yields, (1..=10_000).map(|at| if at % 100 == 0 { 3000 } else { 2 }));
        assert!(yields.pay(now));
    }

    /// Whether yields still pay after each turn of 500 µs of work has been followed by one of 1,500 µs.
    fn pay_between_work(yields: Yields) -> bool {
        let work = Duration::from_micros(500);
        (0..100).map(|turn| turn * 4 * work).all(|now| {
            yields.record(now + work, now + 4 * work);
            yields.pay(now + 4 * work)
        })
    }

    #[test]
    fn nor_do_pes_that_share_the_cpu_and_work_as_long_as_this_one() {
        assert!(pay_between_work(Yields::new(true)));
    }

    #[test]
    fn work_excuses_nothing_where_each_pe_has_a_cpu() {
        assert!(!pay_between_work(Yields::new(false)));
    }
}
