//! spml `ucx` on the real library. `mtt/suite.ini` runs the whole C suite on it; these are the other cases.
//!
//! UCX logs to stdout, so a quiet run is one with nothing on either stream.

use oshmem_tests::{Outcome, Program, isolated, run, tool};
use std::{fs, process::Command};
use test_needs::needs;

const SHARED_MEMORY: &str = "-mca spml ucx -x UCX_TLS=sm,self";
const TCP: &str = "-mca spml ucx -x UCX_TLS=tcp,self";
/// The only device that reaches the other hosts of `tests/cluster`.
const ETH0: &str = "-x UCX_NET_DEVICES=eth0";
const VERBOSE: &str = "-mca spml_base_verbose 1";

#[track_caller]
fn is_quiet(outcome: Outcome) {
    assert_eq!(outcome.is_clean().stdout, "");
}

fn facts() -> Program {
    Program::new("ucx/facts.c")
}

#[test]
fn one_host_loads_ucx_only_when_it_is_named() {
    let facts = facts();
    let declined = ["spml ucx: declined: the job is on one host", "spml yoda: ready"];
    facts.run(2, VERBOSE, &[]).has_status(0).says(&declined).prints(&["UCX is absent"]);
    facts.run(2, "-mca spml ucx", &[]).is_clean().prints(&["UCX is loaded"]);
}

#[needs(namespaces)]
#[test]
fn several_hosts_ask_ucx_unless_our_btls_are_named() {
    let facts = facts();
    let choose =
        |flags| facts.run_on_hosts(&[1, 1], &format!("{VERBOSE} {ETH0} -x UCX_TLS=tcp,self {flags}"), &[]);
    for flags in ["", "-x OMPI_MCA_btl=self,tcp", "-mca btl ^vader"] {
        choose(flags).has_status(0).says(&["finds no RDMA device", "spml yoda: ready"]);
    }
    for flags in ["-mca btl self,tcp", "-x OSHMEM_MCA_btl=self,tcp"] {
        choose(flags).has_status(0).says(&["BTLs have been named"]).prints(&["UCX is absent"]);
    }
}

#[test]
fn a_named_ucx_that_cannot_run_stops_the_job() {
    let facts = facts();
    let fails = |flags: &str| facts.run(2, &format!("-mca spml ucx {flags}"), &[]).has_status(255);
    fails("-x UCX_TLS=pigeon").says_once(&["ucx", "No such device", "UCX_TLS"]);
    fails("-x UCX_TLS=self").says_once(&["unreachable", "UCX_TLS"]);
    fails("-x SHMEM_SYMMETRIC_SIZE=4000T").says_once(&["cannot make a heap", "SHMEM_SYMMETRIC_SIZE"]);

    fs::write(facts.folder.path().join("libucp.so.0"), "").unwrap();
    let mut broken = facts.oshrun(2, "-mca spml ucx");
    run(broken.env("LD_LIBRARY_PATH", facts.folder.path())).has_status(255).says_once(&["cannot load UCX"]);
}

#[test]
fn pes_that_differ_are_named() {
    let facts = facts();
    for (odd, words) in [("OSHMEM_MCA_spml=yoda", "PE 1 chose spml yoda"), ("UCX_TLS=tcp", "heap registered")]
    {
        let mut command = isolated(tool("oshrun"));
        command.args(["-np", "1", "env", "OSHMEM_MCA_spml=ucx"]).arg(&facts.path);
        command.args([":", "-np", "1", "env", "OSHMEM_MCA_spml=ucx", odd]).arg(&facts.path);
        run(&mut command).has_status(255).says_once(&["PE 0 chose spml ucx", words]);
    }
}

#[test]
fn a_neighbour_is_mapped_only_where_ucx_has_shared_memory() {
    let facts = facts();
    for (flags, heap, statics) in [
        (SHARED_MEMORY, "mapped", "mapped"),
        (&format!("{SHARED_MEMORY} -mca btl self"), "mapped", "ucx"),
        (TCP, "ucx", "ucx"),
    ] {
        let line =
            |segment, way| format!("PE 0: route to PE 1 {segment}: put {way}, get {way}, atomics {way}");
        let outcome = facts.run(2, &format!("{flags} -mca btl_base_verbose 1"), &[]);
        outcome.has_status(0).says(&[&line("heap", heap), &line("statics", statics)]);
    }
}

#[test]
fn the_heap_is_aligned_and_zero_whoever_allocates_it() {
    let facts = facts();
    for (flags, mebibytes) in [
        ("-x SHMEM_SYMMETRIC_SIZE=2100M", "2050"),
        ("-x SHMEM_SYMMETRIC_SIZE=20M -x UCX_TLS=sm,self -x UCX_ALLOC_PRIO=md:posix", "16"),
        ("-x SHMEM_SYMMETRIC_SIZE=20M -x UCX_ALLOC_PRIO=heap -x MALLOC_PERTURB_=7", "16"),
        ("-x UCX_TLS=tcp,self -mca spml_ucx_heap_reg_nb 1", "16"),
    ] {
        let outcome = facts.run(2, &format!("-mca spml ucx {flags}"), &[mebibytes]).is_clean();
        assert_eq!(outcome.stdout, "UCX is loaded\n");
    }
}

#[test]
fn the_transport_that_can_leave_files_behind_runs_only_if_it_is_asked_for() {
    let facts = facts();
    let default = facts.run(2, &format!("-mca spml ucx {VERBOSE}"), &[]).has_status(0).says(&["sysv/memory"]);
    assert!(!default.stderr.contains("posix/memory"), "{}", default.stderr);
    facts.run(2, &format!("{SHARED_MEMORY} {VERBOSE}"), &[]).has_status(0).says(&["posix/memory"]);
}

#[test]
fn private_contexts_keep_their_order() {
    let contexts = Program::new("ucx/contexts.c");
    let open_mpis =
        "-mca spml_ucx_strong_sync 3 -mca spml_ucx_num_disconnect 1 -mca spml_ucx_async_progress 1";
    for flags in [TCP, &format!("{TCP} {open_mpis}"), &format!("{SHARED_MEMORY} -mca btl self")] {
        is_quiet(contexts.run(3, flags, &[]));
    }
}

#[test]
fn mapped_and_unmapped_segments_mix() {
    for source in ["c/ordering.c", "c/atomics.c", "c/progress.c"] {
        is_quiet(Program::new(source).run(3, &format!("{SHARED_MEMORY} -mca oshmem_remap_statics 0"), &[]));
    }
}

#[needs(namespaces)]
#[test]
fn a_job_spans_hosts() {
    for source in ["c/ordering.c", "c/collectives.c", "c/progress.c"] {
        is_quiet(Program::new(source).run_on_hosts(&[2, 2], &format!("{TCP} {ETH0}"), &[]));
    }
}

/// These hosts share an IPC namespace, so UCX reaches a peer's heap by shared memory and its statics by messages.
#[needs(namespaces)]
#[test]
fn order_and_atomics_hold_where_only_ucx_maps_a_peer() {
    for source in ["c/ordering.c", "c/atomics.c", "c/progress.c"] {
        is_quiet(Program::new(source).run_on_hosts(&[2, 1], &format!("-mca spml ucx {ETH0}"), &[]));
    }
}

#[needs(namespaces)]
#[test]
fn a_slingshot_host_is_left_to_libfabric() {
    let facts = facts();
    let wrapper = facts.folder.path().join("with-a-card");
    let script = r#"mount -t tmpfs cards /sys/class && mkdir -p /sys/class/cxi/cxi0 && exec "$@""#;
    fs::write(&wrapper, script).unwrap();
    let choose = |flags| {
        let flags = format!("{VERBOSE} {flags} unshare --mount sh {}", wrapper.display());
        facts.run_on_hosts(&[1, 1], &flags, &[]).has_status(0)
    };
    choose("").says(&["spml ucx: declined: this host is on Slingshot"]).prints(&["UCX is absent"]);
    choose("-mca btl ^ofi").prints(&["UCX is loaded"]);
}

#[test]
fn open_mpi_uses_ucx_in_the_same_program() {
    let flags = run(Command::new("mpicc.openmpi").arg("--showme")).has_status(0).stdout;
    let flags: Vec<_> = flags.split_whitespace().skip(1).collect();
    let program = Program::build(Command::new(tool("oshcc")), "ucx/with_mpi.c", &flags);
    let options = "--allow-run-as-root --oversubscribe -np 2 -x OSHMEM_MCA_spml=ucx \
        --mca pml ucx --mca pml_ucx_tls any --mca pml_ucx_devices any --mca memory ^patcher";
    for transports in ["sm,self", "tcp,self"] {
        for order in [&[][..], &["shmem-outside"]] {
            let mut command = isolated("mpirun.openmpi");
            command.env("UCX_TLS", transports).args(options.split_whitespace());
            is_quiet(run(command.arg(&program.path).args(order)));
        }
    }
}
