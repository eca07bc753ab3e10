//! The program's own atomics, which the compiler leaves to these hooks. All are done as sequentially consistent.

use crate::with_caller;
use oshmem_sanitize::program::{self, Atomic, Caller};
use std::{
    ffi::c_int,
    sync::atomic::{self, AtomicU8, AtomicU16, AtomicU32, AtomicU64, Ordering::SeqCst},
};

/// The orders are relaxed, consume, acquire, release, both, and sequentially consistent. gcc may set higher bits.
fn atomic(reads: bool, writes: bool, order: c_int) -> Atomic {
    let order = order & 7;
    Atomic { reads, writes, acquires: matches!(order, 1 | 2 | 4 | 5), releases: order >= 3 }
}

macro_rules! atomics {
    ($($bits:literal $type:ty, $cell:ty;)*) => {$(const _: () = {
        const LEN: usize = $bits / 8;

        unsafe extern "C" fn load(at: *mut $type, order: c_int, caller: Caller) -> $type {
            program::atomic(at.addr(), LEN, atomic(true, false, order), caller, || <$cell>::from_ptr(at).load(SeqCst))
        }

        unsafe extern "C" fn store(at: *mut $type, value: $type, order: c_int, caller: Caller) {
            program::atomic(at.addr(), LEN, atomic(false, true, order), caller, || <$cell>::from_ptr(at).store(value, SeqCst));
        }

        /// The caller takes the place of the order for a failure, which is never the stronger.
        unsafe extern "C" fn exchange_value(at: *mut $type, old: $type, new: $type, order: c_int, caller: Caller) -> $type {
            let exchange = || <$cell>::from_ptr(at).compare_exchange(old, new, SeqCst, SeqCst).unwrap_or_else(|found| found);
            program::atomic(at.addr(), LEN, atomic(true, true, order), caller, exchange)
        }

        unsafe extern "C" fn exchange(at: *mut $type, old: *mut $type, new: $type, order: c_int, caller: Caller) -> c_int {
            let found = exchange_value(at, *old, new, order, caller);
            (old.replace(found) == found).into()
        }

        with_caller!(concat!("__tsan_atomic", $bits, "_load"), 2, load);
        with_caller!(concat!("__tsan_atomic", $bits, "_store"), 3, store);
        with_caller!(concat!("__tsan_atomic", $bits, "_compare_exchange_val"), 4, exchange_value);
        with_caller!(concat!("__tsan_atomic", $bits, "_compare_exchange_strong"), 4, exchange);
        with_caller!(concat!("__tsan_atomic", $bits, "_compare_exchange_weak"), 4, exchange);
        atomics!(@updates $bits $type, $cell, "exchange" swap, "fetch_add" fetch_add, "fetch_sub" fetch_sub,
            "fetch_and" fetch_and, "fetch_or" fetch_or, "fetch_xor" fetch_xor, "fetch_nand" fetch_nand);
    };)*};
    (@updates $bits:literal $type:ty, $cell:ty, $($name:literal $method:ident),*) => {$(
        unsafe extern "C" fn $method(at: *mut $type, value: $type, order: c_int, caller: Caller) -> $type {
            program::atomic(at.addr(), LEN, atomic(true, true, order), caller, || <$cell>::from_ptr(at).$method(value, SeqCst))
        }
        with_caller!(concat!("__tsan_atomic", $bits, "_", $name), 3, $method);
    )*};
}

atomics! {
    8 u8, AtomicU8;
    16 u16, AtomicU16;
    32 u32, AtomicU32;
    64 u64, AtomicU64;
}

#[unsafe(no_mangle)]
extern "C" fn __tsan_atomic_thread_fence(order: c_int) {
    let Atomic { acquires, releases, .. } = atomic(true, true, order);
    program::fence(acquires, releases);
    atomic::fence(SeqCst);
}

#[unsafe(no_mangle)]
extern "C" fn __tsan_atomic_signal_fence(_: c_int) {}
