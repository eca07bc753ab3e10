//! Every path of yoda's table. `mtt/suite.ini` runs the whole C suite over each installed transport.

use oshmem_tests::Program;
use std::process::Command;

const TCP: &str = "-mca btl self,tcp";

/// The flags that select the strict BTL, which cargo has built beside this test.
fn strict() -> String {
    let folder = std::env::current_exe().unwrap().with_file_name("");
    let path = folder.join("strict-btl");
    std::fs::create_dir_all(&path).unwrap();
    let link = std::os::unix::fs::symlink("../libmca_btl_strict.so", path.join("mca_btl_strict.so"));
    assert!(link.is_ok() || link.is_err_and(|error| error.kind() == std::io::ErrorKind::AlreadyExists));
    format!("-mca mca_base_component_path {} -mca btl self,strict", path.display())
}

#[test]
fn the_programs_that_broke_the_old_yoda_work() {
    let program = Program::new("programs/yoda_faults.c");
    let reported = "-x SHMEM_SYMMETRIC_HEAP_SIZE=33554432 -mca spml yoda -mca pml ob1 -mca btl vader,self";
    for flags in [TCP, reported, &format!("{reported} -mca btl_vader_flags 8")] {
        program.run(4, flags, &[]).is_clean();
    }
}

#[test]
fn each_setting_forces_its_path() {
    let (program, strict) = (Program::new("programs/yoda_faults.c"), strict());
    for (flags, route) in [
        ("-mca btl_vader_flags 8", "heap: btl vader, key absent; put send, get send, atomics send"),
        ("-mca btl_vader_flags send,put", "heap: btl vader, key mapped; put direct, get send, atomics send"),
        ("-mca btl_sm_flags 5", "heap: btl vader, key mapped; put send, get direct, atomics send"),
        ("-mca btl_vader_flags 15", "heap: btl vader, key mapped; put direct, get direct, atomics send"),
        (
            "-mca btl_vader_single_copy_mechanism cma",
            "heap: btl vader, key not needed; put rdma, get rdma, atomics send",
        ),
        (
            "-mca btl_vader_single_copy_mechanism cma -x SHMEM_CMA_PUT_MAX=0",
            "heap: btl vader, key not needed; put send, get rdma",
        ),
        ("-mca btl_vader_single_copy_mechanism none", "statics: btl vader, key mapped"),
        ("-mca oshmem_remap_statics 0", "statics: btl vader, key not needed"),
        (
            "-mca oshmem_remap_statics 0 -mca btl_vader_single_copy_mechanism none",
            "statics: btl vader, key absent",
        ),
        (TCP, "heap: btl tcp, key absent; put send, get send, atomics send"),
        (&strict, "heap: btl strict, key registered; put rdma, get rdma, atomics rdma"),
    ] {
        program
            .run(2, &format!("-mca spml_base_verbose 10 {flags}"), &[])
            .has_status(0)
            .says(&[&format!("PE 0: spml yoda: PE 1 {route}")]);
    }
    // A card's atomics do not exclude the CPU's, so even a PE's own go by the card.
    let own = "PE 0: spml yoda: PE 0 heap: btl self, key mapped; put direct, get direct, atomics rdma";
    program.run(2, &format!("-mca spml_base_verbose 10 {strict}"), &[]).says(&[own]);
}

#[test]
fn segments_that_are_not_mapped_have_no_pointers() {
    let program = Program::new("programs/address_space.c");
    for flags in
        [TCP, "-mca btl_vader_flags 8", "-mca btl_vader_flags 3", "-mca btl_vader_single_copy_mechanism cma"]
    {
        program.run(2, flags, &["no_pointers"]).is_clean();
    }
}

#[test]
fn the_suite_passes_on_registered_memory_and_odd_settings() {
    let strict = strict();
    let settings = [
        strict.clone(),
        format!("{strict} -mca btl_strict_ordered 1"),
        format!("{strict} -mca btl_strict_ordered 1 -mca btl_strict_atomic_widths 0"),
        format!(
            "{strict} -mca btl_strict_atomic_widths 8 -mca btl_strict_flags 0x18003 -x SHMEM_BOUNCE_SIZE=0"
        ),
        format!("{TCP} -x SHMEM_BOUNCE_SIZE=0 -mca btl_self_flags 1"),
        format!(
            "{TCP} -x SHMEM_MAX_BOUNCE_BUFFERS=1 -x SHMEM_BOUNCE_SIZE=100k -mca spml_yoda_buffer_limit 1"
        ),
        "-mca oshmem_remap_statics 0 -x SHMEM_CMA_PUT_MAX=2k -x SHMEM_CMA_GET_MAX=64".into(),
    ];
    for name in ["rma", "atomics", "ordering", "threads", "collectives", "soak"] {
        let program = Program::new(&format!("c/{name}.c"));
        settings.iter().for_each(|flags| drop(program.run(3, flags, &[]).is_clean()));
    }
}

#[test]
fn fences_and_signals_wait_for_puts_only_if_the_btl_keeps_no_order() {
    let (program, strict) = (Program::new("fabrics/streams.c"), strict());
    // The queue holds 24 transfers, and signals take half of it if they are the card's atomics.
    for (stream, widths, unhindered) in [("fences", 12, 24), ("signals", 12, 12), ("signals", 0, 24)] {
        for (ordered, puts) in [(0, 1), (1, unhindered)] {
            let card = format!("-mca btl_strict_ordered {ordered} -mca btl_strict_atomic_widths {widths}");
            let outcome =
                program.run(2, &format!("{strict} {card} -mca btl_base_verbose 10"), &[stream, "2000", "64"]);
            outcome.has_status(0).says(&[&format!("PE 0: btl strict: the most puts in flight were {puts}.")]);
        }
    }
}

#[test]
fn thirty_two_pes_that_call_on_one_at_once_get_exact_totals() {
    let program = Program::new("c/atomics.c");
    for flags in [TCP, "-mca btl_vader_flags 8"] {
        program.run(32, flags, &[]).is_clean();
    }
}

#[test]
fn a_flood_of_a_sleeping_pe_stays_within_bounded_memory() {
    let program = Program::new("programs/address_space.c");
    for flags in [TCP, "-mca btl_vader_flags 8"] {
        program.run(4, flags, &["flood"]).is_clean();
    }
}

#[test]
fn a_peer_that_finalizes_is_no_error_and_one_that_dies_is_named() {
    let program = Program::new("programs/endings.c");
    program.run(3, TCP, &["finalizes_under_gets"]).is_clean();
    program.run(3, TCP, &["dies_under_gets"]).has_status(137).says_once(&["PE 1 was killed by SIGKILL"]);

    // A wrapper that outlives its PE keeps the launcher from noticing.
    let wrapper = program.folder.path().join("wrapper");
    std::fs::write(&wrapper, "\"$@\"; status=$?; [ $status != 137 ] || exec sleep 100; exit $status")
        .unwrap();
    let outcome = program.run(3, &format!("{TCP} sh {}", wrapper.display()), &["dies_under_gets"]);
    outcome.has_status(255).says(&["lost PE 1"]);
}

#[test]
fn forbidden_cma_is_replaced_quietly_unless_it_was_demanded() {
    let (program, filter) =
        (Program::new("c/rma.c"), Program::build(Command::new("cc"), "programs/forbid_cma.c", &[]));
    let filter = filter.path.display();
    program.run(2, &format!("-mca oshmem_remap_statics 0 {filter}"), &[]).is_clean();
    let demanded = program.run(3, &format!("-mca btl_vader_single_copy_mechanism cma {filter}"), &[]);
    demanded.has_status(255).says_once(&["is forbidden", "set it to none"]);
}

#[test]
fn a_source_whose_pages_tcp_has_borrowed_may_change_once_the_put_has_returned() {
    Program::new("programs/lent.c").run(2, "-mca btl self,tcp -mca spml_yoda_lend_size 256K", &[]).is_clean();
}
