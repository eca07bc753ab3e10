//! What bounds a PE's memory, however many peers it has and however fast they send.

use crate::Settings;
use mca_abi::Job;
use std::sync::atomic::{AtomicUsize, Ordering};

/// An outbox leaves when it has this many bytes.
pub const BATCH: usize = 60 << 10;
/// What a short reply takes in the outbox of the PE that gives it. Replies are counted in this unit.
pub const REPLY_UNIT: usize = 128;

pub struct Limits {
    /// 0 if buffering is off.
    pub bounce_size: usize,
    pub bounce_buffers: usize,
    pub lend_size: usize,
    /// How many units of replies one PE, and one host, may owe us. Receivers never wait, so each
    /// asker keeps to its share of a receiver's budget.
    pub replies_of_pe: usize,
    pub replies_of_host: usize,
}

impl Limits {
    pub fn new(settings: &Settings, job: Job) -> Self {
        let bounce_size = if settings.max_bounce_buffers == 0 { 0 } else { settings.bounce_size.0 };
        let share = |askers: u32| (settings.buffer_limit.0 / askers as usize / REPLY_UNIT).clamp(16, 1024);
        let affordable = settings.buffer_limit.0 / bounce_size.max(1);
        Self {
            bounce_size,
            bounce_buffers: affordable.min(settings.max_bounce_buffers as usize).max(1),
            lend_size: settings.lend_size.0,
            replies_of_pe: share(job.n_pes),
            replies_of_host: share(job.n_hosts),
        }
    }
}

/// The bytes that all outboxes hold: operations, messages and replies alike.
pub struct Budget {
    limit: usize,
    spent: AtomicUsize,
}

impl Budget {
    pub fn new(limit: usize) -> Self {
        Self { limit, spent: 0.into() }
    }

    /// Changes what one outbox is `charged` to `held`.
    #[inline]
    pub fn charge(&self, charged: &mut usize, held: usize) {
        if *charged != held {
            self.spent.fetch_add(held.wrapping_sub(std::mem::replace(charged, held)), Ordering::Relaxed);
        }
    }

    #[inline]
    pub fn is_exceeded(&self) -> bool {
        self.spent.load(Ordering::Relaxed) > self.limit
    }

    /// Whether an empty outbox may keep its memory for the next batch.
    pub fn has_spare(&self) -> bool {
        self.spent.load(Ordering::Relaxed) <= self.limit / 2
    }
}
