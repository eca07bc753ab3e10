//! Mistakes that other implementations let pass. The job is warned of each once, whichever PEs make it.
#![allow(unsafe_code)]

use crate::{
    Call, Ctx,
    access::{
        atomic::{self, AtomicOp, Word},
        rma::Via,
    },
    mistake::{call_site, print_line},
    session,
};
use std::{
    fmt::Arguments,
    sync::atomic::{AtomicU64, Ordering},
};

#[derive(Clone, Copy)]
pub enum Warning {
    BadAlignment,
    MisalignedWait,
}

impl Warning {
    #[cold]
    #[inline(never)]
    pub fn give(self, call: Call, what: Arguments<'_>) {
        /// Spares PE 0 a request for each call of a polling loop.
        static KNOWN_HERE: AtomicU64 = AtomicU64::new(0);
        let (bit, session) = (1 << self as u64, session::current(call));
        if KNOWN_HERE.fetch_or(bit, Ordering::Relaxed) & bit != 0 {
            return;
        }
        let (word, mark) = (session.heap.warnings_word(), u64::atomic(AtomicOp::Or, bit, 0));
        // SAFETY: the word is for this alone.
        let given: u64 = unsafe { atomic::fetch(Via(call, Ctx::DEFAULT), word, mark, 0) };
        if given & bit == 0 {
            print_line(format_args!(
                "{}: {call}: warning: {what} ({})",
                session.process.pe(),
                call_site().trim_start()
            ));
        }
    }
}
