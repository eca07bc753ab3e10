//! Fence and quiet.

use super::{rma::Via, routes::is_transport_in_use};
use crate::{Ctx, session};
use spml::Spml;
use std::sync::atomic::{self, Ordering};

#[inline(always)]
pub fn fence(via: Via) {
    atomic::fence(Ordering::Release);
    if is_transport_in_use() {
        through_spml(via, false);
    }
}

/// A full fence even when every peer is mapped: a later load must not pass an earlier put.
#[inline(always)]
pub fn quiet(via: Via) {
    if is_transport_in_use() {
        through_spml(via, true);
    }
    atomic::fence(Ordering::SeqCst);
}

#[inline(never)]
pub(crate) fn through_spml(Via(call, ctx): Via, completes: bool) {
    if ctx != Ctx::INVALID {
        session::current(call)
            .issue(ctx, |spml, context| if completes { spml.quiet(context) } else { spml.fence(context) });
    }
}

/// `shmem_pe_quiet`, as a quiet for every PE.
pub fn quiet_pes(via: Via, pes: &[i32]) {
    if via.1 != Ctx::INVALID && !pes.is_empty() {
        let session = session::current(via.0);
        pes.iter().for_each(|&pe| _ = via.1.checked_pe(via.0, session, pe));
        quiet(via);
    }
}
