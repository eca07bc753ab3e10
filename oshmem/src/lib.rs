//! OpenSHMEM 1.6 for Rust programs. Each process of a job is a *PE*, and reads and writes the
//! others' arrays without their taking part.
//!
//! ```
//! use oshmem::{Job, op::Sum};
//!
//! let job = Job::init()?;
//! let inbox = job.array::<usize>(1)?;
//!
//! let right = job.peer((job.my_pe() + 1) % job.n_pes())?;
//! right.store(&inbox[0], job.my_pe() + 1);
//! job.barrier();
//!
//! let total = job.world().reduce_value(Sum, inbox[0].get())?;
//! assert_eq!(total, (1..=job.n_pes()).sum());
//! # Ok::<(), oshmem::Error>(())
//! ```
//!
//! `cargo run` makes a job of one PE, and `oshrun -np 4` runs the same binary as four.
//!
//! | For | See |
//! |---|---|
//! | starting, finishing and allocating | [`Job`] |
//! | symmetric memory | [`Array`], [`Shared`], [`Atomic`] |
//! | puts, gets, atomics and signals | [`Peer`], and [`scope`] for those that do not block |
//! | waits | [`Atomic`] |
//! | collectives | [`Team`], [`op`] |
//! | locks and contexts | [`Lock`], [`Context`] |
//! | threads | [`Part`], [`ReadOnly`], [`Members`] |
//! | your own structs | [`Record`], [`Shared::field`], [`op::Operator`] |
//!
#![doc = include_str!("soundness.md")]
#![warn(missing_docs)]

mod agreement;
mod array;
mod atomic;
mod between;
mod collectives;
mod context;
mod element;
mod error;
mod job;
mod lock;
mod members;
pub mod op;
mod overlap;
mod part;
mod peer;
mod resources;
mod scope;
mod seen;
mod sharing;
mod team;

pub use array::{Array, Shared};
pub use atomic::{Atomic, Condition};
pub use context::Context;
pub use element::{Complex, Element, Integer, Record, Word};
pub use error::{Error, Result, Shortage};
pub use job::Job;
pub use lock::{Lock, LockGuard};
pub use members::Members;
pub use overlap::{Overlap, Request};
pub use part::{Part, ReadOnly};
pub use peer::{Peer, Signal};
pub use scope::{Pending, Scope, scope};
pub use sharing::{Private, Shareable, Sharing};
pub use team::Team;

use mca_built_in as _;
