//! The process that stands between oshmtt and each command.
//!
//! The keeper is a subreaper: whatever the command orphans becomes its child, and can be found and killed.
//! It stops the command when its link to oshmtt closes, which covers even a `kill -9` of oshmtt.

use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::{Pid, setsid};
use oshmem_launch::descendants;
use serde::{Deserialize, Serialize};
use signal_hook::low_level::pipe;

use super::interrupt;
use super::job::{Ending, Job};
use super::link::{readable, receive, send};
use crate::text::escaped;

/// The `argv[0]` under which oshmtt acts as a keeper.
pub const NAME: &str = "oshmtt-keeper";

/// The time between TERM and KILL, in which a launcher can end its remote PEs and remove its files.
const GRACE: Duration = Duration::from_secs(2);

/// How long a job may take to say where its PEs are. oshmtt closes the link once it has.
const ANSWER_TIME: Duration = Duration::from_secs(10);

/// What the keeper tells oshmtt.
#[derive(Serialize, Deserialize)]
pub(super) enum Notice {
    Asked,
    Ended(Ending),
}

pub fn main() -> Result<()> {
    let link = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let job: Job = receive(&link)?;
    let ending = keep(&job, &link).unwrap_or_else(|error| Ending::NotStarted(format!("{error:#}")));
    send(&link, &Notice::Ended(ending))
}

fn keep(job: &Job, link: &UnixStream) -> Result<Ending> {
    setsid()?;
    descendants::adopt_orphans()?;
    interrupt::catch()?;
    let (wakeups, waker) = UnixStream::pair()?;
    for signal in interrupt::SIGNALS.into_iter().chain([Signal::SIGCHLD]) {
        pipe::register(signal as i32, waker.try_clone()?)?;
    }
    let mut family = Family { command: spawn(job)?, ending: None, wakeups };
    let ending = family.watch(link, job.limit)?;
    let is_asked =
        ending == Ending::TimedOut && job.inquiry.is_some_and(|inquiry| inquiry.send(family.command));
    // If oshmtt has just died, the command must still be ended.
    if is_asked && send(link, &Notice::Asked).is_ok() {
        family.watch(link, Some(ANSWER_TIME))?;
    }
    if family.ending.is_none() {
        family.terminate()?;
    }
    if !(job.may_leave_daemons && ending == Ending::Exited(0)) {
        descendants::kill_all(&[]);
    }
    Ok(ending)
}

fn spawn(job: &Job) -> Result<Pid> {
    let (program, arguments) = job.argv.split_first().context("the command is empty")?;
    std::env::set_current_dir(&job.dir).with_context(|| format!("cannot enter {}", escaped(&job.dir)))?;
    let mut command = Command::new(program);
    command.args(arguments).env("PWD", &job.dir).stdin(Stdio::null()).process_group(0);
    job.env.apply(&mut command);
    let child = command
        .envs(job.secrets.clone())
        .spawn()
        .with_context(|| format!("cannot start {}", escaped(program)))?;
    Ok(Pid::from_raw(child.id().try_into()?))
}

/// The command and all its descendants.
struct Family {
    command: Pid,
    ending: Option<Ending>,
    wakeups: UnixStream,
}

impl Family {
    fn watch(&mut self, link: &UnixStream, limit: Option<Duration>) -> Result<Ending> {
        let start = Instant::now();
        loop {
            let left = limit.map(|limit| limit.saturating_sub(start.elapsed()));
            if let Some(ending) = self.reap() {
                return Ok(ending.clone());
            } else if left == Some(Duration::ZERO) {
                return Ok(Ending::TimedOut);
            }
            let link_closed = readable(&[link.as_fd(), self.wakeups.as_fd()], left)?[0];
            if link_closed || interrupt::received().is_some() {
                return Ok(Ending::Interrupted);
            }
            self.sleep(Duration::ZERO)?;
        }
    }

    fn terminate(&mut self) -> Result<()> {
        // A failure means that the group is gone or out of reach, and the sweep follows either way.
        let _ = killpg(self.command, Signal::SIGTERM);
        let start = Instant::now();
        while self.reap().is_none() && start.elapsed() < GRACE {
            self.sleep(GRACE.saturating_sub(start.elapsed()))?;
        }
        Ok(())
    }

    /// Collects the dead, and says how the command ended if it has.
    fn reap(&mut self) -> Option<&Ending> {
        while let Some((pid, status)) = descendants::reap() {
            if pid == self.command {
                self.ending = status.code().map(Ending::Exited).or(status.signal().map(Ending::Killed));
            }
        }
        self.ending.as_ref()
    }

    /// Sleeps until a signal has arrived, for at most `patience`.
    fn sleep(&mut self, patience: Duration) -> Result<()> {
        if readable(&[self.wakeups.as_fd()], Some(patience))?[0] {
            let _count = self.wakeups.read(&mut [0; 256])?;
        }
        Ok(())
    }
}
