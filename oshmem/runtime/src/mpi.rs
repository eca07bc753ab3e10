//! `oshmem_start_mpi`: starts the MPI that the program has loaded, as Open MPI's `shmem_init` does.
#![allow(unsafe_code)]

use crate::{Call, ThreadLevel, fatal};
use std::{
    ffi::{CStr, c_int, c_void},
    ptr,
    sync::atomic::{AtomicBool, Ordering},
};

type Query = unsafe extern "C" fn(&mut c_int) -> c_int;
type InitThread = unsafe extern "C" fn(*mut c_void, *mut c_void, c_int, &mut c_int) -> c_int;
type Finalize = unsafe extern "C" fn() -> c_int;

static IS_OURS_TO_FINISH: AtomicBool = AtomicBool::new(false);

/// # Safety
/// `F` is the type that the MPI standard gives this name.
unsafe fn function<F>(name: &CStr) -> Option<F> {
    // SAFETY: the name is a C string, and the caller vouches for the type.
    unsafe {
        let address = libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr());
        (!address.is_null()).then(|| std::mem::transmute_copy(&address))
    }
}

fn answer_of(query: &CStr) -> Option<bool> {
    let mut flag = 0;
    // SAFETY: both queries have this type, and may be made at any time.
    unsafe { function::<Query>(query)?(&mut flag) };
    Some(flag != 0)
}

/// Does nothing if the program has no MPI, so that a site may set the parameter for every job.
pub fn start(call: Call, level: ThreadLevel) {
    // SAFETY: this is its type.
    let init = unsafe { function::<InitThread>(c"MPI_Init_thread") };
    let Some(init) = init.filter(|_| answer_of(c"MPI_Initialized") == Some(false)) else { return };
    // SAFETY: MPI has not started, and needs no arguments. Open MPI and MPICH number the levels as we do.
    let code = unsafe { init(ptr::null_mut(), ptr::null_mut(), level as c_int, &mut 0) };
    if code != 0 {
        fatal(call, format_args!("MPI_Init_thread failed with MPI error {code}; unset oshmem_start_mpi"));
    }
    IS_OURS_TO_FINISH.store(true, Ordering::Relaxed);
}

/// For the exit, and not for finalize: this library can start again, but MPI cannot.
pub fn finish() {
    if IS_OURS_TO_FINISH.load(Ordering::Relaxed) && answer_of(c"MPI_Finalized") == Some(false) {
        // SAFETY: this is its type, and MPI is running.
        unsafe { function::<Finalize>(c"MPI_Finalize").map(|finalize| finalize()) };
    }
}
