//! The socket between oshmtt and a keeper.

use std::io::{Read, Write};
use std::os::fd::BorrowedFd;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use anyhow::Result;
use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use serde::{Deserialize, Serialize};

/// Waits for input or its end on any of `fds`, and says which have it. A signal ends the wait early.
pub fn readable(fds: &[BorrowedFd<'_>], patience: Option<Duration>) -> Result<Vec<bool>> {
    let mut polled: Vec<_> = fds.iter().map(|&fd| PollFd::new(fd, PollFlags::POLLIN)).collect();
    let timeout = patience.map_or(PollTimeout::NONE, |time| time.try_into().unwrap_or(PollTimeout::MAX));
    match poll(&mut polled, timeout) {
        Ok(_) | Err(Errno::EINTR) => Ok(polled.iter().map(|fd| fd.any() == Some(true)).collect()),
        Err(error) => Err(error.into()),
    }
}

/// A message is its length and its JSON.
pub fn send(mut link: &UnixStream, message: &impl Serialize) -> Result<()> {
    let json = serde_json::to_vec(message)?;
    Ok(link.write_all(&[&json.len().to_ne_bytes()[..], &json].concat())?)
}

/// Reads no further than one message, so that `readable` tells of the next.
pub fn receive<T: for<'de> Deserialize<'de>>(mut link: &UnixStream) -> Result<T> {
    let mut length = [0; size_of::<usize>()];
    link.read_exact(&mut length)?;
    let mut json = vec![0; usize::from_ne_bytes(length)];
    link.read_exact(&mut json)?;
    Ok(serde_json::from_slice(&json)?)
}
