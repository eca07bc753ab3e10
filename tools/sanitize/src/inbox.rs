//! A ring in each PE's workspace, to which all PEs add messages by one-sided operations.
//!
//! A message is in the ring when `send` returns. So whoever then sees the effect of the sender's next
//! operation finds the message too, on any transport and whether or not the sender ever calls again.
#![allow(unsafe_code)]

use crate::lock;
use oshmem_tool::{AtomicOp, Host, Link};
use std::{
    ptr,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::*},
    },
    time::Duration,
};

/// Offsets in the workspace. Tail and head count bytes, and never wrap.
const TAIL: usize = 0;
const HEAD: usize = 128;
/// A futex, which is 1 while the owner's server sleeps.
const SLEEPING: usize = 256;
/// Gets a value that it has never had, whenever the owner's answers may change.
const NEWS: usize = 384;
const RING: usize = 512;
/// A message begins with its length, which is 0 until the rest is there.
const HEADER: usize = size_of::<u64>();

/// The server looks this often anyway, so that a job that hangs still gets its reports.
const LONGEST_SLEEP: Duration = Duration::from_millis(200);
/// The bounds of its sleep if some PE has no way to wake it.
const NAPS: [Duration; 2] = [Duration::from_micros(20), Duration::from_millis(4)];

pub struct Inbox {
    host: &'static dyn Host,
    link: Box<dyn Link>,
    capacity: usize,
    /// Each PE's head, as last read.
    heads: Vec<AtomicU64>,
    /// The buffer of the one thread that is taking messages.
    taking: Mutex<Vec<u8>>,
    /// Counts down, and so never meets the positions that senders write.
    own_news: AtomicU64,
    must_stop: AtomicBool,
}

impl Inbox {
    pub fn new(host: &'static dyn Host) -> Self {
        // Room for a few clocks, which grow with the job.
        let capacity = (host.n_pes() as usize * 512).clamp(256 << 10, 8 << 20).next_power_of_two();
        let (link, heads) = (host.link(RING + capacity), (0..host.n_pes()).map(|_| 0.into()).collect());
        let (own_news, must_stop) = (u64::MAX.into(), false.into());
        Self { host, link, capacity, heads, taking: Mutex::default(), own_news, must_stop }
    }

    fn own(&self, offset: usize) -> &AtomicU64 {
        // SAFETY: the offset is that of an aligned word of the link's memory, which only atomics write.
        unsafe { AtomicU64::from_ptr(self.link.memory().add(offset).cast()) }
    }

    /// The offsets and lengths of the two pieces of the ring that hold `len` bytes from `position` on.
    fn pieces(&self, position: u64, len: usize) -> [(usize, usize); 2] {
        let start = position as usize % self.capacity;
        let first = len.min(self.capacity - start);
        [(RING + start, first), (RING, len - first)]
    }

    /// Calls `meanwhile` while the ring is full, since its owner may be waiting for room in this PE's.
    pub fn send(&self, pe: u32, message: &[u8], is_news: bool, meanwhile: impl Fn()) {
        let len = HEADER + message.len().next_multiple_of(HEADER);
        if len > self.capacity {
            self.host
                .fatal("the sanitizer's clocks have outgrown its messages; use fewer threads or contexts");
        }
        let position = self.link.atomic(pe, TAIL, AtomicOp::Add, len as u64);
        let head = &self.heads[pe as usize];
        let used = || (position + len as u64).saturating_sub(head.load(Acquire)) as usize;
        if used() > self.capacity / 2 {
            self.link.wait(&mut || {
                head.fetch_max(self.link.atomic(pe, HEAD, AtomicOp::Fetch, 0), AcqRel);
                if used() > self.capacity / 4 {
                    self.wake(pe);
                }
                used() <= self.capacity || {
                    meanwhile();
                    false
                }
            });
        }
        let [(first, first_len), (second, _)] = self.pieces(position + HEADER as u64, message.len());
        self.link.put(pe, first, &message[..first_len]);
        if first_len < message.len() {
            self.link.put(pe, second, &message[first_len..]);
        }
        if is_news {
            self.link.put(pe, NEWS, &(position + len as u64).to_ne_bytes());
        }
        self.link.atomic(pe, self.pieces(position, HEADER)[0].0, AtomicOp::Swap, message.len() as u64);
    }

    /// While this stays the same, so do the PE's answers about objects.
    #[inline]
    pub fn news(&self, pe: u32) -> u64 {
        self.link.atomic(pe, NEWS, AtomicOp::Fetch, 0)
    }

    pub fn note_own_news(&self) {
        self.own(NEWS).store(self.own_news.fetch_sub(1, Relaxed), SeqCst);
    }

    pub fn is_empty(&self) -> bool {
        self.own(HEAD).load(SeqCst) == self.own(TAIL).load(SeqCst)
    }

    /// Gives `read` every message that has been sent so far.
    pub fn take_all(&self, mut read: impl FnMut(&[u8])) {
        let tail = self.own(TAIL).load(SeqCst);
        // One that is still being written may be ahead of those that the caller must see.
        let mut is_done = || {
            self.take_ready(tail, &mut read);
            self.own(HEAD).load(Acquire) >= tail
        };
        if self.own(HEAD).load(Acquire) < tail && !is_done() {
            self.link.wait(&mut is_done);
        }
    }

    /// The same for those that need no waiting, up to position `end`.
    pub fn take_ready(&self, end: u64, read: &mut impl FnMut(&[u8])) {
        let message = &mut *lock(&self.taking);
        let mut head = self.own(HEAD).load(Acquire);
        while head < end {
            let header = self.own(self.pieces(head, HEADER)[0].0);
            let len = header.load(Acquire) as usize;
            if len == 0 {
                return;
            }
            if len > self.capacity {
                self.host.fatal("a stray write has hit the sanitizer's memory, beyond the heap's end");
            }
            message.clear();
            for (offset, len) in self.pieces(head + HEADER as u64, len) {
                // SAFETY: the piece is within the ring, and its sender has finished with it.
                unsafe {
                    message
                        .extend_from_slice(&*ptr::slice_from_raw_parts(self.link.memory().add(offset), len));
                    self.link.memory().add(offset).write_bytes(0, len);
                }
            }
            header.store(0, Relaxed);
            read(message);
            head += (HEADER + len.next_multiple_of(HEADER)) as u64;
            // Pairs with the senders' reads of the head, and with `take_all` in other threads.
            self.own(HEAD).store(head, Release);
        }
    }

    /// Waits as the library does, driving its transports.
    pub fn wait(&self, mut done: impl FnMut() -> bool) {
        self.link.wait(&mut done);
    }

    fn futex_of(&self, pe: u32) -> Option<&AtomicU32> {
        // SAFETY: it is an aligned word of a mapping that lasts until finalize.
        self.link.mapped(pe).map(|memory| unsafe { AtomicU32::from_ptr(memory.add(SLEEPING).cast()) })
    }

    /// Has a PE's server look at its inbox now, if it is a neighbour's.
    pub fn wake(&self, pe: u32) {
        if let Some(futex) = self.futex_of(pe).filter(|futex| futex.swap(0, SeqCst) == 1) {
            // SAFETY: the word is mapped.
            unsafe { libc::syscall(libc::SYS_futex, futex.as_ptr(), libc::FUTEX_WAKE, 1) };
        }
    }

    /// Calls `work` whenever there are messages, until it is told to stop.
    pub fn serve(&self, work: impl Fn()) {
        // SAFETY: it is an aligned word of the link's memory.
        let futex = unsafe { AtomicU32::from_ptr(self.link.memory().add(SLEEPING).cast()) };
        let [shortest, longest] = if self.link.is_all_mapped() { [LONGEST_SLEEP; 2] } else { NAPS };
        let mut sleep = shortest;
        loop {
            futex.store(1, SeqCst);
            if self.must_stop.load(SeqCst) {
                return;
            }
            if self.is_empty() {
                let timeout = libc::timespec { tv_sec: 0, tv_nsec: sleep.as_nanos() as _ };
                // SAFETY: the word is mapped, and the time outlives the call.
                unsafe { libc::syscall(libc::SYS_futex, futex.as_ptr(), libc::FUTEX_WAIT, 1, &timeout) };
                sleep = longest.min(sleep + sleep / 4);
            } else {
                futex.store(0, SeqCst);
                work();
                sleep = shortest;
            }
        }
    }

    pub fn stop_serving(&self) {
        self.must_stop.store(true, SeqCst);
        self.wake(self.host.pe());
    }
}
