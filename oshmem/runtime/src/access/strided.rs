//! Strided puts and gets, on the terms of [`rma`](super::rma).
#![allow(unsafe_code, clippy::missing_safety_doc)]

use super::{
    counters::Traffic,
    rma::{Via, local},
    routes::Access,
};
use crate::{Call, fatal, mistake::bytes, session};
use spml::{Completion, Spml, Strides};
use std::sync::atomic::{Ordering, fence};

/// `count` blocks of `block` elements, with strides in elements.
#[derive(Clone, Copy)]
pub struct Strided {
    pub size: usize,
    pub block: usize,
    pub count: usize,
    pub dest_stride: isize,
    pub source_stride: isize,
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
    let remote = session.router.remote(Via(call, ctx), Access::Put, ("dest", dest), to.span, pe);
    // SAFETY: the caller's promise.
    let source = unsafe { local(call, "source", source, from.span) }.source();
    let strides = Strides { block, count: shape.count, local: from.stride, remote: to.stride };
    match remote.mapped {
        Some(mapped) => mapped.copy_blocks(to.stride, source, from.stride, block, shape.count),
        None => session.contexts.issue(Via(call, ctx), Traffic::Write, |spml, request, context| {
            spml.try_put_strided(request, context, &remote.target, source, &strides)
        }),
    }
}

pub unsafe fn get_strided(Via(call, ctx): Via, dest: *mut u8, source: *const u8, shape: Strided, pe: i32) {
    let session = session::current(call);
    let Some((block, to, from)) = shape.checked(call) else { return };
    let remote = session.router.remote(Via(call, ctx), Access::Get, ("source", source), from.span, pe);
    // SAFETY: the caller's promise.
    let dest = unsafe { local(call, "dest", dest, to.span) };
    let strides = Strides { block, count: shape.count, local: to.stride, remote: from.stride };
    match remote.mapped {
        Some(mapped) => dest.copy_blocks(to.stride, mapped.source(), from.stride, block, shape.count),
        None => session.contexts.issue(
            Via(call, ctx),
            Traffic::Read(Completion::Blocking),
            |spml, request, context| spml.try_get_strided(request, context, dest, &remote.target, &strides),
        ),
    }
    fence(Ordering::Acquire);
}
