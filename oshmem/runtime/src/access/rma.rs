//! Puts and gets.
//!
//! # Safety
//! In every routine, the local memory must be valid for the call's length, until the operation is
//! complete. The symmetric address is checked, but what is there must be fit to overwrite.
#![allow(unsafe_code, clippy::missing_safety_doc)]

pub use super::{
    counters::Traffic,
    deferral,
    signal::put_signal,
    strided::{Strided, get_strided, put_strided},
};

use super::{
    copy::copy,
    gathering,
    router::Remote,
    routes::{Access, lookup, out_of_line},
};
use crate::{
    Call, Completion, Ctx, fatal,
    mistake::bytes,
    session::{self, Session},
};
use mca_abi::{Dest, Source};
use spml::{Spml, Update, Word};
use std::{
    mem::{MaybeUninit, transmute_copy},
    sync::atomic::{Ordering, compiler_fence, fence},
};

/// A call and its context.
#[derive(Clone, Copy)]
pub struct Via(pub Call, pub Ctx);

/// `count` elements of `size` bytes. An overflow gives a length that no lookup passes.
#[derive(Clone, Copy)]
pub struct Extent {
    pub count: usize,
    pub size: usize,
}

impl Extent {
    #[inline(always)]
    fn len(self) -> usize {
        self.count.saturating_mul(self.size)
    }

    #[inline]
    pub(crate) fn checked(self, call: Call) -> usize {
        bytes(call, self.count, self.size)
    }
}

#[inline(always)]
pub unsafe fn put_one<T: Copy>(via: Via, dest: *mut T, value: T, pe: i32) {
    #[inline(never)]
    unsafe fn slowly<T>(dest: *mut T, value: T, pe: i32, via: Via) {
        // SAFETY: `value` outlives a blocking put.
        unsafe { put_slowly::<true>(dest.cast(), (&raw const value).cast(), size_of::<T>(), pe, via) }
    }
    /// A stream of words to another host is worth a slow half of its own, which spares each a call.
    #[inline(never)]
    unsafe fn word_slowly(dest: *mut u8, word: MaybeUninit<u64>, pe: i32, via: Via) {
        // SAFETY: as above.
        unsafe { check_and_put(dest, word.as_ptr().cast(), size_of::<u64>(), pe, via, Completion::Blocking) }
    }
    /// Apart from those, so that it needs no frame.
    #[inline(never)]
    unsafe fn gather<T: Copy>(dest: *mut T, value: T, pe: i32, via: Via) {
        // SAFETY: `value` outlives this, and the slow halves need no more than the caller promised.
        unsafe {
            match size_of::<T>() == size_of::<u64>() {
                _ if join(via, dest.cast(), Source::new((&raw const value).cast(), size_of::<T>()), pe) => {}
                true => word_slowly(dest.cast(), transmute_copy(&value), pe, via),
                false => slowly(dest, value, pe, via),
            }
        }
    }
    // SAFETY: the route covers one element, and the slow halves need no more than the caller promised.
    unsafe {
        match lookup(via.1, Access::Put, dest.cast(), size_of::<T>(), pe) {
            Some(mapped) => {
                // Old programs put through pointers that C would call misaligned.
                mapped.as_ptr().cast::<T>().write_unaligned(value);
                // Where this is inlined, the store must not be merged with a later one.
                compiler_fence(Ordering::SeqCst);
            }
            None => {
                out_of_line();
                gather(dest, value, pe, via)
            }
        }
    }
}

#[inline(always)]
pub unsafe fn get_one<T: Copy>(via: Via, source: *const T, pe: i32) -> T {
    #[inline(never)]
    unsafe fn slowly<T>(source: *const T, pe: i32, via: Via) -> T {
        let mut value = MaybeUninit::<T>::uninit();
        // SAFETY: a blocking get fills `value`.
        unsafe {
            get_slowly::<true>(value.as_mut_ptr().cast(), source.cast(), size_of::<T>(), pe, via);
            value.assume_init()
        }
    }
    // SAFETY: the route covers one element.
    unsafe {
        match lookup(via.1, Access::Get, source.cast(), size_of::<T>(), pe) {
            Some(mapped) => {
                let value = mapped.as_ptr().cast::<T>().read_unaligned();
                // Gets are blocking, so a later one must be done later, and be done again.
                fence(Ordering::Acquire);
                value
            }
            None => {
                out_of_line();
                slowly(source, pe, via)
            }
        }
    }
}

/// A word's routine is short enough to need no frame. Every other length takes a jump to [`put_bytes`].
#[inline(always)]
pub unsafe fn put(
    via: Via,
    dest: *mut u8,
    source: *const u8,
    extent: Extent,
    pe: i32,
    completion: Completion,
) {
    // SAFETY: the caller's promise.
    unsafe {
        match (mapped_word(via.1, Access::Put, dest, source, extent, pe), completion) {
            (Some(word), _) => {
                word.write_unaligned(source.cast::<u64>().read_unaligned());
                compiler_fence(Ordering::SeqCst);
            }
            (None, Completion::Blocking) => put_bytes::<true>(dest, source, extent.checked(via.0), pe, via),
            (None, Completion::Deferred) => put_bytes::<false>(dest, source, extent.checked(via.0), pe, via),
        }
    }
}

#[inline(always)]
pub unsafe fn get(
    via: Via,
    dest: *mut u8,
    source: *const u8,
    extent: Extent,
    pe: i32,
    completion: Completion,
) {
    // SAFETY: the caller's promise.
    unsafe {
        match (mapped_word(via.1, Access::Get, source, dest, extent, pe), completion) {
            (Some(word), _) => {
                dest.cast::<u64>().write_unaligned(word.read_unaligned());
                fence(Ordering::Acquire);
            }
            (None, Completion::Blocking) => get_bytes::<true>(dest, source, extent.checked(via.0), pe, via),
            (None, Completion::Deferred) => get_bytes::<false>(dest, source, extent.checked(via.0), pe, via),
        }
    }
}

#[inline(always)]
fn mapped_word(
    ctx: Ctx,
    access: Access,
    symmetric: *const u8,
    local: *const u8,
    extent: Extent,
    pe: i32,
) -> Option<*mut u64> {
    if extent.len() == size_of::<u64>()
        && let Some(word) = lookup(ctx, access, symmetric, size_of::<u64>(), pe)
        && !local.is_null()
    {
        return Some(word.as_ptr().cast());
    }
    out_of_line();
    None
}

/// The completion is a constant so that the arguments fit in registers.
#[inline(never)]
unsafe fn put_bytes<const BLOCKS: bool>(dest: *mut u8, source: *const u8, len: usize, pe: i32, via: Via) {
    // SAFETY: the caller's promise.
    unsafe {
        match lookup(via.1, Access::Put, dest, len, pe).filter(|_| !source.is_null()) {
            Some(mapped) => copy(mapped, Source::new(source, len)),
            None => put_slowly::<BLOCKS>(dest, source, len, pe, via),
        }
    }
}

#[inline(never)]
unsafe fn get_bytes<const BLOCKS: bool>(dest: *mut u8, source: *const u8, len: usize, pe: i32, via: Via) {
    // SAFETY: the caller's promise.
    unsafe {
        match lookup(via.1, Access::Get, source, len, pe).filter(|_| !dest.is_null()) {
            Some(mapped) => Dest::new(dest, len).copy_from(mapped),
            None => return get_slowly::<BLOCKS>(dest, source, len, pe, via),
        }
    }
    fence(Ordering::Acquire);
}

const fn completion(blocks: bool) -> Completion {
    if blocks { Completion::Blocking } else { Completion::Deferred }
}

/// The private side of an operation. All that can be checked of it is that it is not null.
#[inline]
pub(crate) unsafe fn local<'a>(call: Call, role: &str, address: *const u8, len: usize) -> Dest<'a> {
    if address.is_null() && len > 0 {
        fatal(call, format_args!("{role} is null, but {len} bytes were asked for"));
    }
    // SAFETY: the caller's promise. A source is turned into one before it is used.
    unsafe { Dest::new(address.cast_mut(), len) }
}

#[inline(never)]
unsafe fn put_slowly<const BLOCKS: bool>(dest: *mut u8, source: *const u8, len: usize, pe: i32, via: Via) {
    // SAFETY: the caller's promise.
    unsafe {
        if source.is_null() || !join(via, dest, Source::new(source, len), pe) {
            check_and_put(dest, source, len, pe, via, completion(BLOCKS));
        }
    }
}

#[inline(always)]
fn join(via: Via, dest: *const u8, source: Source<'_>, pe: i32) -> bool {
    Update::put(source).is_some_and(|update| gathering::join(via, dest, update, pe))
}

#[inline(always)]
unsafe fn check_and_put(
    dest: *mut u8,
    source: *const u8,
    len: usize,
    pe: i32,
    via: Via,
    completion: Completion,
) {
    deferral::complete();
    gathering::complete(via.0);
    let session = session::current_in_stream(via.0);
    if len > 0 {
        let remote = session.router.remote(via, Access::Put, ("dest", dest), len, pe);
        // SAFETY: the caller's promise.
        let source = unsafe { local(via.0, "source", source, len) }.source();
        let as_word = || Some(Word { target: remote.target, update: Update::put(source)? });
        if remote.mapped.is_some() || !gathering::begin(session, via.1, as_word) {
            put_to(session, via, remote, source, completion);
        }
    }
}

#[inline(never)]
unsafe fn get_slowly<const BLOCKS: bool>(dest: *mut u8, source: *const u8, len: usize, pe: i32, via: Via) {
    let session = session::current(via.0);
    if len > 0 {
        let remote = session.router.remote(via, Access::Get, ("source", source), len, pe);
        // SAFETY: the caller's promise.
        get_from(session, via, unsafe { local(via.0, "dest", dest, len) }, remote, completion(BLOCKS));
    }
}

#[inline(always)]
pub(super) fn put_to(
    session: &Session,
    via: Via,
    remote: Remote,
    source: Source<'_>,
    completion: Completion,
) {
    match remote.mapped {
        Some(mapped) => copy(mapped, source),
        None => session.contexts.issue(via, Traffic::Write, move |spml, request, context| {
            // A reference into the closure would put all of it in memory.
            let target = remote.target;
            spml.try_put(request, context, &target, source, completion)
        }),
    }
}

#[inline(always)]
fn get_from(session: &Session, via: Via, dest: Dest<'_>, remote: Remote, completion: Completion) {
    match remote.mapped {
        Some(mapped) => dest.copy_from(mapped),
        None => session.contexts.issue(via, Traffic::Read(completion), |spml, request, context| {
            spml.try_get(request, context, dest, &remote.target, completion)
        }),
    }
    fence(Ordering::Acquire);
}
