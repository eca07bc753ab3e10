//! What has changed since an earlier run.

use std::collections::HashMap;

use serde::Serialize;

use crate::results::{Run, Verdict};

/// The lists hold indices into the later run's tests.
#[derive(Debug, Default, Serialize)]
pub struct Comparison {
    /// When the earlier run started.
    pub since: String,
    pub newly_failing: Vec<usize>,
    pub fixed: Vec<usize>,
    pub still_failing: Vec<usize>,
    pub still_passing: usize,
    /// Earlier failures that this run skipped or left out. They are not known to be fixed.
    pub not_rerun: usize,
}

pub fn compare(earlier: &Run, later: &Run) -> Comparison {
    let before: HashMap<_, _> = earlier.tests.iter().map(|test| (test.id(), test.verdict)).collect();
    let mut comparison = Comparison { since: earlier.header.started.clone(), ..Comparison::default() };
    for (index, test) in later.tests.iter().enumerate() {
        let was = before.get(&test.id());
        match (was.is_some_and(|was| was.is_failure()), test.verdict) {
            (true, Verdict::Passed) => comparison.fixed.push(index),
            (true, now) if now.is_failure() => comparison.still_failing.push(index),
            (false, now) if now.is_failure() => comparison.newly_failing.push(index),
            (false, Verdict::Passed) if was == Some(&Verdict::Passed) => comparison.still_passing += 1,
            _ => {}
        }
    }
    let failed_before = before.values().filter(|verdict| verdict.is_failure()).count();
    comparison.not_rerun =
        failed_before.saturating_sub(comparison.fixed.len() + comparison.still_failing.len());
    comparison
}
