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
    built_by_each("programs/inlined.c", flags)
}

fn built_by_each(source: &str, flags: &[&str]) -> impl Iterator<Item = Program> {
    COMPILERS.into_iter().map(move |(wrapper, variable, compiler, own)| {
        let mut command = Command::new(tool(wrapper));
        command.env(variable, compiler);
        Program::build(command, source, &[&["-O2"], own, flags].concat())
    })
}

/// The header adds to the delay line in one of these, and the library in the other.
fn deferring() -> impl Iterator<Item = Program> {
    let build = |flag| Program::build(Command::new(tool("oshcc")), "programs/deferred.c", &[flag]);
    ["-O2", "-DSHMEMX_NO_INLINE"].into_iter().map(build)
}

fn reads_the_table(program: &Program) -> bool {
    run(Command::new("nm").arg("--dynamic").arg(&program.path)).is_clean().stdout.contains("shmem_inline_v2_")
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

/// A compiler silently calls a routine that has grown too long for it.
#[cfg(target_arch = "x86_64")]
#[test]
fn no_compiler_finds_a_routine_too_long() {
    for program in with_each_compiler(&[]).chain(built_by_each("programs/deferred.c", &[])) {
        let code = run(Command::new("objdump").args(["--disassemble", "--demangle"]).arg(&program.path))
            .is_clean()
            .stdout;
        let call_of = |part| {
            code.lines().find(|line| ["\tcall", "<shmem_", part].iter().all(|word| line.contains(word)))
        };
        assert!(call_of("barrier_all").is_some());
        assert_eq!(
            ["_atomic_", "_g@", "_g(", "_p@", "_p(", "_put", "_get"].into_iter().find_map(call_of),
            None
        );
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_header_holds_with_intel_syntax_and_packed_structures() {
    for program in built_by_each("programs/deferred.c", &["-masm=intel", "-fpack-struct=4"]) {
        program.run(2, "", &["kinds"]).is_clean();
    }
}

#[test]
fn an_inlined_routine_leaves_each_mistake_to_the_library() {
    let program = Program::build(Command::new(tool("oshcc")), "programs/inlined_mistakes.c", &["-O2"]);
    for routine in ["get", "put", "add"] {
        let outcome = |mistake| program.run(2, "-x SHMEM_SYMMETRIC_SIZE=1M", &[routine, mistake]);
        outcome("none").is_clean();
        for (mistake, words) in [
            ("after", if routine == "put" { "past the end of the heap" } else { "is not symmetric" }),
            ("before", "is not symmetric"),
            ("null", "is not symmetric"),
            ("stack", "is not symmetric"),
            ("pe", "pe 2 is out of range"),
            ("negative_pe", "pe -1 is out of range"),
            ("finalized", "the library is not initialised"),
        ] {
            outcome(mistake).has_status(255).says(&[words]);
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
    let libraries = built_by_each("programs/profiler.c", &["-shared", "-fPIC", "-fvisibility=hidden"]);
    for (program, library) in with_each_compiler(&[]).zip(libraries) {
        let preload = format!("-x LD_PRELOAD={}", library.path.display());
        program.run(1, &preload, &[]).is_clean().prints(&["gets 200,"]);
    }
}

#[test]
fn deferred_atomics_are_complete_at_a_barrier_at_a_fence_and_with_no_call() {
    for program in deferring() {
        for mode in ["stream", "session", "pauses"] {
            program.run(3, "", &[mode]).is_clean();
        }
    }
}

#[test]
fn every_kind_of_deferred_atomic_is_applied_in_order() {
    for program in built_by_each("programs/deferred.c", &[]).chain(deferring()) {
        program.run(2, "", &["kinds"]).is_clean();
    }
}

#[test]
fn threads_that_call_without_having_asked_lose_no_update() {
    for program in deferring() {
        for mode in ["stream", "session"] {
            program.run(1, "--bind-to none", &["threads", mode]).is_clean();
        }
    }
}

#[needs(namespaces)]
#[test]
fn so_they_are_beside_other_hosts() {
    Program::new("programs/deferred.c").run_on_hosts(&[2, 2], "", &["session"]).is_clean();
}

#[test]
fn a_session_defers_atomics_unless_that_is_off() {
    for program in deferring() {
        program.run(2, "", &["lateness"]).is_clean().prints(&["late"]);
        program.run(2, "-mca oshmem_defer_atomics 0", &["lateness"]).is_clean().prints(&["at once"]);
    }
}

#[needs(collapse)]
#[test]
fn a_block_in_use_gets_huge_pages_and_untouched_memory_stays_so() {
    Program::new("programs/huge_pages.c").run(2, "", &[]).is_clean();
}
