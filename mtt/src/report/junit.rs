//! JUnit XML: a suite for each section, and a case for each test.

use std::time::Duration;

use anyhow::Result;
use indexmap::IndexMap;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestRerun, TestSuite};

use super::contents::Report;
use crate::results::{Logs, TestResult, Verdict};
use crate::text::printable;

pub fn render(report: &Report<'_>) -> Result<String> {
    let run = report.run;
    let mut suites: IndexMap<&str, Vec<TestCase>> = IndexMap::new();
    for test in &run.tests {
        let mut case = case(report, &test.label(), status(test), &test.logs, test.seconds);
        if let (Verdict::Passed, Some(mark)) = (test.verdict, &test.reason) {
            case.add_property(("mark", mark.as_str()));
        }
        suites.entry(&test.section).or_default().push(case);
    }
    // A CI system that reads only this file must not take a failed build, or half a run, for a success.
    for section in run.sections.iter().filter(|section| section.outcome.is_broken()) {
        let status = problem(NonSuccessKind::Error, section.reason.as_deref(), section.command.as_deref());
        let case = case(report, &section.label(), status, &section.logs, section.seconds);
        suites.entry(&section.section).or_default().push(case);
    }
    let explained =
        report.tally.failures() > 0 || run.sections.iter().any(|section| section.outcome.is_broken());
    if let Some(why) = run.shortfall().filter(|_| !explained) {
        suites.insert("oshmtt", vec![TestCase::new("run", problem(NonSuccessKind::Error, Some(why), None))]);
    }
    let mut document = quick_junit::Report::new("oshmtt");
    for (section, mut cases) in suites {
        let mut suite = TestSuite::new(printable(section));
        for case in &mut cases {
            case.set_classname(printable(section));
        }
        suite.add_test_cases(cases);
        document.add_test_suite(suite);
    }
    Ok(document.to_string()?)
}

fn case(report: &Report<'_>, name: &str, status: TestCaseStatus, logs: &Logs, seconds: f64) -> TestCase {
    let [stdout, stderr] = report.output(logs, matches!(status, TestCaseStatus::NonSuccess { .. }));
    let mut case = TestCase::new(printable(name), status);
    case.set_time(Duration::try_from_secs_f64(seconds).unwrap_or_default());
    case.system_out = (!stdout.is_empty()).then(|| stdout.into());
    case.system_err = (!stderr.is_empty()).then(|| stderr.into());
    case
}

fn status(test: &TestResult) -> TestCaseStatus {
    match test.verdict {
        Verdict::Passed => TestCaseStatus::success(),
        Verdict::Flaky => {
            let mut first = TestRerun::new(NonSuccessKind::Failure);
            first.set_message(printable(test.reason.as_deref().unwrap_or_default()));
            TestCaseStatus::Success { flaky_runs: vec![first] }
        }
        Verdict::Failed | Verdict::TimedOut => {
            problem(NonSuccessKind::Failure, test.reason.as_deref(), test.command.as_deref())
        }
        Verdict::Skipped | Verdict::Interrupted => {
            let mut status = TestCaseStatus::skipped();
            status.set_message(printable(test.reason.as_deref().unwrap_or_default()));
            status
        }
    }
}

fn problem(kind: NonSuccessKind, reason: Option<&str>, command: Option<&str>) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(kind);
    status.set_message(printable(reason.unwrap_or_default()));
    if let Some(command) = command {
        status.set_description(printable(command));
    }
    status
}
