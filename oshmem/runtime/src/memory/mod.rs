//! Symmetric memory: the heap's collective routines, and the two segments.

mod allocator;
pub(crate) mod checkers;
mod collapser;
mod executable;
mod fork;
pub(crate) mod guards;
pub(crate) mod heap;
mod remap;
pub(crate) mod size;
pub(crate) mod statics;
pub(crate) mod symmetric;

pub use fork::register_fork_handlers;

use crate::{
    Call, Team,
    collective::{barrier_all, check::agree_if_asked},
    fatal,
    mistake::print_line,
    session,
    warning::Warning,
};
use std::{fmt, ptr, sync::atomic::Ordering};

/// What `malloc` promises.
pub const ALIGNMENT: usize = allocator::GRANULE;

/// Returns null on every PE if `len` is 0 or too much, or if `alignment` is not a power of two.
pub fn allocate(call: Call, len: usize, alignment: usize, is_zeroed: bool) -> *mut u8 {
    try_allocate(call, len, alignment, is_zeroed).unwrap_or_else(|shortage| shortage.report(call))
}

/// For `SHMEMX_MALLOC_NO_BARRIER`. A tool counts on the barrier, and so do the guards.
pub fn allocate_without_barrier(call: Call, len: usize) -> *mut u8 {
    let session = session::current(call);
    if len == 0 || crate::tool::is_attached() || session.guards.is_some() {
        return allocate(call, len, ALIGNMENT, false);
    }
    agree_if_asked(call, Team::WORLD, format_args!("of {len} bytes"));
    session
        .heap
        .allocate(len, ALIGNMENT, false)
        .unwrap_or_else(|| session.heap.shortage(len, ALIGNMENT).report(call))
}

/// Leaves a failure for the caller to report.
pub fn try_allocate(call: Call, len: usize, alignment: usize, is_zeroed: bool) -> Result<*mut u8, Shortage> {
    let session = session::current(call);
    if len == 0 {
        return Ok(ptr::null_mut());
    }
    if !alignment.is_power_of_two() {
        Warning::BadAlignment
            .give(call, format_args!("alignment {alignment} is not a power of two, so the result is null"));
        barrier_all(call);
        return Ok(ptr::null_mut());
    }
    agree_if_asked(call, Team::WORLD, format_args!("of {len} bytes"));
    let block = match &session.guards {
        Some(guards) => guards.allocate(&session.heap, len, alignment, is_zeroed),
        None => session.heap.allocate(len, alignment, is_zeroed),
    };
    barrier_all(call);
    block.ok_or_else(|| session.heap.shortage(len, alignment))
}

pub fn free(call: Call, block: *mut u8) {
    if block.is_null() {
        return;
    }
    let session = session::current(call);
    let (offset, _) = checked_block(call, block);
    agree_if_asked(call, Team::WORLD, format_args!("of the block at offset {offset}"));
    barrier_all(call);
    match &session.guards {
        Some(guards) => guards.free(&session.heap, offset),
        None => session.heap.blocks().free(offset),
    }
}

/// On failure the old block stays as it was.
pub fn reallocate(call: Call, block: *mut u8, len: usize) -> *mut u8 {
    try_reallocate(call, block, len).unwrap_or_else(|shortage| shortage.report(call))
}

/// Leaves a failure for the caller to report.
pub fn try_reallocate(call: Call, block: *mut u8, len: usize) -> Result<*mut u8, Shortage> {
    if block.is_null() {
        return try_allocate(call, len, ALIGNMENT, false);
    }
    if len == 0 {
        free(call, block);
        return Ok(ptr::null_mut());
    }
    let session = session::current(call);
    let (offset, old_len) = checked_block(call, block);
    agree_if_asked(call, Team::WORLD, format_args!("of the block at offset {offset} to {len} bytes"));
    barrier_all(call);
    let resized = match &session.guards {
        Some(guards) => guards.resize(&session.heap, offset, old_len, len),
        None => session.heap.resize(offset, old_len, len),
    };
    barrier_all(call);
    resized.ok_or_else(|| session.heap.shortage(len, ALIGNMENT))
}

/// What a pointer points at, as the heap sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointee {
    /// The start of a block of this many bytes, or a few fewer.
    Block(usize),
    InsideBlock,
    Unallocated,
    OutsideHeap,
}

pub fn pointee(call: Call, pointer: *const u8) -> Pointee {
    let session::Session { heap, guards, .. } = session::current(call);
    let Some(offset) = heap.offset_of(pointer) else { return Pointee::OutsideHeap };
    let block = heap.blocks().containing(offset);
    let as_asked =
        |(start, len)| Some((start, guards.as_ref().map_or(Some(len), |guards| guards.len_of(start))?));
    match block.and_then(as_asked) {
        Some((start, len)) if start == offset => Pointee::Block(len),
        Some(_) => Pointee::InsideBlock,
        None => Pointee::Unallocated,
    }
}

/// The size of each PE's heap.
pub fn capacity(call: Call) -> usize {
    session::current(call).heap.capacity
}

/// The offset and the length of the block that starts at `pointer`.
fn checked_block(call: Call, pointer: *mut u8) -> (usize, usize) {
    let problem = match (pointee(call, pointer), session::current(call).heap.offset_of(pointer)) {
        (Pointee::Block(len), Some(offset)) => return (offset, len),
        (Pointee::InsideBlock, _) => "is not the start of its block",
        (Pointee::Unallocated, _) => "is not allocated, or has been freed already",
        _ => "is not in the symmetric heap",
    };
    fatal(call, format_args!("{pointer:p} {problem}; pass what shmem_malloc returned"))
}

/// A request that the heap has no room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortage {
    len: usize,
    alignment: usize,
    capacity: usize,
    largest: usize,
}

impl Shortage {
    /// Programs probe for the heap's size, so only the first failure is explained.
    #[cold]
    fn report(self, call: Call) -> *mut u8 {
        let session = session::current(call);
        if session.process.job.pe() == 0 && !session.heap.has_failed.swap(true, Ordering::Relaxed) {
            print_line(format_args!("PE 0: {call}: {self}"));
        }
        ptr::null_mut()
    }
}

impl fmt::Display for Shortage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { len, alignment, capacity, largest } = *self;
        let aligned = if alignment > ALIGNMENT { format!(" aligned to {alignment}") } else { String::new() };
        write!(
            out,
            "cannot allocate {len} bytes{aligned}: the heap has {capacity}, and its largest free block {largest}; \
             raise SHMEM_SYMMETRIC_SIZE"
        )
    }
}
