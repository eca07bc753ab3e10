//! The keeper's view of its children: their exits, the signals meant for them, and their ending.

use std::collections::BTreeMap;
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, ppoll};
use nix::sys::signal::{Signal, kill};
use nix::sys::signalfd::SignalFd;
use nix::unistd::Pid;
use oshmem_launch::descendants;

use crate::error::{Error, Result};

pub const FORWARDED: [Signal; 6] =
    [Signal::SIGUSR1, Signal::SIGUSR2, Signal::SIGABRT, Signal::SIGALRM, Signal::SIGTSTP, Signal::SIGCONT];

/// What the keeper is sent when the oshrun that the user started has died.
pub const ORPHANED: Signal = Signal::SIGPWR;

pub fn status_of(signal: Signal) -> u8 {
    128 + signal as u8
}

/// A job's status, and what oshrun has to say about it.
#[derive(Debug, Default)]
pub struct Ending {
    pub status: u8,
    pub message: Option<String>,
}

impl Ending {
    pub fn silent(status: u8) -> Self {
        Self { status, message: None }
    }

    pub fn new(status: u8, message: String) -> Self {
        Self { status, message: Some(message) }
    }

    /// The ending when `who` ended with `status`.
    pub fn of(who: &str, status: ExitStatus) -> Self {
        let Some(number) = status.signal() else {
            let code = status.code().unwrap_or(1);
            return Self::new(code as u8, format!("{who} exited with status {code}"));
        };
        let name = match Signal::try_from(number) {
            // Ctrl-C reaches the PEs directly, and needs no explaining.
            Ok(Signal::SIGINT) => return Self::silent(status_of(Signal::SIGINT)),
            Ok(signal) => signal.to_string(),
            Err(_) => format!("signal {number}"),
        };
        let core = if status.core_dumped() { " (core dumped)" } else { "" };
        Self::new(128 + number as u8, format!("{who} was killed by {name}{core}"))
    }

    pub fn into_result(self) -> Result<u8> {
        self.message.map_or(Ok(self.status), |message| Err(Error { status: self.status, message }))
    }
}

pub enum Event {
    /// The child with this index has ended.
    Exited {
        index: usize,
        pid: Pid,
        status: ExitStatus,
    },
    /// The user wants the job to end.
    Interrupted(Signal),
    Orphaned,
    ReportWanted,
    TimedOut,
}

pub struct Watch {
    /// The process group that the keeper has left. A child that joins it has the terminal and job control.
    pub users_group: Option<Pid>,
    signals: SignalFd,
    running: BTreeMap<Pid, usize>,
    time_limit: Option<Instant>,
    terminate_at: Option<Instant>,
    kill_at: Option<Instant>,
}

impl Watch {
    pub fn new(signals: SignalFd, users_group: Option<Pid>) -> Self {
        Self {
            users_group,
            signals,
            running: BTreeMap::new(),
            time_limit: None,
            terminate_at: None,
            kill_at: None,
        }
    }

    pub fn add(&mut self, pid: Pid, index: usize) {
        self.running.insert(pid, index);
    }

    pub fn is_done(&self) -> bool {
        self.running.is_empty()
    }

    pub fn limit_time(&mut self, limit: Option<Duration>) {
        self.time_limit = limit.map(|limit| Instant::now() + limit);
    }

    pub fn signal(&self, signal: Signal) {
        for &pid in self.running.keys() {
            // A child that has become another user's cannot be helped.
            let _ = kill(pid, signal);
        }
    }

    /// Sends SIGTERM after `delay`, and SIGKILL `grace` later. Only the first call counts.
    pub fn end(&mut self, delay: Duration, grace: Duration) {
        if self.kill_at.is_none() {
            let now = Instant::now();
            (self.time_limit, self.terminate_at, self.kill_at) =
                (None, Some(now + delay), Some(now + delay + grace));
        }
    }

    /// Sleeps until something happens. Gives the events, and the indices of the `others` that are ready.
    pub fn wait(&mut self, others: Vec<PollFd>) -> Result<(Vec<Event>, Vec<usize>)> {
        let mut polled = vec![PollFd::new(self.signals.as_fd(), PollFlags::POLLIN)];
        polled.extend(others);
        let deadline = [self.time_limit, self.terminate_at, self.kill_at].into_iter().flatten().min();
        let mut ready =
            poll_until(&mut polled, deadline).map_err(|cause| Error::system("watch the job", cause))?;
        let mut events = Vec::new();
        if ready.first() == Some(&0) {
            ready.remove(0);
            self.take_signal(&mut events).map_err(|cause| Error::system("read a signal", cause))?;
        }
        self.meet_deadlines(&mut events);
        Ok((events, ready.into_iter().map(|index| index - 1).collect()))
    }

    fn take_signal(&mut self, events: &mut Vec<Event>) -> nix::Result<()> {
        let Some(received) = self.signals.read_signal()? else { return Ok(()) };
        match Signal::try_from(received.ssi_signo as i32)? {
            Signal::SIGCHLD => {
                while let Some((pid, status)) = descendants::reap() {
                    events.extend(self.running.remove(&pid).map(|index| Event::Exited {
                        index,
                        pid,
                        status,
                    }));
                }
            }
            Signal::SIGQUIT => events.push(Event::ReportWanted),
            ORPHANED => events.push(Event::Orphaned),
            signal if FORWARDED.contains(&signal) => self.signal(signal),
            signal => events.push(Event::Interrupted(signal)),
        }
        Ok(())
    }

    fn meet_deadlines(&mut self, events: &mut Vec<Event>) {
        let now = Instant::now();
        let is_due = |deadline: &mut Option<Instant>| deadline.take_if(|deadline| *deadline <= now).is_some();
        if is_due(&mut self.time_limit) && !self.is_done() {
            events.push(Event::TimedOut);
        }
        if is_due(&mut self.terminate_at) {
            self.signal(Signal::SIGTERM);
            self.signal(Signal::SIGCONT);
        }
        if is_due(&mut self.kill_at) {
            self.signal(Signal::SIGKILL);
        }
    }
}

/// The indices of the descriptors that are ready, or none at the deadline.
pub fn poll_until(polled: &mut [PollFd], deadline: Option<Instant>) -> nix::Result<Vec<usize>> {
    loop {
        let patience = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()).into());
        match ppoll(polled, patience, None) {
            Ok(_) => {
                return Ok((0..polled.len()).filter(|&index| polled[index].any() != Some(false)).collect());
            }
            Err(Errno::EINTR) => {}
            Err(cause) => return Err(cause),
        }
    }
}
