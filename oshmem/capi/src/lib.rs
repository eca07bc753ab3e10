//! `libshmem.so`. The API table writes the exports, and each is one call into these modules.
//!
//! # Safety
//! This crate is the C boundary. Each `unsafe fn` takes the arguments of a routine, and relies on
//! the program for what the standard demands of them and the runtime cannot check.
#![allow(unsafe_code, unsafe_op_in_unsafe_fn)]

mod access;
mod collectives;
mod extensions;
mod fortran;
mod front;
mod inline;
mod long_double;
mod nonblocking;
mod seen;
mod setup;
mod teams;
mod waits;

#[cfg(feature = "static")]
use mca_built_in as _;
use oshmem_runtime::{Call, fatal};

/// Answers through a pointer.
unsafe fn give<T>(call: Call, place: *mut T, value: T) {
    if place.is_null() {
        fatal(call, "the pointer for its result is null");
    }
    place.write(value);
}

/// Aligns the function that this is inlined into, and adds no instruction to it. A put takes a
/// quarter longer when its few instructions straddle two lines.
#[inline(always)]
fn start_on_cache_line() {
    // SAFETY: it is only a directive. A function has a section of its own, which takes the alignment.
    unsafe { std::arch::asm!(".p2align 6,,1", options(nomem, nostack, preserves_flags)) }
}

#[allow(unused_variables, unused_unsafe, clippy::all, clippy::undocumented_unsafe_blocks)]
mod exports {
    use crate::{
        access, collectives, extensions, fortran,
        front::{Caller, Routine, front},
        give,
        long_double::{LongDouble, Quad, jump_to_c},
        nonblocking,
        seen::{self, Seen},
        setup::{self, AllGather},
        start_on_cache_line,
        teams::{self, Child, TeamConfig},
        waits,
    };
    use oshmem_runtime::{
        self as runtime, Call,
        Completion::*,
        Ctx, Team,
        access::{
            atomic::AtomicOp::*,
            counters::Counts,
            deferral, lock, narrow_lock, ordering,
            rma::{self, Via},
            routes,
            watch::{self, Mode::*, Wanted::*},
        },
        collective::{
            self, Over,
            kernels::{self, Complex},
            nonblocking::Request,
        },
        memory,
        tool::{
            self, Class, Element, Fetch as To, LockAction, Number, Operation as Op, Outcome, Pattern, Which,
        },
    };
    use std::{ffi::c_char, mem::transmute, ptr};

    include!(concat!(env!("OUT_DIR"), "/exports.rs"));
}
