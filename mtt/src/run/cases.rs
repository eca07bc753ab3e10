//! Runs tests side by side, judges them and records them.

use anyhow::Result;

use super::schedule;
use super::session::Session;
use super::step::Saving;
use super::work::Work;
use crate::process::Job;
use crate::results::{TestResult, Verdict};
use crate::verdict::judge::{Expectation, judge};
use crate::verdict::signature::signal;

/// One test in one cell of the matrix.
pub struct Case {
    /// Says which test this is, and has no verdict yet.
    pub result: TestResult,
    pub launch: Launch,
}

pub enum Launch {
    Run { job: Job, expectation: Expectation, skip_status: Option<u8> },
    Decided(Verdict, &'static str),
}

pub fn run_cases(work: &mut Work<'_>, mut cases: Vec<Case>) -> Result<()> {
    let (session, saving) = (work.session, work.step.saving);
    cases.retain(|case| session.wants(&case.result));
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
        Launch::Run { mut job, expectation, skip_status } => {
            job.may_leave_daemons = false;
            let command = job.command_line();
            session.progress.command(&command);
            let finished = job.run();
            let judgement = judge(expectation, skip_status, &finished, job.argv.last().map(String::as_str));
            (result.verdict, result.reason) = (judgement.verdict, judgement.reason);
            result.signal = signal(&finished).map(|signal| signal.to_string());
            result.expected = Some(expectation.to_string());
            result.status = finished.ending.status();
            result.seconds = finished.elapsed.as_millis() as f64 / 1e3;
            result.command = Some(command);
            result.logs = session.save_logs(&result.name, &finished.stdout, &finished.stderr, saving)?;
        }
    }
    session.record_test(result)
}
