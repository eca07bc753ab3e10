//! The simulated cluster, and its two BTLs: one maps the PEs of a host, and one has wires between hosts.

use crate::meter::unmetered;
use btl::{Btl, Capabilities, Doorbell, Events, EventsHandle, Flags, RemoteKey};
use mca_abi::{Dest, Patience, Pe, Segment, SegmentId, Segments, Slice, Source};
use memmap2::{MmapOptions, MmapRaw};
use std::{
    collections::{BTreeSet, VecDeque},
    sync::Mutex,
};

pub const PER_HOST: u32 = 128;
/// Room for the programs' words, and for yoda's tail in the largest job.
const HEAP_LEN: usize = 4096 + (2 << 20);

/// One PE's end of the wires.
#[derive(Default)]
pub struct Port {
    arrived: VecDeque<(Pe, Vec<u8>)>,
    pub messages: usize,
    pub bytes: usize,
    pub connections: BTreeSet<Pe>,
}

pub struct Cluster {
    pub n_pes: u32,
    pub ports: Vec<Mutex<Port>>,
    memory: MmapRaw,
}

impl Cluster {
    pub fn new(n_pes: u32) -> Self {
        let memory =
            MmapOptions::new().len(n_pes as usize * HEAP_LEN).no_reserve_swap().map_anon().unwrap().into();
        Self { n_pes, ports: (0..n_pes).map(|_| Mutex::default()).collect(), memory }
    }

    pub fn segments(&'static self, pe: Pe) -> Segments {
        // SAFETY: the mapping is never freed, and is only used through regions.
        let all = unsafe { Dest::new(self.memory.as_mut_ptr(), self.memory.len()) };
        let heap = Segment { memory: all.part(pe.index() * HEAP_LEN, HEAP_LEN), is_shareable: false, fd: -1 };
        Segments { heap, statics: Segment { memory: Dest::EMPTY, ..heap } }
    }
}

pub struct Simulated {
    pub cluster: &'static Cluster,
    pub me: Pe,
    pub maps: bool,
}

impl Btl for Simulated {
    fn capabilities(&self) -> Capabilities {
        Capabilities {
            flags: if self.maps { Flags::ALL } else { Flags::SEND },
            maps: self.maps,
            ..Capabilities::SEND_ONLY
        }
    }

    fn start(&self, _segments: &Segments, _flags: Flags) {}

    fn reaches(&self, pe: Pe) -> bool {
        self.maps == (pe.0 / PER_HOST == self.me.0 / PER_HOST)
    }

    fn connect(&self, _pe: Pe) -> bool {
        true
    }

    fn remote_key(&self, pe: Pe, segment: SegmentId) -> RemoteKey {
        if self.maps {
            RemoteKey::Mapped(self.cluster.segments(pe)[segment].memory)
        } else {
            RemoteKey::Absent
        }
    }

    fn send(&self, pe: Pe, parts: Slice<'_, Source<'_>>) -> usize {
        assert!(!self.maps, "nothing takes a second hop");
        unmetered(|| {
            let mut message = Vec::new();
            parts.iter().for_each(|part| part.append_to(&mut message));
            let [mut ours, mut theirs] =
                [self.me, pe].map(|pe| self.cluster.ports[pe.index()].lock().unwrap());
            let len = message.len();
            (ours.messages, ours.bytes) = (ours.messages + 1, ours.bytes + len);
            ours.connections.insert(pe);
            theirs.connections.insert(self.me);
            theirs.arrived.push_back((self.me, message));
            len
        })
    }

    fn progress(&self, events: EventsHandle<'_>) -> bool {
        let port = &self.cluster.ports[self.me.index()];
        let arrived =
            if self.maps { VecDeque::new() } else { std::mem::take(&mut port.lock().unwrap().arrived) };
        arrived.iter().for_each(|(from, message)| events.received(*from, message[..].into()));
        let is_busy = !arrived.is_empty();
        unmetered(|| drop(arrived));
        is_busy
    }

    fn arm(&self) -> Doorbell {
        Doorbell { patience: Patience::Brief, fd: -1 }
    }
}
