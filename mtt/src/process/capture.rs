//! A command's output, cut to a bounded size and made safe to show.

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

fn gap(bytes: u64) -> String {
    format!("\n[... {bytes} bytes left out ...]\n")
}

/// Removes colours, and replaces the characters that a terminal would obey or XML would refuse.
pub fn printable(text: &str) -> String {
    let visible = |c: char| match c {
        '\n' | '\t' => c,
        '\r' => '\n',
        _ if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    console::strip_ansi_codes(text).replace("\r\n", "\n").chars().map(visible).collect()
}

/// The two ends of `text`, about `limit` bytes in all.
pub fn excerpt(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.to_owned();
    }
    let boundary =
        |from: usize| (from..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len());
    let (head, tail) = (boundary(limit / 2), boundary(text.len() - limit / 2));
    format!("{}{}{}", &text[..head], gap((tail - head) as u64), &text[tail..])
}

/// The last `count` lines of `text`, or all of them.
pub fn last_lines(text: &str, count: Option<usize>) -> &str {
    let kept: usize = text.split_inclusive('\n').rev().take(count.unwrap_or(usize::MAX)).map(str::len).sum();
    &text[text.len() - kept..]
}
