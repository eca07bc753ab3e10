//! The counter of the `central_counter` barrier, in rank 0's memory.
#![allow(unsafe_code)]

use crate::member::Member;
use mca_abi::{Dest, HostHandle, SegmentId};
use scoll::{Group, Place, Waiter};
use std::sync::atomic::{AtomicU64, Ordering};

pub struct Counter {
    waiter: Waiter,
    place: Place,
    /// Empty except on rank 0.
    word: Dest<'static>,
    /// The count when the last barrier was complete. The counter is never reset.
    awaited: AtomicU64,
}

impl Counter {
    /// Every member calls this at once.
    pub fn new(host: HostHandle<'static>, me: &Member) -> Self {
        let (word, offset) = if me.rank == 0 {
            let word = me.group.reserve(size_of::<u64>());
            if word.is_empty() {
                host.fail("no room for the central_counter barrier's counter; raise oshmem_workspace_size");
            }
            let offset = me.group.locate(word.source()).offset;
            (1..me.size).for_each(|member| me.send(member, &offset.to_le_bytes()[..]));
            (word, offset)
        } else {
            (Dest::EMPTY, usize::from_le_bytes(me.receive(0).bytes().read()))
        };
        let place = Place { is_symmetric: true, segment: SegmentId::Heap, offset };
        Self { waiter: Waiter::new(host, me.group), place, word, awaited: AtomicU64::new(0) }
    }

    /// Counts this member in. Rank 0 waits until all others have been counted.
    pub fn arrive(&self, me: &Member) {
        if me.rank != 0 {
            return me.group.add(0, &self.place, 1);
        }
        let others = me.size as u64 - 1;
        let awaited = self.awaited.fetch_add(others, Ordering::Relaxed) + others;
        // SAFETY: the word is aligned, lives as long as the group, and is only changed atomically.
        let count = unsafe { AtomicU64::from_ptr(self.word.as_ptr().cast()) };
        // Acquire pairs with the members' `add`.
        self.waiter.until(|| count.load(Ordering::Acquire) >= awaited);
    }
}
