//! Init, finalize and exit. Calls nest, and the library can start again after it has finished.
#![allow(unsafe_code)]

use crate::{
    Bootstrap, Call, Team,
    access::{deferral, gathering},
    agreement, collective, fatal, mpi,
    process::{self, Process},
    session::{self, Session},
    tool,
};
use mca_net::ThreadSanitizer;
use std::{
    ffi::{c_int, c_void},
    path::PathBuf,
    sync::{
        Mutex, Once, OnceLock,
        atomic::{AtomicU8, Ordering},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreadLevel {
    Single,
    Funneled,
    Serialized,
    Multiple,
}

pub struct Start<'a> {
    /// Where the library is installed, if it is.
    pub prefix: Option<PathBuf>,
    pub thread_level: ThreadLevel,
    /// Whether the program's global and static variables are symmetric. A Rust program's are not.
    pub has_statics: bool,
    /// The process's first init fixes the job; a later one must name the same.
    pub bootstrap: Bootstrap<'a>,
}

/// How many inits have had no finalize.
static DEPTH: Mutex<usize> = Mutex::new(0);
/// The highest that those inits have asked for.
static THREAD_LEVEL: AtomicU8 = AtomicU8::new(0);

unsafe extern "C" {
    /// Like `atexit`, but the handler learns the status.
    fn on_exit(handler: extern "C" fn(c_int, *mut c_void), argument: *mut c_void) -> c_int;
}

pub fn init(call: Call, start: Start<'_>) {
    ThreadSanitizer::hide(|| begin(call, start));
}

fn begin(call: Call, start: Start<'_>) {
    let mut depth = DEPTH.lock().unwrap();
    if *depth == 0 {
        let process = Process::start(call, start.prefix.as_deref(), start.has_statics, start.bootstrap);
        // First, so that our exit handler runs before any of the MPI's.
        if process.settings().start_mpi {
            mpi::start(call, start.thread_level);
        }
        static HANDLERS: Once = Once::new();
        HANDLERS.call_once(install_handlers);
        Session::begin(call, process, start.thread_level);
        THREAD_LEVEL.store(start.thread_level as u8, Ordering::Relaxed);
    } else if let Session { groups, process, .. } = session::current(call)
        && !groups.has_threads()
        && agreement::any(call, process, start.thread_level == ThreadLevel::Multiple)
    {
        groups.note_threads();
    }
    if start.thread_level == ThreadLevel::Multiple {
        deferral::switch_off();
        gathering::switch_off(call);
    }
    THREAD_LEVEL.fetch_max(start.thread_level as u8, Ordering::Relaxed);
    *depth += 1;
}

pub fn finalize(call: Call) {
    let mut depth = DEPTH.lock().unwrap();
    match *depth {
        // Programs that also finalize from an exit handler of their own come here twice.
        0 => return,
        1 => {
            collective::check::agree_if_asked(call, Team::WORLD, format_args!(""));
            Session::end(call, |process| process.barrier(call));
        }
        _ => collective::barrier_all(call),
    }
    *depth -= 1;
}

pub fn is_initialized() -> bool {
    session::try_current().is_some()
}

#[inline]
pub(crate) fn allows_threads() -> bool {
    THREAD_LEVEL.load(Ordering::Relaxed) == ThreadLevel::Multiple as u8
}

pub fn thread_level(call: Call) -> ThreadLevel {
    use ThreadLevel::{Funneled, Multiple, Serialized, Single};
    session::current(call);
    [Single, Funneled, Serialized, Multiple][usize::from(THREAD_LEVEL.load(Ordering::Relaxed))]
}

pub fn global_exit(status: i32) -> ! {
    match process::try_current() {
        Some(process) => process.job.global_exit(status),
        None => std::process::exit(status),
    }
}

fn install_handlers() {
    let previous = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        previous(panic);
        if is_initialized() {
            fatal("panic", "ending the job, since the other PEs would wait for this one");
        }
    }));
    // SAFETY: the library is never unloaded, so the handler is still there at exit.
    unsafe { on_exit(at_exit, std::ptr::null_mut()) };
}

/// Finalizes for a program that returns 0 without doing so. Any other status is a failure, and the
/// launcher ends the job for it.
extern "C" fn at_exit(status: c_int, _: *mut c_void) {
    let Some(process) = process::try_current().filter(|process| process.id == std::process::id()) else {
        return;
    };
    if process.job.is_ending() {
        return;
    }
    if is_initialized() {
        // The lock is held if `exit` was called from inside init or finalize.
        let Some(mut depth) = DEPTH.try_lock().ok().filter(|_| status == 0) else { return };
        // SAFETY: null flushes every stream. The job may be ended while this PE waits below.
        unsafe { libc::fflush(std::ptr::null_mut()) };
        let call = &"exit";
        // The session stays, for the exit handlers and threads that may still use its memory.
        static KEPT: OnceLock<&Session> = OnceLock::new();
        let await_others =
            |process: &Process| process.job.await_others_at_exit().unwrap_or_else(|error| fatal(call, error));
        let wind_down = || KEPT.get_or_init(|| session::current(call)).wind_down(call, await_others);
        tool::observe(call, || tool::Operation::Finalize, wind_down, tool::done);
        *depth = 0;
    }
    mpi::finish();
    ThreadSanitizer::hide(|| process.job.leave());
    let wanted = tool::STATUS.load(Ordering::Relaxed);
    if status == 0 && wanted != 0 {
        // SAFETY: glibc goes on with the handlers that remain, and takes the later status.
        unsafe { libc::exit(wanted) };
    }
}
