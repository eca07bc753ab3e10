//! The heap's segment: the program's blocks, the runtime's own words, the collectives' workspace and the SPML's tail.
#![allow(unsafe_code)]

use super::{Shortage, allocator::Allocator, collapser::Collapser};
use crate::{Call, fatal, mistake::print_line, process::Process};
use mca_abi::{Dest, HUGE_PAGE, Mapping, Segment};
use nix::sys::memfd::{MFdFlags, memfd_create};
use spml::{Spml, SpmlHandle};
use std::{
    fs::File,
    io,
    os::fd::AsRawFd,
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

/// Every heap starts at a multiple of this, and its parts do too.
const LEAST_ALIGNMENT: usize = HUGE_PAGE;
const GREATEST_ALIGNMENT: usize = 1 << 30;
/// A block of a cache line or more starts on one.
const CACHE_LINE: usize = 64;
/// How many words there are for locks' waiters to sleep on. A power of two, so that tickets may wrap.
pub const FUTEXES: usize = 4096;
const FUTEXES_LEN: usize = FUTEXES * size_of::<u32>();
/// The futexes, and then a line for the warnings' words.
const OWN_LEN: usize = FUTEXES_LEN + 128;

pub struct Heap {
    pub segment: Segment,
    /// What the program may allocate.
    pub capacity: usize,
    tail_len: usize,
    /// What the heap's address is a multiple of, on every PE.
    alignment: usize,
    blocks: Mutex<Allocator>,
    workspace: Mutex<Allocator>,
    /// From here on, no block has ever been: the memory is zero, and left out of core dumps.
    untouched_from: AtomicUsize,
    pub has_failed: AtomicBool,
    /// Its thread ends before the mapping does.
    collapser: Option<Collapser>,
    /// `None` if the SPML owns the memory.
    _own: Option<(Mapping, Arc<File>)>,
}

impl Heap {
    pub fn new(call: Call, process: &Process, spml: SpmlHandle<'_>, len: usize, is_pinned: bool) -> Self {
        let settings = process.settings();
        let page = if settings.huge_pages {
            settings.huge_page_size.0.max(LEAST_ALIGNMENT)
        } else {
            LEAST_ALIGNMENT
        };
        let capacity = len.next_multiple_of(4096);
        let futexes_start = capacity.next_multiple_of(LEAST_ALIGNMENT);
        let tail_len = spml.heap_tail();
        let total = futexes_start
            .saturating_add(settings.workspace_size.0.max(OWN_LEN))
            .saturating_add(tail_len)
            .min(1 << 62)
            .next_multiple_of(page);
        // Where rounding has left no room for our own words, they take it from the workspace, and not a further huge page.
        let workspace_start = futexes_start.saturating_add(OWN_LEN);
        let workspace_len =
            settings.workspace_size.0.min(total.saturating_sub(tail_len).saturating_sub(workspace_start));

        let given = spml.allocate_heap(total);
        let alignment = if given.is_empty() {
            capacity.next_power_of_two().min(GREATEST_ALIGNMENT).max(page)
        } else {
            spml::HEAP_ALIGNMENT
        };
        let own = given.is_empty().then(|| {
            let (mapping, file) = create(call, process, total, alignment).unwrap_or_else(|error| {
                fatal(call, format_args!("cannot make a heap of {len} bytes: {error}; lower SHMEM_SYMMETRIC_SIZE, or raise ulimit -v, -f or -n"))
            });
            (mapping, Arc::new(file))
        });
        // SAFETY: the heap keeps the mapping, and outlives the SPML and all else that is given the segment.
        let memory = own.as_ref().map_or(given, |(mapping, _)| unsafe { mapping.memory().detach() });
        let file = own.as_ref().map(|(_, file)| file);
        advise(memory, libc::MADV_DONTDUMP);
        // The kernel cannot move pages that a network card has pinned.
        let collapses = settings.collapse_pages && !settings.huge_pages && !is_pinned;
        Self {
            segment: Segment {
                memory,
                is_shareable: file.is_some(),
                fd: file.map_or(-1, |file| file.as_raw_fd()),
            },
            capacity,
            tail_len,
            alignment,
            blocks: Mutex::new(Allocator::new(0, capacity)),
            workspace: Mutex::new(Allocator::new(workspace_start, workspace_len / 128 * 128)),
            untouched_from: 0.into(),
            has_failed: false.into(),
            collapser: file.filter(|_| collapses).map(|file| Collapser::new(file.clone(), memory)),
            _own: own,
        }
    }

    pub fn without_tail(&self) -> Dest<'static> {
        self.segment.memory.part(0, self.segment.memory.len() - self.tail_len)
    }

    /// The same in every PE's heap.
    pub fn futex_offset(&self, index: usize) -> usize {
        self.capacity.next_multiple_of(LEAST_ALIGNMENT) + index * size_of::<u32>()
    }

    /// A word that is zero at first, and is in the same place on every PE.
    pub fn warnings_word(&self) -> *mut u64 {
        self.segment.memory.part(self.futex_offset(FUTEXES), size_of::<u64>()).as_ptr().cast()
    }

    #[cold]
    pub(super) fn shortage(&self, len: usize, alignment: usize) -> Shortage {
        Shortage { len, alignment, capacity: self.capacity, largest: self.blocks().largest_free() }
    }

    pub(super) fn blocks(&self) -> MutexGuard<'_, Allocator> {
        self.blocks.lock().unwrap()
    }

    pub(super) fn offset_of(&self, pointer: *const u8) -> Option<usize> {
        Some(pointer.addr().wrapping_sub(self.segment.memory.as_ptr().addr()))
            .filter(|&offset| offset < self.capacity)
    }

    pub(super) fn allocate(&self, len: usize, alignment: usize, is_zeroed: bool) -> Option<*mut u8> {
        if alignment > self.alignment {
            return None;
        }
        let preferred = if len >= CACHE_LINE { alignment.max(CACHE_LINE) } else { alignment };
        let mut blocks = self.blocks();
        let offset = blocks.allocate(len, preferred).or_else(|| blocks.allocate(len, alignment))?;
        let (block, used_before) = (self.segment.memory.part(offset, len), self.note_use(offset, len));
        if is_zeroed {
            block.part(0, used_before.saturating_sub(offset).min(len)).zero();
        }
        Some(block.as_ptr())
    }

    pub(super) fn resize(&self, offset: usize, old_len: usize, len: usize) -> Option<*mut u8> {
        let old = self.segment.memory.part(offset, old_len);
        if self.blocks().resize(offset, len) {
            self.note_use(offset, len);
            return Some(old.as_ptr());
        }
        let moved = self.allocate(len, super::ALIGNMENT, false)?;
        self.segment.memory.part(self.offset_of(moved)?, old_len).copy_from(old);
        self.blocks().free(offset);
        Some(moved)
    }

    /// Returns where the untouched part began until now.
    fn note_use(&self, offset: usize, len: usize) -> usize {
        let (before, end) = (self.untouched_from.load(Ordering::Relaxed), offset + len);
        if let Some(collapser) = &self.collapser {
            collapser.watch(offset..end);
        }
        if end > before {
            let after = end.next_multiple_of(LEAST_ALIGNMENT);
            self.untouched_from.store(after, Ordering::Relaxed);
            advise(self.segment.memory.part(before, after - before), libc::MADV_DODUMP);
        }
        before
    }

    /// Zeroed memory from this PE's workspace.
    pub fn reserve(&self, len: usize) -> Option<Dest<'static>> {
        let memory = self.segment.memory.part(self.workspace.lock().unwrap().allocate(len.max(1), 128)?, len);
        memory.zero();
        Some(memory)
    }

    pub fn release(&self, reserved: Dest<'_>) {
        self.workspace
            .lock()
            .unwrap()
            .free(self.segment.memory.offset_of(reserved).expect("it was reserved"));
    }
}

/// Advice that changes no contents. Failing to take it is harmless.
fn advise(memory: Dest<'_>, advice: i32) {
    // SAFETY: the range is mapped.
    unsafe { libc::madvise(memory.as_ptr().cast(), memory.len(), advice) };
}

fn create(call: Call, process: &Process, len: usize, alignment: usize) -> io::Result<(Mapping, File)> {
    let with_flags = |flags: u32| {
        let file =
            File::from(memfd_create("oshmem-heap", MFdFlags::from_bits_retain(libc::MFD_CLOEXEC | flags))?);
        file.set_len(len as u64)?;
        Ok((Mapping::new(&file, len, alignment)?, file))
    };
    let page = process.settings().huge_page_size.0;
    if !process.settings().huge_pages {
        return with_flags(0);
    }
    with_flags(libc::MFD_HUGETLB | page.ilog2() << libc::MFD_HUGE_SHIFT).or_else(|error: io::Error| {
        if process.job.pe() == 0 {
            print_line(format_args!(
                "{call}: warning: cannot get {len} bytes of {page}-byte pages ({error}), so the heap has ordinary ones; \
                 raise vm.nr_hugepages"
            ));
        }
        with_flags(0)
    })
}
