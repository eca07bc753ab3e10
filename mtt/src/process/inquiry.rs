//! Asks a job that has run out of time where its PEs are.

use std::fs;
use std::sync::LazyLock;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use regex_lite::Regex;
use serde::{Deserialize, Serialize};

/// A part of the answer, such as `PEs 0,2: in shmem_barrier_all for 2 s`. One group has what those PEs do.
pub static WHEREABOUTS: LazyLock<Regex> = LazyLock::new(|| {
    let timed = r"(in [\w:]+|exiting) for \d+ s";
    let untimed = r"((?:in|before) shmem_init|outside the library|not answering)\b";
    Regex::new(&format!(r"\bPEs? [\d,-]+: (?:{timed}|{untimed})")).expect("a valid pattern")
});

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Inquiry {
    /// SIGQUIT to our `oshrun`, behind whatever wraps it. That signal would kill another launcher.
    Oshrun,
    /// This signal to the command, which passes it on to the PEs.
    Signal(i32),
}

impl Inquiry {
    /// Says whether there was anyone to ask.
    pub(super) fn send(self, command: Pid) -> bool {
        let (launchers, signal) = match self {
            Self::Oshrun => (oshruns_under(command), Ok(Signal::SIGQUIT)),
            Self::Signal(number) => (vec![command], Signal::try_from(number)),
        };
        launchers
            .into_iter()
            .filter(|&launcher| signal.and_then(|signal| kill(launcher, signal)).is_ok())
            .count()
            > 0
    }
}

/// The outermost ones. Other libraries' `oshrun` is a script, or a link to a program of another name.
fn oshruns_under(process: Pid) -> Vec<Pid> {
    let program = fs::read_link(format!("/proc/{process}/exe")).unwrap_or_default();
    if program.ends_with("oshrun") || program.ends_with("oshrun (deleted)") {
        return vec![process];
    }
    children(process).flat_map(oshruns_under).collect()
}

fn children(parent: Pid) -> impl Iterator<Item = Pid> {
    let parentage = format!("\nPPid:\t{parent}\n");
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(move |entry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let status = fs::read(entry.path().join("status")).ok()?;
        String::from_utf8_lossy(&status).contains(&parentage).then(|| Pid::from_raw(pid))
    })
}
