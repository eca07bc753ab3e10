//! The helper thread's sleep at the transports' doorbells.
//!
//! A program that waits by plain loads does best with one wake-up of the helper for each message. So in a hurry
//! the helper goes back to sleep with its acks unsent, for the program's answer to carry.

use super::{Engine, waiting::now};
use spml::Doorbells;
use std::{os::fd::AsFd, time::Duration};

/// A peer may have been waiting for a held ack, so at most one hold in this many is allowed to last long,
const HOLDS_PER_LONG_ONE: u32 = 128;
/// after the first few.
const LONG_HOLDS_FORGIVEN: u32 = 4;

#[derive(Default)]
pub struct Listener {
    /// As they were last armed. Arming them again would send the acks.
    doorbells: Option<Doorbells>,
    debt: Debt,
}

impl Listener {
    /// Sleeps until there is work, or the program is active.
    pub fn listen(&mut self, engine: &Engine) {
        // In a hurry some operations go unannounced, so sleeps have a limit until well after it.
        let limit = engine.alarm.calm_down().then(|| engine.alarm.interval());
        park(engine, || *self.doorbells.insert(engine.arm()), limit);
    }

    /// The same for one interval at most, and sends nothing. Returns whether it has slept.
    pub fn hold_acks(&mut self, engine: &Engine) -> bool {
        let Some(doorbells) = self.doorbells.filter(|_| self.debt.allows_hold()) else { return false };
        let (began, interval) = (now(), engine.alarm.interval());
        park(engine, || doorbells, Some(interval));
        if now() - began > interval / 2 {
            self.debt.note_long_hold();
        }
        true
    }
}

fn park(engine: &Engine, doorbells: impl FnOnce() -> Doorbells, limit: Option<Duration>) {
    engine.handover.park(|| _ = engine.sleep_at(&doorbells(), limit, Some(engine.kick.as_fd())));
    engine.kick.reset();
}

#[derive(Default)]
struct Debt(u32);

impl Debt {
    fn allows_hold(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 < LONG_HOLDS_FORGIVEN * HOLDS_PER_LONG_ONE
    }

    fn note_long_hold(&mut self) {
        self.0 += HOLDS_PER_LONG_ONE;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of 12,800 chances, how many holds are made, and how many are long, if every `period`th would be.
    fn holds(period: u32) -> (u32, u32) {
        let (mut debt, mut all, mut long) = (Debt::default(), 0, 0);
        for _ in 0..12_800 {
            if debt.allows_hold() {
                all += 1;
                if all % period == 0 {
                    debt.note_long_hold();
                    long += 1;
                }
            }
        }
        (all, long)
    }

    #[test]
    fn peers_that_wait_for_acks_are_rarely_held_up_and_a_rare_stall_changes_nothing() {
        assert_eq!(holds(1), (104, 104));
        assert!(holds(10).1 <= 104);
        assert_eq!(holds(200), (12_800, 64));
    }
}
