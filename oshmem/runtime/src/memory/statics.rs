//! The segment of the executable's global and static variables.
#![allow(unsafe_code)]

use super::{
    executable::{Executable, page_size},
    fork,
    remap::{self, pointer},
};
use crate::{Call, fatal};
use mca_abi::{Dest, Mapping, Segment};
use nix::{
    errno::Errno,
    sys::memfd::{MFdFlags, memfd_create},
};
use std::{
    fs::File,
    io,
    ops::Range,
    os::fd::{AsRawFd, IntoRawFd},
};

pub struct Statics {
    pub segment: Segment,
    /// Why neighbours cannot map them, if they cannot.
    pub why_private: Option<String>,
    /// What lies within the segment and is not writable, with its protection. The medium code model
    /// puts large constants there.
    holes: Vec<(Range<usize>, i32)>,
}

impl Statics {
    pub fn find(may_remap: bool) -> Self {
        let executable = Executable::find();
        let stretches = executable.stretches();
        let (start, end) = (stretches[0].addresses.start, stretches[stretches.len() - 1].addresses.end);
        let is_within = |pages: &Range<usize>| start <= pages.start && pages.end <= end;
        let gaps = executable.gaps().filter(is_within).filter(reserve).map(|gap| (gap, libc::PROT_NONE));
        let holes = executable.constants().filter(|(pages, _)| is_within(pages)).chain(gaps).collect();
        // SAFETY: the program's data is mapped until exit.
        let memory = unsafe { Dest::new(std::ptr::with_exposed_provenance_mut(start), end - start) };
        let mut segment = Segment { memory, is_shareable: false, fd: -1 };
        let share = || -> io::Result<()> {
            fork::can_keep_children_apart(&executable)?;
            let file = remap::into_shared_memory(&stretches)?;
            (segment.is_shareable, segment.fd) = (true, file.as_raw_fd());
            fork::keep_children_apart(file, stretches);
            Ok(())
        };
        let why_private = match may_remap.then(share) {
            Some(shared) => shared.err().map(|error| format!("they cannot be shared: {error}")),
            None => Some("oshmem_remap_statics is off".into()),
        };
        Self { segment, why_private, holes }
    }

    /// Unused memory for a program that has no symmetric statics, since components count on two
    /// segments. `len` is that of the other PEs' statics, or `usize::MAX` if none has any.
    pub fn stand_in(len: usize) -> io::Result<Self> {
        let len = if len == usize::MAX { page_size() } else { len };
        let file = File::from(memfd_create("oshmem-stand-in", MFdFlags::MFD_CLOEXEC)?);
        file.set_len(len as u64)?;
        let memory = Mapping::new(&file, len, page_size())?.leak();
        let segment = Segment { memory, is_shareable: true, fd: file.into_raw_fd() };
        Ok(Self { segment, why_private: None, holes: Vec::new() })
    }

    /// A network card registers a range for writing only if all of it is writable. So it is, until
    /// the result is dropped.
    pub fn all_writable(&self, call: Call) -> AllWritable<'_> {
        self.protect_holes(call, libc::PROT_READ | libc::PROT_WRITE);
        AllWritable(self, call)
    }

    fn protect_holes(&self, call: Call, added: i32) {
        for (pages, protection) in &self.holes {
            // SAFETY: the pages are the executable's, and keep the rights that they had.
            let status = unsafe { libc::mprotect(pointer(pages), pages.len(), protection | added) };
            if let Err(error) = Errno::result(status) {
                fatal(
                    call,
                    format_args!("cannot protect the constants among the statics: {error}; raise ulimit -d"),
                );
            }
        }
    }
}

pub struct AllWritable<'a>(&'a Statics, Call);

impl Drop for AllWritable<'_> {
    fn drop(&mut self) {
        self.0.protect_holes(self.1, 0);
    }
}

/// Maps pages that give no access, and returns whether that was possible.
fn reserve(pages: &Range<usize>) -> bool {
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE | libc::MAP_FIXED_NOREPLACE;
    // SAFETY: this replaces no mapping.
    unsafe { libc::mmap(pointer(pages), pages.len(), libc::PROT_NONE, flags, -1, 0) == pointer(pages) }
}
