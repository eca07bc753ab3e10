//! Finds out what this machine has.

use std::process::Command;

fn main() {
    let namespaces = Command::new("../cluster").args(["1", "true"]).output().expect("tests/cluster runs");
    // Any other failure is for the tests to show.
    println!("cargo::rustc-env=HAS_NAMESPACES={}", namespaces.status.code() != Some(77));

    // The loader lists what it would load, and runs none of it.
    let listing = [("LD_TRACE_LOADED_OBJECTS", "1"), ("LD_PRELOAD", "libportals.so.4")];
    let loaded = Command::new("true").envs(listing).output().expect("true runs").stdout;
    let is_found = String::from_utf8_lossy(&loaded).contains("libportals.so.4 => /");
    println!("cargo::rustc-env=HAS_PORTALS={is_found}");

    let read = |path| std::fs::read_to_string(path).unwrap_or_default();
    let release: Vec<u32> =
        read("/proc/sys/kernel/osrelease").split('.').map_while(|part| part.parse().ok()).collect();
    let policy = read("/sys/kernel/mm/transparent_hugepage/shmem_enabled");
    let collapses = release[..] >= [6, 1][..] && !policy.is_empty() && !policy.contains("[deny]");
    println!("cargo::rustc-env=HAS_COLLAPSE={collapses}");

    println!("cargo::rerun-if-changed=/etc/ld.so.cache");
    println!("cargo::rerun-if-env-changed=LD_LIBRARY_PATH");
    println!("cargo::rerun-if-env-changed=USER");
}
