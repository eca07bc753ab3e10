//! A command, and how it ended.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use nix::sys::signal::Signal;
use serde::{Deserialize, Serialize};

use super::environment::Environment;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Job {
    pub argv: Vec<String>,
    pub dir: PathBuf,
    pub env: Environment,
    /// Variables that the command gets, and that are never shown.
    pub secrets: Vec<(String, String)>,
    pub limit: Option<Duration>,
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
    /// The shell command that repeats this job from any directory.
    pub fn command_line(&self) -> String {
        let dir = self.dir.to_string_lossy();
        format!(
            "(cd {} && {}{})",
            shell_words::quote(&dir),
            self.env.shell_prefix(),
            shell_words::join(&self.argv)
        )
    }
}
