//! Lanes: further connections to the same peers, so that threads need not share one.
#![allow(unsafe_code)]

use crate::{Btl, BtlOps};
use mca_abi::{Owned, Pe, c_struct};
use std::{ffi::c_void, ptr};

pub const MAX_LANES: u32 = 63;

/// What a main BTL calls the stream from a peer's lane, in `Events` and in its own `send`, which
/// needs no `connect` for it. Lane 0 is the peer's main BTL. A lane itself knows only plain PEs.
#[inline]
pub fn lane_stream(pe: Pe, lane: u32, n_pes: u32) -> Pe {
    Pe(lane * n_pes + pe.0)
}

/// The PE and the lane of a stream.
#[inline]
pub fn stream_owner(stream: Pe, n_pes: u32) -> (Pe, u32) {
    if stream.0 < n_pes { (stream, 0) } else { (Pe(stream.0 % n_pes), stream.0 / n_pes) }
}

c_struct! {
    /// A BTL that the caller now owns: its object and its table. The table is null if there is none.
    pub struct Lane {
        object: *mut c_void,
        ops: *const c_void,
    }
}

impl Lane {
    pub const NONE: Self = Self { object: ptr::null_mut(), ops: ptr::null() };

    pub fn new(btl: impl Btl + 'static) -> Self {
        let (object, ops) = Owned::<BtlOps>::new(btl).into_raw();
        Self { object, ops }
    }

    pub fn into_btl(self) -> Option<Owned<BtlOps>> {
        // SAFETY: a table that is not null came with its object, from `new` or from C.
        (!self.ops.is_null()).then(|| unsafe { Owned::from_raw(self.object, self.ops) })
    }
}
