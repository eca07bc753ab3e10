//! Compiler wrappers for OpenSHMEM programs.
