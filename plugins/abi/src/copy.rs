//! `memmove`, without its slow cases.
//!
//! # Safety
//! Every function here asks what [`racy::copy`] does.
#![allow(unsafe_code)]

use crate::racy;

/// Past the cache's size, stores that bypass it spare reading the destination first. Arm's cores
/// notice a long run of stores, and do that by themselves.
#[inline]
pub unsafe fn bytes<const BYPASSES_CACHE: bool>(from: *const u8, to: *mut u8, len: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        if len >= x86::SHORTEST {
            return x86::copy(from, to, len, BYPASSES_CACHE);
        }
        racy::copy(from, to, len)
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use crate::racy;
    use std::arch::x86_64::*;

    pub const SHORTEST: usize = 2048;
    const CACHE_LINE: usize = 64;
    const PREFETCH_DISTANCE: usize = 2048;

    /// The manners of [`vectors`].
    pub const PLAIN: u8 = 0;
    pub const PREFETCHING: u8 = 1;
    pub const STREAMING: u8 = 2;

    type Block = [__m256i; 4];
    /// Copies some blocks to an aligned place that does not overlap them.
    pub type Loop = unsafe fn(*const Block, *mut Block, usize);

    #[inline(never)]
    pub unsafe fn copy(from: *const u8, to: *mut u8, len: usize, bypasses_cache: bool) {
        let overlaps = to.addr().abs_diff(from.addr()) < len;
        // SAFETY: the caller's promise. A loop is chosen only if this CPU can run it.
        unsafe {
            match better_loop(len, bypasses_cache) {
                Some(blocks) if !overlaps => in_blocks(from, to, len, blocks),
                _ => racy::copy(from, to, len),
            }
        }
    }

    fn better_loop(len: usize, bypasses_cache: bool) -> Option<Loop> {
        let has_vectors = is_x86_feature_detected!("avx2");
        let is_amd = is_x86_feature_detected!("sse4a");
        let is_zen_before_5 = has_vectors && is_amd && !is_x86_feature_detected!("avx512vp2intersect");
        let is_skylake_xeon =
            has_vectors && is_x86_feature_detected!("avx512bw") && !is_x86_feature_detected!("avx512vbmi");
        if is_skylake_xeon {
            // Up to Cooper Lake, one core's streaming stores are a third slower than prefetched ones.
            // So is `rep movsb`, once source and destination outgrow the core's own cache.
            (len > 512 << 10).then_some(vectors::<PREFETCHING>)
        } else if bypasses_cache {
            // Ice Lake takes a third longer with narrow stores and no prefetch.
            Some(if has_vectors && !is_amd { vectors::<STREAMING> } else { streaming })
        } else {
            // Here glibc before 2.39 uses `rep movsb`. Up to Zen 4 that is twenty times slower when the
            // destination is a few bytes further into its page than the source, as a large `malloc`
            // block is beside a symmetric one. On Zen 5 it is the faster at every offset.
            (is_zen_before_5 && len < 1 << 20).then_some(vectors::<PLAIN>)
        }
    }

    #[inline]
    pub unsafe fn in_blocks(from: *const u8, to: *mut u8, len: usize, blocks: Loop) {
        let head = to.addr().wrapping_neg() % CACHE_LINE;
        let count = (len - head) / size_of::<Block>();
        let tail = head + count * size_of::<Block>();
        // SAFETY: the three parts make up `len`, which is longer than a line, and the second is aligned.
        unsafe {
            racy::copy(from, to, head);
            racy::opaque(blocks)(from.add(head).cast(), to.add(head).cast(), count);
            racy::copy(from.add(tail), to.add(tail), len - tail);
        }
    }

    #[target_feature(enable = "avx2")]
    pub unsafe fn vectors<const MANNER: u8>(from: *const Block, to: *mut Block, count: usize) {
        for at in 0..count {
            // SAFETY: what a `Loop` is given. A prefetch may name any address.
            unsafe {
                let (from, to) = (from.add(at).cast::<__m256i>(), to.add(at).cast::<__m256i>());
                for ahead in [PREFETCH_DISTANCE, PREFETCH_DISTANCE + CACHE_LINE] {
                    if MANNER != PLAIN {
                        _mm_prefetch::<_MM_HINT_T0>(from.wrapping_byte_add(ahead).cast());
                    }
                    if MANNER == PREFETCHING {
                        _mm_prefetch::<_MM_HINT_T0>(to.wrapping_byte_add(ahead).cast());
                    }
                }
                let vectors = [0, 1, 2, 3].map(|index| _mm256_loadu_si256(from.add(index)));
                (0..4).for_each(|index| match MANNER {
                    STREAMING => _mm256_stream_si256(to.add(index), vectors[index]),
                    // Volatile, or the compiler would turn the loop back into a call.
                    _ => to.add(index).write_volatile(vectors[index]),
                });
            }
        }
        if MANNER == STREAMING {
            // It orders the stores as plain ones are.
            _mm_sfence();
        }
    }

    pub unsafe fn streaming(from: *const Block, to: *mut Block, count: usize) {
        let (from, to) = (from.cast::<__m128i>(), to.cast::<__m128i>());
        // SAFETY: what a `Loop` is given. The fence orders the stores as plain ones are.
        unsafe {
            for at in 0..count * (size_of::<Block>() / size_of::<__m128i>()) {
                _mm_stream_si128(to.add(at), _mm_loadu_si128(from.add(at)));
            }
            _mm_sfence();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks `copy` against `memmove`, from `from` to each of 130 places that start at `to`.
    fn check(from: usize, to: usize, copy: impl Fn(*const u8, *mut u8, usize)) {
        let before: Vec<_> = (0..12_000u32).map(|at| (at % 251) as u8).collect();
        for len in [2047, 2048, 2049, 2175, 2176, 5000] {
            for to in to..to + 130 {
                let (mut expected, mut copied) = (before.clone(), before.clone());
                expected.copy_within(from..from + len, to);
                let start = copied.as_mut_ptr();
                copy(start.wrapping_add(from), start.wrapping_add(to), len);
                assert!(copied == expected, "{len} bytes from {from} to {to}");
            }
        }
    }

    #[test]
    fn a_copy_of_any_alignment_and_overlap_is_a_memmove() {
        for copy in [bytes::<false>, bytes::<true>] {
            for (from, to) in [(3, 6000), (70, 0), (6000, 1000)] {
                // SAFETY: `copy_within` has checked both ranges.
                check(from, to, |from, to, len| unsafe { copy(from, to, len) });
            }
        }
    }

    #[test]
    #[cfg(target_arch = "x86_64")]
    fn so_is_each_loop_that_another_cpu_would_choose() {
        let loops: [x86::Loop; 4] = [
            x86::streaming,
            x86::vectors::<{ x86::STREAMING }>,
            x86::vectors::<{ x86::PLAIN }>,
            x86::vectors::<{ x86::PREFETCHING }>,
        ];
        for &blocks in &loops[..if is_x86_feature_detected!("avx2") { 4 } else { 1 }] {
            // SAFETY: `copy_within` has checked both ranges, and they do not overlap.
            check(3, 6000, |from, to, len| unsafe { x86::in_blocks(from, to, len, blocks) });
        }
    }
}
