//! btl `strict`, for tests: it acts like the most demanding RDMA card, on top of vader's mappings.
//!
//! It wants a local and a remote handle for every transfer, is often busy, and does transfers late
//! and, unless it is told to keep an order, out of order. Any misuse ends the job.

extern crate mca_btl_vader;

use btl::{
    Btl, BtlOps, Capabilities, Doorbell, Events, EventsHandle, Flags, LocalHandle, LocalKey, Order, Posted,
    RemoteKey, Transfer,
};
use mca_abi::{
    Atomic, Dest, Host, HostHandle, Level, Owned, Patience, Pe, SegmentId, Segments, Slice, Source,
};
use mca_params::{Param, parameters};
use mca_registry::{Component, Framework, Refusal, Registry, component};
use std::{
    collections::BTreeMap,
    sync::{
        Mutex, OnceLock,
        atomic::{Ordering, fence},
    },
};

const LONGEST_TRANSFER: usize = 50_000;
const QUEUE_DEPTH: usize = 24;

parameters! {
    struct Settings, prefix "btl_strict_" {
        /// The widths at which this card has atomics: a sum of 4 and 8.
        atomic_widths: u32 = "12";
        /// Whether transfers and sends follow earlier transfers. Completions still come in any order.
        ordered: bool = "false";
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Put,
    Get,
    Atomic(Atomic),
}

struct Registration {
    addresses: std::ops::Range<usize>,
    is_written: bool,
}

#[derive(Default)]
struct Card {
    /// Handles 0 and 1 are the segments'.
    registrations: BTreeMap<LocalHandle, Registration>,
    handles_given: u64,
    /// The transfers whose completion has not been reported.
    queue: Vec<(Kind, Transfer)>,
    /// How many of those, from the oldest, have taken effect.
    landed: usize,
    most_puts_in_flight: usize,
}

struct Strict {
    host: HostHandle<'static>,
    vader: Owned<BtlOps>,
    settings: Settings,
    segments: OnceLock<Segments>,
    /// For each PE and segment, the bytes of its key.
    keys: &'static [[u8; 5]],
    card: Mutex<Card>,
}

component!(btl strict, Strict);

impl Component for Strict {
    const SUMMARY: &'static str = "a test BTL that fails on any misuse";
    const PRIORITY: i32 = 1;
    const PARAMS: &'static [Param] = Settings::PARAMS;

    fn open(host: HostHandle<'static>, _is_named: bool) -> Result<Self, Refusal> {
        let registry = Registry::built_in();
        let vader = registry.of(Framework::Btl).find(|entry| entry.name == "vader").expect("it is linked in");
        let key = |pe: Pe, segment| {
            [pe.0.to_le_bytes().as_slice(), &[segment]].concat().try_into().expect("five bytes")
        };
        Ok(Self {
            host,
            vader: vader.open(host, true)?,
            settings: Settings::read(|name| host.value(name)),
            segments: OnceLock::new(),
            keys: host.job().pes().flat_map(|pe| [key(pe, 0), key(pe, 1)]).collect::<Vec<_>>().leak(),
            card: Mutex::default(),
        })
    }
}

impl Strict {
    fn key(&self, pe: Pe, segment: SegmentId) -> &'static [u8] {
        &self.keys[2 * pe.index() + segment as usize]
    }

    fn remote(&self, Transfer { target, local, .. }: &Transfer) -> Dest<'static> {
        let segment = match target.pe == self.host.job().pe {
            true => RemoteKey::Mapped(self.segments.wait()[target.segment].memory),
            false => self.vader.remote_key(target.pe, target.segment),
        };
        let RemoteKey::Mapped(segment) = segment else { panic!("vader has not mapped {target:?}") };
        segment.part(target.offset, local.len())
    }

    fn post(&self, kind: Kind, transfer: &Transfer) -> Posted {
        let card = &mut *self.card.lock().unwrap();
        let key = self.key(transfer.target.pe, transfer.target.segment);
        assert!(
            matches!(transfer.remote_key, RemoteKey::Registered(given) if *given == *key),
            "the remote key is wrong"
        );
        assert!((1..=LONGEST_TRANSFER).contains(&transfer.local.len()), "the length is outside the limits");
        let LocalKey::Registered(handle) = transfer.local_key else { panic!("there is no local key") };
        let registration = card.registrations.get(&handle).expect("the local key is registered");
        let start = transfer.local.as_ptr().addr();
        let ends = [start, start + transfer.local.len() - 1];
        assert!(
            ends.iter().all(|end| registration.addresses.contains(end)),
            "the local key is for other memory"
        );
        assert!(
            registration.is_written || matches!(kind, Kind::Put),
            "the local memory is registered read-only"
        );
        if card.queue.len() == QUEUE_DEPTH {
            return Posted::Busy;
        }
        card.queue.push((kind, *transfer));
        let puts = card.queue.iter().filter(|(kind, _)| matches!(kind, Kind::Put)).count();
        card.most_puts_in_flight = card.most_puts_in_flight.max(puts);
        Posted::Pending
    }

    /// Makes every queued transfer take effect: the newest first, if no order is kept.
    fn land(&self, card: &mut Card) {
        let mut due = card.queue[card.landed..].iter();
        while let Some((kind, transfer)) = if self.settings.ordered { due.next() } else { due.next_back() } {
            match kind {
                Kind::Put => self.remote(transfer).copy_from(transfer.local),
                Kind::Get => transfer.local.copy_from(self.remote(transfer)),
                Kind::Atomic(atomic) => {
                    atomic.store_result(atomic.apply(self.remote(transfer)), transfer.local)
                }
            }
            // A peer that sees one transfer's effect sees the earlier ones', by the Acquire of its wait.
            fence(Ordering::Release);
        }
        card.landed = card.queue.len();
    }
}

impl Btl for Strict {
    fn capabilities(&self) -> Capabilities {
        let (card_atomic_widths, longest_transfer) = (self.settings.atomic_widths, LONGEST_TRANSFER);
        Capabilities {
            flags: Flags::ALL,
            needs_local_key: true,
            card_atomic_widths,
            longest_transfer,
            ..Capabilities::SEND_ONLY
        }
    }

    fn start(&self, segments: &Segments, _flags: Flags) {
        self.segments.get_or_init(|| *segments);
        SegmentId::ALL.iter().for_each(|&id| _ = self.register_local(segments[id].memory.source(), true));
        self.vader.start(segments, Flags::ALL);
    }

    fn reaches(&self, pe: Pe) -> bool {
        self.host.is_neighbour(pe)
    }

    fn connect(&self, pe: Pe) -> bool {
        self.vader.connect(pe)
    }

    fn remote_key(&self, pe: Pe, segment: SegmentId) -> RemoteKey {
        RemoteKey::Registered(self.key(pe, segment).into())
    }

    fn send(&self, pe: Pe, parts: Slice<'_, Source<'_>>) -> usize {
        if self.settings.ordered {
            self.land(&mut self.card.lock().unwrap());
        }
        self.vader.send(pe, parts)
    }

    fn put(&self, transfer: &Transfer) -> Posted {
        self.post(Kind::Put, transfer)
    }

    fn get(&self, transfer: &Transfer) -> Posted {
        self.post(Kind::Get, transfer)
    }

    fn atomic(&self, transfer: &Transfer, atomic: &Atomic) -> Posted {
        assert!(atomic.width & self.settings.atomic_widths != 0, "the card has no atomics of this width");
        self.post(Kind::Atomic(*atomic), transfer)
    }

    fn register_local(&self, memory: Source<'_>, is_written: bool) -> LocalHandle {
        let (card, start) = (&mut *self.card.lock().unwrap(), memory.as_ptr().addr());
        let handle = LocalHandle(card.handles_given);
        card.handles_given += 1;
        card.registrations
            .insert(handle, Registration { addresses: start..start + memory.len(), is_written });
        handle
    }

    fn deregister_local(&self, handle: LocalHandle) {
        let card = &mut *self.card.lock().unwrap();
        let is_in_use =
            card.queue.iter().any(|(_, transfer)| transfer.local_key == LocalKey::Registered(handle));
        assert!(!is_in_use, "a key is deregistered while a transfer uses it");
        assert!(
            handle.0 >= 2 && card.registrations.remove(&handle).is_some(),
            "that key is not the SPML's to deregister"
        );
    }

    fn segment_handle(&self, segment: SegmentId) -> LocalHandle {
        LocalHandle(segment as u64)
    }

    /// Frames are served before transfers land, so whatever relies on order without a fence breaks.
    fn progress(&self, events: EventsHandle<'_>) -> bool {
        let has_received = self.vader.progress(events);
        let due = {
            let card = &mut *self.card.lock().unwrap();
            self.land(card);
            card.landed = 0;
            std::mem::take(&mut card.queue)
        };
        due.iter().rev().for_each(|(_, transfer)| events.completed(transfer.ticket));
        has_received || !due.is_empty()
    }

    fn order(&self) -> Order {
        Order { transfer_after_transfer: self.settings.ordered, send_after_transfer: self.settings.ordered }
    }

    fn arm(&self) -> Doorbell {
        if self.card.lock().unwrap().queue.is_empty() {
            self.vader.arm()
        } else {
            Doorbell { patience: Patience::None, fd: -1 }
        }
    }
}

impl Drop for Strict {
    fn drop(&mut self) {
        let card = self.card.get_mut().unwrap();
        self.host
            .log(Level::Info, format_args!("the most puts in flight were {}.", card.most_puts_in_flight));
        assert!(card.queue.is_empty(), "the BTL is released with transfers pending");
        assert!(card.registrations.len() <= 2, "a local key was never deregistered");
    }
}
