//! Makes running out of memory one clear message instead of an abort.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

struct Explaining;

#[global_allocator]
static ALLOCATOR: Explaining = Explaining;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Explaining {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller has made the same promises to us.
        checked(unsafe { System.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        let message =
            b"oshrun: out of memory; free some, raise `ulimit -v` and `ulimit -d`, or start fewer PEs\n";
        let _ = nix::unistd::write(std::io::stderr(), message);
        // SAFETY: `_exit` has no preconditions. Oshrun's other process ends what is left of the job.
        unsafe { libc::_exit(1) }
    }
    block
}
