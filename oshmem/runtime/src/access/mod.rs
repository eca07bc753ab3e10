//! One-sided access. Each routine tries the route table inline, and leaves all else to a slow half.

pub mod atomic;
mod copy;
pub mod lock;
mod lock_protocol;
pub mod narrow_lock;
pub mod ordering;
pub mod rma;
pub(crate) mod router;
pub mod routes;
mod signal;
mod strided;
pub mod watch;
