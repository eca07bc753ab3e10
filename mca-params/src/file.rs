//! Parameter files and tune files.

use crate::{Error, text};
use std::{io, os::unix::fs::FileTypeExt, path::Path};

/// `name = value`, or `-mca name value`.
#[derive(Debug, PartialEq, Eq)]
pub struct Assignment {
    pub name: String,
    pub value: String,
    pub line: usize,
}

/// What a file says.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub assignments: Vec<Assignment>,
    /// The arguments of `-x`: `NAME` or `NAME=value`.
    pub exports: Vec<String>,
    /// The numbers of the lines that are neither settings nor comments.
    pub bad_lines: Vec<usize>,
}

pub fn read(path: &Path) -> Result<Contents, Error> {
    read_text(path).map(|text| parse(&text))
}

/// For any file that every PE reads.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let text = if path.metadata().is_ok_and(|file| file.file_type().is_fifo()) {
        Err(io::Error::other("it is a pipe, and every PE must read it; save it as a file"))
    } else {
        text::read(path)
    };
    text.map_err(|cause| Error::Unreadable { path: path.into(), cause })
}

pub fn parse(text: &str) -> Contents {
    let mut contents = Contents::default();
    let mut open_comment = None;
    for (number, line) in (1..).zip(text.lines()) {
        let line = outside_block_comments(line, number, &mut open_comment);
        if line.is_empty() || line.starts_with('#') || line.starts_with("//") {
            continue;
        }
        match Contents::of_line(line, number) {
            Some(Contents { assignments, exports, .. }) => {
                contents.assignments.extend(assignments);
                contents.exports.extend(exports);
            }
            None => contents.bad_lines.push(number),
        }
    }
    contents.bad_lines.extend(open_comment);
    contents
}

/// A block comment starts only where a setting could, so that a value may hold `/*`.
fn outside_block_comments<'a>(mut line: &'a str, number: usize, opened_at: &mut Option<usize>) -> &'a str {
    loop {
        line = line.trim();
        if opened_at.is_some() {
            let Some((_, rest)) = line.split_once("*/") else { return "" };
            (line, *opened_at) = (rest, None);
        } else if let Some(rest) = line.strip_prefix("/*") {
            (line, *opened_at) = (rest, Some(number));
        } else {
            return line;
        }
    }
}

impl Contents {
    /// A line counts whole, or not at all.
    fn of_line(line: &str, number: usize) -> Option<Self> {
        let mut contents = Self::default();
        if line.starts_with('-') {
            contents.add_flags(line, number)
        } else {
            contents.add_pair(line, number)
        }?;
        Some(contents)
    }

    fn add(&mut self, name: &str, value: &str, line: usize) -> Option<()> {
        let is_name = !name.is_empty()
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte));
        is_name.then(|| self.assignments.push(Assignment { name: name.into(), value: value.into(), line }))
    }

    fn add_pair(&mut self, line: &str, number: usize) -> Option<()> {
        let (name, value) = line.split_once('=')?;
        self.add(name.trim(), bare(value), number)
    }

    fn add_flags(&mut self, line: &str, number: usize) -> Option<()> {
        let mut words = shlex::split(line)?.into_iter();
        while let Some(flag) = words.next() {
            match flag.trim_start_matches('-') {
                "mca" | "gmca" => self.add(&words.next()?, &words.next()?, number)?,
                "x" => {
                    self.exports.push(words.next().filter(|word| !word.is_empty() && !word.starts_with('='))?)
                }
                _ => return None,
            }
        }
        Some(())
    }
}

/// A value without its quotes or the comment after it.
fn bare(value: &str) -> &str {
    let quoted =
        ['"', '\''].into_iter().find_map(|quote| value.trim().strip_prefix(quote)?.split_once(quote));
    if let Some((inside, _)) =
        quoted.filter(|(_, rest)| rest.trim().is_empty() || rest.trim().starts_with('#'))
    {
        return inside;
    }
    let comment = [" #", "\t#"].into_iter().filter_map(|start| value.find(start)).min();
    value[..comment.unwrap_or(value.len())].trim()
}
