//! Why oshrun itself gives up, and how it speaks.

use std::fmt::Display;
use std::io::{self, Write};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub struct Error {
    pub status: u8,
    pub message: String,
}

impl Error {
    pub fn new(message: impl Display) -> Self {
        Self { status: 1, message: message.to_string() }
    }

    /// A mistake on the command line.
    pub fn usage(message: impl Display) -> Self {
        Self { status: 2, message: message.to_string() }
    }

    /// "Cannot `action`", with the remedy if something has run out.
    pub fn system(action: impl Display, cause: impl Into<io::Error>) -> Self {
        let cause = cause.into();
        Self::new(format_args!("cannot {action}: {cause}{}", oshmem_launch::limits::remedy(&cause)))
    }
}

/// Prints oshrun's own message in one write. There is nowhere to report a failure to do so.
pub fn say(message: &str) {
    let _ = io::stderr().write_all(format!("oshrun: {message}\n").as_bytes());
}
