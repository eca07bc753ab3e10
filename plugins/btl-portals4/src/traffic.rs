//! The operations in flight, and the streams.
#![allow(unsafe_code)]

use crate::{
    Settings,
    interface::{Interface, Local, Operation, Remote},
    ring::{self, DEPTH, Header, Streams},
};
use btl::{LocalKey, Posted, Ticket, Transfer};
use mca_abi::{Dest, Host, HostHandle, Pe, SegmentId, Source};
use portals_sys::{self as sys, Event, Handle, Process};
use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

/// What the rings of all peers take together, unless that leaves chunks shorter than the least.
const RINGS_LEN: usize = 16 << 20;
const LEAST_CHUNK: usize = 256;
/// A report puts this many bytes, which nobody reads, past the rings. Given a put of no bytes, the
/// reference library acts on what its buffer last held, and may crash or hang.
const REPORT_LEN: usize = 8;
/// How long finalize waits for acks. Those of a peer that has left never come.
const LAST_WAIT: Duration = Duration::from_millis(200);

/// An operation in flight. It has a chunk of `buffers` to itself.
#[derive(Clone, Copy)]
struct Slot {
    pe: Pe,
    ticket: Option<Ticket>,
    events_left: u8,
}

#[derive(Clone, Copy)]
pub enum News {
    /// The peer's stream may have more to read.
    Arrived(Pe),
    Completed(Ticket),
    Nothing,
}

pub struct Traffic {
    /// It is first, so that it is closed before the memory is freed.
    pub interface: Interface,
    /// That of the rings. The segments' come next.
    first_portal: u32,
    host: HostHandle<'static>,
    me: Pe,
    chunk_len: usize,
    rings: Dest<'static>,
    buffers: Local,
    slots: Vec<Slot>,
    free: Vec<usize>,
    /// A peer has an entry from the first chunk in either direction.
    streams: BTreeMap<Pe, Streams>,
    /// Peers whose report waits for a free slot.
    unreported: BTreeSet<Pe>,
    memory: Vec<u64>,
}

impl Traffic {
    pub fn open(
        host: HostHandle<'static>,
        mut interface: Interface,
        map: &[Process],
        settings: &Settings,
    ) -> Result<Self, String> {
        let (job, slots) = (host.job(), settings.in_flight as usize);
        let chunks = job.n_pes as usize * usize::from(DEPTH);
        let chunk_len = (RINGS_LEN / chunks).min(settings.chunk_size.0).max(LEAST_CHUNK) / 8 * 8;
        let mut memory = vec![0u64; ((chunks + slots) * chunk_len + REPORT_LEN) / 8];
        // SAFETY: the vector outlives the interface, and is never touched but through this region.
        let all = unsafe { Dest::new(memory.as_mut_ptr().cast(), memory.len() * 8) };
        let rings = all.part(0, chunks * chunk_len);
        let (exposed, buffers) = (all.part(0, rings.len() + REPORT_LEN), all.skip(rings.len() + REPORT_LEN));
        // There are fewer reports than chunks, and an operation has at most two events.
        interface.join(map, 2 * (chunks + slots))?;
        let buffers = Local { descriptor: interface.bind(buffers.source())?, memory: buffers };
        let mut new = Self {
            first_portal: settings.first_portal,
            buffers,
            interface,
            host,
            me: job.pe,
            chunk_len,
            rings,
            slots: vec![Slot { pe: job.pe, ticket: None, events_left: 0 }; slots],
            free: (0..slots).rev().collect(),
            streams: BTreeMap::new(),
            unreported: BTreeSet::new(),
            memory,
        };
        new.interface.expose(exposed, new.first_portal, sys::LE_OP_PUT)?;
        Ok(new)
    }

    fn portal_of(&self, segment: SegmentId) -> u32 {
        self.first_portal + 1 + segment as u32
    }

    /// Opens a segment to peers, and returns its descriptor.
    pub fn expose(&mut self, segment: SegmentId, memory: Dest<'static>) -> Result<Handle, String> {
        let options = sys::LE_OP_PUT | sys::LE_OP_GET | sys::LE_EVENT_COMM_DISABLE;
        self.interface.expose(memory, self.portal_of(segment), options)?;
        self.interface.bind(memory.source())
    }

    /// The buffer of the slot that `post` takes next.
    fn next_buffer(&self) -> Option<Local> {
        let memory = self.buffers.memory.part(self.free.last()? * self.chunk_len, self.chunk_len);
        Some(Local { memory, ..self.buffers })
    }

    fn post(&mut self, operation: &Operation, remote: Remote, ticket: Option<Ticket>) {
        let (pe, slot) = (remote.pe, self.free.pop().expect("the caller has seen a free slot"));
        self.slots[slot] = Slot { pe, ticket, events_left: operation.event_count() };
        if let Err(cause) = self.interface.post(operation, remote, slot) {
            self.host.fail(format_args!("to {pe}: {cause}; PTL_LOG_LEVEL=3 may say more"));
        }
    }

    fn put_chunk(&mut self, pe: Pe, buffer: Local, len: usize) {
        let header = self.streams.entry(pe).or_default().note_put(self.me, len);
        let (offset, len) = match len {
            0 => (self.rings.len(), REPORT_LEN),
            _ => (ring::place(self.me, header.number) * self.chunk_len, len),
        };
        let remote = Remote { pe, portal: self.first_portal, offset };
        let source = Local { memory: buffer.memory.part(0, len), ..buffer };
        self.post(&Operation::Put { source, header: header.into() }, remote, None);
    }

    /// Sends one chunk, and returns its length.
    pub fn send(&mut self, pe: Pe, parts: &[Source<'_>]) -> usize {
        let Some(buffer) = self.next_buffer().filter(|_| self.streams.get(&pe).is_none_or(Streams::has_room))
        else {
            return 0;
        };
        let len = parts.iter().fold(0, |filled, part| {
            let len = part.len().min(self.chunk_len - filled);
            buffer.memory.part(filled, len).copy_from(part.part(0, len));
            filled + len
        });
        if len > 0 {
            self.put_chunk(pe, buffer, len);
        }
        len
    }

    /// `operation` is given the transfer's local memory, and some scratch.
    pub fn transfer(
        &mut self,
        transfer: &Transfer,
        operation: impl FnOnce(Local, Local) -> Operation,
    ) -> Posted {
        let Some(scratch) = self.next_buffer() else { return Posted::Busy };
        let LocalKey::Registered(handle) = transfer.local_key else {
            unreachable!("portals4 needs local keys")
        };
        let (target, local) =
            (transfer.target, Local { descriptor: handle.0 as Handle, memory: transfer.local });
        let remote = Remote { pe: target.pe, portal: self.portal_of(target.segment), offset: target.offset };
        self.post(&operation(local, scratch), remote, Some(transfer.ticket));
        Posted::Pending
    }

    /// Fills the start of `batch`, and returns how many events it has read.
    ///
    /// An event may mean that a peer's atomics are done, as a barrier's message does. So the host is
    /// shown atomics after the last event, and before any thread can act on one.
    pub fn poll(&mut self, batch: &mut [News]) -> usize {
        let count = batch.iter_mut().map_while(|place| self.next_news().map(|news| *place = news)).count();
        self.interface.show_atomics().unwrap_or_else(|cause| self.host.fail(cause));
        count
    }

    /// `None` if there was no event.
    fn next_news(&mut self) -> Option<News> {
        while let Some(buffer) = self.next_buffer()
            && let Some(pe) = self.unreported.pop_first()
        {
            if self.streams[&pe].owes_report() {
                self.put_chunk(pe, buffer, 0);
            }
        }
        let event = self.interface.next_event().unwrap_or_else(|cause| self.host.fail(cause))?;
        Some(match event.kind {
            sys::EVENT_SEND | sys::EVENT_ACK | sys::EVENT_REPLY => self.note_own(&event),
            sys::EVENT_PUT if event.failure == sys::NI_OK => self.note_arrival(&event),
            kind => {
                self.host.fail(format_args!("unexpected event {kind}: {}", sys::failure_name(event.failure)))
            }
        })
    }

    fn note_arrival(&mut self, event: &Event) -> News {
        let (header, fits) = (Header::from(event.hdr_data), event.mlength <= self.chunk_len as u64);
        if !fits || header.from.0 >= self.host.job().n_pes {
            return News::Nothing;
        }
        let streams = self.streams.entry(header.from).or_default();
        let is_report = event.remote_offset == self.rings.len() as u64;
        streams.note_arrival(header, if is_report { 0 } else { event.mlength as u32 });
        News::Arrived(header.from)
    }

    fn note_own(&mut self, event: &Event) -> News {
        let slot = &mut self.slots[event.user_ptr];
        match event.failure {
            sys::NI_OK => {}
            sys::NI_UNDELIVERABLE => self.host.lost(slot.pe, "PTL_NI_UNDELIVERABLE".into()),
            failure => self.host.fail(format_args!("to {}: {}", slot.pe, sys::failure_name(failure))),
        }
        slot.events_left -= 1;
        if slot.events_left > 0 {
            return News::Nothing;
        }
        self.free.push(event.user_ptr);
        slot.ticket.map_or(News::Nothing, News::Completed)
    }

    /// The next chunk of a peer's stream. It stays put until `note_read`.
    pub fn next_chunk(&self, from: Pe) -> Option<Source<'static>> {
        let (number, len) = self.streams.get(&from)?.next()?;
        Some(self.rings.part(ring::place(from, number) * self.chunk_len, len).source())
    }

    pub fn note_read(&mut self, from: Pe) {
        let streams = self.streams.entry(from).or_default();
        streams.note_read();
        if streams.owes_report() {
            self.unreported.insert(from);
        }
    }
}

impl Drop for Traffic {
    fn drop(&mut self) {
        let mut events_left: usize = self.slots.iter().map(|slot| usize::from(slot.events_left)).sum();
        let deadline = Instant::now() + LAST_WAIT;
        while events_left > 0 && Instant::now() < deadline {
            match self.interface.next_event() {
                Ok(Some(event)) if event.kind != sys::EVENT_PUT => events_left -= 1,
                _ => std::thread::yield_now(),
            }
        }
        if events_left > 0 {
            self.interface.abandon_operations();
            std::mem::take(&mut self.memory).leak();
        }
    }
}
