//! Text files, and places in them.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

/// The largest file that is read, and the largest section after interpolation.
pub const SIZE_LIMIT: usize = 1 << 20;

/// The line on which something was written.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub file: Arc<Path>,
    pub line: usize,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file.display(), self.line)
    }
}

/// Reads a text file in UTF-8, or in UTF-16 with a byte order mark, and gives it Unix line ends.
pub fn read_text(path: &Path) -> Result<String> {
    let name = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() <= SIZE_LIMIT, "{name}: the file is larger than the limit of 1 MiB; split it");
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(index) = text.lines().position(|line| line.contains(['\0', char::REPLACEMENT_CHARACTER])) {
        bail!("{name}:{}: this line is not UTF-8 text; save the file as UTF-8", index + 1);
    }
    Ok(text)
}

pub fn numbered_lines<'a>(file: &Path, text: &'a str) -> impl Iterator<Item = (Origin, &'a str)> {
    let file: Arc<Path> = file.into();
    text.lines().zip(1..).map(move |(text, line)| (Origin { file: file.clone(), line }, text))
}
