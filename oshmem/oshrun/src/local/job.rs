//! Follows a running job, and decides how it ends.

use std::process::ExitStatus;
use std::time::Duration;

use nix::sys::signal::{SigSet, Signal};
use oshmem_launch::report::{self, Occasion};
use oshmem_launch::{TIMED_OUT, descendants};
use oshmem_tool::LazySymbols;

use super::leftovers::Leftovers;
use super::output::Relay;
use super::pmi::{Server, Stage};
use crate::error::{self, Result};
use crate::options::Options;
use crate::watch::{Ending, Event, ORPHANED, Watch, status_of};

/// From SIGTERM to SIGKILL; also how long the others may run on after a PE that finalized has failed.
const GRACE: Duration = Duration::from_secs(1);

pub struct Job {
    watch: Watch,
    server: Server,
    leftovers: Leftovers,
    time_limit: Option<Duration>,
    is_quiet: bool,
    /// The PEs that have exited with status 0.
    departed: Vec<usize>,
    /// The first failure. Later ones are only its consequences.
    ending: Option<Ending>,
    /// How long to wait, at the end, for a slow reader of the output.
    patience: Duration,
}

impl Job {
    pub fn new(watch: Watch, server: Server, leftovers: Leftovers, options: &Options) -> Self {
        Self {
            watch,
            server,
            leftovers,
            time_limit: options.timeout,
            is_quiet: options.is_quiet,
            departed: Vec::new(),
            ending: None,
            patience: Duration::MAX,
        }
    }

    pub fn run(mut self, relay: Relay) -> Result<u8> {
        while !self.watch.is_done() {
            let (connected, interests) = self.server.interests();
            let (events, ready) = self.watch.wait(interests)?;
            events.into_iter().for_each(|event| self.handle(event));
            for index in ready {
                self.serve(connected[index]);
            }
            self.check_barrier();
        }
        // The output ends once nothing holds it open. From then on there is nothing to clean up,
        // so signals may simply kill this process.
        descendants::kill_all(&[]);
        if self.ending.is_some() {
            self.leftovers.remove();
        }
        let _ =
            SigSet::from_iter([Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP, ORPHANED]).thread_unblock();
        relay.finish(self.patience, self.ending.unwrap_or_default()).into_result()
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Exited { index, pid, status } => {
                self.leftovers.note_exit(pid);
                self.judge(index, status);
            }
            Event::Interrupted(signal) => {
                self.patience = GRACE / 2;
                self.end(Ending::silent(status_of(signal)));
            }
            Event::Orphaned => {
                self.patience = GRACE / 2;
                self.end(Ending::silent(status_of(Signal::SIGKILL)));
                self.watch.signal(Signal::SIGKILL);
            }
            Event::ReportWanted => error::say(&self.whereabouts(Occasion::Request)),
            Event::TimedOut => {
                let seconds = self.time_limit.unwrap_or_default().as_secs_f64();
                self.end(Ending::new(
                    TIMED_OUT,
                    format!("timed out after {seconds} s; {}", self.whereabouts(Occasion::TimeOut)),
                ));
            }
        }
    }

    fn whereabouts(&self, occasion: Occasion) -> String {
        let program = std::env::current_exe().unwrap_or_default();
        let symbols = LazySymbols::new(Vec::from_iter(
            program.ancestors().nth(2).map(|prefix| prefix.join("lib/oshmem")),
        ));
        report::whereabouts(self.server.n_pes() as u32, &|key| self.server.lookup(key), &symbols, occasion)
    }

    fn serve(&mut self, pe: usize) -> bool {
        self.server.serve(pe).unwrap_or_else(|ending| {
            self.end(ending);
            false
        })
    }

    fn judge(&mut self, pe: usize, status: ExitStatus) {
        while self.serve(pe) {}
        let ending = match (status.code(), self.server.stage(pe)) {
            _ if self.ending.is_some() => return,
            (Some(0), Stage::Started | Stage::Finalized) => return self.departed.push(pe),
            (Some(0), Stage::Initialized) => Ending::new(1, format!("PE {pe} exited without finalizing")),
            (Some(code), Stage::Finalized) => {
                self.watch.end(GRACE, GRACE / 2);
                Ending::silent(code as u8)
            }
            (Some(code), _) if self.is_quiet => Ending::silent(code as u8),
            _ => Ending::of(&format!("PE {pe}"), status),
        };
        if status.code().is_some() {
            // It may have left at the word of a PE whose abort we have yet to read.
            for other in 0..self.server.n_pes() {
                self.serve(other);
            }
        }
        self.end(ending);
    }

    fn check_barrier(&mut self) {
        if let Some(&pe) = self.departed.iter().find(|&&pe| self.server.is_awaited(pe)) {
            let how =
                if self.server.stage(pe) == Stage::Started { " without calling shmem_init" } else { "" };
            self.end(Ending::new(1, format!("PE {pe} exited{how} while other PEs wait for it")));
        }
    }

    fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
        self.watch.end(Duration::ZERO, GRACE);
    }
}
