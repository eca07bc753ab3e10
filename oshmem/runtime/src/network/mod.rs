//! The SPML and its BTLs, and the threads that drive them.

mod alarm;
pub mod cards;
pub mod helper;
pub mod mailbox;
pub mod selection;
pub mod services;
mod transports;
pub mod waiting;
mod yielding;

use crate::{Call, fatal, process::Process};
use helper::Handover;
use mca_abi::Owned;
use mca_registry::Framework;
use spml::{Needs, Spml, SpmlOps};
use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};
use transports::Transports;
use yielding::Yields;

/// The SPML comes first, so that it is released before its BTLs are.
pub struct Network {
    pub spml: Owned<SpmlOps>,
    pub name: &'static str,
    transports: Box<Transports>,
    handover: Handover,
    yields: Yields,
    /// Whether this PE has reached finalize, after which a peer may leave.
    is_finalizing: AtomicBool,
}

impl Network {
    pub fn open(call: Call, process: &'static Process) -> (Self, Needs) {
        let Some((entry, spml)) =
            selection::Selection::new(call, process, Framework::Spml).open_next::<SpmlOps>()
        else {
            selection::none_can_run(call, process, Framework::Spml)
        };
        let transports = Box::new(Transports::new(call, process));
        let needs = spml.prepare(transports.handle());
        let interval = Duration::from_micros(process.settings().progress_interval.into());
        let handover = Handover::new(interval).unwrap_or_else(|error| {
            fatal(call, format_args!("cannot make the helper thread's descriptors: {error}; raise ulimit -n"))
        });
        (
            Self {
                spml,
                name: entry.name,
                transports,
                handover,
                yields: Yields::new(process.job.is_crowded()),
                is_finalizing: false.into(),
            },
            needs,
        )
    }

    pub fn btl_names(&self) -> String {
        self.transports.names()
    }

    /// Call this after giving the SPML work, so that it gets done if the program never calls again.
    #[inline]
    pub fn note_issue(&self) {
        self.handover.note_issue();
    }

    /// Drives the SPML from a thread of the program, which tells the helper thread to keep away.
    #[inline]
    pub fn poll(&self) -> bool {
        let is_busy = self.spml.progress();
        self.handover.note_poll();
        is_busy
    }

    pub fn expect_departures(&self) {
        self.is_finalizing.store(true, Ordering::SeqCst);
    }
}
