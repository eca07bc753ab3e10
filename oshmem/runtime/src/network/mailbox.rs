//! Messages between the members of a group, over the SPML's `send`.
//!
//! A receiver buffers what arrives early. It returns credit as it takes messages, so a sender that
//! runs ahead, such as the root of many broadcasts, is slowed and not stored.

use crate::session::Session;
use mca_abi::{Pe, Source};
use spml::Spml;
use std::{
    collections::{BTreeMap, VecDeque},
    hash::{DefaultHasher, Hash, Hasher},
    sync::{Mutex, MutexGuard},
};

/// A sender waits while this much that it sent has not been credited.
const WINDOW: usize = 512 << 10;
const CREDIT_BATCH: usize = 128 << 10;
/// What a message costs beyond its bytes.
const OVERHEAD: usize = 64;
/// Marks the tag of a message that returns credit.
const CREDIT: u64 = 1;
/// Fresh memory costs a page fault per page, so a few buffers are reused.
const SPARE_BUFFERS: usize = 4;
const SPARE_BUFFER_LIMIT: usize = 4 << 20;

/// Names a conversation. Every PE derives the same tag from the same history, so none is negotiated.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tag(u64);

impl Tag {
    pub const ROOT: Self = Self(0);

    pub fn child(self, name: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        (self, name).hash(&mut hasher);
        Self(hasher.finish() & !CREDIT)
    }
}

#[derive(Default)]
struct Channel {
    whole: VecDeque<Vec<u8>>,
    partial: Option<Vec<u8>>,
    /// Taken from the peer, and not yet credited to it.
    taken: usize,
    /// Sent to the peer, and not yet credited by it.
    sent: usize,
}

#[derive(Default)]
struct Channels {
    open: BTreeMap<(Tag, Pe), Channel>,
    spare: Vec<Vec<u8>>,
}

#[derive(Default)]
pub struct Mailbox(Mutex<Channels>);

impl Mailbox {
    pub fn deliver(&self, from: Pe, tag: u64, total: usize, piece: Source<'_>) {
        let Channels { open, spare } = &mut *self.0.lock().unwrap();
        if tag & CREDIT != 0 {
            // The group may be gone by now.
            if let Some(channel) = open.get_mut(&(Tag(tag & !CREDIT), from)) {
                channel.sent = channel.sent.saturating_sub(usize::from_le_bytes(piece.read()));
            }
            return;
        }
        let channel = open.entry((Tag(tag), from)).or_default();
        let message = channel.partial.get_or_insert_with(|| spare.pop().unwrap_or_default());
        piece.append_to(message);
        if message.len() == total {
            channel.whole.extend(channel.partial.take());
        }
    }
}

impl Session {
    fn channels(&self) -> MutexGuard<'_, Channels> {
        self.network.transports.mailbox.0.lock().unwrap()
    }

    pub fn send_message(&self, to: Pe, tag: Tag, bytes: Source<'_>, after_puts: bool) {
        self.drive_until(|| {
            let mut channels = self.channels();
            let sent = &mut channels.open.entry((tag, to)).or_default().sent;
            let has_room = *sent <= WINDOW;
            *sent += if has_room { bytes.len() + OVERHEAD } else { 0 };
            has_room
        });
        self.network.spml.send(to, tag.0, bytes, after_puts);
        self.network.note_issue();
    }

    /// Waits for the next message, and swaps it for the one in `message`.
    pub fn receive_message(&self, from: Pe, tag: Tag, message: &mut Vec<u8>) {
        let mut credit = None;
        self.drive_until(|| {
            let Channels { open, spare } = &mut *self.channels();
            let Some(channel) = open.get_mut(&(tag, from)) else { return false };
            let Some(next) = channel.whole.pop_front() else { return false };
            channel.taken += next.len() + OVERHEAD;
            credit = (channel.taken >= CREDIT_BATCH).then(|| std::mem::take(&mut channel.taken));
            let mut used = std::mem::replace(message, next);
            if spare.len() < SPARE_BUFFERS && used.capacity() <= SPARE_BUFFER_LIMIT {
                used.clear();
                spare.push(used);
            }
            true
        });
        if let Some(credit) = credit {
            self.network.spml.send(from, tag.0 | CREDIT, credit.to_le_bytes()[..].into(), false);
            self.network.note_issue();
        }
    }

    pub fn close_channels(&self, tag: Tag) {
        let open = &mut self.channels().open;
        while let Some((&key, _)) = open.range((tag, Pe(0))..=(tag, Pe(u32::MAX))).next() {
            open.remove(&key);
        }
    }
}
