//! Messages between the members of a group, over the SPML's `send`.
//!
//! A receiver buffers what arrives early. It returns credit as it takes messages, so a sender that
//! runs ahead, such as the root of many broadcasts, is slowed and not stored.

use crate::progress::Engine;
use mca_abi::{Advance, Owned, Pe, Request, Source, Task};
use spml::{Spml, SpmlHandle};
use std::{
    collections::{BTreeMap, VecDeque},
    hash::{DefaultHasher, Hash, Hasher},
    sync::Mutex,
};

/// A sender waits while this much that it sent has not been credited.
const WINDOW: isize = 512 << 10;
const CREDIT_BATCH: usize = 128 << 10;
/// What a message costs beyond its bytes.
const OVERHEAD: usize = 64;
/// Marks the tag of a message that returns credit.
const CREDIT: u64 = 1;
/// The low bits of a tag: `CREDIT`, then the channel.
const WITHIN_GROUP: u64 = 127;
/// Fresh memory costs a page fault per page, so a few buffers are reused.
const SPARE_BUFFERS: usize = 4;
const SPARE_BUFFER_LIMIT: usize = 4 << 20;

/// Names a group's messages. Every PE derives the same tag from the same history, so none is negotiated.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tag(u64);

/// A group's messages are in order within each of these, and never taken for another's.
#[derive(Clone, Copy)]
pub enum Channel {
    Data,
    /// A PE that skips a collective mostly meets a barrier next, and that must not be read as its data.
    Barrier,
    Check,
    Consensus,
    Task(u32),
}

impl Tag {
    pub const ROOT: Self = Self(0);

    pub fn child(self, name: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        (self, name).hash(&mut hasher);
        Self(hasher.finish() & !WITHIN_GROUP)
    }

    #[inline]
    pub fn of(self, channel: Channel) -> Self {
        let number = match channel {
            Channel::Data => 0,
            Channel::Barrier => 1,
            Channel::Check => 2,
            Channel::Consensus => 3,
            Channel::Task(number) => {
                assert!(number < scoll::CHANNELS, "a component names a channel that exists");
                4 + number
            }
        };
        Self(self.0 | u64::from(number) << 1)
    }
}

/// One channel's messages to and from one peer.
#[derive(Default)]
struct Conversation {
    whole: VecDeque<Vec<u8>>,
    partial: Option<Vec<u8>>,
    /// Taken from the peer, and not yet credited to it.
    taken: usize,
    /// Sent to the peer, and not yet credited by it. The credit may come before the send returns.
    sent: isize,
}

#[derive(Default)]
pub struct Mailbox(Mutex<BTreeMap<(Tag, Pe), Conversation>>);

static SPARE: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());

/// A message that has been taken.
pub struct Received(Vec<u8>);

impl AsRef<[u8]> for Received {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Drop for Received {
    fn drop(&mut self) {
        let mut spare = SPARE.lock().unwrap();
        if spare.len() < SPARE_BUFFERS && self.0.capacity() <= SPARE_BUFFER_LIMIT {
            self.0.clear();
            spare.push(std::mem::take(&mut self.0));
        }
    }
}

impl Mailbox {
    pub fn deliver(&self, from: Pe, tag: u64, total: usize, piece: Source<'_>) {
        let mut open = self.0.lock().unwrap();
        if tag & CREDIT != 0 {
            // The group may be gone by now.
            if let Some(conversation) = open.get_mut(&(Tag(tag & !CREDIT), from)) {
                conversation.sent -= isize::from_le_bytes(piece.read());
            }
            return;
        }
        let conversation = open.entry((Tag(tag), from)).or_default();
        let message =
            conversation.partial.get_or_insert_with(|| SPARE.lock().unwrap().pop().unwrap_or_default());
        piece.append_to(message);
        if message.len() == total {
            conversation.whole.extend(conversation.partial.take());
        }
    }

    /// One thread at a time sends on a channel, so a window that had room when a message began still has.
    pub fn try_send(
        &self,
        spml: SpmlHandle<'_>,
        request: &mut Request,
        (tag, to): (Tag, Pe),
        bytes: Source<'_>,
        after_puts: bool,
    ) -> bool {
        let has_room = self.0.lock().unwrap().entry((tag, to)).or_default().sent <= WINDOW;
        let is_sent = has_room && spml.try_send(request, to, tag.0, bytes, after_puts);
        if is_sent {
            self.0.lock().unwrap().entry((tag, to)).or_default().sent += (bytes.len() + OVERHEAD) as isize;
        }
        is_sent
    }

    pub fn try_take(&self, engine: &Engine, (tag, from): (Tag, Pe)) -> Option<Received> {
        let mut open = self.0.lock().unwrap();
        let conversation = open.get_mut(&(tag, from))?;
        let message = conversation.whole.pop_front()?;
        conversation.taken += message.len() + OVERHEAD;
        if conversation.taken >= CREDIT_BATCH {
            let amount = std::mem::take(&mut conversation.taken).to_le_bytes();
            drop(open);
            let credit = Credit { spml: *engine.spml, to: from, tag, amount, request: Mutex::default() };
            // On the heap from the first attempt on, since the SPML may keep the amount's address.
            let task = Owned::new(credit);
            if Task::advance(&*task) != Advance::Done {
                engine.defer(task);
            }
            engine.note_issue();
        }
        Some(Received(message))
    }

    pub fn close(&self, group: Tag) {
        let mut open = self.0.lock().unwrap();
        while let Some((&key, _)) =
            open.range((group, Pe(0))..=(Tag(group.0 | WITHIN_GROUP), Pe(u32::MAX))).next()
        {
            open.remove(&key);
        }
    }
}

/// Credit on its way back. Taking a message does not wait for room to send it.
struct Credit {
    spml: SpmlHandle<'static>,
    to: Pe,
    tag: Tag,
    amount: [u8; size_of::<usize>()],
    request: Mutex<Request>,
}

impl Task for Credit {
    fn advance(&self) -> Advance {
        let request = &mut *self.request.lock().unwrap();
        let is_sent =
            self.spml.try_send(request, self.to, self.tag.0 | CREDIT, self.amount[..].into(), false);
        if is_sent { Advance::Done } else { Advance::Stalled }
    }
}
