//! Picks a BTL for each peer, and holds that peer's keys.

use crate::path::{self, Access, Operation, Path};
use btl::{Btl, BtlHandle, BtlOps, Capabilities, Flags, Order, RemoteKey};
use mca_abi::{Host, HostHandle, Level, Owned, Pe, SegmentId};
use spml::{Needs, Route, Runtime, RuntimeHandle};

/// An open BTL.
#[derive(Clone, Copy)]
pub struct Module {
    /// Its place among the open BTLs.
    pub rank: usize,
    pub name: &'static str,
    pub btl: BtlHandle<'static>,
    /// With the flags that the user has left.
    pub capabilities: Capabilities,
}

/// One peer, as one BTL reaches it.
#[derive(Clone, Copy)]
pub struct Endpoint {
    pub module: Module,
    pub keys: [RemoteKey; 2],
}

/// All that reaches one peer.
pub struct Connection {
    pub main: Endpoint,
    /// For the atomics that a network card does, if any are.
    card: Option<Box<Endpoint>>,
    /// Whether every operation is a frame, so that the stream keeps them in order.
    pub is_all_sends: bool,
    /// Whether loads and stores reach it too. Nothing can hold those back, so a fence must wait.
    pub is_mapped: bool,
    pub order: Order,
}

pub struct Modules {
    /// The most exclusive first.
    pub all: Vec<Module>,
    /// A card's atomics do not exclude the CPU's. So if any peer is served by a card that has them,
    /// it does them for every peer, this PE too.
    card: Option<Module>,
    /// The BTLs of a lane. The main ones are the runtime's.
    owned: Vec<Owned<BtlOps>>,
}

impl Modules {
    pub fn open(host: HostHandle<'_>, runtime: RuntimeHandle<'_>) -> Self {
        let opened = (0..).map_while(|rank| Some((rank, *runtime.transport(rank).get().first()?)));
        let mut all: Vec<_> = opened
            .map(|(rank, spml::Transport { name, btl, flags })| Module {
                rank,
                name: name.as_str(),
                btl,
                capabilities: Capabilities { flags, ..btl.capabilities() },
            })
            .collect();
        let (mut card, mut needed) = (None, 0);
        for pe in one_pe_of_each_kind(host) {
            let best = all.iter().find(|module| module.btl.reaches(pe));
            let best = best.unwrap_or_else(|| unreachable_peer(host, &all, pe));
            needed = needed.max(best.rank + 1);
            let Capabilities { flags, card_atomic_widths, .. } = best.capabilities;
            card = card.or(Some(*best).filter(|_| card_atomic_widths != 0 && flags.contains(Flags::ATOMICS)));
        }
        // Hosts may differ in what they have, so only on one host is the rest sure to be of no use.
        if host.job().n_hosts == 1 {
            all.truncate(needed);
        }
        Self { all, card, owned: Vec::new() }
    }

    /// A lane of each BTL that has lanes. `None` if that leaves nothing to use.
    pub fn open_lane(&self, lane: u32) -> Option<Self> {
        let open = |module: &Module| {
            let btl = module.btl.open_lane(lane).into_btl()?;
            Some((Module { btl: *btl, ..*module }, btl))
        };
        let (all, owned): (Vec<_>, _) = self.all.iter().filter_map(open).unzip();
        let card = match self.card {
            Some(card) => Some(*all.iter().find(|module| module.rank == card.rank)?),
            None => None,
        };
        (!all.is_empty()).then_some(Self { all, card, owned })
    }

    #[inline]
    pub fn has(&self, rank: usize) -> bool {
        self.all.iter().any(|module| module.rank == rank)
    }

    pub fn needs(&self) -> Needs {
        let agreement = match self.card {
            Some(card) => {
                format!("atomics by btl {}, widths {}", card.name, card.capabilities.card_atomic_widths)
                    .leak()
            }
            None => "atomics by the CPU",
        };
        let pins_memory = self.all.iter().any(|module| module.capabilities.pins_memory);
        Needs { pins_memory, agreement: agreement.into() }
    }

    pub fn connect(&self, host: HostHandle<'_>, pe: Pe) -> Connection {
        let mut endpoints = self.all.iter().filter_map(|module| module.connect(pe));
        let main = endpoints.next();
        if pe == host.job().pe {
            // This is a BTL's chance to do what needs every PE's record.
            endpoints.for_each(drop);
        }
        let mut main = main.unwrap_or_else(|| unreachable_peer(host, &self.all, pe));
        let card = self.card.map(|card| {
            let endpoint = if card.rank == main.module.rank { Some(main) } else { card.connect(pe) };
            Box::new(endpoint.unwrap_or_else(|| unreachable_peer(host, &[card], pe)))
        });
        main.module.capabilities.card_atomic_widths = 0;
        let is_one_btl = self.card.is_none_or(|card| card.rank == main.module.rank);
        let mut connection = Connection {
            main,
            card,
            is_all_sends: false,
            is_mapped: main.keys.iter().any(|key| matches!(key, RemoteKey::Mapped(_))),
            order: if is_one_btl { main.module.btl.order() } else { Order::NONE },
        };
        connection.is_all_sends =
            SegmentId::ALL.iter().all(|&segment| connection.paths(segment) == [Path::Send; 4]);
        for &segment in SegmentId::ALL.iter().filter(|_| self.owned.is_empty()) {
            let (name, key) = (main.module.name, main.keys[segment as usize]);
            let [put, get, _, atomic] = connection.paths(segment);
            let paths = format!("put {put}, get {get}, atomics {atomic}");
            host.log(Level::Info, format_args!("{pe} {segment}: btl {name}, key {key}; {paths}"));
        }
        connection
    }
}

/// A BTL judges a peer by its host alone, so two PEs of each host and this one stand for all.
fn one_pe_of_each_kind(host: HostHandle<'_>) -> impl Iterator<Item = Pe> {
    let of_host = move |index| (0..host.host_size(index).min(2)).map(move |at| host.pe_on_host(index, at));
    (0..host.job().n_hosts).flat_map(of_host).chain([host.job().pe])
}

impl Module {
    fn connect(&self, pe: Pe) -> Option<Endpoint> {
        let key = |segment| self.btl.remote_key(pe, segment);
        (self.btl.reaches(pe) && self.btl.connect(pe))
            .then(|| Endpoint { module: *self, keys: [SegmentId::Heap, SegmentId::Statics].map(key) })
    }
}

impl Connection {
    /// For the stream from a peer's lane, which gets only acks and replies.
    pub fn for_answers(module: Module) -> Self {
        let main = Endpoint { module, keys: [RemoteKey::Absent; 2] };
        Self { main, card: None, is_all_sends: true, is_mapped: false, order: Order::NONE }
    }

    #[inline]
    pub fn choose(&self, segment: SegmentId, access: Access, bounce_size: usize) -> (&Endpoint, Path) {
        let path = |endpoint: &Endpoint| {
            path::choose(&endpoint.module.capabilities, endpoint.keys[segment as usize], access, bounce_size)
        };
        match &self.card {
            _ if self.is_all_sends => (&self.main, Path::Send),
            Some(card) if access.operation == Operation::Atomic && path(card) != Path::Send => {
                (card, path(card))
            }
            _ => (&self.main, path(&self.main)),
        }
    }

    /// The paths of the smallest put and get that the BTL offers, and of atomics of each width.
    pub fn paths(&self, segment: SegmentId) -> [Path; 4] {
        let least_put = self.main.module.capabilities.least_put.max(1);
        [(Operation::Put, least_put), (Operation::Get, 1), (Operation::Atomic, 4), (Operation::Atomic, 8)]
            .map(|(operation, len)| {
                self.choose(segment, Access { operation, len, is_symmetric: false, is_blocking: true }, 0).1
            })
    }

    pub fn route(&self, segment: SegmentId) -> Route {
        let for_the_cpu = if self.card.is_some() { Flags::PUT | Flags::GET } else { Flags::ALL };
        Route {
            key: self.main.keys[segment as usize],
            flags: self.main.module.capabilities.flags & for_the_cpu,
        }
    }
}

fn unreachable_peer(host: HostHandle<'_>, modules: &[Module], pe: Pe) -> ! {
    let names: Vec<_> = modules.iter().map(|module| module.name).collect();
    let (which, remedy) = match pe {
        _ if pe == host.job().pe => ("this PE itself", "add self to -mca btl"),
        _ if host.is_neighbour(pe) => ("on this host", "use -mca btl self,vader or self,tcp"),
        _ => ("on another host", "add tcp to -mca btl"),
    };
    host.fail(format_args!(
        "no selected BTL ({}) reaches {pe}, {which}; {remedy}, or see with -mca btl_base_verbose 10 why it did not open",
        names.join(", ")
    ))
}
