//! Runs one command with a time limit and bounded output, and leaves none of its processes behind.

mod capture;
mod environment;
pub mod interrupt;
pub mod keeper;

use std::fmt;
use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::Signal;
use serde::{Deserialize, Serialize};

use capture::Capture;
pub use capture::{excerpt, last_lines, printable};
pub use environment::Environment;

/// How often a waiting thread looks for Ctrl-C.
const INTERRUPT_CHECK: Duration = Duration::from_millis(100);
const CHUNK: usize = 64 << 10;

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

    pub fn run(&self) -> Finished {
        let start = Instant::now();
        let mut captures = [Capture::default(), Capture::default()];
        let ending = self.run_kept(&mut captures).unwrap_or_else(|error| match interrupt::received() {
            Some(_) => Ending::Interrupted,
            None => Ending::NotStarted(format!("{error:#}")),
        });
        let [stdout, stderr] = captures.map(Capture::into_text);
        Finished { ending, stdout, stderr, elapsed: start.elapsed() }
    }

    fn run_kept(&self, captures: &mut [Capture; 2]) -> Result<Ending> {
        let (mut link, keeper_link) = UnixStream::pair()?;
        let (stdout, stdout_writer) = io::pipe()?;
        let (stderr, stderr_writer) = io::pipe()?;
        // This path stays valid when a build replaces the installed oshmtt.
        let mut keeper = Command::new("/proc/self/exe")
            .arg0(keeper::NAME)
            .stdin(OwnedFd::from(keeper_link))
            .stderr(if self.merge_streams { stdout_writer.try_clone()? } else { stderr_writer })
            .stdout(stdout_writer)
            .spawn()
            .context("cannot start a process")?;
        let mut converse = || {
            send(&mut link, self)?;
            self.collect(&link, [stdout.try_clone()?, stderr.try_clone()?], captures)?;
            receive(&link).context("the process that watches the command was killed")
        };
        let ending = converse();
        drop(link);
        keeper.wait()?;
        ending
    }

    /// Reads output until the keeper has something to say. A daemon may hold the pipes open for longer.
    fn collect(&self, link: &UnixStream, pipes: [PipeReader; 2], captures: &mut [Capture; 2]) -> Result<()> {
        let mut open: Vec<_> = pipes.into_iter().zip(captures).collect();
        let mut chunk = vec![0; CHUNK];
        // Enough rounds to empty the largest pipe that Linux grants by default.
        let mut rounds_after_end = (1 << 20) / CHUNK;
        while rounds_after_end > 0 {
            if interrupt::received().is_some() && !self.survives_interrupt {
                link.shutdown(Shutdown::Write)?;
            }
            let fds: Vec<_> = [link.as_fd()].into_iter().chain(open.iter().map(|(p, _)| p.as_fd())).collect();
            let ready = readable(&fds, Some(INTERRUPT_CHECK))?;
            rounds_after_end -= usize::from(ready[0]);
            for index in (0..open.len()).rev().filter(|index| ready[index + 1]) {
                let (pipe, capture) = &mut open[index];
                match pipe.read(&mut chunk)? {
                    0 => drop(open.remove(index)),
                    count => capture.push(&chunk[..count]),
                }
            }
        }
        Ok(())
    }
}

/// Waits for input or its end on any of `fds`, and says which have it. A signal ends the wait early.
fn readable(fds: &[BorrowedFd<'_>], patience: Option<Duration>) -> Result<Vec<bool>> {
    let mut polled: Vec<_> = fds.iter().map(|&fd| PollFd::new(fd, PollFlags::POLLIN)).collect();
    let timeout = patience.map_or(PollTimeout::NONE, |time| time.try_into().unwrap_or(PollTimeout::MAX));
    match poll(&mut polled, timeout) {
        Ok(_) | Err(Errno::EINTR) => Ok(polled.iter().map(|fd| fd.any() == Some(true)).collect()),
        Err(error) => Err(error.into()),
    }
}

fn send(link: &mut UnixStream, message: &impl Serialize) -> Result<()> {
    Ok(link.write_all((serde_json::to_string(message)? + "\n").as_bytes())?)
}

fn receive<T: for<'de> Deserialize<'de>>(link: &UnixStream) -> Result<T> {
    let mut line = String::new();
    BufReader::new(link).read_line(&mut line)?;
    Ok(serde_json::from_str(&line)?)
}
