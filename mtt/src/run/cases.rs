//! Runs tests side by side, judges them and records them.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use anyhow::Result;

use super::schedule;
use super::session::Session;
use super::step::Saving;
use super::work::Work;
use crate::process::{Finished, Job, interrupt};
use crate::results::{TestResult, Verdict};
use crate::verdict::figures::figures;
use crate::verdict::judge::{Expectation, Judgement, judge};
use crate::verdict::signature::{signal, whereabouts};

/// One test in one cell of the matrix.
pub struct Case {
    /// Says which test this is, and has no verdict yet.
    pub result: TestResult,
    pub launch: Launch,
}

pub enum Launch {
    Run(Box<Trial>),
    Decided(Verdict, &'static str),
}

/// A test's command, and how to judge it.
pub struct Trial {
    pub job: Job,
    /// The executable, if the command is a launcher's.
    pub program: Option<PathBuf>,
    pub expectation: Expectation,
    pub skip_status: Option<u8>,
    /// How often a failure is run again.
    pub reruns: u32,
}

pub fn run_cases(work: &mut Work<'_>, mut cases: Vec<Case>) -> Result<()> {
    let (session, saving) = (work.session, work.step.saving);
    cases.retain(|case| session.wants(&case.result));
    let trial = cases.iter().find_map(|case| match &case.launch {
        Launch::Run(trial) => Some(trial),
        Launch::Decided(..) => None,
    });
    work.library = trial.and_then(|trial| {
        session.libraries.tested_by(&trial.job, trial.program.as_deref(), &work.legacy.prefixes)
    });
    session.progress.expect_tests(cases.len());
    // With no PE count, the launcher takes every core.
    let demand = |case: &Case| case.result.np.map_or(usize::MAX, |pes| pes as usize);
    schedule::run(cases, session.cores(), demand, |case| run_case(session, saving, case))
}

fn run_case(session: &Session<'_>, saving: Saving, Case { mut result, launch }: Case) -> Result<()> {
    match launch {
        Launch::Decided(verdict, reason) => {
            (result.verdict, result.reason) = (verdict, Some(reason.to_owned()))
        }
        Launch::Run(mut trial) => {
            trial.job.may_leave_daemons = false;
            let (finished, judgement) = trial.run(session);
            (result.verdict, result.reason) = (judgement.verdict, judgement.reason);
            result.signal = signal(&finished).map(|signal| signal.to_string());
            result.whereabouts = result.verdict.is_failure().then(|| whereabouts(&finished)).flatten();
            result.expected = Some(trial.expectation.to_string());
            result.status = finished.ending.status();
            result.seconds = finished.elapsed.as_millis() as f64 / 1e3;
            result.figures = figures(&finished.figure_lines);
            result.command = Some(trial.job.command_line());
            result.logs = session.save_logs(&result.name, &finished.stdout, &finished.stderr, saving)?;
            // The record stays that of the first run, whose failure is what there is to study.
            while result.verdict.is_failure()
                && result.reruns < trial.reruns
                && interrupt::received().is_none()
            {
                result.reruns += 1;
                if trial.run(session).1.verdict == Verdict::Passed {
                    result.verdict = Verdict::Flaky;
                }
            }
        }
    }
    session.record_test(result)
}

impl Trial {
    fn run(&self, session: &Session<'_>) -> (Finished, Judgement) {
        session.progress.command(&self.job.command_line());
        let finished = self.job.run();
        let test = self.program.as_ref().map(|program| program.as_os_str());
        let test = test.or(self.job.argv.last().map(OsString::as_os_str)).map(OsStr::to_string_lossy);
        let judgement = judge(self.expectation, self.skip_status, &finished, test.as_deref());
        (finished, judgement)
    }
}
