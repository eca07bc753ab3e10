//! The route table: where each peer's segments are mapped here, for puts, gets and atomics.
//!
//! An entry is null until its peer's first use, and stays null if the operation has no mapped
//! route. Either way the caller takes the slow half, which checks the arguments and asks the SPML.
#![allow(unsafe_code)]

pub use super::router::{is_accessible, pointer};

use super::inline_table::INLINE_TABLE;
use crate::Ctx;
use mca_abi::{Dest, Pe, SegmentId, Segments, Target};
use std::{
    ptr::{self, NonNull},
    sync::atomic::{AtomicBool, AtomicPtr, AtomicU8, AtomicU32, AtomicUsize, Ordering},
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

/// One cache line. Init publishes it, and a thread that misses a later change only takes the other
/// half, so relaxed loads are enough.
#[repr(C, align(64))]
struct Table {
    /// 0 while the library is not initialised, which fails every lookup.
    n_pes: AtomicU32,
    /// `n_pes`, or 0 while atomics are deferred, so that every other operation completes those first.
    open_pes: AtomicU32,
    /// What a fence or a quiet may have to wait for: `TRANSPORT` and `DEFERRAL`.
    pending: AtomicU8,
    peers: AtomicPtr<PeerRoutes>,
    segments: [Bounds; 2],
}

const TRANSPORT: u8 = 1;
const DEFERRAL: u8 = 2;

static TABLE: Table = Table {
    n_pes: AtomicU32::new(0),
    open_pes: AtomicU32::new(0),
    pending: AtomicU8::new(0),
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
    admit(Admits::All);
    entries
}

pub(crate) fn close() {
    admit(Admits::Nothing);
    INLINE_TABLE.forget_bases(TABLE.n_pes.swap(0, Ordering::Relaxed));
    TABLE.pending.store(0, Ordering::Relaxed);
}

/// The operations whose lookups may succeed.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Admits {
    Nothing,
    Deferrable,
    All,
}

fn admit(admits: Admits) {
    TABLE.open_pes.store(if admits == Admits::All { n_pes() } else { 0 }, Ordering::Relaxed);
    // A tool must see the calls that a program would inline.
    let inlined = if crate::tool::is_attached() { Admits::Nothing } else { admits };
    for (segment, bounds) in TABLE.segments.iter().enumerate() {
        let limit_for =
            |operations| if inlined >= operations { bounds.limit.load(Ordering::Relaxed) } else { 0 };
        INLINE_TABLE.set_limits(segment, limit_for(Admits::All), limit_for(Admits::Deferrable));
    }
}

/// Where this PE's own segment begins.
pub(super) fn start_of(segment: SegmentId) -> usize {
    TABLE.segments[segment as usize].start.load(Ordering::Relaxed)
}

/// Whether any operation of the job may go through the SPML, so that waits and quiets must too.
#[inline(always)]
pub(crate) fn is_transport_in_use() -> bool {
    TABLE.pending.load(Ordering::Relaxed) & TRANSPORT != 0
}

pub(crate) fn note_transport_in_use() {
    TABLE.pending.fetch_or(TRANSPORT, Ordering::Relaxed);
}

/// Whether an operation may be incomplete after its call has returned. The Acquire here and in
/// `is_deferring` pairs with the Release of the thread that has applied the last deferred atomics.
#[inline(always)]
pub(super) fn may_have_pending() -> bool {
    TABLE.pending.load(Ordering::Acquire) != 0
}

#[inline(always)]
pub(super) fn is_deferring() -> bool {
    TABLE.pending.load(Ordering::Acquire) & DEFERRAL != 0
}

pub(super) fn begin_deferring() {
    TABLE.pending.fetch_or(DEFERRAL, Ordering::Relaxed);
    admit(Admits::Deferrable);
}

pub(super) fn end_deferring() {
    admit(Admits::All);
    TABLE.pending.fetch_and(!DEFERRAL, Ordering::Release);
}

#[inline(always)]
pub(super) fn n_pes() -> u32 {
    TABLE.n_pes.load(Ordering::Relaxed)
}

#[inline(always)]
pub(super) fn peer(pe: u32) -> Option<&'static PeerRoutes> {
    peer_below(&TABLE.n_pes, pe)
}

#[inline(always)]
fn peer_below(bound: &AtomicU32, pe: u32) -> Option<&'static PeerRoutes> {
    // SAFETY: the array has `n_pes` entries, and no bound is more, so it exists if any PE is in range.
    (pe < bound.load(Ordering::Relaxed)).then(|| unsafe {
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
    lookup_at(peer_below(&TABLE.open_pes, ctx.translate(pe)?)?, access, address, len)
}

#[inline(always)]
pub(super) fn lookup_at(
    peer: &PeerRoutes,
    access: Access,
    address: *const u8,
    len: usize,
) -> Option<Dest<'static>> {
    let find = |segment: SegmentId, (offset, limit): (usize, usize)| {
        let base = peer.bases[segment as usize][access as usize].load(Ordering::Relaxed);
        let is_mapped = !base.is_null() && (len <= ELEMENT || len - ELEMENT <= limit - offset);
        // SAFETY: the range is inside the segment, which stays mapped at `base` until finalize.
        is_mapped.then(|| unsafe { Dest::new(base.add(offset), len) })
    };
    let in_heap = place(SegmentId::Heap, address);
    if in_heap.0 < in_heap.1 {
        return find(SegmentId::Heap, in_heap);
    }
    out_of_line();
    let in_statics = place(SegmentId::Statics, address);
    if in_statics.0 < in_statics.1 { find(SegmentId::Statics, in_statics) } else { None }
}

/// An element of a PE, if the arguments are right and its route is known to lead through the SPML.
#[inline(always)]
pub(super) fn unmapped(access: Access, address: *const u8, pe: i32) -> Option<Target> {
    let peer = peer(pe as u32)?;
    let find = |segment: SegmentId| {
        let (offset, limit) = place(segment, address);
        // The Acquire pairs with the Release of the thread that has filled the entries.
        let is_unmapped = offset < limit
            && peer.is_resolved[segment as usize].load(Ordering::Acquire)
            && peer.bases[segment as usize][access as usize].load(Ordering::Relaxed).is_null();
        is_unmapped.then_some(Target { pe: Pe(pe as u32), segment, offset })
    };
    find(SegmentId::Heap).or_else(|| find(SegmentId::Statics))
}

/// An address's offset from a segment's start, and the limit below which an element there is inside.
#[inline(always)]
fn place(segment: SegmentId, address: *const u8) -> (usize, usize) {
    let Bounds { start, limit } = &TABLE.segments[segment as usize];
    (address.addr().wrapping_sub(start.load(Ordering::Relaxed)), limit.load(Ordering::Relaxed))
}
