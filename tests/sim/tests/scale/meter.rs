//! Counts the bytes that this thread has allocated, so that each simulated PE can be charged its own.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

thread_local! {
    static LIVE: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: it passes everything on.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LIVE.set(LIVE.get() + layout.size() as isize);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LIVE.set(LIVE.get() - layout.size() as isize);
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The result of `work`, and how much more is allocated after it.
pub fn metered<R>(work: impl FnOnce() -> R) -> (R, isize) {
    let before = LIVE.get();
    (work(), LIVE.get() - before)
}

/// For the simulator's own work inside a PE's.
pub fn unmetered<R>(work: impl FnOnce() -> R) -> R {
    let (result, growth) = metered(work);
    LIVE.set(LIVE.get() - growth);
    result
}
