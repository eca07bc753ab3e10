//! Finding out who started this process, and talking to them.

mod pmi;
mod pmix;
mod relay;

use crate::{Error, process};
use pmi::Pmi;
use pmix::Pmix;
use std::env;

/// Variables in which launchers give the size of a job.
const SIZE_VARIABLES: [&str; 7] = [
    "PMI_SIZE",
    "OMPI_COMM_WORLD_SIZE",
    "SLURM_STEP_NUM_TASKS",
    "MV2_COMM_WORLD_SIZE",
    "FLUX_JOB_SIZE",
    "JSM_NAMESPACE_SIZE",
    "MPI_LOCALNRANKS",
];
/// Variables of launchers that do not give the size.
const LAUNCHER_VARIABLES: [&str; 3] = ["PMI_PORT", "PALS_RANKID", "ALPS_APP_PE"];

/// A key-value store that all PEs share.
pub trait Store {
    fn put(&self, key: &str, value: &str) -> Result<(), Error>;
    /// Waits for all PEs, after which what they put can be got.
    fn fence(&self) -> Result<(), Error>;
    fn get(&self, pe: u32, key: &str) -> Result<String, Error>;
}

/// What ending a job asks of its launcher. Each call may come from any thread.
pub trait Session: Send + Sync {
    /// Whether the launcher can still hear us: an MPI's finalize may have closed the connection.
    fn is_open(&self) -> bool;
    /// Called once the job is joined, when an MPI that has yet to start may want the launcher to itself.
    fn make_way_for_mpi(&self) {}
    /// Whether `abort` gives the job this status. A launcher that would lose it accepts a plain exit.
    fn keeps_status(&self, _status: i32) -> bool {
        true
    }
    /// Asks for the right to end the job, which oshrun grants once. Other launchers have no say.
    fn claim(&self) -> bool {
        true
    }
    /// Tells the launcher that this process's exit will be orderly.
    fn finalize(&self);
    /// Has the launcher kill every process of the job.
    fn abort(&self, status: i32);
}

/// A launcher that has just been greeted.
pub struct Greeted {
    pub pe: u32,
    pub n_pes: u32,
    pub store: &'static dyn Store,
    pub session: &'static dyn Session,
}

/// Greets the launcher. Gives `None` only if nothing suggests that there are other PEs.
pub fn greet() -> Result<Option<Greeted>, Error> {
    // One launcher may run inside another. A live PMI_FD is the inner one's: descriptors are not passed on.
    let pmi = env::var("PMI_FD").ok().map(|fd| Pmi::open(&fd));
    match pmi {
        Some(Ok(pmi)) => pmi.greet().map(Some),
        _ if pmix::is_offered() => Pmix::open()?.greet().map(Some),
        Some(Err(error)) => Err(error),
        None => {
            let set = |name: &'static str| env::var(name).ok().map(|value| (name, value));
            let sizes = SIZE_VARIABLES.into_iter().filter_map(set).filter(|(_, size)| size != "1");
            let Some((name, value)) = sizes.chain(LAUNCHER_VARIABLES.into_iter().filter_map(set)).next()
            else {
                return Ok(None);
            };
            Err(Error::UnknownLauncher(format!(
                "{name} is {value}, but the launcher offers neither PMIx nor PMI_FD"
            )))
        }
    }
}

/// The session of a host runtime, if it has one.
pub fn borrow() -> Option<&'static dyn Session> {
    match env::var("PMI_FD").ok().and_then(|fd| Pmi::open(&fd).ok()) {
        Some(pmi) => Some(Box::leak(Box::new(pmi))),
        None if pmix::is_offered() => Some(Box::leak(Box::new(Pmix::open().ok()?))),
        None => None,
    }
}

/// A job's hold on its launcher.
#[derive(Clone, Copy, Default)]
pub struct Launcher {
    pub session: Option<&'static dyn Session>,
    /// The session is a host runtime's, to finalize as it sees fit.
    pub is_borrowed: bool,
}

impl Launcher {
    fn open_session(&self) -> Option<&'static dyn Session> {
        self.session.filter(|session| session.is_open())
    }

    /// Whether another runtime is using the launcher, which would take a plain exit for a failure.
    fn is_shared(&self) -> bool {
        self.open_session().is_some() && (self.is_borrowed || process::mpi_is_running())
    }

    /// Whether only the launcher's abort can end the job with `status`.
    pub fn must_abort(&self, status: i32) -> bool {
        self.is_shared() && self.session.is_some_and(|session| session.keeps_status(status))
    }

    pub fn claim(&self) -> bool {
        self.is_shared() || self.open_session().is_none_or(|session| session.claim())
    }

    pub fn finalize(&self) {
        if !self.is_borrowed {
            self.open_session().inspect(|session| session.finalize());
        }
    }

    pub fn abort(&self, status: i32) {
        if let Some(session) = self.open_session() {
            crate::output::drain();
            session.abort(status);
        }
    }
}
