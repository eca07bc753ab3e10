//! A forked child has statics of its own.

use oshmem_tests::{Program, prefix, tool};
use std::process::Command;

/// The program, and the library that it needs.
fn forks(compiler: Command) -> (Program, Program) {
    let library =
        Program::build(Command::new("cc"), "programs/forks.c", &["-DHANDLERS_ONLY", "-shared", "-fPIC"]);
    let flags = ["-Wl,--no-as-needed", library.path.to_str().unwrap()];
    (Program::build(compiler, "programs/forks.c", &flags), library)
}

#[test]
fn handlers_that_came_before_init_see_the_childs_statics() {
    let (program, _library) = forks(Command::new(tool("oshcc")));
    let outcome = program.run(2, "-mca btl_base_verbose 10", &[]);
    outcome.has_status(0).says(&["route to PE 1 statics: put mapped"]);
    // UCX hooks mremap.
    program.run(2, "-mca spml ucx", &[]).is_clean();
}

#[test]
fn so_do_those_that_came_before_the_library() {
    let (program, _library) = forks(Command::new("cc"));
    program.run(2, "", &[prefix().join("lib/libshmem.so").to_str().unwrap()]).is_clean();
}

#[test]
fn so_do_those_of_a_program_that_has_the_library_linked_in() {
    let mut compiler = Command::new(tool("oshcc"));
    // The program finds the routines by dlsym.
    compiler.args(["-static-libshmem", "-rdynamic", "-ushmem_init"]);
    let (program, _library) = forks(compiler);
    let outcome = program.run(2, "-mca btl_base_verbose 10", &[]);
    outcome.has_status(0).says(&["route to PE 1 statics: put mapped"]);
}
