//! A hurried helper thread's sleep with its acks unsent, for the program's answer to carry.
//!
//! A program that waits by plain loads does best with one wake-up of the helper for each message. But a peer
//! may be waiting for an ack, so holds go on only for as long as they seem to save more than they cost.

use super::{Engine, waiting::now};
use spml::Spml;
use std::{os::fd::AsFd, time::Duration};

const LONGEST: Duration = Duration::from_millis(1);
/// A round trip between two helper threads takes less. The rest of a hold is its cost.
const FREE: Duration = Duration::from_micros(150);
/// About what an ack of its own takes from the two PEs.
const SAVING: Duration = Duration::from_micros(25);
const MOST_DEBT: Duration = Duration::from_millis(4);

#[derive(Default)]
pub struct Holds {
    debt: Duration,
}

impl Holds {
    /// Returns whether it has slept.
    pub fn sleep(&mut self, engine: &Engine) -> bool {
        if !self.can_afford_one() {
            return false;
        }
        let (began, mut has_slept) = (now(), false);
        let (limit, kick) = (Some(engine.alarm.interval().min(LONGEST)), Some(engine.kick.as_fd()));
        engine.handover.park(|| {
            has_slept = engine.sleep_after(|spml, doorbells| spml.arm_holding_acks(doorbells), limit, kick);
        });
        engine.kick.reset();
        self.charge(now() - began);
        has_slept
    }

    fn can_afford_one(&mut self) -> bool {
        self.debt = self.debt.saturating_sub(SAVING);
        self.debt < MOST_DEBT
    }

    fn charge(&mut self, held: Duration) {
        self.debt += held.min(LONGEST).saturating_sub(FREE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MESSAGES: u32 = 10_000;

    /// How many holds are made, if each would last for as many microseconds as `length` says.
    fn made(length: impl Fn(u32) -> u64) -> u32 {
        let (mut holds, mut count) = (Holds::default(), 0);
        for _ in 0..MESSAGES {
            if holds.can_afford_one() {
                holds.charge(Duration::from_micros(length(count)));
                count += 1;
            }
        }
        count
    }

    #[test]
    fn long_holds_are_rare_and_an_occasional_stall_changes_nothing() {
        assert_eq!(made(|_| 1000), 299);
        assert_eq!(made(|_| 400), 1016);
        assert_eq!(made(|count| if count % 20 == 0 { 400 } else { 70 }), MESSAGES);
    }
}
