//! A host's clock, in nanoseconds, and how far it is from that of PE 0.

use nix::time::{ClockId, clock_gettime};
use oshmem_tool::Host;
use serde::{Deserialize, Serialize};

#[inline]
pub fn now() -> u64 {
    let time = clock_gettime(ClockId::CLOCK_MONOTONIC).expect("Linux has this clock");
    time.tv_sec() as u64 * 1_000_000_000 + time.tv_nsec() as u64
}

/// What the clock says of doing nothing.
pub fn overhead() -> u64 {
    let mut trials = [(); 101].map(|()| now().abs_diff(now()));
    trials.sort_unstable();
    trials[trials.len() / 2]
}

/// The bounds of what must be added to this host's time to get that of PE 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offset {
    /// When it was measured, by this host's clock.
    pub at: u64,
    pub least: i64,
    pub most: i64,
}

impl Offset {
    /// PE 0 makes a reduction's last merger, after every PE has entered and before any leaves. So
    /// the time that it gives as the result lies between the two.
    pub fn measure(host: &dyn Host) -> Self {
        const ROUNDS: usize = 16;
        let round = |_| {
            let entered = now();
            let result = host.all_reduce(&[0; 8], &|_, _| now().to_le_bytes().into());
            let (left, merged) = (now(), i64::from_le_bytes(result.try_into().unwrap_or_default()));
            Self { at: left, least: merged - left as i64, most: merged - entered as i64 }
        };
        (1..ROUNDS).map(round).fold(round(0), Self::narrowed)
    }

    pub fn narrowed(self, other: Self) -> Self {
        Self { at: other.at, least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// Containers of one machine have the very same clock.
    fn estimate(self) -> i64 {
        if (self.least..=self.most).contains(&0) { 0 } else { self.least.midpoint(self.most) }
    }

    pub fn greatest_error(self) -> u64 {
        self.estimate().abs_diff(self.least).max(self.estimate().abs_diff(self.most))
    }
}

/// PE 0's time for one of a host with these offsets. Its clock is taken to drift evenly.
pub fn align(time: u64, offsets: &[Offset]) -> i64 {
    let (Some(first), Some(last)) = (offsets.first(), offsets.last()) else { return time as i64 };
    let drift = (last.estimate() - first.estimate()) as f64 / last.at.saturating_sub(first.at).max(1) as f64;
    time as i64 + first.estimate() + (drift * (time as i64 - first.at as i64) as f64) as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drift_is_spread_over_the_run() {
        let offsets = [Offset { at: 1000, least: 90, most: 110 }, Offset { at: 3000, least: 590, most: 610 }];
        assert_eq!([1000, 2000, 3000].map(|time| align(time, &offsets)), [1100, 2350, 3600]);
        assert_eq!(align(2000, &offsets[..1]), 2100);
    }
}
