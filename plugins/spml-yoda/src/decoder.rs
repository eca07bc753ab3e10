//! Cuts a stream that arrives in arbitrary pieces into frames.

use crate::frame::{Frame, LONG, PACKED_LIMIT, Place, TINY, header_len};
use mca_abi::Source;

/// Why a stream cannot be obeyed.
pub type Fault = &'static str;

const INVALID: Fault = "its header is not valid";

/// In a run of short frames, so many places are foreseen together. A locked instruction waits until
/// the prefetches before it have had their addresses translated, so only those of one batch overlap.
const BATCH: usize = 16;
/// The first so many frames of a run are not foreseen, which puts the others that far ahead, less a batch.
const LEAD: usize = 3 * BATCH;
/// Places that lie nearer together are likely to be in the cache.
const NEAR: usize = 1 << 20;

#[derive(Default)]
pub struct Decoder {
    /// The start of a header or a short payload. A short put waits here until it is whole, so that
    /// a waiting PE never sees half a word.
    stash: Vec<u8>,
    /// A frame whose payload is arriving, and how much of it has been passed on.
    open: Option<(Frame, usize)>,
}

impl Decoder {
    /// Calls `serve` with each frame, an offset in its payload and the bytes there: once for a
    /// payload up to [`PACKED_LIMIT`], and for each piece of a longer one. In a long run of short frames whose
    /// places are scattered, `foresee` is told each place some frames before it is served.
    #[inline]
    pub fn feed(
        &mut self,
        mut bytes: Source<'_>,
        mut foresee: impl FnMut(Place),
        mut serve: impl FnMut(&Frame, usize, Source<'_>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        while !bytes.is_empty() {
            // A stream of short frames needs none of the bookkeeping below.
            if self.open.is_none() && self.stash.is_empty() {
                let (mut run, mut ahead) = (ShortHeaders(bytes), ShortHeaders(bytes).skip(LEAD));
                let mut foresees = false;
                for (header, count) in run.by_ref().zip(1usize..) {
                    serve(&Frame::decode_short(header).ok_or(INVALID)?, 0, Source::EMPTY)?;
                    if count.is_multiple_of(BATCH) {
                        foresees |= count == BATCH && is_scattered(bytes);
                        if foresees {
                            ahead.by_ref().take(BATCH).for_each(|header| foresee(Frame::short_place(header)));
                        }
                    }
                }
                bytes = run.0;
                if bytes.is_empty() {
                    break;
                }
            }
            let (frame, at) = match self.open.take() {
                Some(open) => open,
                None => {
                    let len = header_len(self.stash.first().copied().unwrap_or(bytes.read::<1>()[0]));
                    let Some(frame) = self.gather(&mut bytes, len, Frame::decode) else { break };
                    (frame.ok_or(INVALID)?, 0)
                }
            };
            let len = frame.payload_len();
            if len > PACKED_LIMIT {
                let piece = bytes.part(0, bytes.len().min(len - at));
                serve(&frame, at, piece)?;
                bytes = bytes.skip(piece.len());
                self.open = Some((frame, at + piece.len())).filter(|(_, at)| *at < len);
            } else {
                match self.gather(&mut bytes, len, |payload| serve(&frame, 0, payload)) {
                    Some(served) => served?,
                    None => self.open = Some((frame, 0)),
                }
            }
        }
        Ok(())
    }

    /// Takes from `bytes` towards `len`, and calls `whole` if that many have now come.
    #[inline(always)]
    fn gather<R>(
        &mut self,
        bytes: &mut Source<'_>,
        len: usize,
        whole: impl FnOnce(Source<'_>) -> R,
    ) -> Option<R> {
        let piece = bytes.part(0, bytes.len().min(len - self.stash.len()));
        *bytes = bytes.skip(piece.len());
        if piece.len() < len {
            piece.append_to(&mut self.stash);
            if self.stash.len() < len {
                return None;
            }
        }
        let result = whole(if piece.len() == len { piece } else { self.stash.as_slice().into() });
        self.stash.clear();
        Some(result)
    }

    /// The frame whose long payload the next bytes continue, and their offset in it.
    pub fn long_payload(&self) -> Option<(Frame, usize)> {
        self.open.filter(|(frame, _)| frame.payload_len() > PACKED_LIMIT)
    }
}

/// Judges a run by its first batch.
#[inline(never)]
fn is_scattered(run: Source<'_>) -> bool {
    let mut places = ShortHeaders(run).take(BATCH).map(Frame::short_place);
    places.next().is_some_and(|first| {
        places.any(|place| place.neighbour != first.neighbour || place.offset.abs_diff(first.offset) >= NEAR)
    })
}

/// The whole headers of one word or two with which some bytes begin.
struct ShortHeaders<'a>(Source<'a>);

impl<'a> Iterator for ShortHeaders<'a> {
    type Item = Source<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Source<'a>> {
        let len @ ..LONG = header_len(self.0.get(0, TINY)?.read::<1>()[0]) else { return None };
        let header = self.0.get(0, len)?;
        self.0 = self.0.skip(len);
        Some(header)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::Blocks;
    use mca_abi::{Atomic, AtomicOp, SegmentId};
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
    use std::cell::Cell;

    fn frame() -> impl Strategy<Value = Frame> {
        let len = prop_oneof![0..40usize, PACKED_LIMIT - 1..PACKED_LIMIT + 2, Just(50_000)];
        let word = prop_oneof![any::<u64>(), (-2050..2050i64).prop_map(|small| small as u64)];
        let place = (any::<u32>(), 0..32u32, any::<usize>(), 0..64u32, 0..4u32);
        (0..17usize, len, word, place).prop_map(
            |(kind, len, word, (pe, pe_shift, at, at_shift, alignment))| {
                let (neighbour, offset) = (pe >> pe_shift, at >> at_shift << alignment);
                let place = Place { neighbour, segment: SegmentId::ALL[len % 2], offset };
                let blocks = Blocks { block: 8, count: 1 + len % 2048, stride: len };
                let atomic = Atomic {
                    op: AtomicOp::ALL[len % 7],
                    width: 4 << (word & 1),
                    operand: word,
                    compare: !word,
                };
                [
                    Frame::Put(place, len),
                    Frame::PutPacked(place, blocks),
                    Frame::PostAtomic(place, atomic),
                    Frame::PostAtomic(place, Atomic { compare: 0, ..atomic }),
                    Frame::PutWord(place, len % 9, word),
                    Frame::Ack(word),
                    Frame::AwaitsAck,
                    Frame::Get(place, len),
                    Frame::GetPacked(place, blocks),
                    Frame::FetchAtomic(place, atomic),
                    Frame::Reply { len, is_batched: word & 1 == 0 },
                    Frame::Message { tag: word, len },
                    Frame::BeginBatch(neighbour),
                    Frame::EndBatch,
                    Frame::BatchAck(word),
                    Frame::TakeOver(neighbour),
                    Frame::TookOver { epoch: neighbour, batches: word },
                ][kind]
            },
        )
    }

    /// What is foreseen of a run of puts to `places`, in both short forms.
    fn foreseen(places: &[Place]) -> Vec<Place> {
        let mut stream = Vec::new();
        for (index, &place) in places.iter().enumerate() {
            Frame::PutWord(place, 8, 1 << (index % 40)).encode(&mut stream);
        }
        Frame::Get(places[0], 8).encode(&mut stream);
        let (served, mut foreseen) = (Cell::new(0), Vec::new());
        let foresee = |place: Place| {
            assert!(served.get() + BATCH <= LEAD + foreseen.len(), "it comes too late");
            foreseen.push(place);
        };
        let serve = |_: &Frame, _, _: Source<'_>| {
            served.set(served.get() + 1);
            Ok(())
        };
        Decoder::default().feed(stream.as_slice().into(), foresee, serve).unwrap();
        assert_eq!(served.get(), places.len() + 1);
        foreseen
    }

    #[test]
    fn only_scattered_places_are_foreseen() {
        let places = |neighbours: u32, stride: usize| -> Vec<_> {
            let place = |at: u32| Place {
                neighbour: at % neighbours,
                segment: SegmentId::Heap,
                offset: at as usize * stride,
            };
            (0..200).map(place).collect()
        };
        for scattered in [places(1, NEAR / 4), places(3, 8)] {
            assert_eq!(foreseen(&scattered), scattered[LEAD..]);
        }
        assert_eq!(foreseen(&places(1, 4096)), []);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 256, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn frames_survive_any_cutting(frames in vec(frame(), 1..12), cuts in vec(prop_oneof![1..70usize, 1..30_000usize], 1..9)) {
            let payload = |frame: &Frame| (0..frame.payload_len()).map(|at| (at % 251) as u8).collect::<Vec<_>>();
            let mut stream = Vec::new();
            for frame in &frames {
                frame.encode(&mut stream);
                stream.extend(payload(frame));
            }
            let (mut decoder, mut served, mut so_far) = (Decoder::default(), Vec::new(), Vec::new());
            let (mut rest, mut cuts) = (stream.as_slice(), cuts.iter().cycle());
            while !rest.is_empty() {
                let piece = rest.split_off(..rest.len().min(*cuts.next().unwrap())).unwrap();
                decoder.feed(piece.into(), |_| {}, |frame, at, bytes| {
                    assert_eq!(at, so_far.len());
                    assert!(frame.payload_len() > PACKED_LIMIT || bytes.len() == frame.payload_len());
                    bytes.append_to(&mut so_far);
                    if so_far.len() == frame.payload_len() {
                        assert_eq!(std::mem::take(&mut so_far), payload(frame));
                        served.push(*frame);
                    }
                    Ok(())
                }).unwrap();
            }
            prop_assert_eq!(served, frames);
        }
    }
}
