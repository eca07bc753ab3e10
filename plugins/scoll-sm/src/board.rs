//! A group's slots, in one block of one member's memory, so that the others map only that PE's heap.
#![allow(unsafe_code)]

use crate::rounds::{Flags, Round, slot_count};
use mca_abi::{Dest, HostHandle, SegmentId};
use scoll::{Group, GroupHandle, Place, Waiter};
use std::sync::atomic::{AtomicU64, Ordering};

/// Slots share no cache line, nor a pair of lines that a prefetcher fetches together.
const SLOT_ALIGNMENT: usize = 128;

/// A slot is its flag and then its payload, whose first bytes so arrive with the flag.
const FLAG_LEN: usize = size_of::<u64>();

#[derive(Clone, Copy)]
pub struct Board {
    waiter: Waiter,
    memory: Dest<'static>,
    slot_len: usize,
    /// The rank whose memory it is.
    pub holder: usize,
}

impl Board {
    /// Every member calls this at once. The first that has room holds the board, and its `slot_len` and
    /// `row_len` count. Gives the board and that `row_len`, or `None` on all members if none has room.
    pub fn share(
        host: HostHandle<'static>,
        group: GroupHandle<'static>,
        slot_len: usize,
        row_len: usize,
    ) -> Option<(Self, usize)> {
        let size = group.shape().size as usize;
        let len = |slot_len: usize, row_len| slot_len.saturating_mul(slot_count(size, row_len));
        let reserve = || {
            let slot_len = slot_len.max(1).next_multiple_of(SLOT_ALIGNMENT);
            let memory = group.reserve(len(slot_len, row_len));
            (!memory.is_empty()).then(|| [group.locate(memory.source()).offset, slot_len, row_len])
        };
        let (holder, [offset, slot_len, row_len]) =
            (0..size).find_map(|holder| Some((holder, announce(group, holder as u32, reserve)?)))?;
        let place = Place { is_symmetric: true, segment: SegmentId::Heap, offset };
        let memory = map(host, group, holder, &place, len(slot_len, row_len));
        assert!(memory.as_ptr().cast::<AtomicU64>().is_aligned(), "reserved memory is aligned");
        Some((Self { waiter: Waiter::new(host, group), memory, slot_len, holder }, row_len))
    }

    /// The longest payload.
    #[inline]
    pub fn capacity(&self) -> usize {
        self.slot_len - FLAG_LEN
    }

    #[inline]
    pub fn payload(&self, round: Round, seat: usize, len: usize) -> Dest<'static> {
        self.memory.part(round.slot(seat) * self.slot_len + FLAG_LEN, len)
    }

    #[inline]
    fn flag(&self, slot: usize) -> &AtomicU64 {
        let word = self.memory.part(slot * self.slot_len, FLAG_LEN);
        // SAFETY: the word is aligned, lives as long as the group, and is only used atomically.
        unsafe { AtomicU64::from_ptr(word.as_ptr().cast()) }
    }
}

impl Flags for Board {
    #[inline]
    fn store(&self, slot: usize, value: u64, order: Ordering) {
        self.flag(slot).store(value, order);
    }

    #[inline]
    fn load(&self, slot: usize, order: Ordering) -> u64 {
        self.flag(slot).load(order)
    }

    #[inline]
    fn increment(&self, slot: usize, order: Ordering) -> u64 {
        self.flag(slot).fetch_add(1, order)
    }

    #[inline]
    fn wait_until(&self, done: impl FnMut() -> bool) {
        self.waiter.until(done);
    }
}

/// A member's memory, which the group's shape has promised can be mapped.
pub fn map(
    host: HostHandle<'_>,
    group: GroupHandle<'_>,
    rank: usize,
    place: &Place,
    len: usize,
) -> Dest<'static> {
    let memory = group.mapped(rank as u32, place, len);
    if memory.len() != len {
        let (pe, segment) = (group.pe_of(rank as u32), place.segment);
        host.fail(format_args!("cannot map the {segment} of {pe}; run with -mca scoll ^sm"));
    }
    memory
}

/// Passes what `root` decides down a binomial tree. An empty message stands for `None`.
fn announce(
    group: GroupHandle<'_>,
    root: u32,
    decide: impl FnOnce() -> Option<[usize; 3]>,
) -> Option<[usize; 3]> {
    let size = group.shape().size;
    let (place, rank_at) = ((group.shape().rank + size - root) % size, |place| (place + root) % size);
    let mut message = Vec::new();
    match place.checked_ilog2() {
        None => message.extend(decide().into_iter().flatten().flat_map(usize::to_le_bytes)),
        Some(highest_bit) => group.take(rank_at(place - (1 << highest_bit))).bytes().append_to(&mut message),
    }
    let mut gap = (place + 1).next_power_of_two();
    while place + gap < size {
        group.send(rank_at(place + gap), message[..].into());
        gap *= 2;
    }
    let words: Vec<_> = message.as_chunks().0.iter().copied().map(usize::from_le_bytes).collect();
    words.try_into().ok()
}
