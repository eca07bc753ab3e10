//! Operations that a BTL does by itself: their local keys, bounce buffers and completions.
#![allow(unsafe_code)]

use crate::{
    engine::Engine,
    link::{Carrier, Way},
    path::Staging,
};
use btl::{Btl, BtlHandle, LocalHandle, LocalKey, Posted, Ticket, Transfer};
use mca_abi::{Atomic, Dest, Source, Target};
use spml::Completion;
use std::{
    collections::BTreeMap,
    sync::{
        Mutex, OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

/// Past this many operations in flight, the next one waits.
const IN_FLIGHT_LIMIT: usize = 1024;

/// What is left to do when an operation completes.
struct InFlight {
    carrier: Carrier,
    local: Dest<'static>,
    local_key: LocalKey,
    staging: Staging,
    /// Where a bounced get or atomic belongs.
    copy_to: Option<Dest<'static>>,
}

#[derive(Default)]
struct Ledger {
    last_ticket: u64,
    in_flight: BTreeMap<Ticket, InFlight>,
    /// Reported by a BTL, which may not be called back from there.
    complete: Vec<Ticket>,
}

/// Equal slots of memory that is registered once.
struct BouncePool {
    btl: BtlHandle<'static>,
    key: LocalKey,
    free: Mutex<Vec<Dest<'static>>>,
    slot: usize,
    _memory: Vec<u64>,
}

pub struct Transfers {
    ledger: Mutex<Ledger>,
    /// The length of `in_flight`, which spares idle calls the lock. The Release that lowers it pairs
    /// with the Acquire of a quiet.
    count: AtomicUsize,
    /// One for each BTL, made on first use.
    pools: Vec<OnceLock<BouncePool>>,
}

impl Transfers {
    pub fn new(btls: usize) -> Self {
        Self {
            ledger: Mutex::default(),
            count: 0.into(),
            pools: (0..btls).map(|_| OnceLock::new()).collect(),
        }
    }

    pub fn note_complete(&self, ticket: Ticket) {
        self.ledger.lock().unwrap().complete.push(ticket);
    }

    fn add(&self, operation: InFlight) -> Ticket {
        let ledger = &mut *self.ledger.lock().unwrap();
        ledger.last_ticket += 1;
        ledger.in_flight.insert(Ticket(ledger.last_ticket), operation);
        self.count.store(ledger.in_flight.len(), Ordering::Release);
        Ticket(ledger.last_ticket)
    }

    fn finish(&self, ledger: &mut Ledger, ticket: Ticket) {
        let done = ledger.in_flight.remove(&ticket).expect("a BTL completes each ticket once");
        if let Some(dest) = done.copy_to {
            dest.copy_from(done.local);
        }
        match (done.staging, done.local_key) {
            (Staging::Bounce, _) => self.pools[done.carrier.rank].wait().give_back(done.local),
            (Staging::Register, LocalKey::Registered(handle)) => done.carrier.btl.deregister_local(handle),
            _ => {}
        }
        self.count.store(ledger.in_flight.len(), Ordering::Release);
    }
}

impl BouncePool {
    fn new(carrier: &Carrier, slot: usize, slots: usize) -> Self {
        let mut memory = vec![0u64; slot / 8 * slots];
        // SAFETY: the pool keeps the vector, and never touches it but through this region.
        let all = unsafe { Dest::new(memory.as_mut_ptr().cast(), slot * slots) };
        let key = match carrier.capabilities.needs_local_key {
            true => LocalKey::Registered(carrier.btl.register_local(all.source(), true)),
            false => LocalKey::NotNeeded,
        };
        let free = Mutex::new((0..slots).map(|index| all.part(index * slot, slot)).collect());
        Self { btl: carrier.btl, key, free, slot, _memory: memory }
    }

    fn give_back(&self, used: Dest<'static>) {
        // SAFETY: what was used is the start of a slot.
        self.free.lock().unwrap().push(unsafe { Dest::new(used.as_ptr(), self.slot) });
    }
}

impl Drop for BouncePool {
    fn drop(&mut self) {
        if let LocalKey::Registered(handle) = self.key {
            self.btl.deregister_local(handle);
        }
    }
}

/// The local end of an operation.
#[derive(Clone, Copy)]
enum Local<'a> {
    Read(Source<'a>),
    Written(Dest<'a>),
    /// The result of an atomic that nobody wants, of this width.
    Dropped(usize),
}

impl Engine {
    pub fn rdma_put(
        &self,
        way: &Way,
        staging: Staging,
        target: &Target,
        source: Source<'_>,
        completion: Completion,
    ) {
        let tickets = pieces(way, source.len()).flat_map(|(at, len)| {
            self.post_piece(way, staging, target.skip(at), len, |from, len| {
                Local::Read(source.part(at + from, len))
            })
        });
        self.await_all(tickets, if staging == Staging::Bounce { Completion::Deferred } else { completion });
    }

    pub fn rdma_get(
        &self,
        way: &Way,
        staging: Staging,
        dest: Dest<'_>,
        target: &Target,
        completion: Completion,
    ) {
        let tickets = pieces(way, dest.len()).flat_map(|(at, len)| {
            self.post_piece(way, staging, target.skip(at), len, |from, len| {
                Local::Written(dest.part(at + from, len))
            })
        });
        self.await_all(tickets, completion);
    }

    pub fn rdma_atomic(
        &self,
        way: &Way,
        result: Option<Dest<'_>>,
        target: &Target,
        atomic: &Atomic,
        completion: Completion,
    ) {
        let local = result.map_or(Local::Dropped(atomic.width as usize), Local::Written);
        let ticket =
            self.post(way, Staging::Bounce, *target, local, |btl, transfer| btl.atomic(transfer, atomic));
        self.await_all(ticket.into_iter(), completion);
    }

    /// Memory that cannot be registered goes through the bounce buffers, a slot at a time.
    fn post_piece<'a>(
        &self,
        way: &Way,
        staging: Staging,
        target: Target,
        len: usize,
        local: impl Fn(usize, usize) -> Local<'a>,
    ) -> Vec<Ticket> {
        let post = |staging, at, len| {
            let local = local(at, len);
            self.post(way, staging, target.skip(at), local, |btl, transfer| match local {
                Local::Read(_) => btl.put(transfer),
                _ => btl.get(transfer),
            })
        };
        let slot = self.limits.bounce_size.max(8);
        let bounced = || (0..len).step_by(slot).flat_map(|at| post(Staging::Bounce, at, slot.min(len - at)));
        post(staging, 0, len).map_or_else(|| bounced().collect(), |ticket| vec![ticket])
    }

    fn await_all(&self, tickets: impl Iterator<Item = Ticket>, completion: Completion) {
        let span = tickets.fold(None, |span, ticket| Some((span.map_or(ticket, |(first, _)| first), ticket)));
        if let Some((first, last)) = span.filter(|_| completion == Completion::Blocking) {
            self.host.drive_until(|| {
                self.transfers.ledger.lock().unwrap().in_flight.range(first..=last).next().is_none()
            });
        }
    }

    fn post(
        &self,
        way: &Way,
        staging: Staging,
        target: Target,
        local: Local<'_>,
        start: impl Fn(BtlHandle<'_>, &Transfer) -> Posted,
    ) -> Option<Ticket> {
        self.host.drive_until(|| self.transfers.count.load(Ordering::Relaxed) < IN_FLIGHT_LIMIT);
        let operation = self.stage(&way.carrier, staging, local)?;
        let InFlight { local, local_key, .. } = operation;
        let ticket = self.transfers.add(operation);
        let transfer =
            Transfer { target, remote_key: way.keys[target.segment as usize], local, local_key, ticket };
        let mut posted = Posted::Busy;
        self.host.drive_until(|| {
            posted = start(way.carrier.btl, &transfer);
            posted != Posted::Busy
        });
        if posted == Posted::Complete {
            self.transfers.finish(&mut self.transfers.ledger.lock().unwrap(), ticket);
        }
        Some(ticket)
    }

    fn stage(&self, carrier: &Carrier, staging: Staging, local: Local<'_>) -> Option<InFlight> {
        let (address, len) = match local {
            Local::Read(source) => (source.as_ptr().cast_mut(), source.len()),
            Local::Written(dest) => (dest.as_ptr(), dest.len()),
            Local::Dropped(width) => (std::ptr::null_mut(), width),
        };
        // SAFETY: the caller waits for completion, or else a quiet does. A BTL only reads a put's
        // memory, and a dropped result is bounced and never copied back.
        let buffer = unsafe { Dest::new(address, len) };
        let is_written = matches!(local, Local::Written(_));
        let in_place =
            |local_key| InFlight { carrier: *carrier, local: buffer, local_key, staging, copy_to: None };
        let registered = |handle: LocalHandle| in_place(LocalKey::Registered(handle));
        Some(match staging {
            Staging::Bare => in_place(LocalKey::NotNeeded),
            Staging::Register => {
                let mut handle = LocalHandle(0);
                carrier
                    .btl
                    .try_register_local(buffer.source(), is_written, &mut handle)
                    .then(|| registered(handle))?
            }
            Staging::Segment => {
                let (segment, _) =
                    self.segments.wait().locate(buffer.source()).expect("the buffer is symmetric");
                registered(carrier.btl.segment_handle(segment))
            }
            Staging::Bounce => {
                let (slot, key) = self.bounce_slot(carrier, len);
                if let Local::Read(source) = local {
                    slot.copy_from(source);
                }
                InFlight { local: slot, copy_to: is_written.then_some(buffer), ..in_place(key) }
            }
        })
    }

    fn bounce_slot(&self, carrier: &Carrier, len: usize) -> (Dest<'static>, LocalKey) {
        let pool = self.transfers.pools[carrier.rank].get_or_init(|| {
            let slot = self.limits.bounce_size.max(8).next_multiple_of(64);
            BouncePool::new(
                carrier,
                slot,
                self.limits.buffers_per_context.min(self.limits.buffer_limit / slot).max(1),
            )
        });
        let mut slot = None;
        self.host.drive_until(|| {
            slot = pool.free.lock().unwrap().pop();
            slot.is_some()
        });
        (slot.expect("the wait has ended").part(0, len), pool.key)
    }

    /// Finishes the operations that BTLs have reported, and returns whether there were any.
    #[inline]
    pub fn reap_transfers(&self) -> bool {
        if self.transfers.count.load(Ordering::Relaxed) == 0 {
            return false;
        }
        let ledger = &mut *self.transfers.ledger.lock().unwrap();
        let has_any = !ledger.complete.is_empty();
        while let Some(ticket) = ledger.complete.pop() {
            self.transfers.finish(ledger, ticket);
        }
        has_any
    }

    /// Waits for every operation that has been posted so far.
    #[inline]
    pub fn complete_transfers(&self) {
        if self.transfers.count.load(Ordering::Acquire) > 0 {
            let last = Ticket(self.transfers.ledger.lock().unwrap().last_ticket);
            self.await_all([Ticket(0), last].into_iter(), Completion::Blocking);
        }
    }
}

/// The offsets and lengths of the transfers that carry `len` bytes.
fn pieces(way: &Way, len: usize) -> impl Iterator<Item = (usize, usize)> {
    let longest = way.carrier.capabilities.longest_transfer;
    (0..len).step_by(longest).map(move |at| (at, longest.min(len - at)))
}
