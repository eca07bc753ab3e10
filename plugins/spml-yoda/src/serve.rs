//! Obeys the frames that peers send. Every offset and length is checked against the segments first.

use crate::{
    answering::Owed,
    channel::{Awaited, Channel, Outbox},
    connection::{Connection, Module},
    decoder::{Decoder, Fault},
    frame::{Blocks, Frame, Place},
    lane::{Lane, Peer},
    lease::LeaseWord,
};
use btl::{Events, RemoteKey, Ticket, stream_owner};
use mca_abi::{Atomic, Dest, Pe, SegmentId, Segments, Source};
use spml::Runtime;
use std::{
    cell::Cell,
    sync::atomic::{Ordering, fence},
};

/// A longer reply leaves at once, and straight from the segment.
const COPIED_REPLY_LIMIT: usize = 64;

#[derive(Default)]
pub struct Inbox {
    decoder: Decoder,
    /// The count that acks carry.
    served: u64,
    mode: Mode,
}

/// Whom the frames that now arrive are for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    ThisPe,
    ThisHost,
    /// They are in a batch that another partner has been given since.
    Nobody,
}

/// Where one of a lane's BTLs reports.
pub struct Receiver<'a> {
    pub lane: &'a Lane,
    pub module: &'a Module,
}

impl Events for Receiver<'_> {
    fn received(&self, from: Pe, bytes: Source<'_>) {
        let (lane, peer) = (self.lane, self.lane.peer(from));
        let (pe, its_lane) = stream_owner(from, lane.shared.job.n_pes);
        if its_lane != 0 {
            peer.connection.get_or_init(|| Connection::for_answers(*self.module));
        }
        let Inbox { decoder, served, mode } = &mut *peer.inbox.lock().unwrap();
        let server = Server { lane, peer, segments: lane.shared.segments.wait(), mode: Cell::new(*mode) };
        let served_before = *served;
        let mut applied = 0;
        let result = decoder.feed(
            bytes,
            #[inline(always)]
            |place| server.prefetch(place),
            #[inline(always)]
            |frame, at, piece| {
                // Frames take effect in order, for the Acquire of a waiting PE.
                fence(Ordering::Release);
                server.serve(frame, at, piece)?;
                let is_whole = at + piece.len() == frame.payload_len();
                let is_write = frame.is_acknowledged() && is_whole;
                *served += u64::from(is_write && server.mode.get() == Mode::ThisPe);
                applied += u64::from(is_write && server.mode.get() != Mode::Nobody);
                Ok(())
            },
        );
        *mode = server.mode.get();
        if applied > 0 {
            lane.shared.served.fetch_add(applied, Ordering::Relaxed);
        }
        if let Err(fault) = result {
            lane.shared.host.fail(format_args!(
                "a frame from {pe} was refused, because {fault}; do all PEs run one program?"
            ));
        }
        if *served != served_before {
            server.answer(|outbox| outbox.owed_ack = Some(*served));
        }
    }

    fn landing(&self, from: Pe) -> Dest<'static> {
        let (lane, peer) = (self.lane, self.lane.peer(from));
        let inbox = peer.inbox.lock().unwrap();
        let server =
            Server { lane, peer, segments: lane.shared.segments.wait(), mode: Cell::new(inbox.mode) };
        let rest = match inbox.decoder.long_payload() {
            Some((Frame::Put(place, len), at)) if inbox.mode != Mode::Nobody => {
                server.memory(place, len).map(|dest| dest.skip(at))
            }
            Some((Frame::Reply { len, is_batched }, at)) => server
                .asker(is_batched)
                .and_then(|channel| awaited(channel, len))
                .map(|awaited| awaited.dest.skip(at)),
            _ => return Dest::EMPTY,
        };
        rest.unwrap_or(Dest::EMPTY)
    }

    fn completed(&self, ticket: Ticket) {
        self.lane.transfers.note_complete(ticket);
    }
}

/// Serves one peer's stream.
struct Server<'a> {
    lane: &'a Lane,
    peer: &'a Peer,
    segments: &'a Segments,
    mode: Cell<Mode>,
}

impl<'a> Server<'a> {
    /// `piece` is the part of the frame's payload at offset `at`.
    #[inline(always)]
    fn serve(&self, frame: &Frame, at: usize, piece: Source<'_>) -> Result<(), Fault> {
        match *frame {
            Frame::EndBatch => self.end_batch(),
            _ if self.mode.get() == Mode::Nobody => {}
            Frame::PutWord(place, len, word) => {
                self.memory(place, len)?.copy_from(&word.to_le_bytes()[..len])
            }
            Frame::PostAtomic(place, atomic) => drop(apply(self.segment(place)?, place, &atomic)?),
            _ => self.serve_rarer(*frame, at, piece)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn serve_rarer(&self, frame: Frame, at: usize, piece: Source<'_>) -> Result<(), Fault> {
        match frame {
            Frame::PutWord(..) | Frame::PostAtomic(..) | Frame::EndBatch => {
                unreachable!("`serve` has done it")
            }
            Frame::Put(place, len) => {
                land(self.memory(place, len)?, at, piece);
                if len >= self.lane.shared.limits.lend_size && at + piece.len() == len {
                    self.lane.answers.owe(Owed::Now);
                }
            }
            Frame::AwaitsAck => self.lane.answers.owe(Owed::Soon),
            Frame::PutPacked(place, blocks) => {
                blocks.unpack(spread(self.segment(place)?, place, &blocks)?, piece)
            }
            Frame::Ack(served) => self.peer.channel.acknowledged.store(served, Ordering::Release),
            Frame::Get(place, len) => {
                let data = self.memory(place, len)?.source();
                self.reply(len, |outbox| match len {
                    0..=COPIED_REPLY_LIMIT => data.append_to(&mut outbox.buffer.bytes),
                    _ => outbox.buffer.splice(data, self.lane.shared.is_worth_lending(data)),
                });
            }
            Frame::GetPacked(place, blocks) => {
                let data = spread(self.segment(place)?, place, &blocks)?.source();
                self.reply(blocks.packed_len(), |outbox| blocks.pack(data, &mut outbox.buffer.bytes));
            }
            Frame::FetchAtomic(place, atomic) => {
                let (old, mut word) = (apply(self.segment(place)?, place, &atomic)?, [0; 8]);
                let word = &mut word[..atomic.width as usize];
                atomic.store_result(old, word.into());
                self.reply(word.len(), |outbox| outbox.buffer.bytes.extend_from_slice(word));
            }
            Frame::Reply { len, is_batched } => take_reply(self.asker(is_batched)?, len, at, piece)?,
            Frame::Message { tag, len } => {
                self.lane.shared.runtime.deliver(self.peer.stream, tag, len, piece)
            }
            Frame::BeginBatch(epoch) => {
                let word = self.lease_word()?;
                let is_partner = self.peer.channel.outbox().begin_batch(word, epoch);
                self.mode.set(if is_partner { Mode::ThisHost } else { Mode::Nobody });
            }
            Frame::BatchAck(served) => self.lane.note_batch_ack(self.asker(true)?, served)?,
            Frame::TakeOver(epoch) => {
                if let Some(batches) = self.lease_word()?.take_over(epoch) {
                    self.answer(|outbox| outbox.buffer.push(&Frame::TookOver { epoch, batches }));
                }
            }
            Frame::TookOver { epoch, batches } => {
                self.lane.note_takeover(self.asker(true)?, epoch, batches)?
            }
        }
        Ok(())
    }

    /// The misses of a stream's words then overlap. A bad place is refused when its frame is served.
    #[inline(always)]
    fn prefetch(&self, place: Place) {
        if self.mode.get() != Mode::Nobody
            && let Ok(memory) = self.memory(place, 0)
        {
            memory.prefetch();
        }
    }

    fn end_batch(&self) {
        if self.mode.take() == Mode::ThisHost {
            self.answer(Outbox::end_batch);
        }
    }

    /// Adds to the stream back to the peer, which the next `progress` sends.
    fn answer(&self, add: impl FnOnce(&mut Outbox)) {
        let outbox = &mut *self.peer.channel.outbox();
        add(outbox);
        self.lane.account(outbox);
        self.lane.make_due(&self.peer.channel, outbox);
    }

    fn reply(&self, len: usize, add_payload: impl FnOnce(&mut Outbox)) {
        let is_batched = self.mode.get() == Mode::ThisHost;
        self.answer(|outbox| {
            outbox.buffer.push(&Frame::Reply { len, is_batched });
            add_payload(outbox);
            if let Some(lease) = outbox.lease.as_mut().filter(|_| is_batched) {
                lease.replies_end = outbox.buffer.end();
            }
        });
        // No other partner can take over before a batch's replies have left.
        self.lane.answers.owe(if is_batched || len > COPIED_REPLY_LIMIT { Owed::Now } else { Owed::Soon });
    }

    /// The channel that the peer is answering.
    fn asker(&self, is_batched: bool) -> Result<&'a Channel, Fault> {
        if !is_batched {
            return Ok(&self.peer.channel);
        }
        let relay =
            (self.peer.stream.0 < self.lane.shared.job.n_pes).then(|| self.lane.relay_to(self.peer.stream));
        relay.flatten().map(|relay| &relay.channel).ok_or("it answers a batch that was never sent")
    }

    fn lease_word(&self) -> Result<LeaseWord, Fault> {
        let heap = self.segment_of_neighbour(0, SegmentId::Heap)?;
        LeaseWord::of(heap, self.lane.shared.job, self.peer.stream).ok_or("this job has no partners")
    }

    #[inline(always)]
    fn segment(&self, place: Place) -> Result<Dest<'static>, Fault> {
        match self.mode.get() {
            Mode::ThisPe => Ok(self.segments[place.segment].memory),
            _ => self.segment_of_neighbour(place.neighbour, place.segment),
        }
    }

    #[inline(always)]
    fn memory(&self, place: Place, len: usize) -> Result<Dest<'static>, Fault> {
        memory(self.segment(place)?, place, len)
    }

    #[inline(always)]
    fn segment_of_neighbour(&self, neighbour: u32, segment: SegmentId) -> Result<Dest<'static>, Fault> {
        let pe = Pe(self.lane.shared.first_neighbour.0.saturating_add(neighbour));
        let known = self.lane.peers.get(pe.0).and_then(|peer| peer.connection.get());
        match known
            .or_else(|| self.connect_neighbour(pe))
            .map(|connection| connection.main.keys[segment as usize])
        {
            Some(RemoteKey::Mapped(memory)) => Ok(memory),
            _ => Err("it is for a PE that this one does not map (-mca spml_yoda_by_host 0 avoids that)"),
        }
    }

    #[cold]
    fn connect_neighbour(&self, pe: Pe) -> Option<&'a Connection> {
        let shared = &self.lane.shared;
        (pe.0 < shared.job.n_pes && shared.host.is_neighbour(pe))
            .then(|| self.lane.connection(self.lane.peer(pe)))?
    }
}

fn take_reply(channel: &Channel, len: usize, at: usize, piece: Source<'_>) -> Result<(), Fault> {
    let awaited = awaited(channel, len)?;
    match awaited {
        Awaited { dest, blocks: Some(blocks) } => blocks.unpack(dest, piece),
        Awaited { dest, blocks: None } => land(dest, at, piece),
    }
    let outbox = &mut *channel.outbox();
    outbox.log.iter_mut().for_each(|log| log.signs_of_life += 1);
    if at + piece.len() == len {
        outbox.awaited.pop_front();
        outbox.reply_room += awaited.units() as isize;
        channel.answered.fetch_add(1, Ordering::Release);
    }
    Ok(())
}

fn awaited(channel: &Channel, len: usize) -> Result<Awaited, Fault> {
    let oldest = channel.outbox().awaited.front().copied();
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
fn memory(segment: Dest<'static>, place: Place, len: usize) -> Result<Dest<'static>, Fault> {
    segment.get(place.offset, len).ok_or("it reaches outside the symmetric segments")
}

fn spread(segment: Dest<'static>, place: Place, blocks: &Blocks) -> Result<Dest<'static>, Fault> {
    memory(segment, place, blocks.span().unwrap_or(usize::MAX))
}

#[inline(always)]
fn apply(segment: Dest<'static>, place: Place, atomic: &Atomic) -> Result<u64, Fault> {
    let word = memory(segment, place, atomic.width as usize)?;
    if atomic.fits(word) { Ok(atomic.apply(word)) } else { Err("its atomic is not on an aligned word") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use mca_abi::AtomicOp;

    #[test]
    fn nothing_from_the_wire_reaches_outside_a_segment() {
        let page = Dest::from(vec![0; 4096 + 8].leak());
        let heap = page.part(page.as_ptr().align_offset(8), 4096);
        let at = |offset| Place { neighbour: 0, segment: SegmentId::Heap, offset };
        assert!(memory(heap, at(4088), 8).is_ok());
        for (offset, len) in [(4089, 8), (4097, 0), (8, usize::MAX), (usize::MAX, 2)] {
            assert!(memory(heap, at(offset), len).is_err(), "{len} bytes at {offset}");
        }
        assert!(memory(Dest::EMPTY, at(0), 1).is_err());

        let blocks = |count, stride| spread(heap, at(0), &Blocks { block: 8, count, stride }).is_ok();
        assert_eq!(
            [blocks(2, 4088), blocks(2, 4089), blocks(3, 1 << 63), blocks(0, 8)],
            [true, false, false, false]
        );
        let add = |offset, width| {
            apply(heap, at(offset), &Atomic { op: AtomicOp::Add, width, operand: 1, compare: 0 })
        };
        assert_eq!([add(4, 4), add(4, 4)], [Ok(0), Ok(1)]);
        assert!([add(4, 8), add(0, 2), add(0, 0), add(4096, 4)].iter().all(Result::is_err));
    }
}
