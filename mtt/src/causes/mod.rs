//! From many failures to few causes.

pub mod compare;
pub mod groups;
pub mod signature;
