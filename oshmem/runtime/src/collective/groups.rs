//! What all of a PE's groups share, and the group of each active set that has been used.
#![allow(unsafe_code)]

use super::{
    group::Group,
    mailbox::{Mailbox, Tag},
    scolls::Scolls,
};
use crate::agreement::Agreement;
use mca_abi::SegmentId;
use std::{
    collections::HashMap,
    ptr,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

/// Start, stride and size, and the pSync where that counts.
pub type ActiveSetKey = ((i32, i32, i32), Option<(SegmentId, usize)>);

/// The groups come first, so that they are gone before their components.
pub struct Groups {
    active_sets: Mutex<HashMap<ActiveSetKey, Box<Group>>>,
    pub scolls: Scolls,
    pub mailbox: Arc<Mailbox>,
    /// `oshmem_check`.
    pub is_checked: bool,
    has_threads: AtomicBool,
}

impl Groups {
    pub fn new(scolls: Scolls, mailbox: Arc<Mailbox>, agreement: &Agreement) -> Self {
        let (is_checked, has_threads) = (agreement.wishes.checks, agreement.wishes.has_threads.into());
        Self { active_sets: Mutex::default(), scolls, mailbox, is_checked, has_threads }
    }

    /// Whether the threads of some PE may run one active set's collectives at once. Each then has its
    /// own pSync, which all PEs must tell apart.
    #[inline]
    pub fn has_threads(&self) -> bool {
        self.has_threads.load(Ordering::Relaxed)
    }

    pub fn note_threads(&self) {
        self.has_threads.store(true, Ordering::Relaxed);
    }

    pub fn active_set(&self, key: ActiveSetKey, make: impl FnOnce(Tag) -> Box<Group>) -> &'static Group {
        let mut groups = self.active_sets.lock().unwrap();
        let group = groups.entry(key).or_insert_with(|| make(Tag::ROOT.child(key)));
        // SAFETY: the box stays in the map until finalize.
        unsafe { &*ptr::from_ref(&**group) }
    }
}
