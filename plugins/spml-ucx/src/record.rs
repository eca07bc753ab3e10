//! What a PE publishes: the address of the worker that serves its peers, and a key to each segment.

use mca_abi::{Dest, SegmentId};
use zerocopy::{FromBytes, Immutable, IntoBytes};

/// The two keys follow it, and then the worker's address.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Head([SegmentHead; 2]);

#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct SegmentHead {
    base: u64,
    len: usize,
    key_len: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SegmentRecord<'a> {
    /// The address in its owner's process.
    pub base: u64,
    pub len: usize,
    pub packed_key: &'a [u8],
}

impl<'a> SegmentRecord<'a> {
    pub fn new(memory: Dest<'_>, packed_key: &'a [u8]) -> Self {
        Self { base: memory.as_ptr().expose_provenance() as u64, len: memory.len(), packed_key }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    pub segments: [SegmentRecord<'a>; 2],
    pub worker: &'a [u8],
}

impl<'a> Record<'a> {
    pub fn segment(&self, id: SegmentId) -> SegmentRecord<'a> {
        self.segments[id as usize]
    }

    pub fn to_bytes(self) -> Vec<u8> {
        let head =
            |SegmentRecord { base, len, packed_key }| SegmentHead { base, len, key_len: packed_key.len() };
        let [heap, statics] = self.segments;
        [Head(self.segments.map(head)).as_bytes(), heap.packed_key, statics.packed_key, self.worker].concat()
    }

    pub fn parse(bytes: &'a [u8]) -> Option<Self> {
        let (Head(heads), mut rest) = Head::read_from_prefix(bytes).ok()?;
        let [heap, statics] = heads.map(|SegmentHead { base, len, key_len }| {
            Some(SegmentRecord { base, len, packed_key: rest.split_off(..key_len)? })
        });
        Some(Self { segments: [heap?, statics?], worker: rest })
    }
}
