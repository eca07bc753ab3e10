//! Streams as numbered chunks. A provider need keep the order of neither messages nor completions.

use mca_abi::{Dest, Pe, Source};
use std::collections::HashMap;

/// The sender's PE, and the chunk's number.
pub const HEADER_LEN: usize = 8;

/// Fills `buffer` with a chunk of `parts`, less their first `skip` bytes, and returns its payload's length.
pub fn pack(buffer: Dest<'_>, from: Pe, number: u32, parts: &[Source<'_>], mut skip: usize) -> usize {
    buffer.part(0, HEADER_LEN).copy_from([from.0, number].map(u32::to_le_bytes).as_flattened());
    let mut room = buffer.skip(HEADER_LEN);
    for part in parts {
        let rest = part.skip(skip.min(part.len()));
        skip -= part.len() - rest.len();
        let len = rest.len().min(room.len());
        room.part(0, len).copy_from(rest.part(0, len));
        room = room.skip(len);
    }
    buffer.len() - room.len() - HEADER_LEN
}

/// Puts every peer's chunks back in order.
pub struct Sorter {
    /// By PE.
    expected: Vec<u32>,
    early: HashMap<(Pe, u32), Vec<u8>>,
}

impl Sorter {
    pub fn new(pes: usize) -> Self {
        Self { expected: vec![0; pes], early: HashMap::new() }
    }

    /// Delivers what is now in order. A message that is no PE's chunk is dropped.
    pub fn accept(&mut self, chunk: Source<'_>, mut deliver: impl FnMut(Pe, Source<'_>)) {
        let Some(header) = chunk.get(0, HEADER_LEN) else { return };
        let [from, number] = [0, 4].map(|at| u32::from_le_bytes(header.skip(at).read()));
        let (from, payload) = (Pe(from), chunk.skip(HEADER_LEN));
        let Some(expected) = self.expected.get_mut(from.index()) else { return };
        if number != *expected {
            return payload.append_to(self.early.entry((from, number)).or_default());
        }
        deliver(from, payload);
        *expected = expected.wrapping_add(1);
        while !self.early.is_empty()
            && let Some(payload) = self.early.remove(&(from, *expected))
        {
            deliver(from, payload.as_slice().into());
            *expected = expected.wrapping_add(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chunk(from: u32, number: u32, skip: usize) -> Vec<u8> {
        let parts = [&b"ab"[..], b"", b"cdefg", b"h"].map(Source::from);
        let mut buffer = vec![0; HEADER_LEN + 3];
        let len = pack(buffer.as_mut_slice().into(), Pe(from), number, &parts, skip);
        buffer.truncate(HEADER_LEN + len);
        buffer
    }

    fn sort(mut sorter: Sorter, chunks: &[Vec<u8>]) -> [Vec<u8>; 2] {
        let mut streams = [Vec::new(), Vec::new()];
        for chunk in chunks {
            sorter.accept(chunk.as_slice().into(), |from, bytes| bytes.append_to(&mut streams[from.index()]));
        }
        streams
    }

    #[test]
    fn chunks_that_overtake_are_put_back_even_as_their_numbers_wrap() {
        let sorter = Sorter { expected: vec![0, u32::MAX], early: HashMap::new() };
        let chunks = [chunk(1, 1, 6), chunk(0, 0, 0), chunk(1, 0, 3), chunk(1, u32::MAX, 0)];
        assert_eq!(sort(sorter, &chunks), [&b"abc"[..], b"abcdefgh"]);
    }

    #[test]
    fn a_message_that_is_too_short_or_from_no_pe_is_dropped() {
        assert_eq!(sort(Sorter::new(2), &[vec![0; 7], chunk(2, 0, 0), chunk(0, 0, 0)]), [&b"abc"[..], b""]);
    }
}
