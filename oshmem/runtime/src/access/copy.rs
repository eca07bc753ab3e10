//! Copies to a mapped peer. A get never streams, since its caller is about to read the data.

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
    if source.len() < threshold { dest.copy_from(source) } else { dest.stream_from(source) }
}
