//! A shared mapping of a file, at an address that lets the kernel use huge pages for it.
#![allow(unsafe_code)]

use crate::Dest;
use libc::{MAP_ANONYMOUS, MAP_FAILED, MAP_FIXED, MAP_NORESERVE, MAP_PRIVATE, MAP_SHARED};
use std::{fs::File, io, os::fd::AsRawFd, ptr};

/// Where base pages have 4 KiB.
pub const HUGE_PAGE: usize = 2 << 20;

/// It outlives the file's descriptor, and stays out of core dumps.
pub struct Mapping(Dest<'static>);

impl Mapping {
    /// `alignment` is a whole number of pages.
    pub fn new(file: &File, len: usize, alignment: usize) -> io::Result<Self> {
        let (reserving, sharing) = (MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, MAP_SHARED | MAP_FIXED);
        // SAFETY: every call is confined to address space that the first one reserves.
        unsafe {
            let space =
                libc::mmap(ptr::null_mut(), len.saturating_add(alignment), libc::PROT_NONE, reserving, -1, 0);
            if space == MAP_FAILED {
                return Err(io::Error::last_os_error());
            }
            let lead = space.addr().next_multiple_of(alignment) - space.addr();
            let start = space.byte_add(lead);
            if lead > 0 {
                libc::munmap(space, lead);
            }
            let whole = len.next_multiple_of(libc::sysconf(libc::_SC_PAGESIZE) as usize);
            libc::munmap(start.byte_add(whole), alignment - lead);
            let mapping = Self(Dest::new(start.cast(), len));
            let rights = libc::PROT_READ | libc::PROT_WRITE;
            if libc::mmap(start, len, rights, sharing, file.as_raw_fd(), 0) == MAP_FAILED {
                return Err(io::Error::last_os_error());
            }
            // Failing to take the advice is harmless.
            libc::madvise(start, len, libc::MADV_DONTDUMP);
            Ok(mapping)
        }
    }

    pub fn memory(&self) -> Dest<'_> {
        self.0
    }

    pub fn leak(self) -> Dest<'static> {
        std::mem::ManuallyDrop::new(self).0
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: `new` has mapped it, and `memory` lends it for no longer than this lives.
        unsafe { libc::munmap(self.0.as_ptr().cast(), self.0.len()) };
    }
}
