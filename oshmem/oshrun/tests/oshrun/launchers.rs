//! Jobs that are handed on: to the real Hydra and mpirun across three hosts, and to a stand-in for srun.

use nix::sys::signal::Signal;
use test_needs::needs;

use crate::harness::{AFFINITY, Outcome, Scratch, run, signal};

const AWKWARD: &str = r#"a 'b' "c",d=$e;`f`"#;
const SHOW_SETTINGS: &str = r#"echo "$pe|$A|$B|$OSHRUN_MCA_btl|$SHMEM_X$SMA_X$OSHMEM_MCA_x""#;
/// As a terminal gives. Hydra dies of SIGPIPE if it passes on the input's end to a host that has finished.
const ENDLESS_INPUT: &str = "exec <> <(:)";

fn settings_job() -> String {
    let awkward = shlex::try_quote(AWKWARD).unwrap();
    let inherited = format!("SHMEM_X=1 SMA_X=2 OSHMEM_MCA_x=3 A={awkward}");
    format!(
        "mkdir .openmpi; echo 'mca_base_env_list = A' >.openmpi/mca-params.conf; ln -s pe p=e
        {inherited} oshrun $hosts -mca btl {awkward} -np 1 ./pe : -np 1 -x B={awkward} ./p=e"
    )
}

fn settings_shown() -> [String; 2] {
    [format!("0|{AWKWARD}||{AWKWARD}|123"), format!("1|{AWKWARD}|{AWKWARD}|{AWKWARD}|123")]
}

/// The same tests for each real launcher.
macro_rules! launcher_tests {
    ($launcher:ident, $compiler:literal) => {
        mod $launcher {
            use super::*;

            fn cluster(script: &str, line: &str) -> (Scratch, String) {
                let scratch = Scratch::with_pe(script);
                let line = format!("{ENDLESS_INPUT}; export OSHRUN_LAUNCHER={}\n{line}", stringify!($launcher));
                let line = scratch.on_cluster(&line);
                (scratch, line)
            }

            #[needs(namespaces)]
            #[test]
            fn pes_run_where_the_hosts_say() {
                let jobs = r"printf 'host0:2\r\nhost1 slots=1\r\nhost2 slots=3\r\n' >hosts
                    for flags in '-f hosts' '-f hosts --map-by node' '-H host1,host2 -np 5' '-f hosts -N 1'; do
                        oshrun $flags ./pe | sort | cut -c7 | xargs
                    done";
                let (scratch, line) = cluster("echo $pe $HOSTNAME", jobs);
                assert_eq!(scratch.run(&line).stdout, "0 0 1 2 2 2\n0 1 2 0 2 2\n1 1 1 2 2\n0 1 2\n");
            }

            #[needs(namespaces)]
            #[test]
            fn each_program_runs_on_its_own_hosts() {
                let jobs = r"printf -- '-H host2 -np 2 ./pe\n-np 1 ./pe\n-H host1,host2 -np 2 ./pe\n' >apps
                    for flags in '-H host0 --app apps' '-H host1 -np 1 ./pe : -H host0,host2 -np 3 ./pe'; do
                        oshrun $flags | sort | cut -c7 | xargs
                    done";
                let (scratch, line) = cluster("echo $pe $HOSTNAME", jobs);
                assert_eq!(scratch.run(&line).stdout, "2 2 0 1 2\n1 0 0 2\n");
            }

            #[needs(namespaces)]
            #[test]
            fn a_rank_file_places_and_binds_pes_on_other_hosts() {
                let job = r"last=$(($(OSHRUN_LAUNCHER= oshrun echo | wc -l) - 1))
                    printf 'rank 0=host2 slot=%s\nrank 1=+n0 slot=0\nrank 2=host2 slot=0-%s\n' $last $last >ranks
                    oshrun -H host1 -rf ranks ./pe | sort >there
                    sed -i 's/host2/host0/' ranks; OSHRUN_LAUNCHER= oshrun -rf ranks ./pe | sort >here
                    cut -c7 there | xargs; diff <(cut -c8- here) <(cut -c8- there)";
                let (scratch, line) = cluster(&format!("echo $pe $HOSTNAME $({AFFINITY})"), job);
                assert_eq!(scratch.run(&line).lines(), ["2 1 2"]);
            }

            #[needs(namespaces)]
            #[test]
            fn a_pe_that_is_alone_on_its_host_has_every_cpu() {
                let (scratch, line) = cluster(AFFINITY, "(./pe; oshrun -H host1,host2 ./pe) | uniq -c");
                assert!(scratch.run(&line).stdout.trim_start().starts_with("3 "));
            }

            #[needs(namespaces)]
            #[test]
            fn settings_arrive_intact() {
                let job = format!("hosts='-H host1,host2'; {}", settings_job());
                let (scratch, line) = cluster(SHOW_SETTINGS, &job);
                assert_eq!(scratch.run(&line).lines(), settings_shown());
            }

            #[needs(namespaces)]
            #[test]
            fn the_status_is_passed_on() {
                let (scratch, line) = cluster("exit 42", "oshrun -H host1 ./pe");
                assert_eq!(scratch.run(&line).status, Some(42));
            }

            #[needs(namespaces)]
            #[test]
            fn sigquit_becomes_the_report_signal() {
                let script = "trap 'echo got $OSHRUN_MCA_oshmem_timeout; exit 0' $OSHRUN_MCA_oshmem_report_signal
                    mkfifo never$pe; echo ready; while :; do read -rt 0.05 <>never$pe; done";
                let job = "exec oshrun -H host0,host2 --timeout 600 ./pe";
                let (scratch, line) = cluster(script, job);
                let job = scratch.start(&line, 2);
                signal(&job, Signal::SIGQUIT);
                assert_eq!(scratch.finish(job).lines(), ["got 600"; 2]);
            }

            #[needs(namespaces)]
            #[test]
            fn oshrun_keeps_its_own_deadline() {
                let job = "oshrun -H host0,host1 --timeout 0.1 sleep 600";
                let (scratch, line) = cluster("", job);
                let outcome = scratch.run(&line);
                assert_eq!(outcome.status, Some(110));
                assert!(outcome.stderr.ends_with("oshrun: timed out after 0.1 s\n"), "{outcome:?}");
            }

            #[needs(namespaces)]
            #[test]
            fn sigkill_to_oshrun_leaves_nothing_on_any_host() {
                let job = "exec oshrun -H host0,host1,host2 ./pe";
                let (scratch, line) = cluster("setsid sleep 600 & echo ready; wait", job);
                let job = scratch.start(&line, 3);
                signal(&job, Signal::SIGKILL);
                assert_eq!(scratch.finish(job).status, None);
                assert_eq!(scratch.run("ls -A").lines(), ["job", "pe"]);
            }

            #[needs(namespaces)]
            #[test]
            fn its_mpi_programs_need_no_flags_on_one_host_or_three() {
                let scratch = Scratch::new();
                scratch.compile_mpi_hello($compiler);
                let run = |flags| {
                    let network = "-x UCX_NET_DEVICES=eth0 -x OMPI_MCA_btl_tcp_if_include=eth0";
                    scratch.run(&scratch.on_cluster(&format!("oshrun {network} {flags} ./hello")))
                };
                let expected = |neighbours: [u8; 3]| {
                    [0, 1, 2].map(|rank| format!("{rank}/3 sum=3 neighbours={}", neighbours[rank]))
                };
                assert_eq!(run("-np 3").lines(), expected([3, 3, 3]));
                assert_eq!(run("-np 3 env").lines(), expected([3, 3, 3]));
                assert_eq!(run("-H host0,host1,host2").lines(), expected([1, 1, 1]));
            }
        }
    };
}

launcher_tests!(hydra, "mpicc.mpich");
launcher_tests!(openmpi, "mpicc.openmpi");

#[needs(namespaces)]
#[test]
fn a_program_of_open_mpi_is_bound_as_any_other() {
    let scratch = Scratch::new();
    scratch.compile_mpi_hello("mpicc.openmpi");
    let job = "for n in 1 $(oshrun echo | wc -l); do for program in ./hello true; do
        oshrun -np $n --report-bindings $program 2>&1 | grep -v sum= | sort >${program#./}.txt; done; diff hello.txt true.txt || exit; done";
    assert_eq!(scratch.run(&scratch.on_cluster(job)), Outcome::new(0, "", ""));
}

/// Prints its flags, or runs two tasks if it is given a script.
fn with_srun(script: &str) -> Scratch {
    let scratch = Scratch::with_pe(script);
    let srun = r#"#!/bin/bash
        [ "${*: -3:2}" = "/bin/sh -c" ] || { echo "${*:1:$#-1}"; exit; }
        for task in 0 1; do SLURM_PROCID=$task PMI_RANK=$task "${@: -3}"; done"#;
    scratch.write("srun", srun);
    scratch
}

const ALLOCATION: &str =
    "export PATH=$PWD:$PATH SLURM_JOB_ID=7 SLURM_JOB_NUM_NODES=3 SLURM_JOB_CPUS_PER_NODE='2(x2),1';";

#[test]
fn an_allocation_goes_to_srun() {
    const ALWAYS: &str = "--kill-on-bad-exit=1 --export=ALL";
    for (line, expected) in [
        ("oshrun", format!("--mpi=pmi2 {ALWAYS} --input 0")),
        (
            "SLURM_MPI_TYPE=pmix oshrun -np 6 --stdin none",
            format!("--overcommit {ALWAYS} --ntasks 6 --input none"),
        ),
        (
            "OSHRUN_LAUNCHER='srun --mpi=pmix' oshrun -N 1 --bind-to core:2 --tag-output",
            format!(
                "--mpi=pmix {ALWAYS} --ntasks 3 --ntasks-per-node 1 --cpus-per-task 2 --cpu-bind cores --label --input 0"
            ),
        ),
        (
            "oshrun -H a:2,b",
            format!("--mpi=pmi2 {ALWAYS} --ntasks 3 --distribution=arbitrary --nodelist a,a,b --input 0"),
        ),
        ("oshrun -np 2", format!("--mpi=pmi2 {ALWAYS} --ntasks 2 --nodes 2 --input 0")),
        ("OSHRUN_LAUNCHER=local oshrun -np 1", "local".into()),
    ] {
        assert_eq!(with_srun("echo local").run(&format!("{ALLOCATION} {line} ./pe")).lines(), [expected]);
    }
}

#[test]
fn settings_arrive_intact_through_srun() {
    assert_eq!(
        with_srun(SHOW_SETTINGS).run(&format!("{ALLOCATION} {}", settings_job())).lines(),
        settings_shown()
    );
}

#[test]
fn an_unknown_launcher_gets_the_count_and_the_environment() {
    let script = r#"echo "$* $A""#;
    let outcome = run(r#"OSHRUN_LAUNCHER="./pe 'run now'" oshrun -np 3 -x A=a absent"#, script);
    assert_eq!(outcome, Outcome::new(0, "run now -n 3 absent a\n", ""));
    run("OSHRUN_LAUNCHER=./pe oshrun --tag-output true", script)
        .assert_refused(2, "--tag-output cannot be passed");
}

#[needs(namespaces)]
#[test]
fn hydra_logs_in_once_to_each_host_of_a_cyclic_job() {
    let scratch = Scratch::with_pe("echo $pe $HOSTNAME $PPID");
    let job = r"OSHRUN_LAUNCHER=hydra oshrun -H host0:3,host1:3,host2:2 --map-by node ./pe | sort >pes
        cut -c7 pes | xargs; cut -c3- pes | sort -u | wc -l";
    let line = scratch.on_cluster(&format!("{ENDLESS_INPUT}\n{job}"));
    assert_eq!(scratch.run(&line).stdout, "0 1 2 0 1 2 0 1\n3\n");
}

#[test]
fn only_the_mpirun_that_knows_quiet_is_given_it() {
    for (version, knows_it) in [("4.1.4", true), ("5.0.8", false)] {
        let mpirun = format!(r#"[ "$1" = --version ] && echo 'mpirun (Open MPI) {version}' || echo "$*""#);
        let words = run("OSHRUN_LAUNCHER=./pe oshrun -q -np 1 true", &mpirun).stdout;
        assert!(words.contains("--map-by") && words.contains("--quiet") == knows_it, "{words}");
    }
}

#[test]
fn a_missing_launcher_lists_those_that_exist() {
    let scratch = with_srun("");
    let available =
        format!("local (this host only), {}/srun\n", scratch.path().canonicalize().unwrap().display());
    for line in [
        "OSHRUN_LAUNCHER=hydra $oshrun",
        "$oshrun -H elsewhere",
        "OSHRUN_LAUNCHER=local $oshrun -H elsewhere",
    ] {
        scratch
            .run(&format!("oshrun=$(command -v oshrun); PATH=$PWD {line} true"))
            .assert_refused(1, &available);
    }
}

#[test]
fn running_out_of_memory_is_one_message() {
    let line = format!("{ALLOCATION} ulimit -v 100000; oshrun -H elsewhere:16000000 true");
    with_srun("").run(&line).assert_refused(1, "out of memory");
}
