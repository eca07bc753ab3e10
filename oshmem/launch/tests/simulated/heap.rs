//! An allocator that counts what the running PE holds.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub now: usize,
    pub peak: usize,
}

thread_local! {
    /// `None` while the simulator's own code runs.
    static USAGE: Cell<Option<Usage>> = const { Cell::new(None) };
}

/// Starts to count on from `usage`, and gives the count so far.
pub fn switch(usage: Option<Usage>) -> Option<Usage> {
    USAGE.replace(usage)
}

pub fn uncounted<T>(work: impl FnOnce() -> T) -> T {
    let usage = switch(None);
    let result = work();
    switch(usage);
    result
}

pub fn usage() -> Usage {
    USAGE.get().unwrap_or_default()
}

fn count(bytes: isize) {
    if let Some(Usage { now, peak }) = USAGE.get() {
        let now = now.saturating_add_signed(bytes);
        USAGE.set(Some(Usage { now, peak: peak.max(now) }));
    }
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}
