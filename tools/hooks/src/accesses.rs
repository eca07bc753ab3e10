//! Loads, stores, and the routines that copy, compare and free memory.

use crate::{Pointer, real, with_caller};
use oshmem_sanitize::program::{self, Caller, RunTable};
use std::{
    ffi::{c_char, c_int},
    sync::atomic::{AtomicBool, Ordering},
};

#[unsafe(no_mangle)]
extern "C" fn __tsan_init() {
    program::note_instrumented();
}

/// Stacks come from the unwinder.
#[unsafe(no_mangle)]
extern "C" fn __tsan_func_entry(_: Pointer) {}

#[unsafe(no_mangle)]
extern "C" fn __tsan_func_exit() {}

#[unsafe(no_mangle)]
extern "C" fn __tsan_ignore_thread_begin() {}

#[unsafe(no_mangle)]
extern "C" fn __tsan_ignore_thread_end() {}

/// A program may describe its own synchronisation with these two.
#[unsafe(no_mangle)]
extern "C" fn __tsan_release(address: usize) {
    program::release(address);
}

#[unsafe(no_mangle)]
extern "C" fn __tsan_acquire(address: usize) {
    program::acquire(address);
}

extern "C" fn access<const LEN: usize, const WRITES: bool>(address: usize, caller: Caller) {
    program::access(address, LEN, WRITES, caller);
}

/// What `nonshared.c` calls for an access that is in no run.
macro_rules! accesses {
    ($($len:literal)*) => {$(const _: () = {
        #[unsafe(export_name = concat!("shmem_sanitize_read", $len))]
        extern "C" fn read(address: usize, caller: Caller) {
            program::access(address, $len, READS, caller);
        }

        #[unsafe(export_name = concat!("shmem_sanitize_write", $len))]
        extern "C" fn write(address: usize, caller: Caller) {
            program::access(address, $len, WRITES, caller);
        }
    };)*};
}

accesses!(1 2 4 8 16);

#[unsafe(no_mangle)]
extern "C" fn shmem_sanitize_start_run(
    address: usize,
    len: usize,
    writes: bool,
    index: usize,
    caller: Caller,
) -> Option<&'static RunTable> {
    program::start_run(address, len, writes, index, caller)
}

extern "C" fn range<const WRITES: bool>(address: usize, len: usize, caller: Caller) {
    program::access_range("", address, len, WRITES, caller);
}

/// A destructor stores the pointer that is there already, which races with nothing.
unsafe extern "C" fn update_vtable(place: *const usize, table: usize, caller: Caller) {
    program::access(place.addr(), size_of::<usize>(), place.read() != table, caller);
}

with_caller!("__tsan_read_range", 2, range::<false>);
with_caller!("__tsan_write_range", 2, range::<true>);
with_caller!("__tsan_vptr_read", 1, access::<8, false>);
with_caller!("__tsan_vptr_update", 2, update_vtable);

/// The linker sends the program's calls here, and not those of libraries. Each touches what its row says.
macro_rules! wrapped {
    ($($name:ident[$count:tt]($($parameter:ident: $type:ty),*) -> $result:ty = [$($verb:ident $at:ident $len:expr),*];)*) => {$(
        unsafe extern "C" fn $name($($parameter: $type,)* caller: Caller) -> $result {
            $(program::access_range(stringify!($name), $at.addr(), $len, $verb, caller);)*
            libc::$name($($parameter),*)
        }
        with_caller!(concat!("__wrap_", stringify!($name)), $count, $name);
    )*};
}

const READS: bool = false;
const WRITES: bool = true;

wrapped! {
    memcpy[3](to: Pointer, from: Pointer, len: usize) -> Pointer = [READS from len, WRITES to len];
    memmove[3](to: Pointer, from: Pointer, len: usize) -> Pointer = [READS from len, WRITES to len];
    memset[3](to: Pointer, byte: c_int, len: usize) -> Pointer = [WRITES to len];
    memcmp[3](a: Pointer, b: Pointer, len: usize) -> c_int = [READS a len, READS b len];
    strlen[1](text: *const c_char) -> usize = [READS text libc::strlen(text) + 1];
    strcpy[2](to: *mut c_char, from: *const c_char) -> *mut c_char =
        [READS from libc::strlen(from) + 1, WRITES to libc::strlen(from) + 1];
    strncpy[3](to: *mut c_char, from: *const c_char, len: usize) -> *mut c_char =
        [READS from len.min(libc::strnlen(from, len) + 1), WRITES to len];
}

with_caller!("__tsan_memcpy", 3, memcpy);
with_caller!("__tsan_memmove", 3, memmove);
with_caller!("__tsan_memset", 3, memset);

/// Whoever frees a block, the next owner of its bytes has nothing to do with the last.
unsafe extern "C" fn free_for(block: Pointer, caller: Caller) {
    /// Looking `free` up may free something, which is then left alone.
    static IS_LOOKING: AtomicBool = AtomicBool::new(false);
    static IS_FOUND: AtomicBool = AtomicBool::new(false);
    if block.is_null() || !IS_FOUND.load(Ordering::Relaxed) && IS_LOOKING.swap(true, Ordering::Relaxed) {
        return;
    }
    let free = real!(free: fn(Pointer));
    if !IS_FOUND.load(Ordering::Relaxed) {
        IS_FOUND.store(true, Ordering::Relaxed);
    }
    program::free(block.addr(), libc::malloc_usable_size(block), caller);
    free(block);
}

unsafe extern "C" fn realloc_for(block: Pointer, len: usize, caller: Caller) -> Pointer {
    if !block.is_null() {
        program::free(block.addr(), libc::malloc_usable_size(block), caller);
    }
    real!(realloc: fn(Pointer, usize) -> Pointer)(block, len)
}

unsafe extern "C" fn munmap_for(start: Pointer, len: usize, caller: Caller) -> c_int {
    program::free(start.addr(), len, caller);
    libc::munmap(start, len)
}

with_caller!("free", 1, free_for);
with_caller!("realloc", 2, realloc_for);
with_caller!("__wrap_munmap", 2, munmap_for);
