//! Interfaces and authenticated connections between the PEs of a job.
