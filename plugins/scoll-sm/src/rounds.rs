//! How members take turns with their slots, so that calls follow each other with no barrier.
//!
//! Every member goes through the same numbered rounds. It has a seat with two slots, for odd and
//! even rounds, and only it writes there: perhaps a payload, and then the round's number as a flag.
//! Flags only grow, so none is ever reset. Posting round `n` also says that the member has done
//! with the payloads of earlier rounds, so that those of round `n + 1` may replace them.
//!
//! A large group meets in rows: the first member of each row watches that row and then posts in a
//! second seat, and everybody watches those seats. A small group with nothing to pass meets at a
//! counter, which moves one cache line where flags move one for each member.

#[cfg(test)]
mod tests;

use std::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering},
};

/// With more members than this, their turns at the counter cost more than it saves.
const COUNTER_LIMIT: usize = 4;

/// The slots' flags. The tests put loom's atomics behind this.
pub trait Flags {
    fn store(&self, slot: usize, value: u64, order: Ordering);
    fn load(&self, slot: usize, order: Ordering) -> u64;
    fn increment(&self, slot: usize, order: Ordering) -> u64;
    fn wait_until(&self, done: impl FnMut() -> bool);
}

#[derive(Clone, Copy)]
pub struct Round(u64);

impl Round {
    /// This round's slot of a seat. A member's seat is its rank.
    #[inline]
    pub fn slot(self, seat: usize) -> usize {
        2 * seat + (self.0 & 1) as usize
    }
}

/// How many slots a group needs. The last is the counter.
pub fn slot_count(size: usize, row_len: usize) -> usize {
    2 * (size + row_count(size, row_len)) + 1
}

fn row_count(size: usize, row_len: usize) -> usize {
    if row_len < size { size.div_ceil(row_len) } else { 0 }
}

/// One member's progress. One thread at a time uses it, so its own counters need no ordering.
pub struct Rounds<F> {
    flags: F,
    rank: usize,
    size: usize,
    /// If this member is the first of a row: the row's members, and its seat.
    led_row: Option<(Range<usize>, usize)>,
    row_seats: Range<usize>,
    current: AtomicU64,
    /// The last round that every member is known to have posted.
    met: AtomicU64,
    /// The counter's value at the end of the last barrier.
    counted: AtomicU64,
}

impl<F: Flags> Rounds<F> {
    pub fn new(flags: F, rank: usize, size: usize, row_len: usize) -> Self {
        let row_seats = size..size + row_count(size, row_len);
        let leads = !row_seats.is_empty() && rank.is_multiple_of(row_len);
        let led_row = leads.then(|| (rank..size.min(rank + row_len), size + rank / row_len));
        Self { flags, rank, size, led_row, row_seats, current: 0.into(), met: 0.into(), counted: 0.into() }
    }

    #[inline]
    pub fn is_flat(&self) -> bool {
        self.row_seats.is_empty()
    }

    #[inline]
    pub fn is_counted(&self) -> bool {
        self.is_flat() && self.size <= COUNTER_LIMIT
    }

    /// Waits until every member is here, and so has done with all payloads.
    #[inline]
    pub fn barrier(&self) {
        if !self.is_counted() {
            return self.meet(self.begin());
        }
        let (counter, all) = (2 * self.size, self.counted.load(Ordering::Relaxed) + self.size as u64);
        // Each increment's Release pairs with the Acquire of the last one, and of the loads.
        if self.flags.increment(counter, Ordering::AcqRel) + 1 < all {
            self.flags.wait_until(|| self.flags.load(counter, Ordering::Acquire) >= all);
        }
        self.counted.store(all, Ordering::Relaxed);
        self.met.store(self.current.load(Ordering::Relaxed), Ordering::Relaxed);
    }

    /// Begins a round in which this member has no payload.
    #[inline]
    pub fn begin(&self) -> Round {
        let round = self.current.load(Ordering::Relaxed) + 1;
        self.current.store(round, Ordering::Relaxed);
        Round(round)
    }

    /// Begins a round, and returns when this member may write its payloads.
    #[inline]
    pub fn begin_writing(&self) -> Round {
        let previous = self.current.load(Ordering::Relaxed);
        if self.met.load(Ordering::Relaxed) < previous {
            self.watch(Round(previous), 0..self.size);
        }
        self.begin()
    }

    #[inline]
    pub fn post(&self, round: Round) {
        self.post_at(round, self.rank);
    }

    #[inline]
    fn post_at(&self, round: Round, seat: usize) {
        // Release pairs with the Acquire in `watch`.
        self.flags.store(round.slot(seat), round.0, Ordering::Release);
    }

    /// Waits until `seats` have posted. Their payloads may be read until this member posts again.
    #[inline]
    pub fn watch(&self, round: Round, mut seats: Range<usize>) {
        // Acquire pairs with the Release in `post_at`.
        let has_posted = |seat| self.flags.load(round.slot(seat), Ordering::Acquire) >= round.0;
        self.flags.wait_until(|| {
            while !seats.is_empty() && (seats.start == self.rank || has_posted(seats.start)) {
                seats.start += 1;
            }
            seats.is_empty()
        });
    }

    /// Posts, and waits until every member has.
    #[inline]
    pub fn meet(&self, round: Round) {
        self.meet_summing(round, |_, _| {});
    }

    /// As `meet`. The first member of a row calls `sum_up` with the row's members and seat, to write
    /// that seat's payload. Returns the seats that between them stand for the group.
    #[inline]
    pub fn meet_summing(&self, round: Round, sum_up: impl FnOnce(Range<usize>, usize)) -> Range<usize> {
        self.post(round);
        if let Some((row, seat)) = &self.led_row {
            self.watch(round, row.clone());
            sum_up(row.clone(), *seat);
            self.post_at(round, *seat);
        }
        let seats = if self.is_flat() { 0..self.size } else { self.row_seats.clone() };
        self.watch(round, seats.clone());
        self.met.store(round.0, Ordering::Relaxed);
        seats
    }

    /// The last round. The member whose memory holds the slots waits until no other will touch them.
    pub fn leave(&self, holder: usize) {
        let round = self.begin();
        self.post(round);
        if self.rank == holder {
            self.watch(round, 0..self.size);
        }
    }
}
