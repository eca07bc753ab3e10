//! The counter of the `central_counter` barrier, in rank 0's memory.
#![allow(unsafe_code)]

use crate::link::Link;
use mca_abi::{Dest, HostHandle, SegmentId};
use scoll::{Group, Place};
use std::sync::atomic::{AtomicU64, Ordering};

pub struct Counter {
    host: HostHandle<'static>,
    place: Place,
    /// Empty except on rank 0.
    word: Dest<'static>,
    /// The count when the last barrier was complete. The counter is never reset.
    awaited: AtomicU64,
}

impl Counter {
    /// Every member calls this at once.
    pub fn new(host: HostHandle<'static>, link: &Link) -> Self {
        let (word, offset) = if link.rank == 0 {
            let word = link.group.reserve(size_of::<u64>());
            if word.is_empty() {
                host.fail("no room for the central_counter barrier's counter; raise oshmem_workspace_size");
            }
            let offset = link.group.locate(word.source()).offset;
            (1..link.size).for_each(|member| link.send(member, &offset.to_le_bytes()[..]));
            (word, offset)
        } else {
            (Dest::EMPTY, usize::from_le_bytes(link.receive(0).bytes().read()))
        };
        let place = Place { is_symmetric: true, segment: SegmentId::Heap, offset };
        Self { host, place, word, awaited: AtomicU64::new(0) }
    }

    /// Counts this member in. Rank 0 waits until all others have been counted.
    pub fn arrive(&self, link: &Link) {
        if link.rank != 0 {
            return link.group.add(0, &self.place, 1);
        }
        let others = link.size as u64 - 1;
        let awaited = self.awaited.fetch_add(others, Ordering::Relaxed) + others;
        // SAFETY: the word is aligned, lives as long as the group, and is only changed atomically.
        let count = unsafe { AtomicU64::from_ptr(self.word.as_ptr().cast()) };
        // Acquire pairs with the members' `add`.
        self.host.watch_until(|| count.load(Ordering::Acquire) >= awaited);
    }
}
