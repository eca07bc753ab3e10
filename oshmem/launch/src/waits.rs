//! What this PE is waiting for, kept for whoever asks.

use crate::{held, lock};
use oshmem_tool::stack::{self, Address};
use serde::{Deserialize, Serialize};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A report names no more of a PE's pending collectives. The oldest is the one that holds the rest up.
const MOST_PENDING: usize = 3;

/// How far a PE is from its end. Later states hide earlier ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum State {
    #[default]
    Working,
    /// In a routine that waits for other PEs.
    Waiting,
    /// In one of the job's own collectives, as when finalizing.
    Gathering,
    /// Exiting without having finalized, and waiting for the others to do the same.
    Exiting,
}

/// What would end a wait, apart from the address that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Awaited {
    /// `comparison` is a `SHMEM_CMP_` constant.
    Value {
        found: i128,
        comparison: u8,
        wanted: i128,
    },
    Lock,
}

/// Addresses are left for the asker to name, so that one process reads the program's symbols.
/// Those in the heap have no module, and count from its start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Whereabouts {
    pub state: State,
    /// Differs for each wait of a PE.
    pub serial: u64,
    pub waited: Duration,
    pub routine: String,
    pub stack: Vec<Address>,
    pub awaited: Option<(Address, Awaited)>,
    pub held_locks: Vec<Address>,
    /// The routines of the non-blocking collectives that are not complete, the oldest first.
    pub pending: Vec<String>,
    pub has_tool: bool,
}

impl Whereabouts {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("all of its types can be encoded")
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

struct Wait {
    state: State,
    serial: u64,
    since: Instant,
    routine: &'static str,
    stack: Vec<usize>,
    awaited: Option<(usize, Awaited)>,
}

pub type ListPending = fn() -> Vec<&'static str>;

#[derive(Default)]
struct OpenWaits {
    begun: u64,
    heap_start: usize,
    list_pending: Option<ListPending>,
    /// Oldest first. Several threads may wait, and one wait may contain another.
    open: Vec<Wait>,
}

#[derive(Default)]
pub struct Waits(Mutex<OpenWaits>);

/// A wait that others can see, until this is dropped.
#[must_use]
pub struct WaitGuard<'a> {
    waits: &'a Waits,
    serial: u64,
    has_stack: bool,
}

impl Waits {
    pub fn note_heap(&self, start: usize) {
        lock(&self.0).heap_start = start;
    }

    pub fn note_pending(&self, list: ListPending) {
        lock(&self.0).list_pending = Some(list);
    }

    pub fn begin(&self, state: State, routine: &'static str) -> WaitGuard<'_> {
        let mut waits = lock(&self.0);
        waits.begun += 1;
        let serial = waits.begun;
        waits.open.push(Wait {
            state,
            serial,
            since: Instant::now(),
            routine,
            stack: Vec::new(),
            awaited: None,
        });
        WaitGuard { waits: self, serial, has_stack: false }
    }

    /// Names the oldest wait. The serial is the newest's, so it changes while any thread gets on.
    pub fn whereabouts(&self) -> Whereabouts {
        let waits = lock(&self.0);
        let oldest = waits.open.first();
        let data = |address| Address::of_symmetric(address, waits.heap_start);
        Whereabouts {
            state: waits.open.iter().map(|wait| wait.state).max().unwrap_or(State::Working),
            serial: waits.begun,
            waited: oldest.map_or(Duration::ZERO, |wait| wait.since.elapsed()),
            routine: oldest.map_or("", |wait| wait.routine).to_owned(),
            stack: oldest.iter().flat_map(|wait| &wait.stack).map(|&code| Address::of(code)).collect(),
            awaited: oldest.and_then(|wait| wait.awaited).map(|(address, awaited)| (data(address), awaited)),
            held_locks: held::all().map(data).collect(),
            pending: waits
                .list_pending
                .iter()
                .flat_map(|list| list())
                .take(MOST_PENDING)
                .map(String::from)
                .collect(),
            has_tool: false,
        }
    }
}

impl WaitGuard<'_> {
    fn change(&self, change: impl FnOnce(&mut Wait)) {
        lock(&self.waits.0).open.iter_mut().find(|wait| wait.serial == self.serial).map(change);
    }

    /// Lets reports name the caller. The first call takes microseconds, and must be on the waiting thread.
    pub fn note_stack(&mut self) {
        if !std::mem::replace(&mut self.has_stack, true) {
            let stack = stack::trace_to_caller();
            self.change(|wait| wait.stack = stack);
        }
    }

    pub fn note_awaited(&self, address: usize, awaited: Awaited) {
        self.change(|wait| wait.awaited = Some((address, awaited)));
    }
}

impl Drop for WaitGuard<'_> {
    fn drop(&mut self) {
        lock(&self.waits.0).open.retain(|wait| wait.serial != self.serial);
    }
}
