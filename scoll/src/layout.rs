//! Where a collective's bytes lie: what every component needs to work out.

use crate::Exchange;
use mca_abi::{Dest, Source};

/// Whether writing `dest` could change `source`.
pub fn overlap(dest: Dest<'_>, source: Source<'_>) -> bool {
    let (dest_at, source_at) = (dest.as_ptr().addr(), source.as_ptr().addr());
    dest_at < source_at + source.len() && source_at < dest_at + dest.len()
}

impl Exchange {
    /// The bytes that one member gets from another.
    pub fn block_len(&self) -> usize {
        self.count * self.element_size
    }

    /// Fills `packed` with the first elements of a strided `source`.
    pub fn pack(&self, packed: Dest<'_>, source: Source<'_>) {
        Self { dest_stride: 1, ..*self }.copy(packed, source, packed.len() / self.element_size);
    }

    /// Spreads `packed` over the first elements of a strided `dest`.
    pub fn unpack(&self, dest: Dest<'_>, packed: Source<'_>) {
        Self { source_stride: 1, ..*self }.copy(dest, packed, packed.len() / self.element_size);
    }

    /// Copies the first `elements`, with both strides.
    pub fn copy(&self, dest: Dest<'_>, source: Source<'_>, elements: usize) {
        let size = self.element_size;
        if self.dest_stride == 1 && self.source_stride == 1 {
            return dest.part(0, elements * size).copy_from(source.part(0, elements * size));
        }
        for index in 0..elements {
            let element = source.part(index * self.source_stride * size, size);
            dest.part(index * self.dest_stride * size, size).copy_from(element);
        }
    }
}
