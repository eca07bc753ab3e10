//! The program's last output, and ours, when the job ends early.
#![allow(unsafe_code)]

use crate::process::{aside, loaded};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::stat::fstat;
use std::ffi::c_int;
use std::io::{self, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{ptr, thread};

/// Flushing a stream waits for ever if the program is blocked in reading it.
const FLUSH_PATIENCE: Duration = Duration::from_secs(2);

/// Hands the launcher what C, gfortran and Rust have buffered, giving up on a stream that stays locked.
pub fn flush() {
    static IS_STUCK: AtomicBool = AtomicBool::new(false);
    let (running, all_done) = mpsc::channel::<()>();
    for flush in [flush_c, flush_fortran] {
        let running = running.clone();
        aside("oshmem-flush", move || {
            flush();
            drop(running);
        });
    }
    drop(running);
    let patience = if IS_STUCK.load(Relaxed) { FLUSH_PATIENCE / 20 } else { FLUSH_PATIENCE };
    IS_STUCK.store(all_done.recv_timeout(patience) == Err(mpsc::RecvTimeoutError::Timeout), Relaxed);
}

/// Gives the launcher time to read what has been written. Hydra obeys an abort at once, and drops the rest.
pub fn drain() {
    let deadline = Instant::now() + FLUSH_PATIENCE;
    while [io::stdout().as_fd(), io::stderr().as_fd()].into_iter().any(awaits_reader)
        && Instant::now() < deadline
    {
        thread::sleep(Duration::from_millis(1));
    }
}

/// Whether `fd` is a pipe that holds bytes, and still has a reader.
fn awaits_reader(fd: BorrowedFd<'_>) -> bool {
    let is_pipe = fstat(fd).is_ok_and(|status| status.st_mode & libc::S_IFMT == libc::S_IFIFO);
    let mut unread: c_int = 0;
    // SAFETY: on either end of a pipe, FIONREAD sets one int.
    let has_bytes =
        is_pipe && unsafe { libc::ioctl(fd.as_raw_fd(), libc::FIONREAD, &mut unread) } == 0 && unread > 0;
    // A pipe with no reader is always in error.
    has_bytes && poll(&mut [PollFd::new(fd, PollFlags::empty())], PollTimeout::ZERO) == Ok(0)
}

fn flush_c() {
    unsafe extern "C" {
        static stdout: *mut libc::FILE;
    }
    // SAFETY: fflush locks each stream; null means all of them. Standard output goes first in case
    // another stream is locked.
    unsafe {
        libc::fflush(stdout);
        libc::fflush(ptr::null_mut());
    }
    let _ = io::stdout().flush();
}

fn flush_fortran() {
    let mut standard_output = 6;
    if let Some(flush) = loaded(c"_gfortran_flush_i4") {
        // SAFETY: this is the FLUSH intrinsic, which takes a unit's number, or null for all units.
        unsafe {
            flush(&mut standard_output);
            flush(ptr::null_mut());
        }
    }
}

/// Writes a line on standard error in one piece.
pub fn say(line: &str) {
    let _ = io::stderr().write_all(format!("{}\n", line.trim_end()).as_bytes());
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Read;

    #[test]
    fn only_unread_bytes_in_a_live_pipe_are_waited_for() {
        let (mut reader, mut writer) = io::pipe().unwrap();
        assert!(!awaits_reader(writer.as_fd()));
        writer.write_all(b"a").unwrap();
        assert!(awaits_reader(writer.as_fd()));
        reader.read_exact(&mut [0]).unwrap();
        assert!(!awaits_reader(writer.as_fd()));
        writer.write_all(b"b").unwrap();
        drop(reader);
        assert!(!awaits_reader(writer.as_fd()));
        assert!(!awaits_reader(std::fs::File::open(std::env::current_exe().unwrap()).unwrap().as_fd()));
    }
}
