//! The ways to start the library, and what it says of itself.

use crate::give;
use oshmem_runtime::{self as runtime, Bootstrap, Call, SPECIFICATION, Start, ThreadLevel, VENDOR, fatal};
use std::{
    ffi::{CStr, OsStr, c_char},
    mem::MaybeUninit,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

pub type AllGather =
    unsafe extern "C" fn(mine: *const u8, all: *mut u8, size: usize, argument: *mut u8) -> i32;

/// The folder above this library's, so that an installation can be moved.
fn prefix() -> Option<PathBuf> {
    if cfg!(feature = "static") {
        return runtime::prefix_of_oshrun();
    }
    let mut info = MaybeUninit::<libc::Dl_info>::uninit();
    // SAFETY: on success the loader fills `info`, with a name that lasts as long as the library.
    let name = unsafe {
        (libc::dladdr(prefix as *const libc::c_void, info.as_mut_ptr()) != 0)
            .then(|| CStr::from_ptr(info.assume_init().dli_fname))?
    };
    let file = origin(name)?.join(as_path(name).file_name()?);
    std::fs::canonicalize(file).ok()?.ancestors().nth(2).map(PathBuf::from)
}

/// A loaded library's folder. Its name may be relative to a folder that the program has since left.
fn origin(library: &CStr) -> Option<PathBuf> {
    let mut folder = [0u8; libc::PATH_MAX as usize];
    // SAFETY: the handle is checked, and is that of a library that is never unloaded. The buffer holds any path.
    let is_known = unsafe {
        let handle = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        !handle.is_null() && libc::dlinfo(handle, libc::RTLD_DI_ORIGIN, folder.as_mut_ptr().cast()) == 0
    };
    CStr::from_bytes_until_nul(&folder).ok().filter(|_| is_known).map(|folder| as_path(folder).into())
}

fn as_path(name: &CStr) -> &Path {
    OsStr::from_bytes(name.to_bytes()).as_ref()
}

/// The library is linked so that this runs before the constructors of all others.
#[used]
#[cfg_attr(feature = "static", unsafe(link_section = ".preinit_array"))]
#[cfg_attr(not(feature = "static"), unsafe(link_section = ".init_array"))]
static CONSTRUCTOR: extern "C" fn() = {
    extern "C" fn construct() {
        runtime::memory::register_fork_handlers();
    }
    construct
};

fn start(call: Call, thread_level: ThreadLevel, bootstrap: Bootstrap<'_>) {
    runtime::init(call, Start { prefix: prefix(), thread_level, has_statics: true, bootstrap });
}

/// Only active sets tell the levels apart, and programs that have not asked get the quicker way.
const USUAL_LEVEL: ThreadLevel = ThreadLevel::Serialized;

pub fn init(call: Call) {
    start(call, USUAL_LEVEL, Bootstrap::Launcher);
}

pub fn start_pes(call: Call) {
    if !runtime::is_initialized() {
        init(call);
    }
}

pub unsafe fn init_thread(call: Call, requested: i32, provided: *mut i32) -> i32 {
    let levels = [ThreadLevel::Single, ThreadLevel::Funneled, ThreadLevel::Serialized, ThreadLevel::Multiple];
    let Some(&level) = levels.get(requested as usize) else {
        fatal(call, format_args!("requested is {requested}; use a SHMEM_THREAD_ constant"))
    };
    start(call, level, Bootstrap::Launcher);
    query_thread(call, provided);
    0
}

pub unsafe fn init_allgather(
    call: Call,
    pe: i32,
    n_pes: i32,
    gather: Option<AllGather>,
    argument: *mut u8,
) -> i32 {
    let Some(gather) = gather.filter(|_| (0..n_pes).contains(&pe)) else { return 1 };
    let all_gather =
        &mut |mine: &[u8], all: &mut [u8]| gather(mine.as_ptr(), all.as_mut_ptr(), mine.len(), argument) == 0;
    start(call, USUAL_LEVEL, Bootstrap::Given { pe: pe as u32, n_pes: n_pes as u32, all_gather });
    0
}

pub unsafe fn query_thread(call: Call, provided: *mut i32) {
    give(call, provided, runtime::thread_level(call) as i32);
}

pub unsafe fn version(call: Call, major: *mut i32, minor: *mut i32) {
    give(call, major, SPECIFICATION.0);
    give(call, minor, SPECIFICATION.1);
}

pub unsafe fn name(call: Call, name: *mut c_char) {
    for (at, byte) in VENDOR.bytes().chain([0]).enumerate() {
        give(call, name.wrapping_add(at), byte as c_char);
    }
}
