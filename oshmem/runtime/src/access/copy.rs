//! Copies to a mapped peer. A get never streams, since its caller is about to read the data.
#![allow(unsafe_code)]

use mca_abi::{Dest, Source};

/// No setting streams a shorter copy, so these need not look the setting up.
const SHORT: usize = 4096;

#[inline(always)]
pub fn copy(dest: Dest<'_>, source: Source<'_>) {
    if source.len() < SHORT { dest.copy_from(source) } else { copy_long(dest, source) }
}

#[inline(never)]
fn copy_long(dest: Dest<'_>, source: Source<'_>) {
    let threshold =
        crate::process::try_current().map_or(usize::MAX, |process| process.settings().streaming_copy_size.0);
    let overlaps = dest.as_ptr().addr().abs_diff(source.as_ptr().addr()) < source.len();
    if source.len() < threshold || overlaps { dest.copy_from(source) } else { stream(dest, source) }
}

/// Past the cache's size, stores that bypass it spare reading the destination first.
#[cfg(target_arch = "x86_64")]
fn stream(dest: Dest<'_>, source: Source<'_>) {
    use std::arch::x86_64::{__m128i, _mm_loadu_si128, _mm_sfence, _mm_stream_si128};
    const LINE: usize = 64;
    let head = dest.as_ptr().align_offset(LINE);
    let body = (source.len() - head) / LINE * LINE;
    let (to, from) = (
        dest.part(head, body).as_ptr().cast::<__m128i>(),
        source.part(head, body).as_ptr().cast::<__m128i>(),
    );
    // SAFETY: both parts hold `body` bytes, and `to` is aligned. The fence orders the stores as plain ones are.
    unsafe {
        (0..body / size_of::<__m128i>())
            .for_each(|at| _mm_stream_si128(to.add(at), _mm_loadu_si128(from.add(at))));
        _mm_sfence();
    }
    dest.part(0, head).copy_from(source.part(0, head));
    dest.skip(head + body).copy_from(source.skip(head + body));
}

/// Arm's cores notice a long run of stores, and stream it by themselves.
#[cfg(not(target_arch = "x86_64"))]
fn stream(dest: Dest<'_>, source: Source<'_>) {
    dest.copy_from(source);
}
