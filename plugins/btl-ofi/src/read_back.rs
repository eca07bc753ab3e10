//! Confirms puts where a write's completion only says that the peer's card has it.
//!
//! A read does not overtake the writes before it, on the wire or on the peer's bus. So one read confirms
//! every put that was posted to that peer earlier, and the puts that gather meanwhile share the next.

use crate::sys::Remote;
use btl::Ticket;
use mca_abi::Pe;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct ReadBacks {
    /// The puts that no read follows yet, and the last byte that they write.
    waiting: BTreeMap<Pe, (Vec<Ticket>, Remote)>,
    /// Those that the read in flight confirms.
    covered: BTreeMap<Pe, Vec<Ticket>>,
}

impl ReadBacks {
    pub fn note_put(&mut self, pe: Pe, ticket: Ticket, last_byte: Remote) {
        let (tickets, latest) = self.waiting.entry(pe).or_insert((Vec::new(), last_byte));
        tickets.push(ticket);
        *latest = last_byte;
    }

    /// The first read that should be posted now, to `from` or a later PE.
    pub fn next_due(&self, from: Pe) -> Option<(Pe, Remote)> {
        let mut due = self.waiting.range(from..).filter(|(pe, _)| !self.covered.contains_key(pe));
        due.next().map(|(&pe, &(_, last_byte))| (pe, last_byte))
    }

    pub fn note_read(&mut self, pe: Pe) {
        self.covered.extend(self.waiting.remove(&pe).map(|(tickets, _)| (pe, tickets)));
    }

    /// The puts that are complete now that the read from `pe` is.
    pub fn confirm(&mut self, pe: Pe) -> Vec<Ticket> {
        self.covered.remove(&pe).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.covered.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn put(reads: &mut ReadBacks, pe: u32, ticket: u64) {
        reads.note_put(Pe(pe), Ticket(ticket), Remote { peer: 0, address: ticket, key: 0 });
    }

    fn due(reads: &ReadBacks, from: u32) -> Option<(u32, u64)> {
        reads.next_due(Pe(from)).map(|(pe, byte)| (pe.0, byte.address))
    }

    #[test]
    fn a_read_confirms_the_earlier_puts_to_its_peer_and_no_others() {
        let mut reads = ReadBacks::default();
        [(1, 10), (2, 11), (1, 12)].into_iter().for_each(|(pe, ticket)| put(&mut reads, pe, ticket));
        assert_eq!([due(&reads, 0), due(&reads, 2), due(&reads, 3)], [Some((1, 12)), Some((2, 11)), None]);
        reads.note_read(Pe(1));
        put(&mut reads, 1, 13);
        assert_eq!(due(&reads, 0), Some((2, 11)), "a peer has one read in flight");
        assert_eq!(reads.confirm(Pe(1)), [Ticket(10), Ticket(12)]);
        assert_eq!(due(&reads, 0), Some((1, 13)));
        for (pe, ticket) in [(1, 13), (2, 11)] {
            reads.note_read(Pe(pe));
            assert!(!reads.is_empty());
            assert_eq!(reads.confirm(Pe(pe)), [Ticket(ticket)]);
        }
        assert!(reads.is_empty());
    }
}
