//! Best fit over a range of offsets. The same requests give the same offsets on every PE, and the
//! records are kept outside the memory, where no stray put can reach them.

use std::collections::{BTreeMap, BTreeSet};

/// Every offset and length is a multiple of this.
pub const GRANULE: usize = 16;

#[derive(Default)]
pub struct Allocator {
    /// Offset to length.
    live: BTreeMap<usize, usize>,
    /// Offset to length. No two are adjacent.
    free: BTreeMap<usize, usize>,
    /// The same, as (length, offset).
    free_by_len: BTreeSet<(usize, usize)>,
}

impl Allocator {
    pub fn new(start: usize, len: usize) -> Self {
        let mut allocator = Self::default();
        allocator.add_free(start, len);
        allocator
    }

    pub fn allocate(&mut self, len: usize, alignment: usize) -> Option<usize> {
        let len = len.checked_next_multiple_of(GRANULE)?;
        let fits =
            |&&(room, start): &&(usize, usize)| start.next_multiple_of(alignment) - start <= room - len;
        let candidates = |least: usize| self.free_by_len.range((least, 0)..);
        // The best fit may be misaligned. One with room for any padding spares a walk over all that are.
        let &(room, start) = (candidates(len).next().filter(fits))
            .or_else(|| candidates(len.saturating_add(alignment)).next())
            .or_else(|| candidates(len).find(fits))?;
        let offset = start.next_multiple_of(alignment);
        self.take_free(start);
        self.add_free(start, offset - start);
        self.add_free(offset + len, start + room - (offset + len));
        self.live.insert(offset, len);
        Some(offset)
    }

    /// # Panics
    /// Unless a block starts at `offset`.
    pub fn free(&mut self, offset: usize) {
        let len = self.live.remove(&offset).expect("the block is live");
        let before = self.free.range(..offset).next_back().filter(|(start, len)| *start + *len == offset);
        let start = before.map_or(offset, |(start, _)| *start);
        let merged = self.take_free(start) + len + self.take_free(offset + len);
        self.add_free(start, merged);
    }

    /// Shrinks or grows a block where it is, if it can.
    pub fn resize(&mut self, offset: usize, len: usize) -> bool {
        let end = offset + self.live[&offset];
        let room = end - offset + self.free.get(&end).unwrap_or(&0);
        let Some(len) = len.checked_next_multiple_of(GRANULE).filter(|&len| len <= room) else {
            return false;
        };
        self.take_free(end);
        self.add_free(offset + len, room - len);
        self.live.insert(offset, len);
        true
    }

    /// The offset and length of the block that holds `offset`.
    pub fn containing(&self, offset: usize) -> Option<(usize, usize)> {
        self.live
            .range(..=offset)
            .next_back()
            .map(|(&start, &len)| (start, len))
            .filter(|(start, len)| offset < start + len)
    }

    pub fn largest_free(&self) -> usize {
        self.free_by_len.last().map_or(0, |&(len, _)| len)
    }

    fn add_free(&mut self, offset: usize, len: usize) {
        if len > 0 {
            self.free.insert(offset, len);
            self.free_by_len.insert((len, offset));
        }
    }

    /// Removes the free block that starts at `offset`, and returns its length: 0 if there is none.
    fn take_free(&mut self, offset: usize) -> usize {
        let len = self.free.remove(&offset).unwrap_or(0);
        self.free_by_len.remove(&(len, offset));
        len
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    const GRANULES: usize = 256;

    /// One flag for each granule.
    struct Model([bool; GRANULES]);

    impl Model {
        fn is_free(&self, offset: usize, len: usize) -> bool {
            self.0
                .get(offset / GRANULE..(offset + len).div_ceil(GRANULE))
                .is_some_and(|used| !used.contains(&true))
        }

        fn mark(&mut self, (offset, len): (usize, usize), is_used: bool) {
            self.0[offset / GRANULE..(offset + len).div_ceil(GRANULE)].fill(is_used);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

        #[test]
        fn it_fails_only_when_a_naive_model_has_no_room(steps in vec((0..4u8, 1..900usize, 4..11u32), 1..120)) {
            let (mut allocator, mut model) = (Allocator::new(0, GRANULES * GRANULE), Model([false; GRANULES]));
            let mut blocks: Vec<(usize, usize)> = Vec::new();
            for (action, len, log_alignment) in steps {
                if action < 2 || blocks.is_empty() {
                    let alignment = 1 << log_alignment;
                    let has_room = (0..GRANULES * GRANULE).step_by(alignment).any(|offset| model.is_free(offset, len));
                    let offset = allocator.allocate(len, alignment);
                    prop_assert_eq!(offset.is_some(), has_room);
                    let Some(offset) = offset else { continue };
                    prop_assert!(offset % alignment == 0 && model.is_free(offset, len));
                    blocks.push((offset, len));
                } else {
                    let (offset, old_len) = blocks.swap_remove(len % blocks.len());
                    prop_assert_eq!(allocator.containing(offset + old_len - 1).map(|block| block.0), Some(offset));
                    model.mark((offset, old_len), false);
                    if action == 2 {
                        allocator.free(offset);
                        continue;
                    }
                    let is_resized = allocator.resize(offset, len);
                    prop_assert_eq!(is_resized, model.is_free(offset, len));
                    blocks.push((offset, if is_resized { len } else { old_len }));
                }
                model.mark(blocks[blocks.len() - 1], true);
            }
            blocks.iter().for_each(|block| allocator.free(block.0));
            prop_assert_eq!(allocator.largest_free(), GRANULES * GRANULE);
        }
    }
}
