//! Small text files, however they were saved.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// Larger files are refused, once this much has been read.
const SIZE_LIMIT: u64 = 1 << 20;

pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > SIZE_LIMIT {
        let why = "it is larger than the limit of 1 MiB; is it the right file?";
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, why));
    }
    Ok(decode(&bytes))
}

/// UTF-8, or UTF-16 with a byte order mark, as text with Unix line ends.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}
