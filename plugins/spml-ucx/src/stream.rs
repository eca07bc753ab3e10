//! A worker as contexts see it: operations that are ordered and completed together.
//!
//! Nothing here waits. A call notes in its request what it awaits, and the runtime repeats it.

use crate::{
    endpoint::Endpoint,
    library::{Failure, Outcome},
    record::Record,
    requests::{Begun, PeerOutcome, Ticket},
    worker::Worker,
};
use mca_abi::{Dest, Host, HostHandle, Patience, Pe, Request, SegmentId};
use spml::{Completion, Doorbell};
use std::sync::{Mutex, MutexGuard};
use ucx_sys::{UCS_ERR_CONNECTION_RESET, UCS_ERR_ENDPOINT_TIMEOUT, UCS_ERR_UNREACHABLE};

/// Past this many operations in flight, the next waits for them all, so memory stays bounded.
const MOST_IN_FLIGHT: usize = 4096;
/// UCX queues replies without limit, so a stream that only writes still looks at them this often.
const WRITES_PER_POLL: u32 = 64;

/// A request's first mark is a ticket. Its second is one of these, or else the PE whose operations up
/// to that ticket it awaits.
const ONE: u64 = u64::MAX;
const ALL_UP_TO: u64 = u64::MAX - 1;

struct State {
    worker: Worker,
    /// The peers whose endpoints are dirty.
    dirty: Vec<Pe>,
    issued: u32,
    /// Whether anything has been issued since the last fence.
    is_unfenced: bool,
    /// Whether some of that is beyond what UCX's fence orders.
    needs_flush_to_fence: bool,
}

pub struct Stream {
    host: HostHandle<'static>,
    state: Mutex<State>,
}

impl Stream {
    pub fn new(host: HostHandle<'static>, worker: Worker) -> Self {
        let state =
            State { worker, dirty: Vec::new(), issued: 0, is_unfenced: false, needs_flush_to_fence: false };
        Self { host, state: Mutex::new(state) }
    }

    #[inline]
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// `None` while the peer's record is being fetched.
    #[inline]
    fn lock_for(&self, pe: Pe) -> Option<MutexGuard<'_, State>> {
        let state = self.lock();
        if state.worker.endpoints[pe.index()].is_some() {
            return Some(state);
        }
        drop(state);
        self.host.request_record(pe).then(|| self.connect(pe))
    }

    #[cold]
    fn connect(&self, pe: Pe) -> MutexGuard<'_, State> {
        let Some(record) = self.host.record_of(pe).and_then(Record::parse) else {
            self.host
                .fail(format_args!("{pe} has published no UCX address; use one installation on all hosts"))
        };
        let mut state = self.lock();
        state
            .worker
            .connect(pe, pe == self.host.job().pe, record)
            .unwrap_or_else(|failure| self.fail(pe, failure));
        // UCX's shared memory signals by an abstract socket, which another network namespace cannot reach.
        if state.worker.endpoint(pe).lanes.have_shared_memory && !self.host.is_neighbour(pe) {
            state.worker.idle_patience = Patience::Brief;
        }
        state
    }

    #[cold]
    fn fail(&self, pe: Pe, failure: Failure) -> ! {
        let remedy = match failure.status {
            UCS_ERR_UNREACHABLE => "check UCX_TLS and UCX_NET_DEVICES",
            _ => "UCX_LOG_LEVEL=diag shows more",
        };
        self.host.fail(format_args!("cannot work with {pe}: {failure}; {remedy}"))
    }

    /// `None` only if a peer has left a job that is finalizing.
    #[inline]
    fn unless_gone<T>(&self, outcome: PeerOutcome<T>) -> Option<T> {
        let report = |(pe, failure): (Pe, Failure)| match failure.status {
            UCS_ERR_CONNECTION_RESET | UCS_ERR_ENDPOINT_TIMEOUT => {
                self.host.lost(pe, failure.to_string().as_str().into())
            }
            _ => self.fail(pe, failure),
        };
        outcome.map_err(report).ok()
    }

    #[inline]
    fn admit(&self, state: &mut State, begun: Begun) -> Option<Ticket> {
        let pe = begun.pe;
        self.unless_gone(state.worker.requests.admit(begun).map_err(|failure| (pe, failure)))?
    }

    /// Whether what a request awaits is complete.
    fn has_finished(&self, request: &Request) -> bool {
        let (requests, ticket) = (&mut self.lock().worker.requests, Ticket(request.first_mark as usize));
        let outcome = match request.second_mark {
            ONE => requests.is_complete(ticket),
            ALL_UP_TO => requests.is_complete_through(ticket),
            pe => requests.is_complete_for(Pe(pe as u32), ticket),
        };
        self.unless_gone(outcome) == Some(true)
    }

    pub fn mapping(&self, pe: Pe, segment: SegmentId) -> Option<Dest<'static>> {
        self.lock_for(pe)
            .expect("a neighbour's record is here")
            .worker
            .endpoint(pe)
            .mapping(segment)
            .unwrap_or_else(|failure| self.fail(pe, failure))
    }

    /// `is_mapped` says that the runtime may also reach `pe` by itself.
    #[inline]
    pub fn issue(
        &self,
        request: &mut Request,
        (pe, is_mapped): (Pe, bool),
        completion: Completion,
        begin: impl FnOnce(&mut Endpoint) -> Outcome<Begun>,
    ) -> bool {
        if request.is_begun {
            return self.has_finished(request);
        }
        let Some(mut state) = self.lock_for(pe) else { return false };
        let endpoint = state.worker.endpoint(pe);
        let was_dirty = endpoint.is_dirty;
        let begun = begin(endpoint).unwrap_or_else(|failure| self.fail(pe, failure));
        if endpoint.is_dirty && !was_dirty {
            state.dirty.push(pe);
        }
        state.is_unfenced = true;
        state.needs_flush_to_fence |= is_mapped || !state.worker.can_fence(pe);
        state.issued = state.issued.wrapping_add(1);
        let ticket = self.admit(&mut state, begun);
        if state.issued.is_multiple_of(WRITES_PER_POLL) {
            state.worker.progress();
            self.unless_gone(state.worker.requests.retire());
        }
        if state.worker.requests.len() > MOST_IN_FLIGHT {
            return state.await_all(request);
        }
        note_awaited(request, ticket.filter(|_| completion == Completion::Blocking), ONE)
    }

    /// UCX's fence cannot hold back a store by the runtime, and its weak one orders only within a lane.
    pub fn fence(&self, request: &mut Request) -> bool {
        if !request.is_begun {
            let mut state = self.lock();
            if !state.needs_flush_to_fence {
                request.is_unbuffered = !state.is_unfenced;
                if std::mem::take(&mut state.is_unfenced) {
                    state.worker.fence().unwrap_or_else(|failure| self.host.fail(failure));
                }
                return true;
            }
            request.third_mark = state.issued.into();
        }
        let is_flushed = self.quiet(request);
        // Until now, another thread's fence had to wait as well.
        let mut state = self.lock();
        if is_flushed && request.third_mark == state.issued.into() {
            (state.needs_flush_to_fence, state.is_unfenced) = (false, false);
        }
        is_flushed
    }

    /// Endpoints are flushed one by one, since a worker's flush visits even those that are idle.
    pub fn quiet(&self, request: &mut Request) -> bool {
        if request.is_begun {
            return self.has_finished(request);
        }
        let mut state = self.lock();
        let mut dirty = std::mem::take(&mut state.dirty);
        self.begin_flushes(&mut state, &dirty);
        let is_complete = state.await_all(request);
        request.is_unbuffered = is_complete && dirty.is_empty();
        dirty.clear();
        state.dirty = dirty;
        is_complete
    }

    fn begin_flushes(&self, state: &mut State, peers: &[Pe]) {
        // A read-back takes one lane. Only UCX's strong fence reads back on every one.
        if peers.iter().any(|&pe| state.worker.endpoint(pe).lanes.rdma > 1) {
            state.worker.fence().unwrap_or_else(|failure| self.host.fail(failure));
        }
        for &pe in peers {
            for segment in [SegmentId::Heap, SegmentId::Statics] {
                let begun = state.worker.endpoint(pe).read_back(segment);
                if let Some(begun) = begun.unwrap_or_else(|failure| self.fail(pe, failure)) {
                    self.admit(state, begun);
                }
            }
            let begun = state.worker.endpoint(pe).flush();
            self.admit(state, begun);
        }
    }

    /// Completes what has been issued to one peer.
    pub fn quiet_peer(&self, request: &mut Request, pe: Pe) -> bool {
        if request.is_begun {
            return self.has_finished(request);
        }
        let mut state = self.lock();
        let index = state.dirty.iter().position(|&dirty| dirty == pe);
        if let Some(index) = index {
            state.dirty.swap_remove(index);
            self.begin_flushes(&mut state, &[pe]);
        }
        let is_complete = note_awaited(request, state.worker.requests.newest(), pe.0.into());
        request.is_unbuffered = is_complete && index.is_none();
        is_complete
    }

    /// A worker that is locked is being driven, or soon will be.
    #[inline]
    pub fn progress(&self) -> bool {
        let Ok(mut state) = self.state.try_lock() else { return false };
        let is_busy = state.worker.progress();
        self.unless_gone(state.worker.requests.retire());
        is_busy
    }

    pub fn arm(&self) -> Doorbell {
        let Ok(mut state) = self.state.try_lock() else {
            return Doorbell { patience: Patience::Brief, fd: -1 };
        };
        state.worker.arm().unwrap_or_else(|failure| self.host.fail(failure))
    }

    /// Closes every endpoint, `at_once` at a time. The stream has been quieted.
    pub fn disconnect(&self, request: &mut Request, at_once: usize) -> bool {
        if request.is_begun && !self.has_finished(request) {
            return false;
        }
        let (job, mut state) = (self.host.job(), self.lock());
        while request.done < job.n_pes as usize && state.worker.requests.len() < at_once {
            // Each PE begins with itself, so that they do not all call on PE 0 together.
            if let Some(endpoint) =
                state.worker.endpoints[(job.pe.index() + request.done) % job.n_pes as usize].take()
            {
                self.admit(&mut state, endpoint.close());
            }
            request.done += 1;
        }
        state.await_all(request)
    }
}

impl State {
    /// Has a request await all that is in flight now, other threads' flushes included. True if nothing is.
    fn await_all(&self, request: &mut Request) -> bool {
        note_awaited(request, self.worker.requests.newest(), ALL_UP_TO)
    }
}

/// Returns whether there is nothing to await.
#[inline]
fn note_awaited(request: &mut Request, ticket: Option<Ticket>, which: u64) -> bool {
    if let Some(Ticket(ticket)) = ticket {
        (request.first_mark, request.second_mark, request.is_begun) = (ticket as u64, which, true);
    }
    ticket.is_none()
}
