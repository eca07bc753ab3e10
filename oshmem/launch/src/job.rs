//! The job as one PE sees it.

use crate::ask::{Asker, Hosts, KnownPorts};
use crate::ending::Ending;
use crate::exchange::{AllGather, HostRuntime};
use crate::launcher::{self, Launcher};
use crate::neighbours::{Neighbours, Ticking};
use crate::protocol::{self, Directory, Exchange, Merge, Messenger, Tree};
use crate::records::Records;
use crate::service::Service;
use crate::silence::Silences;
use crate::sockets::Sockets;
use crate::waits::{ListPending, State, WaitGuard, Waits};
use crate::{Error, Options, channel, host, limits, lock, watchdog};
use mca_net::{Credentials, Interface, LinkTimeout, TcpOptions};
use oshmem_tool::{LazySymbols, Tool, stack::Symbols};
use std::sync::{Mutex, OnceLock};

/// This process's membership of a job. It lasts until exit, across any number of initializations.
#[derive(Default)]
pub struct Job {
    pe: u32,
    n_pes: u32,
    pub(crate) launcher: Launcher,
    pub(crate) link_timeout: LinkTimeout,
    /// These five are set while joining, where needed. Only our own threads see a job before that.
    pub(crate) credentials: OnceLock<Credentials>,
    pub(crate) service: OnceLock<Service>,
    pub(crate) interfaces: OnceLock<Vec<Interface>>,
    pub(crate) directory: OnceLock<Directory>,
    /// Locked for the whole of a collective.
    tree: OnceLock<Mutex<Tree>>,
    pub(crate) neighbours: Neighbours,
    known_ports: KnownPorts,
    pub(crate) records: Records,
    pub(crate) silences: Silences,
    pub(crate) waits: Waits,
    pub(crate) ending: Ending,
    pub(crate) tool: OnceLock<&'static dyn Tool>,
    symbols: LazySymbols,
}

impl Job {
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
            return Self::start(options, 0, 1, Launcher::default(), Self::stand_alone);
        };
        let launcher = Launcher { session: Some(greeted.session), is_borrowed: false };
        Self::start(options, greeted.pe, greeted.n_pes, launcher, |job| {
            job.connect(options, &mut greeted.store)?;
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
        Self::start(options, pe, n_pes, launcher, |job| job.connect(options, &mut runtime))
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
        let (link_timeout, symbols) =
            (options.link_timeout, LazySymbols::new(options.library_folders.clone()));
        let job: &'static Job =
            Box::leak(Box::new(Job { pe, n_pes, launcher, link_timeout, symbols, ..Job::default() }));
        let join = || {
            limits::check_memory()?;
            limits::provide_descriptors(n_pes)?;
            watchdog::start(job, options)?;
            connect(job)
        };
        join().map(|()| job).inspect_err(|_| job.fail_to_join())
    }

    fn connect(&'static self, options: &Options, exchange: &mut dyn Exchange) -> Result<(), Error> {
        let _joining = self.waiting_in("shmem_init");
        let (host, identity) = host::identify()?;
        let mut sockets = Sockets { job: self, options, host };
        let (tree, directory) = protocol::join(&mut sockets, exchange, (self.pe, self.n_pes), identity)?;
        self.settle(tree, directory);
        Ok(())
    }

    fn stand_alone(&'static self) -> Result<(), Error> {
        let (secret, tree, directory) = protocol::stand_alone(&host::identify()?.1)?;
        self.credentials.get_or_init(|| channel::credentials(secret, 0));
        self.settle(tree, directory);
        Ok(())
    }

    fn settle(&self, tree: Tree, directory: Directory) {
        self.tree.get_or_init(|| Mutex::new(tree));
        self.directory.get_or_init(|| directory);
        self.answer_early_callers();
    }

    /// Other hosts may have asked for what this PE has only just got.
    pub(crate) fn answer_early_callers(&self) {
        if self.n_hosts() > 1 {
            self.service().waker.wake();
        }
    }

    pub fn pe(&self) -> u32 {
        self.pe
    }

    pub fn n_pes(&self) -> u32 {
        self.n_pes
    }

    pub fn n_hosts(&self) -> u32 {
        self.directory().placement.n_hosts()
    }

    /// The number of `pe`'s host. Hosts are numbered from 0 in the order of their first PEs. PEs are
    /// on one host if they share a kernel, a host name, and PID and network namespaces.
    pub fn host_of(&self, pe: u32) -> u32 {
        self.directory().placement.host_of(pe)
    }

    /// How many PEs `host` has.
    pub fn host_size(&self, host: u32) -> u32 {
        self.directory().placement.host_size(host)
    }

    /// A host's PEs, in rising order, from index 0.
    pub fn pe_on_host(&self, host: u32, index: u32) -> u32 {
        self.directory().placement.pe_on_host(host, index)
    }

    pub fn host_name(&self, host: u32) -> &str {
        self.directory().host_name(host)
    }

    /// The PEs on this machine, in whatever container, for each CPU that they may use. Rounded up, and at most 255.
    pub fn pes_per_cpu(&self) -> u32 {
        self.directory().pes_per_cpu.into()
    }

    pub fn is_crowded(&self) -> bool {
        self.pes_per_cpu() > 1
    }

    /// Random bytes that only the job's PEs and their launcher know.
    pub fn secret(&self) -> &[u8; 32] {
        &self.credentials().secret
    }

    /// Merges every PE's bytes into one result, which all get. `merge` is associative and commutative.
    /// All PEs call this, and sleep while they wait.
    pub fn all_reduce(&self, mine: &[u8], merge: &Merge<'_>) -> Result<Vec<u8>, Error> {
        self.collective(|tree, net| tree.all_reduce(net, mine, merge))
    }

    pub fn barrier(&self) -> Result<(), Error> {
        self.all_reduce(&[], &|_, _| Vec::new()).map(drop)
    }

    pub(crate) fn collective<T>(&self, run: impl FnOnce(&Tree, &mut dyn Messenger) -> T) -> T {
        let _gathering = self.waits.begin(State::Gathering, "shmem_init or shmem_finalize");
        self.over_tree(&mut || (), run)
    }

    /// Calls `tick` for each second of waiting.
    pub(crate) fn over_tree<T>(
        &self,
        tick: &mut dyn FnMut(),
        run: impl FnOnce(&Tree, &mut dyn Messenger) -> T,
    ) -> T {
        self.require_descriptors();
        let tree = lock(self.tree.get().expect("a joined job has a tree"));
        run(&tree, &mut Ticking { neighbours: &self.neighbours, tick })
    }

    /// Shows this PE as waiting in `routine`, to reports and to exiting PEs, until the guard is dropped.
    pub fn waiting_in(&self, routine: &'static str) -> WaitGuard<'_> {
        self.waits.begin(State::Waiting, routine)
    }

    /// Lets reports name the heap's addresses in a way that all PEs share.
    pub fn note_heap(&self, start: usize) {
        self.waits.note_heap(start);
    }

    /// Lets reports name the non-blocking collectives that are pending.
    pub fn note_pending(&self, list: ListPending) {
        self.waits.note_pending(list);
    }

    pub fn symbols(&self) -> &dyn Symbols {
        &self.symbols
    }

    pub(crate) fn credentials(&self) -> &Credentials {
        self.credentials.get().expect("a joined job has a secret")
    }

    pub(crate) fn directory(&self) -> &Directory {
        self.directory.get().expect("a joined job has a directory")
    }

    pub(crate) fn service(&self) -> &Service {
        self.service.get().expect("a job with other PEs has a service thread")
    }

    /// None in a job on one host.
    pub(crate) fn interfaces(&self) -> &[Interface] {
        self.interfaces.get().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn tcp_options(&self) -> TcpOptions {
        TcpOptions { link_timeout: Some(self.link_timeout), ..TcpOptions::default() }
    }

    pub(crate) fn hosts(&self) -> Hosts<'_> {
        let (directory, known_ports) = (self.directory(), &self.known_ports);
        Hosts { directory, interfaces: self.interfaces(), options: self.tcp_options(), known_ports }
    }

    /// `None` until the job is joined.
    pub(crate) fn asker(&self) -> Option<Asker<'_>> {
        self.directory.get().map(|_| Asker { credentials: *self.credentials(), hosts: Some(self.hosts()) })
    }
}
