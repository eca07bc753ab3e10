//! The job in terms that every launcher shares, and the command line that is made from it.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use super::launcher::{CHOICE, Launcher};
use crate::environment::{Environment, Variables, absolute, assignment, begins_with_any};
use crate::error::{Error, Result};
use crate::hosts::Layout;
use crate::options::{App, Options};
use crate::policy::{Binding, Level, show_cpus};
use crate::program;

/// Settings that oshrun has applied already, and that a launcher would apply again.
const APPLIED: [&str; 3] = [CHOICE, "MPIEXEC_TIMEOUT", "OMPI_MCA_mca_base_env_list"];

pub struct Program {
    pub count: Option<usize>,
    pub directory: Option<PathBuf>,
    /// Variables for the PEs only: an `LD_PRELOAD` is not meant for the launcher.
    pub variables: Variables,
    pub command: Vec<OsString>,
}

impl Program {
    /// The command, after an `env` that sets the program's variables and the `defaults`.
    pub fn under_env(&self, defaults: &Variables) -> Vec<OsString> {
        let mut words = vec!["/usr/bin/env".into()];
        words.extend(defaults.iter().chain(&self.variables).map(|(name, value)| assignment(name, value)));
        if self.command[0].as_encoded_bytes().contains(&b'=') {
            // `env` would take such a program for one more variable.
            words.extend(["/bin/sh", "-c", r#"exec "$0" "$@""#].map(OsString::from));
        }
        [words, self.command.clone()].concat()
    }
}

pub struct Plan<'a> {
    pub launcher: &'a Launcher,
    pub options: &'a Options,
    pub layout: Option<Layout>,
    pub programs: Vec<Program>,
}

impl<'a> Plan<'a> {
    pub fn new(
        launcher: &'a Launcher,
        options: &'a Options,
        environment: &Environment,
        layout: Option<Layout>,
    ) -> Result<Self> {
        let program = |app: &App| {
            let mut command = app.command.clone();
            // A program that is missing here may exist on the other hosts.
            if let Ok(path) = program::locate(app, &environment.of(app)) {
                command[0] = path.into();
            }
            // The launchers' own flags for this disagree on what the numbers mean.
            if let Some(cpus) = &options.policy.cpus {
                command.splice(..0, ["taskset".into(), "-c".into(), show_cpus(cpus).into()]);
            }
            Ok(Program {
                count: app.count.or(layout.as_ref().map(Layout::n_pes)),
                directory: app.directory.as_deref().map(absolute).transpose()?,
                variables: environment.given_to(app),
                command,
            })
        };
        let programs = options.apps.iter().map(program).collect::<Result<_>>()?;
        let policy = &options.policy;
        if policy.cpus.is_some() && (matches!(policy.binding, Binding::To(_)) || policy.width.is_some()) {
            return Err(Error::usage(format!(
                "{launcher} cannot bind PEs within --cpu-set; drop one of the two"
            )));
        }
        let plan = Self { launcher, options, layout, programs };
        plan.n_pes().map_or(Ok(()), |n_pes| options.check_stdin(n_pes))?;
        Ok(plan)
    }

    pub fn n_pes(&self) -> Option<usize> {
        self.programs.iter().map(|program| program.count).sum()
    }

    /// Fails if the user gave one of these flags, for which the launcher has no word.
    pub fn refuse(&self, flags: &[(&str, bool)]) -> Result<()> {
        match flags.iter().find(|(_, is_given)| *is_given) {
            Some((flag, _)) => Err(Error::usage(format!(
                "{flag} cannot be passed to {}; drop it, or set {CHOICE}=openmpi",
                self.launcher
            ))),
            None => Ok(()),
        }
    }

    /// Refuses what only Open MPI's launcher can do.
    pub fn refuse_open_mpi_extras(&self) -> Result<()> {
        let (policy, output) = (&self.options.policy, &self.options.output);
        self.refuse(&[
            ("--timestamp-output", output.timestamp),
            ("--output-filename", output.files.is_some()),
            ("--map-by ppr below node", policy.per_part.is_some() && policy.map_by != Some(Level::Node)),
            ("--rank-by numa or socket", policy.rank_by.is_some_and(Level::is_domain)),
        ])
    }

    /// For a launcher that we do not know: `-n` and the environment are all that they have in common.
    pub fn translate_plainly(&self, invocation: &mut Invocation) -> Result<()> {
        let (options, program) = (self.options, &self.programs[0]);
        self.refuse_open_mpi_extras()?;
        self.refuse(&[
            ("a second program", self.programs.len() > 1),
            ("a list of hosts", self.layout.is_some()),
            ("-N", options.per_host().is_some()),
            ("--wdir", program.directory.is_some()),
            ("--bind-to", options.policy.binding != Binding::Automatic),
            ("--map-by or --rank-by", options.policy.map_by.or(options.policy.rank_by).is_some()),
            ("--report-bindings", options.report_bindings),
            ("--tag-output", options.output.tag),
            ("--stdin", options.stdin > Some(0)),
        ])?;
        invocation.variables.extend(program.variables.clone());
        invocation.option("-n", program.count.map(|count| count.to_string()));
        invocation.words.extend(program.command.clone());
        Ok(())
    }
}

/// A launcher's command line and environment.
pub struct Invocation {
    pub words: Vec<OsString>,
    pub variables: Variables,
}

impl Invocation {
    pub fn new(launcher: &Launcher, environment: &Environment) -> Self {
        let mut variables = environment.inherited.clone();
        // Open MPI's parameters may be for the launcher itself, as plm_rsh_agent is.
        variables.extend(
            environment.given.clone().into_iter().filter(|(name, _)| begins_with_any(name, &["OMPI_MCA_"])),
        );
        variables.retain(|name, _| !APPLIED.iter().any(|applied| name == applied));
        let flags = launcher.flags.iter().map(OsString::from);
        Self { words: [launcher.path.clone().into()].into_iter().chain(flags).collect(), variables }
    }

    pub fn push(&mut self, word: impl AsRef<OsStr>) {
        self.words.push(word.as_ref().into());
    }

    pub fn switch(&mut self, flag: &str, is_on: bool) {
        self.words.extend(is_on.then(|| flag.into()));
    }

    pub fn option(&mut self, flag: &str, value: Option<impl AsRef<OsStr>>) {
        self.words.extend(value.into_iter().flat_map(|value| [flag.into(), value.as_ref().into()]));
    }
}
