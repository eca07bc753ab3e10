//! One life of the library, from the outermost init to its finalize.
#![allow(unsafe_code)]

use crate::{
    Call, ThreadLevel,
    access::{lock::LocalLocks, routes},
    collective::{components::Components, group::ActiveSets},
    context::Contexts,
    fatal,
    memory::{heap::Heap, size},
    mistake,
    network::{Network, helper::Helper},
    process::Process,
    survey,
    team::Teams,
};
use mca_abi::{Pe, SegmentId, Segments};
use spml::Spml;
use std::{
    ptr,
    sync::{
        Mutex, OnceLock,
        atomic::{AtomicPtr, AtomicU8, Ordering},
    },
};

/// What the PEs have found that they can all do to their neighbours.
#[derive(Clone, Copy)]
pub struct Sharing {
    pub maps_heap: bool,
    pub maps_statics: bool,
    /// Whether the job is on one host, and every operation has a mapped route.
    pub is_all_mapped: bool,
}

/// The fields are dropped in this order, each before those that it uses.
pub struct Session {
    pub active_sets: ActiveSets,
    pub teams: OnceLock<Teams>,
    pub collectives: Components,
    pub contexts: Contexts,
    pub locks: LocalLocks,
    helper: Mutex<Option<Helper>>,
    pub network: Network,
    pub heap: Heap,
    /// As far as they are symmetric.
    pub segments: Segments,
    _routes: routes::Entries,
    pub sharing: OnceLock<Sharing>,
    pub process: &'static Process,
    thread_level: AtomicU8,
}

static CURRENT: AtomicPtr<Session> = AtomicPtr::new(ptr::null_mut());

#[inline]
pub fn try_current() -> Option<&'static Session> {
    // SAFETY: it is freed only by the last finalize, and the standard forbids any call beside that.
    unsafe { CURRENT.load(Ordering::Acquire).as_ref() }
}

#[inline]
pub fn current(call: Call) -> &'static Session {
    mistake::enter(call);
    try_current().unwrap_or_else(|| {
        fatal(call, "the library is not initialised; call shmem_init first, and shmem_finalize last")
    })
}

/// It stays valid after finalize, as programs that print a last line expect. Before init it is -1.
#[inline]
pub fn my_pe() -> i32 {
    crate::process::try_current().map_or(-1, |process| process.job.pe() as i32)
}

#[inline]
pub fn n_pes() -> i32 {
    crate::process::try_current().map_or(-1, |process| process.job.n_pes() as i32)
}

impl Session {
    pub fn begin(call: Call, process: &'static Process, thread_level: ThreadLevel) {
        mistake::enter(call);
        let (network, needs) = Network::open(call, process);
        let collectives = Components::open(call, process);
        let choices = format!("spml {} ({}), scoll {}", network.name, needs.agreement, collectives.names());
        let wanted = [size::heap_size(process, needs.pins_memory), process.statics.segment.memory.len()];
        let [heap_len, statics_len] = agree(call, process, &choices, wanted);

        let heap = Heap::new(call, process, &network, heap_len);
        let mut segments = Segments { heap: heap.segment, statics: process.statics.segment };
        network.spml.start(&segments);
        process.cards.publish(process.job);
        // PEs that run different programs have only so much in common.
        segments.statics.memory = segments.statics.memory.part(0, statics_len);
        let _routes = routes::open(process.job.n_pes(), &segments);

        let session = Box::leak(Box::new(Self {
            active_sets: ActiveSets::default(),
            teams: OnceLock::new(),
            collectives,
            contexts: Contexts::new(&network),
            locks: LocalLocks::default(),
            helper: Mutex::default(),
            network,
            heap,
            segments,
            _routes,
            sharing: OnceLock::new(),
            process,
            thread_level: (thread_level as u8).into(),
        }));
        CURRENT.store(session, Ordering::Release);
        current(call).meet_the_others(call);
    }

    fn meet_the_others(&'static self, call: Call) {
        *self.helper.lock().unwrap() = Some(Helper::start(call, self));
        self.process.barrier(call);

        // Peers are connected on first use. One neighbour stands for them all until then.
        let (me, neighbours) = (self.process.pe(), self.process.neighbours());
        let next = Pe(*neighbours.iter().find(|&&pe| pe > me.0).unwrap_or(&neighbours[0]));
        let [own, theirs] =
            [me, next].map(|pe| [SegmentId::Heap, SegmentId::Statics].map(|id| self.resolve(pe, id)));
        let is_all_mapped = own.iter().chain(&theirs).all(routes::Mapped::is_complete);
        let found = [theirs[0].pointer().is_some(), theirs[1].pointer().is_some(), is_all_mapped];
        let records = self.process.all_gather(call, &found.map(u8::from));
        let [maps_heap, maps_statics, is_all_mapped] =
            [0, 1, 2].map(|at| records.iter().all(|record| record[at] != 0));
        let is_all_mapped = is_all_mapped && self.process.job.n_hosts() == 1;
        if !is_all_mapped {
            routes::note_transport_in_use();
        }
        self.sharing.get_or_init(|| Sharing { maps_heap, maps_statics, is_all_mapped });
        self.teams.get_or_init(|| Teams::new(self, neighbours));
        survey::announce(self);
    }

    /// Completes all traffic, and waits in `barrier` for the other PEs to do so.
    pub fn wind_down(&self, call: Call, barrier: impl FnOnce(&Process)) {
        self.contexts.quiet_all(&self.network);
        self.network.expect_departures();
        barrier(self.process);
        self.network.spml.disconnect();
        self.network.note_issue();
        self.process.barrier(call);
        self.helper.lock().unwrap().take();
        routes::close();
        CURRENT.store(ptr::null_mut(), Ordering::Release);
    }

    pub fn end(call: Call, barrier: impl FnOnce(&Process)) {
        let address = CURRENT.load(Ordering::Acquire);
        let session = current(call);
        let process = session.process;
        session.wind_down(call, barrier);
        session.contexts.destroy_all(&session.network);
        // SAFETY: `begin` leaked this box, and nothing can find it any more.
        drop(unsafe { Box::from_raw(address) });
        process.cards.clear();
    }

    pub fn thread_level(&self) -> ThreadLevel {
        use ThreadLevel::{Funneled, Multiple, Serialized, Single};
        [Single, Funneled, Serialized, Multiple][usize::from(self.thread_level.load(Ordering::Relaxed))]
    }

    pub fn raise_thread_level(&self, level: ThreadLevel) {
        self.thread_level.fetch_max(level as u8, Ordering::Relaxed);
    }
}

/// Ends the job unless every PE made the same `choices`, and returns the least of each size.
fn agree(call: Call, process: &Process, choices: &str, sizes: [usize; 2]) -> [usize; 2] {
    let record = [sizes.map(usize::to_le_bytes).as_flattened(), choices.as_bytes()].concat();
    let records = process.all_gather(call, &record);
    let choices_of = |pe: usize| String::from_utf8_lossy(&records[pe][size_of_val(&sizes)..]);
    if let Some(odd) = (1..records.len()).find(|&pe| choices_of(pe) != choices_of(0)) {
        let (first, other) = (choices_of(0), choices_of(odd));
        fatal(
            call,
            format_args!("PE 0 chose {first}, but PE {odd} chose {other}; name the components with -mca"),
        );
    }
    [0, 1].map(|at| {
        records
            .iter()
            .map(|record| usize::from_le_bytes(record.as_chunks().0[at]))
            .fold(usize::MAX, usize::min)
    })
}
