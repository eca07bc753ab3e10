//! One call of `poll`, for sockets that come and go between any two calls.
//!
//! The crates for this either borrow each socket for the whole wait, or keep a registration for it.
#![allow(unsafe_code)]

use std::os::fd::{AsRawFd, RawFd};
use std::time::Instant;

/// What to wait for. It borrows nothing, so that the sockets' owners can change them after the wait.
#[derive(Default)]
pub struct PollSet {
    watched: Vec<libc::pollfd>,
    deadline: Option<Instant>,
    /// The descriptors that the last wait found to have no news, sorted.
    idle: Vec<RawFd>,
}

impl PollSet {
    pub fn readable(&mut self, fd: &impl AsRawFd) {
        self.watched.push(libc::pollfd { fd: fd.as_raw_fd(), events: libc::POLLIN, revents: 0 });
    }

    pub fn writable(&mut self, fd: &impl AsRawFd) {
        self.watched.push(libc::pollfd { fd: fd.as_raw_fd(), events: libc::POLLOUT, revents: 0 });
    }

    /// Ends the next wait at `deadline`, or at an earlier one.
    pub fn until(&mut self, deadline: Instant) {
        self.deadline = Some(self.deadline.map_or(deadline, |other| other.min(deadline)));
    }

    /// Sleeps until something watched happens or a signal arrives, then forgets what was watched.
    pub fn wait(&mut self) {
        let milliseconds = self.deadline.take().map_or(-1, |deadline| {
            let left = deadline.saturating_duration_since(Instant::now());
            i32::try_from(left.as_micros().div_ceil(1000)).unwrap_or(i32::MAX)
        });
        // SAFETY: the pointer and the length are those of a live vector.
        unsafe { libc::poll(self.watched.as_mut_ptr(), self.watched.len() as libc::nfds_t, milliseconds) };
        self.idle.clear();
        self.idle.extend(self.watched.drain(..).filter(|entry| entry.revents == 0).map(|entry| entry.fd));
        self.idle.sort_unstable();
    }

    /// Whether a call on `fd` is worth making: the last wait found it ready, or did not look at it.
    pub fn has_news(&self, fd: &impl AsRawFd) -> bool {
        self.idle.binary_search(&fd.as_raw_fd()).is_err()
    }
}
