//! Gathers what several owners wait for, for one call of `poll`.

use nix::poll::{PollFd, PollFlags, ppoll};
use std::os::fd::{AsFd, AsRawFd, RawFd};
use std::time::Instant;

#[derive(Default)]
pub struct PollSet<'a> {
    watched: Vec<PollFd<'a>>,
    deadline: Option<Instant>,
}

/// What a wait has found. It borrows nothing, so that the sockets' owners can change them.
#[derive(Default)]
pub struct Ready {
    /// Sorted.
    idle: Vec<RawFd>,
}

impl<'a> PollSet<'a> {
    pub fn readable(&mut self, fd: &'a impl AsFd) {
        self.watched.push(PollFd::new(fd.as_fd(), PollFlags::POLLIN));
    }

    pub fn writable(&mut self, fd: &'a impl AsFd) {
        self.watched.push(PollFd::new(fd.as_fd(), PollFlags::POLLOUT));
    }

    /// Ends the wait at `deadline`, or at an earlier one.
    pub fn until(&mut self, deadline: Instant) {
        self.deadline = Some(self.deadline.map_or(deadline, |other| other.min(deadline)));
    }

    /// Sleeps until something watched happens. A signal ends it too, with no news.
    pub fn wait(mut self) -> Ready {
        let left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()).into());
        _ = ppoll(&mut self.watched, left, None);
        let idle = self.watched.iter().filter(|entry| entry.any() == Some(false));
        let mut idle: Vec<_> = idle.map(|entry| entry.as_fd().as_raw_fd()).collect();
        idle.sort_unstable();
        Ready { idle }
    }
}

impl Ready {
    /// Whether a call on `fd` is worth making: the wait found it ready, or did not look at it.
    pub fn has_news(&self, fd: &impl AsFd) -> bool {
        self.idle.binary_search(&fd.as_fd().as_raw_fd()).is_err()
    }
}
