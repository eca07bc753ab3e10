//! The job in terms that every launcher shares, and the command line that is made from it.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use super::launcher::{CHOICE, Launcher};
use crate::environment::{Environment, Variables, absolute, assignment, begins_with_any};
use crate::error::{Error, Result};
use crate::layout::{Layout, Order};
use crate::options::{App, Options};
use crate::pinning::Pinning;
use crate::policy::{Binding, Level, show_cpus};
use crate::{local, program};

/// Settings that oshrun has applied already, and that a launcher would apply again.
const APPLIED: [&str; 3] = [CHOICE, "MPIEXEC_TIMEOUT", "OMPI_MCA_mca_base_env_list"];

const OWN_BINDINGS: [&str; 2] =
    ["OMPI_MCA_hwloc_base_binding_policy", "PRTE_MCA_hwloc_default_binding_policy"];

#[derive(Clone)]
pub struct Program {
    pub count: Option<usize>,
    /// The host of all its PEs, for a launcher that must be told so.
    pub host: Option<String>,
    pub directory: Option<PathBuf>,
    /// Variables for the PEs only: an `LD_PRELOAD` is not meant for the launcher.
    pub variables: Variables,
    pub command: Vec<OsString>,
}

impl Program {
    fn new(app: &App, options: &Options, environment: &Environment, layout: Option<&Layout>) -> Result<Self> {
        let mut command = app.command.clone();
        // A program that is missing here may exist on the other hosts.
        if let Ok(path) = program::locate(app, &environment.of(app)) {
            command[0] = path.into();
        }
        // The launchers' own flags for this disagree on what the numbers mean.
        if let Some(cpus) = &options.policy.cpus {
            command.splice(..0, ["taskset".into(), "-c".into(), show_cpus(cpus).into()]);
        }
        Ok(Self {
            count: app.count.or(layout.map(Layout::n_pes)),
            host: None,
            directory: app.directory.as_deref().map(absolute).transpose()?,
            variables: environment.given_to(app),
            command,
        })
    }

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
    /// Whether the PEs bind themselves, so that the launcher must leave them every CPU.
    pub is_pinned: bool,
    /// Whether the launcher was given a binding of its own.
    has_own_binding: bool,
}

impl<'a> Plan<'a> {
    pub fn new(
        launcher: &'a Launcher,
        options: &'a Options,
        environment: &Environment,
        layout: Option<Layout>,
    ) -> Result<Self> {
        let programs = options
            .apps
            .iter()
            .map(|app| Program::new(app, options, environment, layout.as_ref()))
            .collect::<Result<_>>()?;
        let policy = &options.policy;
        if policy.cpus.is_some() && (matches!(policy.binding, Binding::To(_)) || policy.width.is_some()) {
            return Err(Error::usage(format!(
                "{launcher} cannot bind PEs within --cpu-set; drop one of the two"
            )));
        }
        let is_set = |name: &&str| {
            [&environment.inherited, &environment.given].iter().any(|all| all.contains_key(OsStr::new(name)))
        };
        let has_own_binding =
            OWN_BINDINGS.iter().any(is_set) || launcher.flags.iter().any(|flag| flag.contains("bind-to"));
        let mut plan = Self { launcher, options, layout, programs, is_pinned: false, has_own_binding };
        plan.n_pes().map_or(Ok(()), |n_pes| options.check_stdin(n_pes))?;
        if launcher.is_open_mpi() {
            plan.split_by_host();
        }
        let of_rank_file = plan.layout.as_mut().and_then(|layout| layout.pinning.take());
        if let Some(pinning) =
            of_rank_file.map_or_else(|| plan.shares_of_this_host(), |pinning| Ok(Some(pinning)))?
        {
            plan.pin(&pinning)?;
        }
        Ok(plan)
    }

    /// Open MPI takes hosts in any order only as one program for each run of PEs on a host.
    fn split_by_host(&mut self) {
        let Some(Layout { order: Order::Listed(names), .. }) = &self.layout else { return };
        let mut names = names.iter();
        for program in std::mem::take(&mut self.programs) {
            let own: Vec<_> = names.by_ref().take(program.count.unwrap_or_default()).collect();
            let part = |run: &[&String]| Program {
                count: Some(run.len()),
                host: Some(run[0].clone()),
                ..program.clone()
            };
            self.programs.extend(own.chunk_by(|a, b| a == b).map(part));
        }
    }

    /// The default binding of a job that stays here, and goes to Open MPI for its MPI's sake.
    fn shares_of_this_host(&self) -> Result<Option<Pinning>> {
        let stays_here = self.options.policy.cpus.is_none()
            && self.launcher.is_for_program
            && self.layout.as_ref().is_none_or(Layout::is_this_host);
        match self.n_pes().filter(|_| stays_here && self.leaves_binding_open()) {
            Some(n_pes) => {
                let bindings = local::bindings(&self.options.policy, n_pes)?;
                Ok((!bindings.is_empty()).then(|| Pinning::to_cores(&bindings)))
            }
            None => Ok(None),
        }
    }

    /// Whether nothing was asked that bears on which of its host's CPUs a PE gets.
    pub fn leaves_binding_open(&self) -> bool {
        let policy = &self.options.policy;
        let names_domain = [policy.map_by, policy.rank_by].into_iter().flatten().any(Level::is_domain);
        policy.shares_cores() && !names_domain && !policy.counts_threads && !self.has_own_binding
    }

    fn pin(&mut self, pinning: &Pinning) -> Result<()> {
        let mut first = 0;
        for program in &mut self.programs {
            let pes = first..first + program.count.unwrap_or_default();
            first = pes.end;
            program.command.splice(..0, pinning.prefix(pes, self.options.report_bindings)?);
        }
        self.is_pinned = true;
        Ok(())
    }

    /// What the launcher is to bind the PEs to.
    pub fn binding(&self) -> Binding {
        match self.options.policy.binding {
            _ if self.is_pinned => Binding::None,
            Binding::Automatic
                if self.options.policy.counts_threads && self.options.policy.cpus.is_none() =>
            {
                Binding::To(Level::Thread)
            }
            binding => binding,
        }
    }

    /// Whether the launcher is to report the bindings.
    pub fn reports_bindings(&self) -> bool {
        self.options.report_bindings && !self.is_pinned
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
            ("--rank-by a cache, numa or socket", policy.rank_by.is_some_and(Level::is_domain)),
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
            ("--bind-to", self.binding() != Binding::Automatic),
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
            environment
                .given
                .clone()
                .into_iter()
                .filter(|(name, _)| begins_with_any(name, &["OMPI_MCA_", "PMIX_MCA_", "PRTE_MCA_"])),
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
