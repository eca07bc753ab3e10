//! A command's output, cut to a bounded size and made safe to show.

use crate::text::{gap, printable};

/// How much is kept from each end of a stream.
const KEPT: usize = 32 << 10;

#[derive(Default)]
pub struct Capture {
    head: Vec<u8>,
    tail: Vec<u8>,
    dropped: u64,
}

impl Capture {
    pub fn push(&mut self, bytes: &[u8]) {
        let (head, tail) = bytes.split_at(bytes.len().min(KEPT - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(tail);
        if self.tail.len() > 4 * KEPT {
            self.trim();
        }
    }

    fn trim(&mut self) {
        let excess = self.tail.len().saturating_sub(KEPT);
        self.tail.drain(..excess);
        self.dropped += excess as u64;
    }

    pub fn into_text(mut self) -> String {
        self.trim();
        if self.dropped > 0 {
            self.head.extend_from_slice(gap(self.dropped).as_bytes());
        }
        self.head.append(&mut self.tail);
        printable(&String::from_utf8_lossy(&self.head))
    }
}
