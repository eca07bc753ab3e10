//! spml `yoda`: one-sided operations over any BTL. No call here waits; the runtime does.
//!
//! [`path`] decides how each operation travels, and `operations` sends it that way. What a BTL cannot do
//! by itself goes as a frame: `emulate` writes frames to a `channel`, `batching` decides when they
//! leave, and `serve` obeys them. `forecast` and `answering` decide when the answers leave. `relay` and `lease`
//! carry a whole host's frames through one partner.

mod answering;
mod batching;
mod bounce;
mod buffer;
mod channel;
mod connection;
mod context;
pub mod decoder;
mod emulate;
mod forecast;
pub mod frame;
mod lane;
mod lanes;
mod lease;
mod limits;
mod lock;
mod operations;
mod ordering;
pub mod path;
mod rdma;
mod relay;
mod serve;
mod table;
mod transfers;
mod watch;

use batching::Urgency;
use btl::Btl;
use context::Context;
use emulate::Writer;
use lane::{Acks, Shared};
use lanes::Lanes;
use limits::{Budget, Limits};
use mca_abi::{Atomic, Dest, Host, HostHandle, Pe, Request, SegmentId, Segments, Slice, Source, Target};
use mca_params::{Param, Size, parameters};
use mca_registry::{Component, Refusal, component};
use operations::Operations;
use spml::{
    Completion, ContextOptions, Doorbells, Driver, Needs, Route, RuntimeHandle, Signal, Spml, Strides,
    Update, Word,
};
use std::{
    sync::{OnceLock, atomic::Ordering},
    time::Duration,
};
use watch::Watch;

parameters! {
    struct Settings, prefix "spml_yoda_" {
        /// The largest put that is copied to a buffer, to share a system call with others or to
        /// spare a registration. 0 turns buffering off.
        bounce_size: Size = "16K", allowed "0..1048576", variables "BOUNCE_SIZE";
        /// How many registered buffers a BTL that does RDMA has for such copies. 0 turns buffering off.
        max_bounce_buffers: u32 = "128", variables "MAX_BOUNCE_BUFFERS";
        /// The most memory that this PE's operations, messages and replies take while they wait to
        /// leave. Past it the fullest buffers leave, and senders wait.
        buffer_limit: Size = "32M";
        /// From this length on, btl `tcp` sends the heap's own pages with no copy. A blocking put then waits for its ack.
        lend_size: Size = "1M";
        /// Send what is for the PEs of another host to one partner there, which applies it to their memory.
        by_host: bool = "true";
        /// After one to two times this many milliseconds of silence, another PE takes a partner's place. 0 is never.
        partner_patience: u32 = "1000";
        /// How many private contexts get connections of their own. Any more share the default context's.
        lanes: u32 = "7", allowed "0..15";
    }
}

struct Yoda {
    host: HostHandle<'static>,
    settings: Settings,
    lanes: OnceLock<Lanes>,
    default_context: OnceLock<spml::Context>,
}

component!(spml yoda, Yoda);

impl Component for Yoda {
    const SUMMARY: &'static str = "one-sided operations over the BTLs";
    const PRIORITY: i32 = 10;
    const PARAMS: &'static [Param] = Settings::PARAMS;

    fn open(host: HostHandle<'static>, _is_named: bool) -> Result<Self, Refusal> {
        let settings = Settings::read(|name| host.value(name));
        Ok(Self { host, settings, lanes: OnceLock::new(), default_context: OnceLock::new() })
    }
}

impl Yoda {
    #[inline]
    fn lanes(&self) -> &Lanes {
        self.lanes.get().expect("prepare is the first call")
    }

    fn may_go_by_host(&self) -> bool {
        self.settings.by_host && self.heap_tail() > 0
    }

    /// Whoever waits for a context drives its lane from then on.
    #[inline(always)]
    fn attempt(&self, context: spml::Context, attempt: impl FnOnce(&Lanes, &Context) -> bool) -> bool {
        let context = Context::of(context);
        let is_complete = attempt(self.lanes(), context);
        if !is_complete && context.lane != 0 {
            Lanes::adopt(context.lane);
        }
        is_complete
    }

    /// A fence or a quiet, which sends nothing.
    #[inline(always)]
    fn order(
        &self,
        request: &mut Request,
        context: spml::Context,
        attempt: impl FnOnce(&Lanes, &mut Request, &Context) -> bool,
    ) -> bool {
        request.is_unbuffered = self.attempt(context, |lanes, context| attempt(lanes, request, context));
        request.is_unbuffered
    }

    #[inline(never)]
    fn operate(
        &self,
        context: spml::Context,
        target: &Target,
        attempt: impl FnOnce(Operations<'_>) -> bool,
    ) -> bool {
        self.attempt(context, |lanes, context| {
            let lane = lanes.of(context, target.pe);
            lane.destination(target.pe).is_some_and(|to| attempt(Operations { lane, context, to }))
        })
    }

    #[inline(always)]
    fn join_batch(&self, request: &Request, context: spml::Context, word: Word) -> bool {
        !request.is_begun && self.join_batches(context, Slice::new(&[word])) > 0
    }
}

impl Spml for Yoda {
    fn prepare(&self, runtime: RuntimeHandle<'static>) -> Needs {
        let (host, job, settings) = (self.host, self.host.job(), &self.settings);
        let patience = Duration::from_millis(settings.partner_patience.into());
        let shared = Shared {
            host,
            runtime,
            job,
            first_neighbour: host.pe_on_host(host.host_of(job.pe), 0),
            limits: Limits::new(settings, job),
            budget: Budget::new(settings.buffer_limit.0),
            segments: OnceLock::new(),
            is_by_host: false.into(),
            watch: (self.may_go_by_host() && !patience.is_zero()).then(|| Watch::new(host, patience)),
            served: 0.into(),
        };
        self.lanes.get_or_init(|| Lanes::new(shared, settings.lanes)).main.modules.needs()
    }

    fn heap_tail(&self) -> usize {
        lease::table_len(self.host.job())
    }

    fn start(&self, segments: &Segments) {
        let main = &self.lanes().main;
        main.shared.segments.get_or_init(|| *segments);
        main.modules.all.iter().for_each(|module| module.btl.start(segments, module.capabilities.flags));
    }

    fn note_hosts_are_mapped(&self) {
        self.lanes().main.shared.is_by_host.store(self.may_go_by_host(), Ordering::Relaxed);
    }

    fn try_route(&self, pe: Pe, segment: SegmentId, route: &mut Route) -> bool {
        self.lanes().main.destination(pe).map(|to| *route = to.connection.route(segment)).is_some()
    }

    fn transport_to(&self, pe: Pe) -> mca_abi::Text<'static> {
        self.lanes().main.destination(pe).map_or("", |to| to.connection.main.module.name).into()
    }

    fn create_context(&self, options: ContextOptions) -> spml::Context {
        let context = Context::create(if options.is_private { self.lanes().take() } else { 0 });
        self.default_context.get_or_init(|| context);
        context
    }

    fn destroy_context(&self, context: spml::Context) {
        self.lanes().give_back(Context::of(context).lane);
        Context::destroy(context);
    }

    fn try_put(
        &self,
        request: &mut Request,
        context: spml::Context,
        target: &Target,
        source: Source<'_>,
        completion: Completion,
    ) -> bool {
        Update::put(source).is_some_and(
            #[inline(always)]
            |update| self.join_batch(request, context, Word { target: *target, update }),
        ) || self
            .operate(context, target, |on| on.put(request, target, source, completion, Urgency::Ordinary))
    }

    /// A context's own lane knows only the peers that it serves, so no other's word joins a batch there.
    #[inline(always)]
    fn join_batches(&self, context: spml::Context, words: Slice<'_, Word>) -> usize {
        let context = Context::of(context);
        let Some(lane) = self.lanes().get(context.lane) else { return 0 };
        lane.join_batches(context, &words)
    }

    fn try_get(
        &self,
        request: &mut Request,
        context: spml::Context,
        dest: Dest<'_>,
        target: &Target,
        completion: Completion,
    ) -> bool {
        self.operate(context, target, |on| on.get(request, dest, target, completion))
    }

    fn try_put_strided(
        &self,
        request: &mut Request,
        context: spml::Context,
        target: &Target,
        source: Source<'_>,
        strides: &Strides,
    ) -> bool {
        self.operate(context, target, |on| on.put_strided(request, target, source, strides))
    }

    fn try_get_strided(
        &self,
        request: &mut Request,
        context: spml::Context,
        dest: Dest<'_>,
        target: &Target,
        strides: &Strides,
    ) -> bool {
        self.operate(context, target, |on| on.get_strided(request, dest, target, strides))
    }

    fn try_put_signal(
        &self,
        request: &mut Request,
        context: spml::Context,
        target: &Target,
        source: Source<'_>,
        signal: &Signal,
        completion: Completion,
    ) -> bool {
        self.operate(context, target, |on| on.put_signal(request, target, source, signal, completion))
    }

    fn try_post_atomic(
        &self,
        request: &mut Request,
        context: spml::Context,
        target: &Target,
        atomic: &Atomic,
    ) -> bool {
        self.join_batch(request, context, Word { target: *target, update: Update::of(atomic) })
            || self.operate(context, target, |on| on.post_atomic(request, target, atomic))
    }

    fn try_fetch_atomic(
        &self,
        request: &mut Request,
        context: spml::Context,
        result: Dest<'_>,
        target: &Target,
        atomic: &Atomic,
        completion: Completion,
    ) -> bool {
        self.operate(context, target, |on| on.fetch_atomic(request, result, target, atomic, completion))
    }

    fn try_fence(&self, request: &mut Request, context: spml::Context) -> bool {
        self.order(request, context, Lanes::fence)
    }

    fn try_quiet(&self, request: &mut Request, context: spml::Context) -> bool {
        self.order(request, context, Lanes::quiet)
    }

    fn try_quiet_pe(&self, request: &mut Request, context: spml::Context, pe: Pe) -> bool {
        self.order(request, context, |lanes, request, context| lanes.quiet_pe(request, context, pe))
    }

    /// A message goes on the PE's own stream, which puts through a partner or by RDMA do not take.
    fn try_send(&self, request: &mut Request, pe: Pe, tag: u64, bytes: Source<'_>, after_puts: bool) -> bool {
        let (lane, context) = (&self.lanes().main, Context::of(*self.default_context.wait()));
        request.steps(3, |step, request| match step {
            0 | 1 if !after_puts => true,
            0 => lane.relay_to(pe).is_none_or(|relay| lane.await_channel(request, context, &relay.channel)),
            1 => lane.transfers.await_those_of(request, context.id(), Some(pe)),
            _ => Writer { lane, context: None, channel: &lane.peer(pe).channel }
                .send_message(request, tag, bytes),
        })
    }

    fn served(&self) -> u64 {
        self.lanes().main.shared.served.load(Ordering::Relaxed)
    }

    fn progress(&self) -> bool {
        self.lanes().progress(Driver::Waiter, true)
    }

    fn progress_for(&self, driver: Driver) -> bool {
        self.lanes().progress(driver, driver == Driver::Timer)
    }

    fn arm(&self, doorbells: &mut Doorbells) {
        self.lanes().arm(doorbells, Acks::Leave);
    }

    fn arm_holding_acks(&self, doorbells: &mut Doorbells) {
        self.lanes().arm(doorbells, Acks::Stay);
    }
}
