//! What is kept for a peer, from the first time that either of us addresses the other.

use crate::{decoder::Decoder, link::Link, outbox::Outbox};
use mca_abi::Pe;
use std::sync::{
    Mutex, MutexGuard, OnceLock,
    atomic::{AtomicU64, AtomicUsize, Ordering},
};

pub struct Peer {
    pub pe: Pe,
    pub link: OnceLock<Link>,
    /// Locked before `outbox`.
    pub inbox: Mutex<Inbox>,
    outbox: Mutex<Outbox>,
    /// How many of the outbox's `posted` the peer has served.
    pub acknowledged: AtomicU64,
    /// How many of the outbox's `asked` have their data in place. The Release that counts one
    /// pairs with the Acquire of the thread that waits for it.
    pub answered: AtomicU64,
}

#[derive(Default)]
pub struct Inbox {
    pub decoder: Decoder,
    /// The count that acks carry.
    pub served: u64,
}

impl Peer {
    pub fn new(pe: Pe) -> Self {
        let (link, inbox, outbox, acknowledged, answered) = Default::default();
        Self { pe, link, inbox, outbox, acknowledged, answered }
    }

    #[inline]
    pub fn outbox(&self) -> MutexGuard<'_, Outbox> {
        self.outbox.lock().unwrap()
    }

    pub fn has_reached(&self, posted: u64, asked: u64) -> bool {
        self.acknowledged.load(Ordering::Acquire) >= posted && self.answered.load(Ordering::Acquire) >= asked
    }
}

/// The few peers that need attention, as a bit each. A peer's bit changes only under its outbox's lock.
pub struct PeerSet {
    words: Box<[AtomicU64]>,
    len: AtomicUsize,
}

impl PeerSet {
    pub fn new(n_pes: u32) -> Self {
        Self { words: (0..n_pes.div_ceil(u64::BITS)).map(|_| 0.into()).collect(), len: 0.into() }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len.load(Ordering::SeqCst)
    }

    /// Makes `pe` a member or not. `is_member` is its outbox's note of which it is.
    #[inline]
    pub fn set(&self, pe: Pe, is_member: &mut bool, wanted: bool) {
        if std::mem::replace(is_member, wanted) != wanted {
            self.words[(pe.0 / u64::BITS) as usize].fetch_xor(1 << (pe.0 % u64::BITS), Ordering::SeqCst);
            self.len.fetch_add(if wanted { 1 } else { usize::MAX }, Ordering::SeqCst);
        }
    }

    /// The members, in order; the set may change meanwhile.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Pe> {
        let words = if self.len() == 0 { &[] } else { &self.words[..] };
        words.iter().zip((0..).step_by(u64::BITS as usize)).flat_map(|(word, first)| {
            let mut bits = word.load(Ordering::SeqCst);
            std::iter::from_fn(move || {
                let lowest = (bits != 0).then(|| Pe(first + bits.trailing_zeros()));
                bits &= bits.wrapping_sub(1);
                lowest
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_lists_its_members_across_words() {
        let (set, mut notes) = (PeerSet::new(130), [false; 130]);
        for (pe, wanted) in
            [(129, true), (0, true), (63, true), (63, true), (64, true), (7, true), (7, false), (8, false)]
        {
            set.set(Pe(pe), &mut notes[pe as usize], wanted);
        }
        assert_eq!((set.len(), set.iter().map(|pe| pe.0).collect()), (4, vec![0, 63, 64, 129]));
    }
}
