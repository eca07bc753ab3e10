//! What was written against the last release works with today's build. The other files here are that release's.
//!
//! `tests/components.rs` has the component in C, and oshmtt's tests have its results of format 1.

use oshmem_tests::{Program, checkout, isolated, prefix, run, tool};
use std::{env, fs, path::PathBuf, process::Command};
use test_needs::needs;

/// `cargo test` builds the examples unless it is told which tests to run.
fn example(name: &str) -> PathBuf {
    let path = env::current_exe().unwrap().ancestors().nth(2).unwrap().join("examples").join(name);
    assert!(path.exists(), "{} is missing; run `cargo build -p oshmem-released --examples`", path.display());
    path
}

/// The installed headers are not on its path.
fn with_released_headers(compiler: &str, source: &str, flags: &[&str]) -> Program {
    let (mut command, library) = (Command::new(compiler), prefix().join("lib").display().to_string());
    command.arg("-I").arg(checkout().join("tests/released"));
    let linking = ["-L", &library, &format!("-Wl,-rpath,{library}"), "-lshmem", "-lm"];
    Program::build(command, source, &[flags, &linking].concat())
}

#[test]
fn c_programs() {
    for name in ["rma", "atomics", "collectives", "teams", "waits"] {
        with_released_headers("cc", &format!("c/{name}.c"), &[]).run(3, "", &[]).is_clean();
    }
}

#[test]
fn a_fortran_program() {
    let heat = with_released_headers(
        "gfortran",
        "../oshmem/examples/heat.f90",
        &["-w", "-fallow-argument-mismatch", "-fcray-pointer"],
    );
    heat.run(4, "", &[]).is_clean().prints(&["4 PEs: the wave fell to 0.9815"]);
}

#[test]
fn a_rust_program() {
    let job = run(isolated(tool("oshrun")).args(["-np", "3"]).arg(example("released_histogram")));
    job.is_clean().prints(&["60000 rolls on 3 PEs"]);
}

#[needs(namespaces)]
#[test]
fn rust_components() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("libreleased_self.so", "mca_btl_self.so"), ("libreleased_hier.so", "mca_scoll_hier.so")]
        .map(|(built, name)| (example(built), folder.path().join(name)));
    files.iter().for_each(|(built, file)| _ = fs::copy(built, file).unwrap());
    let flags = format!(
        "-mca mca_base_component_path {} -mca scoll_base_verbose 40 -x LD_DEBUG=files",
        folder.path().display()
    );
    let outcome = Program::new("c/collectives.c").run_on_hosts(&[2, 2], &flags, &[]).has_status(0);
    outcome
        .says(&files.each_ref().map(|(_, file)| file.to_str().unwrap()))
        .says(&["reduce on 4 PEs: scoll hier"]);
}
