//! btl `portals4`, wherever `libportals.so.4` is found. An interface belongs to a process, so these
//! stand in for the contract suite, whose PEs are threads.

use oshmem_tests::Program;

const PORTALS: &str = "-mca btl self,portals4";
const MISSING: &str = "libportals.so.4: cannot open shared object file";

fn passes(source: &str, pes: u32, flags: &str) {
    let outcome = Program::new(source).run(pes, flags, &[]);
    if outcome.stderr.contains(MISSING) {
        outcome.has_status(255).says_once(&["portals4", "declined", "install Portals 4"]);
        return eprintln!("skipped: there is no Portals 4 library, and the component declined");
    }
    outcome.has_status(0);
}

#[test]
fn transfers_of_any_length_arrive() {
    passes("c/rma.c", 2, PORTALS);
}

#[test]
fn sends_alone_carry_everything() {
    passes("fabrics/remapped.c", 2, &format!("{PORTALS} -mca btl_portals4_flags send"));
}

#[test]
fn a_buffer_that_is_mapped_again_is_registered_again() {
    passes("fabrics/remapped.c", 2, PORTALS);
}

#[test]
fn teams_are_split_and_reduced_over_repeatedly() {
    passes("fabrics/splits.c", 2, PORTALS);
}

#[test]
fn it_works_beside_cma() {
    passes("fabrics/splits.c", 2, "-mca btl self,vader,portals4 -mca btl_vader_single_copy_mechanism cma");
}

#[test]
fn a_start_that_fails_gives_one_cause() {
    let outcome = Program::new("fabrics/splits.c").run(
        2,
        &format!("{PORTALS} -mca btl_portals4_first_portal 1020"),
        &[],
    );
    let cause =
        if outcome.stderr.contains(MISSING) { "install Portals 4" } else { "btl_portals4_first_portal" };
    let outcome = outcome.has_status(255).says(&[cause]);
    assert_eq!(outcome.stderr.lines().filter(|line| line.starts_with("PE ")).count(), 1, "{outcome:#?}");
}

#[test]
fn it_declines_with_a_reason_unless_named() {
    let outcome = Program::new("fabrics/splits.c").run(1, "-mca btl_base_verbose 10", &[]);
    outcome.has_status(0).says(&["btl portals4: declined: it runs only when named"]);
}
