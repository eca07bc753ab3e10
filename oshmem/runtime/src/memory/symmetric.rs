//! Which addresses are symmetric.
#![allow(unsafe_code)]

use crate::{Call, fatal};
use mca_abi::{SegmentId, Segments, Source};

pub struct Symmetric {
    /// As far as every PE has them.
    pub segments: Segments,
}

impl Symmetric {
    /// Checks that the argument called `role` is symmetric.
    #[inline]
    pub fn check(&self, call: Call, role: &str, address: *const u8, len: usize) -> (SegmentId, usize) {
        self.locate(address, len).unwrap_or_else(|| self.not_symmetric(call, role, address, len))
    }

    #[inline]
    pub fn locate(&self, address: *const u8, len: usize) -> Option<(SegmentId, usize)> {
        // SAFETY: only the region's bounds are looked at.
        self.segments.locate(unsafe { Source::new(address, len) })
    }

    #[cold]
    fn not_symmetric(&self, call: Call, role: &str, address: *const u8, len: usize) -> ! {
        match self.locate(address, 1) {
            Some((segment, _)) => fatal(
                call,
                format_args!(
                    "{len} bytes at {role} {address:p} run past the end of the {segment}; check the count"
                ),
            ),
            None => fatal(
                call,
                format_args!(
                    "{role} {address:p} is not symmetric; use a global, a static or shmem_malloc \
                     (in Fortran: COMMON, SAVE or shpalloc)"
                ),
            ),
        }
    }
}
