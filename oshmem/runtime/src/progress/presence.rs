//! Whether a thread of the program is inside the library.
//!
//! A long send, or a collective's arithmetic, leaves a gap between polls just as a wait by plain loads does. If the helper
//! thread took the one for the other it would hurry, and by getting in the program's way find ever more work that has waited.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Threads share it with no lock. One that leaves may hide another, which only costs a wake-up.
#[derive(Default)]
pub struct Presence(AtomicBool);

pub struct Visit<'a>(&'a Presence);

impl Presence {
    /// `None` within another visit.
    #[inline]
    pub fn enter(&self) -> Option<Visit<'_>> {
        (!self.is_inside()).then(|| {
            self.0.store(true, Relaxed);
            Visit(self)
        })
    }

    #[inline]
    pub fn is_inside(&self) -> bool {
        self.0.load(Relaxed)
    }
}

impl Drop for Visit<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.0.store(false, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_outermost_visit_counts() {
        let presence = super::Presence::default();
        let outer = presence.enter();
        drop(presence.enter());
        assert!(presence.is_inside());
        drop(outer);
        assert!(!presence.is_inside());
    }
}
