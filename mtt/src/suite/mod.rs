//! Which tests there are, and the settings to run them with.

pub mod discover;
pub mod matrix;
