//! The socket between oshmtt and a keeper.

use std::io::{BufRead, BufReader, Write};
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

pub fn send(link: &mut UnixStream, message: &impl Serialize) -> Result<()> {
    Ok(link.write_all((serde_json::to_string(message)? + "\n").as_bytes())?)
}

pub fn receive<T: for<'de> Deserialize<'de>>(link: &UnixStream) -> Result<T> {
    let mut line = String::new();
    BufReader::new(link).read_line(&mut line)?;
    Ok(serde_json::from_str(&line)?)
}
