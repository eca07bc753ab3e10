//! What is shown while the run goes: a bar and the failures on a terminal, and elsewhere a line for each result.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::results::{SectionResult, TestResult};
use crate::text::printable;

pub struct Progress {
    bar: ProgressBar,
    working: ProgressStyle,
    testing: ProgressStyle,
    failures: AtomicUsize,
    verbose: bool,
    log: Option<File>,
}

impl Progress {
    pub fn new(verbose: bool, log: Option<&Path>) -> Result<Self> {
        let open = |path: &Path| {
            File::create(path).with_context(|| format!("--log: cannot write {}", path.display()))
        };
        let target = if io::stdout().is_terminal() {
            ProgressDrawTarget::stdout()
        } else {
            ProgressDrawTarget::hidden()
        };
        Ok(Self {
            bar: ProgressBar::with_draw_target(None, target).with_finish(ProgressFinish::AndClear),
            working: ProgressStyle::with_template("{spinner} {prefix} {elapsed}")?,
            testing: ProgressStyle::with_template(
                "{prefix} [{wide_bar}] {pos}/{len}{msg:.red} {elapsed}, {eta} left",
            )?
            .progress_chars("=> "),
            failures: AtomicUsize::new(0),
            verbose,
            log: log.map(open).transpose()?,
        })
    }

    pub fn section_began(&self, title: &str) {
        self.bar.set_style(self.working.clone());
        self.bar.set_prefix(printable(title));
        self.bar.set_message("");
        self.bar.reset();
        self.failures.store(0, Ordering::Relaxed);
        self.bar.enable_steady_tick(Duration::from_millis(200));
    }

    pub fn expect_tests(&self, count: usize) {
        self.bar.set_length(count as u64);
        self.bar.set_style(self.testing.clone());
    }

    pub fn command(&self, command: &str) {
        if self.verbose {
            self.say(&format!("+ {command}"));
        }
    }

    pub fn test_ended(&self, test: &TestResult) {
        self.bar.inc(1);
        let reason = test.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
        let line = format!("{:<9} {} ({:.2} s){reason}", test.verdict.category(), test.label(), test.seconds);
        if test.verdict.is_failure() {
            self.bar.set_message(format!(", {} failed", self.failures.fetch_add(1, Ordering::Relaxed) + 1));
            self.say(&format!("{line}\n          {}", test.command.as_deref().unwrap_or_default()));
        } else if test.verdict.has_cause() || self.verbose || self.bar.is_hidden() {
            self.say(&line);
        } else {
            self.write_log(&line);
        }
    }

    pub fn section_ended(&self, section: &SectionResult) {
        self.bar.disable_steady_tick();
        self.bar.finish_and_clear();
        let reason = section.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
        self.say(&format!("{} {} ({:.1} s){reason}", section.label(), section.outcome, section.seconds));
    }

    pub fn say(&self, text: &str) {
        self.bar.suspend(|| print(text));
        self.write_log(text);
    }

    fn write_log(&self, text: &str) {
        if let Some(mut log) = self.log.as_ref() {
            let _ = log.write_all((printable(text) + "\n").as_bytes());
        }
    }
}

/// A closed pipe or terminal must not end the run, whose results are on disk.
pub fn print(text: &str) {
    let _ = writeln!(io::stdout(), "{}", printable(text));
}
