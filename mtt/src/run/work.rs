//! What a plugin works with while its section runs.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::session::Session;
use super::step::{Legacy, Step};
use crate::process::{Environment, Finished, Job};
use crate::results::{Library, TestResult, Variant, Verdict};
use crate::verdict::judge::{Expectation, judge};

/// The search paths that an installation joins.
const SEARCH_PATHS: [(&str, &str); 5] = [
    ("PATH", "bin"),
    ("LD_LIBRARY_PATH", "lib64"),
    ("LD_LIBRARY_PATH", "lib"),
    ("LIBRARY_PATH", "lib"),
    ("CPATH", "include"),
];

/// The commands that a section ran, and what they printed.
#[derive(Default)]
pub struct Transcript {
    pub last_command: Option<String>,
    pub stdout: String,
    pub stderr: String,
}

pub struct Work<'a> {
    pub session: &'a Session<'a>,
    pub step: &'a Step,
    variant: &'a Variant,
    pub env: Environment,
    pub parent_dir: Option<PathBuf>,
    /// The names and locations of the sections in `dependencies`.
    pub dependencies: Vec<(String, PathBuf)>,
    pub legacy: Legacy,
    pub library: Option<Library>,
    pub transcript: Transcript,
}

/// The work of one kind of section, with the keys that it has read.
pub trait Plugin {
    fn run(&self, work: &mut Work<'_>) -> Result<()>;
}

impl<'a> Work<'a> {
    /// `earlier` gives the legacy of a section that `step` names.
    pub fn new<'b>(
        session: &'a Session<'a>,
        variant: &'a Variant,
        step: &'a Step,
        env: Environment,
        earlier: impl Fn(&str) -> &'b Legacy,
    ) -> Self {
        let parent = step.parent.as_ref().map(|parent| earlier(parent));
        let mut legacy = Legacy::default();
        for source in parent.into_iter().chain(step.middleware.iter().map(|title| earlier(title))) {
            legacy.prefixes.extend(source.prefixes.clone());
            legacy.modules.extend(&source.modules);
        }
        legacy.modules.extend(&step.modules);
        let location = |title: &String| earlier(title).location.clone();
        legacy.prefixes.extend(step.dependencies.iter().chain(&step.middleware).filter_map(location));
        let named = |title: &String| Some((title.split_once(':')?.1.to_owned(), location(title)?));
        Self {
            session,
            step,
            variant,
            env,
            parent_dir: parent.and_then(|parent| parent.location.clone()),
            dependencies: step.dependencies.iter().filter_map(named).collect(),
            legacy,
            library: None,
            transcript: Transcript::default(),
        }
    }

    /// Loads the modules, and then puts the middleware ahead of them in the search paths.
    pub fn enter_environment(&mut self) -> Result<()> {
        let job = self.job(["module"], self.session.scratch());
        self.env = self.legacy.modules.clone().apply(job, |job| self.succeed(job))?;
        let builds = self.step.title.stage != "TestRun";
        let wanted =
            SEARCH_PATHS.iter().filter(|(name, _)| builds || matches!(*name, "PATH" | "LD_LIBRARY_PATH"));
        for (name, subdir) in wanted {
            for dir in
                self.legacy.prefixes.iter().map(|prefix| prefix.join(subdir)).filter(|dir| dir.is_dir())
            {
                self.env.prepend(name, &dir);
            }
        }
        Ok(())
    }

    pub fn own_dir(&self) -> PathBuf {
        self.session.scratch().join(self.step.title.slug())
    }

    pub fn job(&self, argv: impl IntoIterator<Item = impl AsRef<OsStr>>, dir: &Path) -> Job {
        Job {
            argv: argv.into_iter().map(|word| word.as_ref().to_owned()).collect(),
            dir: dir.into(),
            env: self.env.clone(),
            merge_streams: self.step.saving.merge_streams,
            may_leave_daemons: true,
            ..Job::default()
        }
    }

    pub fn execute(&mut self, job: &Job) -> Finished {
        let command = job.command_line();
        self.session.progress.command(&command);
        let finished = job.run();
        self.transcript.stdout += &finished.stdout;
        self.transcript.stderr += &finished.stderr;
        self.transcript.last_command = Some(command);
        finished
    }

    /// Runs a command that has to exit with 0.
    pub fn succeed(&mut self, job: &Job) -> Result<Finished> {
        self.expect(job, Expectation::Status(0))
    }

    pub fn expect(&mut self, job: &Job, expectation: Expectation) -> Result<Finished> {
        let finished = self.execute(job);
        match judge(expectation, None, &finished, None) {
            judgement if judgement.verdict == Verdict::Passed => Ok(finished),
            judgement => bail!("{}", judgement.reason.unwrap_or_default()),
        }
    }

    pub fn blank_result(&self, name: String) -> TestResult {
        let section = self.step.title.to_string();
        TestResult {
            suite: self.step.parent.clone().unwrap_or_else(|| section.clone()),
            section,
            variant: self.variant.to_string(),
            factors: self.variant.0.iter().cloned().collect(),
            name,
            ..TestResult::default()
        }
    }
}
