//! Fence and quiet.

use super::{
    counters::Counts,
    deferral,
    rma::Via,
    routes::{is_transport_in_use, may_have_pending},
};
use crate::{Ctx, fatal, session};
use spml::Spml;
use std::sync::atomic::{self, Ordering};

#[inline(always)]
pub fn fence(via: Via) {
    atomic::fence(Ordering::Release);
    if may_have_pending() {
        order_pending(via, false);
    }
}

/// A full fence even when every peer is mapped: a later load must not pass an earlier put.
#[inline(always)]
pub fn quiet(via: Via) {
    if may_have_pending() {
        order_pending(via, true);
    }
    atomic::fence(Ordering::SeqCst);
}

#[inline(never)]
pub(crate) fn order_pending(Via(call, ctx): Via, completes: bool) {
    deferral::complete();
    if is_transport_in_use() && ctx != Ctx::INVALID {
        let contexts = &session::current(call).contexts;
        if completes {
            contexts.quiet(ctx);
        } else {
            contexts.order(ctx, |spml, request, context| spml.try_fence(request, context));
        }
    }
}

/// Whether a quiet would find nothing to wait for. If so, this is one.
pub fn test_quiet(Via(call, ctx): Via) -> bool {
    let is_quiet = session::current(call).contexts.test_quiet(ctx) || ctx == Ctx::INVALID;
    atomic::fence(Ordering::SeqCst);
    is_quiet
}

pub fn counts(Via(call, ctx): Via) -> Counts {
    if ctx == Ctx::INVALID {
        fatal(call, "ctx is SHMEM_CTX_INVALID; check that creating it succeeded");
    }
    session::current(call).contexts.counts(ctx)
}

/// `shmem_pe_quiet`.
pub fn quiet_pes(Via(call, ctx): Via, pes: &[i32]) {
    if ctx == Ctx::INVALID || pes.is_empty() {
        return;
    }
    let session = session::current(call);
    for &pe in pes {
        let pe = ctx.checked_pe(call, session.process.job.n_pes(), pe);
        if is_transport_in_use() {
            session.contexts.order(ctx, |spml, request, context| spml.try_quiet_pe(request, context, pe));
        }
    }
    atomic::fence(Ordering::SeqCst);
}
