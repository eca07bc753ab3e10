//! Overlaps the cache misses of atomics that fetch nothing.
//!
//! A locked instruction waits for its line, and nothing passes it. In a long stream of them, each
//! call only queues its atomic, which is prefetched and applied some calls later. The standard allows
//! that until the next fence or quiet. The route table is closed meanwhile, so any other call ends the
//! stream first. If there is none, the helper thread applies what is left.
//!
//! Only the thread that has initialised the library defers. Programs do call from several threads at
//! once without having asked for that level, and must lose no update for it.
#![allow(unsafe_code)]

use super::{
    atomic::{Atomic, AtomicOp},
    delay_line::DelayLine,
    inline_table::INLINE_TABLE,
    routes::{self, Access},
    sampler::{Sample, Sampler},
    thread::this_thread,
};
use crate::{
    Call, Ctx,
    progress::{self, now_ns},
    session,
};
use mca_abi::Dest;
use std::sync::{
    Mutex,
    atomic::{AtomicUsize, Ordering},
};

static LINE: &DelayLine = &INLINE_TABLE.line;
static POLICY: Mutex<Policy> = Mutex::new(Policy { sampler: None, sessions: Vec::new(), began_at: 0 });

/// The line's count at which the stream is ended, to be timed.
static ENDS_AT: AtomicUsize = AtomicUsize::new(0);

/// The thread that may begin and end streams.
static OWNER: AtomicUsize = AtomicUsize::new(0);

#[inline(always)]
fn is_owner() -> bool {
    OWNER.load(Ordering::Relaxed) == this_thread()
}

/// When streams begin.
struct Policy {
    /// `None` while deferral is off.
    sampler: Option<Sampler>,
    /// The contexts that have asked for batching.
    sessions: Vec<Ctx>,
    /// The line's count when the latest began.
    began_at: usize,
}

pub(crate) fn switch_on(neighbours: usize) {
    switch(Some(Sampler::new(neighbours)));
}

pub(crate) fn switch_off() {
    switch(None);
}

/// Threads that post at once would fight over the count, so it is off for them. No other call runs beside this.
fn switch(sampler: Option<Sampler>) {
    OWNER.store(this_thread(), Ordering::Relaxed);
    complete();
    let mut policy = POLICY.lock().unwrap();
    (policy.sampler, policy.sessions) = (sampler, Vec::new());
    policy.count_afresh();
}

/// `shmem_ctx_session_start` and `_stop`.
pub fn set_batching(call: Call, ctx: Ctx, is_batching: bool) {
    session::current(call);
    let mut policy = POLICY.lock().unwrap();
    policy.sessions.retain(|&other| other != ctx);
    if is_batching && ctx != Ctx::INVALID && policy.sampler.is_some() {
        policy.sessions.push(ctx);
    }
    policy.count_afresh();
}

/// Returns whether this atomic may be applied with no further thought.
#[inline(always)]
pub(super) fn count_post() -> bool {
    let left = INLINE_TABLE.posts_left();
    if left > 1 {
        INLINE_TABLE.set_posts_left(left - 1);
    }
    left != 1
}

/// Returns whether the atomic has joined a stream that is under way.
#[inline(always)]
pub(super) fn join(ctx: Ctx, dest: *mut u8, atomic: Atomic, pe: i32) -> bool {
    // A set is often a flag, which somebody awaits.
    if atomic.op == AtomicOp::Swap || INLINE_TABLE.adder() != this_thread() {
        return false;
    }
    let Some(word) = word_of(ctx, dest, atomic, pe) else { return false };
    // SAFETY: only the owner comes here.
    if unsafe { LINE.add(word, atomic.op, atomic.operand) } {
        begin_batch();
    }
    true
}

/// For the thread whose atomic has ended a batch, here or in `shmem_inline.h`.
#[inline(never)]
pub extern "C" fn begin_batch() {
    LINE.begin_batch();
    if LINE.added() >= ENDS_AT.load(Ordering::Relaxed) {
        complete();
    }
    progress::current().inspect(|engine| engine.note_issue());
}

/// For one that has not. Returns whether it has begun a stream; if not, it is the caller's to check and apply.
#[inline]
pub(super) fn begin(ctx: Ctx, dest: *mut u8, atomic: Atomic, pe: i32) -> bool {
    if atomic.op == AtomicOp::Swap {
        complete();
        return false;
    }
    INLINE_TABLE.posts_left() == 1
        && word_of(ctx, dest, atomic, pe).is_some_and(|word| try_begin(ctx, dest, word))
        && join(ctx, dest, atomic, pe)
}

#[inline(always)]
fn word_of(ctx: Ctx, dest: *mut u8, atomic: Atomic, pe: i32) -> Option<Dest<'static>> {
    let peer = routes::peer(ctx.translate(pe)?)?;
    routes::lookup_at(peer, Access::Atomic, dest, atomic.width as usize).filter(|word| atomic.fits(*word))
}

#[cold]
fn try_begin(ctx: Ctx, dest: *mut u8, word: Dest<'_>) -> bool {
    let policy = &mut *POLICY.lock().unwrap();
    if !is_owner() {
        (policy.sampler, policy.sessions) = (None, Vec::new());
    }
    let sample = Sample { symmetric: dest.addr(), mapped: word.as_ptr().addr() };
    let begins = match &policy.sessions[..] {
        [] => policy.sampler.as_mut().is_some_and(|sampler| sampler.add(sample, now_ns())),
        sessions => sessions.contains(&ctx),
    };
    if begins {
        policy.began_at = LINE.added();
        let trial_len = policy.judge().map_or(usize::MAX, |sampler| sampler.trial_len());
        ENDS_AT.store(policy.began_at.saturating_add(trial_len), Ordering::Relaxed);
        routes::begin_deferring();
        INLINE_TABLE.set_adder(this_thread());
    }
    policy.count_afresh();
    begins
}

/// Ends the stream, if there is one.
#[inline(always)]
pub(crate) fn complete() {
    #[cold]
    fn end() {
        LINE.apply_all();
        // The owner may be adding.
        if !is_owner() {
            return;
        }
        LINE.cut_batch_short();
        INLINE_TABLE.set_adder(0);
        routes::end_deferring();
        let policy = &mut *POLICY.lock().unwrap();
        let len = LINE.added() - policy.began_at;
        if let Some(sampler) = policy.judge() {
            sampler.note_stream(len, now_ns());
        }
        policy.count_afresh();
    }
    if routes::is_deferring() {
        end();
    }
}

/// For the helper thread. The stream goes on, and its next atomic calls for the helper again.
/// Returns whether it must look once more, for one that is being added just now.
pub(crate) fn deliver() -> bool {
    let was_adding = LINE.cut_batch_short();
    LINE.apply_all();
    was_adding
}

impl Policy {
    /// The sampler, unless the program has asked for batching.
    fn judge(&mut self) -> Option<&mut Sampler> {
        self.sampler.as_mut().filter(|_| self.sessions.is_empty())
    }

    fn count_afresh(&self) {
        let period = |sampler: &Sampler| if self.sessions.is_empty() { sampler.period() } else { 1 };
        INLINE_TABLE.set_posts_left(self.sampler.as_ref().map_or(0, period));
    }
}
