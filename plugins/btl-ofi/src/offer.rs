//! Chooses a provider, a fabric and a domain among those that libfabric offers.
#![allow(unsafe_code)]

use crate::{
    KeyMode, Settings,
    spread::{self, Network, Port},
    sys::{self, Library, Opaque, Request, Service, Traits, text},
    topology::{self, Topology},
};
use btl::Order;
use std::{collections::BTreeSet, ffi::CString, fmt, ptr};

/// The providers that drive a network card. libfabric has no attribute that says so.
const HARDWARE: [&str; 6] = ["cxi", "efa", "gni", "opx", "psm2", "verbs"];
/// Their completion queue's descriptor stays silent while they have work to do.
const WITHOUT_DOORBELL: [&str; 2] = ["sockets", "ofi_rxd"];
/// Before this version, `ofi_rxd` corrupts its own lists when it serves a read or a fetching atomic.
const FIRST_SOUND_RXD: (u32, u32) = (2, 5);
/// As of libfabric 2.6, these lose completions when fetching atomics mix with long writes.
const WITHOUT_SOUND_ATOMICS: [&str; 1] = ["ofi_rxd"];
/// These offer a domain for each card, and leave the choice to their user.
const WITH_CHOICE_OF_CARDS: [&str; 3] = ["cxi", "efa", "verbs"];
/// Their cards do atomics. Every other provider sends a message for each, which the target's CPU serves.
const WITH_CARD_ATOMICS: [&str; 2] = ["cxi", "gni"];
/// These carry everything for a peer in one stream of bytes, which its CPU applies in turn.
const WITH_ONE_STREAM: [&str; 2] = ["tcp", "net"];
pub const ANY: &str = "auto";

/// One `fi_info`.
pub struct Offer {
    pub library: &'static Library,
    pub info: Opaque,
    pub service: Service,
    pub traits: Traits,
    provider: String,
    fabric: String,
    domain: String,
    /// Empty unless it is an IP address.
    address: String,
    is_down: bool,
}

impl Offer {
    /// Of those with no known defect, hardware comes first, then what can do the most, then a link that is
    /// up, then loopback if the job is on one host. Among a provider's cards, `local_rank` has a say.
    /// Unless `wants_atomics` says, the provider's are used only if a card does them.
    pub fn best(
        library: &'static Library,
        settings: &Settings,
        spans_hosts: bool,
        wants_atomics: Option<bool>,
        local_rank: impl FnOnce() -> usize,
    ) -> Option<Self> {
        let provider = CString::new(settings.provider.as_str()).ok()?;
        let offers_of = |service| {
            let provider = if settings.provider == ANY { ptr::null() } else { provider.as_ptr() };
            let wants_basic_keys = settings.mr_mode == KeyMode::Basic;
            Self::all(library, &Request { provider, service, spans_hosts, wants_basic_keys })
        };
        let mut offers: Vec<_> = [Service::RmaAndAtomics, Service::Rma, Service::Messages]
            .into_iter()
            .flat_map(offers_of)
            .filter(|offer| {
                offer.service != Service::RmaAndAtomics || !offer.is_one_of(&WITHOUT_SOUND_ATOMICS)
            })
            .filter(|offer| {
                matches(&settings.fabric, &offer.fabric) && matches(&settings.domain, &offer.domain)
            })
            .collect();
        let drawbacks = |offer: &Self| {
            let is_misplaced = (offer.domain == "lo") == spans_hosts;
            (offer.defect().is_some(), !offer.is_hardware(), offer.service, offer.is_down, is_misplaced)
        };
        let first = offers.iter().min_by_key(|offer| drawbacks(offer))?;
        let (least, provider, has_choice) =
            (drawbacks(first), first.provider.clone(), first.is_one_of(&WITH_CHOICE_OF_CARDS));
        offers.retain(|offer| drawbacks(offer) == least && offer.provider == provider);
        let mut chosen = 0;
        if has_choice && offers.iter().any(|offer| offer.domain != offers[0].domain) {
            let topology = Topology::of_this_pe();
            let ports: Vec<_> = offers.iter().map(|offer| offer.port(&topology)).collect();
            chosen = spread::choose(&ports, local_rank());
        }
        let chosen = offers.swap_remove(chosen);
        if chosen.service != Service::RmaAndAtomics
            || wants_atomics.unwrap_or(chosen.is_one_of(&WITH_CARD_ATOMICS))
        {
            return Some(chosen);
        }
        // rxm gives up its order if it is so much as asked for atomics.
        offers_of(Service::Rma).into_iter().find(|offer| offer.place() == chosen.place()).or_else(|| {
            let mut chosen = chosen;
            chosen.service = Service::Rma;
            Some(chosen)
        })
    }

    fn place(&self) -> [&str; 4] {
        [&self.provider, &self.fabric, &self.domain, &self.address]
    }

    fn port(&self, topology: &Topology) -> Port {
        // SAFETY: the offer's own copy holds the strings, and the shim ends its own with a null.
        let (speed, [name, link_type, pci_address]) = unsafe {
            let nic = sys::shim_describe_nic(self.info);
            let strings = [nic.name, nic.link_type, nic.pci_address.as_ptr()];
            (nic.speed, strings.map(|string| text(string)))
        };
        let card = if name.is_empty() { self.domain.clone() } else { name };
        let subnet = self.address.parse().ok().and_then(topology::subnet_of);
        let is_reach_known = subnet.is_some() || !self.is_one_of(&["verbs"]);
        Port {
            network: is_reach_known.then(|| Network {
                fabric: self.fabric.clone(),
                link_type,
                speed,
                subnet,
            }),
            distance: topology.distance_to(&card, Some(pci_address.as_str()).filter(|it| !it.is_empty())),
            card,
        }
    }

    fn all(library: &'static Library, request: &Request) -> Vec<Self> {
        let mut offers = Vec::new();
        // SAFETY: the request's provider is null or a C string, and the list is read before it is freed.
        unsafe {
            let list = sys::shim_offers(library, request);
            let mut info = list;
            while !info.is_null() {
                let (found, nic) = (sys::shim_describe(info), sys::shim_describe_nic(info));
                offers.push(Self {
                    library,
                    info: (library.dupinfo)(info),
                    service: request.service,
                    traits: found.traits,
                    provider: text(found.provider),
                    fabric: text(found.fabric),
                    domain: text(found.domain),
                    address: text(nic.ip_address.as_ptr()),
                    is_down: nic.is_down,
                });
                info = found.next;
            }
            (library.freeinfo)(list);
        }
        offers
    }

    fn is_one_of(&self, providers: &[&str]) -> bool {
        self.provider.split(';').any(|layer| providers.contains(&layer))
    }

    pub fn is_hardware(&self) -> bool {
        self.is_one_of(&HARDWARE)
    }

    /// Why this offer must not be used.
    pub fn defect(&self) -> Option<String> {
        let (version @ (major, minor), (good_major, good_minor)) = (self.library.version(), FIRST_SOUND_RXD);
        (self.is_one_of(&["ofi_rxd"]) && version < FIRST_SOUND_RXD).then(|| {
            format!(
                "provider {} crashes on gets and atomics in libfabric {major}.{minor}; use libfabric \
                 {good_major}.{good_minor} or later, or choose another with SHMEM_OFI_PROVIDER",
                self.provider
            )
        })
    }

    /// rxm accepts `FI_DELIVERY_COMPLETE` and passes it to verbs, which ignores it. A write then completes
    /// once the peer's card has acknowledged it, or on iWARP once it has left.
    pub fn completes_writes_early(&self) -> bool {
        self.is_rxm_over_verbs()
    }

    pub fn is_rxm_over_verbs(&self) -> bool {
        self.is_one_of(&["verbs"]) && self.is_one_of(&["ofi_rxm"])
    }

    /// libfabric's own promises are too weak for a fence: they order headers, and the data of one location.
    /// So they count only where the transport is known to place all of an operation before the next. verbs
    /// promises that much to the receiver of a send, but not between two writes.
    pub fn order(&self) -> Order {
        let is_one_stream = self.is_one_of(&WITH_ONE_STREAM);
        Order {
            transfer_after_transfer: self.traits.orders_transfers && is_one_stream,
            send_after_transfer: self.traits.orders_sends && (is_one_stream || self.is_rxm_over_verbs()),
        }
    }

    pub fn may_have_doorbell(&self) -> bool {
        !self.is_one_of(&WITHOUT_DOORBELL)
    }

    /// In libfabric 1.17's `tcp`, `fi_trywait` ends by serving requests, after it has chosen which sockets to
    /// watch. If a reply then fills its socket, nothing rings when there is room again. 1.18 has a new `tcp`.
    pub fn may_oversleep(&self) -> bool {
        self.is_one_of(&["tcp"]) && self.library.version() < (1, 18)
    }

    pub fn provider(&self) -> &str {
        &self.provider
    }
}

impl Clone for Offer {
    fn clone(&self) -> Self {
        let [provider, fabric, domain, address] = self.place().map(String::from);
        // SAFETY: the offer's own copy is valid.
        let info = unsafe { (self.library.dupinfo)(self.info) };
        Self { info, provider, fabric, domain, address, ..*self }
    }
}

impl Drop for Offer {
    fn drop(&mut self) {
        // SAFETY: this copy is the offer's own.
        unsafe { (self.library.freeinfo)(self.info) }
    }
}

impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "provider {}, fabric {}, domain {}", self.provider, self.fabric, self.domain)
    }
}

fn matches(pattern: &str, name: &str) -> bool {
    let (Ok(c_pattern), Ok(name)) = (CString::new(pattern), CString::new(name)) else { return false };
    // SAFETY: both are C strings.
    pattern == ANY || unsafe { libc::fnmatch(c_pattern.as_ptr(), name.as_ptr(), 0) } == 0
}

/// Says what was asked for, and what there is.
pub fn explain_no_match(library: &'static Library, settings: &Settings) -> String {
    let (provider, service) = (ptr::null(), Service::Anything);
    let offers =
        Offer::all(library, &Request { provider, service, spans_hosts: false, wants_basic_keys: false });
    let list = |name: fn(&Offer) -> &str| match Vec::from_iter(BTreeSet::from_iter(offers.iter().map(name))) {
        names if names.is_empty() => "none".into(),
        names => names.join(" "),
    };
    format!(
        "libfabric has no reliable endpoint for this job with provider {}, fabric {} and domain {}; choose with \
         SHMEM_OFI_PROVIDER (here: {}), SHMEM_OFI_FABRIC (here: {}) and SHMEM_OFI_DOMAIN (here: {})",
        settings.provider,
        settings.fabric,
        settings.domain,
        list(|offer| &offer.provider),
        list(|offer| &offer.fabric),
        list(|offer| &offer.domain),
    )
}
