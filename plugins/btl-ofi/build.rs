//! Compiles the shim. Without libfabric's headers the crate is empty, so the workspace still builds.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(has_libfabric)");
    println!("cargo::rerun-if-changed=src/shim.c");
    println!("cargo::rerun-if-env-changed=CPATH");
    let mut shim = cc::Build::new();
    shim.file("src/shim.c").flag("-fvisibility=hidden");
    if shim.clone().cargo_warnings(false).try_expand().is_ok() {
        shim.warnings_into_errors(true).compile("ofi_shim");
        println!("cargo::rustc-cfg=has_libfabric");
    } else {
        // A file that does not exist makes the next build look again.
        println!("cargo::rerun-if-changed=rdma/fabric.h");
    }
}
