//! Decides whether a job is handed on, and to which launcher.

use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use nix::sys::signal::Signal;

use crate::environment::{Environment, Variables};
use crate::error::{Error, Result};
use crate::layout::Layout;
use crate::linkage::OpenMpiProgram;
use crate::options::Options;
use crate::program::on_path;

pub const CHOICE: &str = "OSHRUN_LAUNCHER";

/// Variables from which Open MPI takes a batch job's hosts.
const ALLOCATIONS: [&str; 5] = ["SLURM_JOB_ID", "PBS_JOBID", "LSB_JOBID", "PE_HOSTFILE", "COBALT_JOBID"];

/// The programs looked for on PATH. Hydra leads because it starts fastest and serves MPICH too.
const USUAL_NAMES: [&str; 7] =
    ["mpiexec.hydra", "mpiexec.mpich", "mpirun", "mpirun.openmpi", "prterun", "mpiexec", "srun"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Slurm,
    Hydra,
    /// Open MPI's, up to version 4.
    Orte,
    /// Open MPI's from version 5, and `prterun`.
    Prte,
    Other,
}

const OPEN_MPI: &[Kind] = &[Kind::Orte, Kind::Prte];

/// What `--version` prints. The first match counts.
const MARKS: [(&str, Kind); 8] = [
    ("slurm", Kind::Slurm),
    ("HYDRA", Kind::Hydra),
    ("OpenRTE", Kind::Orte),
    ("(Open MPI) 2.", Kind::Orte),
    ("(Open MPI) 3.", Kind::Orte),
    ("(Open MPI) 4.", Kind::Orte),
    ("Open MPI", Kind::Prte),
    ("PRRTE", Kind::Prte),
];

impl Kind {
    /// The name that links lead to usually tells. Otherwise the program is asked.
    fn of_program(path: &Path) -> Self {
        let real = path.canonicalize().unwrap_or_default();
        match real.file_name().and_then(OsStr::to_str) {
            Some("srun") => Self::Slurm,
            Some("mpiexec.hydra") => Self::Hydra,
            Some("orterun") => Self::Orte,
            Some("prte" | "prterun") => Self::Prte,
            _ => {
                let answer = Command::new(path).arg("--version").stdin(Stdio::null()).output();
                let answer = answer.map(|answer| answer.stdout).unwrap_or_default();
                let text = String::from_utf8_lossy(&answer);
                MARKS.into_iter().find(|(mark, _)| text.contains(mark)).map_or(Self::Other, |(_, kind)| kind)
            }
        }
    }
}

pub struct Launcher {
    pub kind: Kind,
    pub path: PathBuf,
    /// The words after the program in `OSHRUN_LAUNCHER`.
    pub flags: Vec<String>,
    /// Whether the program's MPI alone calls for it, outside any batch system.
    pub is_for_program: bool,
}

impl Launcher {
    /// Gives nothing if oshrun should run the job itself.
    pub fn choose(
        options: &Options,
        environment: &Environment,
        layout: Option<&Layout>,
    ) -> Result<Option<Self>> {
        let variables = &environment.inherited;
        let is_remote = layout.is_some_and(|layout| !layout.is_this_host());
        let choice = variables.get(OsStr::new(CHOICE)).map(|text| text.to_string_lossy()).unwrap_or_default();
        match choice.trim() {
            "" => {}
            "local" if is_remote => {
                return Err(unavailable(&format!("{CHOICE}=local cannot reach other hosts"), variables));
            }
            "local" => return Ok(None),
            choice => return Self::named(choice, variables).map(Some),
        }
        let (found, need) = if let Some(program) = OpenMpiProgram::find(options, environment) {
            let own = program.mpirun().map(Self::at).filter(Self::is_open_mpi);
            let need =
                format!("'{}' is linked against Open MPI, whose mpirun is missing", program.path.display());
            let is_for_program = !ALLOCATIONS.iter().any(|name| variables.contains_key(OsStr::new(name)));
            let launcher = own.or_else(|| Self::first(OPEN_MPI, variables));
            (launcher.map(|launcher| Self { is_for_program, ..launcher }), need)
        } else if variables.contains_key(OsStr::new("SLURM_JOB_ID")) && (is_remote || layout.is_none()) {
            let need = "this is a Slurm allocation, but srun is not on PATH";
            (on_path("srun".as_ref(), variables).map(Self::at), need.into())
        } else if is_remote {
            let need = "other hosts need MPICH's Hydra or Open MPI's mpirun on PATH";
            (Self::first(&[Kind::Hydra, Kind::Orte, Kind::Prte], variables), need.into())
        } else {
            return Ok(None);
        };
        found.map(Some).ok_or_else(|| unavailable(&need, variables))
    }

    fn at(path: PathBuf) -> Self {
        Self { kind: Kind::of_program(&path), path, flags: Vec::new(), is_for_program: false }
    }

    fn first(kinds: &[Kind], variables: &Variables) -> Option<Self> {
        installed(variables).map(Self::at).find(|launcher| kinds.contains(&launcher.kind))
    }

    fn named(choice: &str, variables: &Variables) -> Result<Self> {
        let words = shlex::split(choice).unwrap_or_default();
        let Some((name, flags)) = words.split_first() else {
            return Err(Error::usage(format!("{CHOICE}={choice}: quote it as for a shell")));
        };
        let launcher = match name.as_str() {
            "slurm" => on_path("srun".as_ref(), variables).map(Self::at),
            "hydra" => Self::first(&[Kind::Hydra], variables),
            "openmpi" => Self::first(OPEN_MPI, variables),
            name => on_path(name.as_ref(), variables).map(Self::at),
        };
        let launcher =
            launcher.ok_or_else(|| unavailable(&format!("{CHOICE}={choice} was not found"), variables))?;
        Ok(Self { flags: flags.to_vec(), ..launcher })
    }

    pub fn is_open_mpi(&self) -> bool {
        OPEN_MPI.contains(&self.kind)
    }

    /// A signal that the launcher passes to every PE.
    pub fn report_signal(&self) -> Signal {
        if self.kind == Kind::Hydra { Signal::SIGUSR1 } else { Signal::SIGUSR2 }
    }
}

impl fmt::Display for Launcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(f)
    }
}

fn installed(variables: &Variables) -> impl Iterator<Item = PathBuf> {
    USUAL_NAMES.iter().filter_map(|name| on_path(name.as_ref(), variables))
}

fn unavailable(problem: &str, variables: &Variables) -> Error {
    let others: String = installed(variables).map(|path| format!(", {}", path.display())).collect();
    Error::new(format_args!(
        "{problem}; the launchers available to {CHOICE} are: local (this host only){others}"
    ))
}
