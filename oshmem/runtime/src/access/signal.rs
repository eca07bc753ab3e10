//! Puts with a signal, on the terms of [`rma`](super::rma).
#![allow(unsafe_code, clippy::missing_safety_doc)]

use super::{
    atomic,
    copy::copy,
    counters::Traffic,
    ordering,
    rma::{Extent, Via, local, put_to},
    routes::{Access, lookup},
};
use crate::{Completion, session};
use mca_abi::Atomic;
use spml::{Signal, Spml};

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
    let len = extent.checked(call);
    // SAFETY: the caller's promise.
    let source = unsafe { local(call, "source", source, len) }.source();
    if let Some(data) = lookup(ctx, Access::Put, dest, len, pe)
        && let Some(word) = atomic::mapped_word(ctx, signal.cast(), &update, pe)
    {
        copy(data, source);
        return atomic::post_mapped(word, &update);
    }
    let session = session::current(call);
    let word = atomic::checked_word(session, via, ("sig_addr", signal.cast()), &update, pe);
    if len > 0 {
        let data = session.router.remote(via, Access::Put, ("dest", dest), len, pe);
        if data.mapped.or(word.mapped).is_none() {
            let signal = Signal { target: word.target, atomic: update };
            return session.contexts.issue(via, Traffic::Write, |spml, request, context| {
                spml.try_put_signal(request, context, &data.target, source, &signal, completion)
            });
        }
        put_to(session, via, data, source, completion);
    }
    ordering::fence(via);
    // SAFETY: the caller's promise.
    unsafe { atomic::post(via, signal.cast(), update, pe) };
}
