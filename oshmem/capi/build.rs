//! Writes the exports from the API table, and compiles the few that must be C.

use std::{env, fs, path::Path};

fn main() {
    let exports = Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("exports.rs");
    fs::write(exports, oshmem_api_table::exports::exports()).expect("OUT_DIR is writable");
    cc::Build::new()
        .file("src/long_double.c")
        .warnings_into_errors(true)
        .flag("-fvisibility=hidden")
        .compile("long_double");
    println!("cargo::rerun-if-changed=src/long_double.c");
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libshmem.so.1");
    // Its threads and its exit and fork handlers outlast a dlclose.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    // Its fork handlers must be registered before any others.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,initfirst");
}
