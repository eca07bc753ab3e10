//! Runs MTT regressions and reports their causes.
