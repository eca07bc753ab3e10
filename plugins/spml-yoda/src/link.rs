//! Picks a BTL for each peer, and holds that peer's keys.

use crate::path::{self, Operation, Path, Request};
use btl::{Btl, BtlHandle, Capabilities, Flags, RemoteKey};
use mca_abi::{Host, HostHandle, Level, Pe, SegmentId};
use spml::{Needs, Route, Runtime, RuntimeHandle};

/// An open BTL.
#[derive(Clone, Copy)]
pub struct Carrier {
    /// Its place among the open BTLs.
    pub rank: usize,
    pub name: &'static str,
    pub btl: BtlHandle<'static>,
    /// With the flags that the user has left.
    pub capabilities: Capabilities,
}

/// One BTL's way to one peer.
#[derive(Clone, Copy)]
pub struct Way {
    pub carrier: Carrier,
    pub keys: [RemoteKey; 2],
}

pub struct Link {
    pub main: Way,
    /// The way of the atomics that a network card does, if any are.
    card: Option<Way>,
    /// Whether every operation is a frame, so that the stream keeps them in order.
    pub is_all_sends: bool,
}

pub struct Transports {
    /// The most exclusive first.
    pub carriers: Vec<Carrier>,
    /// A card's atomics do not exclude the CPU's. So if any peer is served by a card that has them,
    /// it does them for every peer, this PE too.
    card: Option<Carrier>,
}

impl Transports {
    pub fn open(host: HostHandle<'_>, runtime: RuntimeHandle<'_>) -> Self {
        let opened = (0..).map_while(|rank| Some((rank, *runtime.transport(rank).get().first()?)));
        let mut carriers: Vec<_> = opened
            .map(|(rank, spml::Transport { name, btl, flags })| Carrier {
                rank,
                name: name.as_str(),
                btl,
                capabilities: Capabilities { flags, ..btl.capabilities() },
            })
            .collect();
        let (mut card, mut needed) = (None, 0);
        for pe in host.job().pes() {
            let best = carriers.iter().find(|carrier| carrier.btl.reaches(pe));
            let best = best.unwrap_or_else(|| unreachable_peer(host, &carriers, pe));
            needed = needed.max(best.rank + 1);
            let Capabilities { flags, card_atomic_widths, .. } = best.capabilities;
            card = card.or(Some(*best).filter(|_| card_atomic_widths != 0 && flags.contains(Flags::ATOMICS)));
        }
        // Hosts may differ in what they have, so only on one host is the rest sure to be of no use.
        if host.job().n_hosts == 1 {
            carriers.truncate(needed);
        }
        Self { carriers, card }
    }

    pub fn needs(&self) -> Needs {
        let agreement = match self.card {
            Some(card) => {
                format!("atomics by btl {}, widths {}", card.name, card.capabilities.card_atomic_widths)
                    .leak()
            }
            None => "atomics by the CPU",
        };
        let pins_memory = self.carriers.iter().any(|carrier| carrier.capabilities.pins_memory);
        Needs { pins_memory, agreement: agreement.into() }
    }

    pub fn connect(&self, host: HostHandle<'_>, pe: Pe) -> Link {
        let mut ways = self.carriers.iter().filter_map(|carrier| carrier.connect(pe));
        let main = ways.next();
        if pe == host.job().pe {
            // This is a BTL's chance to do what needs every PE's card.
            ways.for_each(drop);
        }
        let mut main = main.unwrap_or_else(|| unreachable_peer(host, &self.carriers, pe));
        let card = self.card.map(|card| {
            let way = if card.rank == main.carrier.rank { Some(main) } else { card.connect(pe) };
            way.unwrap_or_else(|| unreachable_peer(host, &[card], pe))
        });
        main.carrier.capabilities.card_atomic_widths = 0;
        let mut link = Link { main, card, is_all_sends: false };
        link.is_all_sends = SegmentId::ALL.iter().all(|&segment| link.paths(segment) == [Path::Send; 4]);
        for &segment in SegmentId::ALL {
            let (name, key, [put, get, _, atomic]) =
                (main.carrier.name, main.keys[segment as usize], link.paths(segment));
            host.log(
                Level::Info,
                format_args!("{pe} {segment}: btl {name}, key {key}; put {put}, get {get}, atomics {atomic}"),
            );
        }
        link
    }
}

impl Carrier {
    fn connect(&self, pe: Pe) -> Option<Way> {
        let key = |segment| self.btl.remote_key(pe, segment);
        (self.btl.reaches(pe) && self.btl.connect(pe))
            .then(|| Way { carrier: *self, keys: [SegmentId::Heap, SegmentId::Statics].map(key) })
    }
}

impl Link {
    /// The way and the path of a request.
    #[inline]
    pub fn choose(&self, segment: SegmentId, request: Request, bounce_size: usize) -> (&Way, Path) {
        let path = |way: &Way| {
            path::choose(&way.carrier.capabilities, way.keys[segment as usize], request, bounce_size)
        };
        match &self.card {
            _ if self.is_all_sends => (&self.main, Path::Send),
            Some(card) if request.operation == Operation::Atomic && path(card) != Path::Send => {
                (card, path(card))
            }
            _ => (&self.main, path(&self.main)),
        }
    }

    /// The paths of the smallest put and get that the BTL offers, and of atomics of each width.
    pub fn paths(&self, segment: SegmentId) -> [Path; 4] {
        let least_put = self.main.carrier.capabilities.least_put.max(1);
        [(Operation::Put, least_put), (Operation::Get, 1), (Operation::Atomic, 4), (Operation::Atomic, 8)]
            .map(|(operation, len)| {
                self.choose(segment, Request { operation, len, is_symmetric: false, is_blocking: true }, 0).1
            })
    }

    pub fn route(&self, segment: SegmentId) -> Route {
        let for_the_cpu = if self.card.is_some() { Flags::PUT | Flags::GET } else { Flags::ALL };
        Route {
            key: self.main.keys[segment as usize],
            flags: self.main.carrier.capabilities.flags & for_the_cpu,
        }
    }
}

fn unreachable_peer(host: HostHandle<'_>, carriers: &[Carrier], pe: Pe) -> ! {
    let names: Vec<_> = carriers.iter().map(|carrier| carrier.name).collect();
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
