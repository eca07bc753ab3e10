//! A thread's loads and stores since its clock last changed, gathered by instruction and page.
//!
//! Most accesses only set a few bits here. The shadow hears of them in bulk.

use crate::{
    model::{Bitmap, Bytes, Kind, PAGE, SiteId},
    runs::Runs,
};

const SLOTS: usize = 1024;

/// An instruction, the depth of its stack, and a page whose lowest bit says whether it is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key([usize; 3]);

impl Key {
    const NONE: Self = Self([0; 3]);

    #[inline(always)]
    pub fn new(code: usize, depth: usize, address: usize, writes: bool) -> Self {
        Self([code, depth, address & !(PAGE - 1) | usize::from(writes)])
    }

    /// One instruction's neighbouring pages get different slots.
    #[inline(always)]
    fn slot(self) -> usize {
        let [code, depth, page] = self.0;
        ((code ^ depth ^ page & 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40).wrapping_add(page / PAGE)
            % SLOTS
    }
}

#[derive(Clone)]
struct Slot {
    key: Key,
    site: SiteId,
    /// The bounds of the bytes.
    start: usize,
    end: usize,
    bytes: Bitmap,
}

/// What one instruction has done to one page.
pub struct Gathered {
    pub site: SiteId,
    pub kind: Kind,
    pub page: usize,
    pub bytes: Bytes,
}

#[derive(Default)]
pub struct Recent {
    /// Empty until the first access.
    slots: Vec<Slot>,
    /// The slots in use, the earliest first.
    used: std::collections::VecDeque<usize>,
    pub runs: Option<Runs>,
}

impl Slot {
    fn take(&mut self) -> Gathered {
        let Key([_, _, page]) = std::mem::replace(&mut self.key, Key::NONE);
        let kind = if page & 1 == 0 { Kind::Load } else { Kind::Store };
        Gathered { site: self.site, kind, page: page & !1, bytes: self.bytes.take(self.start..self.end) }
    }
}

impl Recent {
    /// Adds bytes of one page, if their key has a slot.
    #[inline(always)]
    pub fn try_add(&mut self, key: Key, address: usize, len: usize) -> bool {
        let Some(slot) = self.slots.get_mut(key.slot()).filter(|slot| slot.key == key) else { return false };
        let start = address % PAGE;
        if start % 64 + len <= 64 {
            slot.bytes.set_small(start, len)
        } else {
            slot.bytes.set(start..start + len)
        }
        (slot.start, slot.end) = (slot.start.min(start), slot.end.max(start + len));
        true
    }

    /// Gives the key a slot, and returns what was there.
    pub fn make_room(&mut self, key: Key, site: SiteId) -> Option<Gathered> {
        if self.slots.is_empty() {
            self.slots = vec![Slot { key: Key::NONE, site, start: 0, end: 0, bytes: Bitmap::EMPTY }; SLOTS];
        }
        let slot = &mut self.slots[key.slot()];
        let evicted = (slot.key != Key::NONE).then(|| slot.take());
        if evicted.is_none() {
            self.used.push_back(key.slot());
        }
        (slot.key, slot.site, slot.start, slot.end) = (key, site, PAGE, 0);
        evicted
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Gathered> {
        Some(self.slots[self.used.pop_front()?].take())
    }
}
