//! The variables that carry the command line to the PEs.

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};

use oshmem_launch::PREFIX_VARIABLE;

use crate::error::{self, Error, Result};
use crate::linkage;
use crate::options::{App, Options, split_at_equals};

pub type Variables = BTreeMap<OsString, OsString>;

/// These describe a job that oshrun was itself started in, and would mislead the new one's PEs.
const OF_OUTER_JOB: [&str; 10] = [
    "PMI_FD",
    "PMI_PORT",
    "PMI_ID",
    "PMI_RANK",
    "PMI_SIZE",
    "PMIX_RANK",
    "PMIX_NAMESPACE",
    "PMIX_SERVER_URI",
    "OMPI_COMM_WORLD_",
    "OSHRUN_MCA_",
];

pub struct Environment {
    pub inherited: Variables,
    /// What the user asked every PE to have. It overrides `inherited`.
    pub given: Variables,
}

impl Environment {
    pub fn new(options: &Options) -> Result<Self> {
        let inherited = env::vars_os().filter(|(name, _)| !begins_with_any(name, &OF_OUTER_JOB)).collect();
        let mut environment = Self { inherited, given: Variables::new() };
        let from_tune_files = environment.add_tune_files(&options.tune_files)?;
        for (name, value) in &options.mca {
            environment.set_parameter(name, value);
            if mca_params::is_foreign(name) {
                environment.given.insert(format!("OMPI_MCA_{name}").into(), value.clone());
            }
        }
        let mut exports: Vec<OsString> = environment.listed_exports()?;
        exports.extend(from_tune_files.into_iter().chain(options.exports.iter().cloned()));
        environment.given.extend(environment.resolve(&exports));
        if !options.is_quiet {
            environment.warn_of_unset(exports.iter().chain(options.apps.iter().flat_map(|app| &app.exports)));
        }
        if let Some(prefix) = &options.prefix {
            environment.prepend("PATH", &absolute(prefix)?.join("bin"));
            environment.prepend("LD_LIBRARY_PATH", &absolute(prefix)?.join("lib"));
        }
        environment.given.insert(PREFIX_VARIABLE.into(), own_prefix()?.into());
        if options.apps.iter().any(|app| linkage::lacks_library(app, &environment.of(app))) {
            let library = own_prefix()?.join("lib");
            environment.extend_path("LD_LIBRARY_PATH", |rest| [rest, Some(library.into())]);
        }
        Ok(environment)
    }

    pub fn set_parameter(&mut self, name: &str, value: impl Into<OsString>) {
        self.given.insert(format!("OSHRUN_MCA_{name}").into(), value.into());
    }

    /// What the user asked the PEs of `app` to have.
    pub fn given_to(&self, app: &App) -> Variables {
        self.given.clone().into_iter().chain(self.resolve(&app.exports)).collect()
    }

    /// The whole environment of the PEs of `app`.
    pub fn of(&self, app: &App) -> Variables {
        self.inherited.clone().into_iter().chain(self.given_to(app)).collect()
    }

    /// The values of `NAME`, `NAME=value` and `PREFIX*` words.
    fn resolve(&self, exports: &[OsString]) -> Variables {
        let each = exports.iter().flat_map(|export| self.expand(export));
        each.filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned()))).collect()
    }

    /// The variables that one such word names, each with its value if it has one.
    fn expand<'a>(&'a self, export: &'a OsStr) -> Vec<(&'a OsStr, Option<&'a OsStr>)> {
        let (name, value) = split_at_equals(export);
        match name.to_str().and_then(|name| name.strip_suffix('*')).filter(|_| value.is_none()) {
            Some(prefix) => {
                let matches = self.inherited.iter().filter(|(name, _)| begins_with_any(name, &[prefix]));
                matches.map(|(name, value)| (name.as_os_str(), Some(value.as_os_str()))).collect()
            }
            None => vec![(name, value.or_else(|| self.inherited.get(name).map(OsString::as_os_str)))],
        }
    }

    fn warn_of_unset<'a>(&self, exports: impl Iterator<Item = &'a OsString>) {
        let unset = exports.flat_map(|export| self.expand(export)).filter(|(_, value)| value.is_none());
        for (name, _) in BTreeSet::from_iter(unset) {
            let name = name.display();
            error::say(&format!("warning: {name} is not set, so the PEs lack it; use -x {name}=VALUE"));
        }
    }

    /// Points the library to the files, and gives their `-x` lines with the leftmost file's last.
    fn add_tune_files(&mut self, files: &[PathBuf]) -> Result<Vec<OsString>> {
        let mut exports = Vec::new();
        for file in files.iter().rev() {
            let contents = mca_params::file::read(file).map_err(Error::new)?;
            exports.extend(contents.exports.into_iter().map(OsString::from));
            // Open MPI does not read the files, so it gets its own settings where none outranks them.
            let foreign = contents.assignments.into_iter().filter(|line| mca_params::is_foreign(&line.name));
            let variables = foreign.map(|line| (format!("OMPI_MCA_{}", line.name).into(), line.value.into()));
            self.given.extend(variables.filter(|(name, _)| !self.inherited.contains_key(name)));
        }
        if !files.is_empty() {
            let paths =
                files.iter().map(|file| Ok(absolute(file)?.into_os_string())).collect::<Result<Vec<_>>>()?;
            self.set_parameter("mca_base_envar_file_prefix", paths.join(OsStr::new(",")));
        }
        Ok(exports)
    }

    /// The items of `mca_base_env_list`, from whichever source sets it.
    fn listed_exports(&self) -> Result<Vec<OsString>> {
        let text = |word: &OsString| word.to_string_lossy().into_owned();
        let variables =
            self.inherited.iter().chain(&self.given).map(|(name, value)| (text(name), text(value)));
        let relevant = variables.filter(|(name, _)| name == "HOME" || name.contains("_MCA_mca_"));
        let sysconfdir = own_prefix()?.join("etc");
        let sources =
            mca_params::Sources::gather_from(relevant.collect(), &sysconfdir).map_err(Error::new)?;
        let list = sources.base().map_err(Error::new)?.env_list;
        Ok(list.split(';').map(str::trim_start).filter(|item| !item.is_empty()).map(OsString::from).collect())
    }

    fn prepend(&mut self, name: &str, directory: &Path) {
        self.extend_path(name, |rest| [Some(directory.into()), rest]);
    }

    /// `around` is given the list that the PEs would have had, and puts a folder before or after it.
    fn extend_path(&mut self, name: &str, around: impl FnOnce(Option<OsString>) -> [Option<OsString>; 2]) {
        let name = OsString::from(name);
        let rest = self.given.get(&name).or(self.inherited.get(&name)).filter(|rest| !rest.is_empty());
        let parts: Vec<_> = around(rest.cloned()).into_iter().flatten().collect();
        self.given.insert(name, parts.join(OsStr::new(":")));
    }
}

pub fn own_path() -> Result<PathBuf> {
    env::current_exe().map_err(|cause| Error::system("find my own path in /proc", cause))
}

/// The installation that oshrun is part of.
fn own_prefix() -> Result<PathBuf> {
    Ok(own_path()?.ancestors().nth(2).unwrap_or(Path::new("/")).into())
}

pub fn begins_with_any(name: &OsStr, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| name.as_encoded_bytes().starts_with(prefix.as_bytes()))
}

/// `NAME=value`.
pub fn assignment(name: &OsStr, value: &OsStr) -> OsString {
    [name, value].join(OsStr::new("="))
}

pub fn absolute(path: &Path) -> Result<PathBuf> {
    path::absolute(path).map_err(|cause| Error::system(format_args!("locate '{}'", path.display()), cause))
}
