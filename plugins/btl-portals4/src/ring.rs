//! Streams as puts. Each PE has a ring of chunks for every peer, and a sender fills only those that
//! it knows to be empty. So no message is ever unexpected, and none is dropped.

use mca_abi::Pe;

/// The chunks of one ring.
pub const DEPTH: u16 = 8;
/// A receiver reports after reading this many chunks, even if it has nothing to send.
const REPORT_EVERY: u16 = DEPTH / 2;

/// The header data of a put to a ring. A put that carries no chunk is only a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub from: Pe,
    pub number: u16,
    /// How many chunks of the opposite stream have been read.
    pub read: u16,
}

impl From<Header> for u64 {
    fn from(header: Header) -> Self {
        u64::from(header.from.0) << 32 | u64::from(header.number) << 16 | u64::from(header.read)
    }
}

impl From<u64> for Header {
    fn from(bits: u64) -> Self {
        Self { from: Pe((bits >> 32) as u32), number: (bits >> 16) as u16, read: bits as u16 }
    }
}

/// Where a chunk lies among all of a PE's rings, in chunks.
pub fn place(from: Pe, number: u16) -> usize {
    from.index() * usize::from(DEPTH) + usize::from(number % DEPTH)
}

/// The two streams between this PE and one peer. The counts wrap.
#[derive(Clone, Default)]
pub struct Streams {
    sent: u16,
    read_by_peer: u16,
    read: u16,
    reported: u16,
    /// The length of each chunk that waits in the ring, or 0. Long puts may be overtaken.
    waiting: [u32; DEPTH as usize],
}

impl Streams {
    pub fn has_room(&self) -> bool {
        self.sent.wrapping_sub(self.read_by_peer) < DEPTH
    }

    pub fn owes_report(&self) -> bool {
        self.read.wrapping_sub(self.reported) >= REPORT_EVERY
    }

    /// Counts a chunk of `len` bytes, or a report if that is 0, and returns its header.
    pub fn note_put(&mut self, from: Pe, len: usize) -> Header {
        let header = Header { from, number: self.sent, read: self.read };
        (self.sent, self.reported) = (self.sent.wrapping_add((len > 0).into()), self.read);
        header
    }

    pub fn note_arrival(&mut self, header: Header, len: u32) {
        // A report that was overtaken is out of date.
        if header.read.wrapping_sub(self.read_by_peer) <= DEPTH {
            self.read_by_peer = header.read;
        }
        if len > 0 {
            self.waiting[usize::from(header.number % DEPTH)] = len;
        }
    }

    /// The number and the length of the stream's next chunk, if it is here.
    pub fn next(&self) -> Option<(u16, usize)> {
        Some((self.read, self.waiting[usize::from(self.read % DEPTH)] as usize)).filter(|&(_, len)| len > 0)
    }

    pub fn note_read(&mut self) {
        self.waiting[usize::from(self.read % DEPTH)] = 0;
        self.read = self.read.wrapping_add(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_keeps_order_and_room_when_every_put_is_overtaken_and_the_counts_wrap() {
        let (mut sender, mut receiver) = (Streams::default(), Streams::default());
        for _ in 0..10_000 {
            let chunks = (1..).map_while(|len| sender.has_room().then(|| (sender.note_put(Pe(7), len), len)));
            for (header, len) in Vec::from_iter(chunks).into_iter().rev() {
                assert_eq!((receiver.next(), Header::from(u64::from(header))), (None, header));
                receiver.note_arrival(header, len as u32);
            }
            let (mut lengths, mut reports) = (Vec::new(), Vec::new());
            while let Some((_, len)) = receiver.next() {
                lengths.push(len);
                receiver.note_read();
                reports.extend(receiver.owes_report().then(|| receiver.note_put(Pe(0), 0)));
            }
            assert_eq!(lengths, Vec::from_iter(1..=usize::from(DEPTH)));
            reports.into_iter().rev().for_each(|report| sender.note_arrival(report, 0));
            assert_eq!(sender.next(), None);
        }
    }
}
