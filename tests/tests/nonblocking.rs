//! Non-blocking collectives and the other extensions. The C suite's `nonblocking` also runs on every transport.

use oshmem_tests::{Program, tool};
use std::process::Command;
use test_needs::needs;

#[test]
fn they_run_on_each_component_and_on_algorithms_that_wait_for_memory() {
    let program = Program::new("c/nonblocking.c");
    for flags in [
        "-mca scoll basic",
        "-mca scoll basic -mca scoll_basic_barrier_alg central_counter -mca scoll_basic_put_crossover 1",
        "-mca btl self,tcp -mca scoll_basic_barrier_alg central_counter -mca scoll_basic_put_crossover 1",
        "-mca oshmem_check 1",
    ] {
        program.run(5, flags, &[]).is_clean();
    }
}

#[test]
fn they_run_at_two_hundred_pes() {
    Program::new("c/nonblocking.c").run(200, "", &[]).is_clean();
}

#[needs(namespaces)]
#[test]
fn they_go_through_the_leaders_of_hosts() {
    let outcome = Program::new("c/nonblocking.c").run_on_hosts(&[3, 1, 2], "-mca scoll_base_verbose 40", &[]);
    outcome.has_status(0).says(&["alltoall on 6 PEs: scoll hier", "fcollect on 6 PEs: scoll hier"]);
}

#[test]
fn a_request_that_is_left_pending_or_misused_ends_the_job_with_one_line() {
    let program = Program::new("programs/requests.c");
    program.run(3, "", &["none"]).is_clean();
    let pending = "a request of shmemx_long_sum_reduce_nb is still pending; call shmemx_req_wait first";
    for (mistake, words) in [
        ("destroy", ["shmem_team_destroy", pending]),
        ("finalize", ["shmem_finalize", pending]),
        ("return", ["exit", pending]),
        ("copy", ["shmemx_req_wait", "a copy of it has been completed"]),
        ("null", ["shmemx_long_sum_reduce_nb", "request is null"]),
    ] {
        program.run(3, "", &[mistake]).has_status(255).says_once(&words);
    }
    let mismatch = program.run(3, "-mca oshmem_check 1", &["mismatch"]).has_status(255);
    mismatch.says_once(&["PE 1 called shmemx_long_max_reduce_nb of 1 elements"]);
}

#[test]
fn the_helper_thread_rounds_as_the_program_does() {
    Program::build(Command::new(tool("oshcc")), "programs/rounding.c", &["-lm"]).run(2, "", &[]).is_clean();
}

#[test]
fn the_hang_report_names_them() {
    let parts = ["PEs 0,2: in shmemx_req_wait", "shmemx_long_sum_reduce_nb pending"];
    Program::new("programs/requests.c").hangs_at(3, "", "hang", &parts);
}

#[test]
fn the_example_solves_its_system() {
    let example = Program::build(Command::new(tool("oshcc")), "../oshmem/examples/pipelined_cg.c", &["-lm"]);
    for flags in ["", "-mca btl self,tcp"] {
        example.run(3, flags, &[]).is_clean().prints(&["3 PEs: solved"]);
    }
}

#[test]
fn the_small_extensions_work_on_each_kind_of_route() {
    let program = Program::new("programs/extensions.c");
    for (flags, serves) in
        [("", "no"), ("-mca btl self,tcp", "serves"), ("-mca spml ucx -x UCX_TLS=tcp,self", "no")]
    {
        program.run(3, flags, &["3", serves]).is_clean();
    }
}

#[needs(namespaces)]
#[test]
fn the_node_team_is_the_host() {
    Program::new("programs/extensions.c").run_on_hosts(&[2, 2], "", &["2", "no"]).is_clean();
}
