//! A command, and how it ended.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::time::Duration;

use nix::sys::signal::Signal;
use serde::{Deserialize, Serialize};

use super::environment::Environment;
use super::inquiry::Inquiry;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Job {
    pub argv: Vec<OsString>,
    /// Not a `PathBuf`, which serde takes only in UTF-8.
    pub dir: OsString,
    pub env: Environment,
    /// Variables that the command gets, and that are never shown.
    pub secrets: Vec<(String, String)>,
    pub limit: Option<Duration>,
    /// Whether to ask where the PEs are when the limit has passed.
    pub inquiry: Option<Inquiry>,
    pub merge_streams: bool,
    /// A set-up command may start a service; a test may not.
    pub may_leave_daemons: bool,
    /// Clean-up has to run after Ctrl-C too.
    pub survives_interrupt: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Killed(i32),
    TimedOut,
    Interrupted,
    NotStarted(String),
}

#[derive(Clone, Debug)]
pub struct Finished {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    /// The lines of both streams that hold [`FIGURE_MARK`](super::FIGURE_MARK), even where the text was cut.
    pub figure_lines: Vec<String>,
    pub elapsed: Duration,
}

impl Ending {
    /// The status as a shell would give it.
    pub fn status(&self) -> Option<i32> {
        match *self {
            Self::Exited(status) => Some(status),
            Self::Killed(signal) => Some(128 + signal),
            _ => None,
        }
    }

    /// The fatal signal. Launchers pass on that of a PE as 128 plus its number.
    pub fn signal(&self) -> Option<Signal> {
        Signal::try_from(self.status()? - 128).ok()
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.signal(), self) {
            (Some(signal), _) => write!(f, "{signal}"),
            (_, Self::Exited(status)) => write!(f, "exit {status}"),
            (_, Self::Killed(signal)) => write!(f, "signal {signal}"),
            (_, Self::TimedOut) => write!(f, "timeout"),
            (_, Self::Interrupted) => write!(f, "interrupted"),
            (_, Self::NotStarted(why)) => write!(f, "{why}"),
        }
    }
}

impl Job {
    pub fn add(&mut self, words: impl IntoIterator<Item = impl AsRef<OsStr>>) {
        self.argv.extend(words.into_iter().map(|word| word.as_ref().to_owned()));
    }

    /// The shell command that repeats this job from any directory.
    pub fn command_line(&self) -> String {
        let words: Vec<_> = self.argv.iter().map(|word| shell_word(word)).collect();
        format!("(cd {} && {}{})", shell_word(&self.dir), self.env.shell_prefix(), words.join(" "))
    }
}

/// A byte that is not UTF-8 is left to `printf`, so that the command is text and still finds the file.
fn shell_word(word: &OsStr) -> String {
    if let Some(text) = word.to_str() {
        return shell_words::quote(text).into_owned();
    }
    let piece = |chunk: std::str::Utf8Chunk<'_>| {
        let bytes = chunk.invalid().iter().map(|byte| format!("\"$(printf '\\{byte:o}')\""));
        shell_words::quote(chunk.valid()).into_owned() + &bytes.collect::<String>()
    };
    word.as_encoded_bytes().utf8_chunks().map(piece).collect()
}
