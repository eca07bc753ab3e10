//! When frames leave. They gather in a channel's outbox while the program streams, and leave when the
//! outbox is full, when a thread waits, when they are the oldest, or when memory is short.

use crate::{
    buffer::Outgoing,
    channel::{Channel, ChannelId, Marks, Outbox},
    context::{ChannelKey, Context},
    frame::{Frame, LONG},
    lane::Lane,
    limits::BATCH,
    lock::MutexGuard,
    relay::WINDOW,
};
use btl::Btl;
use mca_abi::{Host, Pe, Request};
use spml::{Driver, Word};
use std::{
    collections::VecDeque,
    sync::{
        Mutex,
        atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering},
    },
};

/// How many operations leave at once after a wait. Those that follow are a stream, and are batched.
const LONE_OPERATIONS: u32 = 3;
/// So do those after a pause this long since the last has left. A send takes a fraction of it.
const PAUSE_NS: u64 = 25_000;
/// In each interval of a stream, the oldest of this many outboxes leave,
const OLDEST: usize = 4;
/// or this fraction of them, if that is more.
const OLDEST_DIVISOR: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// Another frame follows at once.
    MoreFollows,
    /// It leaves now if it is alone, and with the rest if it is one of a stream.
    Ordinary,
    Now,
    /// It leaves now, and its request waits until its payload is no longer needed.
    AwaitsDeparture,
    /// It leaves now, and its request waits until it has been served.
    AwaitsAck,
    /// It leaves now, and its request waits for the reply.
    AwaitsReply,
}

/// Channels, the oldest first. One may have been flushed since it joined.
#[derive(Default)]
struct Queue {
    channels: Mutex<VecDeque<ChannelId>>,
    /// Spares idle polls the lock.
    len: AtomicUsize,
}

impl Queue {
    #[inline]
    fn len(&self) -> usize {
        self.len.load(Ordering::Acquire)
    }

    /// `is_member` is the outbox's note of whether its channel is here.
    #[inline]
    fn join(&self, id: ChannelId, is_member: &mut bool) {
        if !std::mem::replace(is_member, true) {
            self.change(|channels| channels.push_back(id));
        }
    }

    fn change<R>(&self, change: impl FnOnce(&mut VecDeque<ChannelId>) -> R) -> R {
        let mut channels = self.channels.lock().unwrap();
        let result = change(&mut channels);
        self.len.store(channels.len(), Ordering::Release);
        result
    }
}

#[derive(Default)]
pub struct Backlog {
    gathering: Queue,
    /// Those with acks or replies, and those whose BTL had no room.
    due: Queue,
    /// How many operations have left alone since the last wait.
    lone_operations: AtomicU32,
    /// When the last that could be followed by a stream had left.
    departed_ns: AtomicU64,
}

impl Backlog {
    pub fn has_due(&self) -> bool {
        self.due.len() > 0
    }

    /// The stream that is due, if no other channel is.
    pub fn only_due(&self) -> Option<Pe> {
        self.due.change(|channels| match (channels.len(), channels.front()) {
            (1, Some(&ChannelId::Stream(stream))) => Some(stream),
            _ => None,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.gathering.len() == 0 && !self.has_due()
    }
}

impl Lane {
    #[inline(always)]
    fn has_room(&self, outbox: &Outbox) -> bool {
        // Past the budget, a channel still takes one frame at a time, so a slow peer holds up no other.
        let is_affordable =
            !self.shared.budget.is_exceeded() || outbox.buffer.is_empty() && outbox.retained() == 0;
        outbox.buffer.bytes.len() < BATCH
            && outbox.reply_room > 0
            && outbox.retained() < WINDOW
            && is_affordable
    }

    /// The quick way for a stream: while a word's outbox is gathering this context's frames and has the
    /// memory, its frame joins them and nothing else changes. Returns how many have.
    #[inline(always)]
    pub fn join_batches(&self, context: &Context, words: &[Word]) -> usize {
        if self.backlog.lone_operations.load(Ordering::Relaxed) < LONE_OPERATIONS {
            return 0;
        }
        let mut joined = 0;
        while let Some((channel, first_pe)) =
            words.get(joined).and_then(|word| self.all_sends_to(word.target.pe))
        {
            let outbox = &mut *channel.outbox();
            let bytes = &outbox.buffer.bytes;
            let room = bytes.capacity().min(BATCH - 1).saturating_sub(bytes.len()) / LONG;
            if room == 0 || !outbox.is_gathering || outbox.writer != Some(context.id()) {
                break;
            }
            let (start, pe) = (joined, words[joined].target.pe);
            for word in &words[start..words.len().min(start + room)] {
                if word.target.pe != pe
                    && channel.id != ChannelId::Host(self.shared.host.host_of(word.target.pe))
                {
                    break;
                }
                outbox.buffer.push_word(word, first_pe);
                joined += 1;
            }
            outbox.marks.posted += (joined - start) as u64;
        }
        joined
    }

    /// Locks a channel's outbox, if there is room in it. `context` is that of an operation.
    #[inline(always)]
    pub fn begin<'a>(
        &self,
        request: &mut Request,
        context: Option<&Context>,
        channel: &'a Channel,
    ) -> Option<MutexGuard<'a, Outbox>> {
        let mut outbox = channel.outbox();
        if !self.has_room(&outbox) && !self.make_room(channel, &mut outbox) {
            request.is_streaming = true;
            return None;
        }
        if let Some(context) = context.filter(|context| outbox.writer != Some(context.id())) {
            self.change_writer(context, channel, &mut outbox);
        }
        Some(outbox)
    }

    #[cold]
    fn make_room(&self, channel: &Channel, outbox: &mut Outbox) -> bool {
        // A channel that is due has just been tried, by the poll between two attempts.
        if !outbox.is_due {
            self.flush(channel, outbox);
        }
        self.has_room(outbox)
    }

    fn change_writer(&self, context: &Context, channel: &Channel, outbox: &mut Outbox) {
        if let Some(previous) = outbox.writer.replace(context.id()) {
            outbox.earlier_writers.insert(previous, outbox.marks);
        }
        if outbox.earlier_writers.remove(&context.id()).is_none() {
            context.set_unsettled(ChannelKey::new(self.index, channel.id), true);
        }
    }

    /// Sends the outbox or lets it gather, after a frame has been added. Returns whether the request
    /// is complete; if not, [`is_finished`] says when it is.
    #[inline(always)]
    pub fn end(
        &self,
        request: &mut Request,
        channel: &Channel,
        outbox: MutexGuard<'_, Outbox>,
        urgency: Urgency,
    ) -> bool {
        let may_wait = match urgency {
            Urgency::MoreFollows => true,
            Urgency::Ordinary => self.backlog.lone_operations.load(Ordering::Relaxed) >= LONE_OPERATIONS,
            _ => false,
        };
        let gathers = may_wait && outbox.buffer.bytes.len() < BATCH;
        gathers && outbox.is_gathering && outbox.charged == outbox.held()
            || self.end_slowly(request, channel, outbox, urgency, gathers)
    }

    #[inline(never)]
    fn end_slowly(
        &self,
        request: &mut Request,
        channel: &Channel,
        mut outbox: MutexGuard<'_, Outbox>,
        urgency: Urgency,
        gathers: bool,
    ) -> bool {
        let (is_buffered, is_full) = (self.shared.limits.bounce_size > 0, outbox.buffer.bytes.len() >= BATCH);
        let awaits_departure =
            matches!(urgency, Urgency::AwaitsDeparture | Urgency::AwaitsAck) || !is_buffered;
        let (mut marks, mut departure) = (Marks::default(), 0);
        match urgency {
            Urgency::AwaitsReply => marks.asked = outbox.marks.asked,
            Urgency::AwaitsAck => marks.posted = outbox.marks.posted,
            // A batch may have to be sent again, until it has been acknowledged.
            _ if awaits_departure && channel.is_to_host() => marks.posted = outbox.marks.posted,
            _ if awaits_departure => departure = outbox.buffer.end(),
            _ => {}
        }
        outbox.forecast.note_wait(marks.posted);
        marks.store_in(request);
        request.third_mark = departure;
        request.is_streaming = !awaits_departure && urgency != Urgency::AwaitsReply;

        let has_paused = gathers && urgency == Urgency::Ordinary && self.has_paused();
        if gathers && is_buffered && !has_paused {
            self.backlog.gathering.join(channel.id, &mut outbox.is_gathering);
            self.account(&mut outbox);
        } else {
            let lone = &self.backlog.lone_operations;
            let count = if has_paused { 1 } else { LONE_OPERATIONS.min(lone.load(Ordering::Relaxed) + 1) };
            lone.store(count, Ordering::Relaxed);
            self.flush(channel, &mut outbox);
            if count == LONE_OPERATIONS {
                self.backlog.departed_ns.store(self.shared.host.now_ns(), Ordering::Relaxed);
            }
        }
        request.is_unbuffered = request.is_streaming && !is_full && outbox.buffer.is_empty();
        drop(outbox);
        if self.shared.budget.is_exceeded() {
            self.flush_fullest();
        }
        // A PE that floods takes its share of serving, with one poll for each full batch. That also
        // keeps the helper thread away, which would otherwise wake for every ack. So does a PE that
        // sends now and then and never waits.
        !is_full && !has_paused && is_finished(request, channel)
    }

    fn has_paused(&self) -> bool {
        let Backlog { gathering, departed_ns, .. } = &self.backlog;
        gathering.len() == 0 && self.shared.host.now_ns() > departed_ns.load(Ordering::Relaxed) + PAUSE_NS
    }

    #[inline]
    pub fn account(&self, outbox: &mut Outbox) {
        let held = outbox.held();
        self.shared.budget.charge(&mut outbox.charged, held);
    }

    /// Has the next `progress` flush a channel.
    #[inline]
    pub fn make_due(&self, channel: &Channel, outbox: &mut Outbox) {
        self.backlog.due.join(channel.id, &mut outbox.is_due);
    }

    /// Sends what the BTL will take, and returns whether that was anything.
    pub fn flush(&self, channel: &Channel, outbox: &mut Outbox) -> bool {
        let (has_moved, is_stalled) = match channel.id {
            ChannelId::Host(_) => self.flush_to_partner(channel, outbox),
            ChannelId::Stream(stream) => {
                self.answers.note_send(stream, || self.shared.host.now_ns());
                if outbox.forecast.note_send(outbox.marks.posted) {
                    outbox.buffer.say_ack_is_awaited();
                }
                let acks = [
                    outbox.owed_ack.take().map(Frame::Ack),
                    outbox.owed_batch_ack.take().map(Frame::BatchAck),
                ];
                acks.iter().flatten().for_each(|ack| outbox.buffer.push(ack));
                let btl = self.connection(self.peer(stream)).map(|connection| connection.main.module.btl);
                let has_moved = btl.is_some_and(|btl| {
                    outbox.buffer.flush(|outgoing| match outgoing {
                        Outgoing::Parts(parts) => btl.send(stream, parts.into()),
                        Outgoing::Lent(payload) => btl.lend(stream, payload),
                    })
                });
                outbox.end_lease_if_idle();
                (has_moved, !outbox.buffer.is_empty())
            }
        };
        if is_stalled {
            self.make_due(channel, outbox);
        } else if !self.shared.budget.has_spare() {
            outbox.buffer.bytes = Vec::new();
        }
        self.account(outbox);
        has_moved
    }

    #[inline]
    pub fn flush_for(&self, driver: Driver) -> bool {
        let Backlog { gathering, due, lone_operations, .. } = &self.backlog;
        self.answers.note_poll(|| self.shared.host.now_ns());
        let oldest = match driver {
            Driver::Waiter => {
                // Other threads read this line, so an idle wait does not write it.
                if lone_operations.load(Ordering::Relaxed) != 0 {
                    lone_operations.store(0, Ordering::Relaxed);
                }
                gathering.len()
            }
            Driver::Timer => share_of_an_interval(gathering.len()),
            Driver::Sender => 0,
        };
        (due.len() > 0 && self.flush_first(due, due.len(), |outbox| &mut outbox.is_due))
            | (oldest > 0 && self.flush_first(gathering, oldest, |outbox| &mut outbox.is_gathering))
    }

    /// An ack is only a count until its outbox is flushed.
    pub fn owes_only_acks(&self) -> bool {
        let due = self.backlog.due.change(|channels| channels.clone());
        self.backlog.gathering.len() == 0
            && due.iter().all(|&id| self.channel(id).0.outbox().buffer.is_empty())
    }

    fn flush_first(&self, queue: &Queue, count: usize, is_member: fn(&mut Outbox) -> &mut bool) -> bool {
        (0..count).map_while(|_| queue.change(VecDeque::pop_front)).fold(false, |has_moved, id| {
            let (channel, _) = self.channel(id);
            let outbox = &mut *channel.outbox();
            *is_member(outbox) = false;
            self.flush(channel, outbox) | has_moved
        })
    }

    /// Flushes the outboxes that hold the mean or more.
    #[cold]
    fn flush_fullest(&self) {
        let ids = self.backlog.gathering.change(|channels| channels.clone());
        let channels = || ids.iter().map(|&id| self.channel(id).0);
        let lens = channels().map(|channel| channel.outbox().buffer.bytes.len()).filter(|&len| len > 0);
        let (count, total) = lens.fold((0, 0), |(count, total), len| (count + 1, total + len));
        for channel in channels() {
            let outbox = &mut *channel.outbox();
            if outbox.buffer.bytes.len() * count >= total && !outbox.is_due {
                self.flush(channel, outbox);
            }
        }
    }
}

/// How many of the outboxes that are gathering leave when the timer rings.
fn share_of_an_interval(gathering: usize) -> usize {
    gathering.min(OLDEST.max(gathering / OLDEST_DIVISOR))
}

/// Whether a request whose frame is in the outbox has all that it waits for.
#[inline]
pub fn is_finished(request: &Request, channel: &Channel) -> bool {
    channel.has_reached(Marks::of(request))
        && (request.third_mark == 0 || channel.outbox().buffer.departed() >= request.third_mark)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_timer_leaves_most_outboxes_of_a_large_job_to_grow() {
        assert_eq!([0, 3, 64, 200, 1024].map(super::share_of_an_interval), [0, 3, 4, 12, 64]);
    }
}
