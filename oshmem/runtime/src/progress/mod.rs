//! The progress engine: the one place where a PE waits, and what drives pending work meanwhile.
//!
//! Pending work is what the SPML has in hand, and the tasks that components have deferred. A thread
//! of the program drives it while it waits, and the helper thread does at other times.
#![allow(unsafe_code)]

mod alarm;
pub mod futex;
mod handover;
mod helper;
mod holding;
mod patrol;
mod presence;
mod tasks;
mod ticker;
mod waiting;
mod yielding;

pub use helper::Helper;
pub use waiting::{now, now_ns, resume};

use crate::{
    Call,
    access::gathering,
    collective::mailbox::Mailbox,
    components::{
        selection::{Selection, none_can_run},
        spml_services::SpmlServices,
    },
    fatal,
    process::Process,
};
use alarm::Alarm;
use handover::Handover;
use mca_abi::{Owned, TaskOps};
use mca_net::Waker;
use mca_registry::Framework;
use patrol::Patrol;
use presence::{Presence, Visit};
use spml::{Driver, Needs, Spml, SpmlOps};
use std::{
    ptr,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicPtr, AtomicU32, Ordering},
    },
    time::Duration,
};
use tasks::Tasks;
use yielding::Yields;

const EXPECTANT_LOOKS: u32 = 256;

/// The fields are dropped in this order, each before those that it uses.
pub struct Engine {
    tasks: Tasks,
    pub spml: Owned<SpmlOps>,
    pub spml_name: &'static str,
    services: Box<SpmlServices>,
    handover: Handover,
    /// Wakes the helper thread when it is parked.
    kick: Waker,
    alarm: Alarm,
    presence: Presence,
    patrol: Patrol,
    yields: Yields,
    process: &'static Process,
    expects_departures: AtomicBool,
    /// How many more times the helper thread sleeps for an interval, before it parks.
    expectant_looks: AtomicU32,
    /// How many tests have passed since the last operation.
    passed_tests: AtomicU32,
}

static CURRENT: AtomicPtr<Engine> = AtomicPtr::new(ptr::null_mut());

/// The engine whose helper thread is running, for the host's services.
#[inline]
pub fn current() -> Option<&'static Engine> {
    // SAFETY: the helper keeps it until the last finalize, and the standard forbids any call beside that.
    unsafe { CURRENT.load(Ordering::Acquire).as_ref() }
}

impl Engine {
    pub fn open(call: Call, process: &'static Process, mailbox: Arc<Mailbox>) -> (Arc<Self>, Needs) {
        let Some((entry, spml)) = Selection::new(call, process, Framework::Spml).open_next::<SpmlOps>()
        else {
            none_can_run(call, process, Framework::Spml)
        };
        let services = Box::new(SpmlServices::new(call, process, mailbox));
        let needs = spml.prepare(services.handle());
        let interval = Duration::from_micros(process.settings().progress_interval.into());
        let descriptors = Waker::new().and_then(|kick| Ok((kick, Alarm::new(interval)?)));
        let (kick, alarm) = descriptors.unwrap_or_else(|error| {
            fatal(call, format_args!("cannot make the helper thread's descriptors: {error}; raise ulimit -n"))
        });
        let engine = Self {
            tasks: Tasks::default(),
            spml,
            spml_name: entry.name,
            services,
            handover: Handover::default(),
            kick,
            alarm,
            presence: Presence::default(),
            patrol: Patrol::default(),
            yields: Yields::new(process.job.is_crowded()),
            process,
            expects_departures: false.into(),
            expectant_looks: 0.into(),
            passed_tests: 0.into(),
        };
        (Arc::new(engine), needs)
    }

    pub fn btl_names(&self) -> String {
        self.services.btl_names()
    }

    pub fn defer(&self, task: Owned<TaskOps>) {
        self.tasks.add(task);
        self.note_issue();
    }

    /// A program that starts tasks will start more. Waking the helper thread for each would cost it
    /// microseconds, so for a while that wakes by itself.
    #[inline]
    pub fn expect_tasks(&self) {
        self.expectant_looks.store(EXPECTANT_LOOKS, Ordering::Relaxed);
    }

    pub fn finish_tasks(&self) {
        self.drive_until(|| self.tasks.is_empty());
    }

    /// Call this after giving the SPML work, so that it gets done if the program never calls again.
    #[inline]
    pub fn note_issue(&self) {
        if self.handover.note_issue() {
            self.kick.wake();
        }
    }

    /// Whether `note_issue` would do nothing.
    #[inline]
    pub fn knows_of_issue(&self) -> bool {
        self.handover.has_issued()
    }

    /// Hold this during a call. A helper thread that is not calm then keeps away until it is, which takes at most 9 intervals.
    #[inline(always)]
    pub fn visit(&self) -> Option<Visit<'_>> {
        if self.alarm.is_calm() { None } else { self.presence.enter() }
    }

    /// Drives pending work from a thread of the program, which tells the helper thread to keep away.
    #[inline]
    fn poll(&self, driver: Driver) -> bool {
        let _visit = self.visit();
        let is_busy = self.spml.progress_for(driver) | self.tasks.advance();
        if self.handover.note_poll() {
            self.kick.wake();
        }
        // What other threads have buffered must leave, although the helper's alarm does not ring.
        if !self.alarm.note_poll() {
            return is_busy;
        }
        gathering::deliver(self);
        self.spml.progress_for(Driver::Timer) | is_busy
    }

    /// Drives all pending work, and lets nothing stay in a buffer.
    fn drain(&self) -> bool {
        self.spml.progress() | self.tasks.advance()
    }

    /// This PE has reached finalize, after which a peer may leave.
    pub fn expect_departures(&self) {
        self.expects_departures.store(true, Ordering::SeqCst);
    }

    pub fn expects_departures(&self) -> bool {
        self.expects_departures.load(Ordering::SeqCst)
    }
}
