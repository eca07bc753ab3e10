//! Obeys the frames that peers send. Every offset and length is checked against the segments first.

use crate::{
    decoder::Fault,
    engine::Engine,
    frame::{Blocks, Frame, Place},
    outbox::{Awaited, Outbox},
    peer::{Inbox, Peer},
};
use btl::{Events, Ticket};
use mca_abi::{Atomic, Dest, Pe, Segments, Source};
use spml::Runtime;
use std::sync::atomic::{Ordering, fence};

/// A longer reply leaves straight from the segment.
const COPIED_REPLY_LIMIT: usize = 64;

impl Events for Engine {
    fn received(&self, from: Pe, bytes: Source<'_>) {
        let (peer, segments) = (self.peer(from), self.segments.wait());
        let Inbox { decoder, served } = &mut *peer.inbox.lock().unwrap();
        let served_before = *served;
        let result = decoder.feed(
            bytes,
            #[inline(always)]
            |frame, at, piece| {
                // Frames take effect in order, for the Acquire of a waiting PE.
                fence(Ordering::Release);
                self.serve(peer, segments, frame, at, piece)?;
                *served += u64::from(frame.is_acknowledged() && at + piece.len() == frame.payload_len());
                Ok(())
            },
        );
        if let Err(fault) = result {
            self.host.fail(format_args!(
                "a frame from {from} was refused, because {fault}; do all PEs run one program?"
            ));
        }
        if *served != served_before {
            let outbox = &mut *peer.outbox();
            outbox.owed_ack = Some(*served);
            self.backlog.set(from, &mut outbox.is_in_backlog, true);
        }
    }

    fn landing(&self, from: Pe) -> Dest<'static> {
        let peer = self.peer(from);
        let payload = peer.inbox.lock().unwrap().decoder.long_payload();
        let rest = match payload {
            Some((Frame::Put(place, len), at)) => {
                memory(self.segments.wait(), place, len).map(|dest| dest.skip(at))
            }
            Some((Frame::Reply(len), at)) => awaited(peer, len).map(|awaited| awaited.dest.skip(at)),
            _ => return Dest::EMPTY,
        };
        rest.unwrap_or(Dest::EMPTY)
    }

    fn completed(&self, ticket: Ticket) {
        self.transfers.note_complete(ticket);
    }
}

impl Engine {
    /// `piece` is the part of the frame's payload at offset `at`.
    #[inline(always)]
    fn serve(
        &self,
        peer: &Peer,
        segments: &Segments,
        frame: &Frame,
        at: usize,
        piece: Source<'_>,
    ) -> Result<(), Fault> {
        match *frame {
            Frame::Put(place, len) => land(memory(segments, place, len)?, at, piece),
            Frame::PutWord(place, len, bytes) => {
                memory(segments, place, len.into())?.copy_from(&bytes[..len.into()])
            }
            Frame::PutPacked(place, blocks) => blocks.unpack(spread(segments, place, &blocks)?, piece),
            Frame::PostAtomic(place, atomic) => drop(apply(segments, place, &atomic)?),
            Frame::Ack(served) => peer.acknowledged.store(served, Ordering::Release),
            Frame::Get(place, len) => {
                let data = memory(segments, place, len)?.source();
                self.reply(peer, len, |outbox| match len {
                    0..=COPIED_REPLY_LIMIT => data.append_to(&mut outbox.bytes),
                    _ => drop(outbox.splice(data)),
                });
            }
            Frame::GetPacked(place, blocks) => {
                let data = spread(segments, place, &blocks)?.source();
                self.reply(peer, blocks.packed_len(), |outbox| blocks.pack(data, &mut outbox.bytes));
            }
            Frame::FetchAtomic(place, atomic) => {
                let (old, mut word) = (apply(segments, place, &atomic)?, [0; 8]);
                let word = &mut word[..atomic.width as usize];
                atomic.store_result(old, word.into());
                self.reply(peer, word.len(), |outbox| outbox.bytes.extend_from_slice(word));
            }
            Frame::Reply(len) => take_reply(peer, len, at, piece)?,
            Frame::Message { tag, len } => self.runtime.deliver(peer.pe, tag, len, piece),
        }
        Ok(())
    }

    fn reply(&self, peer: &Peer, len: usize, add_payload: impl FnOnce(&mut Outbox)) {
        let outbox = &mut *peer.outbox();
        outbox.push(&Frame::Reply(len));
        add_payload(outbox);
        self.backlog.set(peer.pe, &mut outbox.is_in_backlog, true);
        self.has_replies.store(true, Ordering::Relaxed);
    }
}

fn take_reply(peer: &Peer, len: usize, at: usize, piece: Source<'_>) -> Result<(), Fault> {
    match awaited(peer, len)? {
        Awaited { dest, blocks: Some(blocks) } => blocks.unpack(dest, piece),
        Awaited { dest, blocks: None } => land(dest, at, piece),
    }
    if at + piece.len() == len {
        peer.outbox().awaited.pop_front();
        peer.answered.fetch_add(1, Ordering::Release);
    }
    Ok(())
}

fn awaited(peer: &Peer, len: usize) -> Result<Awaited, Fault> {
    let oldest = peer.outbox().awaited.front().copied();
    let fits =
        |awaited: &Awaited| len == awaited.blocks.map_or(awaited.dest.len(), |blocks| blocks.packed_len());
    oldest.filter(fits).ok_or("it answers nothing that was asked")
}

/// Puts a piece in its place, unless the BTL read it straight there.
#[inline(always)]
fn land(dest: Dest<'_>, at: usize, piece: Source<'_>) {
    let place = dest.part(at, piece.len());
    if place.source().as_ptr() != piece.as_ptr() {
        place.copy_from(piece);
    }
}

#[inline(always)]
fn memory(segments: &Segments, place: Place, len: usize) -> Result<Dest<'static>, Fault> {
    segments[place.segment].memory.get(place.offset, len).ok_or("it reaches outside the symmetric segments")
}

fn spread(segments: &Segments, place: Place, blocks: &Blocks) -> Result<Dest<'static>, Fault> {
    memory(segments, place, blocks.span().unwrap_or(usize::MAX))
}

#[inline(always)]
fn apply(segments: &Segments, place: Place, atomic: &Atomic) -> Result<u64, Fault> {
    let word = memory(segments, place, atomic.width as usize)?;
    if atomic.fits(word) { Ok(atomic.apply(word)) } else { Err("its atomic is not on an aligned word") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use mca_abi::{AtomicOp, Segment, SegmentId};

    #[test]
    fn nothing_from_the_wire_reaches_outside_a_segment() {
        let page = Dest::from(vec![0; 4096 + 8].leak());
        let heap =
            Segment { memory: page.part(page.as_ptr().align_offset(8), 4096), is_shareable: false, fd: -1 };
        let segments = Segments { heap, statics: Segment { memory: Dest::EMPTY, ..heap } };
        let at = |offset| Place { segment: SegmentId::Heap, offset };
        assert!(memory(&segments, at(4088), 8).is_ok());
        for (offset, len) in [(4089, 8), (4097, 0), (8, usize::MAX), (usize::MAX, 2)] {
            assert!(memory(&segments, at(offset), len).is_err(), "{len} bytes at {offset}");
        }
        assert!(memory(&segments, Place { segment: SegmentId::Statics, offset: 0 }, 1).is_err());

        let blocks = |count, stride| spread(&segments, at(0), &Blocks { block: 8, count, stride }).is_ok();
        assert_eq!(
            [blocks(2, 4088), blocks(2, 4089), blocks(3, 1 << 63), blocks(0, 8)],
            [true, false, false, false]
        );
        let add = |offset, width| {
            apply(&segments, at(offset), &Atomic { op: AtomicOp::Add, width, operand: 1, compare: 0 })
        };
        assert_eq!([add(4, 4), add(4, 4)], [Ok(0), Ok(1)]);
        assert!([add(4, 8), add(0, 2), add(0, 0), add(4096, 4)].iter().all(Result::is_err));
    }
}
