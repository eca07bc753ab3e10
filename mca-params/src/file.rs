//! Parameter files and tune files.

use crate::Error;
use std::{fs::File, io::Read, path::Path};

/// Larger files are refused.
pub const SIZE_LIMIT: u64 = 1 << 20;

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
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::Unreadable { path: path.into(), cause })?;
    if bytes.len() as u64 > SIZE_LIMIT {
        return Err(Error::TooLarge { path: path.into() });
    }
    Ok(parse(&bytes))
}

pub fn parse(bytes: &[u8]) -> Contents {
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let mut contents = Contents::default();
    let mut open_comment = None;
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let line = outside_block_comments(line, number, &mut open_comment);
        if line.is_empty() || line.starts_with('#') || line.starts_with("//") {
            continue;
        }
        let understood = if line.starts_with('-') {
            contents.add_flags(line, number)
        } else {
            contents.add_pair(line, number)
        };
        if understood.is_none() {
            contents.bad_lines.push(number);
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
                "x" => self.exports.push(words.next()?),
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
