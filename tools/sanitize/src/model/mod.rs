//! What the standard orders, and which accesses race. Nothing here knows of the library or of a process.
//!
//! Each agent has a [`Timeline`], whose [`Clock`] says how far every agent's operations have come, as
//! far as this one can prove. An [`Access`] carries that knowledge to the [`Shadow`] of the memory that
//! it touches. Two that conflict are a race unless one of them knew that the other was over.

mod access;
mod bytes;
mod clock;
mod shadow;
mod summaries;
#[cfg(test)]
mod tests;
mod timeline;

pub use access::{Access, Action, Datatype, Domain, Effect, Kind, Pending, SiteId};
pub use bytes::{Bitmap, Bytes, Extent, PAGE, Place, Space};
pub use clock::{Agent, Clock, Context, Word};
pub use shadow::{Race, Shadow};
pub use timeline::{Timeline, View};
