//! Checksums of the local buffers of pending operations, for a program whose stores cannot be seen.
#![allow(unsafe_code)]

use crate::model::{Access, View};
use std::{collections::VecDeque, ptr};

/// Only the latest so many are kept.
const MOST: usize = 4096;

pub struct Buffer {
    pub access: Access,
    pub address: usize,
    pub len: usize,
    checksum: u64,
}

#[derive(Default)]
pub struct Buffers(VecDeque<Buffer>);

/// A change in any one word changes it.
unsafe fn checksum(address: usize, len: usize) -> u64 {
    let start = ptr::with_exposed_provenance::<u8>(address);
    // SAFETY: the caller's promise that the bytes can be read.
    let words = (0..len / 8).map(|index| unsafe { start.cast::<u64>().add(index).read_unaligned() });
    // SAFETY: likewise.
    let rest = (len / 8 * 8..len).map(|index| unsafe { start.add(index).read() }.into());
    words
        .chain(rest)
        .fold(0, |sum: u64, word| (sum.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

impl Buffers {
    /// # Safety
    /// The bytes can be read until the access is over, as the standard demands of the program.
    pub unsafe fn add(&mut self, access: Access, address: usize, len: usize) {
        if self.0.len() == MOST {
            self.0.pop_front();
        }
        // SAFETY: the caller's promise.
        self.0.push_back(Buffer { access, address, len, checksum: unsafe { checksum(address, len) } });
    }

    /// Drops those that are over after a quiet, and returns any that changed while they were not.
    pub fn complete(&mut self, before: &View, after: &View) -> Vec<Buffer> {
        let (over, pending): (VecDeque<_>, _) =
            self.0.drain(..).partition(|buffer| buffer.access.is_over_for(after));
        self.0 = pending;
        // SAFETY: `add` was promised this for an access that is not over.
        let has_changed =
            |buffer: &Buffer| unsafe { checksum(buffer.address, buffer.len) } != buffer.checksum;
        over.into_iter().filter(|buffer| !buffer.access.is_over_for(before) && has_changed(buffer)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
