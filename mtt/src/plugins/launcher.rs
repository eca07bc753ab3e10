//! OpenMPI and SLURM: run every test of a directory under a launcher, once for each cell of the matrix.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use nix::sys::signal::Signal;

use super::allocation::Allocation;
use crate::input::conf::Expected;
use crate::input::keys::{Keys, exit_status, names, shell_split};
use crate::process::Job;
use crate::process::inquiry::Inquiry;
use crate::results::Verdict;
use crate::run::cases::{Case, Launch, Trial, run_cases};
use crate::run::library::checksum;
use crate::run::work::{Plugin, Work};
use crate::suite::discover::{BuildState, Selection, Test};
use crate::suite::matrix::{Matrix, Setting};
use crate::text::quoted;
use crate::verdict::judge::Expectation;

/// Stands for the PE count in the launcher's arguments.
const PE_COUNT: &str = "{np}";
const COMMANDS_LIMIT: usize = 64 << 20;
/// Stands for every test in `fail_tests`.
const EVERY_TEST: &str = "*";

/// A command line is `before_matrix`, the matrix's flags, the PE count, `after_pes`, the test and its
/// arguments.
struct Launcher {
    before_matrix: Vec<String>,
    is_script: bool,
    pes_flag: &'static str,
    after_pes: Vec<String>,
    matrix: Matrix,
    selection: Selection,
    skip_tests: Vec<String>,
    skip_status: Option<u8>,
    fail_tests: HashMap<String, Option<u8>>,
    timeout: Option<Duration>,
    fail_timeout: Option<Duration>,
    reruns: u32,
    report_signal: Option<Signal>,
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
        let checksums: Vec<_> = tests.iter().map(|test| checksum([&test.path])).collect();
        let (mut cases, mut bytes) = (Vec::new(), 0);
        for setting in self.matrix.settings() {
            for (test, checksum) in tests.iter().zip(&checksums) {
                let pe_counts = match &test.listed {
                    Some(listed) => &[Some(listed.pes)][..],
                    None => &self.matrix.pe_counts,
                };
                for &pes in pe_counts {
                    let mut case = self.case(work, &dir, test, &setting, pes);
                    case.result.checksum = checksum.clone();
                    bytes += case.result.command.as_ref().map_or(0, String::len);
                    ensure!(
                        bytes <= COMMANDS_LIMIT,
                        "the tests' commands come to more than 64 MiB; shrink the matrix"
                    );
                    cases.push(case);
                }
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
        let is_script = keys.flag("shell_mode").unwrap_or(false);
        let command = match is_script {
            true => keys.text("command").map(|script| ["sh", "-c", &script, "sh"].map(str::to_owned).into()),
            false => keys.parsed("command", shell_split),
        };
        Self {
            before_matrix: command.unwrap_or_else(|| vec![program.to_owned()]),
            is_script,
            pes_flag,
            after_pes: keys
                .word("hostfile")
                .into_iter()
                .flat_map(|file| ["-hostfile".into(), file])
                .collect(),
            matrix: Matrix::read(keys),
            selection: Selection::read(keys),
            skip_tests: keys.list("skip_tests"),
            skip_status: keys.parsed("skipped", skip_status).unwrap_or(Some(77)),
            fail_tests: keys
                .parsed("fail_tests", |text| names(text).map(expected_failure).collect())
                .unwrap_or_default(),
            timeout: keys.seconds("timeout"),
            fail_timeout: keys.seconds("fail_timeout"),
            reruns: keys.count("rerun_failures").unwrap_or(0),
            report_signal: keys.parsed("report_signal", signal),
            allocation: Allocation::read(keys),
        }
    }

    fn case(&self, work: &Work<'_>, dir: &Path, test: &Test, setting: &Setting, pes: Option<u32>) -> Case {
        let own_flags = if self.is_script { &[] } else { &self.before_matrix[..] };
        let fixed = Setting::of_flags([own_flags, &self.after_pes].concat());
        let mut result = work.blank_result(test.name.clone());
        result.title = test.listed.as_ref().map(|listed| listed.title.clone());
        result.np = pes;
        result.setting = setting.label();
        result.factors.extend(fixed.factors().into_iter().chain(setting.factors()));

        let mut job = self.job(work, dir, test, setting, pes);
        let expectation;
        (expectation, job.limit) = self.expectation(test);
        // A hang that is expected needs no explaining.
        if !matches!(expectation, Expectation::Hang | Expectation::NonzeroOrHang) {
            job.inquiry =
                Some(self.report_signal.map_or(Inquiry::Oshrun, |signal| Inquiry::Signal(signal as i32)));
        }
        result.command = Some(job.command_line());

        let launch = match test.state {
            _ if self.skip_tests.iter().any(|name| test.is_called(name)) => {
                Launch::Decided(Verdict::Skipped, "in skip_tests")
            }
            BuildState::Unlisted => Launch::Decided(Verdict::Skipped, "not in test_parameters.conf"),
            BuildState::Missing => Launch::Decided(Verdict::Failed, "listed but not built"),
            BuildState::Built => {
                let (program, skip_status) = (Some(test.path.clone()), self.skip_status);
                Launch::Run(Box::new(Trial { job, program, expectation, skip_status, reruns: self.reruns }))
            }
        };
        Case { result, launch }
    }

    fn job(&self, work: &Work<'_>, dir: &Path, test: &Test, setting: &Setting, pes: Option<u32>) -> Job {
        let count = pes.map(|pes| pes.to_string());
        let fill = |word: &String| count.as_ref().map_or(word.clone(), |count| word.replace(PE_COUNT, count));
        let mut job = work.job(self.before_matrix.iter().chain(&setting.flags).map(fill), dir);
        job.add(count.iter().flat_map(|count| [self.pes_flag, count]));
        job.add(self.after_pes.iter().map(fill));
        job.add([&test.path]);
        job.add(setting.arguments.iter().map(fill));
        setting.variables.iter().for_each(|(name, value)| job.env.set(name, &fill(value)));
        if let Some(signal) = self.report_signal {
            // Of the names that the library reads, this is the one that every launcher passes on.
            job.env.set("OMPI_MCA_oshmem_report_signal", &(signal as i32).to_string());
        }
        if test.listed.is_some() {
            job.merge_streams = true;
            job.dir = test.path.parent().unwrap_or(dir).into();
        }
        job
    }

    /// `fail_tests` is the site's word, and overrides the suite's own list.
    fn expectation(&self, test: &Test) -> (Expectation, Option<Duration>) {
        let limit = test.listed.as_ref().and_then(|listed| listed.limit).or(self.timeout);
        let names = [&test.name, &test.base_name(), EVERY_TEST];
        let expected_failure = names.into_iter().find_map(|name| self.fail_tests.get(name));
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

fn skip_status(text: &str) -> Result<Option<u8>> {
    (text != "none").then(|| exit_status(text)).transpose()
}

fn signal(text: &str) -> Result<Signal> {
    match text.trim_start_matches("SIG") {
        "USR1" => Ok(Signal::SIGUSR1),
        "USR2" => Ok(Signal::SIGUSR2),
        _ => bail!("{} is not USR1 or USR2, which are the signals that launchers pass on", quoted(text)),
    }
}
