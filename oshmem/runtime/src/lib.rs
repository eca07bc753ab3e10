//! The OpenSHMEM runtime behind the C, Fortran and Rust APIs.
//!
//! Each routine takes the [`Call`] that it serves. Arguments are always checked, and a mistake ends
//! the job with one line that names that call. This crate is not an API of its own.

pub mod access;
mod agreement;
pub mod collective;
mod components;
mod configuration;
mod context;
mod lifecycle;
pub mod memory;
mod mistake;
mod mpi;
mod process;
mod progress;
mod session;
mod settings;
pub mod survey;
mod team;
pub mod tool;
pub mod tuning;
mod warning;

pub use configuration::{Configuration, prefix_of_oshrun};
pub use context::Ctx;
pub use lifecycle::{Start, ThreadLevel, finalize, global_exit, init, is_initialized, thread_level};
pub use mistake::{Call, fatal};
pub use process::Bootstrap;
pub use progress::now;
pub use session::{my_pe, n_pes};
pub use spml::{Completion, ContextOptions};
pub use team::Team;

/// The version of the standard.
pub const SPECIFICATION: (i32, i32) = (1, 6);
pub const VENDOR: &str = concat!("oshmem-rs ", env!("CARGO_PKG_VERSION"));
