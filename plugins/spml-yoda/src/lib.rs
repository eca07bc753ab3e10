//! spml `yoda`: one-sided operations over any BTL.
//!
//! [`path`] decides how each operation travels. What a BTL cannot do by itself goes as a frame
//! on its stream: `emulate` writes frames, `outbox` batches them, and `serve` obeys them.

pub mod decoder;
mod emulate;
mod engine;
pub mod frame;
mod link;
mod outbox;
pub mod path;
mod peer;
mod rdma;
mod serve;

use emulate::{Quota, Urgency};
use engine::Engine;
use mca_abi::{Atomic, Dest, HostHandle, Pe, SegmentId, Segments, Source, Target};
use mca_params::{Param, Size, parameters};
use mca_registry::{Component, Refusal, component};
use spml::{
    Completion, Context, ContextOptions, Doorbells, Needs, Route, RuntimeHandle, Signal, Spml, Strides,
};
use std::sync::OnceLock;

parameters! {
    struct Settings, prefix "spml_yoda_" {
        /// The largest put that is copied to a buffer, to share a system call with others or to
        /// spare a registration. 0 turns buffering off.
        bounce_size: Size = "16K", allowed "0..1048576", variables "BOUNCE_SIZE";
        /// How many buffers one context may have waiting to leave. 0 turns buffering off.
        max_bounce_buffers: u32 = "128", variables "MAX_BOUNCE_BUFFERS";
        /// The most memory that this PE's buffers take; past it, senders wait.
        buffer_limit: Size = "32M";
    }
}

struct Yoda {
    host: HostHandle<'static>,
    engine: OnceLock<Engine>,
}

component!(spml yoda, Yoda);

impl Component for Yoda {
    const SUMMARY: &'static str = "one-sided operations over the BTLs";
    const PRIORITY: i32 = 10;
    const PARAMS: &'static [Param] = Settings::PARAMS;

    fn open(host: HostHandle<'static>, _is_named: bool) -> Result<Self, Refusal> {
        Ok(Self { host, engine: OnceLock::new() })
    }
}

impl Yoda {
    #[inline]
    fn engine(&self) -> &Engine {
        self.engine.get().expect("prepare is the first call")
    }
}

impl Spml for Yoda {
    fn prepare(&self, runtime: RuntimeHandle<'static>) -> Needs {
        self.engine.get_or_init(|| Engine::new(self.host, runtime)).transports.needs()
    }

    fn start(&self, segments: &Segments) {
        self.engine().start(segments);
    }

    fn route(&self, pe: Pe, segment: SegmentId) -> Route {
        let engine = self.engine();
        engine.link(engine.peer(pe)).route(segment)
    }

    fn create_context(&self, _options: ContextOptions) -> Context {
        Quota::create()
    }

    fn destroy_context(&self, context: Context) {
        Quota::destroy(context);
    }

    fn put(&self, context: Context, target: &Target, source: Source<'_>, completion: Completion) {
        self.engine().put(context, target, source, completion, Urgency::Ordinary);
    }

    fn get(&self, context: Context, dest: Dest<'_>, target: &Target, completion: Completion) {
        self.engine().get(context, dest, target, completion);
    }

    fn put_strided(&self, context: Context, target: &Target, source: Source<'_>, strides: &Strides) {
        if !self.engine().put_packed(context, target, source, strides) {
            strides.put_each(self, context, target, source);
        }
    }

    fn get_strided(&self, context: Context, dest: Dest<'_>, target: &Target, strides: &Strides) {
        if !self.engine().get_packed(context, dest, target, strides) {
            strides.get_each(self, context, dest, target);
        }
    }

    fn put_signal(
        &self,
        context: Context,
        target: &Target,
        source: Source<'_>,
        signal: &Signal,
        completion: Completion,
    ) {
        let engine = self.engine();
        engine.put(context, target, source, completion, Urgency::MoreFollows);
        engine.order(engine.peer(target.pe));
        engine.post_atomic(context, &signal.target, &signal.atomic);
    }

    fn post_atomic(&self, context: Context, target: &Target, atomic: &Atomic) {
        self.engine().post_atomic(context, target, atomic);
    }

    fn fetch_atomic(
        &self,
        context: Context,
        result: Dest<'_>,
        target: &Target,
        atomic: &Atomic,
        completion: Completion,
    ) {
        self.engine().fetch_atomic(context, result, target, atomic, completion);
    }

    fn fence(&self, _context: Context) {
        self.engine().fence();
    }

    fn quiet(&self, _context: Context) {
        self.engine().quiet();
    }

    fn send(&self, pe: Pe, tag: u64, bytes: Source<'_>, after_puts: bool) {
        let engine = self.engine();
        if after_puts {
            engine.complete_transfers();
        }
        engine.send_message(engine.peer(pe), tag, bytes);
    }

    fn progress(&self) -> bool {
        self.engine().progress()
    }

    fn arm(&self, doorbells: &mut Doorbells) {
        self.engine().arm(doorbells);
    }
}
