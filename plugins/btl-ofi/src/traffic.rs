//! What is in flight on one endpoint. One lock guards it all, so no provider need be thread-safe.

use crate::{
    Settings,
    backstop::Backstop,
    endpoint::{Endpoint, Fault, Local, Operation},
    greeting::Greeting,
    offer::Offer,
    peer::{Peer, Stall},
    read_back::ReadBacks,
    record,
    slots::Slots,
    stream::{self, HEADER_LEN},
    sys::{Access, BATCH, Completion, Opaque, Remote},
};
use btl::{Doorbell, LocalHandle, LocalKey, Posted, RemoteKey, Ticket, Transfer, lane_stream, stream_owner};
use mca_abi::{Atomic, Host, HostHandle, Patience, Pe, Source};
use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

/// The most puts, gets and atomics in flight.
const TRANSFERS: usize = 256;
/// Longer sends have a completion, and so a flood runs out of buffers.
const LONGEST_INJECT: usize = 128;

/// Slots for one kind of operation, and what each is in use for.
struct Pool<T> {
    slots: Slots,
    handle: Option<LocalHandle>,
    uses: Vec<T>,
}

#[derive(Clone, Copy)]
pub enum Event {
    /// The slot goes back with `recycle`.
    Received {
        slot: usize,
        chunk: Source<'static>,
    },
    Completed(Ticket),
}

#[derive(Clone, Copy)]
pub enum Rdma<'a> {
    Put,
    Get,
    Atomic(&'a Atomic),
}

/// What the completion of a put, a get or an atomic brings about.
#[derive(Clone, Copy)]
enum Sequel {
    Complete(Ticket),
    /// Nothing yet: a read-back completes this put.
    AwaitReadBack,
    ConfirmPuts,
}

pub struct Traffic {
    /// It is first, so that it is closed before the pools are freed.
    pub endpoint: Endpoint,
    receives: Pool<()>,
    sends: Pool<Pe>,
    transfers: Pool<(Pe, Sequel)>,
    /// Only for a provider that completes writes early.
    read_backs: Option<ReadBacks>,
    /// The PEs that have been addressed, and the streams of their lanes that have greeted this one.
    peers: BTreeMap<Pe, Peer>,
    /// Empty on the main endpoint.
    greeting: Vec<u8>,
    /// An injected send has no context, so its failure is put down to the latest one's peer.
    latest_injected: Option<Pe>,
    doorbell: Option<i32>,
    backstop: Option<Backstop>,
    /// Zero for none.
    stall_limit: Duration,
    host: HostHandle<'static>,
    /// What peers call the streams from here.
    me: Pe,
}

impl<T: Clone> Pool<T> {
    fn new(count: usize, buffer_len: usize, unused: T) -> Self {
        Self { slots: Slots::new(count, buffer_len), handle: None, uses: vec![unused; count] }
    }

    fn register(&mut self, endpoint: &mut Endpoint) -> Result<(), Fault> {
        self.handle = Some(endpoint.register(self.slots.memory.source(), Access::LocalWrite)?.0);
        Ok(())
    }

    fn local(&self, slot: usize) -> Local {
        Local { memory: self.slots.buffer(slot), handle: self.handle }
    }

    /// Frees the slot of `context`, if it is one of this pool's.
    fn release(&mut self, context: Opaque) -> Option<T> {
        let slot = self.slots.slot_of(context)?;
        self.slots.free.push(slot);
        Some(self.uses[slot].clone())
    }

    /// Posts an operation that holds the next free slot.
    fn post(&mut self, endpoint: &mut Endpoint, operation: &Operation, purpose: T) -> Result<bool, Fault> {
        let slot = self.next().expect("the operation was built in a free slot");
        let is_posted = endpoint.post(operation, self.slots.context(slot))?;
        if is_posted {
            self.slots.free.pop();
            self.uses[slot] = purpose;
        }
        Ok(is_posted)
    }

    fn next(&self) -> Option<usize> {
        self.slots.free.last().copied()
    }
}

impl Traffic {
    pub fn open(
        host: HostHandle<'static>,
        offer: Offer,
        settings: &Settings,
        lane: u32,
    ) -> Result<Self, Fault> {
        let (job, traits, buffers) = (host.job(), offer.traits, settings.buffers as usize);
        let chunk_len = settings.chunk_size.0.min(traits.longest_message);
        let receives = Pool::new(buffers.min(traits.receive_depth), chunk_len, ());
        let sends = Pool::new(buffers.min(traits.transmit_depth), chunk_len, job.pe);
        let transfers = Pool::new(TRANSFERS.min(traits.transmit_depth), 16, (job.pe, Sequel::AwaitReadBack));
        let read_backs = offer.completes_writes_early().then(ReadBacks::default);
        let endpoint = Endpoint::open(offer, job.n_pes as usize, 2 * buffers + TRANSFERS, settings.doorbell)?;
        let (doorbell, backstop) = (endpoint.doorbell(), endpoint.backstop()?);
        let greeting =
            if lane == 0 { Vec::new() } else { Greeting { chunk_len, name: &endpoint.name()? }.write() };
        let mut new = Self {
            endpoint,
            receives,
            sends,
            transfers,
            read_backs,
            peers: BTreeMap::new(),
            greeting,
            latest_injected: None,
            doorbell,
            backstop,
            stall_limit: Duration::from_secs(settings.timeout.into()),
            host,
            me: lane_stream(job.pe, lane, job.n_pes),
        };
        if traits.needs_local_key {
            new.receives.register(&mut new.endpoint)?;
            new.sends.register(&mut new.endpoint)?;
            new.transfers.register(&mut new.endpoint)?;
        }
        new.post_receives()?;
        Ok(new)
    }

    pub fn chunk_len(&self) -> usize {
        self.receives.slots.buffer(0).len()
    }

    /// `chunk_len` is what the endpoint of that `name` has room for.
    pub fn connect(&mut self, stream: Pe, name: &[u8], chunk_len: usize) {
        if self.peers.contains_key(&stream) {
            return;
        }
        let address = self.endpoint.insert(name).unwrap_or_else(|Fault { words, .. }| {
            let pe = self.owner(stream);
            self.host.fail(format_args!("cannot address {pe}: {words}; set SHMEM_OFI_FABRIC for all"))
        });
        let chunk_len = chunk_len.min(self.chunk_len());
        self.peers
            .insert(stream, Peer { address, chunk_len, next_chunk: 0, greeted: 0, stall: Stall::default() });
    }

    fn peer(&mut self, stream: Pe) -> &mut Peer {
        self.peers.get_mut(&stream).expect("a peer is connected before it is addressed")
    }

    fn owner(&self, stream: Pe) -> Pe {
        stream_owner(stream, self.host.job().n_pes).0
    }

    fn post_receives(&mut self) -> Result<(), Fault> {
        while let Some(slot) = self.receives.next()
            && self.receives.post(&mut self.endpoint, &Operation::Receive(self.receives.local(slot)), ())?
        {
        }
        Ok(())
    }

    /// Returns how many bytes of `parts` have been taken.
    pub fn send(&mut self, pe: Pe, parts: &[Source<'_>]) -> usize {
        if self.greeting.is_empty() || self.greet(pe) { self.send_chunks(pe, parts) } else { 0 }
    }

    /// Returns whether the whole greeting has left.
    fn greet(&mut self, pe: Pe) -> bool {
        let greeted = self.peer(pe).greeted;
        let rest = self.greeting[greeted..].to_vec();
        rest.is_empty() || {
            let taken = self.send_chunks(pe, &[rest.as_slice().into()]);
            self.peer(pe).greeted += taken;
            taken == rest.len()
        }
    }

    fn send_chunks(&mut self, pe: Pe, parts: &[Source<'_>]) -> usize {
        let (total, mut taken) = (parts.iter().map(|part| part.len()).sum(), 0);
        while taken < total
            && let Some(slot) = self.sends.next()
        {
            let (Peer { address, chunk_len, next_chunk, .. }, mut chunk) =
                (*self.peer(pe), self.sends.local(slot));
            let len = stream::pack(chunk.memory.part(0, chunk_len), self.me, next_chunk, parts, taken);
            chunk.memory = chunk.memory.part(0, HEADER_LEN + len);
            let outcome =
                if chunk.memory.len() <= LONGEST_INJECT.min(self.endpoint.offer.traits.longest_inject) {
                    self.latest_injected = Some(pe);
                    self.endpoint.inject(chunk, address)
                } else {
                    self.sends.post(&mut self.endpoint, &Operation::Send(chunk, address), pe)
                };
            match outcome {
                Ok(true) => self.peer(pe).stall = Stall::default(),
                Ok(false) => {
                    self.note_refusal(pe);
                    break;
                }
                Err(fault) => self.report(Some(pe), &fault),
            }
            self.peer(pe).next_chunk = next_chunk.wrapping_add(1);
            taken += len;
        }
        taken
    }

    pub fn transfer(&mut self, rdma: Rdma<'_>, transfer: &Transfer) -> Posted {
        let Some(slot) = self.transfers.next() else { return Posted::Busy };
        let RemoteKey::Registered(key) = transfer.remote_key else {
            unreachable!("ofi's keys are registered")
        };
        let (pe, (base, key)) = (transfer.target.pe, record::read_key(key.get()));
        let remote =
            Remote { peer: self.peer(pe).address, address: base + transfer.target.offset as u64, key };
        let handle = match transfer.local_key {
            LocalKey::Registered(handle) => Some(handle),
            LocalKey::NotNeeded => None,
        };
        let local = Local { memory: transfer.local, handle };
        let operation = match rdma {
            Rdma::Put => Operation::Write(local, remote),
            Rdma::Get => Operation::Read(local, remote),
            Rdma::Atomic(atomic) => {
                let operands = self.transfers.local(slot).with_operands(atomic);
                Operation::Atomic { op: atomic.op, operands, result: local, remote }
            }
        };
        if !matches!(rdma, Rdma::Put) || self.read_backs.is_none() || transfer.local.is_empty() {
            return self.post_transfer(pe, &operation, Sequel::Complete(transfer.ticket));
        }
        let posted = self.post_transfer(pe, &operation, Sequel::AwaitReadBack);
        if let (Posted::Pending, Some(read_backs)) = (posted, &mut self.read_backs) {
            let last_byte = Remote { address: remote.address + transfer.local.len() as u64 - 1, ..remote };
            read_backs.note_put(pe, transfer.ticket, last_byte);
        }
        posted
    }

    fn post_transfer(&mut self, pe: Pe, operation: &Operation, sequel: Sequel) -> Posted {
        match self.transfers.post(&mut self.endpoint, operation, (pe, sequel)) {
            Ok(true) => {
                self.peer(pe).stall = Stall::default();
                Posted::Pending
            }
            Ok(false) => {
                self.note_refusal(pe);
                Posted::Busy
            }
            Err(fault) => {
                self.report(Some(pe), &fault);
                Posted::Complete
            }
        }
    }

    /// They follow their puts at once, so a lone put still takes one round trip.
    fn post_read_backs(&mut self, events: &mut Vec<Event>) {
        let mut from = Pe(0);
        while let Some((pe, last_byte)) = self.read_backs.as_ref().and_then(|reads| reads.next_due(from))
            && let Some(slot) = self.transfers.next()
        {
            let mut byte = self.transfers.local(slot);
            byte.memory = byte.memory.part(0, 1);
            let posted = self.post_transfer(pe, &Operation::Read(byte, last_byte), Sequel::ConfirmPuts);
            if let (Posted::Pending | Posted::Complete, Some(read_backs)) = (posted, &mut self.read_backs) {
                read_backs.note_read(pe);
            }
            if posted == Posted::Complete {
                self.conclude(pe, Sequel::ConfirmPuts, events);
            }
            from = Pe(pe.0 + 1);
        }
    }

    fn conclude(&mut self, pe: Pe, sequel: Sequel, events: &mut Vec<Event>) {
        match (sequel, &mut self.read_backs) {
            (Sequel::Complete(ticket), _) => events.push(Event::Completed(ticket)),
            (Sequel::ConfirmPuts, Some(read_backs)) => {
                events.extend(read_backs.confirm(pe).into_iter().map(Event::Completed));
            }
            _ => {}
        }
    }

    fn note_refusal(&mut self, pe: Pe) {
        let limit = self.stall_limit;
        if !limit.is_zero() && self.peer(pe).stall.extend(Instant::now()) > limit {
            let cause = format!(
                "libfabric has taken nothing for it in {limit:?} ({}); if that domain does not lead there, set \
                 SHMEM_OFI_DOMAIN, and if the PE is only stopped, raise btl_ofi_timeout",
                self.endpoint.offer
            );
            self.host.lost(self.owner(pe), cause.as_str().into());
        }
    }

    /// Adds to `events`, and returns whether anything had completed.
    pub fn poll(&mut self, events: &mut Vec<Event>) -> bool {
        let mut completions = [Completion::default(); BATCH];
        let count = match self.post_receives().and_then(|()| self.endpoint.poll(&mut completions)) {
            Ok(count) => count,
            Err(fault) => {
                self.fail_operation(&fault, events);
                return true;
            }
        };
        for &Completion { context, len } in &completions[..count] {
            if let Some(slot) = self.receives.slots.slot_of(context) {
                events.push(Event::Received {
                    slot,
                    chunk: self.receives.slots.buffer(slot).part(0, len).source(),
                });
            } else if let Some((pe, sequel)) = self.transfers.release(context) {
                self.conclude(pe, sequel, events);
            } else {
                self.sends.release(context);
            }
        }
        // Before a new put can take the slots that have just come free.
        self.post_read_backs(events);
        count > 0
    }

    /// The next `poll` or `arm` posts the buffer again, when an answer has had its chance to leave.
    pub fn recycle(&mut self, slot: usize) {
        self.receives.slots.free.push(slot);
    }

    #[cold]
    fn fail_operation(&mut self, fault: &Fault, events: &mut Vec<Event>) {
        if let Some((pe, sequel)) = self.transfers.release(fault.context) {
            self.report(Some(pe), fault);
            self.conclude(pe, sequel, events);
        } else if self.receives.release(fault.context).is_some() {
            // A sender that goes takes its half-sent chunk along, and the launcher names it.
            if !fault.is_disconnection() {
                self.report(None, fault);
            }
        } else {
            let pe = self.sends.release(fault.context).or(self.latest_injected);
            self.report(pe, fault);
        }
    }

    /// Returns only if the peer has left a job that is finalizing.
    #[cold]
    fn report(&self, stream: Option<Pe>, fault: &Fault) {
        match stream.map(|stream| self.owner(stream)) {
            Some(pe) if fault.is_disconnection() => self.host.lost(pe, fault.words.as_str().into()),
            Some(pe) => {
                self.host.fail(format_args!("to {pe}: {}; FI_LOG_LEVEL=warn may say more", fault.words))
            }
            None => self.host.fail(format_args!("{}; FI_LOG_LEVEL=warn may say more", fault.words)),
        }
    }

    pub fn arm(&mut self) -> Doorbell {
        self.post_receives().unwrap_or_else(|fault| self.report(None, &fault));
        let Some(fd) = self.doorbell else { return Doorbell { patience: Patience::Brief, fd: -1 } };
        // A provider may have more to send when there is room, and not every one rings for that.
        let is_idle = self.sends.slots.is_all_free()
            && self.transfers.slots.is_all_free()
            && self.receives.next().is_none()
            && self.read_backs.as_ref().is_none_or(ReadBacks::is_empty);
        let patience = match self.endpoint.may_sleep() {
            Some(false) => Patience::None,
            Some(true) if is_idle => Patience::Endless,
            Some(true) | None => Patience::Brief,
        };
        match self.backstop.as_ref().filter(|_| patience == Patience::Endless).map(Backstop::arm) {
            Some(Ok(fd)) => Doorbell { patience, fd },
            Some(Err(error)) => self.host.fail(format_args!(
                "a descriptor of the library has failed ({error}); close only those that the program opened"
            )),
            None => Doorbell { patience, fd },
        }
    }
}
