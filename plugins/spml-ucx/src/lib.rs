//! spml `ucx`: one-sided operations over UCX's UCP layer.
//!
//! A context names a `stream`, which is a locked `worker` with an `endpoint` to each peer that it
//! has addressed, and its `requests` in flight. `neighbours` finds what needs none of them.
//! An endpoint's `lanes` decide what a fence and a quiet must do.
#![cfg(has_ucx)]

mod domain;
mod endpoint;
mod inbox;
mod lanes;
mod library;
mod neighbours;
mod ports;
mod record;
mod region;
mod requests;
mod selection;
mod stream;
mod streams;
mod transports;
mod worker;

use btl::Flags;
use domain::Domain;
use endpoint::Endpoint;
use inbox::Inbox;
use library::Outcome;
use mca_abi::{Atomic, Dest, Host, HostHandle, Patience, Pe, Request, SegmentId, Segments, Source, Target};
use mca_params::{Param, parameters};
use mca_registry::{Component, Refusal, component};
use neighbours::Neighbours;
use record::{Record, SegmentRecord};
use region::Region;
use requests::Begun;
use selection::Plan;
use spml::{
    Completion, Context, ContextOptions, Doorbells, Needs, Route, RuntimeHandle, Signal, Spml, Strides,
};
use std::sync::{Arc, OnceLock};
use stream::Stream;
use streams::Streams;
use worker::Worker;

parameters! {
    struct Settings, prefix "spml_ucx_" {
        /// How many private or serialized contexts get a UCX worker of their own. Any more share
        /// the default context's.
        context_workers: u32 = "7", allowed "0..1024";
        /// Whether to register the heap without blocking, so that a card with on-demand paging
        /// pins pages as they are used.
        heap_reg_nb: bool = "0";
        /// How many endpoints finalize closes at a time.
        num_disconnect: u32 = "16", allowed "1..65536";
        /// 0 leaves a fence to UCX. 1, 2 and 3 make it wait for earlier operations to complete,
        /// for a network that reorders packets.
        strong_sync: u32 = "0", allowed "0..3";
    }
}

/// The workers come first, so that they are gone before the memory that they serve.
struct Ucx {
    streams: Streams,
    /// By segment.
    regions: [OnceLock<Region>; 2],
    neighbours: OnceLock<Neighbours>,
    inbox: Arc<Inbox>,
    address: Vec<u8>,
    domain: Arc<Domain>,
    plan: Plan,
    settings: Settings,
    host: HostHandle<'static>,
}

component!(spml ucx, Ucx, on_demand);

impl Component for Ucx {
    const SUMMARY: &'static str = "one-sided operations over UCX";
    const PRIORITY: i32 = 21;
    const PARAMS: &'static [Param] = Settings::PARAMS;

    fn open(host: HostHandle<'static>, is_named: bool) -> Result<Self, Refusal> {
        let (domain, plan) = selection::open(host, is_named)?;
        let (domain, n_pes) = (Arc::new(domain), host.job().n_pes as usize);
        let (inbox, settings) = (Arc::new(Inbox::new(n_pes)), Settings::read(|name| host.value(name)));
        let failed = |failure| Refusal::Failed(format!("{failure}; UCX_LOG_LEVEL=diag shows more"));
        let mut worker = Worker::new(&domain, n_pes).map_err(failed)?;
        if host.job().n_hosts > 1 && domain.resources.have_shared_memory() && neighbours::may_be_hidden() {
            worker.idle_patience = Patience::Brief;
        }
        worker.deliver_to(&inbox).map_err(failed)?;
        let address = worker.address().map_err(failed)?;
        let streams = Streams::new(host, domain.clone(), worker, settings.context_workers);
        let (regions, neighbours) = Default::default();
        Ok(Self { streams, regions, neighbours, inbox, address, domain, plan, settings, host })
    }
}

impl Ucx {
    #[inline]
    fn neighbours(&self) -> &Neighbours {
        self.neighbours.get().expect("start comes first")
    }

    #[inline]
    fn issue(
        &self,
        request: &mut Request,
        context: Context,
        pe: Pe,
        completion: Completion,
        begin: impl FnOnce(&mut Endpoint) -> Outcome<Begun>,
    ) -> bool {
        self.streams.of(context).issue(request, (pe, self.neighbours().is_mapped(pe)), completion, begin)
    }

    fn packed_key(&self, id: SegmentId, memory: Dest<'static>) -> Vec<u8> {
        let refused = |failure| -> ! {
            self.host.fail(format_args!(
                "cannot register the {} bytes of the {id}: {failure}; raise ulimit -l, or lower SHMEM_SYMMETRIC_SIZE",
                memory.len()
            ))
        };
        let is_lazy = id == SegmentId::Heap && self.settings.heap_reg_nb;
        let register = || Region::register(&self.domain, memory, is_lazy).unwrap_or_else(|why| refused(why));
        self.regions[id as usize].get_or_init(register).packed_key().unwrap_or_else(|why| refused(why))
    }

    /// A fence or a quiet. A context that has no worker yet has nothing to do.
    fn order(
        &self,
        request: &mut Request,
        context: Context,
        attempt: impl FnOnce(&Stream, &mut Request) -> bool,
    ) -> bool {
        let stream = self.streams.existing(context);
        request.is_unbuffered = stream.is_none();
        stream.is_none_or(|stream| attempt(stream, request))
    }
}

impl Spml for Ucx {
    fn prepare(&self, runtime: RuntimeHandle<'static>) -> Needs {
        self.inbox.runtime.get_or_init(|| runtime);
        // A card pins what it registers, and UCX's posix and huge-page allocators commit every page.
        let pins_memory = self.domain.resources.have_a_card() || self.plan.allocates_heap;
        Needs { pins_memory, agreement: self.plan.in_words().into() }
    }

    fn allocate_heap(&self, len: usize) -> Dest<'static> {
        if !self.plan.allocates_heap {
            return Dest::EMPTY;
        }
        // UCX would write such a heap into /dev/shm, page by page, until the host had no memory left.
        let share = region::host_memory() / selection::pes_here(self.host);
        if len > share {
            self.host.fail(format_args!(
                "cannot make a heap of {len} bytes: this host has {share} for each PE; lower SHMEM_SYMMETRIC_SIZE"
            ));
        }
        let region =
            Region::allocate(&self.domain, len, self.settings.heap_reg_nb).unwrap_or_else(|failure| {
                self.host.fail(format_args!(
                    "cannot make a heap of {len} bytes: {failure}; lower SHMEM_SYMMETRIC_SIZE"
                ))
            });
        self.regions[SegmentId::Heap as usize].get_or_init(|| region).memory
    }

    fn start(&self, segments: &Segments) {
        let ids = [SegmentId::Heap, SegmentId::Statics];
        let keys = ids.map(|id| self.packed_key(id, segments[id].memory));
        let records = ids.map(|id| SegmentRecord::new(segments[id].memory, &keys[id as usize]));
        self.host.publish(Record { segments: records, worker: &self.address }.to_bytes().as_slice().into());
        let runtime = self.plan.allocates_heap.then(|| *self.inbox.runtime.wait());
        self.neighbours.get_or_init(|| Neighbours::new(self.host, segments, runtime));
    }

    fn route(&self, pe: Pe, segment: SegmentId) -> Route {
        let Route { key, flags } = self.neighbours().route(&self.streams.main, pe, segment);
        let allowed = if self.plan.has_cpu_atomics { Flags::ALL } else { Flags::PUT | Flags::GET };
        Route { key, flags: flags.limited_to(allowed) }
    }

    fn create_context(&self, options: ContextOptions) -> Context {
        self.streams.take(options)
    }

    fn destroy_context(&self, context: Context) {
        self.streams.give_back(context);
    }

    fn try_put(
        &self,
        request: &mut Request,
        context: Context,
        target: &Target,
        source: Source<'_>,
        completion: Completion,
    ) -> bool {
        self.issue(request, context, target.pe, completion, |endpoint| endpoint.put(target, source))
    }

    fn try_get(
        &self,
        request: &mut Request,
        context: Context,
        dest: Dest<'_>,
        target: &Target,
        completion: Completion,
    ) -> bool {
        self.issue(request, context, target.pe, completion, |endpoint| endpoint.get(dest, target))
    }

    fn try_put_strided(
        &self,
        request: &mut Request,
        context: Context,
        target: &Target,
        source: Source<'_>,
        strides: &Strides,
    ) -> bool {
        request.steps(strides.count, |index, request| {
            let block = source.part(index * strides.local, strides.block);
            self.try_put(request, context, &target.skip(index * strides.remote), block, Completion::Blocking)
        })
    }

    /// The blocks are all in flight together.
    fn try_get_strided(
        &self,
        request: &mut Request,
        context: Context,
        dest: Dest<'_>,
        target: &Target,
        strides: &Strides,
    ) -> bool {
        request.steps(strides.count + 1, |index, request| {
            if index == strides.count {
                return self.try_quiet_pe(request, context, target.pe);
            }
            let block = dest.part(index * strides.local, strides.block);
            self.try_get(request, context, block, &target.skip(index * strides.remote), Completion::Deferred)
        })
    }

    fn try_put_signal(
        &self,
        request: &mut Request,
        context: Context,
        target: &Target,
        source: Source<'_>,
        signal: &Signal,
        completion: Completion,
    ) -> bool {
        request.steps(3, |step, request| match step {
            0 => self.try_put(request, context, target, source, completion),
            1 => self.try_fence(request, context),
            _ => self.try_post_atomic(request, context, &signal.target, &signal.atomic),
        })
    }

    fn try_post_atomic(
        &self,
        request: &mut Request,
        context: Context,
        target: &Target,
        atomic: &Atomic,
    ) -> bool {
        self.issue(request, context, target.pe, Completion::Deferred, |endpoint| {
            endpoint.atomic(None, target, atomic)
        })
    }

    fn try_fetch_atomic(
        &self,
        request: &mut Request,
        context: Context,
        result: Dest<'_>,
        target: &Target,
        atomic: &Atomic,
        completion: Completion,
    ) -> bool {
        self.issue(request, context, target.pe, completion, |endpoint| {
            endpoint.atomic(Some(result), target, atomic)
        })
    }

    fn try_fence(&self, request: &mut Request, context: Context) -> bool {
        self.order(request, context, |stream, request| match self.settings.strong_sync {
            0 => stream.fence(request),
            _ => stream.quiet(request),
        })
    }

    fn try_quiet(&self, request: &mut Request, context: Context) -> bool {
        self.order(request, context, Stream::quiet)
    }

    fn try_quiet_pe(&self, request: &mut Request, context: Context, pe: Pe) -> bool {
        self.order(request, context, |stream, request| stream.quiet_peer(request, pe))
    }

    fn try_send(&self, request: &mut Request, pe: Pe, tag: u64, bytes: Source<'_>, after_puts: bool) -> bool {
        let (main, me) = (&self.streams.main, self.host.job().pe);
        request.steps(2, |step, request| match step {
            // A message may take another lane than the puts, and UCX's fence does not cover it.
            0 => !after_puts || main.quiet_peer(request, pe),
            _ => main.issue(request, (pe, false), Completion::Blocking, |endpoint| {
                Ok(endpoint.send(me, tag, bytes))
            }),
        })
    }

    fn progress(&self) -> bool {
        self.streams.iter().fold(false, |is_busy, stream| stream.progress() | is_busy)
    }

    fn arm(&self, doorbells: &mut Doorbells) {
        self.streams.iter().for_each(|stream| doorbells.push(stream.arm()));
    }

    fn try_disconnect(&self, request: &mut Request) -> bool {
        let streams: Vec<_> = self.streams.iter().collect();
        request.steps(2 * streams.len(), |step, request| match step % 2 {
            0 => streams[step / 2].quiet(request),
            _ => streams[step / 2].disconnect(request, self.settings.num_disconnect as usize),
        })
    }
}
