//! Components in C, against today's header and against the released one, which is in `released/`.

use oshmem_tests::{Program, checkout, prefix};
use std::{path::PathBuf, process::Command};

/// The component, and the flag that finds it.
fn scoll(name: &str, source: &str, headers: PathBuf) -> (Program, String) {
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-I"]).arg(headers);
    let built = Program::build(compiler, source, &[]);
    std::fs::rename(&built.path, built.folder.path().join(format!("mca_scoll_{name}.so"))).unwrap();
    let flag = format!("-mca mca_base_component_path {}", built.folder.path().display());
    (built, flag)
}

#[test]
fn one_that_was_built_with_the_released_header_runs() {
    let (_chatty, path) = scoll("chatty", "programs/component.c", checkout().join("tests/released"));
    let flags = format!("{path} -mca scoll chatty,basic -mca scoll_base_verbose 40");
    Program::new("c/collectives.c")
        .run(3, &flags, &[])
        .has_status(0)
        .says(&["scoll chatty, algorithm hello"]);
    // It cannot be suspended, so the next component serves these.
    Program::new("c/nonblocking.c").run(3, &flags, &[]).has_status(0);
}

#[test]
fn the_helper_thread_finishes_a_collective_while_every_pe_computes() {
    let (_lazy, path) = scoll("lazy", "programs/lazy_component.c", prefix().join("include"));
    let program = Program::new("programs/awaits_broadcast.c");
    for transport in ["", "-mca btl self,tcp"] {
        program.run(4, &format!("{path} {transport}"), &[]).is_clean();
    }
}
