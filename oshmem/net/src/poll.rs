//! Sleeping until one of several sockets is ready.
#![allow(unsafe_code)]

use nix::sys::eventfd::{EfdFlags, EventFd};
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, RawFd};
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

/// A descriptor that another thread, or a signal handler, can make readable.
pub struct Waker(EventFd);

impl Waker {
    pub fn new() -> io::Result<Self> {
        Ok(Self(EventFd::from_flags(EfdFlags::EFD_CLOEXEC | EfdFlags::EFD_NONBLOCK)?))
    }

    pub fn wake(&self) {
        // Only a full counter fails, and that is readable already.
        let _ = self.0.write(1);
    }

    /// Takes back all wake-ups so far, and says whether there were any.
    pub fn reset(&self) -> bool {
        self.0.read().is_ok()
    }
}

impl AsFd for Waker {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl AsRawFd for Waker {
    fn as_raw_fd(&self) -> RawFd {
        self.0.as_raw_fd()
    }
}
