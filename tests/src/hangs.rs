//! Asks a job where it hangs. A time-out's report would depend on how soon a loaded machine gets it there.

use crate::{Program, TIME_LIMIT, checkout, tool};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::mpsc::{self, RecvTimeoutError},
    time::Duration,
};

const BETWEEN_QUESTIONS: Duration = Duration::from_millis(200);

impl Program {
    /// Runs it on one host until one report has all the `parts`.
    #[track_caller]
    pub fn hangs_at(&self, pes: u32, flags: &str, argument: &str, parts: &[impl AsRef<str>]) {
        let mut command = Command::new(checkout().join("tests/isolated"));
        command.arg(tool("oshrun")).args(["--timeout", TIME_LIMIT, "-np", &pes.to_string()]);
        // A PE's first line shows that oshrun is ready for signals.
        command.args(flags.split_whitespace()).args(["sh", "-c", r#"echo >&2; exec "$@""#, "sh"]);
        command.arg(&self.path).arg(argument).env("EXPECTED_PES", pes.to_string());
        let mut job = command.stdin(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let (oshrun, stderr) = (Pid::from_raw(job.id() as i32), BufReader::new(job.stderr.take().unwrap()));
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || stderr.lines().try_for_each(|line| sender.send(line.unwrap())));

        let mut last = lines.recv().unwrap();
        let is_wanted = |line: &str| parts.iter().all(|part| line.contains(part.as_ref()));
        while !is_wanted(&last) {
            match lines.recv_timeout(BETWEEN_QUESTIONS) {
                Ok(line) => last = line,
                Err(RecvTimeoutError::Timeout) => kill(oshrun, Signal::SIGQUIT).unwrap(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        kill(oshrun, Signal::SIGTERM).unwrap();
        job.wait().unwrap();
        parts
            .iter()
            .map(AsRef::as_ref)
            .for_each(|part| assert!(last.contains(part), "{part:?} is not in:\n{last}"));
    }
}
