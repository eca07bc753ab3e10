//! OpenMPI and SLURM: run every test of a directory under a launcher, once for each cell of the matrix.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::allocation::Allocation;
use crate::input::conf::Expected;
use crate::input::keys::{Keys, exit_status, names, shell_split};
use crate::results::Verdict;
use crate::run::cases::{Case, Launch, run_cases};
use crate::run::work::{Plugin, Work};
use crate::suite::discover::{BuildState, Selection, Test};
use crate::suite::matrix::{Matrix, Setting};
use crate::verdict::judge::Expectation;

/// Stands for the PE count in the launcher's arguments.
const PE_COUNT: &str = "{np}";
const CASE_LIMIT: usize = 1_000_000;

/// A command line is `before_matrix`, the matrix's flags, the PE count, `after_pes` and the test.
struct Launcher {
    before_matrix: Vec<String>,
    pes_flag: &'static str,
    after_pes: Vec<String>,
    matrix: Matrix,
    selection: Selection,
    skip_tests: Vec<String>,
    skip_status: u8,
    fail_tests: HashMap<String, Option<u8>>,
    timeout: Option<Duration>,
    fail_timeout: Option<Duration>,
    allocation: Allocation,
}

pub fn open_mpi(keys: &mut Keys) -> Box<dyn Plugin> {
    let mut launcher = Launcher::read(keys, "mpirun", "-np");
    let per_node = keys.count("ppn").map(|count| ["-N".to_owned(), count.to_string()]);
    launcher.after_pes.splice(..0, per_node.into_iter().flatten());
    launcher.after_pes.extend(keys.comma_list("options"));
    Box::new(launcher)
}

pub fn slurm(keys: &mut Keys) -> Box<dyn Plugin> {
    let mut launcher = Launcher::read(keys, "srun", "-n");
    launcher
        .before_matrix
        .extend(keys.word("job_name").into_iter().flat_map(|name| ["--job-name".into(), name]));
    launcher.before_matrix.extend(keys.command("options").unwrap_or_default());
    Box::new(launcher)
}

impl Plugin for Launcher {
    fn run(&self, work: &mut Work<'_>) -> Result<()> {
        let dir = work.parent_dir.clone().map_or_else(std::env::current_dir, Ok)?;
        ensure!(
            work.parent_dir.is_some() || !self.selection.dirs.is_empty(),
            "there is no directory to find tests in; set parent to a section that builds them, or set test_dir"
        );
        let tests = self.selection.discover(&dir)?;
        let cells = self.matrix.settings.len() * self.matrix.pe_counts.len();
        ensure!(cells * tests.len() <= CASE_LIMIT, "more than {CASE_LIMIT} runs of tests; shrink the matrix");
        let mut cases = Vec::new();
        for setting in &self.matrix.settings {
            for test in &tests {
                let pe_counts = match &test.listed {
                    Some(listed) => &[Some(listed.pes)][..],
                    None => &self.matrix.pe_counts,
                };
                cases.extend(pe_counts.iter().map(|&pes| self.case(work, &dir, test, setting, pes)));
            }
        }
        // Neighbours of one size pack the cores best.
        cases.sort_by_key(|case| case.result.np);
        work.legacy.location = Some(dir.clone());
        self.allocation.around(work, &dir, |work| run_cases(work, cases))
    }
}

impl Launcher {
    fn read(keys: &mut Keys, program: &str, pes_flag: &'static str) -> Self {
        let expected_failure = |item: &str| match item.rsplit_once(':') {
            Some((name, status)) => Ok((name.to_owned(), Some(exit_status(status)?))),
            None => Ok((item.to_owned(), None)),
        };
        Self {
            before_matrix: keys.parsed("command", shell_split).unwrap_or_else(|| vec![program.to_owned()]),
            pes_flag,
            after_pes: keys
                .word("hostfile")
                .into_iter()
                .flat_map(|file| ["-hostfile".into(), file])
                .collect(),
            matrix: Matrix::read(keys),
            selection: Selection::read(keys),
            skip_tests: keys.list("skip_tests"),
            skip_status: keys.status("skipped").unwrap_or(77),
            fail_tests: keys
                .parsed("fail_tests", |text| names(text).map(expected_failure).collect())
                .unwrap_or_default(),
            timeout: keys.seconds("timeout"),
            fail_timeout: keys.seconds("fail_timeout"),
            allocation: Allocation::read(keys),
        }
    }

    fn case(&self, work: &Work<'_>, dir: &Path, test: &Test, setting: &Setting, pes: Option<u32>) -> Case {
        let fixed = Setting::of_flags([&self.before_matrix[..], &self.after_pes].concat());
        let mut result = work.blank_result(test.name.clone());
        result.title = test.listed.as_ref().map(|listed| listed.title.clone());
        result.np = pes;
        result.setting = setting.label();
        result.factors.extend(fixed.factors().into_iter().chain(setting.factors()));

        let count = pes.map(|pes| pes.to_string());
        let fill = |word: &String| count.as_ref().map_or(word.clone(), |count| word.replace(PE_COUNT, count));
        let mut job = work.job(self.before_matrix.iter().chain(&setting.flags).map(fill), dir);
        job.argv.extend(count.iter().flat_map(|count| [self.pes_flag.to_owned(), count.clone()]));
        job.argv.extend(self.after_pes.iter().map(fill).chain([test.path.display().to_string()]));
        setting.variables.iter().for_each(|(name, value)| job.env.set(name, &fill(value)));
        if test.listed.is_some() {
            job.merge_streams = true;
            job.dir = test.path.parent().unwrap_or(dir).to_owned();
        }
        let expectation;
        (expectation, job.limit) = self.expectation(test);
        result.command = Some(job.command_line());

        let launch = match test.state {
            _ if self.skip_tests.iter().any(|name| test.is_called(name)) => {
                Launch::Decided(Verdict::Skipped, "in skip_tests")
            }
            BuildState::Unlisted => Launch::Decided(Verdict::Skipped, "not in test_parameters.conf"),
            BuildState::Missing => Launch::Decided(Verdict::Failed, "listed but not built"),
            BuildState::Built => Launch::Run { job, expectation, skip_status: Some(self.skip_status) },
        };
        Case { result, launch }
    }

    /// `fail_tests` is the site's word, and overrides the suite's own list.
    fn expectation(&self, test: &Test) -> (Expectation, Option<Duration>) {
        let limit = test.listed.as_ref().and_then(|listed| listed.limit).or(self.timeout);
        let expected_failure =
            self.fail_tests.get(&test.name).or_else(|| self.fail_tests.get(test.base_name()));
        match (expected_failure, test.listed.as_ref().map(|listed| listed.expected)) {
            (Some(&Some(status)), _) => (Expectation::Status(status), self.fail_timeout.or(limit)),
            (Some(None), _) if self.fail_timeout.is_some() => (Expectation::NonzeroOrHang, self.fail_timeout),
            (Some(None), None) => (Expectation::Nonzero, limit),
            (Some(None), Some(_)) | (None, Some(Expected::Fail)) => (Expectation::NoPassedLine, limit),
            (None, Some(Expected::Pass)) => (Expectation::PassedLine, limit),
            (None, Some(Expected::Timeout)) => (Expectation::Hang, limit),
            (None, Some(Expected::ExitCode(status))) => (Expectation::Status(status), limit),
            (None, None) => (Expectation::Status(0), limit),
        }
    }
}
