//! The Fortran API of OpenSHMEM 1.4. Nearly every routine is a C routine under another name, which
//! takes its arguments by reference.

mod exports;
mod headers;
mod table;

pub(crate) use exports::entries;
pub use headers::headers;
pub use table::routines;
