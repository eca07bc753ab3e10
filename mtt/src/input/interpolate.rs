//! `${key}`, `${Section:key}`, `${ENV:VAR}`, `${LOG:Stage_name.field}`, `${INI:dir}` and `$$`.

use anyhow::{Context, Result, bail, ensure};

use super::file::SIZE_LIMIT;
use super::ini::{Entries, Entry, Ini};
use super::size::Size;
use crate::text::quoted;

const DEPTH_LIMIT: usize = 10;
const REFERENCE_LIMIT: usize = 10_000;

/// What a value can refer to outside the files.
pub trait Surroundings {
    fn variable(&self, name: &str) -> Option<String>;
    fn logged(&self, field: &str) -> Result<Logged<'_>>;
}

/// What `${LOG:...}` stands for.
pub enum Logged<'a> {
    Result(&'a str),
    /// A key of the section with this title, which has references of its own.
    Key(&'a str, &'a Entry),
}

/// `entries`, as the section `title` sees them, with their references replaced, and what that took.
pub fn expand(
    ini: &Ini,
    title: &str,
    entries: &Entries,
    outside: &dyn Surroundings,
) -> Result<(Entries, Size)> {
    let mut expansion = Expansion { ini, outside, text: String::new(), bytes: 0, references: 0 };
    let expand_one = |(key, entry): (&String, &Entry)| {
        expansion.value(title, entry, 0).with_context(|| format!("{}: [{title}] {key}", entry.origin))?;
        Ok((key.clone(), Entry { value: std::mem::take(&mut expansion.text), origin: entry.origin.clone() }))
    };
    let expanded = entries.iter().map(expand_one).collect::<Result<_>>()?;
    Ok((expanded, Size::of_references(expansion.references)))
}

/// The limits are for a whole section, or many keys could each go to them.
struct Expansion<'a> {
    ini: &'a Ini,
    outside: &'a dyn Surroundings,
    text: String,
    bytes: usize,
    references: usize,
}

impl Expansion<'_> {
    fn value(&mut self, title: &str, entry: &Entry, depth: usize) -> Result<()> {
        ensure!(depth <= DEPTH_LIMIT, "references nest more than {DEPTH_LIMIT} deep; look for a cycle");
        let mut rest = entry.value.as_str();
        while let Some((before, after)) = rest.split_once('$') {
            self.push(before)?;
            if let Some(after) = after.strip_prefix('$') {
                self.push("$")?;
                rest = after;
            } else if let Some((name, after)) = after.strip_prefix('{').and_then(|s| s.split_once('}')) {
                self.reference(title, entry, name, depth)?;
                rest = after;
            } else {
                bail!(
                    "{} is not a reference; write ${{name}}, or $$ for a dollar",
                    quoted(&format!("${after}"))
                );
            }
        }
        self.push(rest)
    }

    fn reference(&mut self, title: &str, from: &Entry, name: &str, depth: usize) -> Result<()> {
        self.references += 1;
        ensure!(self.references <= REFERENCE_LIMIT, "more than {REFERENCE_LIMIT} references; use fewer");
        let text = match name.split_once(':') {
            Some(("ENV", variable)) => self.outside.variable(variable).with_context(|| {
                format!("the environment variable {} is not set; export it", quoted(variable))
            })?,
            Some(("LOG", field)) => match self.outside.logged(field)? {
                Logged::Result(text) => text.to_owned(),
                Logged::Key(title, entry) => return self.value(title, entry, depth + 1),
            },
            Some(("INI", "dir")) => {
                let mut path = std::path::absolute(&from.origin.file)?;
                path.pop();
                path.display().to_string()
            }
            _ => {
                let (title, key) = name.rsplit_once(':').unwrap_or((title, name));
                let Some(entry) = self.ini.entry(title, key) else {
                    bail!(
                        "[{title}] has no key {}; define it, or write ${{ENV:NAME}} for a variable",
                        quoted(key)
                    );
                };
                return self.value(title, entry, depth + 1);
            }
        };
        self.push(&text)
    }

    fn push(&mut self, text: &str) -> Result<()> {
        self.bytes += text.len();
        ensure!(self.bytes <= SIZE_LIMIT, "the section grows past the limit of 1 MiB");
        self.text.push_str(text);
        Ok(())
    }
}
