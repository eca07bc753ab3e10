//! The command line, parsed.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::flags::{self, Id};
use crate::policy::{self, Level, Policy};

/// More PEs than this are surely a slip of the finger.
pub const MAX_PES: usize = 1 << 24;

pub enum Request {
    Run(Box<Options>),
    Print(String),
}

/// One program of the job.
#[derive(Debug, Default)]
pub struct App {
    pub count: Option<usize>,
    pub directory: Option<PathBuf>,
    /// The arguments of `-x` for this program alone.
    pub exports: Vec<OsString>,
    /// The program, then its arguments.
    pub command: Vec<OsString>,
}

#[derive(Clone, Debug, Default)]
pub struct Output {
    pub tag: bool,
    pub timestamp: bool,
    pub merge: bool,
    pub files: Option<PathBuf>,
}

#[derive(Debug, Default)]
pub struct Options {
    /// Never empty. When there are several, each has a count.
    pub apps: Vec<App>,
    per_host: Option<usize>,
    pub host_lists: Vec<String>,
    pub host_files: Vec<PathBuf>,
    pub mca: Vec<(String, OsString)>,
    pub tune_files: Vec<PathBuf>,
    /// The arguments of `-x` before the first program, which are for every program.
    pub exports: Vec<OsString>,
    pub prefix: Option<PathBuf>,
    pub policy: Policy,
    pub report_bindings: bool,
    pub output: Output,
    /// The PE that reads standard input.
    pub stdin: Option<usize>,
    pub timeout: Option<Duration>,
}

pub fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Request> {
    let mut options = Options { stdin: Some(0), ..Options::default() };
    if let Some(value) = std::env::var_os("MPIEXEC_TIMEOUT").filter(|value| !value.is_empty()) {
        options.timeout =
            timeout(&value.to_string_lossy()).map_err(|why| bad("MPIEXEC_TIMEOUT", &value, &why))?;
    }
    let mut app = App::default();
    while let Some(word) = words.next() {
        if word == "--" || !word.as_bytes().starts_with(b"-") {
            let first = Some(word).filter(|word| word != "--");
            app.command = first.into_iter().chain(&mut words).take_while(|word| word != ":").collect();
            app.directory = app.directory.or_else(|| options.apps.first()?.directory.clone());
            options.apps.push(std::mem::take(&mut app));
            continue;
        }
        let (name, id, values) = flag_with_values(&word, &mut words)?;
        match id {
            Id::Help => return Ok(Request::Print(flags::help())),
            Id::Version => {
                return Ok(Request::Print(format!("oshrun (oshmem-rs) {}", env!("CARGO_PKG_VERSION"))));
            }
            _ => options.set(&mut app, id, &values).map_err(|why| bad(&name, &values[0], &why))?,
        }
    }
    if options.apps.is_empty() || app.count.is_some() || app.directory.is_some() || !app.exports.is_empty() {
        options.apps.push(app);
    }
    options.check()?;
    Ok(Request::Run(Box::new(options)))
}

fn flag_with_values(
    word: &OsStr,
    rest: impl Iterator<Item = OsString>,
) -> Result<(String, Id, Vec<OsString>)> {
    let (name, attached) = split_at_equals(word);
    let name = name.to_string_lossy().into_owned();
    let flag = flags::find(&name).ok_or_else(|| match flags::nearest(&name) {
        Some(nearest) => Error::usage(format!("unknown flag {name}; did you mean {nearest}?")),
        None => Error::usage(format!("unknown flag {name}; see oshrun --help")),
    })?;
    let wanted = flag.values.split_whitespace().count();
    if wanted == 0 && attached.is_some() {
        return Err(Error::usage(format!("{name} takes no value")));
    }
    let values: Vec<_> = attached.map(OsStr::to_owned).into_iter().chain(rest).take(wanted).collect();
    if values.len() < wanted {
        return Err(Error::usage(format!("{name} must be followed by {}", flag.values)));
    }
    Ok((name, flag.id, values))
}

/// `NAME=value` as its two parts, or `NAME` alone.
pub fn split_at_equals(word: &OsStr) -> (&OsStr, Option<&OsStr>) {
    let mut parts = word.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    (parts.next().unwrap_or_default(), parts.next())
}

fn bad(name: &str, value: &OsStr, why: &str) -> Error {
    Error::usage(format!("{name} '{}': {why}", value.display()))
}

impl Options {
    fn set(&mut self, app: &mut App, id: Id, values: &[OsString]) -> std::result::Result<(), String> {
        let value = values.first().cloned().unwrap_or_default();
        let text = value.to_string_lossy().into_owned();
        match id {
            Id::Count => app.count = Some(count(&text)?),
            Id::PerHost => self.per_host = Some(count(&text)?),
            Id::Hosts => self.host_lists.push(text),
            Id::HostFile => self.host_files.push(value.into()),
            Id::Mca => self.add_mca(text, values[1].clone())?,
            Id::Tune => self.tune_files.extend(text.split(',').filter(|s| !s.is_empty()).map(PathBuf::from)),
            Id::Export if text.is_empty() || text.starts_with('=') => {
                return Err("use NAME or NAME=VALUE".into());
            }
            Id::Export if self.apps.is_empty() => self.exports.push(value),
            Id::Export => app.exports.push(value),
            Id::Directory => app.directory = Some(value.into()),
            Id::Prefix => self.prefix = Some(value.into()),
            Id::BindTo => self.policy.set_binding(&text)?,
            Id::MapBy => self.policy.set_mapping(&text)?,
            Id::RankBy => self.policy.set_ranking(&text)?,
            Id::CpuSet => {
                self.policy.cpus = Some(policy::cpu_list(&text).ok_or("use CPU numbers, as in 0,2-5")?)
            }
            Id::ReportBindings => self.report_bindings = true,
            Id::Tag => self.output.tag = true,
            Id::Timestamp => self.output.timestamp = true,
            Id::OutputFiles => self.output.files = Some(value.into()),
            Id::Merge => self.output.merge = true,
            Id::Stdin if text == "none" => self.stdin = None,
            Id::Stdin => self.stdin = Some(text.parse().map_err(|_| "use a PE's number, or none")?),
            Id::Timeout => self.timeout = timeout(&text)?,
            Id::Needless | Id::Help | Id::Version => {}
        }
        Ok(())
    }

    fn add_mca(&mut self, name: String, value: OsString) -> std::result::Result<(), String> {
        if name.is_empty() || name.contains('=') {
            return Err("give the name and the value as two words".into());
        }
        match self.mca.iter().find(|(known, _)| *known == name) {
            Some((_, first)) if *first != value => {
                return Err(format!("set to both '{}' and '{}'; keep one", first.display(), value.display()));
            }
            Some(_) => {}
            None => self.mca.push((name, value)),
        }
        Ok(())
    }

    fn check(&self) -> Result<()> {
        if self.apps.iter().any(|app| app.command.is_empty()) {
            return Err(Error::usage(
                "name a program to run, as in `oshrun -np 4 ./ring`; see oshrun --help",
            ));
        }
        match self.apps.iter().find(|app| app.count.is_none()) {
            Some(app) if self.apps.len() > 1 => Err(Error::usage(format!(
                "'{}' has no -np; with ':' between programs, each needs one",
                app.command[0].display()
            ))),
            _ => Ok(()),
        }
    }

    /// The number of PEs, unless the user left it open.
    pub fn count(&self) -> Option<usize> {
        self.apps.iter().map(|app| app.count).sum()
    }

    /// What `-N` or `--map-by ppr:N:node` says.
    pub fn per_host(&self) -> Option<usize> {
        self.per_host.or(self.policy.per_part.filter(|_| self.policy.map_by == Some(Level::Node)))
    }

    /// Refuses a `--stdin` that is not one of `n_pes`.
    pub fn check_stdin(&self, n_pes: usize) -> Result<()> {
        match self.stdin {
            Some(pe) if pe >= n_pes => {
                Err(Error::usage(format!("--stdin {pe}: the PEs are 0 to {}", n_pes - 1)))
            }
            _ => Ok(()),
        }
    }
}

pub fn count(text: &str) -> std::result::Result<usize, String> {
    let number = text.parse().ok().filter(|number| (1..=MAX_PES).contains(number));
    number.ok_or_else(|| format!("use a whole number from 1 to {MAX_PES}"))
}

/// Zero means no limit.
fn timeout(text: &str) -> std::result::Result<Option<Duration>, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    let seconds = seconds.ok_or("use a number of seconds, or 0 for no limit")?;
    Ok(Some(Duration::from_secs_f64(seconds)).filter(|limit| !limit.is_zero()))
}
