//! Triggered operations, which cannot outlive the counters that they wait on.
//!
//! Only [`Chain::run`] makes a chain. It borrows the counters, and returns when every operation has left.
#![allow(unsafe_code)]

use crate::interface::{Counter, Outbox, call};
use portals_sys::{self as sys, Process};
use scoll::Waiter;
use std::ops::Range;

/// A place in some PE's inbox.
#[derive(Clone, Copy)]
pub struct Target {
    pub process: Process,
    pub match_bits: u64,
    pub offset: usize,
}

/// A counter, and the value at which an operation begins.
#[derive(Clone, Copy)]
pub struct Trigger<'a>(&'a Counter, u64);

pub struct Chain<'a> {
    outbox: &'a Outbox,
    counters: Vec<&'a Counter>,
}

impl<'a> Chain<'a> {
    /// Has `plan` post its operations, and waits until they have all run and all that it expects has come.
    pub fn run(
        outbox: &'a Outbox,
        waiter: &Waiter,
        plan: impl FnOnce(&mut Self) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut chain = Self { outbox, counters: vec![&outbox.counter] };
        plan(&mut chain)?;
        let mut outcome = Ok(true);
        for counter in &chain.counters {
            waiter.until(|| {
                outcome = outcome.clone().and_then(|_| counter.has_reached_plan());
                outcome != Ok(false)
            });
        }
        outcome.map(|_| chain.counters.clear())
    }

    /// The moment at which so many more puts have come to a counter's inbox.
    pub fn expect(&mut self, counter: &'a Counter, puts: usize) -> Trigger<'a> {
        self.counters.push(counter);
        Trigger(counter, counter.plan(puts))
    }

    pub fn put(
        &self,
        Trigger(counter, threshold): Trigger<'a>,
        bytes: Range<usize>,
        to: Target,
    ) -> Result<(), String> {
        let (Counter { interface, .. }, from, len) = (counter, bytes.start as u64, bytes.len() as u64);
        self.outbox.counter.plan(1);
        call!(
            interface,
            PtlTriggeredPut(
                self.outbox.descriptor,
                from,
                len,
                sys::NO_ACK_REQ,
                to.process,
                interface.portal,
                to.match_bits,
                to.offset as u64,
                0,
                0,
                counter.handle,
                threshold
            )
        )
    }

    /// As `put`, but the bytes are combined with what is there, by a Portals operation on a Portals type.
    pub fn combine(
        &self,
        Trigger(counter, threshold): Trigger<'a>,
        bytes: Range<usize>,
        to: Target,
        (op, of): (u8, u8),
    ) -> Result<(), String> {
        let (Counter { interface, .. }, from, len) = (counter, bytes.start as u64, bytes.len() as u64);
        self.outbox.counter.plan(1);
        call!(
            interface,
            PtlTriggeredAtomic(
                self.outbox.descriptor,
                from,
                len,
                sys::NO_ACK_REQ,
                to.process,
                interface.portal,
                to.match_bits,
                to.offset as u64,
                0,
                0,
                op,
                of,
                counter.handle,
                threshold
            )
        )
    }
}

/// One that has failed takes its operations back, before the borrow of its counters ends.
impl Drop for Chain<'_> {
    fn drop(&mut self) {
        for counter in &self.counters {
            _ = call!(counter.interface, PtlCTCancelTriggered(counter.handle));
        }
    }
}
