//! Copies the executable's data into a memfd, and maps that over it.
//!
//! A write between the copy and the mapping would be lost. So this code writes no static meanwhile,
//! and any other thread that does is held in a fault handler until the mapping is there.
#![allow(unsafe_code)]

use super::executable::{Stretch, page_size};
use nix::errno::Errno;
use nix::sys::{
    memfd::{MFdFlags, memfd_create},
    signal::{SaFlags, SigAction, SigHandler, SigSet, SigmaskHow, Signal, sigaction},
};
use std::{
    fs::{self, File},
    io,
    ops::Range,
    os::{fd::AsRawFd, unix::fs::FileExt},
    ptr,
};

pub fn into_shared_memory(stretches: &[Stretch]) -> io::Result<File> {
    let start = stretches[0].addresses.start;
    let file = File::from(memfd_create("oshmem-statics", MFdFlags::MFD_CLOEXEC)?);
    file.set_len((stretches[stretches.len() - 1].addresses.end - start) as u64)?;
    let pagemap = File::open("/proc/self/pagemap").ok();
    let _frozen = Frozen::new(stretches)?;
    for stretch in stretches {
        for pages in used_pages(stretch, pagemap.as_ref()) {
            write(&file, pages.start - start, pages)?;
        }
    }
    for Stretch { addresses, .. } in stretches {
        let (protection, flags) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_SHARED | libc::MAP_FIXED);
        let offset = (addresses.start - start) as i64;
        // SAFETY: the new pages hold what the old ones do.
        if unsafe {
            libc::mmap(pointer(addresses), addresses.len(), protection, flags, file.as_raw_fd(), offset)
        } == libc::MAP_FAILED
        {
            cannot_restore(Errno::last());
        }
    }
    Ok(file)
}

fn cannot_restore(error: Errno) -> ! {
    crate::fatal(
        "shmem_init",
        format_args!("cannot map the program's data: {error}; set -mca oshmem_remap_statics 0"),
    )
}

pub fn pointer(addresses: &Range<usize>) -> *mut libc::c_void {
    ptr::with_exposed_provenance_mut(addresses.start)
}

/// The runs of pages that are not all zeros. `pagemap` spares reading `.bss` that was never touched.
fn used_pages(stretch: &Stretch, pagemap: Option<&File>) -> Vec<Range<usize>> {
    const PRESENT_OR_SWAPPED: u64 = 3 << 62;
    let (page, mut runs) = (page_size(), Vec::<Range<usize>>::new());
    let mut entries = [[0u8; 8]; 512];
    for (index, address) in stretch.addresses.clone().step_by(page).enumerate() {
        if index % entries.len() == 0 {
            let read = |pagemap: &File| {
                pagemap.read_exact_at(entries.as_flattened_mut(), (address / page * 8) as u64).ok()
            };
            if pagemap.and_then(read).is_none() {
                entries.fill(PRESENT_OR_SWAPPED.to_ne_bytes());
            }
        }
        let is_touched = address < stretch.zeros_from
            || u64::from_ne_bytes(entries[index % entries.len()]) & PRESENT_OR_SWAPPED != 0;
        // SAFETY: the page is mapped. Volatile reads keep this out of libc, where AddressSanitizer would object.
        let is_nonzero = |word| unsafe { ptr::with_exposed_provenance::<u64>(word).read_volatile() } != 0;
        if is_touched && (address..address + page).step_by(8).any(is_nonzero) {
            match runs.last_mut() {
                Some(run) if run.end == address => run.end += page,
                _ => runs.push(address..address + page),
            }
        }
    }
    runs
}

fn write(file: &File, mut offset: usize, mut pages: Range<usize>) -> io::Result<()> {
    while !pages.is_empty() {
        // SAFETY: the pages are mapped. The bare call keeps AddressSanitizer from checking its red zones.
        let written = unsafe {
            libc::syscall(libc::SYS_pwrite64, file.as_raw_fd(), pointer(&pages), pages.len(), offset)
        };
        let written = usize::try_from(written).map_err(|_| io::Error::last_os_error())?;
        (offset, pages.start) = (offset + written, pages.start + written);
    }
    Ok(())
}

/// While this lives, nothing changes the data.
struct Frozen<'a> {
    stretches: &'a [Stretch],
    signal_mask: SigSet,
    /// The program's handler, if there are other threads and ours has taken its place.
    handler: Option<SigAction>,
}

impl<'a> Frozen<'a> {
    fn new(stretches: &'a [Stretch]) -> io::Result<Self> {
        /// The write is tried again on return. A real fault comes back too, to the program's handler.
        extern "C" fn hold(_: i32) {
            std::thread::yield_now();
        }
        // A new thread blocks every signal until it has first run.
        let_other_threads_run();
        let others = other_threads()?;
        if others.iter().any(|status| mask(status, "SigBlk:") & SEGV != 0) {
            return Err(io::Error::other("another thread blocks SIGSEGV, so it cannot be held meanwhile"));
        }
        let mut frozen = Self {
            stretches,
            signal_mask: SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?,
            handler: None,
        };
        if !others.is_empty() {
            let action = SigAction::new(
                SigHandler::Handler(hold),
                SaFlags::SA_ONSTACK | SaFlags::SA_RESTART,
                SigSet::empty(),
            );
            // SAFETY: the handler makes one system call.
            frozen.handler = Some(unsafe { sigaction(Signal::SIGSEGV, &action) }?);
            frozen.protect(libc::PROT_READ)?;
        }
        Ok(frozen)
    }

    fn protect(&self, protection: i32) -> nix::Result<()> {
        self.stretches.iter().try_for_each(|Stretch { addresses, .. }| {
            // SAFETY: a write to these pages is held, not lost, until they are writable again.
            Errno::result(unsafe { libc::mprotect(pointer(addresses), addresses.len(), protection) })
                .map(drop)
        })
    }
}

impl Drop for Frozen<'_> {
    fn drop(&mut self) {
        if let Some(handler) = self.handler {
            self.protect(libc::PROT_READ | libc::PROT_WRITE).unwrap_or_else(|error| cannot_restore(error));
            // A thread that faulted a moment ago may not have its signal yet, and that must find our handler.
            let_other_threads_run();
            // SAFETY: this is the handler that the program had.
            unsafe { sigaction(Signal::SIGSEGV, &handler) }.unwrap_or_else(|error| cannot_restore(error));
        }
        self.signal_mask.thread_set_mask().unwrap_or_else(|error| cannot_restore(error));
    }
}

const SEGV: u64 = 1 << (libc::SIGSEGV - 1);

/// Returns once each has been seen asleep, or has run for a while.
fn let_other_threads_run() {
    const ENOUGH_CPU_NS: u64 = 200_000;
    let cpu_ns = |task: &std::path::Path| {
        fs::read_to_string(task.join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
    };
    for task in other_tasks().unwrap_or_default() {
        let Some(before) = cpu_ns(&task) else {
            std::thread::sleep(std::time::Duration::from_millis(2));
            continue;
        };
        let is_runnable = || {
            fs::read_to_string(task.join("status"))
                .is_ok_and(|status| status.contains("State:\tR") || status.contains("State:\tD"))
        };
        while is_runnable() && cpu_ns(&task).is_some_and(|now| now < before + ENOUGH_CPU_NS) {
            std::thread::sleep(std::time::Duration::from_micros(100));
        }
    }
}

fn other_tasks() -> io::Result<Vec<std::path::PathBuf>> {
    let me = nix::unistd::gettid().to_string();
    Ok(fs::read_dir("/proc/self/task")?
        .flatten()
        .filter(|task| task.file_name() != *me)
        .map(|task| task.path())
        .collect())
}

/// The `status` file of each.
fn other_threads() -> io::Result<Vec<String>> {
    Ok(other_tasks()?.iter().filter_map(|task| fs::read_to_string(task.join("status")).ok()).collect())
}

fn mask(status: &str, field: &str) -> u64 {
    let value = status.lines().find_map(|line| line.strip_prefix(field));
    value.and_then(|hex| u64::from_str_radix(hex.trim(), 16).ok()).unwrap_or(0)
}
