//! What every report is made from.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::analysis::compare::{Comparison, compare};
use crate::analysis::groups::{Group, group};
use crate::results::{Logs, Run, Tally};
use crate::text::{excerpt, printable};

pub const PAGE: &str = "report.html";

/// The bytes of output that one report may hold for all failures, and for all other tests.
const FAILURE_BUDGET: usize = 24 << 20;
const OTHER_BUDGET: usize = 8 << 20;
/// No log that oshmtt writes is larger.
const LOG_LIMIT: u64 = 8 << 20;

pub struct Report<'a> {
    pub run: &'a Run,
    pub tally: Tally,
    pub groups: Vec<Group>,
    pub comparison: Option<Comparison>,
}

impl<'a> Report<'a> {
    pub fn new(run: &'a Run, baseline: Option<&Run>) -> Self {
        let comparison = baseline.map(|earlier| compare(earlier, run));
        Self { run, tally: Tally::of(&run.tests), groups: group(&run.tests), comparison }
    }

    /// The saved stdout and stderr, cut to their share of the report.
    pub fn output(&self, logs: &Logs, failure: bool) -> [String; 2] {
        let failures = self.tally.failures();
        let share = match failure {
            true => FAILURE_BUDGET / failures.max(1),
            false => OTHER_BUDGET / (self.tally.total - failures).max(1),
        };
        let streams = [&logs.stdout, &logs.stderr];
        let share = share / streams.iter().filter(|log| log.is_some()).count().max(1);
        streams.map(|log| log.as_ref().map(|log| excerpt(&self.read_log(log), share)).unwrap_or_default())
    }

    fn read_log(&self, log: &str) -> String {
        // A results file may come from elsewhere, and must not pull other files into a report.
        let path = self.run.dir.join("logs").join(Path::new(log).file_name().unwrap_or_default());
        let mut bytes = Vec::new();
        match File::open(path).and_then(|file| file.take(LOG_LIMIT).read_to_end(&mut bytes)) {
            Ok(_) => printable(&String::from_utf8_lossy(&bytes)),
            Err(error) => format!("[cannot read {log}: {error}]"),
        }
    }
}
