//! What this process may use: CPUs, descriptors and memory.
//!
//! A process that is almost out of descriptors or memory fails wherever it happens to be, and may
//! have too little left to say why. So it makes sure of a margin before it starts.
#![allow(unsafe_code)]

use nix::errno::Errno;
use nix::sys::resource::{Resource, getrlimit};
use std::{io, ptr};

/// Enough for a PE's own channel and its transports. A leader, and peers over TCP, need more.
const DESCRIPTORS_NEEDED: usize = 40;
/// Enough for the threads' stacks, the transports' queues and a small heap.
const MIB_NEEDED: usize = 16;

#[derive(Debug, thiserror::Error)]
pub enum Shortage {
    #[error("a PE needs {DESCRIPTORS_NEEDED} free descriptors, but has {free} of {limit}; raise `ulimit -n`")]
    Descriptors { free: usize, limit: u64 },
    #[error(
        "out of memory: {MIB_NEEDED} MiB are needed to start; free some, or raise `ulimit -v` and `ulimit -d`"
    )]
    Memory,
}

/// What to do about `error`, to follow it in a message. Empty unless something has run out.
pub fn remedy(error: &io::Error) -> &'static str {
    match error.raw_os_error() {
        Some(libc::EMFILE) => "; raise `ulimit -n` or start fewer PEs",
        Some(libc::ENFILE) => "; raise the sysctl fs.file-max or start fewer PEs",
        Some(libc::EAGAIN) => {
            "; there are too many processes and threads: raise `ulimit -u` or start fewer PEs"
        }
        Some(libc::ENOMEM | libc::ENOBUFS) => "; free some memory, raise `ulimit -v` or start fewer PEs",
        _ => "",
    }
}

/// Raises the soft limit if a descriptor for each PE would take half of it, or too few are free.
pub(crate) fn provide_descriptors(n_pes: u32) -> Result<(), Shortage> {
    let wanted = DESCRIPTORS_NEEDED as u64 + u64::from(n_pes);
    let is_ample = getrlimit(Resource::RLIMIT_NOFILE).is_ok_and(|(soft, _)| wanted <= soft / 2);
    if is_ample && check_descriptors().is_ok() {
        return Ok(());
    }
    mca_net::raise_descriptor_limit(wanted);
    check_descriptors()
}

fn check_descriptors() -> Result<(), Shortage> {
    let Ok((limit, _)) = getrlimit(Resource::RLIMIT_NOFILE) else { return Ok(()) };
    // SAFETY: F_GETFD takes no argument, and changes nothing.
    let is_free = |&fd: &i32| unsafe { libc::fcntl(fd, libc::F_GETFD) } < 0;
    let highest_first = (0..limit.try_into().unwrap_or(i32::MAX)).rev();
    match highest_first.filter(is_free).take(DESCRIPTORS_NEEDED).count() {
        DESCRIPTORS_NEEDED => Ok(()),
        free => Err(Shortage::Descriptors { free, limit }),
    }
}

/// Private, writable pages count against every limit, even if they are never touched.
pub fn check_memory() -> Result<(), Shortage> {
    let (length, access) = (MIB_NEEDED << 20, libc::PROT_READ | libc::PROT_WRITE);
    // SAFETY: the kernel chooses an unused address.
    let pages = unsafe {
        libc::mmap(ptr::null_mut(), length, access, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS, -1, 0)
    };
    if pages == libc::MAP_FAILED {
        return Err(Shortage::Memory);
    }
    // SAFETY: nothing else knows of these pages.
    unsafe { libc::munmap(pages, length) };
    Ok(())
}

/// A bit for each CPU that this thread may use, without trailing zeros.
pub fn allowed_cpus() -> io::Result<Vec<u64>> {
    // Linux is built for at most 8,192 CPUs, while a `cpu_set_t` stops at 1,024.
    let mut mask = vec![0u64; 128];
    // SAFETY: the kernel writes no more than the length given.
    Errno::result(unsafe { libc::sched_getaffinity(0, size_of_val(&mask[..]), mask.as_mut_ptr().cast()) })?;
    mask.truncate(mask.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1));
    Ok(mask)
}
