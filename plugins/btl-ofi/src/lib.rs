//! btl `ofi`: sends, puts, gets and atomics on libfabric's reliable endpoints.
//!
//! `offer` chooses the provider and `spread` its card, `endpoint` wraps their objects,
//! and `traffic` keeps what is in flight. A lane has all of these again, from its domain up.
#![cfg(has_libfabric)]

mod backstop;
mod endpoint;
mod greeting;
mod offer;
mod peer;
mod read_back;
mod record;
mod slots;
mod spread;
mod stream;
mod sys;
mod topology;
mod traffic;

use btl::{
    Btl, Capabilities, Doorbell, Events, EventsHandle, Flags, Lane, LocalHandle, Order, Posted, RemoteKey,
    Transfer,
};
use endpoint::Fault;
use mca_abi::{Atomic, Host, HostHandle, Level, Pe, SegmentId, Segments, Slice, Source};
use mca_params::{Param, Size, choices, parameters};
use mca_registry::{Component, Refusal, component};
use offer::Offer;
use record::Record;
use std::sync::{
    Arc, Mutex, MutexGuard, OnceLock,
    atomic::{AtomicUsize, Ordering},
};
use stream::{Arrival, Sorter};
use sys::{Access, Library, Service};
use traffic::{Event, Rdma, Traffic};

/// Without a card, a shorter put is better sent: sends are batched, and acknowledged lazily.
const SOFTWARE_PUT_MIN: usize = 16 << 10;

choices! {
    enum KeyMode {
        Auto = 0: "auto",
        Basic = 1: "basic",
    }
}

parameters! {
    struct Settings, prefix "btl_ofi_" {
        /// The libfabric provider, such as `cxi`, `efa` or `tcp;ofi_rxm`. `auto` prefers hardware.
        provider: String = "auto", synonyms "btl_ofi_provider_include", variables "OFI_PROVIDER,OFI_USE_PROVIDER";
        /// The fabric, as `fi_info` names it. Shell wildcards are allowed.
        fabric: String = "auto", variables "OFI_FABRIC";
        /// The domain, which is a card or an interface. Shell wildcards are allowed. A host's PEs
        /// spread over the cards that match.
        domain: String = "auto", variables "OFI_DOMAIN";
        /// The most transmit contexts that a PE may take. Each is an endpoint: one is shared, and the others
        /// go to private contexts.
        stx_max: u32 = "8", variables "OFI_STX_MAX";
        /// Whether the provider does atomics. Otherwise they are sent in batches, and the CPU does those within
        /// a host. Unless set, it does on `cxi` and `gni`, or if `btl_ofi_flags` is set and includes them.
        provider_atomics: Option<bool> = "false";
        /// The least put that uses RMA; shorter ones are sent. Unless set, 0 on a hardware provider
        /// and 16K on others.
        put_min: Option<Size> = "0";
        /// `auto` registers memory as the provider prefers. `basic` asks for virtual addresses and the
        /// provider's keys, and registers every local buffer.
        mr_mode: KeyMode = "auto";
        /// The longest message that carries sends.
        chunk_size: Size = "16K", allowed "64..1048576";
        /// How many chunks a PE may be sending, and how many it is ready to receive.
        buffers: u32 = "64", allowed "1..4096";
        /// Whether an idle PE sleeps until the provider wakes it. Otherwise it looks every 100 µs, and
        /// the provider need not keep a wait object, which makes `tcp;ofi_rxm` a little faster.
        doorbell: bool = "true";
        /// How many seconds the provider may refuse all traffic for a peer before the job ends.
        /// 0 is no limit.
        timeout: u32 = "60";
    }
}

/// The main BTL, or one of its lanes.
pub struct Ofi {
    host: HostHandle<'static>,
    settings: Arc<Settings>,
    capabilities: Capabilities,
    traffic: Mutex<Traffic>,
    /// Events are reported outside the traffic's lock, since their receiver may wait for a sender.
    arrivals: Mutex<(Vec<Event>, Sorter)>,
    /// Set if the user's flags leave any RDMA.
    segments: OnceLock<Segments>,
    segment_handles: OnceLock<[LocalHandle; 2]>,
    lanes_left: AtomicUsize,
}

component!(btl ofi, Ofi, on_demand);

impl Component for Ofi {
    const SUMMARY: &'static str = "RDMA and sends over libfabric: Slingshot, EFA, Omni-Path, InfiniBand";
    const PRIORITY: i32 = 1000;
    const PARAMS: &'static [Param] = Settings::PARAMS;

    fn open(host: HostHandle<'static>, is_named: bool) -> Result<Self, Refusal> {
        let settings = Settings::read(|name| host.value(name));
        let offer = choose(host, &settings, is_named)?;
        let (service, traits, is_hardware) = (offer.service, offer.traits, offer.is_hardware());
        let traffic =
            Traffic::open(host, offer, &settings, 0).map_err(|fault| Refusal::Failed(fault.words))?;
        let has_atomics =
            |&width: &u32| service == Service::RmaAndAtomics && traffic.endpoint.has_every_atomic(width);
        let card_atomic_widths = [4, 8].into_iter().filter(has_atomics).sum();
        let capabilities = Capabilities {
            flags: match service {
                Service::Messages => Flags::SEND,
                _ if card_atomic_widths == 0 => Flags::SEND | Flags::PUT | Flags::GET,
                _ => Flags::ALL,
            },
            pins_memory: traits.pins_memory || is_hardware,
            needs_local_key: traits.needs_local_key,
            card_atomic_widths,
            least_put: settings
                .put_min
                .map_or(if is_hardware { 0 } else { SOFTWARE_PUT_MIN }, |least| least.0),
            longest_transfer: traits.longest_message,
            ..Capabilities::SEND_ONLY
        };
        let offer = &traffic.endpoint.offer;
        let (contexts, order) = (traits.most_endpoints.min(settings.stx_max.max(1) as usize), offer.order());
        host.log(Level::Info, format_args!("{offer}; 1 of at most {contexts} transmit contexts"));
        host.log(
            Level::Debug,
            format_args!("{service:?}, atomic widths {card_atomic_widths}, {order:?}, {traits:?}"),
        );
        Ok(Self::new(host, settings.into(), capabilities, traffic, contexts - 1))
    }
}

fn choose(host: HostHandle<'_>, settings: &Settings, is_named: bool) -> Result<Offer, Refusal> {
    let job = host.job();
    let spans_hosts = job.n_hosts > 1;
    if !is_named && !spans_hosts {
        return Err(Refusal::Declined("the job is on one host; -mca btl self,ofi uses it even so".into()));
    }
    let library = Library::get(job.n_pes).map_err(Refusal::Declined)?;
    let is_chosen = [&settings.provider, &settings.fabric, &settings.domain] != [offer::ANY; 3];
    let refuse = if is_chosen { Refusal::Failed } else { Refusal::Declined };
    let here = host.host_of(job.pe);
    let local_rank =
        || (0..host.host_size(here)).take_while(|&at| host.pe_on_host(here, at) != job.pe).count();
    let offer = Offer::best(library, settings, spans_hosts, wants_atomics(host, settings), local_rank)
        .ok_or_else(|| refuse(offer::explain_no_match(library, settings)))?;
    if !is_named && settings.provider == offer::ANY && !offer.is_hardware() {
        return Err(Refusal::Declined(format!(
            "{} is not a hardware provider; -mca btl self,vader,ofi uses it even so",
            offer.provider()
        )));
    }
    offer.defect().map_or(Ok(offer), |defect| Err(refuse(defect)))
}

/// `None` if the user has not said.
fn wants_atomics(host: HostHandle<'_>, settings: &Settings) -> Option<bool> {
    let flags = host.value("btl_ofi_flags");
    if !Flags(flags.number as u32).contains(Flags::ATOMICS) {
        return Some(false);
    }
    settings.provider_atomics.or((!flags.is_default).then_some(true))
}

impl Ofi {
    fn new(
        host: HostHandle<'static>,
        settings: Arc<Settings>,
        capabilities: Capabilities,
        traffic: Traffic,
        lanes: usize,
    ) -> Self {
        Self {
            host,
            settings,
            capabilities,
            traffic: Mutex::new(traffic),
            arrivals: Mutex::new((Vec::new(), Sorter::new(host.job().n_pes))),
            segments: OnceLock::new(),
            segment_handles: OnceLock::new(),
            lanes_left: lanes.into(),
        }
    }

    /// Peers reach the segments through the main endpoint, so a lane registers them only as local buffers.
    fn try_open_lane(&self, lane: u32) -> Result<Self, Fault> {
        let offer = self.traffic().endpoint.offer.clone();
        let traffic = Traffic::open(self.host, offer, &self.settings, lane)?;
        let mut new = Self::new(self.host, self.settings.clone(), self.capabilities, traffic, 0);
        new.segments = self.segments.clone();
        if let Some(segments) = self.segments.get().filter(|_| self.capabilities.needs_local_key) {
            let [heap, statics] = [SegmentId::Heap, SegmentId::Statics]
                .map(|id| new.traffic().endpoint.register(segments[id].memory.source(), Access::LocalWrite));
            new.segment_handles = [heap?.0, statics?.0].into();
        }
        Ok(new)
    }

    fn traffic(&self) -> MutexGuard<'_, Traffic> {
        self.traffic.lock().unwrap()
    }

    fn register(&self, what: &str, memory: Source<'_>, access: Access) -> (LocalHandle, u64) {
        let registered = self.traffic().endpoint.register(memory, access);
        registered.unwrap_or_else(|fault| {
            self.host.fail(format_args!("cannot register {} bytes of {what}: {}", memory.len(), fault.words))
        })
    }

    /// Returns each segment's base and key.
    fn expose(&self, segments: &Segments) -> [[u64; 2]; 2] {
        let uses_addresses = self.traffic().endpoint.offer.traits.uses_addresses;
        let exposed = [SegmentId::Heap, SegmentId::Statics].map(|id| {
            let memory = segments[id].memory;
            let (handle, key) = self.register(&format!("the {id}"), memory.source(), Access::Remote);
            (handle, [if uses_addresses { memory.as_ptr().addr() as u64 } else { 0 }, key])
        });
        self.segments.get_or_init(|| *segments);
        self.segment_handles.get_or_init(|| exposed.map(|(handle, _)| handle));
        exposed.map(|(_, key)| key)
    }

    fn record_of(&self, pe: Pe) -> Option<Record<'static>> {
        Record::read(self.host.record_of(pe)?)
    }
}

impl Btl for Ofi {
    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    fn start(&self, segments: &Segments, flags: Flags) {
        let keys = if flags == Flags::SEND { [record::UNREGISTERED; 2] } else { self.expose(segments) };
        let traffic = self.traffic();
        let (endpoint, chunk_len) = (&traffic.endpoint, traffic.chunk_len());
        let name = endpoint.name().unwrap_or_else(|fault| self.host.fail(fault.words));
        self.host.publish(record::write(keys, chunk_len, endpoint.offer.provider(), &name).as_slice().into());
    }

    fn reaches(&self, _pe: Pe) -> bool {
        true
    }

    fn connect(&self, pe: Pe) -> bool {
        let Some(record) = self.record_of(pe) else { return false };
        let mut traffic = self.traffic();
        let (ours, theirs) = (traffic.endpoint.offer.provider(), String::from_utf8_lossy(record.provider));
        if ours != theirs {
            self.host.fail(format_args!(
                "{pe} chose provider {theirs}, but this PE chose {ours}; set SHMEM_OFI_PROVIDER for all"
            ));
        }
        traffic.connect(pe, record.name, record.chunk_len);
        true
    }

    fn remote_key(&self, pe: Pe, segment: SegmentId) -> RemoteKey {
        let key = self.segments.get().and_then(|_| self.record_of(pe)?.key(segment));
        key.map_or(RemoteKey::Absent, |key| RemoteKey::Registered(key.into()))
    }

    fn send(&self, pe: Pe, parts: Slice<'_, Source<'_>>) -> usize {
        self.traffic().send(pe, &parts)
    }

    fn put(&self, transfer: &Transfer) -> Posted {
        self.traffic().transfer(Rdma::Put, transfer)
    }

    fn get(&self, transfer: &Transfer) -> Posted {
        self.traffic().transfer(Rdma::Get, transfer)
    }

    fn atomic(&self, transfer: &Transfer, atomic: &Atomic) -> Posted {
        self.traffic().transfer(Rdma::Atomic(atomic), transfer)
    }

    fn register_local(&self, memory: Source<'_>, is_written: bool) -> LocalHandle {
        self.register(
            "bounce buffers (SHMEM_MAX_BOUNCE_BUFFERS of SHMEM_BOUNCE_SIZE)",
            memory,
            Access::local(is_written),
        )
        .0
    }

    fn try_register_local(&self, memory: Source<'_>, is_written: bool, handle: &mut LocalHandle) -> bool {
        let registered = self.traffic().endpoint.register(memory, Access::local(is_written));
        let explain = |Fault { words, .. }: &Fault| {
            self.host.log(Level::Debug, format_args!("{} bytes will be copied: {words}", memory.len()));
        };
        registered.inspect_err(explain).map(|(new, _)| *handle = new).is_ok()
    }

    fn deregister_local(&self, handle: LocalHandle) {
        self.traffic().endpoint.deregister(handle);
    }

    fn segment_handle(&self, segment: SegmentId) -> LocalHandle {
        self.segment_handles.get().expect("RDMA is on, so the segments are registered")[segment as usize]
    }

    fn progress(&self, events: EventsHandle<'_>) -> bool {
        let (arrived, sorter) = &mut *self.arrivals.lock().unwrap();
        let is_busy = self.traffic().poll(arrived);
        for event in arrived.drain(..) {
            match event {
                Event::Completed(ticket) => events.completed(ticket),
                Event::Received { slot, chunk } => {
                    sorter.accept(chunk, |from, arrival| match arrival {
                        Arrival::Bytes(bytes) => events.received(from, bytes),
                        Arrival::Greeting(lane) => self.traffic().connect(from, lane.name, lane.chunk_len),
                    });
                    self.traffic().recycle(slot);
                }
            }
        }
        is_busy
    }

    fn arm(&self) -> Doorbell {
        self.traffic().arm()
    }

    fn order(&self) -> Order {
        self.traffic().endpoint.offer.order()
    }

    fn open_lane(&self, lane: u32) -> Lane {
        if self
            .lanes_left
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1))
            .is_err()
        {
            return Lane::NONE;
        }
        self.try_open_lane(lane).map(Lane::new).unwrap_or_else(|Fault { words, .. }| {
            self.host.log(
                Level::Info,
                format_args!("lane {lane} was refused, so its context shares the first endpoint: {words}"),
            );
            Lane::NONE
        })
    }
}
