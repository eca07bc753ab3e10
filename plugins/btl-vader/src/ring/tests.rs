//! The real protocol under loom, which reports a cell that is read and written unordered, and a
//! receiver that is never woken.

use super::{Ring, Word};
use loom::{
    cell::Cell,
    sync::{
        Notify,
        atomic::{AtomicU64, fence},
    },
    thread,
};
use std::{rc::Rc, sync::atomic::Ordering};

#[derive(Default)]
struct Model {
    words: [AtomicU64; 5],
    cells: [Cell<u32>; 2],
    doorbell: Notify,
}

impl Model {
    fn word(&self, word: Word) -> &AtomicU64 {
        &self.words[match word {
            Word::Turn(cell) => cell,
            Word::Tail => 2,
            Word::Head => 3,
            Word::IsAsleep => 4,
        }]
    }

    fn send(&self, value: u32) {
        while !self.push(|cell| self.cells[cell].set(value)) {
            thread::yield_now();
        }
        if self.take_sleeper() {
            self.doorbell.notify();
        }
    }
}

impl Ring for Model {
    const CELLS: u64 = 2;

    fn load(&self, word: Word, order: Ordering) -> u64 {
        self.word(word).load(order)
    }

    /// Loom gives SeqCst its meaning only in a fence.
    fn store(&self, word: Word, value: u64, order: Ordering) {
        self.word(word).swap(value, order);
        if order == Ordering::SeqCst {
            fence(order);
        }
    }

    fn exchange(&self, word: Word, expected: u64, value: u64) -> bool {
        self.word(word).compare_exchange(expected, value, Ordering::SeqCst, Ordering::SeqCst).is_ok()
    }
}

/// Each sender's values rise. The receiver sleeps whenever it finds nothing.
fn check(senders: &'static [&'static [u32]]) {
    let mut builder = loom::model::Builder::new();
    builder.preemption_bound = Some(2);
    builder.check(move || {
        let (model, mut received) = (Rc::<Model>::default(), Vec::new());
        for values in senders {
            let model = model.clone();
            thread::spawn(move || values.iter().for_each(|&value| model.send(value)));
        }
        while received.len() < senders.concat().len() {
            if !model.pop(|cell| received.push(model.cells[cell].get())) && model.announce_sleep() {
                model.doorbell.wait();
            }
        }
        for values in senders {
            assert!(received.iter().filter(|value| values.contains(value)).eq(*values));
        }
    });
}

#[test]
fn a_sender_that_laps_the_queue_overwrites_nothing() {
    check(&[&[1, 2, 3]]);
}

#[test]
fn two_senders_get_a_cell_each_and_the_receiver_is_woken_for_both() {
    check(&[&[1], &[2]]);
}
