//! The real protocol under loom, which reports any payload that is read and written unordered.
#![allow(unsafe_code)]

use super::{Flags, Round, Rounds, slot_count};
use loom::{cell::UnsafeCell, sync::atomic::AtomicU64, thread};
use std::{rc::Rc, sync::atomic::Ordering};

/// After these, a run goes on to its end under a fair schedule.
const FRUITLESS_LOOKS: usize = 4;

#[derive(Clone)]
struct Model(Rc<Vec<(AtomicU64, UnsafeCell<u64>)>>);

impl Flags for Model {
    fn store(&self, slot: usize, value: u64, order: Ordering) {
        self.0[slot].0.store(value, order);
    }

    fn load(&self, slot: usize, order: Ordering) -> u64 {
        self.0[slot].0.load(order)
    }

    fn increment(&self, slot: usize, order: Ordering) -> u64 {
        self.0[slot].0.fetch_add(1, order)
    }

    fn wait_until(&self, mut done: impl FnMut() -> bool) {
        let mut looks = 0;
        while !done() {
            // Loom would otherwise try the schedule in which two waiters yield to each other for ever.
            looks += 1;
            if looks == FRUITLESS_LOOKS {
                loom::skip_branch();
            }
            thread::yield_now();
        }
    }
}

impl Model {
    fn write(&self, round: Round, seat: usize, value: u64) {
        // SAFETY: loom fails the test before an access that races.
        self.0[round.slot(seat)].1.with_mut(|payload| unsafe { *payload = value });
    }

    fn read(&self, round: Round, seat: usize) -> u64 {
        // SAFETY: as in `write`.
        self.0[round.slot(seat)].1.with(|payload| unsafe { *payload })
    }
}

fn check(size: usize, row_len: usize, preemptions: usize, member: fn(&Rounds<Model>)) {
    let mut builder = loom::model::Builder::new();
    builder.preemption_bound = Some(preemptions);
    builder.check(move || {
        let slots = (0..slot_count(size, row_len)).map(|_| (AtomicU64::new(0), UnsafeCell::new(0)));
        let model = Model(Rc::new(slots.collect()));
        for rounds in (1..size).map(|rank| Rounds::new(model.clone(), rank, size, row_len)) {
            thread::spawn(move || member(&rounds));
        }
        member(&Rounds::new(model, 0, size, row_len));
    });
}

fn sum(rounds: &Rounds<Model>, value: u64) {
    let (model, round) = (&rounds.flags, rounds.begin_writing());
    let total = |seats: std::ops::Range<usize>| seats.map(|seat| model.read(round, seat)).sum();
    model.write(round, rounds.rank, value);
    let seats = rounds.meet_summing(round, |row, seat| model.write(round, seat, total(row)));
    assert_eq!(total(seats), value * rounds.size as u64);
}

fn broadcast(rounds: &Rounds<Model>, root: usize, value: u64) {
    if rounds.rank == root {
        let round = rounds.begin_writing();
        rounds.flags.write(round, root, value);
        rounds.post(round);
    } else {
        let round = rounds.begin();
        rounds.post(round);
        rounds.watch(round, root..root + 1);
        assert_eq!(rounds.flags.read(round, root), value);
    }
}

fn exchange_between(rounds: &Rounds<Model>, barrier: fn(&Rounds<Model>)) {
    for value in 1..=2 {
        rounds.flags.write(Round(0), rounds.rank, value);
        barrier(rounds);
        assert_eq!(rounds.flags.read(Round(0), 1 - rounds.rank), value);
        barrier(rounds);
    }
}

#[test]
fn a_barrier_orders_the_stores_around_it() {
    check(2, 2, 3, |rounds| exchange_between(rounds, |rounds| rounds.meet(rounds.begin())));
    check(2, 2, 3, |rounds| exchange_between(rounds, Rounds::barrier));
}

#[test]
fn a_barrier_of_three_shows_each_the_stores_of_both_others() {
    fn exchange(rounds: &Rounds<Model>, barrier: fn(&Rounds<Model>)) {
        rounds.flags.write(Round(0), rounds.rank, 1);
        barrier(rounds);
        assert_eq!((0..3).map(|seat| rounds.flags.read(Round(0), seat)).sum::<u64>(), 3);
    }
    check(3, 3, 2, |rounds| exchange(rounds, Rounds::barrier));
    check(3, 3, 2, |rounds| exchange(rounds, |rounds| rounds.meet(rounds.begin())));
    check(3, 2, 2, |rounds| exchange(rounds, Rounds::barrier));
}

#[test]
fn the_counter_frees_the_payloads_before_it() {
    check(2, 2, 3, |rounds| {
        (1..=2).for_each(|value| broadcast(rounds, 0, value));
        rounds.barrier();
        (3..=4).for_each(|value| broadcast(rounds, 0, value));
    });
}

#[test]
fn sums_follow_each_other_with_no_barrier() {
    check(2, 2, 3, |rounds| (1..=3).for_each(|value| sum(rounds, value)));
}

#[test]
fn a_root_that_runs_ahead_overwrites_nothing() {
    check(2, 2, 3, |rounds| {
        (1..=3).for_each(|value| broadcast(rounds, 0, value));
        sum(rounds, 4);
    });
}

#[test]
fn rows_pass_on_what_they_have_seen() {
    check(2, 1, 2, |rounds| (1..=3).for_each(|value| sum(rounds, value)));
}

#[test]
fn the_holder_leaves_last() {
    check(2, 2, 3, |rounds| {
        broadcast(rounds, 0, 7);
        rounds.leave(0);
        if rounds.rank == 0 {
            rounds.flags.write(Round(1), 0, 0);
        }
    });
}
