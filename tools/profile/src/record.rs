//! What one PE hands to PE 0. Times are in nanoseconds.

use crate::clock::Offset;
use oshmem_tool::{Algorithm, stack::Address};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    pub elapsed: u64,
    /// The most threads that have used the library at one time.
    pub callers: u32,
    pub cpus: Cpus,
    pub sites: Vec<Site>,
    /// To each of the [`Groups`](crate::groups::Groups).
    pub traffic: Vec<Traffic>,
    pub meetings: Vec<Meeting>,
    pub algorithms: Vec<Algorithm>,
    pub spans: Vec<Span>,
    pub offsets: Vec<Offset>,
}

impl Record {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("all of its types can be encoded")
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Cpus {
    pub busy_threads: u32,
    pub allowed: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Put,
    /// One that blocks.
    Get,
    DeferredGet,
    /// An atomic that does not wait for a result.
    Update,
    Fetch,
    Fence,
    Quiet,
    Wait,
    Test,
    Lock,
    Unlock,
    /// Also syncs, allocations and splits.
    Barrier,
    Collective,
    Finalize,
    #[default]
    Other,
}

impl Kind {
    /// Whether all of its time is spent waiting for other PEs, but for a collective's own cost.
    pub fn only_waits(self) -> bool {
        matches!(self, Self::Wait | Self::Test | Self::Lock | Self::Finalize)
    }

    pub fn is_collective(self) -> bool {
        matches!(self, Self::Barrier | Self::Collective)
    }
}

/// A size's class is the number of bits in one less than it: class 3 has 5 to 8 bytes.
pub const SIZE_CLASSES: usize = 32;

/// One thread's calls of one routine from one place.
#[derive(Default, Serialize, Deserialize)]
pub struct Site {
    /// Tells it from the PE's others.
    pub id: u32,
    pub routine: String,
    pub kind: Kind,
    pub stack: Vec<Address>,
    /// A Rust caller's file and line, which need no debug information.
    pub source: Option<(String, u32)>,
    pub calls: u64,
    pub bytes: u64,
    pub sizes: [u64; SIZE_CLASSES],
    /// Quiets that completed exactly one put.
    pub lone_quiets: u64,
    /// This and all below come from the calls that were timed, each of which stands for several.
    pub time: u64,
    pub routes: Vec<(Route, u64)>,
    /// The least number of calls that each of the commonest has had.
    pub words: Vec<(Word, u64)>,
    pub targets: Vec<(u32, u64)>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Route {
    pub name: String,
    pub is_mapped: bool,
    pub is_to_neighbour: bool,
    pub is_to_statics: bool,
}

/// An atomic's target, or a lock, which has no PE. An address in the heap has no module.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Word {
    pub pe: Option<u32>,
    pub address: Address,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Traffic {
    pub calls: u64,
    pub bytes: u64,
}

/// One member's part in one collective.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Meeting {
    /// A hash of the members, and how many collectives they have had before.
    pub name: (u64, u64),
    pub members: u32,
    /// Whether none can leave before all have come.
    pub holds_all: bool,
    pub site: u32,
    pub time: u64,
}

/// One call on the timeline.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Span {
    pub site: u32,
    pub thread: u32,
    pub began: u64,
    pub time: u64,
    pub target: Option<u32>,
    pub bytes: u64,
}
