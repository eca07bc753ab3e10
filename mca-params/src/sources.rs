//! Where settings come from, and which source beats which.

use crate::is_foreign;
use crate::{
    Base, Error, Param,
    declare::{VARIABLE_PREFIXES, items},
    file,
};
use std::{
    collections::BTreeMap,
    fmt, io,
    path::{Path, PathBuf},
};

/// The source of a value, from the weakest to the strongest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Default,
    File {
        path: PathBuf,
        line: usize,
    },
    Tune {
        path: PathBuf,
        line: usize,
    },
    /// `OMPI_MCA_<name>`, which may be meant for Open MPI alone.
    OpenMpi(String),
    /// A `SHMEM_` or `SMA_` variable.
    Standard(String),
    /// `OSHMEM_MCA_<name>`.
    Ours(String),
    /// `oshrun -mca`, which arrives as `OSHRUN_MCA_<name>`.
    CommandLine,
    Override {
        path: PathBuf,
        line: usize,
    },
}

impl Origin {
    /// Whether the setting can only be meant for this library.
    pub fn is_ours(&self) -> bool {
        matches!(self, Self::Standard(_) | Self::Ours(_) | Self::CommandLine)
    }

    pub(crate) fn strength(&self) -> u8 {
        match self {
            Self::Default => 0,
            Self::File { .. } => 1,
            Self::Tune { .. } => 2,
            Self::OpenMpi(_) => 3,
            Self::Standard(_) => 4,
            Self::Ours(_) => 5,
            Self::CommandLine => 6,
            Self::Override { .. } => 7,
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Default => write!(f, "default"),
            Self::CommandLine => write!(f, "command line"),
            Self::OpenMpi(name) | Self::Standard(name) | Self::Ours(name) => {
                write!(f, "environment variable {name}")
            }
            Self::File { path, line } | Self::Tune { path, line } | Self::Override { path, line } => {
                write!(f, "file {}:{line}", path.display())
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub name: String,
    pub text: String,
    pub origin: Origin,
}

/// Everything that has been set, not yet checked.
#[derive(Debug, Default)]
pub struct Sources {
    /// Of two entries from sources of equal strength, the later one wins.
    pub(crate) entries: Vec<Entry>,
    pub(crate) environment: BTreeMap<String, String>,
    pub(crate) warnings: Vec<String>,
}

impl Sources {
    /// Reads this process's environment and the files that it leads to.
    pub fn gather(sysconfdir: &Path) -> Result<Self, Error> {
        Self::gather_with([], sysconfdir)
    }

    /// The same, with the names and values of some `-mca` flags.
    pub fn gather_with<'a>(
        flags: impl IntoIterator<Item = (&'a str, &'a str)>,
        sysconfdir: &Path,
    ) -> Result<Self, Error> {
        let text = |os: std::ffi::OsString| os.to_string_lossy().into_owned();
        let inherited = std::env::vars_os().map(|(name, value)| (text(name), text(value)));
        let given = flags.into_iter().map(|(name, value)| (format!("OSHRUN_MCA_{name}"), value.into()));
        Self::gather_from(inherited.chain(given).collect(), sysconfdir)
    }

    pub fn gather_from(environment: BTreeMap<String, String>, sysconfdir: &Path) -> Result<Self, Error> {
        let entries = environment.iter().filter_map(|(name, text)| entry_of_variable(name, text)).collect();
        let mut sources = Self { entries, environment, warnings: Vec::new() };
        let overrides = sysconfdir.join("openmpi-mca-params-override.conf");
        optional(sources.add_file(overrides, |path, line| Origin::Override { path, line }))?;
        for path in sources.paths_weakest_first(&sources.base()?.envar_file_prefix) {
            sources.add_file(path, |path, line| Origin::Tune { path, line })?;
        }
        let files = match sources.base()?.param_files.as_str() {
            "none" => Vec::new(),
            "" => vec![
                sysconfdir.join("openmpi-mca-params.conf"),
                sources.expand("~/.openmpi/mca-params.conf").into(),
            ],
            list => sources.paths_weakest_first(list),
        };
        for path in files {
            optional(sources.add_file(path, |path, line| Origin::File { path, line }))?;
        }
        Ok(sources)
    }

    /// The parameters that are needed before any component is loaded.
    pub fn base(&self) -> Result<Base, Error> {
        let settings = self.resolve(Base::PARAMS)?;
        Ok(Base::read(|name| settings.value(name)))
    }

    /// Whether something is set that is none of `params` and not Open MPI's alone, or may be.
    pub fn sets_more_than(&self, params: &[Param]) -> bool {
        let is_declared = |name: &str| params.iter().any(|param| param.names().any(|known| known == name));
        let is_read = |variable: &String| params.iter().any(|param| param.variables().contains(variable));
        let is_standard =
            |variable: &&String| VARIABLE_PREFIXES.iter().any(|prefix| variable.starts_with(prefix));
        !self.entries.iter().all(|entry| is_declared(&entry.name) || is_foreign(&entry.name))
            || !self.environment.keys().filter(is_standard).all(is_read)
    }

    pub fn sets_any_with_prefix(&self, prefix: &str) -> bool {
        self.entries.iter().any(|entry| entry.name.starts_with(prefix))
    }

    /// `text` with a leading `~/` spelled out.
    pub fn expand(&self, text: &str) -> String {
        match text.strip_prefix("~/").zip(self.environment.get("HOME")) {
            Some((rest, home)) => format!("{home}/{rest}"),
            None => text.into(),
        }
    }

    fn paths_weakest_first(&self, list: &str) -> Vec<PathBuf> {
        items(list).rev().map(|path| self.expand(path).into()).collect()
    }

    fn add_file(&mut self, path: PathBuf, origin: fn(PathBuf, usize) -> Origin) -> Result<(), Error> {
        let contents = file::read(&path)?;
        if let Some(line) = contents.bad_lines.first() {
            self.warnings.push(format!(
                "{}:{line} is not `name = value` or a whole comment; {} such lines are passed over",
                path.display(),
                contents.bad_lines.len()
            ));
        }
        self.entries.extend(contents.assignments.into_iter().map(|assignment| Entry {
            name: assignment.name,
            text: assignment.value,
            origin: origin(path.clone(), assignment.line),
        }));
        Ok(())
    }
}

fn entry_of_variable(variable: &str, text: &str) -> Option<Entry> {
    let (owner, name) = variable.split_once("_MCA_")?;
    let origin = match owner {
        "OMPI" => Origin::OpenMpi(variable.into()),
        "OSHMEM" => Origin::Ours(variable.into()),
        "OSHRUN" => Origin::CommandLine,
        _ => return None,
    };
    Some(Entry { name: name.into(), text: text.into(), origin })
}

/// A parameter file need not exist, and another user's home need not be open to us.
fn optional(result: Result<(), Error>) -> Result<(), Error> {
    use io::ErrorKind::{NotADirectory, NotFound, PermissionDenied};
    match result {
        Err(Error::Unreadable { cause, .. }) if matches!(cause.kind(), NotFound | NotADirectory) => Ok(()),
        Err(Error::Unreadable { cause, path }) if cause.kind() == PermissionDenied && !path.exists() => {
            Ok(())
        }
        other => other,
    }
}
