//! The time-out and the report on request, for jobs that oshrun has handed to another launcher.
#![allow(unsafe_code)]

use crate::report::{self, Occasion};
use crate::{Error, Job, Options, output};
use mca_net::{PollSet, Waker};
use nix::errno::Errno;
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{io, mem, ptr};

/// The status of a job whose time limit has passed.
pub const TIMED_OUT: u8 = 110;

static SIGNALLED: OnceLock<Waker> = OnceLock::new();

extern "C" fn on_signal(_: libc::c_int) {
    let errno = Errno::last_raw();
    SIGNALLED.get().inspect(|waker| waker.wake());
    Errno::set_raw(errno);
}

fn set_handler(signal: i32, handler: libc::sighandler_t) -> io::Result<()> {
    // SAFETY: zeros are a valid sigaction, and the one handler passed here only writes to an eventfd.
    let status = unsafe {
        let action = libc::sigaction { sa_sigaction: handler, sa_flags: libc::SA_RESTART, ..mem::zeroed() };
        libc::sigaction(signal, &action, ptr::null_mut())
    };
    Ok(Errno::result(status).map(drop)?)
}

pub fn start(job: &'static Job, options: &Options) -> Result<(), Error> {
    let Options { timeout, report_signal, .. } = *options;
    let start = || {
        if job.pe() != 0 || (timeout.is_none() && report_signal.is_none()) {
            return report_signal.map_or(Ok(()), |signal| set_handler(signal, libc::SIG_IGN));
        }
        let waker = Waker::new()?;
        let waker = SIGNALLED.get_or_init(|| waker);
        if let Some(signal) = report_signal {
            set_handler(signal, on_signal as *const () as libc::sighandler_t)?;
        }
        mca_net::spawn_quiet("oshmem-watchdog", move || watch(job, timeout, waker))
    };
    start().map_err(Error::trying("set up the time-out and the report signal"))
}

fn watch(job: &Job, timeout: Option<Duration>, signalled: &Waker) -> ! {
    let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
    while deadline.is_none_or(|deadline| Instant::now() < deadline) {
        let mut poll = PollSet::default();
        deadline.inspect(|&deadline| poll.until(deadline));
        poll.readable(signalled);
        poll.wait();
        if signalled.reset() {
            output::say(&whereabouts(job, Occasion::Request));
        }
    }
    let seconds = timeout.unwrap_or_default().as_secs_f64();
    job.abort(
        &format!("The job timed out after {seconds} s. {}", whereabouts(job, Occasion::TimeOut)),
        TIMED_OUT.into(),
    )
}

fn whereabouts(job: &Job, occasion: Occasion) -> String {
    let own = || report::describe(vec![(0, Some(job.waits.whereabouts()))], job.symbols());
    match job.asker() {
        _ if job.n_pes() == 1 => {
            let line = own();
            if occasion == Occasion::TimeOut {
                job.cut_tool_short(report::TIME_LIMIT);
            }
            line
        }
        Some(asker) => report::survey(&asker, job.n_pes(), job.symbols(), occasion),
        None => format!("{}, waiting for PEs that have not called it", own()),
    }
}
