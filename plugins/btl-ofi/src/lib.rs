//! btl `ofi`: sends, puts, gets and atomics on one reliable endpoint of libfabric.
//!
//! `offer` chooses the provider and `spread` its card, `endpoint` wraps their objects,
//! and `traffic` keeps what is in flight.
#![cfg(has_libfabric)]

mod card;
mod endpoint;
mod offer;
mod peer;
mod read_back;
mod slots;
mod spread;
mod stream;
mod sys;
mod topology;
mod traffic;

use btl::{
    Btl, Capabilities, Doorbell, Events, EventsHandle, Flags, LocalHandle, Posted, RemoteKey, Transfer,
};
use card::Card;
use endpoint::Fault;
use mca_abi::{Atomic, Host, HostHandle, Level, Pe, SegmentId, Segments, Slice, Source};
use mca_params::{Param, Size, choices, parameters};
use mca_registry::{Component, Refusal, component};
use offer::Offer;
use std::sync::{Mutex, MutexGuard, OnceLock};
use stream::Sorter;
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
        /// The most transmit contexts that a PE may take. All its contexts and threads share one,
        /// which meets any bound.
        stx_max: u32 = "1", variables "OFI_STX_MAX";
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

pub struct Ofi {
    host: HostHandle<'static>,
    capabilities: Capabilities,
    traffic: Mutex<Traffic>,
    /// Events are reported outside the traffic's lock, since their receiver may wait for a sender.
    arrivals: Mutex<(Vec<Event>, Sorter)>,
    segments: OnceLock<[LocalHandle; 2]>,
}

component!(btl ofi, Ofi, on_demand);

impl Component for Ofi {
    const SUMMARY: &'static str = "RDMA and sends over libfabric: Slingshot, EFA, Omni-Path, InfiniBand";
    const PRIORITY: i32 = 1000;
    const PARAMS: &'static [Param] = Settings::PARAMS;

    fn open(host: HostHandle<'static>, is_named: bool) -> Result<Self, Refusal> {
        let (job, settings) = (host.job(), Settings::read(|name| host.value(name)));
        let offer = choose(host, &settings, is_named)?;
        let (service, traits, is_hardware) = (offer.service, offer.traits, offer.is_hardware());
        let traffic = Traffic::open(host, offer, &settings).map_err(|fault| Refusal::Failed(fault.words))?;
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
        let (offer, contexts) = (&traffic.endpoint.offer, settings.stx_max.max(1));
        host.log(Level::Info, format_args!("{offer}; 1 of at most {contexts} transmit contexts"));
        host.log(Level::Debug, format_args!("{service:?}, atomic widths {card_atomic_widths}, {traits:?}"));
        let arrivals = Mutex::new((Vec::new(), Sorter::new(job.n_pes as usize)));
        Ok(Self { host, capabilities, traffic: Mutex::new(traffic), arrivals, segments: OnceLock::new() })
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
    let local_rank = || job.pes().take(job.pe.index()).filter(|&pe| host.is_neighbour(pe)).count();
    let offer = Offer::best(library, settings, spans_hosts, local_rank)
        .ok_or_else(|| refuse(offer::explain_no_match(library, settings)))?;
    if !is_named && settings.provider == offer::ANY && !offer.is_hardware() {
        return Err(Refusal::Declined(format!(
            "{} is not a hardware provider; -mca btl self,vader,ofi uses it even so",
            offer.provider()
        )));
    }
    offer.defect().map_or(Ok(offer), |defect| Err(refuse(defect)))
}

impl Ofi {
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
        self.segments.get_or_init(|| exposed.map(|(handle, _)| handle));
        exposed.map(|(_, key)| key)
    }

    fn card_of(&self, pe: Pe) -> Option<Card<'static>> {
        Card::read(self.host.card_of(pe)?)
    }
}

impl Btl for Ofi {
    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    fn start(&self, segments: &Segments, flags: Flags) {
        let keys = if flags == Flags::SEND { [card::UNREGISTERED; 2] } else { self.expose(segments) };
        let traffic = self.traffic();
        let (endpoint, chunk_len) = (&traffic.endpoint, traffic.chunk_len());
        let name = endpoint.name().unwrap_or_else(|fault| self.host.fail(fault.words));
        self.host.publish(card::write(keys, chunk_len, endpoint.offer.provider(), &name).as_slice().into());
    }

    fn reaches(&self, _pe: Pe) -> bool {
        true
    }

    fn connect(&self, pe: Pe) -> bool {
        let Some(card) = self.card_of(pe) else { return false };
        let mut traffic = self.traffic();
        let (ours, theirs) = (traffic.endpoint.offer.provider(), String::from_utf8_lossy(card.provider));
        if ours != theirs {
            self.host.fail(format_args!(
                "{pe} chose provider {theirs}, but this PE chose {ours}; set SHMEM_OFI_PROVIDER for all"
            ));
        }
        if let Err(fault) = traffic.connect(pe, &card) {
            self.host
                .fail(format_args!("cannot address {pe}: {}; set SHMEM_OFI_FABRIC for all", fault.words));
        }
        true
    }

    fn remote_key(&self, pe: Pe, segment: SegmentId) -> RemoteKey {
        let key = self.segments.get().and_then(|_| self.card_of(pe)?.key(segment));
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
        self.register("a buffer", memory, Access::local(is_written)).0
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
        self.segments.get().expect("RDMA is on, so the segments are registered")[segment as usize]
    }

    fn progress(&self, events: EventsHandle<'_>) -> bool {
        let (arrived, sorter) = &mut *self.arrivals.lock().unwrap();
        let is_busy = self.traffic().poll(arrived);
        for event in arrived.drain(..) {
            match event {
                Event::Completed(ticket) => events.completed(ticket),
                Event::Received { slot, chunk } => {
                    sorter.accept(chunk, |from, bytes| events.received(from, bytes));
                    self.traffic().recycle(slot);
                }
            }
        }
        is_busy
    }

    fn arm(&self) -> Doorbell {
        self.traffic().arm()
    }
}
