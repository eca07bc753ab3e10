//! One-sided access. Each routine tries the route table inline, and leaves all else to a slow half.

pub mod atomic;
pub(crate) mod copy;
pub mod counters;
pub mod deferral;
mod delay_line;
pub(crate) mod gathering;
pub mod inline_table;
pub mod lock;
mod lock_protocol;
pub mod narrow_lock;
pub mod ordering;
pub mod rma;
pub(crate) mod router;
pub mod routes;
mod sampler;
mod signal;
mod strided;
mod thread;
pub mod watch;
mod word_queue;
