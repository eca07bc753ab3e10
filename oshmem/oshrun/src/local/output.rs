//! Copies the PEs' output to oshrun's, so that no line holds the text of two PEs.
//!
//! This has its own thread, because a reader that stalls must not hold up signals or the time limit.

use std::io::{self, ErrorKind};
use std::os::fd::{AsFd, BorrowedFd};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags};
use nix::sys::signal::{Signal, kill};
use nix::unistd::{self, Pid};

use super::stream::{Channel, Stream};
use crate::error::Error;
use crate::watch::{Ending, poll_until, status_of};

pub struct Relay {
    outcome: Receiver<io::Result<bool>>,
}

impl Relay {
    /// If the output cannot be written, the thread ends the job by sending SIGPIPE to this process.
    pub fn start(mut streams: Vec<Stream>) -> io::Result<Self> {
        let (sender, outcome) = mpsc::channel();
        thread::Builder::new().stack_size(256 << 10).spawn(move || {
            let outcome = copy(&mut streams);
            let has_failed = outcome.is_err();
            let _ = sender.send(outcome);
            if has_failed {
                let _ = kill(Pid::this(), Signal::SIGPIPE);
                // Closing the streams would make the PEs fail, and be blamed, first.
                std::mem::forget(streams);
            }
        })?;
        Ok(Self { outcome })
    }

    /// Waits for the last of the output, and then amends `ending` if some of it was lost.
    pub fn finish(self, patience: Duration, ending: Ending) -> Ending {
        match self.outcome.recv_timeout(patience) {
            Ok(Ok(ends_mid_line)) if ends_mid_line && ending.message.is_some() => {
                let _ = write_all(io::stderr().as_fd(), b"\n");
                ending
            }
            Ok(Err(cause)) if cause.kind() != ErrorKind::BrokenPipe => {
                Ending::new(1, Error::system("write the job's output", cause).message)
            }
            Ok(Err(_)) if ending.status == 0 => Ending::silent(status_of(Signal::SIGPIPE)),
            _ => ending,
        }
    }
}

/// For stdout and stderr, the PE whose line has been shown in part.
#[derive(Default)]
struct OpenLines([Option<usize>; 2]);

impl OpenLines {
    fn show(&mut self, stream: &Stream, text: &[u8]) -> io::Result<()> {
        let Some(&last) = text.last() else { return Ok(()) };
        let open = &mut self.0[stream.channel as usize];
        let (label, mut shown) = (stream.label(), Vec::with_capacity(text.len() + 1));
        if open.take_if(|pe| *pe != stream.pe).is_some() {
            shown.push(b'\n');
        }
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            if open.take().is_none() {
                shown.extend_from_slice(label.as_bytes());
            }
            shown.extend_from_slice(line);
        }
        *open = Some(stream.pe).filter(|_| last != b'\n');
        match stream.channel {
            Channel::Stdout => write_all(io::stdout().as_fd(), &shown),
            Channel::Stderr => write_all(io::stderr().as_fd(), &shown),
        }
    }
}

/// Runs until every stream has ended, and says whether stderr is left in the middle of a line.
fn copy(streams: &mut Vec<Stream>) -> io::Result<bool> {
    let (mut lines, mut buffer) = (OpenLines::default(), vec![0; 64 << 10]);
    while !streams.is_empty() {
        let deadline = streams.iter().filter_map(|stream| stream.deadline).min();
        let mut polled: Vec<_> =
            streams.iter().map(|s| PollFd::new(s.source.as_fd(), PollFlags::POLLIN)).collect();
        let mut ready = poll_until(&mut polled, deadline)?.into_iter().peekable();
        let now = Instant::now();
        for (index, stream) in streams.iter_mut().enumerate() {
            // Reading comes first: the rest of a line may have waited while a write was stalled.
            let text = if ready.next_if_eq(&index).is_some() {
                stream.read(&mut buffer)?
            } else if stream.deadline.is_some_and(|deadline| deadline <= now) {
                stream.take_unfinished()
            } else {
                continue;
            };
            lines.show(stream, &text)?;
        }
        streams.retain(|stream| !stream.has_ended);
    }
    Ok(lines.0[Channel::Stderr as usize].is_some())
}

/// Writes unbuffered, to a descriptor that another program may have made non-blocking.
fn write_all(sink: BorrowedFd, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match unistd::write(sink, bytes) {
            Ok(written) => bytes = &bytes[written..],
            Err(Errno::EAGAIN | Errno::EINTR) => {
                drop(poll_until(&mut [PollFd::new(sink, PollFlags::POLLOUT)], None)?)
            }
            Err(cause) => return Err(cause.into()),
        }
    }
    Ok(())
}
