//! One life of the library, from the outermost init to its finalize.
#![allow(unsafe_code)]

use crate::{
    Call, ThreadLevel,
    access::{deferral, gathering, lock::LocalLocks, router::Router, routes},
    agreement::{Agreement, Sharing, Wishes},
    collective::{groups::Groups, mailbox::Mailbox, nonblocking, scolls::Scolls},
    context::Contexts,
    memory::{guards::Guards, heap::Heap, size},
    mistake,
    process::Process,
    progress::{Engine, Helper},
    survey,
    team::Teams,
    tool,
};
use mca_abi::Segments;
use scoll::Scoll;
use spml::Spml;
use std::{
    ptr,
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicPtr, Ordering},
    },
};

/// The owners of the library's parts, which it only starts and ends. They are dropped in this
/// order, each before those that it uses.
pub struct Session {
    /// Set last, since a team refers to its session.
    pub teams: OnceLock<Teams>,
    pub groups: Groups,
    pub contexts: Contexts,
    pub locks: LocalLocks,
    pub router: Router,
    helper: Mutex<Option<Helper>>,
    pub engine: Arc<Engine>,
    pub heap: Heap,
    /// Only under a checker of memory.
    pub guards: Option<Guards>,
    pub agreement: Agreement,
    pub process: &'static Process,
}

static CURRENT: AtomicPtr<Session> = AtomicPtr::new(ptr::null_mut());

#[inline]
pub fn try_current() -> Option<&'static Session> {
    // SAFETY: it is freed only by the last finalize, and the standard forbids any call beside that.
    unsafe { CURRENT.load(Ordering::Acquire).as_ref() }
}

/// Every call that leaves the mapped path begins here, and so completes the deferred atomics and gathered words.
#[inline]
pub fn current(call: Call) -> &'static Session {
    deferral::complete();
    gathering::complete(call);
    mistake::enter(call);
    current_in_stream(call)
}

/// For the operations that streams are made of. They note their call only if they must wait.
#[inline]
pub(crate) fn current_in_stream(call: Call) -> &'static Session {
    try_current().unwrap_or_else(|| mistake::uninitialized(call))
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
        let mailbox = Arc::<Mailbox>::default();
        let (engine, needs) = Engine::open(call, process, mailbox.clone());
        let mut scolls = Scolls::open(call, process);
        let mut components =
            format!("spml {} ({}), scoll {}", engine.spml_name, needs.agreement, scolls.names());
        components.extend(tool::wanted(process).map(|name| format!(", oshmem_{name}")));
        let statics_len = process.statics.get().map_or(usize::MAX, |statics| statics.segment.memory.len());
        let sizes = [size::heap_size(process, needs.pins_memory), statics_len];
        let wishes = Wishes::agree(call, process, (components, scolls.rules_digest), sizes, thread_level);
        if wishes.unify_scoll_settings(call, process) {
            drop(scolls);
            scolls = Scolls::open(call, process);
        }

        let heap = Heap::new(call, process, *engine.spml, wishes.heap_len, needs.pins_memory);
        process.job.note_pending(nonblocking::unfinished);
        process.job.note_heap(heap.segment.memory.as_ptr().addr());
        let statics = process.statics_or_stand_in(call, wishes.statics_len);
        let registering = statics.all_writable(call);
        let mut segments = Segments { heap: heap.segment, statics: statics.segment };
        engine.spml.start(&segments);
        process.together(call, |job| job.share_record(process.record.take()));
        segments.heap.memory = heap.without_tail();
        segments.statics.memory =
            segments.statics.memory.part(0, wishes.statics_len.min(statics.segment.memory.len()));

        let (router, contexts) =
            (Router::open(process, engine.clone(), segments), Contexts::new(engine.clone()));
        let helper = Mutex::new(Some(Helper::start(call, &engine)));
        let sharing = Sharing::agree(call, process, &router);
        drop(registering);
        scolls.open.iter().for_each(|(_, scoll)| scoll.start());
        if sharing.maps_everything {
            engine.spml.note_hosts_are_mapped();
        }
        let is_all_mapped = sharing.maps_everything && process.job.n_hosts() == 1;
        if !is_all_mapped {
            routes::note_transport_in_use();
        }
        let guards = wishes.has_guards.then(Guards::new);
        let agreement = Agreement { wishes, sharing, is_all_mapped };
        let groups = Groups::new(scolls, mailbox, &agreement);
        let (teams, locks) = Default::default();
        let session =
            Self { teams, groups, contexts, locks, router, helper, engine, heap, guards, agreement, process };
        CURRENT.store(Box::into_raw(Box::new(session)), Ordering::Release);
        let session = current(call);
        session.teams.get_or_init(|| Teams::new(session));
        if process.settings().defer_atomics && thread_level != ThreadLevel::Multiple {
            deferral::switch_on(process.neighbours().len());
        }
        survey::announce(session);
        tool::attach(call, process);
        if thread_level != ThreadLevel::Multiple {
            gathering::switch_on(session);
        }
    }

    /// Completes all traffic, and waits in `barrier` for the other PEs to do so.
    pub fn wind_down(&self, call: Call, barrier: impl FnOnce(&Process)) {
        nonblocking::refuse_pending(call, None);
        deferral::switch_off();
        gathering::switch_off(call);
        self.engine.finish_tasks();
        self.contexts.quiet_all();
        self.engine.expect_departures();
        barrier(self.process);
        tool::detach();
        self.engine.complete(|spml, request| spml.try_disconnect(request));
        self.process.barrier(call);
        self.helper.lock().unwrap().take();
        routes::close();
        CURRENT.store(ptr::null_mut(), Ordering::Release);
    }

    pub fn end(call: Call, barrier: impl FnOnce(&Process)) {
        let address = CURRENT.load(Ordering::Acquire);
        let session = current(call);
        session.wind_down(call, barrier);
        session.contexts.destroy_all();
        session.guards.as_ref().inspect(|guards| guards.clear(&session.heap));
        // SAFETY: `begin` leaked this box, and nothing can find it any more.
        drop(unsafe { Box::from_raw(address) });
    }
}
