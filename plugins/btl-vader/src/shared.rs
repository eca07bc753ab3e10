//! Memory that neighbours share: a file with no name, which they open through `/proc`.
#![allow(unsafe_code)]

use mca_abi::{Dest, HUGE_PAGE};
use nix::sys::memfd::{MFdFlags, memfd_create};
use std::{fs::File, io, os::fd::AsRawFd};

const LARGEST_BASE_PAGE: usize = 64 << 10;

pub struct SharedFile(File);

pub struct Mapping(mca_abi::Mapping);

impl SharedFile {
    pub fn create(len: usize) -> io::Result<Self> {
        let file = File::from(memfd_create("oshmem-queue", MFdFlags::MFD_CLOEXEC)?);
        file.set_len(len as u64)?;
        Ok(Self(file))
    }

    pub fn of_process(pid: i32, fd: i32) -> io::Result<Self> {
        File::options().read(true).write(true).open(format!("/proc/{pid}/fd/{fd}")).map(Self)
    }

    pub fn fd(&self) -> i32 {
        self.0.as_raw_fd()
    }

    pub fn map(&self, len: usize) -> io::Result<Mapping> {
        // A short one that lies close to others shares their page table.
        let alignment = if len >= HUGE_PAGE { HUGE_PAGE } else { LARGEST_BASE_PAGE };
        mca_abi::Mapping::new(&self.0, len, alignment).map(Mapping)
    }
}

impl Mapping {
    /// Valid until the mapping is dropped, which is when the BTL is released.
    pub fn memory(&self) -> Dest<'static> {
        // SAFETY: no key is used after the BTL's release.
        unsafe { self.0.memory().detach() }
    }
}
