//! Whether a hurried helper thread listens at the doorbells, or patrols: it then only looks at intervals.
//!
//! A listener is woken for every message, at the expense of both PEs. That is best for a program that does nothing
//! until the message comes. One that works on meanwhile finds many puts itself, when it polls after a lone operation.

use std::{
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    time::Duration,
};

/// A look takes about a quarter of this from the program.
pub const PAUSE: Duration = Duration::from_micros(60);
/// An operation that finds a put, or an atomic that fetches nothing, counts this much for patrols.
/// Any other counts 1 against them, and so does a look.
const FIND: u32 = 8;
/// One find may be chance.
const ENOUGH: u32 = FIND + FIND / 2;
const MOST: u32 = 6 * FIND;

/// Threads share it with no lock, since a lost update only delays the verdict.
#[derive(Default)]
pub struct Patrol {
    score: AtomicU32,
}

impl Patrol {
    pub fn note_operation(&self, has_found_work: bool) {
        let score = self.score.load(Relaxed);
        self.score
            .store(if has_found_work { MOST.min(score + FIND) } else { score.saturating_sub(1) }, Relaxed);
    }

    /// Whether the helper thread is to look now, and again after a pause.
    pub fn goes_on(&self) -> bool {
        let score = self.score.load(Relaxed);
        self.score.store(score.saturating_sub(1), Relaxed);
        score > ENOUGH
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 1,000 looks are patrols, with an operation before each, of which one in `period` finds work.
    fn patrols(patrol: &Patrol, period: u32) -> usize {
        let goes_on = |count: &u32| {
            patrol.note_operation(count.is_multiple_of(period));
            patrol.goes_on()
        };
        (0..1000).filter(goes_on).count()
    }

    #[test]
    fn patrols_need_frequent_finds_and_end_soon_after_the_operations() {
        let patrol = Patrol::default();
        assert_eq!(patrols(&patrol, 5), 0);
        assert_eq!(patrols(&patrol, 2), 997);
        assert_eq!((0..1000).filter(|_| patrol.goes_on()).count(), 33);
    }
}
