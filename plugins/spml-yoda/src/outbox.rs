//! The frames that wait to leave for one peer.

use crate::{
    emulate::Charge,
    frame::{Blocks, Frame},
};
use mca_abi::{Dest, Source};
use std::collections::VecDeque;

/// How many parts one send gathers.
const PARTS: usize = 16;

/// Where a reply goes: whole, or unpacked into blocks.
#[derive(Clone, Copy)]
pub struct Awaited {
    pub dest: Dest<'static>,
    pub blocks: Option<Blocks>,
}

#[derive(Default)]
pub struct Outbox {
    /// Headers, and the payloads that were copied.
    pub bytes: Vec<u8>,
    /// How many of `bytes` have left.
    sent: usize,
    /// Payloads that leave from where they are, each after this many of `bytes`.
    splices: VecDeque<(usize, Source<'static>)>,
    /// How many splices there have been.
    spliced: u64,
    /// How often the outbox has become empty.
    pub drains: u64,
    /// Frames that an ack must count, ever.
    pub posted: u64,
    /// Frames that a reply must answer, ever.
    pub asked: u64,
    pub awaited: VecDeque<Awaited>,
    /// The count for the next ack, if the peer has not been told it.
    pub owed_ack: Option<u64>,
    /// The context whose buffer this is, until it is empty.
    pub charge: Option<Charge>,
    pub is_in_backlog: bool,
    pub is_unsettled: bool,
}

impl Outbox {
    #[inline(always)]
    pub fn push(&mut self, frame: &Frame) {
        frame.encode(&mut self.bytes);
    }

    /// Adds a payload without copying it, and returns its number for `has_sent`.
    pub fn splice(&mut self, payload: Source<'static>) -> u64 {
        self.splices.push_back((self.bytes.len(), payload));
        self.spliced += 1;
        self.spliced
    }

    pub fn has_sent(&self, splice: u64) -> bool {
        self.spliced - self.splices.len() as u64 >= splice
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty() && self.splices.is_empty()
    }

    /// Gives `send` the waiting bytes until it takes no more, and returns whether it took any.
    pub fn flush(&mut self, mut send: impl FnMut(&[Source<'_>]) -> usize) -> bool {
        let mut has_moved = false;
        while !self.is_empty() {
            let mut parts = [Source::EMPTY; PARTS];
            let count = self.gather(&mut parts);
            let offered: usize = parts.iter().map(|part| part.len()).sum();
            let taken = send(&parts[..count]);
            self.advance(taken);
            has_moved |= taken > 0;
            if taken < offered {
                break;
            }
        }
        has_moved
    }

    fn gather<'a>(&'a self, parts: &mut [Source<'a>; PARTS]) -> usize {
        let ends = self.splices.iter().copied().chain([(self.bytes.len(), Source::EMPTY)]);
        let mut start = self.sent;
        let waiting = ends
            .flat_map(|(end, payload)| [self.bytes[std::mem::replace(&mut start, end)..end].into(), payload]);
        parts.iter_mut().zip(waiting.filter(|part| !part.is_empty())).map(|(slot, part)| *slot = part).count()
    }

    fn advance(&mut self, mut taken: usize) {
        while let Some((position, payload)) = self.splices.front_mut() {
            let before = taken.min(*position - self.sent);
            let inside = (taken - before).min(payload.len());
            (self.sent, *payload, taken) =
                (self.sent + before, payload.skip(inside), taken - before - inside);
            if self.sent < *position || !payload.is_empty() {
                break;
            }
            self.splices.pop_front();
        }
        self.sent += taken;
        if self.sent == self.bytes.len() && self.splices.is_empty() {
            self.bytes.clear();
            (self.sent, self.drains, self.charge) = (0, self.drains + 1, None);
        } else if self.sent > self.bytes.len() / 2 {
            // Replies may keep an outbox from ever emptying, and it must not grow for that.
            self.bytes.drain(..self.sent);
            self.splices.iter_mut().for_each(|(position, _)| *position -= self.sent);
            self.sent = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copied_and_spliced_bytes_leave_in_order_however_little_each_send_takes() {
        static PAYLOAD: [u8; 100] = [7; 100];
        for room in [1, 5, 32, 33, 132, 1000, usize::MAX] {
            let (mut outbox, mut expected, mut sent) = (Outbox::default(), Vec::new(), Vec::new());
            for len in 1..40 {
                outbox.push(&Frame::Reply(len));
                Frame::Reply(len).encode(&mut expected);
                if len % 3 != 0 {
                    let splice = outbox.splice(PAYLOAD[..len].into());
                    assert!(!outbox.has_sent(splice));
                    expected.extend(&PAYLOAD[..len]);
                }
            }
            while outbox.flush(|parts| {
                let before = sent.len();
                parts.iter().for_each(|part| part.append_to(&mut sent));
                sent.truncate(before.saturating_add(room));
                sent.len() - before
            }) {}
            assert_eq!(sent, expected);
            assert!(outbox.is_empty() && outbox.has_sent(26));
        }
    }
}
