//! Finds, checks, ranks and opens components.
//!
//! An author implements [`Component`] and the framework's trait, then calls [`component!`]. The
//! same crate then works as `mca_<framework>_<name>.so`, and linked into a Rust program.

mod descriptor;
mod discover;
mod export;
mod file;
mod framework;
mod select;

pub use descriptor::{ABI_VERSION, c_header};
pub use discover::{Entry, PassedOver, Registry};
pub use export::{Component, Refusal};
pub use framework::Framework;
pub use select::{Candidate, SelectError};

/// For the code that [`component!`] writes.
#[doc(hidden)]
pub mod __private {
    pub use crate::descriptor::Descriptor;
    pub use crate::export::{BuiltIn, Note, describe, note_loaded_as_library};
    pub use btl::BtlOps as btl;
    pub use scoll::ScollOps as scoll;
    pub use spml::SpmlOps as spml;
    pub use {inventory, pastey};
}
