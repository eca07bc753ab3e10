//! From the PEs' records to the summary and the files.

mod advice;
mod folder;
mod json;
mod merge;
mod profile;
mod sites;
mod summary;
#[cfg(test)]
mod tests;
mod trace;
mod units;

pub use folder::Folder;
pub use merge::{Job, Merger};
pub use summary::summary;
pub use trace::spans_that_fit;

use std::io::Write;

/// One write, so that other PEs' lines stay out. Names from the program cannot steer the terminal.
pub fn say(text: &str) {
    let plain = text.trim_end().replace(|letter: char| letter.is_control() && letter != '\n', "?");
    let _ = std::io::stderr().write_all((plain + "\n").as_bytes());
}
