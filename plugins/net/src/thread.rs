//! Threads that the program does not notice.

use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use std::{io, thread};

/// Enough for our own frames and `fflush`. The C library adds the program's thread-local storage.
const STACK_BYTES: usize = 256 << 10;

/// Starts a detached thread with a small stack, which takes none of the program's signals.
/// Faults stay unblocked: the runtime may be handling them.
pub fn spawn_quiet(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut blocked = SigSet::all();
    for fault in [Signal::SIGSEGV, Signal::SIGBUS, Signal::SIGFPE, Signal::SIGILL] {
        blocked.remove(fault);
    }
    let before = blocked.thread_swap_mask(SigmaskHow::SIG_SETMASK)?;
    let spawned = thread::Builder::new().name(name.to_owned()).stack_size(STACK_BYTES).spawn(work);
    before.thread_set_mask()?;
    spawned.map(drop)
}
