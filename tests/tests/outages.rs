//! A dead link ends the job, a stopped PE does not, and closed descriptors are named as the cause.

use oshmem_tests::{Outcome, Program, run};
use test_needs::needs;

const CLOSED: &str = "the program has closed the library's file descriptors";

/// The launcher keeps its own network, so that it still hears every host.
fn on_three_hosts(link_timeout: u32, arguments: [&str; 2]) -> Outcome {
    let program = Program::new("programs/outages.c");
    let flags = format!("-mca btl_tcp_if_include island0 -mca oshmem_link_timeout {link_timeout}");
    run(program.oshrun_on_hosts(&[2; 3], &flags).env("CLUSTER_JOIN_ISLANDS", "1").args(arguments))
}

/// Each side of a cut speaks for itself, and the first to give up ends the job.
#[track_caller]
fn ends_after_one_warning_about(host: &str, outcome: Outcome) -> Outcome {
    let count = |text: &str| outcome.stderr.matches(text).count();
    assert_eq!(count(&format!("warning: host {host} has been silent for")), 1, "{outcome:#?}");
    assert!((1..=2).contains(&count("lost PE")), "{outcome:#?}");
    outcome.has_status(255).says(&["its host has answered nothing for", "raise oshmem_link_timeout"])
}

#[needs(namespaces)]
#[test]
fn the_pes_own_channel_notices_a_silent_host() {
    let outcome = on_three_hosts(8, ["cut_before_any_traffic", "ip -n switch link set sea2 nomaster"]);
    ends_after_one_warning_about("host2", outcome);
}

#[needs(namespaces)]
#[test]
fn a_link_that_goes_down_under_traffic_gets_one_warning() {
    let outcome = on_three_hosts(8, ["cut_with_data_in_flight", "ip -n host2 link set island0 down"]);
    ends_after_one_warning_about("host2", outcome);
}

#[needs(namespaces)]
#[test]
fn btl_tcp_notices_a_cut_that_the_channel_does_not_cross() {
    let cut = "for i in 1 2; do ip -n switch link set sea$i type bridge_slave isolated on; done";
    for case in ["cut_while_idle", "cut_with_data_in_flight"] {
        ends_after_one_warning_about("host2", on_three_hosts(8, [case, cut])).says(&["btl tcp: its host"]);
    }
}

#[needs(namespaces)]
#[test]
fn a_stopped_pe_outlives_the_limit_with_a_full_window_and_new_callers() {
    on_three_hosts(4, ["stopped", "16"]).is_clean();
}

/// A launcher may add a line of its own, since the PE can no longer take leave of it.
#[track_caller]
fn blames_the_program(outcome: Outcome) {
    let ours: Vec<_> = outcome.stderr.lines().filter(|line| !line.starts_with("oshrun: ")).collect();
    let is_plain = |line: &str| line.contains(CLOSED);
    assert!(matches!(ours[..], [line] if is_plain(line)), "{outcome:#?}");
    outcome.has_status(255);
}

#[test]
fn a_program_that_closes_our_descriptors_is_told_so() {
    let program = Program::new("programs/outages.c");
    for flags in ["", "-mca btl self,tcp"] {
        for (case, who) in
            [("closes", "0"), ("closes", "2"), ("closes_and_reopens", "1"), ("closes_and_reopens", "all")]
        {
            blames_the_program(program.run(4, flags, &[case, who]));
        }
    }
}

#[needs(namespaces)]
#[test]
fn so_it_is_under_other_launchers_on_several_hosts() {
    let program = Program::new("programs/outages.c");
    let lines = |launcher, who| {
        let mut job = program.oshrun_on_hosts(&[2; 2], "");
        let outcome = run(job.env("OSHRUN_LAUNCHER", launcher).args(["closes_and_reopens", who]));
        assert!(
            !matches!(outcome.status, Some(0 | 124)) && !outcome.stderr.contains("lost PE"),
            "{outcome:#?}"
        );
        outcome.stderr.matches(CLOSED).count()
    };
    assert_eq!(
        [lines("mpirun.openmpi", "3"), lines("mpirun.openmpi", "all"), lines("mpiexec.mpich", "3")],
        [1; 3]
    );
    // Hydra may leave the other host running, whose two PEs can reach nobody and speak for themselves.
    assert!((1..=3).contains(&lines("mpiexec.mpich", "all")));
}

#[test]
fn the_soft_limit_on_descriptors_is_raised_for_a_job_that_needs_it() {
    Program::new("programs/hello.c").run(64, "-mca btl self,tcp prlimit --nofile=32:", &[]).is_clean();
}
