//! What is known of one peer, and how long the provider has been refusing its traffic.

use std::time::{Duration, Instant};

/// A longer gap between two tries counts for only this much: the job may have been suspended.
const LONGEST_GAP: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Peer {
    pub address: u64,
    /// What both ends have room for.
    pub chunk_len: usize,
    pub next_chunk: u32,
    /// How much of a lane's greeting it has been sent.
    pub greeted: usize,
    pub stall: Stall,
}

/// A run of `FI_EAGAIN`. Some providers answer so for ever when they cannot connect.
#[derive(Clone, Copy, Default)]
pub struct Stall {
    latest: Option<Instant>,
    length: Duration,
}

impl Stall {
    /// Counts a refusal, and returns how long the run has lasted.
    pub fn extend(&mut self, now: Instant) -> Duration {
        self.length += self.latest.replace(now).map_or(Duration::ZERO, |then| (now - then).min(LONGEST_GAP));
        self.length
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspension_does_not_count_as_a_stall() {
        let (mut stall, began) = (Stall::default(), Instant::now());
        let lengths =
            [0, 300, 3_600_000].map(|ms| stall.extend(began + Duration::from_millis(ms)).as_millis());
        assert_eq!(lengths, [0, 300, 1300]);
    }
}
