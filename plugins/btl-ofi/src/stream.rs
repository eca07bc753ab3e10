//! Streams as numbered chunks. A provider need keep the order of neither messages nor completions.

use crate::greeting::Greeting;
use btl::{MAX_LANES, stream_owner};
use mca_abi::{Dest, Pe, Source};
use std::collections::BTreeMap;

/// The sender's name for its stream, and the chunk's number.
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

/// The next part of a stream.
pub enum Arrival<'a> {
    Greeting(Greeting<'a>),
    Bytes(Source<'a>),
}

/// One stream that comes here.
#[derive(Default)]
struct Incoming {
    expected: u32,
    early: BTreeMap<u32, Vec<u8>>,
    /// What has come of a lane's greeting, until all has.
    greeting: Option<Vec<u8>>,
}

impl Incoming {
    fn advance(&mut self, payload: Source<'_>, deliver: &mut impl FnMut(Arrival<'_>)) {
        self.expected = self.expected.wrapping_add(1);
        let Some(bytes) = &mut self.greeting else { return deliver(Arrival::Bytes(payload)) };
        payload.append_to(bytes);
        if let Some(greeting) = Greeting::read(bytes) {
            deliver(Arrival::Greeting(greeting));
            self.greeting = None;
        }
    }
}

/// Puts every stream's chunks back in order.
pub struct Sorter {
    n_pes: u32,
    streams: BTreeMap<Pe, Incoming>,
}

impl Sorter {
    pub fn new(n_pes: u32) -> Self {
        Self { n_pes, streams: BTreeMap::new() }
    }

    /// Delivers what is now in order. A message that is no stream's chunk is dropped.
    pub fn accept(&mut self, chunk: Source<'_>, mut deliver: impl FnMut(Pe, Arrival<'_>)) {
        let Some(header) = chunk.get(0, HEADER_LEN) else { return };
        let [from, number] = [0, 4].map(|at| u32::from_le_bytes(header.skip(at).read()));
        let (from, payload) = (Pe(from), chunk.skip(HEADER_LEN));
        let (_, lane @ ..=MAX_LANES) = stream_owner(from, self.n_pes) else { return };
        let begin = || Incoming { greeting: (lane != 0).then(Vec::new), ..Incoming::default() };
        let stream = self.streams.entry(from).or_insert_with(begin);
        if number != stream.expected {
            return payload.append_to(stream.early.entry(number).or_default());
        }
        let mut deliver = |arrival: Arrival<'_>| deliver(from, arrival);
        stream.advance(payload, &mut deliver);
        while let Some(payload) = stream.early.remove(&stream.expected) {
            stream.advance(payload.as_slice().into(), &mut deliver);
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
            sorter.accept(chunk.as_slice().into(), |from, arrival| match arrival {
                Arrival::Bytes(bytes) => bytes.append_to(&mut streams[from.index()]),
                Arrival::Greeting(Greeting { chunk_len, name }) => {
                    streams[from.index()].extend(format!("{chunk_len} {name:?} ").bytes())
                }
            });
        }
        streams
    }

    #[test]
    fn chunks_that_overtake_are_put_back_even_as_their_numbers_wrap() {
        let mut sorter = Sorter::new(2);
        sorter.streams.insert(Pe(1), Incoming { expected: u32::MAX, ..Incoming::default() });
        let chunks = [chunk(1, 1, 6), chunk(0, 0, 0), chunk(1, 0, 3), chunk(1, u32::MAX, 0)];
        assert_eq!(sort(sorter, &chunks), [&b"abc"[..], b"abcdefgh"]);
    }

    #[test]
    fn a_lanes_greeting_comes_first_however_it_is_cut() {
        let greeting = Greeting { chunk_len: 64, name: &[7, 8] }.write();
        let cut = |number: u32| {
            let mut buffer = vec![0; HEADER_LEN + 5];
            pack(
                buffer.as_mut_slice().into(),
                Pe(1),
                number,
                &[greeting.as_slice().into()],
                5 * number as usize,
            );
            buffer
        };
        assert_eq!(sort(Sorter::new(1), &[chunk(1, 2, 0), cut(1), cut(0)]), [&b""[..], b"64 [7, 8] abc"]);
    }

    #[test]
    fn a_message_that_is_too_short_or_from_no_pe_is_dropped() {
        assert_eq!(
            sort(Sorter::new(2), &[vec![0; 7], chunk(2 * (MAX_LANES + 1), 0, 0), chunk(0, 0, 0)]),
            [&b"abc"[..], b""]
        );
    }
}
