//! What is set up by the first init, and lasts until exit.

use crate::{
    Call, Configuration,
    access::inline_table::INLINE_TABLE,
    components::{records::OwnRecord, services::Services},
    fatal,
    memory::statics::Statics,
    mistake::print_line,
    settings::{Backtrace, Settings},
};
use mca_abi::Pe;
use oshmem_launch::{Job, Options};
use std::{
    collections::BTreeMap,
    path::Path,
    sync::{Mutex, OnceLock},
};

/// How the PEs find each other.
pub enum Bootstrap<'a> {
    Launcher,
    /// Through a host runtime: `all_gather` joins equally long records in PE order.
    Given {
        pe: u32,
        n_pes: u32,
        all_gather: &'a mut dyn FnMut(&[u8], &mut [u8]) -> bool,
    },
}

pub struct Process {
    pub job: &'static Job,
    pub configuration: Configuration,
    /// For a program with no symmetric statics, a stand-in is put here once the PEs have agreed on its length.
    pub statics: OnceLock<Statics>,
    pub record: OwnRecord,
    /// By component.
    pub services: Mutex<BTreeMap<String, &'static Services>>,
    /// Tells a forked child from the PE.
    pub id: u32,
}

static PROCESS: OnceLock<Process> = OnceLock::new();

pub fn try_current() -> Option<&'static Process> {
    PROCESS.get()
}

impl Process {
    pub fn start(
        call: Call,
        prefix: Option<&Path>,
        has_statics: bool,
        bootstrap: Bootstrap<'_>,
    ) -> &'static Self {
        if let (Some(Self { job, .. }), &Bootstrap::Given { pe, n_pes, .. }) = (PROCESS.get(), &bootstrap)
            && (pe, n_pes) != (job.pe(), job.n_pes())
        {
            let first = format!("the first init made it PE {} of {}", job.pe(), job.n_pes());
            fatal(
                call,
                format_args!(
                    "this process cannot be PE {pe} of {n_pes}, because {first}; use teams for other groups"
                ),
            );
        }
        PROCESS.get_or_init(|| {
            let configuration = Configuration::load(prefix);
            // Before joining starts any thread of ours.
            let may_remap = configuration.as_ref().is_ok_and(|loaded| loaded.own.remap_statics);
            let statics = has_statics.then(|| Statics::find(may_remap));
            let options =
                configuration.as_ref().map_or_else(|_| Options::default(), Configuration::launch_options);
            let joined = match bootstrap {
                Bootstrap::Launcher => Job::join(&options),
                Bootstrap::Given { pe, n_pes, all_gather } => Job::join_with(&options, pe, n_pes, all_gather),
            };
            let job = joined.unwrap_or_else(|error| fatal(call, error));
            // Every PE has the same bad value, and joining first lets just one say so.
            let configuration = configuration
                .and_then(|loaded| if job.n_hosts() > 1 { loaded.with_every_component() } else { Ok(loaded) })
                .unwrap_or_else(|error| job.abort(&format!("PE {}: {call}: {error}", job.pe()), 255));
            if job.pe() == 0 {
                configuration
                    .values
                    .warnings()
                    .iter()
                    .for_each(|warning| print_line(format_args!("{call}: warning: {warning}")));
            }
            if configuration.own.backtrace != Backtrace::Never {
                job.catch_crashes()
                    .unwrap_or_else(|error| job.abort(&format!("PE {}: {call}: {error}", job.pe()), 255));
            }
            INLINE_TABLE.set_job(job.pe(), job.n_pes());
            Self::new(job, configuration, statics)
        })
    }

    pub fn new(job: &'static Job, configuration: Configuration, statics: Option<Statics>) -> Self {
        Self {
            job,
            configuration,
            statics: statics.map_or_else(OnceLock::new, OnceLock::from),
            record: OwnRecord::default(),
            services: Mutex::default(),
            id: std::process::id(),
        }
    }

    #[inline]
    pub fn settings(&self) -> &Settings {
        &self.configuration.own
    }

    #[inline]
    pub fn pe(&self) -> Pe {
        Pe(self.job.pe())
    }

    /// The PEs of this host, this one among them.
    pub fn neighbours(&self) -> impl ExactSizeIterator<Item = u32> {
        let host = self.job.host_of(self.job.pe());
        (0..self.job.host_size(host)).map(move |index| self.job.pe_on_host(host, index))
    }

    pub fn statics_or_stand_in(&self, call: Call, len: usize) -> &Statics {
        self.statics.get_or_init(|| {
            Statics::stand_in(len).unwrap_or_else(|error| {
                fatal(
                    call,
                    format_args!("cannot make the segment of the statics: {error}; raise ulimit -v or -n"),
                )
            })
        })
    }

    /// An exchange over the PEs' own channel, in which they all take part.
    pub fn together<T>(
        &self,
        call: Call,
        exchange: impl FnOnce(&Job) -> Result<T, oshmem_launch::Error>,
    ) -> T {
        let mut waiting = self.job.waiting_in(call);
        // Start-up has many of these, and must not pay for the unwinder.
        if crate::is_initialized() {
            waiting.note_stack();
        }
        exchange(self.job).unwrap_or_else(|error| fatal(call, error))
    }

    pub fn barrier(&self, call: Call) {
        self.together(call, Job::barrier);
    }
}
