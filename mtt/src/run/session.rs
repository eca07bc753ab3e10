//! One run of oshmtt: where results go as they arrive, from any thread.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime};

use anyhow::{Context, Result};

use super::library::Libraries;
use super::step::Saving;
use crate::analysis::history::History;
use crate::cli::Cli;
use crate::process::interrupt;
use crate::report::Report;
use crate::report::progress::Progress;
use crate::results::{self, End, Header, Logs, Record, Run, SectionResult, Site, Tally, TestId, TestResult};
use crate::scratch::{Scratch, runs_before};
use crate::text::last_lines;

pub struct Session<'a> {
    pub cli: &'a Cli,
    pub progress: Progress,
    pub libraries: Libraries,
    scratch: &'a Scratch,
    dir: PathBuf,
    /// The run that the user wants this one compared with.
    chosen: Option<&'a Run>,
    rerun: Option<Rerun<'a>>,
    start: Instant,
    journal: Mutex<Journal>,
    log_count: AtomicUsize,
}

struct Journal {
    file: File,
    run: Run,
    /// Read for the first report, and again if tests have run since.
    history: Option<History>,
}

/// What `--rerun-failed` repeats.
pub struct Rerun<'a> {
    tests: HashSet<TestId<'a>>,
    /// Sections that never got to their tests, with their variants.
    sections: HashSet<(&'a str, &'a str)>,
}

impl<'a> Rerun<'a> {
    /// `None` if nothing failed.
    pub fn of(last: &'a Run) -> Option<Self> {
        let failures = last.tests.iter().filter(|test| test.verdict.is_failure());
        let broken = last.sections.iter().filter(|section| section.outcome.is_broken());
        let rerun = Self {
            tests: failures.map(TestResult::id).collect(),
            sections: broken.map(|broken| (broken.section.as_str(), broken.variant.as_str())).collect(),
        };
        (!rerun.tests.is_empty() || !rerun.sections.is_empty()).then_some(rerun)
    }
}

impl<'a> Session<'a> {
    pub fn begin(
        cli: &'a Cli,
        scratch: &'a Scratch,
        site: Site,
        chosen: Option<&'a Run>,
        rerun: Option<Rerun<'a>>,
    ) -> Result<Self> {
        let progress = Progress::new(cli.verbose, cli.log.as_deref())?;
        let started = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
        let dir = scratch.new_run(&started)?;
        let file = File::create(dir.join(results::FILE_NAME))?;
        let journal =
            Mutex::new(Journal { file, run: Run { dir: dir.clone(), ..Run::default() }, history: None });
        let (start, log_count) = (Instant::now(), AtomicUsize::new(1));
        let libraries = Libraries::default();
        let session =
            Self { cli, progress, libraries, scratch, dir, chosen, rerun, start, journal, log_count };
        session.record(Record::Run(Header {
            format: results::FORMAT,
            oshmtt: env!("CARGO_PKG_VERSION").to_owned(),
            started,
            host: results::host_name(),
            files: cli.files.iter().map(|file| file.display().to_string()).collect(),
            site,
        }))?;
        Ok(session)
    }

    pub fn scratch(&self) -> &'a Path {
        &self.scratch.dir
    }

    pub fn cores(&self) -> usize {
        self.cli.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }

    pub fn wants(&self, test: &TestResult) -> bool {
        self.rerun.as_ref().is_none_or(|rerun| {
            rerun.tests.contains(&test.id()) || rerun.sections.contains(&(&test.section, &test.variant))
        })
    }

    pub fn save_logs(&self, name: &str, stdout: &str, stderr: &str, saving: Saving) -> Result<Logs> {
        let number = self.log_count.fetch_add(1, Ordering::Relaxed);
        let safe = |c: char| if c.is_ascii_alphanumeric() || "._-".contains(c) { c } else { '_' };
        let name: String = name.chars().take(100).map(safe).collect();
        let save = |text: &str, extension: &str| {
            let relative = format!("logs/{number:05}-{name}.{extension}");
            let path = self.dir.join(&relative);
            let written = (!text.is_empty()).then(|| fs::write(&path, text).map(|()| relative));
            written.transpose().with_context(|| format!("cannot write {}", path.display()))
        };
        Ok(Logs {
            stdout: save(last_lines(stdout, saving.stdout_lines), "out")?,
            stderr: save(last_lines(stderr, saving.stderr_lines), "err")?,
        })
    }

    pub fn record_test(&self, test: TestResult) -> Result<()> {
        self.record(Record::Test(test.clone()))?;
        self.progress.test_ended(&test);
        Ok(())
    }

    pub fn record_section(&self, section: SectionResult) -> Result<()> {
        self.progress.section_ended(&section);
        self.record(Record::Section(section))
    }

    pub fn tally(&self, section: &str, variant: &str) -> Tally {
        Tally::of(
            self.journal().run.tests.iter().filter(|test| test.section == section && test.variant == variant),
        )
    }

    /// Settles the verdict on the run so far, for the reports to show.
    pub fn close(&self) -> End {
        let run = &mut self.journal().run;
        let seconds = self.start.elapsed().as_millis() as f64 / 1e3;
        let end = End { success: false, interrupted: interrupt::received().is_some(), seconds };
        run.end = Some(end.clone());
        End { success: run.shortfall().is_none(), ..end }
    }

    pub fn with_report<T>(&self, use_it: impl FnOnce(&Report<'_>) -> T) -> T {
        let Journal { run, history, .. } = &mut *self.journal();
        history.take_if(|history| history.tracks.len() != run.tests.len());
        let history = history.get_or_insert_with(|| History::new(run, runs_before(&run.dir), self.chosen));
        use_it(&Report::new(run, history))
    }

    /// Each record is one write, so a reader or a kill finds whole lines.
    pub fn record(&self, record: Record) -> Result<()> {
        let line = serde_json::to_string(&record)? + "\n";
        let mut journal = self.journal();
        journal.run.add(record);
        journal
            .file
            .write_all(line.as_bytes())
            .with_context(|| format!("cannot write in {}", self.dir.display()))
    }

    fn journal(&self) -> MutexGuard<'_, Journal> {
        self.journal.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
