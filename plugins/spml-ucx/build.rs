//! The component exists only where `ucx-sys` has found UCX's headers.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(has_ucx)");
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("DEP_UCP_FOUND").is_some() {
        println!("cargo::rustc-cfg=has_ucx");
    }
}
