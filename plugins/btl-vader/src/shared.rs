//! Memory that neighbours share: a file with no name, which they open through `/proc`.
#![allow(unsafe_code)]

use mca_abi::Dest;
use memmap2::{Advice, MmapOptions, MmapRaw};
use nix::sys::memfd::{MFdFlags, memfd_create};
use std::{fs::File, io, os::fd::AsRawFd};

pub struct SharedFile(File);

pub struct Mapping(MmapRaw);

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

    /// The mapping outlives the descriptor, and stays out of core dumps.
    pub fn map(&self, len: usize) -> io::Result<Mapping> {
        let mapping = MmapOptions::new().len(len).no_reserve_swap().map_raw(&self.0)?;
        mapping.advise(Advice::DontDump)?;
        Ok(Mapping(mapping))
    }
}

impl Mapping {
    /// Valid until the mapping is dropped, which is when the BTL is released.
    pub fn memory(&self) -> Dest<'static> {
        // SAFETY: it is mapped for reading and writing, and no key is used after the BTL's release.
        unsafe { Dest::new(self.0.as_mut_ptr(), self.0.len()) }
    }
}
