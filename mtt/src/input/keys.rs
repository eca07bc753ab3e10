//! Typed access to a section's keys.
//!
//! A plugin declares a key by reading it, and whatever no one has read is unsupported. Faults are collected
//! rather than returned, so that one attempt shows all of them.

use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use regex_lite::Regex;

use super::file::Origin;
use super::ini::Entries;
use super::size::Size;
use crate::text::{quoted, suggest};

/// How many faults are shown before the check gives up.
pub const FAULT_LIMIT: usize = 20;

static COMMENT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)(^|[ \t])[#;].*$").expect("a valid pattern"));

pub struct Keys {
    title: String,
    origin: Origin,
    own: Entries,
    inherited: Entries,
    known: Vec<String>,
    faults: Vec<String>,
    /// A reader that multiplies what it reads adds that here.
    pub size: Size,
}

impl Keys {
    pub fn new(title: String, origin: Origin, own: Entries) -> Self {
        let size = Size::of(&own);
        Self { title, origin, own, size, inherited: Entries::new(), known: Vec::new(), faults: Vec::new() }
    }

    /// Adds defaults, which override earlier defaults.
    pub fn inherit(&mut self, entries: &Entries) {
        self.size += Size::of(entries);
        self.inherited.extend(entries.clone());
    }

    pub fn own(&self) -> &Entries {
        &self.own
    }

    pub fn names(&self) -> Vec<String> {
        let inherited = self.inherited.keys().filter(|&key| !self.own.contains_key(key));
        inherited.chain(self.own.keys()).cloned().collect()
    }

    /// Free text, in which `#` and `;` are ordinary characters. An empty value counts as none.
    pub fn text(&mut self, key: &str) -> Option<String> {
        self.known.push(key.to_owned());
        let entry = self.own.get(key).or_else(|| self.inherited.get(key))?;
        Some(entry.value.clone()).filter(|value| !value.is_empty())
    }

    /// Words for a report. In `build #12 # why`, only the second `#` starts a comment.
    pub fn prose(&mut self, key: &str) -> Option<String> {
        let text = self.text(key)?;
        let lines = text.lines().map(|line| line.split(" # ").next().unwrap_or(line).trim_end());
        Some(lines.collect::<Vec<_>>().join("\n"))
    }

    /// Free text, as `parse` understands it.
    pub fn parsed_text<T>(&mut self, key: &str, parse: impl FnOnce(&str) -> Result<T>) -> Option<T> {
        let text = self.text(key)?;
        parse(&text).map_err(|error| self.fault(key, &format!("{error:#}"))).ok()
    }

    /// A value without the comments that follow it, as `parse` understands it.
    pub fn parsed<T>(&mut self, key: &str, parse: impl FnOnce(&str) -> Result<T>) -> Option<T> {
        self.parsed_text(key, |text| {
            let bare = COMMENT.replace_all(text, "");
            ensure!(
                !swallows_key(key, &bare),
                "{} holds the next key; remove its indentation",
                quoted(&bare)
            );
            Some(bare.trim()).filter(|bare| !bare.is_empty()).map(parse).transpose()
        })?
    }

    pub fn word(&mut self, key: &str) -> Option<String> {
        self.parsed(key, |text| Ok(text.to_owned()))
    }

    pub fn flag(&mut self, key: &str) -> Option<bool> {
        self.parsed(key, boolean)
    }

    pub fn count(&mut self, key: &str) -> Option<u32> {
        self.parsed(key, whole_number)
    }

    pub fn status(&mut self, key: &str) -> Option<u8> {
        self.parsed(key, exit_status)
    }

    /// A time limit. Zero is none.
    pub fn seconds(&mut self, key: &str) -> Option<Duration> {
        let limit = self.parsed(key, |text| {
            let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            seconds.with_context(|| format!("{} is not a number of seconds", quoted(text)))
        });
        limit.filter(|limit| !limit.is_zero())
    }

    /// Names between commas or blanks.
    pub fn list(&mut self, key: &str) -> Vec<String> {
        self.parsed(key, |text| Ok(names(text).map(str::to_owned).collect())).unwrap_or_default()
    }

    /// Items between commas, which may hold blanks.
    pub fn comma_list(&mut self, key: &str) -> Vec<String> {
        let text = self.word(key).unwrap_or_default();
        text.split([',', '\n']).map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
    }

    /// Words, quoted as for a shell.
    pub fn command(&mut self, key: &str) -> Option<Vec<String>> {
        self.parsed_text(key, shell_split).filter(|words| !words.is_empty())
    }

    pub fn require(&mut self, key: &str) {
        if self.text(key).is_none() {
            self.fault(key, "this key is required; give it a value");
        }
    }

    pub fn fault(&mut self, key: &str, problem: &str) {
        let entry = self.own.get(key).or_else(|| self.inherited.get(key));
        let origin = entry.map_or(&self.origin, |entry| &entry.origin);
        if self.faults.len() < FAULT_LIMIT {
            self.faults.push(format!("{origin}: [{}] {key}: {problem}", self.title));
        }
    }

    /// Reports the keys that `plugin` did not read, and then the other faults.
    pub fn finish(mut self, plugin: &str) -> Result<()> {
        let mut known = std::mem::take(&mut self.known);
        known.sort();
        known.dedup();
        let known: Vec<&str> = known.iter().map(String::as_str).collect();
        let others = std::mem::take(&mut self.faults);
        let unread = self.own.keys().filter(|key| known.binary_search(&key.as_str()).is_err());
        for key in unread.take(FAULT_LIMIT).cloned().collect::<Vec<_>>() {
            self.fault(&key, &format!("{plugin} does not support this key; {}", suggest(&key, &known)));
        }
        self.faults.extend(others);
        if self.faults.is_empty() { Ok(()) } else { Err(self.into_error()) }
    }

    pub fn into_error(self) -> anyhow::Error {
        anyhow!(self.faults.join("\n"))
    }
}

/// A key that is indented more than the one above it becomes a line of that one's value.
fn swallows_key(key: &str, value: &str) -> bool {
    !key.starts_with("matrix") && value.lines().skip(1).any(|line| line.contains(" = "))
}

pub fn names(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| c == ',' || c.is_whitespace());
    pieces.map(|name| name.trim_matches('"')).filter(|name| !name.is_empty())
}

pub fn boolean(text: &str) -> Result<bool> {
    match text.to_lowercase().as_str() {
        "true" | "t" | "yes" | "y" | "1" => Ok(true),
        "false" | "f" | "no" | "n" | "0" => Ok(false),
        _ => bail!("{} is not true or false", quoted(text)),
    }
}

pub fn whole_number(text: &str) -> Result<u32> {
    text.parse().map_err(|_| anyhow!("{} is not a whole number", quoted(text)))
}

pub fn exit_status(text: &str) -> Result<u8> {
    text.parse().map_err(|_| anyhow!("{} is not an exit status from 0 to 255", quoted(text)))
}

pub fn shell_split(text: &str) -> Result<Vec<String>> {
    shell_words::split(text).map_err(|_| anyhow!("{} opens a quotation; close it", quoted(text)))
}

pub fn assignment(word: &str) -> Result<(String, String)> {
    match word.split_once('=') {
        Some((name, value)) if !name.is_empty() => Ok((name.to_owned(), value.to_owned())),
        _ => bail!("{} is not NAME=value", quoted(word)),
    }
}
