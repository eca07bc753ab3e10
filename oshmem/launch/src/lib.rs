//! Joins a job under any launcher, and keeps its PEs in touch until exit.
