//! What the end and the output of one command mean.

pub mod figures;
mod frames;
pub mod judge;
mod patterns;
pub mod signature;
