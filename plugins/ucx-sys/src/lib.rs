//! The part of UCP that spml `ucx` calls. Nothing is linked: `Ucp::new` opens the library.
#![cfg(has_ucx)]
#![allow(unsafe_code, nonstandard_style, clippy::all, clippy::undocumented_unsafe_blocks)]

include!(concat!(env!("OUT_DIR"), "/ucp.rs"));
