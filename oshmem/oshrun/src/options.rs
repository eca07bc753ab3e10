//! The command line, parsed.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::flags::{self, Id};
use crate::lines;
use crate::policy::{self, Level, Policy};
use crate::synonyms::Meaning;

/// More PEs than this are surely a slip of the finger.
pub const MAX_PES: usize = 1 << 24;

pub enum Request {
    Run(Box<Options>),
    Print(String),
}

/// The arguments of `--host` and `--hostfile`.
#[derive(Clone, Debug, Default)]
pub struct HostNames {
    pub lists: Vec<String>,
    pub files: Vec<PathBuf>,
}

impl HostNames {
    /// A program's own, with the job's files if it names none.
    pub fn within(&self, of_job: &Self) -> Self {
        let files = if self.files.is_empty() { &of_job.files } else { &self.files };
        Self { lists: self.lists.clone(), files: files.clone() }
    }
}

/// One program of the job.
#[derive(Debug, Default)]
pub struct App {
    pub count: Option<usize>,
    pub directory: Option<PathBuf>,
    /// The arguments of `-x` for this program alone.
    pub exports: Vec<OsString>,
    pub hosts: HostNames,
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
    /// Those before the first program, which are for every program that has none of its own.
    pub hosts: HostNames,
    app_file: Option<PathBuf>,
    /// Whether flags such as `-x` have ceased to be for every program.
    is_past_common_flags: bool,
    common_directory: Option<PathBuf>,
    pub mca: Vec<(String, OsString)>,
    pub tune_files: Vec<PathBuf>,
    /// The arguments of `-x` before the first program, which are for every program.
    pub exports: Vec<OsString>,
    pub prefix: Option<PathBuf>,
    pub policy: Policy,
    pub report_bindings: bool,
    pub report_hosts: bool,
    pub is_quiet: bool,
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
    if let Some(text) = options.read(&mut app, &mut words)? {
        return Ok(Request::Print(text));
    }
    if let Some(path) = options.app_file.take() {
        if !options.apps.is_empty() {
            return Err(Error::usage(
                "--app names the programs; drop it, or the program on the command line",
            ));
        }
        lines::read("app file", &path, |text| options.read_app_file(text, &app))?;
    } else if options.apps.is_empty()
        || app.count.is_some()
        || app.directory.is_some()
        || !app.exports.is_empty()
    {
        options.apps.push(app);
    } else {
        // Hosts that no program follows are the job's.
        options.hosts.lists.extend(app.hosts.lists);
        options.hosts.files.extend(app.hosts.files);
    }
    options.policy.finish().map_err(Error::usage)?;
    options.check()?;
    Ok(Request::Run(Box::new(options)))
}

/// The values of a flag that `wants` these words. The first may be `attached` with `=`.
fn values_of(
    name: &str,
    wants: &str,
    attached: Option<&OsStr>,
    rest: &mut dyn Iterator<Item = OsString>,
) -> Result<Vec<OsString>> {
    let wanted = wants.split_whitespace().count();
    if wanted == 0 && attached.is_some() {
        return Err(Error::usage(format!("{name} takes no value")));
    }
    let values: Vec<_> = attached.map(OsStr::to_owned).into_iter().chain(rest).take(wanted).collect();
    if values.len() < wanted {
        return Err(Error::usage(format!("{name} must be followed by {wants}")));
    }
    Ok(values)
}

/// Our words for another of Open MPI's flags.
fn translate(
    name: &str,
    attached: Option<&OsStr>,
    rest: &mut dyn Iterator<Item = OsString>,
) -> Result<Vec<String>> {
    let synonym = flags::find_synonym(name).ok_or_else(|| match flags::nearest(name) {
        Some(nearest) => Error::usage(format!("unknown flag {name}; did you mean {nearest}?")),
        None => Error::usage(format!("unknown flag {name}; see oshrun --help")),
    })?;
    if let Meaning::Refused(advice) = synonym.meaning {
        return Err(Error::usage(format!("Open MPI's {name} is not supported: {advice}")));
    }
    let values = values_of(name, synonym.values, attached, rest)?;
    let texts: Vec<_> = values.iter().map(|value| value.to_string_lossy().into_owned()).collect();
    synonym.meaning.words(&texts).map_err(|why| bad(name, &values[0], why))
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
    /// Adds flags and programs, leaving in `app` what precedes no program. Gives text if that is all that is asked for.
    fn read(&mut self, app: &mut App, words: &mut dyn Iterator<Item = OsString>) -> Result<Option<String>> {
        while let Some(word) = words.next() {
            if word == "--" || !word.as_bytes().starts_with(b"-") {
                let first = Some(word).filter(|word| word != "--");
                app.command = first.into_iter().chain(&mut *words).take_while(|word| word != ":").collect();
                let directory = app.directory.clone().filter(|_| !self.is_past_common_flags);
                self.common_directory = self.common_directory.take().or(directory);
                app.directory = app.directory.take().or(self.common_directory.clone());
                self.apps.push(std::mem::take(app));
                self.is_past_common_flags = true;
                continue;
            }
            let (name, attached) = split_at_equals(&word);
            let name = name.to_string_lossy();
            let Some(flag) = flags::find(&name) else {
                let ours = translate(&name, attached, words)?.into_iter().map(OsString::from);
                let in_context = |error: Error| Error::usage(format!("{name} stands for {}", error.message));
                self.read(app, &mut { ours }).map_err(in_context)?;
                continue;
            };
            let values = values_of(&name, flag.values, attached, words)?;
            match flag.id {
                Id::Help => return Ok(Some(flags::help())),
                Id::Version => return Ok(Some(format!("oshrun (oshmem-rs) {}", env!("CARGO_PKG_VERSION")))),
                id => self
                    .set(app, id, &values)
                    .map_err(|why| bad(&name, values.first().map_or(OsStr::new(""), |value| value), &why))?,
            }
        }
        Ok(None)
    }

    /// Each line is a program with its flags. `defaults` has the command line's `-np` and `--wdir`.
    fn read_app_file(&mut self, text: &str, defaults: &App) -> Result<(), String> {
        (self.is_past_common_flags, self.common_directory) = (true, defaults.directory.clone());
        lines::parse_each(text, |line| {
            let words = shlex::split(line).ok_or("close the quotes")?;
            let (mut app, before) = (App { count: defaults.count, ..App::default() }, self.apps.len());
            self.read(&mut app, &mut words.into_iter().map(OsString::from)).map_err(|error| error.message)?;
            match self.app_file {
                Some(_) => Err("one app file cannot name another".to_owned()),
                None if self.apps.len() == before => Err("name a program after the flags".into()),
                None => Ok(()),
            }
        })?;
        if self.apps.is_empty() {
            Err("names no program; write lines such as `-np 2 ./ring`".into())
        } else {
            Ok(())
        }
    }

    fn hosts_of<'a>(&'a mut self, app: &'a mut App) -> &'a mut HostNames {
        if self.is_past_common_flags { &mut app.hosts } else { &mut self.hosts }
    }

    fn set(&mut self, app: &mut App, id: Id, values: &[OsString]) -> Result<(), String> {
        let value = values.first().cloned().unwrap_or_default();
        let text = value.to_string_lossy().into_owned();
        match id {
            Id::Count => app.count = Some(count(&text)?),
            Id::PerHost => self.per_host = Some(count(&text)?),
            Id::Hosts => self.hosts_of(app).lists.push(text),
            Id::HostFile => self.hosts_of(app).files.push(value.into()),
            Id::RankFile => self.policy.rank_file = Some(value.into()),
            Id::AppFile => self.app_file = Some(value.into()),
            Id::Mca => self.add_mca(text, values[1].clone())?,
            Id::Tune => self.tune_files.extend(text.split(',').filter(|s| !s.is_empty()).map(PathBuf::from)),
            Id::Export if text.is_empty() || text.starts_with('=') => {
                return Err("use NAME or NAME=VALUE".into());
            }
            Id::Export if !self.is_past_common_flags => self.exports.push(value),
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
            Id::CountThreads => self.policy.counts_threads = true,
            Id::ReportHosts => self.report_hosts = true,
            Id::Quiet => self.is_quiet = true,
            Id::Tag => self.output.tag = true,
            Id::Timestamp => self.output.timestamp = true,
            Id::OutputFiles => self.output.files = Some(value.into()),
            Id::Merge => self.output.merge = true,
            Id::Stdin if text == "none" => self.stdin = None,
            Id::Stdin => self.stdin = Some(text.parse().map_err(|_| "use a PE's number, or none")?),
            Id::Timeout => self.timeout = timeout(&text)?,
            Id::Profile if text.is_empty() || text.starts_with('-') => {
                return Err("name a folder for the profile".into());
            }
            Id::Profile => {
                // The PEs may start in another folder.
                let folder = std::path::absolute(value).map_err(|cause| cause.to_string())?;
                self.add_mca("oshmem_profile".into(), folder.into())?;
            }
            Id::Sanitize => self.add_mca("oshmem_sanitize".into(), "1".into())?,
            Id::Trace => self.add_mca("oshmem_trace".into(), "1".into())?,
            Id::Needless | Id::Help | Id::Version => {}
        }
        Ok(())
    }

    fn add_mca(&mut self, name: String, value: OsString) -> Result<(), String> {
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
                "'{}' has no -np; where there are several programs, each needs one",
                app.command[0].display()
            ))),
            _ => Ok(()),
        }
    }

    /// The hosts of the job and of all its programs.
    pub fn all_hosts(&self) -> HostNames {
        let each = || [&self.hosts].into_iter().chain(self.apps.iter().map(|app| &app.hosts));
        HostNames {
            lists: each().flat_map(|names| names.lists.clone()).collect(),
            files: each().flat_map(|names| names.files.clone()).collect(),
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

pub fn count(text: &str) -> Result<usize, String> {
    let number = text.parse().ok().filter(|number| (1..=MAX_PES).contains(number));
    number.ok_or_else(|| format!("use a whole number from 1 to {MAX_PES}"))
}

/// Zero means no limit.
fn timeout(text: &str) -> Result<Option<Duration>, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    let seconds = seconds.ok_or("use a number of seconds, or 0 for no limit")?;
    Ok(Some(Duration::from_secs_f64(seconds)).filter(|limit| !limit.is_zero()))
}
