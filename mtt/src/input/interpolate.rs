//! `${key}`, `${Section:key}`, `${ENV:VAR}`, `${LOG:Stage_name.field}`, `${INI:dir}` and `$$`.

use anyhow::{Context, Result, bail, ensure};

use super::ini::{Entry, Ini};
use super::{SIZE_LIMIT, quoted};

const DEPTH_LIMIT: usize = 10;
const REFERENCE_LIMIT: usize = 10_000;

/// What a value can refer to outside the files.
pub trait Surroundings {
    fn variable(&self, name: &str) -> Option<String>;
    fn logged(&self, field: &str) -> Result<String>;
}

/// The value of `entry`, which belongs to the section `title`, with its references replaced.
pub fn expand(ini: &Ini, title: &str, entry: &Entry, outside: &dyn Surroundings) -> Result<String> {
    let mut expansion = Expansion { ini, outside, text: String::new(), references: 0 };
    expansion.value(title, entry, 0)?;
    Ok(expansion.text)
}

struct Expansion<'a> {
    ini: &'a Ini,
    outside: &'a dyn Surroundings,
    text: String,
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
            Some(("LOG", field)) => self.outside.logged(field)?,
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
        ensure!(self.text.len() + text.len() <= SIZE_LIMIT, "the value grows past the limit of 1 MiB");
        self.text.push_str(text);
        Ok(())
    }
}
