//! The hooks that compilers emit for `-fsanitize=thread`, and the routines by which threads synchronise.
//!
//! # Safety
//! Each export is called as the routine of its name is, and passes its arguments on to that routine.
#![allow(unsafe_code, unsafe_op_in_unsafe_fn, non_snake_case, clippy::too_many_arguments)]

mod accesses;
mod atomics;
mod openmp;
mod tasks;
mod threads;

use std::{
    ffi::{CStr, c_void},
    io::Write,
    sync::atomic::{AtomicPtr, Ordering},
};

type Pointer = *mut c_void;

/// Exports `$name`, which jumps to `$body` with a `Caller` after its `$count` integer arguments.
macro_rules! with_caller {
    ($name:expr, $count:tt, $body:path) => {
        const _: () = {
            #[unsafe(export_name = $name)]
            #[unsafe(naked)]
            unsafe extern "C" fn export() {
                #[cfg(target_arch = "x86_64")]
                std::arch::naked_asm!(".cfi_startproc", crate::pass_caller!(x86_64, $count), "jmp {}", ".cfi_endproc", sym $body);
                #[cfg(target_arch = "aarch64")]
                std::arch::naked_asm!(".cfi_startproc", crate::pass_caller!(aarch64, $count), "b {}", ".cfi_endproc", sym $body);
            }
        };
    };
}

/// A `Caller` is passed in two registers.
#[rustfmt::skip]
macro_rules! pass_caller {
    (x86_64, 1) => { "mov rsi, [rsp]; mov rdx, rsp" };
    (x86_64, 2) => { "mov rdx, [rsp]; mov rcx, rsp" };
    (x86_64, 3) => { "mov rcx, [rsp]; mov r8, rsp" };
    (x86_64, 4) => { "mov r8, [rsp]; mov r9, rsp" };
    (aarch64, 1) => { "mov x1, x30; mov x2, sp" };
    (aarch64, 2) => { "mov x2, x30; mov x3, sp" };
    (aarch64, 3) => { "mov x3, x30; mov x4, sp" };
    (aarch64, 4) => { "mov x4, x30; mov x5, sp" };
}

/// The routine that an export of this name stands in front of.
macro_rules! real {
    ($name:ident: fn($($parameter:ty),*) $(-> $result:ty)?) => {{
        static FOUND: std::sync::atomic::AtomicPtr<std::ffi::c_void> = std::sync::atomic::AtomicPtr::new(std::ptr::null_mut());
        let name = const { std::ffi::CStr::from_bytes_with_nul_unchecked(concat!(stringify!($name), "\0").as_bytes()) };
        std::mem::transmute::<crate::Pointer, unsafe extern "C" fn($($parameter),*) $(-> $result)?>(crate::find(&FOUND, name))
    }};
}

/// Exports routines whose bodies call the real ones by the name between the bars.
macro_rules! intercept {
    ($($($name:ident),+ ($($parameters:tt)*) $(-> $result:ty)? = |$real:ident| $body:expr;)*) => {$(
        crate::intercept!(@each [$($name),+] ($($parameters)*) ($($result)?) $real $body);
    )*};
    (@each [$($name:ident),+] $parameters:tt $result:tt $real:ident $body:expr) => {$(
        crate::intercept!(@one $name $parameters $result $real $body);
    )+};
    (@one $name:ident ($($parameter:ident: $type:ty),*) ($($result:ty)?) $real:ident $body:expr) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($parameter: $type),*) $(-> $result)? {
            let $real = crate::real!($name: fn($($type),*) $(-> $result)?);
            $body
        }
    };
}

pub(crate) use {intercept, pass_caller, real, with_caller};

#[inline]
unsafe fn find(found: &AtomicPtr<c_void>, name: &CStr) -> Pointer {
    let known = found.load(Ordering::Relaxed);
    if !known.is_null() {
        return known;
    }
    let address = look_up(name);
    found.store(address, Ordering::Relaxed);
    address
}

#[cold]
unsafe fn look_up(name: &CStr) -> Pointer {
    // Before glibc 2.36, `dlsym` gives the condition variables of 2002.
    let is_versioned = cfg!(target_arch = "x86_64") && name.to_bytes().starts_with(b"pthread_cond_");
    let current = is_versioned.then(|| libc::dlvsym(libc::RTLD_NEXT, name.as_ptr(), c"GLIBC_2.3.2".as_ptr()));
    let next = current
        .filter(|address| !address.is_null())
        .unwrap_or_else(|| libc::dlsym(libc::RTLD_NEXT, name.as_ptr()));
    if !next.is_null() {
        return next;
    }
    // A linker drops a library if all that the program needs of it is here too.
    let library = if name.to_bytes().starts_with(b"__cxa") { c"libstdc++.so.6" } else { c"libgomp.so.1" };
    let address = libc::dlsym(libc::dlopen(library.as_ptr(), libc::RTLD_LAZY), name.as_ptr());
    if address.is_null() {
        let _ = writeln!(
            std::io::stderr(),
            "sanitizer: no library has {name:?}; link the one that the program needs"
        );
        libc::abort();
    }
    address
}
