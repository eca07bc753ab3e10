//! The slow half of a lookup: it checks the arguments, and fills the route table from the SPML.
#![allow(unsafe_code)]

use super::{
    inline_table::INLINE_TABLE,
    rma::Via,
    routes::{self, Access},
};
use crate::{
    Call, Team,
    components::services::verbosity,
    memory::symmetric::Symmetric,
    mistake::{self, print_line},
    process::Process,
    progress::Engine,
    session,
};
use btl::Flags;
use mca_abi::{Dest, Pe, SegmentId, Segments, Target};
use mca_registry::Framework;
use spml::{RemoteKey, Route, Spml};
use std::{
    ptr,
    sync::{
        Arc,
        atomic::{AtomicPtr, Ordering},
    },
};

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

pub(crate) struct Router {
    pub symmetric: Symmetric,
    engine: Arc<Engine>,
    process: &'static Process,
    _entries: routes::Entries,
}

impl Router {
    pub fn open(process: &'static Process, engine: Arc<Engine>, segments: Segments) -> Self {
        let _entries = routes::open(process.job.n_pes(), &segments);
        Self { symmetric: Symmetric { segments }, engine, process, _entries }
    }

    #[inline]
    pub fn resolve(&self, pe: Pe, segment: SegmentId) -> Mapped {
        let routes = routes::peer(pe.0).expect("the PE has been checked");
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
        let mut route = Route::UNMAPPED;
        self.engine.drive_until(|| self.engine.spml.try_route(pe, segment, &mut route));
        for (access, flag) in
            [(Access::Put, Flags::PUT), (Access::Get, Flags::GET), (Access::Atomic, Flags::ATOMICS)]
        {
            match route.key {
                RemoteKey::Mapped(memory) if route.flags.contains(flag) => {
                    entries.0[access as usize].store(memory.as_ptr(), Ordering::Relaxed);
                    INLINE_TABLE.set_base(segment, access, pe, routes::start_of(segment), memory.as_ptr());
                }
                _ => routes::note_transport_in_use(),
            }
        }
        if verbosity(self.process, Framework::Btl) > 0 {
            let path = |access| entries.base(access).map_or(self.engine.spml_name, |_| "mapped");
            let [put, get, atomics] = [Access::Put, Access::Get, Access::Atomic].map(path);
            let me = self.process.pe();
            print_line(format_args!(
                "{me}: route to {pe} {segment}: put {put}, get {get}, atomics {atomics}"
            ));
        }
    }

    #[inline]
    pub fn route(&self, access: Access, target: Target, len: usize) -> Remote {
        let base = self.resolve(target.pe, target.segment).base(access);
        // SAFETY: the target has been checked to be inside its segment, which is mapped at `base`.
        Remote { target, mapped: base.map(|base| unsafe { Dest::new(base.add(target.offset), len) }) }
    }

    /// Checks an operation's PE and symmetric address, and finds its route.
    #[inline(always)]
    pub fn remote(
        &self,
        Via(call, ctx): Via,
        access: Access,
        (role, address): (&str, *const u8),
        len: usize,
        pe: i32,
    ) -> Remote {
        let pe = ctx.checked_pe(call, routes::n_pes(), pe);
        let (segment, offset) = self.symmetric.check(call, role, address, len);
        if routes::peer(pe.0)
            .is_some_and(|routes| !routes.is_resolved[segment as usize].load(Ordering::Relaxed))
        {
            mistake::enter(call);
        }
        self.route(access, Target { pe, segment, offset }, len)
    }
}

/// `shmem_ptr` and `shmem_team_ptr`: null unless the object can be loaded from and stored to.
pub fn pointer(call: Call, team: Team, address: *const u8, pe: i32) -> *mut u8 {
    let router = &session::current(call).router;
    let find = || {
        let (pe, (segment, offset)) = (team.world_pe(call, pe)?, router.symmetric.locate(address, 1)?);
        let base = if pe == router.process.pe() {
            router.symmetric.segments[segment].memory.as_ptr()
        } else {
            router.resolve(pe, segment).pointer()?
        };
        Some(base.wrapping_add(offset))
    };
    find().unwrap_or(ptr::null_mut())
}

pub fn is_accessible(call: Call, address: Option<*const u8>, pe: i32) -> bool {
    let symmetric = &session::current(call).router.symmetric;
    (0..session::n_pes()).contains(&pe)
        && address.is_none_or(|address| symmetric.locate(address, 1).is_some())
}
