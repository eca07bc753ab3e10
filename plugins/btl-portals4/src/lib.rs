//! btl `portals4`: puts, gets and atomics on a non-matching, logically addressed Portals 4 interface.
//!
//! Each segment is a portal of its own and is addressed by offset, so addresses may differ between PEs.

mod interface;
mod ring;
mod traffic;

use btl::{
    Btl, Capabilities, Doorbell, Events, EventsHandle, Flags, LocalHandle, Posted, RemoteKey, Transfer,
};
use interface::{Interface, Operation};
use mca_abi::{Atomic, Host, HostHandle, Patience, Pe, SegmentId, Segments, Slice, Source};
use mca_params::{Param, Size, parameters};
use mca_registry::{Component, Refusal, component};
use portals_sys::{self as sys, Library};
use std::sync::{Mutex, MutexGuard, OnceLock};
use traffic::{News, Traffic};
use zerocopy::{FromBytes, Immutable, IntoBytes};

/// One `progress` handles no more, so that a flood does not hold its caller.
const EVENTS_PER_POLL: usize = 32;

parameters! {
    struct Settings, prefix "btl_portals4_" {
        /// The longest put that carries sends; less in a large job. It must be the same on every PE.
        chunk_size: Size = "8K", allowed "256..1048576";
        /// How many operations a PE may have in flight.
        in_flight: u32 = "128", allowed "1..65536";
        /// Longer puts and gets are cut to this length, or to the interface's own limit.
        max_msg_size: Size = "1G", allowed "8..1099511627776";
        /// The first of the three portal indexes that are used. It must be the same on every PE.
        first_portal: u32 = "8", allowed "0..1020";
    }
}

impl Settings {
    /// What decides where a peer's puts land, so that PEs which differed would write over each other.
    fn layout(&self) -> [u32; 2] {
        [self.chunk_size.0 as u32, self.first_portal]
    }
}

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Record {
    nid: u32,
    pid: u32,
    exposes_segments: u32,
    /// What `Settings::layout` gave.
    layout: [u32; 2],
}

impl Record {
    fn of(host: HostHandle<'_>, pe: Pe) -> Option<Self> {
        Self::read_from_bytes(host.record_of(pe)?).ok()
    }
}

pub struct Portals {
    host: HostHandle<'static>,
    capabilities: Capabilities,
    settings: Settings,
    /// Here until every PE's address is known.
    interface: Mutex<Option<Interface>>,
    /// `None` if the user's flags leave no RDMA.
    segments: OnceLock<Option<Segments>>,
    joined: OnceLock<Joined>,
}

struct Joined {
    /// Events are reported outside this lock, since their receiver may wait for a sender.
    traffic: Mutex<Traffic>,
    segment_handles: Option<[LocalHandle; 2]>,
}

component!(btl portals4, Portals, on_demand);

impl Component for Portals {
    const SUMMARY: &'static str = "RDMA and sends over Portals 4";
    const PRIORITY: i32 = 1100;
    const PARAMS: &'static [Param] = Settings::PARAMS;

    fn open(host: HostHandle<'static>, is_named: bool) -> Result<Self, Refusal> {
        // Nothing tells a card's library from one that emulates it over UDP, and may lose messages.
        if !is_named {
            return Err(Refusal::Declined(
                "it runs only when named, as in -mca btl self,vader,portals4".into(),
            ));
        }
        let (library, settings) =
            (Library::get().map_err(Refusal::Declined)?, Settings::read(|name| host.value(name)));
        let interface = Interface::open(library).map_err(Refusal::Failed)?;
        let limits = interface.limits;
        let capabilities = Capabilities {
            flags: Flags::ALL,
            pins_memory: true,
            needs_local_key: true,
            card_atomic_widths: [4, 8]
                .into_iter()
                .filter(|&width| u64::from(width) <= limits.max_fetch_atomic_size)
                .sum(),
            longest_transfer: settings.max_msg_size.0.min(limits.max_msg_size as usize),
            ..Capabilities::SEND_ONLY
        };
        let (interface, (segments, joined)) = (Mutex::new(Some(interface)), Default::default());
        Ok(Self { host, capabilities, settings, interface, segments, joined })
    }
}

impl Portals {
    fn traffic(&self) -> MutexGuard<'_, Traffic> {
        self.joined.wait().traffic.lock().unwrap()
    }

    fn cannot_register(&self, memory: Source<'_>, cause: String) -> ! {
        let len = memory.len();
        self.host.fail(format_args!(
            "cannot register {len} bytes: {cause}; raise ulimit -l, or lower SHMEM_SYMMETRIC_SIZE"
        ))
    }

    fn join(&self) -> Joined {
        let address = |pe| match Record::of(self.host, pe) {
            Some(Record { nid, pid, layout, .. }) if layout == self.settings.layout() => {
                sys::Process { nid, pid }
            }
            Some(Record { layout: [chunk_size, first_portal], .. }) => self.host.fail(format_args!(
                "{pe} has btl_portals4_chunk_size {chunk_size} and btl_portals4_first_portal {first_portal}, \
                 unlike this PE; give every PE the same"
            )),
            None => {
                self.host.fail(format_args!("{pe} does not run portals4; give every PE the same -mca btl"))
            }
        };
        let map: Vec<_> = self.host.job().pes().map(address).collect();
        let interface = self.interface.lock().unwrap().take().expect("a PE joins once");
        let traffic = Traffic::open(self.host, interface, &map, &self.settings);
        let mut traffic = traffic.unwrap_or_else(|cause| self.host.fail(cause));
        let segment_handles = self.segments.wait().map(|segments| {
            [SegmentId::Heap, SegmentId::Statics].map(|id| match traffic.expose(id, segments[id].memory) {
                Ok(descriptor) => LocalHandle(descriptor.into()),
                Err(cause) => self.cannot_register(segments[id].memory.source(), cause),
            })
        });
        Joined { traffic: Mutex::new(traffic), segment_handles }
    }

    fn deliver(&self, from: Pe, events: EventsHandle<'_>) {
        let next = || self.traffic().next_chunk(from);
        while let Some(chunk) = next() {
            events.received(from, chunk);
            self.traffic().note_read(from);
        }
    }
}

impl Btl for Portals {
    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    fn start(&self, segments: &Segments, flags: Flags) {
        let exposes_segments =
            self.segments.get_or_init(|| (flags != Flags::SEND).then_some(*segments)).is_some().into();
        let sys::Process { nid, pid } =
            self.interface.lock().unwrap().as_ref().expect("start is before connect").id;
        self.host
            .publish(Record { nid, pid, exposes_segments, layout: self.settings.layout() }.as_bytes().into());
    }

    fn reaches(&self, _pe: Pe) -> bool {
        true
    }

    fn connect(&self, _pe: Pe) -> bool {
        self.joined.get_or_init(|| self.join());
        true
    }

    fn remote_key(&self, pe: Pe, _segment: SegmentId) -> RemoteKey {
        match self.segments.wait().and(Record::of(self.host, pe)) {
            Some(record) if record.exposes_segments != 0 => RemoteKey::NotNeeded,
            _ => RemoteKey::Absent,
        }
    }

    fn send(&self, pe: Pe, parts: Slice<'_, Source<'_>>) -> usize {
        self.traffic().send(pe, &parts)
    }

    fn put(&self, transfer: &Transfer) -> Posted {
        self.traffic().transfer(transfer, |source, _| Operation::Put { source, header: 0 })
    }

    fn get(&self, transfer: &Transfer) -> Posted {
        self.traffic().transfer(transfer, |dest, _| Operation::Get { dest })
    }

    fn atomic(&self, transfer: &Transfer, &atomic: &Atomic) -> Posted {
        self.traffic().transfer(transfer, |result, scratch| Operation::Atomic { atomic, result, scratch })
    }

    fn register_local(&self, memory: Source<'_>, _is_written: bool) -> LocalHandle {
        let descriptor = self.traffic().interface.bind(memory);
        LocalHandle(descriptor.unwrap_or_else(|cause| self.cannot_register(memory, cause)).into())
    }

    fn deregister_local(&self, handle: LocalHandle) {
        self.traffic().interface.release(handle.0 as sys::Handle);
    }

    fn segment_handle(&self, segment: SegmentId) -> LocalHandle {
        self.joined.wait().segment_handles.expect("RDMA is on, so the segments are registered")
            [segment as usize]
    }

    fn progress(&self, events: EventsHandle<'_>) -> bool {
        if self.joined.get().is_none() {
            return false;
        }
        let mut batch = [News::Nothing; EVENTS_PER_POLL];
        let count = self.traffic().poll(&mut batch);
        for &news in &batch[..count] {
            match news {
                News::Arrived(from) => self.deliver(from, events),
                News::Completed(ticket) => events.completed(ticket),
                News::Nothing => {}
            }
        }
        count > 0
    }

    /// Portals has no descriptor to sleep on.
    fn arm(&self) -> Doorbell {
        Doorbell { patience: Patience::Brief, fd: -1 }
    }
}
