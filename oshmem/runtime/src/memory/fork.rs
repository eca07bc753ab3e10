//! Once the statics are in shared memory, a forked child would share its parent's. This gives it a
//! private copy, as of the moment of the fork.
#![allow(unsafe_code)]

use super::{remap::pointer, statics::Stretch};
use libc::c_void;
use std::{
    cell::Cell,
    fs::File,
    os::fd::AsRawFd,
    ptr,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

struct Shared {
    file: File,
    stretches: Vec<Stretch>,
    len: usize,
}

static SHARED: OnceLock<Shared> = OnceLock::new();
/// A child's statics are private again, so its own forks need nothing.
static IS_CHILD: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// Not a static: in a Rust program, that would be among the memory in question.
    static SNAPSHOT: Cell<*mut c_void> = const { Cell::new(ptr::null_mut()) };
}

pub fn keep_children_apart(file: File, stretches: Vec<Stretch>) {
    let len = stretches[stretches.len() - 1].addresses.end - stretches[0].addresses.start;
    SHARED.get_or_init(|| Shared { file, stretches, len });
    // SAFETY: the library is never unloaded, and the child's handler makes only system calls.
    unsafe { libc::pthread_atfork(Some(take_snapshot), Some(drop_snapshot), Some(adopt_snapshot)) };
}

extern "C" fn take_snapshot() {
    if IS_CHILD.load(Ordering::Relaxed) {
        return;
    }
    let Shared { file, len, .. } = SHARED.wait();
    let (fd, flags) = (file.as_raw_fd(), libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE);
    // SAFETY: the reads fill a fresh mapping that is as long as the file. Holes are left untouched.
    unsafe {
        let snapshot = libc::mmap(ptr::null_mut(), *len, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0);
        if snapshot == libc::MAP_FAILED {
            crate::fatal(
                "fork",
                "there is no memory for the child's statics; raise ulimit -v, or set -mca oshmem_remap_statics 0",
            );
        }
        let mut at = libc::lseek(fd, 0, libc::SEEK_DATA);
        while at >= 0 {
            let run = libc::lseek(fd, at, libc::SEEK_HOLE) - at;
            let read = libc::pread(fd, snapshot.byte_add(at as usize), run as usize, at);
            at = if read > 0 { libc::lseek(fd, at + read as i64, libc::SEEK_DATA) } else { -1 };
        }
        SNAPSHOT.set(snapshot);
    }
}

extern "C" fn drop_snapshot() {
    let snapshot = SNAPSHOT.take();
    if !snapshot.is_null() {
        // SAFETY: it is the mapping that `take_snapshot` made, and only the child needs it.
        unsafe { libc::munmap(snapshot, SHARED.wait().len) };
    }
}

extern "C" fn adopt_snapshot() {
    let snapshot = SNAPSHOT.take();
    if snapshot.is_null() {
        return;
    }
    let stretches = &SHARED.wait().stretches;
    for Stretch { addresses, .. } in stretches {
        let (offset, len) = (addresses.start - stretches[0].addresses.start, addresses.len());
        // SAFETY: the snapshot holds what these pages did, and the child has no other thread.
        unsafe {
            libc::mremap(
                snapshot.byte_add(offset),
                len,
                len,
                libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED,
                pointer(addresses),
            )
        };
    }
    IS_CHILD.store(true, Ordering::Relaxed);
}
