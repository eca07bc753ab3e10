//! What a team's members made together, and may drop at different times or never.

use oshmem_runtime::{Call, Team, collective::consensus};
use std::{cell::RefCell, sync::Arc};

/// Every member has the same entries in the same order, each with the original of its ticket.
pub struct Resources<T>(RefCell<Vec<(T, Ticket)>>);

/// Keeps an entry from being reclaimed on any member.
#[derive(Clone, Debug, Default)]
pub struct Ticket(Arc<()>);

impl Ticket {
    /// If so, all that was done under the others happens before what this thread does next.
    fn is_last(&mut self) -> bool {
        Arc::get_mut(&mut self.0).is_some()
    }
}

impl<T> Resources<T> {
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    pub fn add(&self, entry: T) -> Ticket {
        let ticket = Ticket::default();
        self.0.borrow_mut().push((entry, ticket.clone()));
        ticket
    }

    /// Removes the entries that every member has dropped. The members have just agreed on `call`.
    /// `is_any_in_use` is asked after the tickets are read, and if it says so, this member keeps them all.
    pub fn reclaim(&self, call: Call, team: Team, is_any_in_use: impl FnOnce() -> bool) -> Vec<T> {
        let mut entries = self.0.borrow_mut();
        let mut mine: Vec<u8> = entries.iter_mut().map(|(_, ticket)| ticket.is_last().into()).collect();
        if is_any_in_use() {
            mine.fill(0);
        }
        let both = |ours: &[u8], theirs: &[u8]| ours.iter().zip(theirs).map(|(a, b)| a & b).collect();
        let mut dropped_by_all = consensus(call, team, mine, both).into_iter();
        entries.extract_if(.., |_| dropped_by_all.next() == Some(1)).map(|(entry, _)| entry).collect()
    }

    pub fn take_all(&self) -> impl Iterator<Item = T> {
        self.0.take().into_iter().map(|(entry, _)| entry)
    }
}
