//! What host files, rank files and app files have in common: an entry on each line, and comments.

use std::fmt::Display;
use std::path::Path;

use crate::error::{Error, Result};

/// Reads the file, which messages call a `kind`, and gives its text to `parse`.
pub fn read<T>(kind: &str, path: &Path, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<T> {
    let text = mca_params::text::read(path)
        .map_err(|cause| Error::system(format_args!("read {kind} '{}'", path.display()), cause))?;
    parse(&text).map_err(|why| Error::usage(format!("{kind} '{}' {why}", path.display())))
}

/// Gives `parse` each line that is neither empty nor a comment.
pub fn parse_each<T, E: Display>(
    text: &str,
    mut parse: impl FnMut(&str) -> Result<T, E>,
) -> Result<Vec<T>, String> {
    let is_entry = |line: &str| !line.is_empty() && !line.starts_with('#') && !line.starts_with("//");
    let entries = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| is_entry(line));
    let start = |line: &str| line.chars().take(60).collect::<String>();
    entries
        .map(|(number, line)| {
            parse(line).map_err(|why| format!("at line {number}, {:?}: {why}", start(line)))
        })
        .collect()
}

/// The words of a line such as `a slots = 2 # fat`.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let entry = line.split('#').next().unwrap_or_default();
    entry.split(|c: char| c.is_whitespace() || c == '=').filter(|word| !word.is_empty())
}
