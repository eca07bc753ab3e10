//! Puts and gets.
//!
//! # Safety
//! In every routine, the local memory must be valid for the call's length, until the operation is
//! complete. The symmetric address is checked, but what is there must be fit to overwrite.
#![allow(unsafe_code, clippy::missing_safety_doc)]

use super::{
    atomic,
    copy::copy,
    ordering,
    routes::{Access, lookup},
};
use crate::{Call, Completion, Ctx, fatal, mistake::bytes, session};
use mca_abi::{Atomic, Dest, Source};
use spml::{Signal, Spml, Strides};
use std::{
    mem::MaybeUninit,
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

/// `count` blocks of `block` elements, with strides in elements.
#[derive(Clone, Copy)]
pub struct Strided {
    pub size: usize,
    pub block: usize,
    pub count: usize,
    pub dest_stride: isize,
    pub source_stride: isize,
}

#[inline(always)]
pub unsafe fn put_one<T: Copy>(via: Via, dest: *mut T, value: T, pe: i32) {
    #[inline(never)]
    unsafe fn slowly<T>(dest: *mut T, value: T, pe: i32, via: Via) {
        let one = Extent { count: 1, size: size_of::<T>() };
        // SAFETY: `value` outlives a blocking put.
        unsafe { put_slowly(via, dest.cast(), (&raw const value).cast(), one, pe, Completion::Blocking) }
    }
    // SAFETY: the route covers one element, and the slow half needs no more than the caller promised.
    unsafe {
        match lookup(via.1, Access::Put, dest.cast(), size_of::<T>(), pe) {
            Some(mapped) => {
                // Old programs put through pointers that C would call misaligned.
                mapped.as_ptr().cast::<T>().write_unaligned(value);
                // Where this is inlined, the store must not be merged with a later one.
                compiler_fence(Ordering::SeqCst);
            }
            None => slowly(dest, value, pe, via),
        }
    }
}

#[inline(always)]
pub unsafe fn get_one<T: Copy>(via: Via, source: *const T, pe: i32) -> T {
    #[inline(never)]
    unsafe fn slowly<T>(source: *const T, pe: i32, via: Via) -> T {
        let (mut value, one) = (MaybeUninit::<T>::uninit(), Extent { count: 1, size: size_of::<T>() });
        // SAFETY: a blocking get fills `value`.
        unsafe {
            get_slowly(via, value.as_mut_ptr().cast(), source.cast(), one, pe, Completion::Blocking);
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
            None => slowly(source, pe, via),
        }
    }
}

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
        match lookup(via.1, Access::Put, dest, extent.len(), pe).filter(|_| !source.is_null()) {
            Some(mapped) => copy(mapped, Source::new(source, mapped.len())),
            None => put_slowly(via, dest, source, extent, pe, completion),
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
        match lookup(via.1, Access::Get, source, extent.len(), pe).filter(|_| !dest.is_null()) {
            Some(mapped) => Dest::new(dest, mapped.len()).copy_from(mapped),
            None => get_slowly(via, dest, source, extent, pe, completion),
        }
    }
    fence(Ordering::Acquire);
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
unsafe fn put_slowly(
    Via(call, ctx): Via,
    dest: *mut u8,
    source: *const u8,
    extent: Extent,
    pe: i32,
    completion: Completion,
) {
    let (session, len) = (session::current(call), extent.checked(call));
    if len == 0 {
        return;
    }
    let remote = session.remote(call, ctx, Access::Put, ("dest", dest), len, pe);
    // SAFETY: the caller's promise.
    let source = unsafe { local(call, "source", source, len) }.source();
    match remote.mapped {
        Some(mapped) => copy(mapped, source),
        None => session.issue(ctx, |spml, context| spml.put(context, &remote.target, source, completion)),
    }
}

#[inline(never)]
unsafe fn get_slowly(
    Via(call, ctx): Via,
    dest: *mut u8,
    source: *const u8,
    extent: Extent,
    pe: i32,
    completion: Completion,
) {
    let (session, len) = (session::current(call), extent.checked(call));
    if len == 0 {
        return;
    }
    let remote = session.remote(call, ctx, Access::Get, ("source", source), len, pe);
    // SAFETY: the caller's promise.
    let dest = unsafe { local(call, "dest", dest, len) };
    match remote.mapped {
        Some(mapped) => dest.copy_from(mapped),
        None => session.issue(ctx, |spml, context| spml.get(context, dest, &remote.target, completion)),
    }
    fence(Ordering::Acquire);
}

/// One side of a strided operation, in bytes.
struct Side {
    stride: usize,
    span: usize,
}

impl Strided {
    /// The block's bytes and the two sides, unless there is nothing to move.
    fn checked(self, call: Call) -> Option<(usize, Side, Side)> {
        let (block, last) = (bytes(call, self.block, self.size), self.count.checked_sub(1)?);
        let side = |name: &str, stride: isize| {
            if last > 0 && stride < self.block as isize {
                fatal(
                    call,
                    format_args!("the {name} stride is {stride}, but must be at least {}", self.block),
                );
            }
            let stride = if last > 0 { bytes(call, stride as usize, self.size) } else { block };
            Side { stride, span: bytes(call, last, stride) + block }
        };
        (block > 0).then(|| (block, side("dest", self.dest_stride), side("source", self.source_stride)))
    }
}

pub unsafe fn put_strided(Via(call, ctx): Via, dest: *mut u8, source: *const u8, shape: Strided, pe: i32) {
    let session = session::current(call);
    let Some((block, to, from)) = shape.checked(call) else { return };
    let remote = session.remote(call, ctx, Access::Put, ("dest", dest), to.span, pe);
    // SAFETY: the caller's promise.
    let source = unsafe { local(call, "source", source, from.span) }.source();
    let strides = Strides { block, count: shape.count, local: from.stride, remote: to.stride };
    match remote.mapped {
        Some(mapped) => mapped.copy_blocks(to.stride, source, from.stride, block, shape.count),
        None => {
            session.issue(ctx, |spml, context| spml.put_strided(context, &remote.target, source, &strides))
        }
    }
}

pub unsafe fn get_strided(Via(call, ctx): Via, dest: *mut u8, source: *const u8, shape: Strided, pe: i32) {
    let session = session::current(call);
    let Some((block, to, from)) = shape.checked(call) else { return };
    let remote = session.remote(call, ctx, Access::Get, ("source", source), from.span, pe);
    // SAFETY: the caller's promise.
    let dest = unsafe { local(call, "dest", dest, to.span) };
    let strides = Strides { block, count: shape.count, local: to.stride, remote: from.stride };
    match remote.mapped {
        Some(mapped) => dest.copy_blocks(to.stride, mapped.source(), from.stride, block, shape.count),
        None => session.issue(ctx, |spml, context| spml.get_strided(context, dest, &remote.target, &strides)),
    }
    fence(Ordering::Acquire);
}

/// A put, then `update` on the 64-bit word at `signal`.
pub unsafe fn put_signal(
    via: Via,
    dest: *mut u8,
    source: *const u8,
    extent: Extent,
    (signal, update): (*mut u64, Atomic),
    pe: i32,
    completion: Completion,
) {
    let Via(call, ctx) = via;
    if let Some((mapped, word)) = lookup(ctx, Access::Put, dest, extent.len(), pe).zip(atomic::mapped_word(
        ctx,
        signal.cast(),
        &update,
        pe,
    )) {
        // SAFETY: the caller's promise.
        copy(mapped, unsafe { local(call, "source", source, mapped.len()) }.source());
        return atomic::post_mapped(word, &update);
    }
    let (session, len) = (session::current(call), extent.checked(call));
    let word = atomic::checked_word(session, via, ("sig_addr", signal.cast()), &update, pe);
    let data = (len > 0).then(|| session.remote(call, ctx, Access::Put, ("dest", dest), len, pe));
    // SAFETY: the caller's promise.
    unsafe {
        if let Some(data) = data.filter(|data| data.mapped.or(word.mapped).is_none()) {
            let (source, signal) =
                (local(call, "source", source, len).source(), Signal { target: word.target, atomic: update });
            return session.issue(ctx, |spml, context| {
                spml.put_signal(context, &data.target, source, &signal, completion)
            });
        }
        put_slowly(via, dest, source, extent, pe, completion);
        ordering::fence(via);
        atomic::post(via, signal.cast(), update, pe);
    }
}
