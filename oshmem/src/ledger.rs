//! What a team's members made together, and may drop at different times or never.

use oshmem_runtime::{Call, Team, collective::check::consensus};
use std::{
    cell::RefCell,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

/// Every member has the same entries in the same order. Each has whether its ticket is gone.
pub struct Ledger<T>(RefCell<Vec<(T, Arc<AtomicBool>)>>);

/// Keeps an entry from being reclaimed on any member.
pub struct Ticket(Arc<AtomicBool>);

impl Drop for Ticket {
    fn drop(&mut self) {
        // Pairs with the Acquire in `reclaim`.
        self.0.store(true, Ordering::Release);
    }
}

impl<T> Ledger<T> {
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    pub fn add(&self, entry: T) -> Ticket {
        let is_dropped = Arc::<AtomicBool>::default();
        self.0.borrow_mut().push((entry, is_dropped.clone()));
        Ticket(is_dropped)
    }

    /// Removes the entries that every member has dropped. The members have just agreed on `call`.
    pub fn reclaim(&self, call: Call, team: Team) -> Vec<T> {
        let mut entries = self.0.borrow_mut();
        let mine = entries.iter().map(|(_, is_dropped)| is_dropped.load(Ordering::Acquire).into()).collect();
        let both = |ours: &[u8], theirs: &[u8]| ours.iter().zip(theirs).map(|(a, b)| a & b).collect();
        let mut dropped_by_all = consensus(call, team, mine, both).into_iter();
        entries.extract_if(.., |_| dropped_by_all.next() == Some(1)).map(|(entry, _)| entry).collect()
    }

    pub fn take_all(&self) -> impl Iterator<Item = T> {
        self.0.take().into_iter().map(|(entry, _)| entry)
    }
}
