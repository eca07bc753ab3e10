//! What makes the mapped path quick for applications: inlining, deferred atomics and huge pages.

use oshmem_tests::{Program, checkout, run, tool};
use std::process::Command;
use test_needs::needs;

/// Each wrapper, the variable that names its compiler, and flags.
const COMPILERS: [(&str, &str, &str, &[&str]); 4] = [
    ("oshcc", "OSHMEM_CC", "gcc", &["-std=c99", "-pedantic"]),
    ("oshcc", "OSHMEM_CC", "clang", &[]),
    ("oshc++", "OSHMEM_CXX", "g++", &[]),
    ("oshc++", "OSHMEM_CXX", "clang++", &["-Wno-deprecated"]),
];

fn with_each_compiler(flags: &[&str]) -> impl Iterator<Item = Program> {
    COMPILERS.into_iter().map(move |(wrapper, variable, compiler, own)| {
        let mut command = Command::new(tool(wrapper));
        command.env(variable, compiler);
        Program::build(command, "programs/inlined.c", &[&["-O2"], own, flags].concat())
    })
}

fn reads_the_table(program: &Program) -> bool {
    run(Command::new("nm").arg("--dynamic").arg(&program.path)).is_clean().stdout.contains("shmem_inline_v1_")
}

#[test]
fn inlined_routines_do_what_the_exports_do() {
    for program in with_each_compiler(&[]).chain(with_each_compiler(&["-fno-pie", "-no-pie"])) {
        assert!(reads_the_table(&program));
        for flags in ["", "-mca btl self,tcp"] {
            program.run(3, flags, &[]).is_clean();
        }
    }
}

#[test]
fn a_program_whose_functions_are_instrumented_links() {
    with_each_compiler(&["-finstrument-functions"])
        .for_each(|program| _ = program.run(2, "", &[]).is_clean());
}

#[test]
fn a_macro_turns_inlining_off() {
    assert!(with_each_compiler(&["-DSHMEMX_NO_INLINE"]).all(|program| !reads_the_table(&program)));
}

#[test]
fn whoever_takes_a_routines_name_sees_every_call() {
    for flags in [&["-DWRAPPED", "-Wl,--wrap=shmem_int_g"][..], &["-DDEFINED"], &["-DDEFINED", "-flto"]] {
        // Clang's link-time optimisation needs a plugin that its package does not bring.
        let programs =
            with_each_compiler(flags).take(if flags.contains(&"-flto") { 1 } else { COMPILERS.len() });
        programs.for_each(|program| _ = program.run(2, "", &[]).is_clean());
    }
    let oshcc = || Command::new(tool("oshcc"));
    let profiler = checkout().join("tests/programs/profiler.c");
    let linked = Program::build(oshcc(), "programs/inlined.c", &["-O2", profiler.to_str().unwrap()]);
    linked.run(1, "", &[]).is_clean().prints(&["gets 200,"]);
    let library = Program::build(oshcc(), "programs/profiler.c", &["-shared", "-fPIC"]);
    for program in with_each_compiler(&[]) {
        let preload = format!("-x LD_PRELOAD={}", library.path.display());
        program.run(1, &preload, &[]).is_clean().prints(&["gets 200,"]);
    }
}

#[test]
fn deferred_atomics_are_complete_at_a_barrier_at_a_fence_and_with_no_call() {
    let program = Program::new("programs/deferred.c");
    for mode in ["stream", "session"] {
        program.run(3, "", &[mode]).is_clean();
    }
}

#[test]
fn threads_that_call_without_having_asked_lose_no_update() {
    Program::new("programs/deferred.c").run(1, "--bind-to none", &["threads"]).is_clean();
}

#[needs(namespaces)]
#[test]
fn so_they_are_beside_other_hosts() {
    Program::new("programs/deferred.c").run_on_hosts(&[2, 2], "", &["session"]).is_clean();
}

#[test]
fn a_session_defers_atomics_unless_that_is_off() {
    let program = Program::new("programs/deferred.c");
    program.run(2, "", &["lateness"]).is_clean().prints(&["late"]);
    program.run(2, "-mca oshmem_defer_atomics 0", &["lateness"]).is_clean().prints(&["at once"]);
}

#[needs(collapse)]
#[test]
fn a_block_in_use_gets_huge_pages_and_untouched_memory_stays_so() {
    Program::new("programs/huge_pages.c").run(2, "", &[]).is_clean();
}
