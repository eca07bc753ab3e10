//! A tool's own memory on every PE, and its own context for reaching it.
#![allow(unsafe_code)]

use crate::{
    Call, Completion, ContextOptions, Ctx, Team,
    access::{
        atomic::{self, AtomicOp, Word},
        ordering,
        rma::{self, Extent, Via},
        routes::Access,
    },
    agreement, fatal,
    mistake::latest_call,
    session::Session,
};
use mca_abi::{Dest, Pe, SegmentId, Target};

pub struct Link {
    session: &'static Session,
    memory: Dest<'static>,
    ctx: Ctx,
}

// SAFETY: the memory is only reached by atomics and one-sided operations, which any thread may make.
unsafe impl Sync for Link {}

impl Link {
    /// It is the first to use the workspace, and so gets the same part of it on every PE.
    pub fn new(call: Call, session: &'static Session, len: usize) -> Self {
        let memory = session.heap.reserve(len);
        // This also keeps every PE from writing until all have cleared their memory.
        let (false, Some(memory)) = (agreement::any(call, session.process, memory.is_none()), memory) else {
            fatal(call, format_args!("the tool needs {len} bytes of workspace; raise oshmem_workspace_size"))
        };
        let ctx = Ctx::create(call, Team::WORLD, ContextOptions::default()).expect("the world is a team");
        Self { session, memory, ctx }
    }

    fn via(&self) -> Via {
        Via(latest_call(), self.ctx)
    }
}

impl oshmem_tool::Link for Link {
    fn memory(&self) -> *mut u8 {
        self.memory.as_ptr()
    }

    fn mapped(&self, pe: u32) -> Option<*mut u8> {
        let offset = self.session.heap.segment.memory.offset_of(self.memory)?;
        let target = Target { pe: Pe(pe), segment: SegmentId::Heap, offset };
        Some(self.session.router.route(Access::Put, target, self.memory.len()).mapped?.as_ptr())
    }

    fn is_all_mapped(&self) -> bool {
        self.session.agreement.is_all_mapped
    }

    fn put(&self, pe: u32, offset: usize, bytes: &[u8]) {
        let (dest, extent) = (self.memory.part(offset, bytes.len()), Extent { count: bytes.len(), size: 1 });
        // SAFETY: the bytes outlive a blocking put, and the target is the link's.
        unsafe {
            rma::put(self.via(), dest.as_ptr(), bytes.as_ptr(), extent, pe as i32, Completion::Blocking)
        };
        ordering::fence(self.via());
    }

    fn atomic(&self, pe: u32, offset: usize, op: AtomicOp, operand: u64) -> u64 {
        let word = self.memory.part(offset, size_of::<u64>()).as_ptr().cast::<u64>();
        // SAFETY: the word is the link's.
        unsafe { atomic::fetch(self.via(), word, u64::atomic(op, operand, 0), pe as i32) }
    }

    fn wait(&self, done: &mut dyn FnMut() -> bool) {
        self.session.engine.watch_for(|| None, done);
    }
}
