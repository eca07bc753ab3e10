//! Atomic operations.
//!
//! # Safety
//! The symmetric address is checked, but what is there must be fit to overwrite.
#![allow(unsafe_code, clippy::missing_safety_doc)]

pub use mca_abi::{Atomic, AtomicOp};

use super::{
    counters::Traffic,
    deferral, gathering,
    rma::{Via, local},
    router::Remote,
    routes::{Access, lookup},
};
use crate::{
    Completion, Ctx, fatal,
    session::{self, Session},
};
use mca_abi::Dest;
use spml::{Spml, Update};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};

/// A type of 4 or 8 bytes, whose bits an atomic carries.
pub trait Word: Copy {
    fn to_word(self) -> u64;
    fn from_word(word: u64) -> Self;

    #[inline(always)]
    fn atomic(op: AtomicOp, operand: Self, compare: Self) -> Atomic {
        Atomic { op, width: size_of::<Self>() as u32, operand: operand.to_word(), compare: compare.to_word() }
    }
}

macro_rules! words {
    ($($type:ty as $bits:ty),*) => {$(
        impl Word for $type {
            #[inline(always)]
            fn to_word(self) -> u64 {
                <$bits>::from_ne_bytes(self.to_ne_bytes()).into()
            }

            #[inline(always)]
            fn from_word(word: u64) -> Self {
                Self::from_ne_bytes((word as $bits).to_ne_bytes())
            }
        }
    )*};
}

words!(i32 as u32, u32 as u32, f32 as u32, i64 as u64, u64 as u64, isize as u64, usize as u64, f64 as u64);

#[inline(always)]
pub(super) fn mapped_word(ctx: Ctx, address: *const u8, atomic: &Atomic, pe: i32) -> Option<Dest<'static>> {
    lookup(ctx, Access::Atomic, address, atomic.width as usize, pe).filter(|word| atomic.fits(*word))
}

/// With its result unused, a swap is a store and needs no locked instruction.
#[inline(always)]
pub(super) fn post_mapped(word: Dest<'_>, atomic: &Atomic) {
    // SAFETY: the caller has checked that the atomic fits. Each Release pairs with a waiting PE's Acquire.
    unsafe {
        match (atomic.op, atomic.width) {
            (AtomicOp::Swap, 4) => {
                AtomicU32::from_ptr(word.as_ptr().cast()).store(atomic.operand as u32, Ordering::Release)
            }
            (AtomicOp::Swap, _) => {
                AtomicU64::from_ptr(word.as_ptr().cast()).store(atomic.operand, Ordering::Release)
            }
            _ => drop(atomic.apply(word)),
        }
    }
}

#[inline(always)]
pub(super) fn checked_word(
    session: &Session,
    Via(call, ctx): Via,
    (role, address): (&str, *const u8),
    atomic: &Atomic,
    pe: i32,
) -> Remote {
    let width = atomic.width as usize;
    let remote = session.router.remote(Via(call, ctx), Access::Atomic, (role, address), width, pe);
    if address.addr() & (width - 1) != 0 {
        fatal(
            call,
            format_args!("{role} {address:p} is not aligned to {width} bytes, as an atomic's must be"),
        );
    }
    remote
}

/// An operation and its width. So aligned, it takes one register, and no argument goes by way of the stack.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub(super) struct Kind(pub AtomicOp, pub u32);

/// An atomic whose result nobody wants.
#[inline(always)]
pub unsafe fn post(via: Via, dest: *mut u8, atomic: Atomic, pe: i32) {
    #[inline(never)]
    fn slowly(dest: *mut u8, operand: u64, pe: i32, Kind(op, width): Kind, via: Via) {
        let atomic = Atomic { op, width, operand, compare: 0 };
        if deferral::begin(via.1, dest, atomic, pe) {
            return;
        }
        // An atomic for another host need not end a stream to this one.
        gathering::complete(via.0);
        let session = session::current_in_stream(via.0);
        let remote = checked_word(session, via, ("dest", dest), &atomic, pe);
        let as_word = || Some(spml::Word { target: remote.target, update: Update::of(&atomic) });
        match remote.mapped {
            Some(word) => post_mapped(word, &atomic),
            None if gathering::begin(session, via.1, as_word) => {}
            None => session.contexts.issue(via, Traffic::Write, |spml, request, context| {
                spml.try_post_atomic(request, context, &remote.target, &atomic)
            }),
        }
    }
    #[inline(never)]
    fn gather(dest: *mut u8, operand: u64, pe: i32, Kind(op, width): Kind, via: Via) {
        if !gathering::join(via, dest, Update::of(&Atomic { op, width, operand, compare: 0 }), pe) {
            slowly(dest, operand, pe, Kind(op, width), via);
        }
    }
    match mapped_word(via.1, dest, &atomic, pe) {
        Some(word) if atomic.op == AtomicOp::Swap || deferral::count_post() => post_mapped(word, &atomic),
        None if deferral::join(via.1, dest, atomic, pe) => {}
        _ => gather(dest, atomic.operand, pe, Kind(atomic.op, atomic.width), via),
    }
}

#[inline(always)]
pub unsafe fn fetch<T: Word>(via: Via, dest: *const T, atomic: Atomic, pe: i32) -> T {
    #[inline(never)]
    fn slowly<T: Word>(dest: *const T, operand: u64, pe: i32, compare: u64, op: AtomicOp, via: Via) -> T {
        let (mut old, atomic) =
            (T::from_word(0), Atomic { op, width: size_of::<T>() as u32, operand, compare });
        // SAFETY: `old` outlives a blocking atomic.
        unsafe { fetch_slowly(via, (&raw mut old).cast(), dest.cast(), &atomic, pe, Completion::Blocking) };
        old
    }
    match mapped_word(via.1, dest.cast(), &atomic, pe) {
        Some(word) => T::from_word(atomic.apply(word)),
        None => slowly(dest, atomic.operand, pe, atomic.compare, atomic.op, via),
    }
}

/// `result` must be valid until the next quiet.
#[inline(always)]
pub unsafe fn fetch_into<T: Word>(via: Via, result: *mut T, dest: *const T, atomic: Atomic, pe: i32) {
    // SAFETY: the caller's promise.
    unsafe {
        match mapped_word(via.1, dest.cast(), &atomic, pe).filter(|_| !result.is_null()) {
            Some(word) => result.write_unaligned(T::from_word(atomic.apply(word))),
            None => fetch_slowly(via, result.cast(), dest.cast(), &atomic, pe, Completion::Deferred),
        }
    }
}

#[inline(never)]
unsafe fn fetch_slowly(
    via: Via,
    result: *mut u8,
    dest: *const u8,
    atomic: &Atomic,
    pe: i32,
    completion: Completion,
) {
    let session = session::current(via.0);
    let role = if atomic.op == AtomicOp::Fetch { "source" } else { "dest" };
    let remote = checked_word(session, via, (role, dest), atomic, pe);
    // SAFETY: the caller's promise.
    let result = unsafe { local(via.0, "fetch", result, atomic.width as usize) };
    match remote.mapped {
        Some(word) => atomic.store_result(atomic.apply(word), result),
        None => session.contexts.issue(via, Traffic::Read(completion), |spml, request, context| {
            spml.try_fetch_atomic(request, context, result, &remote.target, atomic, completion)
        }),
    }
}
