//! What the results of a run mean, taken together and beside those of earlier runs.

pub mod builds;
pub mod changes;
pub mod groups;
pub mod history;
pub mod trends;
