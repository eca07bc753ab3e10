//! yoda with many peers: the partner on each host, and contexts that keep apart.

use oshmem_tests::{Outcome, Program};
use test_needs::needs;

const TCP: &str = "-mca btl self,tcp";
const VERBOSE: &str = "-mca spml_base_verbose 10";

fn count(outcome: Outcome) -> u64 {
    outcome.is_clean().stdout.trim().parse().unwrap()
}

#[needs(namespaces)]
#[test]
fn a_pe_needs_one_connection_for_each_other_host() {
    let program = Program::new("programs/crowd.c");
    let opened = |flags| count(program.run_on_hosts(&[6; 3], flags, &["connections"]));
    assert_eq!(opened("-mca spml_yoda_partner_patience 0"), 2);
    assert_eq!(opened("-mca spml_yoda_by_host 0"), 12);
}

#[needs(namespaces)]
#[test]
fn a_stopped_partner_is_replaced_and_nothing_is_done_twice() {
    let (program, flags) =
        (Program::new("programs/stopped.c"), format!("{VERBOSE} -mca spml_yoda_partner_patience"));
    let outcome = program.run_on_hosts(&[1, 3], &format!("{flags} 200"), &["partner"]);
    outcome.has_status(0).says(&["reached through PE 1", "PE 1 was silent, so PE ", "has lane 1"]);
    program
        .run_on_hosts(&[1, 3], &format!("{flags} 1"), &["flood"])
        .has_status(0)
        .says(&["has taken its place"]);
}

#[needs(namespaces)]
#[test]
fn the_suite_passes_on_uneven_hosts_while_partners_keep_changing() {
    for name in ["rma", "atomics", "ordering", "threads", "collectives", "progress", "soak"] {
        let program = Program::new(&format!("c/{name}.c"));
        for flags in
            ["-mca spml_yoda_partner_patience 1", "-mca spml_yoda_buffer_limit 1 -x SHMEM_BOUNCE_SIZE=0"]
        {
            program.run_on_hosts(&[3, 2], flags, &[]).is_clean();
        }
    }
}

#[test]
fn a_quiet_waits_only_for_its_own_context_and_pes() {
    let program = Program::new("programs/stopped.c");
    for flags in [TCP, "-mca btl_vader_flags 8", "-mca btl self,ofi -mca btl_ofi_provider tcp;ofi_rxm"] {
        program.run(4, flags, &["contexts"]).is_clean();
    }
}

#[needs(namespaces)]
#[test]
fn pages_are_lent_through_a_partner_too() {
    Program::new("programs/lent.c").run_on_hosts(&[1, 2], "-mca spml_yoda_lend_size 256K", &[]).is_clean();
}
