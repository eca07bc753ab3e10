//! A PE's incoming queue: a [`Ring`] of cells in shared memory, valid when all zeros.
#![allow(unsafe_code)]

use crate::{
    ring::{Ring, Word},
    shared::Mapping,
};
use mca_abi::{Dest, Pe, Source};
use std::{
    cell::UnsafeCell,
    sync::atomic::{AtomicU32, AtomicU64, Ordering},
};

const CELLS: u64 = 128;
const CELL_BYTES: usize = 8192 - 16;

#[repr(C, align(128))]
struct Line(AtomicU64);

/// A short message shares the cache line of its `turn`.
#[repr(C, align(128))]
struct Cell {
    turn: AtomicU64,
    from: AtomicU32,
    len: AtomicU32,
    bytes: UnsafeCell<[u8; CELL_BYTES]>,
}

#[repr(C)]
struct Layout {
    tail: Line,
    head: Line,
    is_asleep: Line,
    cells: [Cell; CELLS as usize],
}

pub struct Queue(Mapping);

impl Cell {
    fn bytes(&self) -> Dest<'_> {
        // SAFETY: `turn` gives the bytes to one PE at a time.
        unsafe { Dest::new(self.bytes.get().cast(), CELL_BYTES) }
    }
}

impl Layout {
    #[inline]
    fn word(&self, word: Word) -> &AtomicU64 {
        match word {
            Word::Tail => &self.tail.0,
            Word::Head => &self.head.0,
            Word::IsAsleep => &self.is_asleep.0,
            Word::Turn(cell) => &self.cells[cell].turn,
        }
    }
}

impl Ring for Layout {
    const CELLS: u64 = CELLS;

    #[inline]
    fn load(&self, word: Word, order: Ordering) -> u64 {
        self.word(word).load(order)
    }

    #[inline]
    fn store(&self, word: Word, value: u64, order: Ordering) {
        self.word(word).store(value, order);
    }

    #[inline]
    fn exchange(&self, word: Word, expected: u64, value: u64) -> bool {
        self.word(word).compare_exchange(expected, value, Ordering::SeqCst, Ordering::SeqCst).is_ok()
    }
}

impl Queue {
    pub const BYTES: usize = size_of::<Layout>();

    pub fn new(mapping: Mapping) -> Self {
        assert!(mapping.memory().len() >= Self::BYTES);
        Self(mapping)
    }

    fn layout(&self) -> &Layout {
        // SAFETY: the mapping is long enough and page-aligned, and all of `Layout` is shared-mutable.
        unsafe { &*self.0.memory().as_ptr().cast() }
    }

    /// Copies as much of `parts` as there is room for, and returns how much that was.
    pub fn push(&self, from: Pe, parts: &[Source<'_>]) -> usize {
        let mut parts = parts.iter().copied().filter(|part| !part.is_empty());
        let (mut next, mut taken) = (parts.next(), 0);
        let (layout, mut has_room) = (self.layout(), true);
        while has_room && next.is_some() {
            has_room = layout.push(|index| {
                let (cell, mut len) = (&layout.cells[index], 0);
                while let Some(part) = next.filter(|_| len < CELL_BYTES) {
                    let fits = part.len().min(CELL_BYTES - len);
                    cell.bytes().part(len, fits).copy_from(part.part(0, fits));
                    next = if fits < part.len() { Some(part.skip(fits)) } else { parts.next() };
                    len += fits;
                }
                cell.from.store(from.0, Ordering::Relaxed);
                cell.len.store(len as u32, Ordering::Relaxed);
                taken += len;
            });
        }
        taken
    }

    /// Takes at most one lap of cells, so that a flood cannot hold the caller. One thread at a time.
    #[inline]
    pub fn pop_each(&self, mut receive: impl FnMut(Pe, Source<'_>)) -> bool {
        let layout = self.layout();
        let mut read = |index: usize| {
            let cell = &layout.cells[index];
            let len = cell.len.load(Ordering::Relaxed) as usize;
            receive(Pe(cell.from.load(Ordering::Relaxed)), cell.bytes().part(0, len).source());
        };
        (0..CELLS).take_while(|_| layout.pop(&mut read)).count() > 0
    }

    pub fn announce_sleep(&self) -> bool {
        self.layout().announce_sleep()
    }

    pub fn take_sleeper(&self) -> bool {
        self.layout().take_sleeper()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shared::SharedFile;

    #[test]
    fn each_senders_stream_arrives_whole_through_a_queue_that_fills() {
        let file = SharedFile::create(Queue::BYTES).unwrap();
        let open = || Queue::new(file.map(Queue::BYTES).unwrap());
        let stream = |pe: u32| (0..3_000_000u32).map(|at| (at % 251 + pe) as u8).collect::<Vec<_>>();
        std::thread::scope(|scope| {
            for pe in 0..3 {
                scope.spawn(move || {
                    let (queue, stream) = (open(), stream(pe));
                    let mut rest = stream.as_slice();
                    while !rest.is_empty() {
                        let (head, tail) = rest[..rest.len().min(1 + rest.len() % 20_000)].split_at(1);
                        rest = &rest[queue.push(Pe(pe), &[head.into(), Source::EMPTY, tail.into()])..];
                        std::thread::yield_now();
                    }
                });
            }
            let (queue, mut received) = (open(), [const { Vec::new() }; 3]);
            while received.iter().any(|bytes| bytes.len() < 3_000_000) {
                queue.pop_each(|from, bytes| bytes.append_to(&mut received[from.index()]));
                std::thread::yield_now();
            }
            assert!(received == [0, 1, 2].map(stream));
        });
    }
}
