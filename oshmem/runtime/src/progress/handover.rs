//! How the program's threads and the helper thread tell each other who drives pending work.
//!
//! A thread raises a flag and then looks whether the helper is parked, and the helper does the
//! reverse. Each has a full fence in between, so one of them sees the other.

#[cfg(test)]
use loom::sync::atomic::{AtomicBool, Ordering, fence};
#[cfg(not(test))]
use std::sync::atomic::{AtomicBool, Ordering, fence};

#[derive(Default)]
pub struct Handover {
    has_polled: AtomicBool,
    has_issued: AtomicBool,
    /// Whether the helper is asleep at the doorbells, and must be woken for anything else.
    is_parked: AtomicBool,
    /// Whether a thread has gone to sleep where no doorbell reaches it.
    has_left: AtomicBool,
}

/// What the program has done since the helper last looked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    None,
    Issuing,
    Polling,
}

impl Handover {
    /// Returns whether the helper must be woken.
    #[inline]
    pub fn note_issue(&self) -> bool {
        self.raise(&self.has_issued)
    }

    #[inline]
    pub fn has_issued(&self) -> bool {
        self.has_issued.load(Ordering::Relaxed)
    }

    /// Returns whether the helper must be woken.
    #[inline]
    pub fn note_poll(&self) -> bool {
        self.raise(&self.has_polled)
    }

    /// A flag that is up already is enough, since the helper stays one more interval after lowering it.
    #[inline]
    fn raise(&self, flag: &AtomicBool) -> bool {
        !flag.load(Ordering::Relaxed) && {
            // Pairs with the Acquire in `take_activity`.
            flag.swap(true, Ordering::Release);
            fence(Ordering::SeqCst);
            self.is_parked.swap(false, Ordering::Relaxed)
        }
    }

    /// Asks the helper to take over now, and not after its interval. Returns whether it must be woken.
    pub fn note_leaving(&self) -> bool {
        // A late look only leaves the helper to its alarm.
        !self.is_parked.load(Ordering::Relaxed) && !self.has_left.swap(true, Ordering::Relaxed)
    }

    pub fn take_leaving(&self) -> bool {
        self.has_left.swap(false, Ordering::Relaxed)
    }

    pub fn take_activity(&self) -> Activity {
        match [&self.has_polled, &self.has_issued].map(|flag| flag.swap(false, Ordering::Acquire)) {
            [true, _] => Activity::Polling,
            [_, true] => Activity::Issuing,
            _ => Activity::None,
        }
    }

    /// Calls `sleep`, which a wake-up ends, unless the program has been active meanwhile.
    pub fn park(&self, sleep: impl FnOnce()) {
        self.is_parked.swap(true, Ordering::Relaxed);
        fence(Ordering::SeqCst);
        if !self.has_polled.load(Ordering::Relaxed) && !self.has_issued.load(Ordering::Relaxed) {
            sleep();
        }
        self.is_parked.swap(false, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use loom::sync::{Arc, Notify};

    /// Loom reports a deadlock if the helper parks and is never woken.
    #[test]
    fn work_that_is_issued_as_the_helper_parks_is_done() {
        let mut model = loom::model::Builder::new();
        model.preemption_bound = Some(2);
        model.check(|| {
            let shared = Arc::new((Handover::default(), Notify::new(), [false; 2].map(AtomicBool::new)));
            let threads =
                [Handover::note_issue, Handover::note_poll].into_iter().zip(0..).map(|(note, index)| {
                    let shared = shared.clone();
                    loom::thread::spawn(move || {
                        let (handover, kick, work) = &*shared;
                        work[index].store(true, Ordering::Relaxed);
                        if note(handover) {
                            kick.notify();
                        }
                    })
                });
            let (threads, (handover, kick, work)) = (Vec::from_iter(threads), &*shared);
            loop {
                if handover.take_activity() == Activity::None {
                    if work.iter().all(|work| work.load(Ordering::Relaxed)) {
                        break;
                    }
                    handover.park(|| kick.wait());
                }
            }
            threads.into_iter().for_each(|thread| thread.join().unwrap());
        });
    }
}
