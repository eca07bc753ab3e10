//! Calls that concern the whole process: its buffered output, its other libraries, its end.
#![allow(unsafe_code)]

use crate::{limits, lock};
use std::ffi::{CStr, c_int, c_void};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, mpsc};
use std::time::Duration;
use std::{mem, ptr};

/// Flushing a stream waits for ever if the program is blocked in reading it.
const FLUSH_PATIENCE: Duration = Duration::from_secs(2);

/// Finds a function that the program has loaded. It may be called only if it takes an `int *`.
fn loaded(name: &CStr) -> Option<unsafe extern "C" fn(*mut c_int)> {
    // SAFETY: `name` is a C string, and a null result becomes `None`.
    unsafe { mem::transmute::<*mut c_void, _>(libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr())) }
}

/// Whether the program is between `MPI_Init` and `MPI_Finalize`.
pub fn mpi_is_running() -> bool {
    let is = |name| {
        let mut flag = 0;
        // SAFETY: in every MPI these two set one int, and may be called at any time from any thread.
        loaded(name).inspect(|query| unsafe { query(&mut flag) });
        flag != 0
    };
    is(c"MPI_Initialized") && !is(c"MPI_Finalized")
}

/// Whether the program has loaded Open MPI 5 or later, which is when sessions came.
pub fn has_open_mpi_5() -> bool {
    loaded(c"ompi_mpi_init").is_some() && loaded(c"MPI_Session_init").is_some()
}

/// Runs work that may block on a thread of its own, or here if the process has no room for one.
pub fn aside(name: &str, work: impl FnOnce() + Send + 'static) {
    let work = Arc::new(Mutex::new(Some(work)));
    let run = move || {
        let work = lock(&work).take();
        work.into_iter().for_each(|work| work());
    };
    // A thread that gets its stack, and then no memory, aborts the process.
    if limits::check_memory().is_err() || mca_net::spawn_quiet(name, run.clone()).is_err() {
        run();
    }
}

/// Writes out what C, gfortran and Rust have buffered, giving up on a stream that stays locked.
pub fn flush_output() {
    static IS_STUCK: AtomicBool = AtomicBool::new(false);
    let (running, all_done) = mpsc::channel::<()>();
    for flush in [flush_c, flush_fortran] {
        let running = running.clone();
        aside("oshmem-flush", move || {
            flush();
            drop(running);
        });
    }
    drop(running);
    let patience = if IS_STUCK.load(Relaxed) { FLUSH_PATIENCE / 20 } else { FLUSH_PATIENCE };
    IS_STUCK.store(all_done.recv_timeout(patience) == Err(mpsc::RecvTimeoutError::Timeout), Relaxed);
}

fn flush_c() {
    unsafe extern "C" {
        static stdout: *mut libc::FILE;
    }
    // SAFETY: fflush locks each stream; null means all of them. Standard output goes first in case
    // another stream is locked.
    unsafe {
        libc::fflush(stdout);
        libc::fflush(ptr::null_mut());
    }
    let _ = io::stdout().flush();
}

fn flush_fortran() {
    let mut standard_output = 6;
    if let Some(flush) = loaded(c"_gfortran_flush_i4") {
        // SAFETY: this is the FLUSH intrinsic, which takes a unit's number, or null for all units.
        unsafe {
            flush(&mut standard_output);
            flush(ptr::null_mut());
        }
    }
}

/// Writes a line on standard error in one piece.
pub fn say(line: &str) {
    let _ = io::stderr().write_all(format!("{}\n", line.trim_end()).as_bytes());
}

/// Ends the process without running exit handlers.
pub fn exit_now(status: i32) -> ! {
    // SAFETY: _exit may be called at any time.
    unsafe { libc::_exit(status) }
}

/// Ends the process as C's `exit` does. Unlike Rust's, that may be called from an exit handler.
pub fn exit(status: i32) -> ! {
    // SAFETY: only the one thread in charge of ending the job gets here.
    unsafe { libc::exit(status) }
}

static LAST_ACT: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Runs `act` when the process exits, after the program's exit handlers. The first one given counts.
pub fn after_exit_handlers(act: impl Fn() + Send + Sync + 'static) {
    extern "C" fn run() {
        LAST_ACT.get().inspect(|act| act());
    }
    #[used]
    #[unsafe(link_section = ".fini_array")]
    static DESTRUCTOR: extern "C" fn() = run;

    let _ = LAST_ACT.set(Box::new(act));
}
