//! The INI dialect of Python's `configparser`, with the line of every key kept for messages.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use indexmap::IndexMap;

use super::file::{Origin, numbered_lines, read_text};
use crate::text::quoted;

/// The section whose keys every other section inherits.
pub const INHERITED: &str = "DEFAULT";

pub const PERL_STAGES: [&str; 7] =
    ["mtt", "mpi get", "mpi install", "mpi details", "test get", "test build", "test run"];

#[derive(Clone, Debug)]
pub struct Entry {
    pub value: String,
    pub origin: Origin,
}

pub type Entries = IndexMap<String, Entry>;

#[derive(Clone, Debug)]
pub struct Section {
    pub origin: Origin,
    pub entries: Entries,
}

/// Sections by title, in the order in which they were written.
#[derive(Clone, Debug, Default)]
pub struct Ini {
    pub sections: IndexMap<String, Section>,
}

impl Ini {
    /// Reads several files as one. A later file adds to an earlier one's sections and overrides its keys.
    pub fn load(files: &[PathBuf]) -> Result<Self> {
        let mut all = Self::default();
        for file in files {
            for (title, section) in Self::parse(file, &read_text(file)?)?.sections {
                let empty = Section { origin: section.origin, entries: Entries::new() };
                all.sections.entry(title).or_insert(empty).entries.extend(section.entries);
            }
        }
        Ok(all)
    }

    /// Parses `text`. `file` is only its name in messages.
    pub fn parse(file: &Path, text: &str) -> Result<Self> {
        reject_perl(file, text)?;
        let mut ini = Self::default();
        let mut key_indent = None;
        for (origin, line) in numbered_lines(file, text) {
            let content = line.trim();
            if content.starts_with(['#', ';']) {
                continue;
            }
            let indent = line.chars().take_while(|c| c.is_whitespace()).count();
            if content.is_empty() || key_indent.is_some_and(|key_indent| indent > key_indent) {
                ini.continue_value(content);
            } else if let Some(title) = title_of(content) {
                ini.open_section(title, origin)?;
                key_indent = None;
            } else {
                ini.add_entry(content, origin)?;
                key_indent = Some(indent);
            }
        }
        for entry in ini.sections.values_mut().flat_map(|section| section.entries.values_mut()) {
            entry.value = entry.value.trim().to_owned();
        }
        Ok(ini)
    }

    /// A key of a section, or the one that the section inherits.
    pub fn entry(&self, title: &str, key: &str) -> Option<&Entry> {
        let own = self.sections.get(title)?.entries.get(key);
        own.or_else(|| self.sections.get(INHERITED)?.entries.get(key))
    }

    fn continue_value(&mut self, content: &str) {
        if let Some((_, entry)) = self.sections.last_mut().and_then(|(_, last)| last.entries.last_mut()) {
            entry.value.push('\n');
            entry.value.push_str(content);
        }
    }

    fn open_section(&mut self, title: &str, origin: Origin) -> Result<()> {
        if let Some(first) = self.sections.get(title) {
            bail!("{origin}: [{title}] is already on line {}; rename one of them", first.origin.line);
        }
        self.sections.insert(title.to_owned(), Section { origin, entries: Entries::new() });
        Ok(())
    }

    fn add_entry(&mut self, content: &str, origin: Origin) -> Result<()> {
        let pair = content.split_once(['=', ':']).filter(|(key, _)| !key.is_empty() && !key.starts_with('['));
        let Some((key, value)) = pair else {
            bail!(
                "{origin}: {} is neither `key = value` nor `[Stage:name]`; indent a line that continues a \
                 value, and start a comment with #",
                quoted(content)
            );
        };
        let key = key.trim_end();
        let Some((title, section)) = self.sections.last_mut() else {
            bail!("{origin}: {} comes before any section; start the file with [MTTDefaults]", quoted(key));
        };
        if let Some(first) = section.entries.get(key) {
            bail!(
                "{origin}: [{title}] already sets {} on line {}; remove one",
                quoted(key),
                first.origin.line
            );
        }
        section.entries.insert(key.to_owned(), Entry { value: value.to_owned(), origin });
        Ok(())
    }
}

pub fn title_of(content: &str) -> Option<&str> {
    let (title, rest) = content.strip_prefix('[')?.split_once(']')?;
    (rest.is_empty() || rest.trim_start().starts_with(['#', ';'])).then(|| title.trim())
}

pub fn is_perl_title(line: &str) -> bool {
    let stage = title_of(line.trim()).and_then(|title| title.split(':').next());
    stage.is_some_and(|stage| PERL_STAGES.contains(&stage.trim().to_lowercase().as_str()))
}

/// Comes before parsing, because the Perl client's `<<EOT` blocks would give a less helpful error.
fn reject_perl(file: &Path, text: &str) -> Result<()> {
    for (origin, line) in numbered_lines(file, text) {
        ensure!(
            !is_perl_title(line),
            "{origin}: {}: this file is for MTT's old Perl client; convert it with `oshmtt --convert {} > new.ini`",
            line.trim(),
            file.display()
        );
    }
    Ok(())
}
