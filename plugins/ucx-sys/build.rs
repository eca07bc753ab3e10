//! Makes the bindings. Without UCX's headers or libclang the crate is empty, and the build goes on.

use std::{env, path::Path};

const FUNCTIONS: &str = "ucs_status_string|ucp_(get_version_string|init_version|cleanup|context_print_info\
    |config_(read|print|modify|release)|mem_(map|unmap|query)|rkey_(pack|buffer_release|ptr|destroy)\
    |worker_(create|destroy|query|release_address|progress|get_efd|arm|fence|set_am_recv_handler)\
    |ep_(create|print_info|rkey_unpack|flush_nbx|close_nbx)|(put|get|atomic_op|am_send)_nbx|request_(check_status|free))";
/// Enumerations that no function's signature names.
const FLAGS: &str = "ucp_(feature|op_attr_t|send_am_flags|am_cb_flags|dt_type|.*_field)";

fn generate() -> Result<bindgen::Bindings, String> {
    clang_sys::load().map_err(|_| "libclang is not installed")?;
    bindgen::builder()
        .header_contents("ucx.h", "#include <ucp/api/ucp.h>")
        .clang_args(env::var("UCX_PREFIX").map(|prefix| format!("-I{prefix}/include")))
        .allowlist_function(FUNCTIONS)
        .allowlist_type(FLAGS)
        .allowlist_var("UCP_MEM_MAP_.*")
        .opaque_type("FILE")
        .dynamic_library_name("Ucp")
        .dynamic_link_require_all(true)
        .wrap_unsafe_ops(true)
        .prepend_enum_name(false)
        .derive_default(true)
        .generate_comments(false)
        .layout_tests(false)
        .parse_callbacks(Box::new(bindgen::CargoCallbacks::new().rerun_on_header_files(false)))
        .generate()
        .map_err(|error| error.to_string())
}

fn main() {
    println!("cargo::rustc-check-cfg=cfg(has_ucx)");
    println!("cargo::rerun-if-env-changed=UCX_PREFIX");
    let bindings = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("ucp.rs");
    match generate() {
        Ok(made) => {
            made.write_to_file(bindings).expect("OUT_DIR can be written");
            println!("cargo::rustc-cfg=has_ucx");
            println!("cargo::metadata=found=1");
        }
        Err(reason) => {
            println!("cargo::warning=spml ucx is left out: {}", reason.trim().replace('\n', "; "));
            // A missing file counts as changed, so the next build looks again.
            println!("cargo::rerun-if-changed={}", bindings.with_extension("missing").display());
        }
    }
}
