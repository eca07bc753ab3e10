//! What the library tells a tool of each call, and what it does for one.
//!
//! A tool is built with the library and shares Rust's types with it. This is not an API for others.

mod event;
mod library;
pub mod stack;

pub use event::*;
pub use library::{LazySymbols, Library, Provides};
pub use mca_abi::{AtomicOp, Segments};
pub use spml::{Completion, ContextOptions};

#[doc(hidden)]
pub use inventory;

use serde::{Deserialize, Serialize};
use stack::Symbols;

/// What a tool wants handed back when the call that it has seen begin is over.
pub type Ticket = u64;

/// Watches a PE's calls, which come from any thread. Those that the library makes itself do not show.
pub trait Tool: Sync {
    /// Ends the outermost init. Every PE calls this.
    fn start(&self);

    /// Comes before the arguments are checked. With `None`, [`after`](Self::after) is left out.
    fn before(&self, event: &Event) -> Option<Ticket>;

    fn after(&self, event: &Event, ticket: Ticket, outcome: Outcome);

    /// Every PE has reached the last finalize, or the one at exit, and its operations are complete.
    /// All call this. Operations still work, but no `before` follows.
    fn finish(&self);

    /// What [`Host::gather_records`] gets of this PE. Any thread may ask, at any time after `start`.
    fn record(&self) -> Vec<u8> {
        Vec::new()
    }

    /// On PE 0, from any thread: `cause` is about to end the job, and there will be no `finish`.
    fn cut_short(&self, _cause: &str) {}
}

/// Joins two PEs' records. It is associative and commutative.
pub type Merge<'a> = dyn Fn(&[u8], &[u8]) -> Vec<u8> + 'a;

/// The library, as a tool sees it. PEs are numbered as in the job.
pub trait Host: Sync {
    fn pe(&self) -> u32;

    fn n_pes(&self) -> u32;

    /// Hosts are numbered from 0, in the order of their first PEs.
    fn host_of(&self, pe: u32) -> u32;

    fn host_name(&self, host: u32) -> &str;

    /// Any of the runtime's parameters, by its whole name.
    fn parameter(&self, name: &str) -> mca_params::Value<'_>;

    /// This PE's symmetric memory, from `start` to `finish`.
    fn segments(&self) -> Segments;

    /// The PE that a context, which must exist, calls `pe`.
    fn world_pe(&self, ctx: Ctx, pe: i32) -> Option<u32>;

    /// The members by rank, unless the arguments name none. A team must exist.
    fn members(&self, scope: Scope) -> Option<Vec<u32>>;

    /// Gives every PE the merger of all their records, over the PEs' own channel.
    fn all_reduce(&self, mine: &[u8], merge: &Merge<'_>) -> Vec<u8>;

    /// Asks every PE for its [`Tool::record`]. Those that do not answer in time are left out.
    fn gather_records(&self, take: &mut dyn FnMut(u32, &[u8]));

    /// How an operation that has been issued has gone. `None` if the address is not symmetric.
    fn route(&self, pe: u32, symmetric: *const u8, way: Way) -> Option<Route>;

    /// Those of the collectives in which this PE has been the first member, since `start`.
    fn algorithms(&self) -> Vec<Algorithm>;

    /// Loads the reader of symbols, on first use.
    fn symbols(&self) -> &'static dyn Symbols;

    /// Whether several threads of some PE may be in collectives of one active set at once.
    fn has_threads(&self) -> bool;

    /// Sets `len` bytes aside for the tool on every PE. All call this, once, in `start`.
    fn link(&self, len: usize) -> Box<dyn Link>;

    /// Completes the operations of a context that exists.
    fn quiet(&self, ctx: Ctx);

    /// Makes this process exit with `status` in place of 0.
    fn set_status(&self, status: i32);

    /// As `shmem_global_exit`.
    fn exit(&self, status: i32) -> !;

    /// Ends the job with status 255.
    fn fatal(&self, message: &str) -> !;
}

/// A tool's memory on every PE, until `finish` returns. Its operations complete none of the program's.
pub trait Link: Sync {
    /// This PE's, which starts as zeros.
    fn memory(&self) -> *mut u8;

    /// A neighbour's, if it is mapped.
    fn mapped(&self, pe: u32) -> Option<*mut u8>;

    /// Whether every PE maps every other's.
    fn is_all_mapped(&self) -> bool;

    /// The bytes arrive before any later atomic does.
    fn put(&self, pe: u32, offset: usize, bytes: &[u8]);

    /// Returns what the 64-bit word held.
    fn atomic(&self, pe: u32, offset: usize, op: AtomicOp, operand: u64) -> u64;

    /// Waits as the library does, which keeps the transports going.
    fn wait(&self, done: &mut dyn FnMut() -> bool);
}

#[derive(Clone, Copy, Debug)]
pub enum Way {
    Put,
    Get,
    Atomic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// `mapped`, or the component that carries it.
    pub name: &'static str,
    pub is_mapped: bool,
    /// Whether the target is another PE of this host.
    pub is_to_neighbour: bool,
    pub is_to_statics: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Algorithm {
    pub operation: String,
    pub members: u32,
    pub component: String,
    pub name: String,
    pub calls: u64,
}
