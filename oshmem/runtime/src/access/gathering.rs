//! Gathers a stream of words for peers that are not mapped, and gives them to the SPML together.
//!
//! The way through the SPML is most of what such a word costs. So once one has joined a batch there, and would
//! not have left yet, those that follow on the default context are only noted. Any other call hands them
//! over first. If there is none, the helper thread does.
//!
//! As in [`deferral`](super::deferral), only the thread that has initialised the library gathers.
#![allow(unsafe_code)]

use super::{
    rma::Via,
    routes::{self, Access},
    thread::this_thread,
    word_queue::WordQueue,
};
use crate::{
    Call, Ctx, mistake,
    progress::{self, Engine},
    session::{self, Session},
    tool,
};
use mca_abi::{AtomicOp, Request};
use spml::{Update, Word};
use std::sync::atomic::{
    AtomicUsize,
    Ordering::{Acquire, Relaxed, Release},
};

static QUEUE: WordQueue = WordQueue::new();

/// The thread that may gather, or 0.
static OWNER: AtomicUsize = AtomicUsize::new(0);

/// The owner while it gathers, or one of the two below.
static STATE: AtomicUsize = AtomicUsize::new(IDLE);
/// The queue is empty. Only the owner can know that it stays so.
const IDLE: usize = 0;
/// Another thread has handed words over. Their batch may have left, so the next word must ask the SPML.
const INTERRUPTED: usize = 1;

/// How many of the queue's words the default context's counters include. The SPML has taken those.
static COUNTED: AtomicUsize = AtomicUsize::new(0);

/// A tool's threads make calls that must not wait for the program's words.
pub(crate) fn switch_on(session: &Session) {
    if !tool::is_attached() {
        QUEUE.set_context(session.contexts.spml_default());
        OWNER.store(this_thread(), Relaxed);
    }
}

/// No other call runs beside this.
pub(crate) fn switch_off(call: Call) {
    complete(call);
    OWNER.store(0, Relaxed);
    STATE.store(IDLE, Relaxed);
}

/// Returns whether the update has joined a stream that is under way. If not, it is the caller's to check.
#[inline(always)]
pub(super) fn join(Via(call, ctx): Via, dest: *const u8, update: Update, pe: i32) -> bool {
    #[inline(never)]
    fn attend(call: Call, is_full: bool) {
        match is_full {
            true => hand_over(call),
            false => session::current_in_stream(call).engine.note_issue(),
        }
    }
    if STATE.load(Relaxed) != this_thread() || ctx != Ctx::DEFAULT {
        return false;
    }
    // A store is often a flag, so it must end a stream of deferred atomics.
    if update.op == AtomicOp::Swap && routes::is_deferring()
        || update.is_atomic && dest.addr() & (usize::from(update.len) - 1) != 0
    {
        return false;
    }
    let access = if update.is_atomic { Access::Atomic } else { Access::Put };
    let Some(target) = routes::unmapped(access, dest, pe) else { return false };
    // SAFETY: only the owner comes here, and it hands a full queue over below.
    let is_full = unsafe { QUEUE.add(Word { target, update }) };
    if is_full || progress::current().is_some_and(|engine| !engine.knows_of_issue()) {
        attend(call, is_full);
    }
    true
}

/// For a checked word that has not joined, after [`complete`]. Returns whether it has begun a stream; if not,
/// it is the caller's to issue.
#[inline(always)]
pub(super) fn begin(session: &Session, ctx: Ctx, word: impl FnOnce() -> Option<Word>) -> bool {
    let begins = OWNER.load(Relaxed) == this_thread()
        && ctx == Ctx::DEFAULT
        && word().is_some_and(|word| session.contexts.join_batch(word));
    if begins {
        STATE.store(this_thread(), Relaxed);
    }
    begins
}

/// Gives the SPML all that has gathered, and ends the stream.
#[inline(always)]
pub(crate) fn complete(call: Call) {
    #[cold]
    fn end(call: Call) {
        interrupt();
        hand_over(call);
        if OWNER.load(Relaxed) == this_thread() {
            STATE.store(IDLE, Relaxed);
        }
    }
    if STATE.load(Relaxed) != IDLE {
        end(call);
    }
}

/// For the helper thread, or one that polls in its place. It never waits. Returns whether the SPML has taken all.
pub(crate) fn deliver(engine: &Engine) -> bool {
    !interrupt() || QUEUE.try_hand_over(&*engine.spml, &mut Request::default())
}

/// Returns whether there may be words.
fn interrupt() -> bool {
    let owner = OWNER.load(Relaxed);
    // The owner spares itself the locked instruction.
    if owner != 0 && owner != this_thread() {
        _ = STATE.compare_exchange(owner, INTERRUPTED, Relaxed, Relaxed);
    }
    STATE.load(Relaxed) != IDLE
}

fn hand_over(call: Call) {
    let added = QUEUE.added();
    if added > COUNTED.load(Acquire) {
        let session = session::current_in_stream(call);
        mistake::enter(call);
        session.engine.complete(|spml, request| QUEUE.try_hand_over(&spml, request));
        session.contexts.count_gathered(added.saturating_sub(COUNTED.fetch_max(added, Release)));
    }
}
