//! A worker as contexts see it: operations that are ordered and completed together.
//!
//! No wait holds the lock, so other threads can issue, and the runtime can drive the worker.

use crate::{
    card::Card,
    endpoint::Endpoint,
    library::{Failure, Outcome},
    requests::{Begun, PeerOutcome, Ticket},
    worker::Worker,
};
use mca_abi::{Dest, Host, HostHandle, Patience, Pe, SegmentId};
use spml::{Completion, Doorbell};
use std::sync::{Mutex, MutexGuard};
use ucx_sys::{UCS_ERR_CONNECTION_RESET, UCS_ERR_ENDPOINT_TIMEOUT, UCS_ERR_UNREACHABLE};

/// Past this many operations in flight, the next waits for them all, so memory stays bounded.
const MOST_IN_FLIGHT: usize = 4096;
/// UCX queues replies without limit, so a stream that only writes still looks at them this often.
const WRITES_PER_POLL: u32 = 64;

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

    #[inline]
    fn lock_for(&self, pe: Pe) -> MutexGuard<'_, State> {
        let state = self.lock();
        if state.worker.endpoints[pe.index()].is_some() {
            return state;
        }
        drop(state);
        self.connect(pe)
    }

    /// The card may have to be fetched from the peer, which is done without the lock.
    #[cold]
    fn connect(&self, pe: Pe) -> MutexGuard<'_, State> {
        let Some(card) = self.host.card_of(pe).and_then(Card::parse) else {
            self.host
                .fail(format_args!("{pe} has published no UCX address; use one installation on all hosts"))
        };
        let mut state = self.lock();
        state
            .worker
            .connect(pe, pe == self.host.job().pe, card)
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

    fn await_one(&self, ticket: Ticket) {
        self.host
            .drive_until(|| self.unless_gone(self.lock().worker.requests.is_complete(ticket)) == Some(true));
    }

    /// Waits for all that is in flight now, other threads' flushes included.
    fn await_all(&self, state: MutexGuard<'_, State>) {
        let Some(newest) = state.worker.requests.newest() else { return };
        drop(state);
        self.host.drive_until(|| {
            self.unless_gone(self.lock().worker.requests.is_complete_through(newest)) == Some(true)
        });
    }

    pub fn mapping(&self, pe: Pe, segment: SegmentId) -> Option<Dest<'static>> {
        self.lock_for(pe)
            .worker
            .endpoint(pe)
            .mapping(segment)
            .unwrap_or_else(|failure| self.fail(pe, failure))
    }

    /// `is_mapped` says that the runtime may also reach `pe` by itself.
    #[inline]
    pub fn issue(
        &self,
        pe: Pe,
        is_mapped: bool,
        completion: Completion,
        begin: impl FnOnce(&mut Endpoint) -> Outcome<Begun>,
    ) {
        let mut state = self.lock_for(pe);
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
            self.await_all(state);
        } else if let (Some(ticket), Completion::Blocking) = (ticket, completion) {
            drop(state);
            self.await_one(ticket);
        }
    }

    /// UCX's fence cannot hold back a store by the runtime, and its weak one orders only within a lane.
    pub fn fence(&self) {
        let mut state = self.lock();
        if state.needs_flush_to_fence {
            let issued = state.issued;
            self.flush(state);
            // Until now, another thread's fence had to wait as well.
            let mut state = self.lock();
            if state.issued == issued {
                (state.needs_flush_to_fence, state.is_unfenced) = (false, false);
            }
        } else if std::mem::take(&mut state.is_unfenced) {
            state.worker.fence().unwrap_or_else(|failure| self.host.fail(failure));
        }
    }

    pub fn quiet(&self) {
        self.flush(self.lock());
    }

    /// Endpoints are flushed one by one, since a worker's flush visits even those that are idle.
    fn flush(&self, mut state: MutexGuard<'_, State>) {
        let mut dirty = std::mem::take(&mut state.dirty);
        self.begin_flushes(&mut state, &dirty);
        dirty.clear();
        state.dirty = dirty;
        self.await_all(state);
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
    pub fn quiet_peer(&self, pe: Pe) {
        let mut state = self.lock();
        if let Some(index) = state.dirty.iter().position(|&dirty| dirty == pe) {
            state.dirty.swap_remove(index);
            self.begin_flushes(&mut state, &[pe]);
        }
        self.await_all(state);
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

    pub fn disconnect(&self, at_once: usize) {
        self.quiet();
        let job = self.host.job();
        // Each PE begins with itself, so that they do not all call on PE 0 together.
        for pe in (job.pe.0..job.n_pes).chain(0..job.pe.0).map(Pe) {
            let mut state = self.lock();
            if let Some(endpoint) = state.worker.endpoints[pe.index()].take() {
                self.admit(&mut state, endpoint.close());
            }
            if state.worker.requests.len() >= at_once {
                self.await_all(state);
            }
        }
        self.await_all(self.lock());
    }
}
