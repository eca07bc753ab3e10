//! OpenSHMEM 1.6 for Rust programs.
