//! Best fit over a range of offsets. The same requests give the same offsets on every PE, and the
//! records are kept outside the memory, where no stray put can reach them.

use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

/// Every offset and length is a multiple of this.
pub const GRANULE: usize = 16;

#[derive(Default)]
pub struct Allocator {
    /// Offset to length.
    live: FxHashMap<usize, usize>,
    /// The holes between live blocks: offset to length. No two are adjacent.
    free: BTreeMap<usize, usize>,
    /// The same, as (length, offset).
    free_by_len: BTreeSet<(usize, usize)>,
    /// All from `top` to `end` is free. Most calls only move it, and so leave the holes' trees alone.
    top: usize,
    end: usize,
}

impl Allocator {
    pub fn new(start: usize, len: usize) -> Self {
        Self { top: start, end: start + len, ..Self::default() }
    }

    pub fn allocate(&mut self, len: usize, alignment: usize) -> Option<usize> {
        let len = len.checked_next_multiple_of(GRANULE)?;
        let fits = |&(room, start): &(usize, usize)| {
            room >= len && start.next_multiple_of(alignment) - start <= room - len
        };
        let holes = |least: usize| self.free_by_len.range((least, 0)..).copied();
        // The best fit may be misaligned. One with room for any padding spares a walk over all that are.
        let best = || holes(len).next().filter(fits).or_else(|| holes(len.saturating_add(alignment)).next());
        let has_hole = self.free_by_len.last().is_some_and(|&(room, _)| room >= len);
        let (_, start) = (has_hole.then(best).flatten())
            .or_else(|| Some((self.end - self.top, self.top)).filter(fits))
            .or_else(|| holes(len).find(fits))?;
        let (offset, end) = (start.next_multiple_of(alignment), self.take_free(start));
        self.add_free(start, offset);
        self.add_free(offset + len, end);
        self.live.insert(offset, len);
        Some(offset)
    }

    /// # Panics
    /// Unless a block starts at `offset`.
    pub fn free(&mut self, offset: usize) {
        let len = self.live.remove(&offset).expect("the block is live");
        let before = self.free.range(..offset).next_back().filter(|(start, len)| *start + *len == offset);
        let start = before.map(|(start, _)| *start).inspect(|&start| _ = self.take_free(start));
        let end = self.take_free(offset + len);
        self.add_free(start.unwrap_or(offset), end);
    }

    /// Shrinks or grows a block where it is, if it can.
    pub fn resize(&mut self, offset: usize, len: usize) -> bool {
        let old_len = self.live[&offset];
        let end = self.take_free(offset + old_len);
        let resized = len.checked_next_multiple_of(GRANULE).filter(|&len| len <= end - offset);
        self.add_free(offset + resized.unwrap_or(old_len), end);
        self.live.insert(offset, resized.unwrap_or(old_len));
        resized.is_some()
    }

    /// The offset and length of the block that holds `offset`.
    pub fn containing(&self, offset: usize) -> Option<(usize, usize)> {
        let holds = |&(start, len): &(usize, usize)| (start..start + len).contains(&offset);
        // Only a program's mistake has to search.
        let search = || self.live.iter().map(|(&start, &len)| (start, len)).find(holds);
        self.live.get(&offset).map(|&len| (offset, len)).or_else(search)
    }

    pub fn largest_free(&self) -> usize {
        self.free_by_len.last().map_or(0, |&(len, _)| len).max(self.end - self.top)
    }

    fn add_free(&mut self, start: usize, end: usize) {
        if end == self.end {
            self.top = start;
        } else if start < end {
            self.free.insert(start, end - start);
            self.free_by_len.insert((end - start, start));
        }
    }

    /// Takes the free space that starts at `start`, if there is any, and returns where it ends.
    fn take_free(&mut self, start: usize) -> usize {
        if start == self.top {
            self.top = self.end;
            return self.end;
        }
        let Some(len) = self.free.remove(&start) else { return start };
        self.free_by_len.remove(&(len, start));
        start + len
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
