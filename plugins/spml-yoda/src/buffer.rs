//! Bytes that wait to leave: copied ones, with payloads spliced in between that leave from where they are.

use crate::frame::{Frame, Place};
use mca_abi::{Pe, Source};
use spml::Word;
use std::collections::VecDeque;

/// How many parts one send gathers.
const PARTS: usize = 16;

#[derive(Clone, Copy)]
struct Splice {
    /// How many of the copied bytes come before it.
    position: usize,
    payload: Source<'static>,
    /// Whether it came with [`Buffer::append`].
    is_appended: bool,
    is_lent: bool,
}

/// What a BTL is to take next.
pub enum Outgoing<'a> {
    Parts(&'a [Source<'a>]),
    Lent(Source<'a>),
}

#[derive(Default)]
pub struct Buffer {
    /// Headers, and the payloads that were copied.
    pub bytes: Vec<u8>,
    /// How many of `bytes` have left.
    sent: usize,
    splices: VecDeque<Splice>,
    spliced_len: usize,
    departed: u64,
}

impl Buffer {
    #[inline(always)]
    pub fn push(&mut self, frame: &Frame) {
        frame.encode(&mut self.bytes);
    }

    #[inline(always)]
    pub fn push_word(&mut self, &Word { target, update }: &Word, first_pe: Pe) {
        let place =
            Place { neighbour: target.pe.0 - first_pe.0, segment: target.segment, offset: target.offset };
        match update.is_atomic {
            true => self.push(&Frame::PostAtomic(place, update.atomic())),
            false => self.push(&Frame::PutWord(place, update.len.into(), update.value)),
        }
    }

    /// A payload that `is_lent` stays unchanged until it has been received, and not only until it has left.
    pub fn splice(&mut self, payload: Source<'static>, is_lent: bool) {
        self.splices.push_back(Splice { position: self.bytes.len(), payload, is_appended: false, is_lent });
        self.spliced_len += payload.len();
    }

    /// Not after a lent payload, where it would take a send of its own. A put so long is acknowledged
    /// at once. Behind such a reply, the ack waits for the peer's next poll.
    pub fn say_ack_is_awaited(&mut self) {
        if !self.splices.back().is_some_and(|splice| splice.is_lent && splice.position == self.bytes.len()) {
            self.push(&Frame::AwaitsAck);
        }
    }

    /// Adds all of a buffer that has never been flushed.
    pub fn append(&mut self, other: &Self) {
        let moved = |splice: &Splice| Splice {
            position: self.bytes.len() + splice.position,
            is_appended: true,
            ..*splice
        };
        self.splices.extend(other.splices.iter().map(moved));
        self.spliced_len += other.spliced_len;
        self.bytes.extend_from_slice(&other.bytes);
    }

    /// Puts zeros in place of the payloads that came with `append`, so that their memory may be freed.
    pub fn blank_appended(&mut self) {
        static ZEROS: [u8; 4096] = [0; 4096];
        for splice in std::mem::take(&mut self.splices) {
            let len = splice.payload.len();
            let zeros = |at| Splice {
                payload: ZEROS[..ZEROS.len().min(len - at)].into(),
                is_appended: false,
                is_lent: false,
                ..splice
            };
            match splice.is_appended {
                true => self.splices.extend((0..len).step_by(ZEROS.len()).map(zeros)),
                false => self.splices.push_back(splice),
            }
        }
    }

    /// How many bytes have left, ever.
    pub fn departed(&self) -> u64 {
        self.departed
    }

    /// What `departed` will be once all that is here now has left.
    pub fn end(&self) -> u64 {
        self.departed + (self.bytes.len() - self.sent + self.spliced_len) as u64
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty() && self.splices.is_empty()
    }

    /// Gives `send` the waiting bytes until it takes no more, and returns whether it took any.
    pub fn flush(&mut self, mut send: impl FnMut(Outgoing<'_>) -> usize) -> bool {
        let departed = self.departed;
        while !self.is_empty() {
            let (offered, taken) = match self.splices.front() {
                Some(&Splice { position, payload, is_lent: true, .. }) if position == self.sent => {
                    (payload.len(), send(Outgoing::Lent(payload)))
                }
                _ => {
                    let mut parts = [Source::EMPTY; PARTS];
                    let count = self.gather(&mut parts);
                    (
                        parts[..count].iter().map(|part| part.len()).sum(),
                        send(Outgoing::Parts(&parts[..count])),
                    )
                }
            };
            self.advance(taken);
            if taken < offered {
                break;
            }
        }
        self.departed != departed
    }

    /// What comes before the first lent payload.
    fn gather<'a>(&'a self, parts: &mut [Source<'a>; PARTS]) -> usize {
        let first_lent = self.splices.iter().take(PARTS).find(|splice| splice.is_lent);
        let ends = self
            .splices
            .iter()
            .take_while(|splice| !splice.is_lent)
            .map(|splice| (splice.position, splice.payload));
        let mut start = self.sent;
        let waiting = ends
            .chain([(first_lent.map_or(self.bytes.len(), |splice| splice.position), Source::EMPTY)])
            .flat_map(|(end, payload)| [self.bytes[std::mem::replace(&mut start, end)..end].into(), payload]);
        parts.iter_mut().zip(waiting.filter(|part| !part.is_empty())).map(|(slot, part)| *slot = part).count()
    }

    fn advance(&mut self, mut taken: usize) {
        self.departed += taken as u64;
        while let Some(Splice { position, payload, .. }) = self.splices.front_mut() {
            let before = taken.min(*position - self.sent);
            let inside = (taken - before).min(payload.len());
            (self.sent, *payload, taken) =
                (self.sent + before, payload.skip(inside), taken - before - inside);
            self.spliced_len -= inside;
            if self.sent < *position || !payload.is_empty() {
                break;
            }
            self.splices.pop_front();
        }
        self.sent += taken;
        // Replies may keep a buffer from ever emptying, and it must not grow for that.
        if self.sent > self.bytes.len() / 2 {
            self.bytes.drain(..self.sent);
            self.splices.iter_mut().for_each(|splice| splice.position -= self.sent);
            self.sent = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static PAYLOAD: [u8; 10_000] = [7; 10_000];

    fn drain(buffer: &mut Buffer, room: usize) -> Vec<u8> {
        let mut sent = Vec::new();
        while buffer.flush(|outgoing| {
            let before = sent.len();
            match outgoing {
                Outgoing::Parts(parts) => parts.iter().for_each(|part| part.append_to(&mut sent)),
                Outgoing::Lent(payload) => payload.append_to(&mut sent),
            }
            sent.truncate(before.saturating_add(room));
            sent.len() - before
        }) {}
        sent
    }

    #[test]
    fn copied_and_spliced_bytes_leave_in_order_however_little_each_send_takes() {
        for room in [1, 5, 32, 33, 132, 1000, usize::MAX] {
            let (mut buffer, mut expected) = (Buffer::default(), Vec::new());
            for len in 1..40 {
                buffer.push(&Frame::Ack(len as u64));
                Frame::Ack(len as u64).encode(&mut expected);
                if len % 3 != 0 {
                    buffer.splice(PAYLOAD[..len].into(), len % 20 == 0);
                    expected.extend(&PAYLOAD[..len]);
                }
            }
            assert_eq!(buffer.end(), expected.len() as u64);
            assert_eq!(drain(&mut buffer, room), expected);
            assert!(buffer.is_empty() && buffer.departed() == buffer.end());
        }
    }

    #[test]
    fn only_appended_payloads_are_blanked_and_the_stream_keeps_its_length() {
        let mut buffers = [1, 2].map(|byte| Buffer { bytes: vec![byte], ..Buffer::default() });
        buffers.iter_mut().for_each(|buffer| buffer.splice(PAYLOAD[..].into(), true));
        let [mut buffer, batch] = buffers;
        buffer.append(&batch);
        buffer.blank_appended();
        assert_eq!(drain(&mut buffer, 999), [&[1][..], &PAYLOAD, &[2], &[0; 10_000]].concat());
    }
}
