//! Noticing that the program has closed descriptors that it did not open, as `closefrom` does.

use nix::sys::stat::fstat;
use std::fs::{self, File};
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::AsRawFd;
use std::sync::Once;

pub const EXPLANATION: &str = "the program has closed the library's file descriptors, as closefrom or \
    close_range does; close only those that it opened itself, or do so in a child process";

/// A pipe that nothing is written to. A `poll` keeps the files that it watches open, so closing
/// them wakes nobody; but it does not keep the other end of this.
pub struct Tripwire {
    pub watched: PipeReader,
    other_end: PipeWriter,
    identity: (libc::dev_t, libc::ino_t),
}

impl Tripwire {
    pub fn new() -> io::Result<Self> {
        let (watched, other_end) = io::pipe()?;
        let status = fstat(&other_end)?;
        Ok(Self { watched, other_end, identity: (status.st_dev, status.st_ino) })
    }

    /// Also true if the number has been reused.
    pub fn is_tripped(&self) -> bool {
        !fstat(&self.other_end).is_ok_and(|status| (status.st_dev, status.st_ino) == self.identity)
    }
}

/// Takes the numbers that were ours. Other threads still use them, and must not meet there the
/// connections that end the job.
pub fn plug_closed_descriptors() {
    /// Left free for those connections, where the limit is what ends the plugging.
    const SPARE: usize = 16;
    static PLUG: Once = Once::new();
    PLUG.call_once(|| {
        // A loop that closes one number after another must first get past ours.
        std::thread::sleep(std::time::Duration::from_millis(50));
        // The kernel's table never shrinks, so every number that was ever open is within it.
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let size = status.lines().find_map(|line| line.strip_prefix("FDSize:")?.trim().parse().ok());
        let mut plugs = Vec::new();
        loop {
            match File::open("/dev/null") {
                Ok(plug) if plug.as_raw_fd() < size.unwrap_or(0) => plugs.push(plug),
                Ok(_) => break,
                Err(_) => break plugs.truncate(plugs.len().saturating_sub(SPARE)),
            }
        }
        std::mem::forget(plugs);
    });
}
