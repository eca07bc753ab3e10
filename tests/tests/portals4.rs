//! btl and scoll `portals4`, wherever `libportals.so.4` is found.

use oshmem_tests::{Program, checkout, isolated, run, tool};
use std::process::Command;
use test_needs::needs;

const PORTALS: &str = "-mca btl self,portals4";

fn passes(source: &str, pes: u32, flags: &str) {
    Program::new(source).run(pes, flags, &[]).has_status(0);
}

#[needs(portals)]
#[test]
fn transfers_of_any_length_arrive() {
    passes("c/rma.c", 2, PORTALS);
}

#[needs(portals)]
#[test]
fn sends_alone_carry_everything() {
    passes("fabrics/remapped.c", 2, &format!("{PORTALS} -mca btl_portals4_flags send"));
}

#[needs(portals)]
#[test]
fn a_buffer_that_is_mapped_again_is_registered_again() {
    passes("fabrics/remapped.c", 2, PORTALS);
}

#[needs(portals)]
#[test]
fn teams_are_split_and_reduced_over_repeatedly() {
    passes("fabrics/splits.c", 2, PORTALS);
}

#[needs(portals)]
#[test]
fn a_one_way_stream_and_swaps_share_the_librarys_buffers() {
    passes("fabrics/swaps.c", 2, &format!("{PORTALS} -mca btl_portals4_chunk_size 256"));
}

#[needs(portals)]
#[test]
fn it_works_beside_cma() {
    passes("fabrics/splits.c", 2, "-mca btl self,vader,portals4 -mca btl_vader_single_copy_mechanism cma");
}

#[needs(portals)]
#[test]
fn it_works_beside_an_mpi_that_has_ranked_the_interface_its_own_way() {
    let (mut compiler, ranker) =
        (Command::new(tool("oshcc")), checkout().join("tests/fabrics/ranked_by_mpi.c"));
    compiler.env("OSHMEM_CC", "mpicc.mpich");
    let program = Program::build(compiler, "programs/with_mpi.c", &[ranker.to_str().unwrap()]);
    let mut command = isolated("mpiexec.mpich");
    command.envs([
        ("EXPECTED_PES", "2"),
        ("OSHMEM_MCA_btl", "self,portals4"),
        ("PTL_DISABLE_MEM_REG_CACHE", "1"),
    ]);
    let outcome = run(command.args(["-n", "2"]).arg(&program.path).arg("MSsm"));
    outcome.has_status(0).prints(&["interleaved on 2 PEs"]);
}

#[needs(portals)]
#[test]
fn pes_that_differ_in_chunk_size_are_refused() {
    let program = Program::new("fabrics/splits.c");
    let wrapper = program.folder.path().join("wrapper");
    std::fs::write(&wrapper, r#"OSHMEM_MCA_btl_portals4_chunk_size=$((512 << PMI_RANK)) exec "$@""#).unwrap();
    let outcome = program.run(2, &format!("{PORTALS} sh {}", wrapper.display()), &[]);
    outcome.has_status(255).says(&["chunk_size", "give every PE the same"]);
}

#[needs(portals)]
#[test]
fn a_start_that_fails_gives_one_cause() {
    let outcome = Program::new("fabrics/splits.c").run(
        2,
        &format!("{PORTALS} -mca btl_portals4_first_portal 1020"),
        &[],
    );
    let outcome = outcome.has_status(255).says(&["btl_portals4_first_portal"]);
    assert_eq!(outcome.stderr.lines().filter(|line| line.starts_with("PE ")).count(), 1, "{outcome:#?}");
}

#[test]
fn a_library_that_cannot_be_loaded_gives_the_remedy() {
    let program = Program::new("fabrics/splits.c");
    std::fs::write(program.folder.path().join("libportals.so.4"), "").unwrap();
    let outcome = run(program.oshrun(2, PORTALS).env("LD_LIBRARY_PATH", program.folder.path()));
    outcome.has_status(255).says_once(&["portals4", "declined", "install Portals 4"]);
}

#[test]
fn it_declines_with_a_reason_unless_named() {
    let outcome = Program::new("fabrics/splits.c").run(1, "-mca btl_base_verbose 10", &[]);
    outcome.has_status(0).says(&["btl portals4: declined: it runs only when named"]);
}

#[needs(portals)]
#[test]
fn the_host_is_shown_atomics_after_the_last_event() {
    let program = Program::build(Command::new(tool("oshcc")), "fabrics/cached_atomics.c", &["-rdynamic"]);
    program.run(2, PORTALS, &[]).has_status(0);
}

const TRIGGERED: &str = "-mca scoll portals4,basic -mca scoll_base_verbose 40";

#[needs(portals)]
#[test]
fn the_card_runs_the_collectives_of_many_teams_at_once() {
    let flags = format!("{TRIGGERED} -mca scoll_portals4_radix 2");
    let outcome = Program::new("fabrics/triggered.c").run(4, &flags, &[]).has_status(0);
    let taken = ["barrier", "broadcast", "reduce"].map(|name| format!("{name} on 4 PEs: scoll portals4"));
    assert!(!outcome.says(&taken.each_ref().map(|line| &**line)).stderr.contains("scoll basic, algorithm"));
}

#[needs(portals)]
#[test]
fn triggered_collectives_work_beside_the_btl() {
    passes("fabrics/triggered.c", 2, &format!("{TRIGGERED} {PORTALS}"));
}

#[needs(portals)]
#[test]
fn groups_for_which_the_card_has_nothing_left_go_to_the_next_component() {
    let program = Program::new("fabrics/triggered.c");
    for (limit, cause) in [
        ("PTL_LIM_MAX_CTS=18", "PtlCTAlloc: PTL_NO_SPACE"),
        ("PTL_LIM_MAX_TRIGGERED_OPS=16", "all triggered operations are reserved"),
    ] {
        let outcome = program.run(3, &format!("{TRIGGERED} -x {limit}"), &[]).has_status(0);
        outcome.says(&[cause, "reduce on 3 PEs: scoll portals4", "reduce on 3 PEs: scoll basic"]);
    }
}
