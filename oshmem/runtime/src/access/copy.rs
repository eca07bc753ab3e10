//! Copies to a mapped peer. A get never streams, since its caller is about to read the data.

use crate::process;
use mca_abi::{Dest, Source};
use std::{fs, sync::LazyLock};

/// No setting streams a shorter copy, so these need not look the setting up.
const SHORT: usize = 4096;
/// No cache is so small that a shorter copy streams, so these need not ask for its size.
const WITHIN_ANY_CACHE: usize = 512 << 10;
/// For a kernel that does not say.
const USUAL_CACHE: usize = 16 << 20;

#[inline(always)]
pub fn copy(dest: Dest<'_>, source: Source<'_>) {
    if source.len() < SHORT { dest.copy_from(source) } else { copy_long(dest, source) }
}

#[inline(never)]
fn copy_long(dest: Dest<'_>, source: Source<'_>) {
    if outgrows_cache(source.len()) { dest.stream_from(source) } else { dest.copy_from(source) }
}

/// Whether writing so many bytes would only empty the cache. The source takes the other half of it.
pub fn outgrows_cache(len: usize) -> bool {
    static CACHE: LazyLock<usize> = LazyLock::new(|| largest_cache().unwrap_or(USUAL_CACHE));
    match process::try_current().and_then(|process| process.settings().streaming_copy_size) {
        Some(size) => len >= size.0,
        None => len >= WITHIN_ANY_CACHE && len >= *CACHE / 2,
    }
}

/// Not by `sysconf`, which on AMD's CPUs gives the sum of a socket's caches.
fn largest_cache() -> Option<usize> {
    let size =
        |index| fs::read_to_string(format!("/sys/devices/system/cpu/cpu0/cache/index{index}/size")).ok();
    let bytes = |text: String| Some(text.trim().strip_suffix('K')?.parse::<usize>().ok()? << 10);
    (0..).map_while(size).filter_map(bytes).max()
}
