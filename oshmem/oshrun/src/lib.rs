//! Starts OpenSHMEM jobs.
