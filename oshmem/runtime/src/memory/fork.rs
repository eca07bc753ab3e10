//! Once the statics are in shared memory, a forked child would share its parent's. This gives it a
//! private copy, as of the moment of the fork.
//!
//! Our handlers must be the first to be registered. Then the copy is taken after all other handlers
//! have prepared, and is in place before any of them runs in the child.
#![allow(unsafe_code)]

use super::{
    executable::{Executable, Stretch},
    remap::pointer,
};
use crate::{fatal, mistake::print_line};
use libc::c_void;
use nix::{
    errno::Errno,
    unistd::{Whence, lseek},
};
use std::{
    cell::Cell,
    fs::File,
    io,
    os::unix::fs::{FileExt, MetadataExt},
    ptr,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

struct Shared {
    file: File,
    /// Tells the file from whatever gets its descriptor, if the program closes that.
    inode: Option<u64>,
    stretches: Vec<Stretch>,
    len: usize,
}

static SHARED: OnceLock<Shared> = OnceLock::new();
static HAS_HANDLERS: AtomicBool = AtomicBool::new(false);
/// A child's statics are private again, so its own forks need nothing.
static IS_CHILD: AtomicBool = AtomicBool::new(false);

thread_local! {
    static SNAPSHOT: Cell<*mut c_void> = const { Cell::new(ptr::null_mut()) };
}

/// For a constructor that runs before any other.
pub fn register_fork_handlers() {
    // SAFETY: the library is never unloaded, and the child's handler makes only system calls.
    let status =
        unsafe { libc::pthread_atfork(Some(take_snapshot), Some(drop_snapshot), Some(adopt_snapshot)) };
    HAS_HANDLERS.store(status == 0, Ordering::Relaxed);
}

pub fn can_keep_children_apart(executable: &Executable) -> io::Result<()> {
    let names = |part: &[u8]| executable.dynamic_names().any(|name| name.ends_with(part));
    let is_there_from_start = || names(b"libshmem.so.1") || executable.contains(HAS_HANDLERS.as_ptr().addr());
    if executable.is_static() {
        Err(io::Error::other("the C library's variables are among them"))
    } else if !HAS_HANDLERS.load(Ordering::Relaxed) {
        Err(io::Error::other("the library's fork handlers could not be registered"))
    } else if !is_there_from_start() && names(b"_atfork") {
        Err(io::Error::other("the program may have registered a fork handler before it loaded the library"))
    } else {
        Ok(())
    }
}

pub fn keep_children_apart(file: File, stretches: Vec<Stretch>) {
    let len = stretches[stretches.len() - 1].addresses.end - stretches[0].addresses.start;
    SHARED.get_or_init(|| Shared { inode: inode_of(&file), file, stretches, len });
}

fn inode_of(file: &File) -> Option<u64> {
    file.metadata().ok().map(|metadata| metadata.ino())
}

extern "C" fn take_snapshot() {
    let Some(Shared { file, inode, len, .. }) = SHARED.get().filter(|_| !IS_CHILD.load(Ordering::Relaxed))
    else {
        return;
    };
    if inode_of(file) != *inode {
        fatal(
            "fork",
            "a descriptor of the library has been closed; close only those that the program opened",
        );
    }
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
    // SAFETY: the kernel chooses an unused address.
    let snapshot =
        unsafe { libc::mmap(ptr::null_mut(), *len, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0) };
    let copied = match snapshot {
        libc::MAP_FAILED => Err(io::Error::last_os_error()),
        // SAFETY: the mapping is that long, and nothing else knows of it.
        _ => read_sparsely(file, unsafe { std::slice::from_raw_parts_mut(snapshot.cast(), *len) }),
    };
    if let Err(error) = copied {
        let remedy = "raise ulimit -v, or set -mca oshmem_remap_statics 0";
        fatal("fork", format_args!("there is no memory for the child's statics ({error}); {remedy}"));
    }
    SNAPSHOT.set(snapshot);
}

/// Leaves the file's holes untouched in `bytes`.
fn read_sparsely(file: &File, bytes: &mut [u8]) -> io::Result<()> {
    let mut end = 0;
    loop {
        let start = match lseek(file, end, Whence::SeekData) {
            Err(Errno::ENXIO) => return Ok(()),
            start => start?,
        };
        end = lseek(file, start, Whence::SeekHole)?;
        file.read_exact_at(&mut bytes[start as usize..end as usize], start as u64)?;
    }
}

extern "C" fn drop_snapshot() {
    let snapshot = SNAPSHOT.take();
    if !snapshot.is_null() {
        // SAFETY: it is the whole mapping that `take_snapshot` made, so this cannot fail. Only the child needs it.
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
        let flags = libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED;
        // SAFETY: the snapshot holds what these pages did, and the child has no other thread. The call
        // is bare because UCX hooks libc's `mremap`, and loses its last argument.
        let moved = unsafe {
            libc::syscall(libc::SYS_mremap, snapshot.byte_add(offset), len, len, flags, pointer(addresses))
        };
        if moved as usize != addresses.start {
            print_line(format_args!(
                "fork: cannot give the child statics of its own: {}; set -mca oshmem_remap_statics 0",
                Errno::last()
            ));
            // SAFETY: it may be called at any time. Going on would change the parent's variables.
            unsafe { libc::_exit(255) };
        }
    }
    IS_CHILD.store(true, Ordering::Relaxed);
}
