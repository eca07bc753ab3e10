//! Runs the real oshrun, with shell scripts and MPI programs for PEs.

mod command_line;
mod endings;
mod harness;
mod launchers;
mod open_mpi;
mod output;
mod starting;
