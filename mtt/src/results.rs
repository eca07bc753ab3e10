//! `results.jsonl`: one JSON object a line, from which every report is made. docs/mtt.md describes it.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

pub const FILE_NAME: &str = "results.jsonl";
/// The link in a scratch directory to its newest run.
pub const LATEST: &str = "latest";
/// Goes up when a field changes its meaning or goes away, but not when one is added.
pub const FORMAT: u32 = 1;

const FILE_LIMIT: u64 = 2 << 30;
const LINE_LIMIT: u64 = 16 << 20;

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Record {
    Run(Header),
    Section(SectionResult),
    Test(TestResult),
    End(End),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Header {
    pub format: u32,
    pub oshmtt: String,
    pub started: String,
    pub host: String,
    pub files: Vec<String>,
    #[serde(flatten)]
    pub site: Site,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Site {
    pub description: Option<String>,
    pub platform: Option<String>,
    pub organization: Option<String>,
    pub trial: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    #[default]
    Passed,
    /// The section could not do its work.
    Failed,
    /// It ran its tests, and some of them failed.
    TestsFailed,
    /// A section that it needs failed.
    Blocked,
    Skipped,
    Interrupted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    /// It failed, and passed when it was run again.
    Flaky,
    Failed,
    TimedOut,
    Skipped,
    #[default]
    Interrupted,
}

/// Paths from the run's directory. An empty stream has no file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Logs {
    pub stdout: Option<String>,
    pub stderr: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SectionResult {
    pub section: String,
    pub variant: String,
    pub outcome: Outcome,
    pub reason: Option<String>,
    pub seconds: f64,
    pub location: Option<String>,
    pub hash: Option<String>,
    pub library: Option<Library>,
    pub command: Option<String>,
    #[serde(flatten)]
    pub logs: Logs,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TestResult {
    pub section: String,
    pub variant: String,
    pub name: String,
    pub np: Option<u32>,
    pub setting: String,
    /// The section that built the test.
    pub suite: String,
    pub title: Option<String>,
    pub factors: BTreeMap<String, String>,
    pub expected: Option<String>,
    pub verdict: Verdict,
    pub reason: Option<String>,
    pub status: Option<i32>,
    pub signal: Option<String>,
    /// Where the PEs were when the time ran out.
    pub whereabouts: Option<String>,
    pub reruns: u32,
    /// Of the executable.
    pub checksum: Option<String>,
    pub figures: Vec<Figure>,
    pub seconds: f64,
    pub command: Option<String>,
    #[serde(flatten)]
    pub logs: Logs,
}

/// The OpenSHMEM library that a section found or tested.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Library {
    pub name: String,
    pub version: Option<String>,
    /// How it was built, in its own words.
    pub build: Option<String>,
    /// Of the library's file and its components', which tells two builds of one version apart.
    pub checksum: Option<String>,
    pub location: String,
    /// Such as `btl:tcp`.
    pub components: Vec<String>,
}

/// A measurement that a test printed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub name: String,
    pub value: f64,
    pub unit: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct End {
    pub success: bool,
    pub interrupted: bool,
    pub seconds: f64,
}

/// The choices that set one pass of the combinatorial executor apart from the others.
#[derive(Clone, Default)]
pub struct Variant(pub Vec<(String, String)>);

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(" "))
    }
}

/// Section, variant, name, PE count and setting: what makes a test the same one in two runs.
pub type TestId<'a> = (&'a str, &'a str, &'a str, Option<u32>, &'a str);

#[derive(Debug, Default)]
pub struct Run {
    pub dir: PathBuf,
    pub header: Header,
    pub sections: Vec<SectionResult>,
    pub tests: Vec<TestResult>,
    /// Missing if the run goes on, or was killed.
    pub end: Option<End>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    pub total: usize,
    pub passed: usize,
    pub flaky: usize,
    pub failed: usize,
    pub timed_out: usize,
    pub skipped: usize,
    pub interrupted: usize,
}

impl Outcome {
    pub fn is_broken(self) -> bool {
        matches!(self, Self::Failed | Self::Blocked)
    }

    pub fn is_expected(self) -> bool {
        matches!(self, Self::Passed | Self::Skipped)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::TestsFailed => "had failures",
            Self::Blocked => "was blocked",
            Self::Skipped => "was skipped",
            Self::Interrupted => "was interrupted",
        })
    }
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Failed | Self::TimedOut)
    }

    /// Whether it failed at first, even if it passed when it was run again.
    pub fn has_cause(self) -> bool {
        self.is_failure() || self == Self::Flaky
    }

    /// Whether the test came to an end that says something of the library.
    pub fn is_conclusive(self) -> bool {
        !matches!(self, Self::Skipped | Self::Interrupted)
    }

    /// Its sign in a strip of nights.
    pub fn letter(self) -> char {
        match self {
            Self::Passed => '.',
            Self::Flaky => '~',
            Self::Failed => 'x',
            Self::TimedOut => 'T',
            Self::Skipped => '-',
            Self::Interrupted => '?',
        }
    }

    /// The word for it in the stock client's report.
    pub fn category(self) -> &'static str {
        match self {
            Self::Passed => "PASSED",
            Self::Flaky => "FLAKY",
            Self::Failed => "FAILED",
            Self::TimedOut => "TIMED OUT",
            Self::Skipped => "SKIPPED",
            Self::Interrupted => "INTERRUPTED",
        }
    }
}

impl SectionResult {
    pub fn label(&self) -> String {
        format!("[{}] {}", self.section, self.variant).trim_end().to_owned()
    }
}

impl TestResult {
    pub fn id(&self) -> TestId<'_> {
        (&self.section, &self.variant, &self.name, self.np, &self.setting)
    }

    /// The name and the cell of the matrix.
    pub fn label(&self) -> String {
        let pes = self.np.map(|pes| format!("np={pes}")).unwrap_or_default();
        let parts = [&self.name, &pes, &self.setting, &self.variant].map(String::as_str);
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

impl Tally {
    pub fn of<'a>(tests: impl IntoIterator<Item = &'a TestResult>) -> Self {
        let mut tally = Self::default();
        for test in tests {
            tally.total += 1;
            *match test.verdict {
                Verdict::Passed => &mut tally.passed,
                Verdict::Flaky => &mut tally.flaky,
                Verdict::Failed => &mut tally.failed,
                Verdict::TimedOut => &mut tally.timed_out,
                Verdict::Skipped => &mut tally.skipped,
                Verdict::Interrupted => &mut tally.interrupted,
            } += 1;
        }
        tally
    }

    pub fn failures(&self) -> usize {
        self.failed + self.timed_out
    }
}

impl Run {
    /// Reads a results file, or the one in a run's directory or a scratch directory.
    pub fn load(path: &Path) -> Result<Self> {
        let inside = [path.join(FILE_NAME), path.join(LATEST).join(FILE_NAME)];
        let path = inside.into_iter().find(|file| file.exists()).unwrap_or_else(|| path.to_owned());
        let name = path.display();
        let file = File::open(&path).with_context(|| format!("cannot read {name}"))?;
        ensure!(file.metadata()?.len() <= FILE_LIMIT, "{name}: larger than the limit of 2 GiB");
        let mut run = Self::parse(BufReader::new(file.take(FILE_LIMIT))).with_context(|| name.to_string())?;
        run.dir = path.canonicalize()?;
        run.dir.pop();
        Ok(run)
    }

    /// A last line that was cut short, as by a full disk or a kill, is left out.
    pub fn parse(mut reader: impl BufRead) -> Result<Self> {
        let mut run = Self::default();
        let mut line = Vec::new();
        for number in 1.. {
            line.clear();
            let length = reader.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut line)? as u64;
            ensure!(length < LINE_LIMIT, "line {number} is longer than the limit of 16 MiB");
            match serde_json::from_slice(&line) {
                Ok(record) => run.add(record),
                Err(_) if !line.ends_with(b"\n") => break,
                Err(error) => {
                    bail!("line {number} is not a record of oshmtt's ({error}); name a {FILE_NAME}")
                }
            }
            let format = run.header.format;
            ensure!(format == FORMAT, "results in format {format}, but this oshmtt reads format {FORMAT}");
        }
        ensure!(run.header.format == FORMAT, "there are no results in it; name a {FILE_NAME}");
        Ok(run)
    }

    pub fn add(&mut self, record: Record) {
        match record {
            Record::Run(header) => self.header = header,
            Record::Section(section) => self.sections.push(section),
            Record::Test(test) => self.tests.push(test),
            Record::End(end) => self.end = Some(end),
        }
    }

    /// Why the run is not a success, if it is not.
    pub fn shortfall(&self) -> Option<&'static str> {
        let tally = Tally::of(&self.tests);
        match &self.end {
            None => Some("the run did not finish"),
            Some(end) if end.interrupted => Some("the run was interrupted"),
            _ if tally.failures() > 0 => Some("tests failed"),
            _ if self.sections.iter().any(|section| !section.outcome.is_expected()) => {
                Some("a section failed")
            }
            _ if tally.passed + tally.flaky == 0 => Some("no test ran"),
            _ => None,
        }
    }
}

pub fn host_name() -> String {
    nix::sys::utsname::uname()
        .map(|system| system.nodename().to_string_lossy().into_owned())
        .unwrap_or_default()
}
