//! The memory that operations hold while they are in flight: a context each, and a buffer.
#![allow(unsafe_code)]

use crate::sys::{CONTEXT_SIZE, Opaque};
use mca_abi::Dest;

/// Equal slots. Each starts with the provider's context, so a completion leads back to its slot.
pub struct Slots {
    pub memory: Dest<'static>,
    pub free: Vec<usize>,
    stride: usize,
    buffer_len: usize,
    _owner: Vec<u64>,
}

impl Slots {
    pub fn new(count: usize, buffer_len: usize) -> Self {
        let stride = (CONTEXT_SIZE + buffer_len).next_multiple_of(64);
        let mut owner = vec![0u64; count * stride / 8];
        // SAFETY: the vector is kept, and is never touched but through this region.
        let memory = unsafe { Dest::new(owner.as_mut_ptr().cast(), count * stride) };
        Self { memory, free: (0..count).rev().collect(), stride, buffer_len, _owner: owner }
    }

    pub fn count(&self) -> usize {
        self.memory.len() / self.stride
    }

    pub fn is_all_free(&self) -> bool {
        self.free.len() == self.count()
    }

    pub fn context(&self, slot: usize) -> Dest<'static> {
        self.memory.part(slot * self.stride, CONTEXT_SIZE)
    }

    pub fn buffer(&self, slot: usize) -> Dest<'static> {
        self.memory.part(slot * self.stride + CONTEXT_SIZE, self.buffer_len)
    }

    pub fn slot_of(&self, context: Opaque) -> Option<usize> {
        let offset = context.addr().wrapping_sub(self.memory.as_ptr().addr());
        (offset < self.memory.len()).then(|| offset / self.stride)
    }
}
