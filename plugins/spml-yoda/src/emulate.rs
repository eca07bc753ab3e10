//! Operations as frames. Each call adds its frame once, and is then repeated until its request is complete.
#![allow(unsafe_code)]

use crate::{
    batching::{Urgency, is_finished},
    channel::{Awaited, Channel, Outbox},
    context::Context,
    frame::{Blocks, Frame, PACKED_LIMIT, Place},
    lane::{Destination, Lane},
};
use mca_abi::{Atomic, Dest, Request, Source, Target};
use spml::{Completion, Strides};

/// Longer blocks of a strided operation go one by one.
pub const PACKED_BLOCK_LIMIT: usize = 2048;
/// A longer message is not worth copying.
const COPIED_MESSAGE_LIMIT: usize = 4096;
/// A blocking put through a partner waits for the ack unless it is copied, which is quicker up to here.
const COPIED_RELAY_LIMIT: usize = 256 << 10;

/// Writes one context's frames to one channel.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    pub lane: &'a Lane,
    /// `None` for messages, which no quiet waits for.
    pub context: Option<&'a Context>,
    pub channel: &'a Channel,
}

impl Writer<'_> {
    #[inline(always)]
    fn write(&self, request: &mut Request, fill: impl FnOnce(&mut Outbox) -> Urgency) -> bool {
        if request.is_begun {
            return is_finished(request, self.channel);
        }
        let Some(mut outbox) = self.lane.begin(request, self.context, self.channel) else { return false };
        let urgency = fill(&mut outbox);
        self.lane.end(request, self.channel, outbox, urgency)
    }

    #[inline(always)]
    pub fn put(
        &self,
        request: &mut Request,
        place: Place,
        source: Source<'_>,
        completion: Completion,
        urgency: Urgency,
    ) -> bool {
        self.write(request, |outbox| {
            outbox.marks.posted += 1;
            if source.len() > size_of::<u64>() {
                return self.put_long(outbox, place, source, completion).unwrap_or(urgency);
            }
            outbox.buffer.push(&Frame::put_word(place, source));
            urgency
        })
    }

    /// Returns the urgency of a payload that has not been copied.
    fn put_long(
        &self,
        outbox: &mut Outbox,
        place: Place,
        source: Source<'_>,
        completion: Completion,
    ) -> Option<Urgency> {
        let (bounce_size, is_blocking) =
            (self.lane.shared.limits.bounce_size, completion == Completion::Blocking);
        let would_await_ack = is_blocking && self.channel.is_to_host() && bounce_size > 0;
        outbox.buffer.push(&Frame::Put(place, source.len()));
        if source.len() <= bounce_size || would_await_ack && source.len() <= COPIED_RELAY_LIMIT {
            source.append_to(&mut outbox.buffer.bytes);
            return None;
        }
        let is_lent = self.lane.shared.is_worth_lending(source);
        // SAFETY: the request waits until it is not needed, or else it is valid until a quiet, which does.
        outbox.buffer.splice(unsafe { source.detach() }, is_lent);
        Some(match (is_blocking, is_lent) {
            (true, true) => Urgency::AwaitsAck,
            (true, false) => Urgency::AwaitsDeparture,
            (false, _) => Urgency::Now,
        })
    }

    #[inline(always)]
    pub fn post_atomic(&self, request: &mut Request, place: Place, atomic: &Atomic) -> bool {
        self.write(request, |outbox| {
            outbox.marks.posted += 1;
            outbox.buffer.push(&Frame::PostAtomic(place, *atomic));
            Urgency::Ordinary
        })
    }

    /// Sends a frame whose reply goes to `dest`.
    pub fn ask(
        &self,
        request: &mut Request,
        frame: Frame,
        dest: Dest<'_>,
        blocks: Option<Blocks>,
        completion: Completion,
    ) -> bool {
        self.write(request, |outbox| {
            // SAFETY: the request waits for the reply, or else it is valid until a quiet, which does.
            let awaited = Awaited { dest: unsafe { dest.detach() }, blocks };
            outbox.marks.asked += 1;
            outbox.reply_room -= awaited.units() as isize;
            outbox.awaited.push_back(awaited);
            outbox.buffer.push(&frame);
            if completion == Completion::Blocking { Urgency::AwaitsReply } else { Urgency::Ordinary }
        })
    }

    pub fn send_message(&self, request: &mut Request, tag: u64, bytes: Source<'_>) -> bool {
        self.write(request, |outbox| {
            outbox.buffer.push(&Frame::Message { tag, len: bytes.len() });
            if bytes.len() <= COPIED_MESSAGE_LIMIT {
                bytes.append_to(&mut outbox.buffer.bytes);
                return Urgency::Now;
            }
            // SAFETY: the request waits until it has left.
            outbox.buffer.splice(unsafe { bytes.detach() }, false);
            Urgency::AwaitsDeparture
        })
    }

    /// One frame of a strided put.
    pub fn put_packed(&self, request: &mut Request, pack: Pack, source: Source<'_>) -> bool {
        self.write(request, |outbox| {
            outbox.marks.posted += 1;
            outbox.buffer.push(&Frame::PutPacked(pack.place, pack.remote));
            pack.local.pack(source.skip(pack.local_offset), &mut outbox.buffer.bytes);
            if pack.is_last { Urgency::Ordinary } else { Urgency::MoreFollows }
        })
    }

    /// One frame of a strided get. Replies come in order, so only the last is waited for.
    pub fn get_packed(&self, request: &mut Request, pack: Pack, dest: Dest<'_>) -> bool {
        let completion = if pack.is_last { Completion::Blocking } else { Completion::Deferred };
        let frame = Frame::GetPacked(pack.place, pack.remote);
        self.ask(request, frame, dest.skip(pack.local_offset), Some(pack.local), completion)
    }
}

/// The blocks of a strided operation that share a frame.
pub struct Pack {
    place: Place,
    remote: Blocks,
    local: Blocks,
    local_offset: usize,
    is_last: bool,
}

impl Pack {
    pub fn count(strides: &Strides) -> usize {
        strides.count.div_ceil(PACKED_LIMIT / strides.block)
    }

    pub fn new(destination: &Destination<'_>, target: &Target, strides: &Strides, index: usize) -> Self {
        let most = PACKED_LIMIT / strides.block;
        let (first, block) = (index * most, strides.block);
        let count = most.min(strides.count - first);
        Self {
            place: destination.place(&target.skip(first * strides.remote)),
            remote: Blocks { block, count, stride: strides.remote },
            local: Blocks { block, count, stride: strides.local },
            local_offset: first * strides.local,
            is_last: first + count == strides.count,
        }
    }
}
