//! What is set up by the first init, and lasts until exit.

use crate::{
    Call, Configuration, fatal,
    memory::statics::Statics,
    mistake::print_line,
    network::{cards::Cards, services::Services},
    settings::Settings,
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
    pub statics: Statics,
    pub cards: Cards,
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
    pub fn start(call: Call, prefix: Option<&Path>, bootstrap: Bootstrap<'_>) -> &'static Self {
        if let (Some(Self { job, .. }), &Bootstrap::Given { pe, n_pes, .. }) = (PROCESS.get(), &bootstrap)
            && (pe, n_pes) != (job.pe(), job.n_pes())
        {
            let first = format_args!("the first init made it PE {} of {}", job.pe(), job.n_pes());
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
            let statics = Statics::find(configuration.as_ref().is_ok_and(|loaded| loaded.own.remap_statics));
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
            Self::new(job, configuration, statics)
        })
    }

    pub fn new(job: &'static Job, configuration: Configuration, statics: Statics) -> Self {
        Self {
            job,
            configuration,
            statics,
            cards: Cards::default(),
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
    pub fn neighbours(&self) -> Vec<u32> {
        let host = self.job.host_of(self.job.pe());
        (0..self.job.n_pes()).filter(|&pe| self.job.host_of(pe) == host).collect()
    }

    /// Every PE's record, in order, over the PEs' own channel.
    pub fn all_gather(&self, call: Call, record: &[u8]) -> Vec<Vec<u8>> {
        let _waiting = self.job.waiting_in(call);
        self.job.all_gather(record).unwrap_or_else(|error| fatal(call, error))
    }

    pub fn barrier(&self, call: Call) {
        let _waiting = self.job.waiting_in(call);
        self.job.barrier().unwrap_or_else(|error| fatal(call, error));
    }
}
