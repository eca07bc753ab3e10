//! For a tool that runs jobs: finding and killing all that they leave behind.
//!
//! Launchers put PEs in process groups and sessions of their own, so a signal to a group misses them.
//! A subreaper inherits every orphan instead. Only children are signalled, since their IDs cannot be
//! reused before they are collected.
#![allow(unsafe_code)]

use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{Id, WaitPidFlag, WaitStatus, waitid};
use nix::unistd::Pid;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};
use std::{fs, thread};

/// How long to wait for killed processes. One that is stuck in the kernel must not stall the tool.
const PATIENCE: Duration = Duration::from_secs(30);

/// Makes this process a subreaper. A child of `fork` is not one.
pub fn adopt_orphans() -> nix::Result<()> {
    nix::sys::prctl::set_child_subreaper(true)
}

/// Collects one child that has ended, if any has. (nix's `waitpid` loses those killed by real-time signals.)
pub fn reap() -> Option<(Pid, ExitStatus)> {
    let mut status = 0;
    // SAFETY: `status` is valid for the call.
    let pid = unsafe { libc::waitpid(-1, &mut status, libc::WNOHANG) };
    (pid > 0).then(|| (Pid::from_raw(pid), ExitStatus::from_raw(status)))
}

pub fn children() -> Vec<Pid> {
    let peek = WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT;
    let has_child = |id| waitid(id, peek) != Err(nix::Error::ECHILD);
    if !has_child(Id::All) {
        return Vec::new();
    }
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).map(Pid::from_raw);
    pids.filter(|&pid| has_child(Id::Pid(pid))).collect()
}

/// Kills and collects this process's children, then the orphans that it inherits from them, and so on.
pub fn kill_all(spared: &[Pid]) {
    let deadline = Instant::now() + PATIENCE;
    let lingers =
        |pid| waitid(Id::Pid(pid), WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG) == Ok(WaitStatus::StillAlive);
    while Instant::now() < deadline {
        let mut victims = children();
        victims.retain(|pid| !spared.contains(pid) && kill(*pid, Signal::SIGKILL).is_ok());
        if victims.is_empty() {
            return;
        }
        for pid in victims {
            while lingers(pid) && Instant::now() < deadline {
                thread::sleep(Duration::from_millis(1));
            }
        }
    }
}
