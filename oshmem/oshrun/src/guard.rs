//! Sees to it that no process of the job outlives oshrun.
//!
//! A process that gets SIGKILL cannot clean up, so oshrun is two. The one that the user started
//! only relays signals; its child, the keeper, runs the job. Both adopt orphans, and whichever
//! survives the other kills them all.

use std::process::ExitStatus;

use nix::sys::prctl;
use nix::sys::signal::{SigSet, Signal, kill, raise};
use nix::sys::signalfd::{SfdFlags, SignalFd};
use nix::unistd::{Pid, getpgrp, setpgid};
use oshmem_launch::descendants;

use crate::error::{Error, Result};
use crate::process;
use crate::watch::{self, Ending, FORWARDED, ORPHANED, Watch};

/// Runs `job` in the keeper. Both processes return from here, with the job's status.
pub fn keep(job: impl FnOnce(Watch) -> Result<u8>) -> Result<u8> {
    let failed = |cause| Error::system("start the job", cause);
    let signals = block_signals().map_err(failed)?;
    let (front, strangers) = (Pid::this(), descendants::children());
    descendants::adopt_orphans().map_err(failed)?;
    if let Some(keeper) = process::fork().map_err(failed)? {
        let status = relay(&signals, keeper);
        descendants::kill_all(&strangers);
        let status = status.map_err(|cause| Error::system("wait for the job", cause))?;
        return match status.code() {
            Some(code) => Ok(code as u8),
            None => Ending::of("the job's keeper", status).into_result(),
        };
    }
    // A name of its own spares it from a SIGKILL to everything called oshrun.
    prctl::set_name(c"oshmem-keeper").map_err(failed)?;
    descendants::adopt_orphans().map_err(failed)?;
    prctl::set_pdeathsig(ORPHANED).map_err(failed)?;
    if Pid::parent() != front {
        return Ok(1);
    }
    // A group of its own spares it from a SIGKILL to the user's. But a group that is outside this
    // PID namespace has no number here, and the PEs could not go back to it.
    let users_group = Some(getpgrp()).filter(|group| group.as_raw() != 0);
    if users_group.is_some() {
        setpgid(Pid::this(), Pid::this()).map_err(failed)?;
    }
    let status = job(Watch::new(signals, users_group));
    descendants::kill_all(&[]);
    status
}

fn block_signals() -> nix::Result<SignalFd> {
    use Signal::{SIGCHLD, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM, SIGTTOU};
    let mut set: SigSet = FORWARDED.into_iter().collect();
    set.extend([SIGCHLD, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM, ORPHANED]);
    // With SIGTTOU blocked, the keeper may write to the terminal from outside the foreground group.
    (set | SIGTTOU).thread_block()?;
    process::set_ignored(SIGCHLD, false);
    // A blocked signal arrives even if it is ignored, which would defeat nohup.
    if process::set_ignored(SIGHUP, false) {
        process::set_ignored(SIGHUP, true);
        set.remove(SIGHUP);
    }
    SignalFd::with_flags(&set, SfdFlags::SFD_CLOEXEC)
}

/// Passes signals to the keeper until it ends.
fn relay(signals: &SignalFd, keeper: Pid) -> nix::Result<ExitStatus> {
    let mut ctrl_c = false;
    loop {
        let Some(received) = signals.read_signal()? else { continue };
        let signal = Signal::try_from(received.ssi_signo as i32)?;
        ctrl_c |= signal == Signal::SIGINT && received.ssi_code == libc::SI_KERNEL;
        if signal != Signal::SIGCHLD {
            kill(keeper, signal)?;
        } else if let Some((_, status)) =
            std::iter::from_fn(descendants::reap).find(|&(pid, _)| pid == keeper)
        {
            // A shell leaves a loop only if its child really died of the Ctrl-C.
            if ctrl_c && status.code() == Some(watch::status_of(Signal::SIGINT).into()) {
                take_default_action(Signal::SIGINT)?;
            }
            return Ok(status);
        }
        if signal == Signal::SIGTSTP {
            take_default_action(signal)?;
        }
    }
}

fn take_default_action(signal: Signal) -> nix::Result<()> {
    raise(signal)?;
    SigSet::from(signal).thread_unblock()?;
    SigSet::from(signal).thread_block()
}
