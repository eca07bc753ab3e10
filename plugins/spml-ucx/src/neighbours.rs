//! Mapped routes to the PEs of this host.

use crate::{region::keep_out_of_core_dumps, stream::Stream};
use btl::{Btl, Flags};
use mca_abi::{Host, HostHandle, Pe, SegmentId, Segments};
use spml::{RemoteKey, Route, Runtime, RuntimeHandle, Transport};
use std::{
    fs,
    os::unix::fs::MetadataExt,
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

const UNMAPPED: Route = Route { key: RemoteKey::Absent, flags: Flags::SEND };

/// Whether this is a container with its own network but the machine's IPC. Others like it count as other
/// hosts, and reach it by UCX's shared memory, whose signal does not cross network namespaces.
pub fn may_be_hidden() -> bool {
    /// Linux's `PROC_IPC_INIT_INO`.
    const FIRST_IPC_NAMESPACE: u64 = 0xefff_ffff;
    // Only the first network namespace has this setting.
    !Path::new("/proc/sys/net/core/netdev_max_backlog").exists()
        && fs::metadata("/proc/self/ns/ipc").is_ok_and(|namespace| namespace.ino() == FIRST_IPC_NAMESPACE)
}

pub struct Neighbours {
    host: HostHandle<'static>,
    segments: Segments,
    /// Maps the statics, which UCX did not allocate. Nothing is ever sent through it.
    mapper: Option<Transport>,
    /// By PE.
    is_mapped: Box<[AtomicBool]>,
}

impl Neighbours {
    /// Only with a `runtime` is a BTL borrowed.
    pub fn new(
        host: HostHandle<'static>,
        segments: &Segments,
        runtime: Option<RuntimeHandle<'static>>,
    ) -> Self {
        let job = host.job();
        let neighbour = job.pes().find(|&pe| pe != job.pe && host.is_neighbour(pe));
        let mapper = runtime.zip(neighbour).and_then(|(runtime, neighbour)| {
            let mut transports = (0..).map_while(|rank| runtime.transport(rank).first().copied());
            transports.find(|transport| transport.btl.capabilities().maps && transport.btl.reaches(neighbour))
        });
        if let Some(Transport { btl, flags, .. }) = mapper {
            btl.start(segments, flags);
        }
        Self { host, segments: *segments, mapper, is_mapped: job.pes().map(|_| false.into()).collect() }
    }

    /// The runtime asks for the heap's route or the statics' before any operation on them, and
    /// either settles this. Its Release of the route publishes the flag.
    #[inline]
    pub fn is_mapped(&self, pe: Pe) -> bool {
        self.is_mapped[pe.index()].load(Ordering::Relaxed)
    }

    pub fn route(&self, main: &Stream, pe: Pe, segment: SegmentId) -> Route {
        let whole = |memory| Route { key: RemoteKey::Mapped(memory), flags: Flags::ALL };
        let route = if pe == self.host.job().pe {
            whole(self.segments[segment].memory)
        } else if !self.host.is_neighbour(pe) {
            return UNMAPPED;
        } else if let Some(memory) = main.mapping(pe, segment) {
            keep_out_of_core_dumps(memory);
            whole(memory)
        } else if main.mapping(pe, SegmentId::Heap).is_some() {
            self.borrow_route(pe, segment)
        } else {
            // UCX has no shared memory with this peer, perhaps because the user has ruled it out.
            return UNMAPPED;
        };
        self.is_mapped[pe.index()].store(true, Ordering::Relaxed);
        route
    }

    fn borrow_route(&self, pe: Pe, segment: SegmentId) -> Route {
        let mapper = self.mapper.filter(|mapper| mapper.btl.connect(pe));
        mapper.map_or(UNMAPPED, |Transport { btl, flags, .. }| Route {
            key: btl.remote_key(pe, segment),
            flags,
        })
    }
}
