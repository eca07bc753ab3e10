//! The one table from which the library's exports and headers are generated.
//!
//! A [`Shape`](shape::Shape) is an operation written once. With each of its types, and with and
//! without a context, it yields a [`Routine`](shape::Routine).

pub mod exports;
mod extensions;
pub mod fortran;
pub mod headers;
mod inline;
pub mod shape;
pub mod table;
mod types;
