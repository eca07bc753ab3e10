//! The partner's side of traffic by host: the right to serve one sender's batches.
//!
//! For each sender, a word in the memory of the host's first PE holds an epoch, whether its partner
//! is busy, and how many batches have been served. A partner is busy from the start of a batch until
//! the replies have left it. Another PE can take over only in between, so that no batch is served
//! twice or in part, and no reply is lost.
#![allow(unsafe_code)]

use crate::{channel::Outbox, lanes::LANES};
use mca_abi::{Dest, Job, Pe};
use std::sync::atomic::{AtomicU64, Ordering};

const EPOCH_SHIFT: u32 = 42;
const IS_BUSY: u64 = 1 << 41;
const SERVED: u64 = IS_BUSY - 1;

/// The bytes of all the words, which end the heap's segment.
pub fn table_len(job: Job) -> usize {
    let may_have_partners = job.n_hosts > 1 && job.n_pes > job.n_hosts;
    if may_have_partners { LANES as usize * job.n_pes as usize * size_of::<u64>() } else { 0 }
}

#[derive(Clone, Copy)]
pub struct LeaseWord(&'static AtomicU64);

/// This PE is busy as a sender's partner.
pub struct Lease {
    word: LeaseWord,
    epoch: u32,
    served: u64,
    is_in_batch: bool,
    /// Where the last reply ends in the stream to the sender.
    pub replies_end: u64,
}

impl LeaseWord {
    /// `heap` is the whole segment of the host's first PE.
    pub fn of(heap: Dest<'static>, job: Job, stream: Pe) -> Option<Self> {
        let table = heap.get(heap.len().checked_sub(table_len(job))?, table_len(job))?;
        let word = table.get(stream.index() * size_of::<u64>(), size_of::<u64>())?;
        // SAFETY: a segment ends on a page, so the word is aligned. It stays mapped until the SPML is released.
        Some(Self(unsafe { AtomicU64::from_ptr(word.as_ptr().cast()) }))
    }

    /// Replaces an idle word whose epoch `is_right`, and returns its count. The Acquire pairs with the
    /// Release of the last partner, so that its stores come before ours.
    fn change(self, is_right: impl Fn(u64) -> bool, new: u64) -> Option<u64> {
        let change =
            |word| (word & IS_BUSY == 0 && is_right(word >> EPOCH_SHIFT)).then_some(new | word & SERVED);
        self.0.fetch_update(Ordering::AcqRel, Ordering::Acquire, change).ok().map(|word| word & SERVED)
    }

    /// Returns how many batches have been served, if the epoch is now this one.
    pub fn take_over(self, epoch: u32) -> Option<u64> {
        self.change(|old| old < epoch.into(), u64::from(epoch) << EPOCH_SHIFT)
    }
}

impl Outbox {
    /// Whether this PE is the partner of `epoch`, and so must serve the batch.
    pub fn begin_batch(&mut self, word: LeaseWord, epoch: u32) -> bool {
        if self.lease.is_none() {
            let served = word.change(|old| old == epoch.into(), u64::from(epoch) << EPOCH_SHIFT | IS_BUSY);
            self.lease =
                served.map(|served| Lease { word, epoch, served, is_in_batch: false, replies_end: 0 });
        }
        self.lease
            .as_mut()
            .filter(|lease| lease.epoch == epoch)
            .map(|lease| lease.is_in_batch = true)
            .is_some()
    }

    pub fn end_batch(&mut self) {
        let lease = self.lease.as_mut().expect("the batch was begun");
        (lease.served, lease.is_in_batch) = (lease.served + 1, false);
        self.owed_batch_ack = Some(lease.served);
        self.end_lease_if_idle();
    }

    #[inline]
    pub fn end_lease_if_idle(&mut self) {
        let departed = self.buffer.departed();
        if let Some(lease) = self.lease.take_if(|lease| !lease.is_in_batch && departed >= lease.replies_end) {
            lease.word.0.store(u64::from(lease.epoch) << EPOCH_SHIFT | lease.served, Ordering::Release);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::Frame;
    use crate::frame::LONG;

    #[test]
    fn a_partner_is_replaced_only_between_batches_and_after_its_replies_have_left() {
        static WORD: AtomicU64 = AtomicU64::new(0);
        let (word, mut old, mut new) = (LeaseWord(&WORD), Outbox::default(), Outbox::default());
        assert!(old.begin_batch(word, 0));
        assert_eq!(word.take_over(1), None);
        old.buffer.push(&Frame::Reply { len: 0, is_batched: true });
        old.lease.as_mut().unwrap().replies_end = old.buffer.end();
        old.end_batch();
        assert_eq!(word.take_over(1), None);
        old.buffer.flush(|_| LONG);
        old.end_lease_if_idle();
        assert_eq!([word.take_over(2), word.take_over(1)], [Some(1), None]);

        assert!(!old.begin_batch(word, 0) && new.begin_batch(word, 2));
        new.end_batch();
        assert_eq!((old.owed_batch_ack, new.owed_batch_ack), (Some(1), Some(2)));
    }
}
