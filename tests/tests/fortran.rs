//! Fortran programs, built with the installed `oshfort`.

use oshmem_tests::{Program, checkout, run, tool};
use std::{path::Path, process::Command};
use tempfile::TempDir;

const TRANSPORTS: [&str; 2] = ["", "-mca btl self,tcp"];
const SMALL_HEAP: &str = "-x SHMEM_SYMMETRIC_SIZE=1M";

/// gfortran warns of each call whose buffer has another type than the last, so warnings are off.
fn build(source: &str) -> Program {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(Path::new(source).file_stem().unwrap());
    let mut compiler = Command::new(tool("oshfort"));
    compiler.current_dir(&folder).args(["-O2", "-w", "-ffree-line-length-none"]).arg(checkout().join(source));
    run(compiler.arg("-o").arg(&path)).is_clean();
    Program { path, folder }
}

fn passes_everywhere(source: &str, flags: &str) {
    let program = build(source);
    program.run(1, flags, &[]).is_clean();
    for transport in TRANSPORTS {
        program.run(3, &format!("{flags} {transport}"), &[]).is_clean();
    }
}

#[test]
fn puts_gets_atomics_waits_and_locks_work() {
    passes_everywhere("tests/fortran/access.F90", "");
}

#[test]
fn collectives_work_and_psync_is_long_enough() {
    passes_everywhere("tests/fortran/collectives.F90", "-mca oshmem_check 1");
}

#[test]
fn the_heap_counts_words_and_returns_the_standard_codes() {
    passes_everywhere("tests/fortran/memory.F90", SMALL_HEAP);
}

#[test]
fn a_mistake_gets_one_line_with_the_true_value() {
    let program = build("tests/fortran/memory.F90");
    for (mistake, message) in [
        ("huge", "shpalloc: cannot allocate 4096000000 bytes: the heap has 1048576"),
        ("negative", "shpalloc: length is -3"),
        ("twice", "has been freed already"),
        ("private", "COMMON, SAVE or shpalloc"),
        ("count", "shmem_integer_put: -1 elements"),
    ] {
        program.run(2, SMALL_HEAP, &[mistake]).has_status(255).says_once(&[message]);
    }
}

#[test]
fn fixed_form_may_declare_the_functions_or_leave_that_to_a_header() {
    let source = "fortran/fixed_form.f";
    let program = Program::build(Command::new(tool("oshfort")), source, &["-Wno-unused-parameter"]);
    program.run(2, "", &[]).is_clean().prints(&["PE 0 of 2", "PE 1 of 2"]);
}

#[test]
fn the_heat_example_matches_the_exact_answer() {
    build("oshmem/examples/heat.f90").run(4, "", &[]).is_clean().prints(&["4 PEs: the wave fell to 0.9815"]);
}
