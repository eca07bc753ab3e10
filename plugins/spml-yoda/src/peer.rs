//! What is kept for a peer, from the first time that either of us addresses the other.

use crate::{decoder::Decoder, link::Link, outbox::Outbox};
use mca_abi::Pe;
use std::{
    collections::BTreeSet,
    sync::{
        Mutex, MutexGuard, OnceLock,
        atomic::{AtomicU64, AtomicUsize, Ordering},
    },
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

/// The few peers that need attention, so that no call walks them all. Locked after an outbox.
#[derive(Default)]
pub struct PeerSet {
    members: Mutex<BTreeSet<Pe>>,
    len: AtomicUsize,
}

impl PeerSet {
    #[inline]
    pub fn len(&self) -> usize {
        self.len.load(Ordering::SeqCst)
    }

    /// Makes `pe` a member or not. `is_member` is its outbox's note of which it is.
    #[inline]
    pub fn set(&self, pe: Pe, is_member: &mut bool, wanted: bool) {
        if std::mem::replace(is_member, wanted) != wanted {
            let mut members = self.members.lock().unwrap();
            let _ = if wanted { members.insert(pe) } else { members.remove(&pe) };
            self.len.store(members.len(), Ordering::SeqCst);
        }
    }

    /// The members, in order; the set may change meanwhile.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Pe> {
        let from = |pe| {
            if self.len() == 0 { None } else { self.members.lock().unwrap().range(pe..).next().copied() }
        };
        let mut next = Pe(0);
        std::iter::from_fn(move || from(next).inspect(|pe| next = Pe(pe.0 + 1)))
    }
}
