//! Fence and quiet.

use super::{
    deferral,
    rma::Via,
    routes::{is_transport_in_use, may_have_pending},
};
use crate::{Ctx, session};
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
        session::current(call).contexts.issue(ctx, |spml, request, context| {
            if completes { spml.try_quiet(request, context) } else { spml.try_fence(request, context) }
        });
    }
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
            session.contexts.issue(ctx, |spml, request, context| spml.try_quiet_pe(request, context, pe));
        }
    }
    atomic::fence(Ordering::SeqCst);
}
