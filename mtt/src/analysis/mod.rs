//! What the results of a run mean, taken together.

pub mod compare;
pub mod groups;
