//! Runs one command with a time limit and bounded output, and leaves none of its processes behind.

mod capture;
mod environment;
pub mod interrupt;
mod job;
pub mod keeper;
mod launch;
mod link;

pub use environment::Environment;
pub use job::{Ending, Finished, Job};
