//! The matching interface that all groups share, and what they make on it. Each owns what it needs, and
//! so is freed before that.
#![allow(unsafe_code)]

use mca_abi::{Dest, Pe};
use portals_sys::{
    self as sys, Count, Event, Handle, Library, Limits, MatchEntry, MemoryDescriptor, Process,
};
use std::sync::{
    Arc, Mutex, OnceLock,
    atomic::{AtomicU64, AtomicUsize, Ordering},
};

/// Calls the library, and names the call if it fails.
macro_rules! call {
    ($interface:expr, $name:ident($($argument:expr),*)) => {{
        // SAFETY: handles come from this interface, and their owners keep them and their memory.
        portals_sys::check(stringify!($name), unsafe { ($interface.library.$name)($($argument),*) })
    }};
}

pub(crate) use call;

const EVENTS: u64 = 16;

pub struct Interface {
    pub library: &'static Library,
    ni: Handle,
    pub id: Process,
    pub limits: Limits,
    pub portal: u32,
    joined: OnceLock<Joined>,
    next_match: AtomicU64,
    /// The triggered operations that no group has reserved.
    spare_triggers: AtomicUsize,
}

struct Joined {
    uid: u32,
    /// By PE.
    ranks: Vec<u32>,
    /// It says when an inbox has been linked. One thread at a time links.
    events: Mutex<Handle>,
}

impl Interface {
    pub fn open(library: &'static Library, portal: u32) -> Result<Self, String> {
        let (mut ni, mut limits, options) = (0, Limits::default(), sys::NI_MATCHING | sys::NI_LOGICAL);
        // SAFETY: it writes only the limits and the handle.
        let status = unsafe {
            (library.PtlNIInit)(sys::IFACE_DEFAULT, options, sys::PID_ANY, None, &mut limits, &mut ni)
        };
        sys::check("PtlNIInit", status)
            .map_err(|cause| format!("{cause}; set PTL_IFACE_NAME to an interface that is up"))?;
        let (id, joined, next_match) = Default::default();
        let spare_triggers = (limits.max_triggered_ops as usize).into();
        let mut new = Self { library, ni, id, limits, portal, joined, next_match, spare_triggers };
        call!(new, PtlGetPhysId(ni, &mut new.id))?;
        Ok(new)
    }

    pub fn join(&self, pes: &[Process]) -> Result<(), String> {
        let (ranks, mut uid, mut events) = (self.library.join(self.ni, pes)?, 0, 0);
        call!(self, PtlEQAlloc(self.ni, EVENTS, &mut events))?;
        call!(self, PtlGetUid(self.ni, &mut uid))?;
        call!(self, PtlPTAlloc(self.ni, 0, events, self.portal, &mut 0))
            .map_err(|cause| format!("{cause}; move scoll_portals4_portal"))?;
        self.joined.get_or_init(|| Joined { uid, ranks, events: Mutex::new(events) });
        Ok(())
    }

    pub fn address_of(&self, pe: Pe) -> Process {
        Process::rank(self.joined.wait().ranks[pe.index()])
    }

    /// Lets this host's CPUs use memory that the card has done atomics on.
    pub fn show_atomics(&self) -> Result<(), String> {
        if self.limits.features & sys::COHERENT_ATOMICS == 0 { call!(self, PtlAtomicSync()) } else { Ok(()) }
    }
}

impl Drop for Interface {
    fn drop(&mut self) {
        // Nothing can be done about a failure here, and the last step frees whatever is left.
        if let Some(Joined { events, .. }) = self.joined.get() {
            _ = call!(self, PtlPTFree(self.ni, self.portal));
            _ = call!(self, PtlEQFree(*events.lock().unwrap()));
        }
        _ = call!(self, PtlNIFini(self.ni));
    }
}

/// The right to have so many triggered operations pending, so that no collective finds none left.
pub struct Triggers(Arc<Interface>, usize);

impl Triggers {
    pub fn reserve(interface: &Arc<Interface>, count: usize) -> Result<Self, String> {
        let taken = interface
            .spare_triggers
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |spare| spare.checked_sub(count));
        taken
            .map(|_| Self(interface.clone(), count))
            .map_err(|_| "all triggered operations are reserved".into())
    }
}

impl Drop for Triggers {
    fn drop(&mut self) {
        self.0.spare_triggers.fetch_add(self.1, Ordering::Relaxed);
    }
}

/// It is never reset, so that a peer that is a call ahead may already count on it.
pub struct Counter {
    pub interface: Arc<Interface>,
    pub handle: Handle,
    /// What it will reach once all that has been planned has happened.
    planned: AtomicU64,
}

impl Counter {
    fn new(interface: &Arc<Interface>) -> Result<Self, String> {
        let mut handle = 0;
        call!(interface, PtlCTAlloc(interface.ni, &mut handle))?;
        Ok(Self { interface: interface.clone(), handle, planned: 0.into() })
    }

    /// Plans so many more events, and returns what it will then have reached.
    pub fn plan(&self, events: usize) -> u64 {
        self.planned.fetch_add(events as u64, Ordering::Relaxed) + events as u64
    }

    pub fn has_reached_plan(&self) -> Result<bool, String> {
        let mut count = Count::default();
        call!(self.interface, PtlCTGet(self.handle, &mut count))?;
        match count.failure {
            0 => Ok(count.success >= self.planned.load(Ordering::Relaxed)),
            failures => Err(format!(
                "{failures} of a collective's operations have failed; is every PE still running?"
            )),
        }
    }
}

impl Drop for Counter {
    /// A [`Chain`](crate::chain::Chain) borrows its counters until it has run to its end, so nothing waits on this one.
    fn drop(&mut self) {
        _ = call!(self.interface, PtlCTFree(self.handle));
    }
}

/// Memory that peers put to, and a count of their puts.
pub struct Inbox {
    pub counter: Counter,
    pub match_bits: u64,
    entry: Handle,
}

impl Inbox {
    pub fn new(interface: &Arc<Interface>, memory: Dest<'static>) -> Result<Self, String> {
        let (counter, match_bits, mut entry) =
            (Counter::new(interface)?, interface.next_match.fetch_add(1, Ordering::Relaxed), 0);
        let description = MatchEntry {
            start: memory.as_ptr(),
            length: memory.len() as u64,
            ct: counter.handle,
            uid: interface.joined.wait().uid,
            options: sys::LE_OP_PUT
                | sys::LE_EVENT_CT_COMM
                | sys::LE_EVENT_COMM_DISABLE
                | sys::LE_EVENT_UNLINK_DISABLE,
            match_id: Process::rank(sys::RANK_ANY),
            match_bits,
            ignore_bits: 0,
            min_free: 0,
        };
        let (events, mut linked) = (interface.joined.wait().events.lock().unwrap(), Event::default());
        call!(
            interface,
            PtlMEAppend(interface.ni, interface.portal, &description, sys::PRIORITY_LIST, 0, &mut entry)
        )?;
        let inbox = Self { counter, match_bits, entry };
        // A put that came sooner would be dropped.
        call!(interface, PtlEQWait(*events, &mut linked))?;
        match (linked.kind, linked.failure) {
            (sys::EVENT_LINK, sys::NI_OK) => Ok(inbox),
            (kind, failure) => Err(format!("PtlMEAppend: event {kind}, {}", sys::failure_name(failure))),
        }
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        // SAFETY: it is linked. The library may still be finishing the last put, after it has counted it.
        while unsafe { (self.counter.interface.library.PtlMEUnlink)(self.entry) } == sys::IN_USE {
            std::thread::yield_now();
        }
    }
}

/// Memory that this PE puts from, and a count of the puts that have done with it.
pub struct Outbox {
    pub counter: Counter,
    pub descriptor: Handle,
}

impl Outbox {
    pub fn new(interface: &Arc<Interface>, memory: Dest<'static>) -> Result<Self, String> {
        let (counter, mut descriptor) = (Counter::new(interface)?, 0);
        let (start, length) = (memory.as_ptr().cast_const(), memory.len() as u64);
        let description = MemoryDescriptor {
            start,
            length,
            options: sys::MD_EVENT_CT_SEND,
            eq: sys::EQ_NONE,
            ct: counter.handle,
        };
        call!(interface, PtlMDBind(interface.ni, &description, &mut descriptor))?;
        Ok(Self { counter, descriptor })
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        // SAFETY: it is bound. As for an inbox.
        while unsafe { (self.counter.interface.library.PtlMDRelease)(self.descriptor) } == sys::IN_USE {
            std::thread::yield_now();
        }
    }
}
