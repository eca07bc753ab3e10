//! The thread that drives pending work while the program computes.
//!
//! A hand-over between threads costs more than a round trip. So while the program is using the
//! transports, the helper keeps off them and only looks, when its alarm rings, whether that is
//! still so. Once work has waited for it, it looks sooner, and steps in at any gap between the program's calls.

use super::{
    CURRENT, Engine,
    handover::Activity,
    holding::Holds,
    patrol,
    ticker::Ticker,
    waiting::{NAP, sleep_on},
};
use crate::{
    Call,
    access::{deferral, gathering},
    fatal,
};
use nix::{
    poll::{PollFd, PollFlags},
    sched::{CpuSet, sched_setaffinity},
    unistd::Pid,
};
use spml::{Driver, Spml};
use std::{
    os::fd::AsFd,
    ptr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::JoinHandle,
};

/// Its engine is the current one for as long as it lives. Dropping it stops the thread.
pub struct Helper {
    engine: Arc<Engine>,
    must_stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Helper {
    pub fn start(call: Call, engine: &Arc<Engine>) -> Self {
        let (process, must_stop) = (engine.process, Arc::<AtomicBool>::default());
        let bad_cpus = move || -> ! {
            let cpus = process.configuration.values.get("oshmem_progress_cpus").expect("it is declared");
            fatal(call, cpus.refuse("CPUs that this job may use, as in 3 or 0,8-11".into()))
        };
        let list = &process.settings().progress_cpus;
        let cpus = (!list.is_empty()).then(|| cpu_set(list).unwrap_or_else(|| bad_cpus()));
        let shared = (engine.clone(), must_stop.clone());
        let serve = move || {
            if cpus.is_some_and(|cpus| sched_setaffinity(Pid::from_raw(0), &cpus).is_err()) {
                bad_cpus();
            }
            ask_for_short_slices();
            serve(&shared.0, &shared.1);
        };
        CURRENT.store(Arc::as_ptr(engine).cast_mut(), Ordering::Release);
        let thread = mca_net::spawn_with_stack("oshmem-progress", 1 << 20, serve).unwrap_or_else(|error| {
            fatal(call, format_args!("cannot start the helper thread: {error}; raise ulimit -u or -v"))
        });
        Self { engine: engine.clone(), must_stop, thread: Some(thread) }
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.must_stop.store(true, Ordering::SeqCst);
        self.engine.kick.wake();
        self.thread.take().map(JoinHandle::join);
        CURRENT.store(ptr::null_mut(), Ordering::Release);
    }
}

/// Linux 6.12 lets a thread that wakes take the CPU at once only if its time slice is the shorter.
/// Older kernels ignore the request, and a refusal only costs time.
#[allow(unsafe_code)]
pub(super) fn ask_for_short_slices() {
    const SHORTEST_SLICE_NS: u64 = 100_000;
    // SAFETY: zeros are a valid `sched_attr`, and each call is given its size.
    unsafe {
        let mut attributes: libc::sched_attr = std::mem::zeroed();
        let is_known =
            libc::syscall(libc::SYS_sched_getattr, 0, &raw mut attributes, size_of_val(&attributes), 0) == 0;
        if is_known && attributes.sched_policy == libc::SCHED_OTHER as u32 {
            attributes.sched_runtime = SHORTEST_SLICE_NS;
            libc::syscall(libc::SYS_sched_setattr, 0, &raw const attributes, 0);
        }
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

fn serve(engine: &Engine, must_stop: &AtomicBool) {
    let (mut was_woken, mut stood_by) = (false, false);
    let (ticker, mut holds) = (Ticker::default(), Holds::default());
    let hurry = || {
        engine.alarm.note_work_has_waited();
        if engine.alarm.is_hurried() {
            ticker.keep_ticking();
        }
    };
    while !must_stop.load(Ordering::SeqCst) {
        let is_just_woken = std::mem::take(&mut was_woken);
        let has_left = engine.handover.take_leaving();
        let activity = engine.handover.take_activity();
        let is_inside = engine.presence.is_inside();
        if deferral::deliver() | !gathering::deliver(engine) {
            // No doorbell need ring for a last atomic, or when there is room for the rest of the words.
            engine.handover.note_issue();
        }
        let has_just_stood_by = std::mem::replace(&mut stood_by, activity != Activity::None && !has_left);
        match activity {
            _ if has_left => _ = engine.drain(),
            Activity::None if engine.alarm.is_hurried() && engine.patrol.goes_on() => {
                if !is_inside && engine.drain() {
                    // For the acks that the first has come to owe.
                    engine.drain();
                    hurry();
                }
                engine.alarm.set_for(patrol::PAUSE);
                await_alarm(engine);
            }
            Activity::None if is_inside && !engine.alarm.is_calm() => stand_by(engine),
            Activity::Polling => {
                // Short waits alternate with plain loads, so no whole interval may ever be free of polls.
                if !is_inside && engine.alarm.has_polling_stopped() && engine.drain() {
                    hurry();
                }
                stand_by(engine);
            }
            Activity::Issuing => {
                // One look an interval leaves a stream its batches; one for each ack would not.
                engine.spml.progress_for(Driver::Timer);
                engine.tasks.advance();
                stand_by(engine);
            }
            // A few outboxes at a time: a program that had only lost its CPU will go on filling the rest.
            Activity::None if engine.spml.progress_for(Driver::Timer) || engine.drain() => {
                // Where PEs outnumber CPUs, earlier looks would only take those from programs that have work.
                let was_hurried = engine.alarm.is_hurried();
                if (has_just_stood_by || was_hurried) && !is_inside && !engine.process.job.is_crowded() {
                    hurry();
                }
                was_woken = was_hurried && is_just_woken && engine.tasks.is_empty() && holds.sleep(engine);
            }
            Activity::None => {
                // Woken for nothing: a thread that shares this CPU has the work in hand, and must finish it.
                // A yield would not do: the scheduler may ignore it, or keep the helper out for a whole slice.
                if is_just_woken {
                    std::thread::sleep(NAP);
                }
                let kick = Some(engine.kick.as_fd());
                if let Some(fewer) = engine.expectant_looks.load(Ordering::Relaxed).checked_sub(1) {
                    engine
                        .expectant_looks
                        .store(fewer + u32::from(!engine.tasks.is_empty()), Ordering::Relaxed);
                    was_woken = !engine.sleep(Some(engine.alarm.interval()), kick);
                } else {
                    // In a hurry some operations go unannounced, so sleeps have a limit until well after it.
                    let limit = engine.alarm.calm_down().then(|| engine.alarm.interval());
                    engine.handover.park(|| _ = engine.sleep(limit, kick));
                    was_woken = true;
                }
                engine.kick.reset();
            }
        }
    }
}

fn stand_by(engine: &Engine) {
    engine.alarm.set();
    await_alarm(engine);
}

fn await_alarm(engine: &Engine) {
    let mut both = [engine.alarm.as_fd(), engine.kick.as_fd()].map(|fd| PollFd::new(fd, PollFlags::POLLIN));
    sleep_on(&mut both, None);
    if both[0].any() != Some(true) || both[1].any() == Some(true) {
        // A late kick must not cut the interval short, or a busy program would look idle.
        engine.kick.reset();
        engine.handover.note_issue();
    }
}
