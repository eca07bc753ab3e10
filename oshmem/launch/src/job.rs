//! The job as one PE sees it.

use crate::ask::{Asker, Question};
use crate::directory::Directory;
use crate::ending::Ending;
use crate::frame::Kind;
use crate::join::{self, AllGather, HostRuntime};
use crate::launcher::{self, Launcher};
use crate::tree::{self, Tree};
use crate::waits::{State, WaitGuard, Waits};
use crate::{Error, Options, Record, limits, lock, output, watchdog};
use mca_net::Credentials;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

/// Makes one contribution to a reduction out of two.
pub type Merge<'a> = dyn Fn(&[u8], &[u8]) -> Vec<u8> + 'a;

/// This process's membership of a job. It lasts until exit, across any number of initializations.
#[derive(Default)]
pub struct Job {
    pe: u32,
    n_pes: u32,
    pub(crate) launcher: Launcher,
    /// Set while joining, as is the directory. Only our own threads see a job without them.
    pub(crate) credentials: OnceLock<Credentials>,
    pub(crate) directory: OnceLock<Directory>,
    pub(crate) tree: Tree,
    pub(crate) card: Mutex<Vec<u8>>,
    records: Mutex<Vec<Record>>,
    pub(crate) waits: Waits,
    pub(crate) ending: Ending,
}

impl Job {
    /// How long a live PE may take to answer, as when it is stopped in a debugger.
    pub(crate) const PATIENCE: Duration = Duration::from_secs(600);

    /// Joins the job of the launcher that started this process, through PMI-1 or PMIx. Without a
    /// launcher the process is a job of one PE. Later calls give the same job.
    ///
    /// After a failure, this process's exit takes the other PEs with it. Under oshrun only the first
    /// PE to fail returns, so that there is one message.
    pub fn join(options: &Options) -> Result<&'static Job, Error> {
        static JOINED: Mutex<Option<Result<&'static Job, String>>> = Mutex::new(None);
        let mut joined = lock(&JOINED);
        if let Some(earlier) = joined.clone() {
            return earlier.map_err(Error::Launcher);
        }
        let result = Self::join_first(options);
        *joined = Some(result.as_ref().copied().map_err(Error::to_string));
        result
    }

    fn join_first(options: &Options) -> Result<&'static Job, Error> {
        let Some(mut greeted) = launcher::greet()? else {
            return Self::start(options, 0, 1, Launcher::default(), join::stand_alone);
        };
        let launcher = Launcher { session: Some(greeted.session), is_borrowed: false };
        Self::start(options, greeted.pe, greeted.n_pes, launcher, |job| {
            join::connect(job, options, &mut greeted.store)?;
            greeted.session.make_way_for_mpi();
            Ok(())
        })
    }

    /// Makes a job of `n_pes` processes of a host runtime, such as MPI. `all_gather` gets this PE's
    /// block, of the same size on all, fills its second argument with everyone's in order, and says
    /// whether it succeeded. Each call makes a new job, which must be [left](Self::leave) in its turn.
    pub fn join_with(
        options: &Options,
        pe: u32,
        n_pes: u32,
        all_gather: &mut AllGather<'_>,
    ) -> Result<&'static Job, Error> {
        let launcher = Launcher { session: launcher::borrow(), is_borrowed: true };
        let mut runtime = HostRuntime { all_gather, n_pes, gathered: Vec::new() };
        Self::start(options, pe, n_pes, launcher, |job| join::connect(job, options, &mut runtime))
    }

    fn start(
        options: &Options,
        pe: u32,
        n_pes: u32,
        launcher: Launcher,
        connect: impl FnOnce(&'static Job) -> Result<(), Error>,
    ) -> Result<&'static Job, Error> {
        if pe >= n_pes {
            return Err(Error::NoSuchPe { pe, n_pes });
        }
        let job: &'static Job = Box::leak(Box::new(Job { pe, n_pes, launcher, ..Job::default() }));
        let join = || {
            limits::check_memory()?;
            limits::check_descriptors()?;
            watchdog::start(job, options)?;
            connect(job)
        };
        join().map(|()| job).inspect_err(|_| job.fail_to_join())
    }

    pub fn pe(&self) -> u32 {
        self.pe
    }

    pub fn n_pes(&self) -> u32 {
        self.n_pes
    }

    pub fn n_hosts(&self) -> u32 {
        self.directory().hosts.len() as u32
    }

    /// The number of `pe`'s host. Hosts are numbered from 0 in the order of their first PEs. PEs are
    /// on one host if they share a kernel, a host name, and PID and network namespaces.
    pub fn host_of(&self, pe: u32) -> u32 {
        self.directory().host_of[pe as usize]
    }

    /// How many PEs `host` has.
    pub fn host_size(&self, host: u32) -> u32 {
        self.directory().hosts[host as usize].pes.len() as u32
    }

    /// A host's PEs, in rising order, from index 0.
    pub fn pe_on_host(&self, host: u32, index: u32) -> u32 {
        self.directory().hosts[host as usize].pes[index as usize]
    }

    pub fn host_name(&self, host: u32) -> &str {
        &self.directory().hosts[host as usize].name
    }

    /// Whether the PEs on this machine, in whatever container, outnumber the CPUs they may use.
    pub fn is_crowded(&self) -> bool {
        self.directory().is_crowded
    }

    /// Random bytes that only the job's PEs and their launcher know.
    pub fn secret(&self) -> &[u8; 32] {
        &self.credentials.get().expect("a joined job has a secret").secret
    }

    fn directory(&self) -> &Directory {
        self.directory.get().expect("a joined job has a directory")
    }

    /// Gives every PE's record, of any length. All PEs call it, and sleep while they wait.
    pub fn all_gather(&self, mine: &[u8]) -> Result<Vec<Vec<u8>>, Error> {
        tree::unpack(&self.gather_packed(mine)?, self.n_pes).ok_or(Error::Malformed(0))
    }

    /// Merges every PE's bytes into one result, which all get. `merge` is associative and commutative.
    pub fn all_reduce(&self, mine: &[u8], merge: &Merge<'_>) -> Result<Vec<u8>, Error> {
        Ok(self.all_gather(mine)?.into_iter().reduce(|a, b| merge(&a, &b)).unwrap_or_default())
    }

    /// Offers this PE's record to the others, and forgets those of the time before. All PEs call it,
    /// and it is a barrier.
    pub fn share_record(&self, record: Vec<u8>) -> Result<(), Error> {
        let records = self.all_gather(&record)?;
        *lock(&self.records) = records.into_iter().map(Record::whole).collect();
        Ok(())
    }

    /// What `pe` last shared. For a PE of another host this may sleep, holding no lock.
    pub fn record_of(&self, pe: u32) -> Result<Record, Error> {
        lock(&self.records).get(pe as usize).cloned().ok_or(Error::NoSuchPe { pe, n_pes: self.n_pes })
    }

    /// Whether [`record_of`](Self::record_of) would return at once. If not, the record is now being
    /// fetched, and a failure ends the job.
    pub fn request_record(&self, pe: u32) -> bool {
        (pe as usize) < lock(&self.records).len()
    }

    /// Warns that the kernel of `pe`'s host has answered nothing for `seconds`.
    pub fn report_silence(&self, pe: u32, seconds: u32) {
        let host = self.host_name(self.host_of(pe));
        output::say(&format!("PE {}: host {host} has been silent for {seconds} s", self.pe));
    }

    pub fn barrier(&self) -> Result<(), Error> {
        self.gather_packed(&[]).map(drop)
    }

    fn gather_packed(&self, mine: &[u8]) -> Result<Vec<u8>, Error> {
        let _gathering = self.waits.begin(State::Gathering, "shmem_init or shmem_finalize");
        self.tree.all_gather(self.pe, self.n_pes, mine, &mut || ())
    }

    /// Replaces what [`card_of`](Self::card_of) gives for this PE.
    pub fn publish(&self, card: Vec<u8>) {
        *lock(&self.card) = card;
    }

    /// Fetches what `pe` last published. Nothing is kept.
    pub fn card_of(&self, pe: u32) -> Result<Vec<u8>, Error> {
        if pe == self.pe {
            return Ok(lock(&self.card).clone());
        }
        let asker =
            self.asker().filter(|_| pe < self.n_pes).ok_or(Error::NoSuchPe { pe, n_pes: self.n_pes })?;
        asker.ask(pe, &Question { kind: Kind::Card, body: &[], patience: Self::PATIENCE })
    }

    /// Shows this PE as waiting in `routine`, to reports and to exiting PEs, until the guard is dropped.
    pub fn waiting_in(&self, routine: &'static str) -> WaitGuard<'_> {
        self.waits.begin(State::Waiting, routine)
    }

    /// `None` until the job is joined.
    pub(crate) fn asker(&self) -> Option<Asker<'_>> {
        let (&credentials, directory) = self.credentials.get().zip(self.directory.get())?;
        Some(Asker { credentials, addresses: Box::new(move |pe| directory.addresses(&credentials, pe)) })
    }
}
