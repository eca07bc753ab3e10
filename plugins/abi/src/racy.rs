//! Loads and stores that may race. Another PE or thread may be using the same bytes, which would be
//! undefined for the compiler's own accesses. It cannot see into these, so a race only mixes values.
//!
//! # Safety
//! Every function here needs its bytes to be mapped, for writing if it writes them.
#![allow(unsafe_code)]

use std::{arch::asm, ffi::c_void};

/// One instruction for `LEN` of 1, 2, 4 or 8, so an aligned word is never seen in halves.
#[inline(always)]
pub unsafe fn load<const LEN: usize>(from: *const u8) -> u64 {
    let value: u64;
    macro_rules! load {
        ($x86:literal, $arm:literal) => {{
            #[cfg(target_arch = "x86_64")]
            asm!($x86, out(reg) value, in(reg) from, options(nostack, readonly, preserves_flags));
            #[cfg(target_arch = "aarch64")]
            asm!($arm, out(reg) value, in(reg) from, options(nostack, readonly, preserves_flags));
        }};
    }
    // SAFETY: the caller's promise. Both kinds of CPU allow any alignment.
    unsafe {
        match LEN {
            1 => load!("movzx {:e}, byte ptr [{}]", "ldrb {:w}, [{}]"),
            2 => load!("movzx {:e}, word ptr [{}]", "ldrh {:w}, [{}]"),
            4 => load!("mov {:e}, [{}]", "ldr {:w}, [{}]"),
            _ => load!("mov {}, [{}]", "ldr {}, [{}]"),
        }
    }
    value
}

#[inline(always)]
unsafe fn store<const LEN: usize>(to: *mut u8, value: u64) {
    macro_rules! store {
        ($x86:literal, $arm:literal) => {{
            #[cfg(target_arch = "x86_64")]
            asm!($x86, in(reg) value, in(reg) to, options(nostack, preserves_flags));
            #[cfg(target_arch = "aarch64")]
            asm!($arm, in(reg) value, in(reg) to, options(nostack, preserves_flags));
        }};
    }
    // SAFETY: as in `load`.
    unsafe {
        match LEN {
            1 => store!("mov [{1}], {0:l}", "strb {:w}, [{}]"),
            2 => store!("mov [{1}], {0:x}", "strh {:w}, [{}]"),
            4 => store!("mov [{1}], {0:e}", "str {:w}, [{}]"),
            _ => store!("mov [{1}], {0}", "str {}, [{}]"),
        }
    }
}

/// Copies one word of `LEN` bytes.
#[inline(always)]
pub unsafe fn copy_word<const LEN: usize>(from: *const u8, to: *mut u8) {
    // SAFETY: the caller's promise.
    unsafe { store::<LEN>(to, load::<LEN>(from)) }
}

/// Copies 16 bytes, which may overlap.
#[inline(always)]
pub unsafe fn copy_pair(from: *const u8, to: *mut u8) {
    // SAFETY: the caller's promise.
    unsafe {
        let (first, second) = (load::<8>(from), load::<8>(from.add(8)));
        store::<8>(to, first);
        store::<8>(to.add(8), second);
    }
}

unsafe extern "C" {
    fn memmove(to: *mut c_void, from: *const c_void, len: usize) -> *mut c_void;
    fn memset(to: *mut c_void, byte: i32, len: usize) -> *mut c_void;
}

/// The same function, as one that the compiler knows nothing about.
#[inline(always)]
pub fn opaque<F: Copy>(function: F) -> F {
    // SAFETY: it reads a local.
    unsafe { std::ptr::read_volatile(&function) }
}

#[inline(always)]
pub unsafe fn copy(from: *const u8, to: *mut u8, len: usize) {
    // SAFETY: the caller's promise.
    unsafe { opaque::<unsafe extern "C" fn(_, _, _) -> _>(memmove)(to.cast(), from.cast(), len) };
}

pub unsafe fn zero(to: *mut u8, len: usize) {
    // SAFETY: the caller's promise.
    unsafe { opaque::<unsafe extern "C" fn(_, _, _) -> _>(memset)(to.cast(), 0, len) };
}
