//! Text that is fit to show: output, and the words of messages.

use std::ffi::OsStr;

pub fn gap(bytes: u64) -> String {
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

/// Quotes a user's text for a message, shortened if it is long.
pub fn quoted(text: &str) -> String {
    format!("`{}`", printable(&shortened(text, 80)).replace('\n', "\\n"))
}

fn shortened(text: &str, characters: usize) -> String {
    text.char_indices()
        .nth(characters)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}

/// A file's name, with `\xe9` for a byte that is not UTF-8, so that two names never look the same.
pub fn escaped(name: impl AsRef<OsStr>) -> String {
    let chunks = name.as_ref().as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// The remedy for an unknown name: the known one that it resembles, or else all of them.
pub fn suggest(name: &str, known: &[&str]) -> String {
    let name: String = name.to_lowercase().chars().take(80).collect();
    let distance = |candidate: &&str| strsim::damerau_levenshtein(&name, &candidate.to_lowercase());
    let of_like_length = known.iter().copied().filter(|candidate| candidate.len().abs_diff(name.len()) <= 8);
    match of_like_length.min_by_key(distance) {
        Some(nearest) if distance(&nearest) <= 2 => format!("did you mean `{nearest}`?"),
        _ => format!("the choices are {}", shortened(&known.join(", "), 1000)),
    }
}

/// `1 failure`, `2 failures`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `name=value`, or the name of a flag that has no value.
pub fn describe(name: &str, value: &str) -> String {
    if value.is_empty() { name.to_owned() } else { format!("{name}={value}") }
}
