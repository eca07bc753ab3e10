//! The heap as a checker of memory needs it: a gap after each block, and freed blocks kept from reuse for a while.
//!
//! Blocks are at the same offsets on all PEs, so all have guards if any has a checker.
#![allow(unsafe_code)]

use super::{checkers::Checkers, heap::Heap};
use mca_abi::Dest;
use std::{
    collections::{BTreeMap, VecDeque},
    mem::MaybeUninit,
    sync::Mutex,
};

/// A gap is as long as its block, within these bounds.
const GAPS: [usize; 2] = [256, 4096];
/// How many freed blocks are kept, and likewise handles.
const KEPT: usize = 4096;
const KEPT_BYTES: usize = 64 << 20;

pub struct Guards {
    checkers: Checkers,
    blocks: Mutex<Blocks>,
    handles: Mutex<VecDeque<Box<dyn Send>>>,
}

#[derive(Default)]
struct Blocks {
    /// By offset, the length that the program has asked for.
    live: BTreeMap<usize, usize>,
    /// Offsets and lengths, with their gaps. The oldest is first.
    freed: VecDeque<(usize, usize)>,
    freed_bytes: usize,
}

/// A block and its gap.
fn whole(heap: &Heap, offset: usize) -> Dest<'static> {
    let (_, len) = heap.blocks().containing(offset).expect("the allocator has every guarded block");
    heap.segment.memory.part(offset, len)
}

impl Guards {
    pub fn new() -> Self {
        Self { checkers: Checkers::find(), blocks: Mutex::default(), handles: Mutex::default() }
    }

    /// `None` for a block that has been freed.
    pub(super) fn len_of(&self, offset: usize) -> Option<usize> {
        self.blocks.lock().unwrap().live.get(&offset).copied()
    }

    /// A heap that is nearly full goes without gaps, so that whatever fits without guards still fits.
    pub(super) fn allocate(
        &self,
        heap: &Heap,
        len: usize,
        alignment: usize,
        is_zeroed: bool,
    ) -> Option<*mut u8> {
        let with_gap = || heap.allocate(len.checked_add(len.clamp(GAPS[0], GAPS[1]))?, alignment, is_zeroed);
        let block = with_gap().or_else(|| {
            self.let_go(heap, 0);
            with_gap().or_else(|| heap.allocate(len, alignment, is_zeroed))
        })?;
        self.add(heap, block, len)
    }

    fn add(&self, heap: &Heap, block: *mut u8, len: usize) -> Option<*mut u8> {
        let offset = heap.offset_of(block)?;
        self.checkers.allocated(whole(heap, offset), len);
        self.blocks.lock().unwrap().live.insert(offset, len);
        Some(block)
    }

    pub(super) fn free(&self, heap: &Heap, offset: usize) {
        let (block, mut blocks) = (whole(heap, offset), self.blocks.lock().unwrap());
        self.checkers.freed(block);
        blocks.live.remove(&offset);
        blocks.freed.push_back((offset, block.len()));
        blocks.freed_bytes += block.len();
        drop(blocks);
        self.let_go(heap, KEPT);
    }

    /// The block moves if it can, so that old pointers to it are found out.
    pub(super) fn resize(&self, heap: &Heap, offset: usize, old_len: usize, len: usize) -> Option<*mut u8> {
        let Some(moved) = self.allocate(heap, len, super::ALIGNMENT, false) else {
            let old = whole(heap, offset);
            // No other place has room, so this leaves it where it is.
            let block = heap.resize(offset, old_len, len)?;
            self.checkers.freed(old);
            self.checkers.released(old);
            return self.add(heap, block, len);
        };
        let [to, from] =
            [heap.offset_of(moved)?, offset].map(|at| heap.segment.memory.part(at, len.min(old_len)));
        to.copy_from(from);
        self.free(heap, offset);
        Some(moved)
    }

    /// Gives the oldest freed blocks back to the allocator. The latest may be of any size.
    fn let_go(&self, heap: &Heap, keep: usize) {
        let Blocks { freed, freed_bytes, .. } = &mut *self.blocks.lock().unwrap();
        while (freed.len() > keep || freed.len() > 1 && *freed_bytes > KEPT_BYTES)
            && let Some((offset, len)) = freed.pop_front()
        {
            self.checkers.released(heap.segment.memory.part(offset, len));
            heap.blocks().free(offset);
            *freed_bytes -= len;
        }
    }

    /// Comes before the heap is unmapped, since its addresses may be used for anything next.
    pub fn clear(&self, heap: &Heap) {
        let live: Vec<_> = self.blocks.lock().unwrap().live.keys().copied().collect();
        live.into_iter().for_each(|offset| self.free(heap, offset));
        self.let_go(heap, 0);
    }

    /// Drops a team or a context, but keeps its address, which is its handle, from being given to the next.
    pub fn retire<T: Send + 'static>(&self, handle: Box<T>) {
        let address = Box::into_raw(handle);
        // SAFETY: the value is dropped once, and the box that is made again has the same layout and drops nothing.
        let empty = unsafe {
            address.drop_in_place();
            Box::from_raw(address.cast::<MaybeUninit<T>>())
        };
        let mut handles = self.handles.lock().unwrap();
        if handles.len() == KEPT {
            handles.pop_front();
        }
        handles.push_back(empty);
    }
}
