//! Calls that concern the whole process: its other libraries, its threads, its end.
#![allow(unsafe_code)]

use crate::{limits, lock};
use std::ffi::{CStr, c_int, c_void};
use std::mem;
use std::sync::{Arc, Mutex, OnceLock};

/// Finds a function that the program has loaded. It may be called only if it takes an `int *`.
pub fn loaded(name: &CStr) -> Option<unsafe extern "C" fn(*mut c_int)> {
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

/// Whether the program has loaded any MPI.
pub fn has_mpi() -> bool {
    loaded(c"MPI_Init").is_some()
}

/// Whether the program has loaded Open MPI with no PMI-1 library, which leaves `PMI_FD` alone.
pub fn mpi_ignores_pmi() -> bool {
    loaded(c"ompi_mpi_init").is_some() && loaded(c"PMI_Init").is_none()
}

/// Whether something in the program has started a PMI-2 library, such as Slurm's.
pub fn pmi2_is_running() -> bool {
    loaded(c"PMI2_Initialized").is_some_and(|query| {
        // SAFETY: this is its type in pmi2.h, and it only reads a flag.
        unsafe {
            mem::transmute::<unsafe extern "C" fn(*mut c_int), unsafe extern "C" fn() -> c_int>(query)() != 0
        }
    })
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
