//! Small extensions that programs from other libraries use.

use oshmem_runtime::{Call, memory};
use std::{
    ffi::{CString, c_char},
    os::unix::ffi::OsStringExt,
    sync::LazyLock,
};

const MALLOC_NO_BARRIER: i64 = 4;

/// PEs of one host share the moment that it counts from.
pub fn seconds() -> f64 {
    oshmem_runtime::now().as_secs_f64()
}

pub fn host_name() -> *mut c_char {
    static NAME: LazyLock<CString> = LazyLock::new(|| {
        CString::new(nix::unistd::gethostname().unwrap_or_default().into_vec()).unwrap_or_default()
    });
    NAME.as_ptr().cast_mut()
}

/// The standard's hints change nothing, since every block suits atomics and signals.
pub fn allocate_with_hints(call: Call, len: usize, hints: i64) -> *mut u8 {
    match hints & MALLOC_NO_BARRIER {
        0 => memory::allocate(call, len, memory::ALIGNMENT, false),
        _ => memory::allocate_without_barrier(call, len),
    }
}
