//! One simulated PE: the host and the runtime of a real yoda.

use crate::{
    meter::{metered, unmetered},
    wires::{Cluster, PER_HOST, Simulated},
};
use btl::{Btl, BtlHandle};
use mca_abi::{Card, Host, HostHandle, Job, Owned, ParameterValue, Pe, Slice, Source, Text, Wait};
use mca_params::Settings;
use mca_registry::Entry;
use spml::{Context, ContextOptions, Runtime, RuntimeHandle, Spml, SpmlHandle, SpmlOps, Transport};
use std::{
    cell::Cell,
    collections::{BTreeMap, VecDeque},
    sync::Mutex,
};

pub struct Services {
    cluster: &'static Cluster,
    settings: &'static Settings,
    pub me: Pe,
    transports: [Transport; 2],
    /// By sender. A barrier's messages are empty, so each comes in one piece.
    pub mail: Mutex<BTreeMap<Pe, VecDeque<Vec<u8>>>>,
}

pub struct Process {
    pub services: &'static Services,
    pub context: Context,
    yoda: Owned<SpmlOps>,
    memory: Cell<isize>,
    pub peak_memory: Cell<isize>,
}

impl Process {
    /// Goes through what the runtime does with its SPML in init.
    pub fn start(cluster: &'static Cluster, settings: &'static Settings, yoda: &Entry, me: Pe) -> Self {
        let transports = [true, false].map(|maps| {
            let btl = &*Box::leak(Box::new(Simulated { cluster, me, maps }));
            Transport { name: "simulated".into(), btl: BtlHandle::new(btl), flags: btl.capabilities().flags }
        });
        let services =
            &*Box::leak(Box::new(Services { cluster, settings, me, transports, mail: Mutex::default() }));
        let ((yoda, context), memory) = metered(|| {
            let yoda = yoda.open::<SpmlOps>(HostHandle::new(services), true).unwrap();
            yoda.prepare(RuntimeHandle::new(services));
            yoda.start(&cluster.segments(me));
            yoda.note_hosts_are_mapped();
            let context = yoda.create_context(ContextOptions::default());
            (yoda, context)
        });
        Self { services, context, yoda, memory: memory.into(), peak_memory: memory.into() }
    }

    pub fn call<R>(&self, call: impl FnOnce(SpmlHandle<'_>) -> R) -> R {
        let (result, growth) = metered(|| call(*self.yoda));
        self.memory.set(self.memory.get() + growth);
        self.peak_memory.set(self.peak_memory.get().max(self.memory.get()));
        result
    }
}

impl Runtime for Services {
    fn transport(&self, rank: usize) -> Slice<'static, Transport> {
        // SAFETY: the services are never freed.
        let all = unsafe { &*std::ptr::from_ref(&self.transports) };
        all.get(rank..=rank).unwrap_or_default().into()
    }

    fn deliver(&self, from: Pe, _tag: u64, total: usize, piece: Source<'_>) {
        assert_eq!((total, piece.len()), (0, 0));
        unmetered(|| self.mail.lock().unwrap().entry(from).or_default().push_back(Vec::new()));
    }
}

impl Host for Services {
    fn job(&self) -> Job {
        let n_pes = self.cluster.n_pes;
        Job { pe: self.me, n_pes, n_hosts: n_pes / PER_HOST, is_crowded: false, secret: Slice::new(&[]) }
    }

    fn host_of(&self, pe: Pe) -> u32 {
        pe.0 / PER_HOST
    }

    fn host_size(&self, _host: u32) -> u32 {
        PER_HOST
    }

    fn pe_on_host(&self, host: u32, index: u32) -> Pe {
        Pe(host * PER_HOST + index)
    }

    fn parameter(&self, name: Text<'_>) -> ParameterValue {
        let value = self.settings.value(name.as_str());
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
        eprintln!("{}: {line}", self.me);
    }

    fn abort(&self, message: Text<'_>) {
        panic!("{}: {message}", self.me);
    }

    fn lost(&self, _pe: Pe, cause: Text<'_>) {
        self.abort(cause);
    }

    fn publish(&self, _card: Slice<'_, u8>) {}

    fn lookup(&self, _pe: Pe) -> Card {
        Card { is_published: false, bytes: Slice::new(&[]) }
    }

    fn pause(&self, _wait: &mut Wait) {
        self.abort("only the runtime waits".into());
    }

    fn resume(&self) {}
}
