//! Runs one command with a time limit and bounded output, and leaves none of its processes behind.

mod capture;
mod environment;
pub mod inquiry;
pub mod interrupt;
mod job;
pub mod keeper;
mod launch;
mod link;

pub use capture::FIGURE_MARK;
pub use environment::Environment;
pub use job::{Ending, Finished, Job};
