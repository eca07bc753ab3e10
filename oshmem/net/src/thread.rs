//! Threads that the program does not notice.

use crate::{ThreadSanitizer, tsan::disown_thread};
use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use std::{io, thread};

/// Enough for our own frames and `fflush`. The C library adds the program's thread-local storage.
const SMALL_STACK: usize = 256 << 10;

/// As [`spawn_with_stack`], for a detached thread that calls no vendor's library.
pub fn spawn_quiet(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    spawn_with_stack(name, SMALL_STACK, work).map(drop)
}

/// Starts a thread that takes none of the program's signals. Faults stay unblocked: the runtime may
/// be handling them.
pub fn spawn_with_stack(
    name: &str,
    stack_bytes: usize,
    work: impl FnOnce() + Send + 'static,
) -> io::Result<thread::JoinHandle<()>> {
    let mut blocked = SigSet::all();
    for fault in [Signal::SIGSEGV, Signal::SIGBUS, Signal::SIGFPE, Signal::SIGILL] {
        blocked.remove(fault);
    }
    let work = move || {
        disown_thread();
        ThreadSanitizer::hide(work)
    };
    let before = blocked.thread_swap_mask(SigmaskHow::SIG_SETMASK)?;
    let spawned = thread::Builder::new().name(name.to_owned()).stack_size(stack_bytes).spawn(work);
    before.thread_set_mask()?;
    spawned
}
