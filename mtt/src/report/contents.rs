//! What every report is made from.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::analysis::changes::{Change, Finding, findings};
use crate::analysis::groups::{Group, group};
use crate::analysis::history::{History, Occasion};
use crate::analysis::trends::{Shift, Trend, trends};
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
    pub history: &'a History,
    pub tally: Tally,
    /// One for each test.
    pub findings: Vec<Finding>,
    pub groups: Vec<Group>,
    pub trends: Vec<Trend>,
}

impl<'a> Report<'a> {
    pub fn new(run: &'a Run, history: &'a History) -> Self {
        let findings = findings(history);
        let groups = group(&run.tests, &findings);
        Self { run, history, tally: Tally::of(&run.tests), findings, groups, trends: trends(history) }
    }

    /// The indices of the tests that changed in this way.
    pub fn tests_that_are(&self, change: Change) -> Vec<usize> {
        (0..self.findings.len()).filter(|&test| self.findings[test].change == Some(change)).collect()
    }

    /// The greatest shift comes first.
    pub fn trends_that_are(&self, shift: Shift) -> Vec<&Trend> {
        let mut trends: Vec<_> = self.trends.iter().filter(|trend| trend.shift == Some(shift)).collect();
        trends.sort_by(|a, b| b.factor().total_cmp(&a.factor()));
        trends
    }

    /// Counts the changes, if there is an earlier run.
    pub fn comparison(&self) -> Option<String> {
        let count = |change| self.tests_that_are(change).len();
        let shifted: HashSet<_> =
            self.trends.iter().filter(|it| it.shift.is_some()).map(|it| it.test).collect();
        let steady =
            self.tests_that_are(Change::StillPassing).iter().filter(|test| !shifted.contains(test)).count();
        let still_failing = count(Change::StillFailing);
        let rarer = [
            (count(Change::FailingDifferently), "failing differently"),
            (count(Change::FailingSteadily), "flaky before and now always failing"),
            (self.trends_that_are(Shift::Slower).len(), "slower"),
            (self.trends_that_are(Shift::Faster).len(), "faster"),
            (count(Change::Flaky), "flaky"),
        ];
        let rarer =
            rarer.iter().filter(|(count, _)| *count > 0).map(|(count, words)| format!(", {count} {words}"));
        Some(format!(
            "Since {}: {} newly failing, {} fixed, {} unchanged ({still_failing} still failing){}",
            self.history.baseline.as_ref()?.started,
            count(Change::NewlyFailing),
            count(Change::Fixed),
            steady + still_failing,
            rarer.collect::<String>(),
        ))
    }

    /// Labels and texts that say when a failure began, and what it was before.
    pub fn background(&self, test: usize) -> Vec<(&'static str, String)> {
        let finding = &self.findings[test];
        let occasion = |index: usize| {
            let Occasion { started, build, .. } = &self.history.occasions[index];
            format!("{started}, {build}")
        };
        let mut lines =
            Vec::from_iter(self.run.tests[test].whereabouts.clone().map(|report| ("PEs", report)));
        lines.extend(finding.was.clone().map(|cause| ("was", cause)));
        match (finding.change, finding.last_good, finding.first_bad) {
            (None | Some(Change::Flaky), ..) | (.., None) => {}
            (_, Some(good), Some(bad)) => {
                let note = if finding.test_changed { "; the test changed too" } else { "" };
                lines.extend([("last good", occasion(good)), ("first bad", occasion(bad) + note)]);
            }
            (Some(Change::NewlyFailing), None, Some(bad)) => lines.push(("first run", occasion(bad))),
            (_, None, Some(bad)) => lines.push(("no pass since", occasion(bad))),
        }
        lines
    }

    /// The saved stdout and stderr, cut to their share of the report.
    pub fn output(&self, logs: &Logs, failure: bool) -> [String; 2] {
        let failures = self.tally.failures() + self.tally.flaky;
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
