//! The thread that serves peers, and sends what is buffered, while the program computes.
//!
//! A hand-over between threads costs more than a round trip. So while the program is using the
//! transports, the helper keeps off them and only looks, when its [`Alarm`] rings, whether that is
//! still so.

use super::{Network, alarm::Alarm, waiting::NAP};
use crate::{Call, fatal, session::Session};
use mca_net::Waker;
use nix::{
    poll::{PollFd, PollFlags, ppoll},
    sched::{CpuSet, sched_setaffinity},
    unistd::Pid,
};
use spml::Spml;
use std::{
    os::fd::AsFd,
    sync::atomic::{AtomicBool, Ordering},
    thread::JoinHandle,
    time::Duration,
};

/// The flags are SeqCst: a thread sets one and then reads `is_parked`, and the helper does the reverse.
pub struct Handover {
    has_polled: AtomicBool,
    has_issued: AtomicBool,
    /// Whether the helper is asleep with no time limit.
    is_parked: AtomicBool,
    must_stop: AtomicBool,
    kick: Waker,
    alarm: Alarm,
}

impl Handover {
    pub fn new(interval: Duration) -> std::io::Result<Self> {
        let (has_polled, has_issued, is_parked, must_stop) = Default::default();
        let (kick, alarm) = (Waker::new()?, Alarm::new(interval)?);
        Ok(Self { has_polled, has_issued, is_parked, must_stop, kick, alarm })
    }

    #[inline]
    pub fn note_issue(&self) {
        self.raise(&self.has_issued);
    }

    #[inline]
    pub fn note_poll(&self) {
        self.raise(&self.has_polled);
        self.alarm.note_poll();
    }

    /// A flag that is up already is enough, since the helper stays one more interval after lowering it.
    #[inline]
    fn raise(&self, flag: &AtomicBool) {
        if !flag.load(Ordering::Relaxed) {
            flag.store(true, Ordering::SeqCst);
            if self.is_parked.swap(false, Ordering::SeqCst) {
                self.kick.wake();
            }
        }
    }
}

/// Dropping it stops the thread.
pub struct Helper {
    network: &'static Network,
    thread: Option<JoinHandle<()>>,
}

impl Helper {
    pub fn start(call: Call, session: &'static Session) -> Self {
        let (network, settings) = (&session.network, session.process.settings());
        let bad_cpus = move || -> ! {
            let cpus =
                session.process.configuration.values.get("oshmem_progress_cpus").expect("it is declared");
            fatal(call, cpus.refuse("CPUs that this job may use, as in 3 or 0,8-11".into()))
        };
        let cpus = (!settings.progress_cpus.is_empty())
            .then(|| cpu_set(&settings.progress_cpus).unwrap_or_else(|| bad_cpus()));
        let serve = move || {
            if cpus.is_some_and(|cpus| sched_setaffinity(Pid::from_raw(0), &cpus).is_err()) {
                bad_cpus();
            }
            network.serve();
        };
        let thread = mca_net::spawn_with_stack("oshmem-progress", 1 << 20, serve).unwrap_or_else(|error| {
            fatal(call, format_args!("cannot start the helper thread: {error}; raise ulimit -u or -v"))
        });
        Self { network, thread: Some(thread) }
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.network.handover.must_stop.store(true, Ordering::SeqCst);
        self.network.handover.kick.wake();
        self.thread.take().map(JoinHandle::join);
    }
}

fn cpu_set(list: &str) -> Option<CpuSet> {
    let mut cpus = CpuSet::new();
    for item in list.split(',') {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        (first.trim().parse().ok()?..=last.trim().parse().ok()?).try_for_each(|cpu| cpus.set(cpu)).ok()?;
    }
    Some(cpus)
}

impl Network {
    fn serve(&self) {
        let Handover { has_polled, has_issued, is_parked, must_stop, kick, alarm } = &self.handover;
        let mut was_woken = false;
        while !must_stop.load(Ordering::SeqCst) {
            let is_just_woken = std::mem::take(&mut was_woken);
            let is_polling = has_polled.swap(false, Ordering::SeqCst);
            if has_issued.swap(false, Ordering::SeqCst) || is_polling {
                // One flush an interval leaves a stream its batches; one for each ack would not.
                if !is_polling {
                    self.spml.progress();
                }
                alarm.set();
                let mut both = [alarm.as_fd(), kick.as_fd()].map(|fd| PollFd::new(fd, PollFlags::POLLIN));
                if ppoll(&mut both, None, None).is_err() || both[1].any() == Some(true) {
                    // A late kick must not cut the interval short, or a busy program would look idle.
                    kick.reset();
                    has_issued.store(true, Ordering::SeqCst);
                }
            } else if !self.spml.progress() {
                // Woken for nothing: a thread that shares this CPU has the work in hand, and must finish it.
                // A yield would not do: the scheduler may ignore it, or keep the helper out for a whole slice.
                if is_just_woken {
                    std::thread::sleep(NAP);
                }
                is_parked.store(true, Ordering::SeqCst);
                if !has_polled.load(Ordering::SeqCst) && !has_issued.load(Ordering::SeqCst) {
                    self.sleep(None, Some(kick.as_fd()));
                }
                is_parked.store(false, Ordering::SeqCst);
                was_woken = true;
                kick.reset();
            }
        }
    }
}
