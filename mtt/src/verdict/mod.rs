//! What the end and the output of one command mean.

pub mod judge;
pub mod signature;
