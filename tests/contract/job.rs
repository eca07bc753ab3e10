//! A job of threads on one host, each with an open BTL and the host's services.
#![allow(unsafe_code)]

use btl::{Btl, BtlOps, Events, EventsHandle, Ticket};
use mca_abi::{
    Card, Dest, Host, HostHandle, Job, Owned, ParameterValue, Pe, Segment, Segments, Slice, Source, Text,
    Wait,
};
use mca_params::{Settings, Sources};
use mca_registry::{Entry, Framework, Refusal, Registry};
use nix::sys::memfd::{MFdFlags, memfd_create};
use std::{
    collections::BTreeSet,
    fs::File,
    os::fd::IntoRawFd,
    sync::{
        Barrier, Mutex, OnceLock,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

pub const PES: u32 = 3;
pub const SEGMENT: usize = 1 << 20;
/// Only a hang reaches this.
const TIME_LIMIT: Duration = Duration::from_secs(100);

struct Shared {
    settings: Settings,
    cards: [OnceLock<Vec<u8>>; PES as usize],
    segments: [Segments; PES as usize],
    arrivals: AtomicU32,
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
        self.1.cards[self.0.index()].set(card.to_vec()).expect("a BTL publishes once");
    }

    fn lookup(&self, pe: Pe) -> Card {
        let card = self.1.cards[pe.index()].get();
        Card { is_published: card.is_some(), bytes: card.map_or(&[][..], Vec::as_slice).into() }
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
    pub streams: Mutex<[Vec<u8>; PES as usize]>,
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
        &self.shared.segments[pe.index()]
    }

    pub fn progress(&self) -> bool {
        self.btl.progress(EventsHandle::new(self))
    }

    #[track_caller]
    pub fn drive_until(&self, mut done: impl FnMut() -> bool) {
        let began = Instant::now();
        while !done() {
            assert!(began.elapsed() < TIME_LIMIT, "{} hangs", self.me);
            if !self.progress() {
                std::thread::yield_now();
            }
        }
    }

    /// A barrier in which the BTL goes on serving.
    pub fn barrier(&self) {
        let all_in = (self.shared.arrivals.fetch_add(1, Ordering::SeqCst) / PES + 1) * PES;
        self.drive_until(|| self.shared.arrivals.load(Ordering::SeqCst) >= all_in);
    }
}

fn segment() -> Segment {
    let file = File::from(memfd_create("segment", MFdFlags::MFD_CLOEXEC).unwrap());
    file.set_len(SEGMENT as u64).unwrap();
    let mapping = Box::leak(Box::new(memmap2::MmapRaw::map_raw(&file).unwrap()));
    // SAFETY: the mapping is never unmapped.
    let memory = unsafe { Dest::new(mapping.as_mut_ptr(), SEGMENT) };
    Segment { memory, is_shareable: true, fd: file.into_raw_fd() }
}

pub fn run(name: &str, settings: &[(&str, &str)], test: fn(&Member)) {
    let installed = [oshmem_tests::prefix().join("lib/oshmem")];
    let registries = [Registry::built_in(), Registry::default().search(&installed)];
    let variables = settings.iter().map(|(name, value)| (format!("OSHMEM_MCA_{name}"), value.to_string()));
    let sources = Sources::gather_from(variables.collect(), "/nonexistent".as_ref()).unwrap();
    let mut found = 0;
    for registry in &registries {
        if let Some(entry) = registry.of(Framework::Btl).find(|entry| entry.name == name) {
            run_job(entry, sources.resolve(&registry.params()).unwrap(), test);
            found += 1;
        }
    }
    assert!(found > 0, "btl {name} is neither linked in nor installed");
}

fn run_job(entry: &Entry, settings: Settings, test: fn(&Member)) {
    let segments = std::array::from_fn(|_| Segments { heap: segment(), statics: segment() });
    let shared =
        &*Box::leak(Box::new(Shared { settings, cards: Default::default(), segments, arrivals: 0.into() }));
    let open =
        |pe| entry.open::<BtlOps>(HostHandle::new(Box::leak(Box::new(Services(Pe(pe), shared)))), true);
    let btls = match (0..PES).map(open).collect::<Result<Vec<_>, _>>() {
        Ok(btls) => btls,
        Err(Refusal::Declined(reason)) => return eprintln!("skipped: btl {} declined: {reason}", entry.name),
        Err(failure) => panic!("btl {} {failure}", entry.name),
    };
    let started = &Barrier::new(PES as usize);
    std::thread::scope(|scope| {
        for (me, btl) in (0..).map(Pe).zip(btls) {
            scope.spawn(move || {
                btl.start(&shared.segments[me.index()], btl.capabilities().flags);
                started.wait();
                let peers: Vec<_> = (0..PES).map(Pe).filter(|&pe| btl.reaches(pe)).collect();
                assert!(!peers.is_empty() && peers.iter().all(|&pe| btl.connect(pe)));
                let member =
                    Member { me, btl, peers, streams: Mutex::default(), completed: Mutex::default(), shared };
                test(&member);
                member.barrier();
            });
        }
    });
}
