//! `memmove`, without its slow case.
//!
//! Between 2 KiB and the size of the L2 cache, glibc before 2.39 copies with `rep movsb`. On AMD's Zen
//! that is twenty times slower when the destination is a few bytes further into its page than the
//! source, as a large `malloc` block is beside a symmetric one. A vector loop is never slower there.
#![allow(unsafe_code)]

use std::ptr;

/// # Safety
/// As for [`ptr::copy`].
#[inline]
pub unsafe fn bytes(from: *const u8, to: *mut u8, len: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        if (2048..1 << 20).contains(&len) {
            return zen::copy(from, to, len);
        }
        ptr::copy(from, to, len)
    }
}

#[cfg(target_arch = "x86_64")]
mod zen {
    use std::{
        arch::x86_64::{__m256i, _mm256_loadu_si256},
        ptr,
    };

    const CACHE_LINE: usize = 64;
    const STEP: usize = size_of::<[__m256i; 4]>();

    #[inline(never)]
    pub unsafe fn copy(from: *const u8, to: *mut u8, len: usize) {
        // Only AMD's CPUs have SSE4a.
        let is_zen = is_x86_feature_detected!("sse4a") && is_x86_feature_detected!("avx2");
        let overlaps = to.addr().abs_diff(from.addr()) < len;
        // SAFETY: the caller's promise, and the checks above.
        unsafe { if is_zen && !overlaps { with_vectors(from, to, len) } else { ptr::copy(from, to, len) } }
    }

    #[target_feature(enable = "avx2")]
    unsafe fn with_vectors(from: *const u8, to: *mut u8, len: usize) {
        let head = to.addr().wrapping_neg() % CACHE_LINE;
        let tail = len - (len - head) % STEP;
        // SAFETY: the three parts make up `len`, which is longer than a line, and the stores are aligned.
        unsafe {
            ptr::copy_nonoverlapping(from, to, head);
            for at in (head..tail).step_by(STEP) {
                let (from, to) = (from.add(at).cast::<__m256i>(), to.add(at).cast::<__m256i>());
                let vectors = [0, 1, 2, 3].map(|index| _mm256_loadu_si256(from.add(index)));
                // Volatile, or the compiler would turn the loop back into a call.
                (0..4).for_each(|index| to.add(index).write_volatile(vectors[index]));
            }
            ptr::copy_nonoverlapping(from.add(tail), to.add(tail), len - tail);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_copy_of_any_alignment_and_overlap_is_a_memmove() {
        let before: Vec<_> = (0..12_000u32).map(|at| (at % 251) as u8).collect();
        for len in [2047, 2048, 2049, 2175, 2176, 5000] {
            for (from, to) in
                (0..130).flat_map(|shift| [(3, 6000 + shift), (70, shift), (6000, 1000 + shift)])
            {
                let (mut expected, mut copied) = (before.clone(), before.clone());
                expected.copy_within(from..from + len, to);
                let start = copied.as_mut_ptr();
                // SAFETY: `copy_within` has checked both ranges.
                unsafe { super::bytes(start.add(from), start.add(to), len) };
                assert!(copied == expected, "{len} bytes from {from} to {to}");
            }
        }
    }
}
