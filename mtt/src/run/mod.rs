//! What a section runs with. Nothing here knows of plans or of particular plugins.

pub mod cases;
pub mod library;
pub mod modules;
mod schedule;
pub mod session;
pub mod step;
pub mod work;
