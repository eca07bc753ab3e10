//! A job on one host, whose PEs each have an open BTL and the host's services.

use crate::board::Board;
use btl::{Btl, BtlOps, Events, EventsHandle, Ticket};
use mca_abi::{
    Card, Dest, Host, HostHandle, Job, Owned, ParameterValue, Pe, Segments, Slice, Source, Text, Wait,
};
use mca_params::{Settings, Sources};
use mca_registry::{Entry, Framework, Registry};
use std::{
    collections::BTreeSet,
    env,
    process::{Child, Command, Stdio},
    sync::Mutex,
    time::{Duration, Instant},
};

pub const PES: u32 = 3;
/// How many lanes a promise may open.
pub const LANES: u32 = 2;
pub const SEGMENT: usize = 1 << 20;
/// Only a hang reaches this.
const TIME_LIMIT: Duration = Duration::from_secs(100);
/// Tells a process its job, its parent, its PE, and the parent's descriptors of the board.
const SEAT: &str = "CONTRACT_SEAT";

#[derive(Clone, Copy)]
pub enum Pes {
    Threads,
    Processes,
}

struct Shared {
    settings: Settings,
    board: Board,
}

struct Services(Pe, &'static Shared);

impl Host for Services {
    fn job(&self) -> Job {
        Job { pe: self.0, n_pes: PES, n_hosts: 1, is_crowded: true, secret: Slice::new(&[7; 32]) }
    }

    fn host_of(&self, _: Pe) -> u32 {
        0
    }

    fn parameter(&self, name: Text<'_>) -> ParameterValue {
        let value = self.1.settings.value(name.as_str());
        ParameterValue {
            text: value.text.into(),
            number: value.number,
            is_default: value.is_default,
            is_ours: true,
        }
    }

    fn verbosity(&self) -> i32 {
        0
    }

    fn print(&self, line: Text<'_>) {
        eprintln!("{}: {line}", self.0);
    }

    fn abort(&self, message: Text<'_>) {
        // Past the harness, which would keep it until the test ends.
        let _ =
            std::io::Write::write_all(&mut std::io::stderr(), format!("{}: {message}\n", self.0).as_bytes());
        std::process::abort();
    }

    /// PEs leave only after the last barrier.
    fn lost(&self, _: Pe, _: Text<'_>) {}

    fn publish(&self, card: Slice<'_, u8>) {
        self.1.board.publish(self.0, &card);
    }

    fn lookup(&self, pe: Pe) -> Card {
        let card = self.1.board.record_of(pe);
        Card { is_published: card.is_some(), bytes: card.unwrap_or_default().into() }
    }

    fn pause(&self, _: &mut Wait) {
        std::thread::yield_now();
    }

    fn resume(&self) {}
}

/// One PE.
pub struct Member {
    pub me: Pe,
    pub btl: Owned<BtlOps>,
    /// Those that the BTL reaches, and has connected to.
    pub peers: Vec<Pe>,
    pub streams: Mutex<[Vec<u8>; (PES * (1 + LANES)) as usize]>,
    pub completed: Mutex<BTreeSet<Ticket>>,
    shared: &'static Shared,
}

impl Events for Member {
    fn received(&self, from: Pe, bytes: Source<'_>) {
        bytes.append_to(&mut self.streams.lock().unwrap()[from.index()]);
    }

    fn landing(&self, _: Pe) -> Dest<'static> {
        Dest::EMPTY
    }

    fn completed(&self, ticket: Ticket) {
        assert!(self.completed.lock().unwrap().insert(ticket), "a ticket completes once");
    }
}

impl Member {
    pub fn segments_of(&self, pe: Pe) -> &Segments {
        self.shared.board.segments_of(pe)
    }

    /// This PE as a thread with a lane of its own sees it.
    pub fn open_lane(&self, lane: u32) -> Self {
        let btl = self.btl.open_lane(lane).into_btl().expect("the BTL has lanes");
        assert!(self.peers.iter().all(|&pe| btl.connect(pe)));
        Self {
            btl,
            peers: self.peers.clone(),
            streams: Mutex::default(),
            completed: Mutex::default(),
            ..*self
        }
    }

    pub fn progress(&self) -> bool {
        self.btl.progress(EventsHandle::new(self))
    }

    #[track_caller]
    pub fn drive_until(&self, done: impl FnMut() -> bool) {
        wait_until(self.me, done, || self.progress());
    }

    /// A barrier in which the BTL goes on serving.
    pub fn barrier(&self) {
        self.drive_until(self.shared.board.arrive());
    }
}

/// `path` is the test's name, by which a process that is to be a PE runs it.
pub fn run(path: &str, name: &str, pes: Pes, settings: &[(&str, &str)], test: fn(&Member)) {
    let installed = [oshmem_tests::prefix().join("lib/oshmem")];
    let mut loaded = Registry::default().search(&installed);
    loaded.load_the_rest();
    let registries = [Registry::built_in(), loaded];
    let variables = settings.iter().map(|(name, value)| (format!("OSHMEM_MCA_{name}"), value.to_string()));
    let sources = Sources::gather_from(variables.collect(), "/nonexistent".as_ref()).unwrap();
    let mut found = 0;
    for registry in &registries {
        let Some(entry) = registry.of(Framework::Btl).find(|entry| entry.name == name) else { continue };
        let settings = sources.resolve(&registry.params()).unwrap();
        let share = |board| &*Box::leak(Box::new(Shared { settings, board }));
        found += 1;
        match (pes, env::var(SEAT)) {
            (Pes::Threads, _) => run_threads(entry, share(Board::new()), test),
            (Pes::Processes, Err(_)) => run_processes(path, found),
            (Pes::Processes, Ok(seat)) => {
                let seat: Vec<u32> = seat.split(' ').map(|number| number.parse().unwrap()).collect();
                if let [job, parent, pe, ref files @ ..] = seat[..]
                    && job == found
                {
                    play(entry, Pe(pe), share(Board::of(parent, files)), test);
                }
            }
        }
    }
    assert!(found > 0, "btl {name} is neither linked in nor installed");
}

fn run_threads(entry: &Entry, shared: &'static Shared, test: fn(&Member)) {
    std::thread::scope(|scope| {
        for pe in 0..PES {
            scope.spawn(move || play(entry, Pe(pe), shared, test));
        }
    });
}

fn run_processes(path: &str, job: u32) {
    let files = Board::new().files().map(|fd| fd.to_string()).collect::<Vec<_>>().join(" ");
    let start = |pe| {
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args(["--exact", path, "--nocapture", "--include-ignored"])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command.env(SEAT, format!("{job} {} {pe} {files}", std::process::id())).spawn().unwrap()
    };
    let outputs: Vec<_> =
        Vec::from_iter((0..PES).map(start)).into_iter().map(Child::wait_with_output).collect();
    let outputs: Vec<_> = outputs.into_iter().map(Result::unwrap).collect();
    outputs.iter().for_each(|output| eprint!("{}", String::from_utf8_lossy(&output.stderr)));
    for output in outputs {
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && report.contains(" 1 passed"), "{}: {report}", output.status);
    }
}

/// One PE's life, in the order that the runtime keeps.
fn play(entry: &Entry, me: Pe, shared: &'static Shared, test: fn(&Member)) {
    let host = HostHandle::new(Box::leak(Box::new(Services(me, shared))));
    let btl =
        entry.open::<BtlOps>(host, true).unwrap_or_else(|refusal| panic!("btl {} {refusal}", entry.name));
    btl.start(shared.board.segments_of(me), btl.capabilities().flags);
    wait_until(me, shared.board.arrive(), || false);
    let peers: Vec<_> = (0..PES).map(Pe).filter(|&pe| btl.reaches(pe)).collect();
    assert!(!peers.is_empty() && peers.iter().all(|&pe| btl.connect(pe)));
    let member = Member { me, btl, peers, streams: Mutex::default(), completed: Mutex::default(), shared };
    member.barrier();
    test(&member);
    member.barrier();
}

#[track_caller]
fn wait_until(me: Pe, mut done: impl FnMut() -> bool, progress: impl Fn() -> bool) {
    let began = Instant::now();
    while !done() {
        assert!(began.elapsed() < TIME_LIMIT, "{me} hangs");
        if !progress() {
            std::thread::yield_now();
        }
    }
}
