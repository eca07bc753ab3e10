//! A PE's incoming queue: many senders, one receiver, no lock, and valid when all zeros.
//!
//! Senders take tickets from `tail`. Ticket `t` owns cell `t % CELLS` on lap `t / CELLS`; the cell's
//! `turn` is `2 * lap` while it is free for that lap, and one more once it is filled.
#![allow(unsafe_code)]

use crate::shared::Mapping;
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
    /// Written by the receiver alone.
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
    /// A ticket's cell, and its `turn` when it is free.
    fn cell(&self, ticket: u64) -> (&Cell, u64) {
        (&self.cells[(ticket % CELLS) as usize], 2 * (ticket / CELLS))
    }

    fn claim(&self) -> Option<(&Cell, u64)> {
        let mut ticket = self.tail.0.load(Ordering::Relaxed);
        loop {
            let (cell, free) = self.cell(ticket);
            // Pairs with the receiver's Release in `pop_each`.
            if cell.turn.load(Ordering::Acquire) < free {
                return None;
            }
            match self.tail.0.compare_exchange_weak(ticket, ticket + 1, Ordering::Relaxed, Ordering::Relaxed)
            {
                Ok(_) => return Some((cell, free)),
                Err(newer) => ticket = newer,
            }
        }
    }

    fn front(&self) -> Option<(&Cell, u64)> {
        let (cell, free) = self.cell(self.head.0.load(Ordering::Relaxed));
        // Pairs with the sender's store in `push`.
        (cell.turn.load(Ordering::SeqCst) > free).then_some((cell, free))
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
        while next.is_some() {
            let Some((cell, free)) = self.layout().claim() else { break };
            let mut len = 0;
            while let Some(part) = next.filter(|_| len < CELL_BYTES) {
                let fits = part.len().min(CELL_BYTES - len);
                cell.bytes().part(len, fits).copy_from(part.part(0, fits));
                next = if fits < part.len() { Some(part.skip(fits)) } else { parts.next() };
                len += fits;
            }
            cell.from.store(from.0, Ordering::Relaxed);
            cell.len.store(len as u32, Ordering::Relaxed);
            // SeqCst, so that either `announce_sleep` sees this or `take_sleeper` sees that.
            cell.turn.store(free + 1, Ordering::SeqCst);
            taken += len;
        }
        taken
    }

    /// Takes at most one lap of cells, so that a flood cannot hold the caller. One thread at a time.
    #[inline]
    pub fn pop_each(&self, mut receive: impl FnMut(Pe, Source<'_>)) -> bool {
        let layout = self.layout();
        for popped in 0..CELLS {
            let Some((cell, free)) = layout.front() else { return popped > 0 };
            let len = cell.len.load(Ordering::Relaxed) as usize;
            receive(Pe(cell.from.load(Ordering::Relaxed)), cell.bytes().part(0, len).source());
            cell.turn.store(free + 2, Ordering::Release);
            layout.head.0.store(layout.head.0.load(Ordering::Relaxed) + 1, Ordering::Relaxed);
        }
        true
    }

    /// Asks senders to ring, and returns whether the queue is still empty.
    pub fn announce_sleep(&self) -> bool {
        self.layout().is_asleep.0.store(1, Ordering::SeqCst);
        self.layout().front().is_none()
    }

    /// Whether this sender is the one that must wake the receiver.
    pub fn take_sleeper(&self) -> bool {
        let is_asleep = &self.layout().is_asleep.0;
        is_asleep.load(Ordering::SeqCst) != 0 && is_asleep.swap(0, Ordering::SeqCst) != 0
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
