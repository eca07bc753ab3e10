//! One network interface, with all that has been made on it.
#![allow(unsafe_code)]

use mca_abi::{Atomic, AtomicOp, Dest, Pe, Source};
use portals_sys::{self as sys, Event, Handle, Library, Limits, ListEntry, MemoryDescriptor, Process, check};
use std::collections::HashMap;

/// A step of the set-up. Each is recorded once it has succeeded, and only those are undone.
enum Made {
    Interface,
    Queue,
    Portal(u32),
    Entry(Handle),
}

pub struct Interface {
    library: &'static Library,
    made: Vec<Made>,
    ni: Handle,
    eq: Handle,
    uid: u32,
    pub id: Process,
    pub limits: Limits,
    /// By PE.
    ranks: Vec<u32>,
    /// Where each memory descriptor starts.
    bound: HashMap<Handle, usize>,
    /// Descriptors that the library had not yet let go of when they were released.
    lingering: Vec<Handle>,
}

/// Memory inside a descriptor.
#[derive(Clone, Copy)]
pub struct Local {
    pub descriptor: Handle,
    pub memory: Dest<'static>,
}

#[derive(Clone, Copy)]
pub struct Remote {
    pub pe: Pe,
    pub portal: u32,
    pub offset: usize,
}

pub enum Operation {
    Put { source: Local, header: u64 },
    Get { dest: Local },
    Atomic { atomic: Atomic, result: Local, scratch: Local },
}

impl Operation {
    /// A send event says that local memory has been read. An ack or a reply comes from the target.
    pub fn event_count(&self) -> u8 {
        if matches!(self, Self::Get { .. }) { 1 } else { 2 }
    }
}

/// Calls the library, and names the call if it fails.
macro_rules! call {
    ($self:ident.$name:ident($($argument:expr),*)) => {{
        // SAFETY: handles come from this interface, and memory outlives the operations on it.
        check(stringify!($name), unsafe { ($self.library.$name)($($argument),*) })
    }};
}

impl Interface {
    pub fn open(library: &'static Library) -> Result<Self, String> {
        let (made, ni, eq, uid, id, limits, ranks, bound, lingering) = Default::default();
        let mut new = Self { library, made, ni, eq, uid, id, limits, ranks, bound, lingering };
        let options = sys::NI_NO_MATCHING | sys::NI_LOGICAL;
        call!(new.PtlNIInit(sys::IFACE_DEFAULT, options, sys::PID_ANY, None, &mut new.limits, &mut new.ni))
            .map_err(|cause| format!("{cause}; set PTL_IFACE_NAME to an interface that is up"))?;
        new.made.push(Made::Interface);
        call!(new.PtlGetPhysId(new.ni, &mut new.id))?;
        Ok(new)
    }

    /// Gives each PE its rank. Nothing else may be made on the interface before this.
    pub fn join(&mut self, map: &[Process], queue_len: usize) -> Result<(), String> {
        self.ranks = self.library.join(self.ni, map)?;
        call!(self.PtlGetUid(self.ni, &mut self.uid))?;
        call!(self.PtlEQAlloc(self.ni, queue_len as u64, &mut self.eq))?;
        self.made.push(Made::Queue);
        Ok(())
    }

    fn address(&self, remote: Remote) -> (Process, u32, u64) {
        (Process::rank(self.ranks[remote.pe.index()]), remote.portal, remote.offset as u64)
    }

    /// Opens memory to this user's processes. No traffic may have begun.
    pub fn expose(&mut self, memory: Dest<'static>, index: u32, options: u32) -> Result<(), String> {
        let (mut portal, mut handle, mut linked) = (0, 0, Event::default());
        call!(self.PtlPTAlloc(self.ni, 0, self.eq, index, &mut portal))
            .map_err(|cause| format!("{cause}; move btl_portals4_first_portal"))?;
        self.made.push(Made::Portal(portal));
        let entry = ListEntry {
            start: memory.as_ptr(),
            length: memory.len() as u64,
            ct: sys::CT_NONE,
            uid: self.uid,
            options: options | sys::LE_EVENT_UNLINK_DISABLE,
        };
        call!(self.PtlLEAppend(self.ni, portal, &entry, sys::PRIORITY_LIST, 0, &mut handle))?;
        self.made.push(Made::Entry(handle));
        call!(self.PtlEQWait(self.eq, &mut linked))?;
        match (linked.kind, linked.failure) {
            (sys::EVENT_LINK, sys::NI_OK) => Ok(()),
            (kind, failure) => Err(format!("PtlLEAppend: event {kind}, {}", sys::failure_name(failure))),
        }
    }

    pub fn bind(&mut self, memory: Source<'_>) -> Result<Handle, String> {
        let (start, length, mut handle) = (memory.as_ptr(), memory.len() as u64, 0);
        let descriptor = MemoryDescriptor { start, length, options: 0, eq: self.eq, ct: sys::CT_NONE };
        call!(self.PtlMDBind(self.ni, &descriptor, &mut handle))?;
        self.bound.insert(handle, start.addr());
        Ok(handle)
    }

    /// Every operation on the descriptor has had all its events.
    pub fn release(&mut self, descriptor: Handle) {
        self.lingering.extend(self.bound.remove(&descriptor).map(|_| descriptor));
        // SAFETY: each is bound still.
        self.lingering.retain(|&handle| unsafe { (self.library.PtlMDRelease)(handle) } == sys::IN_USE);
    }

    /// The descriptor, the offset in it, and the length.
    fn locate(&self, local: Local) -> (Handle, u64, u64) {
        let offset = local.memory.as_ptr().addr() - self.bound[&local.descriptor];
        (local.descriptor, offset as u64, local.memory.len() as u64)
    }

    /// The operation's events carry `tag`.
    pub fn post(&self, operation: &Operation, remote: Remote, tag: usize) -> Result<(), String> {
        let (process, portal, offset) = self.address(remote);
        match *operation {
            Operation::Put { source, header } => {
                let (md, at, len) = self.locate(source);
                call!(self.PtlPut(md, at, len, sys::ACK_REQ, process, portal, 0, offset, tag, header))
            }
            Operation::Get { dest } => {
                let (md, at, len) = self.locate(dest);
                call!(self.PtlGet(md, at, len, process, portal, 0, offset, tag))
            }
            Operation::Atomic { atomic, result, scratch } => {
                self.post_atomic(&atomic, result, scratch, remote, tag)
            }
        }
    }

    fn post_atomic(
        &self,
        atomic: &Atomic,
        result: Local,
        scratch: Local,
        to: Remote,
        tag: usize,
    ) -> Result<(), String> {
        let (op, operand) = match atomic.op {
            AtomicOp::Fetch => (sys::BOR, 0),
            AtomicOp::Swap => (sys::SWAP, atomic.operand),
            AtomicOp::CompareSwap => (sys::CSWAP, atomic.operand),
            AtomicOp::Add => (sys::SUM, atomic.operand),
            AtomicOp::And => (sys::BAND, atomic.operand),
            AtomicOp::Or => (sys::BOR, atomic.operand),
            AtomicOp::Xor => (sys::BXOR, atomic.operand),
        };
        let [operand_word, compare_word] = [0, 8].map(|at| scratch.memory.part(at, atomic.width as usize));
        atomic.store_result(operand, operand_word);
        atomic.store_result(atomic.compare, compare_word);
        let ((get, get_at, len), (put, put_at, _)) = (self.locate(result), self.locate(scratch));
        let ((process, portal, offset), compare) = (self.address(to), compare_word.as_ptr().cast());
        let word = if atomic.width == 4 { sys::UINT32 } else { sys::UINT64 };
        if matches!(op, sys::SWAP | sys::CSWAP) {
            call!(self.PtlSwap(
                get, get_at, put, put_at, len, process, portal, 0, offset, tag, 0, compare, op, word
            ))
        } else {
            call!(
                self.PtlFetchAtomic(
                    get, get_at, put, put_at, len, process, portal, 0, offset, tag, 0, op, word
                )
            )
        }
    }

    pub fn next_event(&self) -> Result<Option<Event>, String> {
        let mut event = Event::default();
        // SAFETY: the queue is allocated.
        match unsafe { (self.library.PtlEQGet)(self.eq, &mut event) } {
            sys::EQ_EMPTY => Ok(None),
            status => check("PtlEQGet", status).map(|()| Some(event)),
        }
    }

    /// Lets this host's CPUs see the atomics that a card has done in its own cache.
    pub fn show_atomics(&self) -> Result<(), String> {
        if self.limits.features & sys::COHERENT_ATOMICS == 0 { call!(self.PtlAtomicSync()) } else { Ok(()) }
    }

    /// Forgets the descriptors and the queue, which operations still use. They go with the interface.
    pub fn abandon_operations(&mut self) {
        self.bound.clear();
        self.made.retain(|made| !matches!(made, Made::Queue));
    }
}

impl Drop for Interface {
    fn drop(&mut self) {
        // Nothing can be done about a failure here, and the last step frees whatever is left.
        for &descriptor in self.bound.keys().chain(&self.lingering) {
            let _ = call!(self.PtlMDRelease(descriptor));
        }
        while let Some(made) = self.made.pop() {
            let _ = match made {
                Made::Entry(entry) => call!(self.PtlLEUnlink(entry)),
                Made::Portal(portal) => call!(self.PtlPTFree(self.ni, portal)),
                Made::Queue => call!(self.PtlEQFree(self.eq)),
                Made::Interface => call!(self.PtlNIFini(self.ni)),
            };
        }
    }
}
