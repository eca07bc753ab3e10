//! What the PEs of a job share, whether they are threads or processes: records, a barrier and segments.
#![allow(unsafe_code)]

use crate::job::{PES, SEGMENT};
use mca_abi::{Dest, Pe, Segment, Segments};
use nix::sys::memfd::{MFdFlags, memfd_create};
use std::{
    fs::File,
    os::fd::IntoRawFd,
    sync::atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicUsize, Ordering::SeqCst},
};

const LONGEST_CARD: usize = 4096;

struct Record {
    is_published: AtomicBool,
    len: AtomicUsize,
    bytes: [AtomicU8; LONGEST_CARD],
}

struct Notices {
    arrivals: AtomicU32,
    records: [Record; PES as usize],
}

const _: () = assert!(size_of::<Notices>() <= SEGMENT);

pub struct Board {
    notices: Segment,
    segments: [Segments; PES as usize],
}

fn map(file: File) -> Segment {
    file.set_len(SEGMENT as u64).unwrap();
    let mapping = Box::leak(Box::new(memmap2::MmapRaw::map_raw(&file).unwrap()));
    // SAFETY: the mapping is never unmapped.
    let memory = unsafe { Dest::new(mapping.as_mut_ptr(), SEGMENT) };
    Segment { memory, is_shareable: true, fd: file.into_raw_fd() }
}

impl Board {
    pub fn new() -> Self {
        Self::in_files(|| memfd_create("segment", MFdFlags::MFD_CLOEXEC).unwrap().into())
    }

    /// The board that another process has made, given its `files`.
    pub fn of(process: u32, files: &[u32]) -> Self {
        let mut paths = files.iter().map(|fd| format!("/proc/{process}/fd/{fd}"));
        Self::in_files(|| File::options().read(true).write(true).open(paths.next().unwrap()).unwrap())
    }

    fn in_files(mut next: impl FnMut() -> File) -> Self {
        let notices = map(next());
        Self {
            notices,
            segments: std::array::from_fn(|_| Segments { heap: map(next()), statics: map(next()) }),
        }
    }

    pub fn files(&self) -> impl Iterator<Item = i32> {
        [self.notices.fd].into_iter().chain(self.segments.iter().flat_map(|pe| [pe.heap.fd, pe.statics.fd]))
    }

    fn notices(&self) -> &Notices {
        // SAFETY: the mapping is aligned, long enough and at first zero, and holds only atomics.
        unsafe { &*self.notices.memory.as_ptr().cast() }
    }

    pub fn segments_of(&self, pe: Pe) -> &Segments {
        &self.segments[pe.index()]
    }

    pub fn publish(&self, pe: Pe, bytes: &[u8]) {
        let record = &self.notices().records[pe.index()];
        record.bytes[..bytes.len()].iter().zip(bytes).for_each(|(cell, &byte)| cell.store(byte, SeqCst));
        record.len.store(bytes.len(), SeqCst);
        assert!(!record.is_published.swap(true, SeqCst), "a BTL publishes once");
    }

    pub fn record_of(&self, pe: Pe) -> Option<&'static [u8]> {
        let Record { is_published, len, bytes } = &self.notices().records[pe.index()];
        // SAFETY: a published record never changes, and is never unmapped.
        is_published
            .load(SeqCst)
            .then(|| unsafe { std::slice::from_raw_parts(bytes.as_ptr().cast(), len.load(SeqCst)) })
    }

    /// Enters a barrier, and returns a test of whether every PE has.
    pub fn arrive(&self) -> impl Fn() -> bool {
        let arrivals = &self.notices().arrivals;
        let all_in = (arrivals.fetch_add(1, SeqCst) / PES + 1) * PES;
        move || arrivals.load(SeqCst) >= all_in
    }
}
