//! What every component interface is made of.
//!
//! An interface is a Rust trait and, from the same declaration, a table of C functions and its
//! lines in `oshmem/component.h`. Only the types of this crate cross it, so a component works with
//! a library built by another compiler, or written in C.

mod atomic;
mod copy;
mod header;
mod host;
mod interface;
mod mapping;
mod memory;
mod racy;
mod request;
mod slice;
mod symmetric;

pub use atomic::{Atomic, AtomicOp};
pub use header::{CType, Header};
pub use host::{Card, Host, HostHandle, HostOps, Job, ParameterValue, Patience, Wait, verbosity};
pub use interface::{Handle, Ops, OpsFor, Owned};
pub use log::Level;
pub use mapping::{HUGE_PAGE, Mapping};
pub use memory::{Dest, Source};
pub use request::{Advance, Request, Task, TaskHandle, TaskOps};
pub use slice::{Slice, Text};
pub use symmetric::{Pe, Segment, SegmentId, Segments, Target};
