//! The locks that this PE holds, which a lock's own memory does not tell. Only reports read this.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Addresses, or zeros. Of two locks that share a place, a report knows one at most.
static HELD: [AtomicUsize; 256] = [const { AtomicUsize::new(0) }; 256];

#[inline]
fn place_of(lock: usize) -> &'static AtomicUsize {
    &HELD[(lock >> 2 ^ lock >> 10) % HELD.len()]
}

#[inline]
pub fn add(lock: usize) {
    place_of(lock).store(lock, Relaxed);
}

#[inline]
pub fn remove(lock: usize) {
    place_of(lock).store(0, Relaxed);
}

pub(crate) fn all() -> impl Iterator<Item = usize> {
    HELD.iter().map(|place| place.load(Relaxed)).filter(|&lock| lock != 0)
}
