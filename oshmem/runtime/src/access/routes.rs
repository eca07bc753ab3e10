//! The route table: where each peer's segments are mapped here, for puts, gets and atomics.
//!
//! An entry is null until its peer's first use, and stays null if the operation has no mapped
//! route. Either way the caller takes the slow half, which checks the arguments and asks the SPML.
#![allow(unsafe_code)]

use super::rma::Via;
use crate::{
    Call, Ctx, Team, fatal,
    session::{self, Session},
};
use btl::Flags;
use mca_abi::{Dest, Pe, SegmentId, Segments, Source, Target};
use spml::{RemoteKey, Spml};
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
struct PeerRoutes {
    /// By segment, then by access.
    bases: [[AtomicPtr<u8>; 3]; 2],
    is_resolved: [AtomicBool; 2],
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
fn peer(pe: u32) -> Option<&'static PeerRoutes> {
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

/// One segment's entries for one peer.
pub(crate) struct Mapped(&'static [AtomicPtr<u8>; 3]);

impl Mapped {
    fn base(&self, access: Access) -> Option<*mut u8> {
        Some(self.0[access as usize].load(Ordering::Relaxed)).filter(|base| !base.is_null())
    }

    /// The segment's address, if the program may both load and store there.
    pub fn pointer(&self) -> Option<*mut u8> {
        self.base(Access::Put).and(self.base(Access::Get))
    }

    pub fn is_complete(&self) -> bool {
        self.pointer().and(self.base(Access::Atomic)).is_some()
    }
}

/// Where a checked operation goes.
#[derive(Clone, Copy)]
pub(crate) struct Remote {
    pub target: Target,
    pub mapped: Option<Dest<'static>>,
}

impl Session {
    #[inline]
    pub(crate) fn resolve(&self, pe: Pe, segment: SegmentId) -> Mapped {
        let routes = peer(pe.0).expect("the PE has been checked");
        let entries = Mapped(&routes.bases[segment as usize]);
        // Pairs with the Release below.
        if !routes.is_resolved[segment as usize].load(Ordering::Acquire) {
            self.fill(&entries, pe, segment);
            routes.is_resolved[segment as usize].store(true, Ordering::Release);
        }
        entries
    }

    #[cold]
    fn fill(&self, entries: &Mapped, pe: Pe, segment: SegmentId) {
        let route = self.network.spml.route(pe, segment);
        for (entry, flag) in entries.0.iter().zip([Flags::PUT, Flags::GET, Flags::ATOMICS]) {
            match route.key {
                RemoteKey::Mapped(memory) if route.flags.contains(flag) => {
                    entry.store(memory.as_ptr(), Ordering::Relaxed)
                }
                _ => note_transport_in_use(),
            }
        }
        self.report_route(pe, segment, entries);
    }

    fn report_route(&self, pe: Pe, segment: SegmentId, entries: &Mapped) {
        if crate::network::services::verbosity(self.process, mca_registry::Framework::Btl) > 0 {
            let way = |access| entries.base(access).map_or(self.network.name, |_| "mapped");
            let [put, get, atomics] = [Access::Put, Access::Get, Access::Atomic].map(way);
            let me = self.process.pe();
            crate::mistake::print_line(format_args!(
                "{me}: route to {pe} {segment}: put {put}, get {get}, atomics {atomics}"
            ));
        }
    }

    /// Checks that the argument called `role` is symmetric.
    #[inline]
    pub(crate) fn symmetric(
        &self,
        call: Call,
        role: &str,
        address: *const u8,
        len: usize,
    ) -> (SegmentId, usize) {
        self.locate(address, len).unwrap_or_else(|| self.not_symmetric(call, role, address, len))
    }

    #[inline]
    pub(crate) fn locate(&self, address: *const u8, len: usize) -> Option<(SegmentId, usize)> {
        // SAFETY: only the region's bounds are looked at.
        self.segments.locate(unsafe { Source::new(address, len) })
    }

    #[cold]
    fn not_symmetric(&self, call: Call, role: &str, address: *const u8, len: usize) -> ! {
        match self.locate(address, 1) {
            Some((segment, _)) => fatal(
                call,
                format_args!(
                    "{len} bytes at {role} {address:p} run past the end of the {segment}; check the count"
                ),
            ),
            None => fatal(
                call,
                format_args!(
                    "{role} {address:p} is not symmetric; use a global, a static or shmem_malloc \
                     (in Fortran: COMMON, SAVE or shpalloc)"
                ),
            ),
        }
    }

    #[inline]
    pub(crate) fn route(&self, access: Access, target: Target, len: usize) -> Remote {
        let base = self.resolve(target.pe, target.segment).base(access);
        // SAFETY: the target has been checked to be inside its segment, which is mapped at `base`.
        Remote { target, mapped: base.map(|base| unsafe { Dest::new(base.add(target.offset), len) }) }
    }

    /// Checks an operation's PE and symmetric address, and finds its way.
    #[inline]
    pub(crate) fn remote(
        &self,
        Via(call, ctx): Via,
        access: Access,
        (role, address): (&str, *const u8),
        len: usize,
        pe: i32,
    ) -> Remote {
        let pe = ctx.checked_pe(call, self, pe);
        let (segment, offset) = self.symmetric(call, role, address, len);
        self.route(access, Target { pe, segment, offset }, len)
    }
}

/// `shmem_ptr` and `shmem_team_ptr`: null unless the object can be loaded from and stored to.
pub fn pointer(call: Call, team: Team, address: *const u8, pe: i32) -> *mut u8 {
    let session = session::current(call);
    let find = || {
        let (pe, (segment, offset)) = (team.world_pe(call, pe)?, session.locate(address, 1)?);
        let base = if pe == session.process.pe() {
            session.segments[segment].memory.as_ptr()
        } else {
            session.resolve(pe, segment).pointer()?
        };
        Some(base.wrapping_add(offset))
    };
    find().unwrap_or(ptr::null_mut())
}

pub fn is_accessible(call: Call, address: Option<*const u8>, pe: i32) -> bool {
    let session = session::current(call);
    (0..session::n_pes()).contains(&pe) && address.is_none_or(|address| session.locate(address, 1).is_some())
}
