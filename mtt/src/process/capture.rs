//! A command's output, cut to a bounded size and made safe to show.

use std::io::BufRead;

use crate::text::{gap, printable};

/// How much is kept from each end of a stream.
const KEPT: usize = 32 << 10;

/// Begins a line with a figure, after any tag that the launcher has put there.
pub const FIGURE_MARK: &str = "MTT_FIGURE ";
const FIGURE_LIMIT: usize = 10_000;
const FIGURE_LINE_LIMIT: usize = 400;

#[derive(Default)]
pub struct Capture {
    head: Vec<u8>,
    tail: Vec<u8>,
    dropped: u64,
    /// The start of the line that is arriving.
    line: Vec<u8>,
    figure_lines: Vec<String>,
}

impl Capture {
    pub fn push(&mut self, bytes: &[u8]) {
        self.find_figures(bytes);
        let (head, tail) = bytes.split_at(bytes.len().min(KEPT - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(tail);
        if self.tail.len() > 4 * KEPT {
            self.trim();
        }
    }

    fn find_figures(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() && self.figure_lines.len() < FIGURE_LIMIT {
            let rest = bytes;
            let piece = &rest[..bytes.skip_until(b'\n').unwrap_or(rest.len())];
            self.line.extend_from_slice(&piece[..piece.len().min(FIGURE_LINE_LIMIT - self.line.len())]);
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
    }

    fn end_line(&mut self) {
        let line = String::from_utf8_lossy(&self.line);
        if self.line.len() < FIGURE_LINE_LIMIT && line.contains(FIGURE_MARK) {
            self.figure_lines.push(printable(&line));
        }
        self.line.clear();
    }

    pub fn take_figure_lines(&mut self) -> Vec<String> {
        self.end_line();
        std::mem::take(&mut self.figure_lines)
    }

    /// The last few lines.
    pub fn recent(&self) -> String {
        let mut bytes: Vec<_> = self.head.iter().chain(&self.tail).rev().take(4096).copied().collect();
        bytes.reverse();
        printable(&String::from_utf8_lossy(&bytes))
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
