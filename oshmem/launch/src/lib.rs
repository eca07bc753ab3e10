//! Joins a job under any launcher, and keeps its PEs in touch until exit.
//!
//! The launcher is used only to start and to end, because an MPI in the same process may close it
//! in between. Each PE learns from it the job's secret, and each host's leader how to reach its
//! parent in a tree. All else travels over our own connections:
//!
//! - the tree carries [`Job::all_reduce`] and [`Job::share_record`], and shows when a neighbour dies;
//! - a question (a host's records, where a PE is, to flush, to exit) takes a short-lived connection.
//!
//! One service thread per PE reads all of these. Within a host they are abstract Unix sockets, and
//! only a job that spans hosts listens on TCP.

mod ask;
mod call;
mod channel;
mod crash;
pub mod descendants;
mod ending;
mod exchange;
mod frame;
pub mod held;
mod host;
mod job;
mod launcher;
pub mod limits;
mod neighbours;
mod output;
mod peer;
mod process;
#[doc(hidden)]
pub mod protocol;
mod records;
pub mod report;
mod service;
mod silence;
mod sockets;
mod tool;
mod tripwire;
mod waits;
mod watchdog;

pub use job::Job;
pub use protocol::Merge;
pub use records::Record;
pub use waits::{Awaited, WaitGuard};
pub use watchdog::TIMED_OUT;

/// The formats of what PEs send each other, for fuzzing.
#[doc(hidden)]
pub mod wire {
    pub use crate::frame::Decoder;
    pub use crate::waits::Whereabouts;
}

use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// How to join a job.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The interfaces to use between hosts, as comma-separated names and networks.
    pub if_include: String,
    /// The interfaces not to use. Only one of the two lists may be given.
    pub if_exclude: String,
    /// The first TCP port to try. With zero the kernel chooses.
    pub port_min: u16,
    /// How many ports to try.
    pub port_range: u16,
    /// After this long, PE 0 says where the PEs are and ends the job with status 110.
    pub timeout: Option<Duration>,
    /// How long another host may be silent.
    pub link_timeout: mca_net::LinkTimeout,
    /// On this signal PE 0 says where the PEs are. The others ignore it.
    pub report_signal: Option<i32>,
    /// Where the reader of symbols may be, for the names in reports.
    pub library_folders: Vec<PathBuf>,
}

impl From<mca_net::TcpSettings> for Options {
    fn from(tcp: mca_net::TcpSettings) -> Self {
        let mca_net::TcpSettings { if_include, if_exclude, port_min_v4, port_range_v4, .. } = tcp;
        Self { if_include, if_exclude, port_min: port_min_v4, port_range: port_range_v4, ..Self::default() }
    }
}

/// Why a job cannot be joined, or a PE not reached.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "{0}, so this process cannot find the rest of its job; start it with oshrun, mpirun, mpiexec, \
         srun --mpi=pmix or srun --mpi=pmi2"
    )]
    UnknownLauncher(String),
    #[error("{0}")]
    Launcher(String),
    #[error("btl_tcp_{0}")]
    Interfaces(#[from] mca_net::FilterError),
    #[error(transparent)]
    Unreachable(#[from] mca_net::DialError),
    #[error("PE {0} does not answer: {1}")]
    Silent(u32, io::Error),
    #[error("cannot reach the PE that leads this host: {0}")]
    NoLeader(String),
    #[error("PE {0} has shared no record yet")]
    NoRecord(u32),
    #[error("PE {0} has already exited")]
    Left(u32),
    #[error("PE {0} sent a record that this PE cannot read; use one version of the library on all hosts")]
    Malformed(u32),
    #[error("there is no PE {pe} in a job of {n_pes}")]
    NoSuchPe { pe: u32, n_pes: u32 },
    #[error(transparent)]
    Shortage(#[from] limits::Shortage),
    #[error("cannot {0}: {1}{remedy}", remedy = limits::remedy(.1))]
    System(&'static str, io::Error),
}

impl Error {
    /// For `map_err`: a system call failed while we tried to do `what`.
    fn trying<E: Into<io::Error>>(what: &'static str) -> impl FnOnce(E) -> Self {
        move |error| Self::System(what, error.into())
    }
}

/// Locks even after a panic elsewhere, since the job must still be ended in order.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Where `oshrun` tells the PEs which installation it is part of.
pub const PREFIX_VARIABLE: &str = "OSHRUN_PREFIX";
