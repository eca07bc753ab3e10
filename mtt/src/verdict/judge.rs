//! Whether a command did what was expected of it, and if not, why.

use std::fmt;

use nix::sys::signal::Signal;

use super::signature::{Evidence, signal};
use crate::process::{Ending, Finished};
use crate::results::Verdict;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expectation {
    Status(u8),
    Nonzero,
    NonzeroOrHang,
    /// Status 0, and `Passed` in the last line.
    PassedLine,
    /// Any end but that of [`Self::PassedLine`].
    NoPassedLine,
    Hang,
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Status(status) => write!(f, "exit {status}"),
            Self::Nonzero | Self::NoPassedLine => f.write_str("failure"),
            Self::NonzeroOrHang => f.write_str("failure or timeout"),
            Self::PassedLine => f.write_str("exit 0 and Passed"),
            Self::Hang => f.write_str("timeout"),
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The signature of a failure, or what is remarkable about another verdict.
    pub reason: Option<String>,
}

/// `test` is the executable's path, which is left out of the signature so that tests can share one.
pub fn judge(
    expected: Expectation,
    skip_status: Option<u8>,
    finished: &Finished,
    test: Option<&str>,
) -> Judgement {
    use Expectation::{Hang, NoPassedLine, Nonzero, NonzeroOrHang, PassedLine, Status};
    let evidence = Evidence { finished, test };
    let ending = &finished.ending;
    let is_status = |status: u8| ending.status() == Some(status.into());
    let says_passed =
        finished.stdout.trim_end().lines().next_back().is_some_and(|line| line.contains("Passed"));
    let how = signal(finished).map_or_else(|| ending.to_string(), |signal| signal.to_string());
    let failed = |reason: String| (Verdict::Failed, Some(reason));

    let (verdict, reason) = match (ending, expected) {
        (Ending::Interrupted, _) => (Verdict::Interrupted, Some(how)),
        (Ending::NotStarted(_), _) => failed(how),
        (Ending::TimedOut, Hang) => (Verdict::Passed, None),
        (Ending::TimedOut, NonzeroOrHang) => (Verdict::Passed, Some("hung until fail_timeout".to_owned())),
        (Ending::TimedOut, _) => (Verdict::TimedOut, Some(evidence.of_hang())),
        (_, Status(status)) if is_status(status) => (Verdict::Passed, crash_mark(finished)),
        _ if skip_status.is_some_and(is_status) => (Verdict::Skipped, Some(how)),
        (_, PassedLine) if is_status(0) && says_passed => (Verdict::Passed, contradiction_mark(finished)),
        (_, PassedLine) if is_status(0) => {
            failed(evidence.signature("exit 0 without Passed in the last line"))
        }
        (_, PassedLine | Status(0)) => failed(evidence.signature(&how)),
        (_, Status(_) | Hang) => failed(evidence.signature(&format!("{how} instead of {expected}"))),
        // The shell and the loader give these when the test never began, which is not the failure it is after.
        _ if is_status(126) || is_status(127) => failed(evidence.signature(&how)),
        (_, NoPassedLine) if is_status(0) && !says_passed => (Verdict::Passed, None),
        (_, NoPassedLine | Nonzero | NonzeroOrHang) if is_status(0) => {
            failed("passed, but should fail".to_owned())
        }
        (_, NoPassedLine | Nonzero | NonzeroOrHang) => (Verdict::Passed, crash_mark(finished)),
    };
    Judgement { verdict, reason }
}

/// A test that should be refused with a message may instead have crashed the library.
fn crash_mark(finished: &Finished) -> Option<String> {
    match signal(finished)? {
        Signal::SIGSEGV => Some("failed as expected, but by a segmentation fault (SIGSEGV)".to_owned()),
        Signal::SIGBUS => Some("failed as expected, but by a bus error (SIGBUS)".to_owned()),
        _ => None,
    }
}

fn contradiction_mark(finished: &Finished) -> Option<String> {
    finished.stdout.contains("Failed").then(|| "ended with Passed, but printed Failed before".to_owned())
}
