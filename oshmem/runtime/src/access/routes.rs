//! The route table: where each peer's segments are mapped here, for puts, gets and atomics.
//!
//! An entry is null until its peer's first use, and stays null if the operation has no mapped
//! route. Either way the caller takes the slow half, which checks the arguments and asks the SPML.
#![allow(unsafe_code)]

pub use super::router::{is_accessible, pointer};

use crate::Ctx;
use mca_abi::{Dest, SegmentId, Segments};
use std::{
    ptr::{self, NonNull},
    sync::atomic::{AtomicBool, AtomicPtr, AtomicU32, AtomicUsize, Ordering},
};

#[derive(Clone, Copy)]
pub enum Access {
    Put,
    Get,
    Atomic,
}

/// The largest element, which is all that a single-element routine touches.
const ELEMENT: usize = 16;

#[derive(Default)]
#[repr(C, align(64))]
pub(super) struct PeerRoutes {
    /// By segment, then by access.
    pub bases: [[AtomicPtr<u8>; 3]; 2],
    pub is_resolved: [AtomicBool; 2],
}

#[repr(C)]
struct Bounds {
    start: AtomicUsize,
    /// The segment's length less one element, so that one comparison covers a whole element.
    limit: AtomicUsize,
}

/// One cache line. It is written only by init and finalize, so relaxed loads are enough.
#[repr(C, align(64))]
struct Table {
    /// 0 while the library is not initialised, which fails every lookup.
    n_pes: AtomicU32,
    is_transport_in_use: AtomicBool,
    peers: AtomicPtr<PeerRoutes>,
    segments: [Bounds; 2],
}

static TABLE: Table = Table {
    n_pes: AtomicU32::new(0),
    is_transport_in_use: AtomicBool::new(false),
    peers: AtomicPtr::new(ptr::null_mut()),
    segments: [const { Bounds { start: AtomicUsize::new(0), limit: AtomicUsize::new(0) } }; 2],
};

/// The table's entries. They must be kept until [`close`], and until no thread is in a lookup.
pub(crate) struct Entries(Vec<PeerRoutes>);

pub(crate) fn open(n_pes: u32, segments: &Segments) -> Entries {
    let entries = Entries((0..n_pes).map(|_| PeerRoutes::default()).collect());
    for (bounds, memory) in TABLE.segments.iter().zip([segments.heap.memory, segments.statics.memory]) {
        bounds.start.store(memory.as_ptr().addr(), Ordering::Relaxed);
        bounds.limit.store(memory.len().saturating_sub(ELEMENT), Ordering::Relaxed);
    }
    TABLE.peers.store(entries.0.as_ptr().cast_mut(), Ordering::Relaxed);
    TABLE.n_pes.store(n_pes, Ordering::Relaxed);
    entries
}

pub(crate) fn close() {
    TABLE.n_pes.store(0, Ordering::Relaxed);
    TABLE.is_transport_in_use.store(false, Ordering::Relaxed);
}

/// Whether any operation of the job may go through the SPML, so that waits and quiets must too.
#[inline(always)]
pub(crate) fn is_transport_in_use() -> bool {
    TABLE.is_transport_in_use.load(Ordering::Relaxed)
}

pub(crate) fn note_transport_in_use() {
    TABLE.is_transport_in_use.store(true, Ordering::Relaxed);
}

#[inline(always)]
pub(super) fn peer(pe: u32) -> Option<&'static PeerRoutes> {
    // SAFETY: the array has `n_pes` entries, so it exists if any PE is in range.
    (pe < TABLE.n_pes.load(Ordering::Relaxed)).then(|| unsafe {
        NonNull::new_unchecked(TABLE.peers.load(Ordering::Relaxed)).add(pe as usize).as_ref()
    })
}

/// Makes the other branch the one with no jump, which is worth a nanosecond.
#[cold]
#[inline(always)]
pub(super) fn out_of_line() {}

/// Where `len` symmetric bytes of a PE are mapped here, if the arguments are right and they are.
#[inline(always)]
pub fn lookup(ctx: Ctx, access: Access, address: *const u8, len: usize, pe: i32) -> Option<Dest<'static>> {
    let peer = peer(ctx.translate(pe)?)?;
    let place = |segment: SegmentId| {
        let Bounds { start, limit } = &TABLE.segments[segment as usize];
        (address.addr().wrapping_sub(start.load(Ordering::Relaxed)), limit.load(Ordering::Relaxed))
    };
    let find = |segment: SegmentId, (offset, limit): (usize, usize)| {
        let base = peer.bases[segment as usize][access as usize].load(Ordering::Relaxed);
        let is_mapped = !base.is_null() && (len <= ELEMENT || len - ELEMENT <= limit - offset);
        // SAFETY: the range is inside the segment, which stays mapped at `base` until finalize.
        is_mapped.then(|| unsafe { Dest::new(base.add(offset), len) })
    };
    let in_heap = place(SegmentId::Heap);
    if in_heap.0 < in_heap.1 {
        return find(SegmentId::Heap, in_heap);
    }
    out_of_line();
    let in_statics = place(SegmentId::Statics);
    if in_statics.0 < in_statics.1 { find(SegmentId::Statics, in_statics) } else { None }
}
