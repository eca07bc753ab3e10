//! btl `ofi` on libfabric's software providers. `mtt/suite.ini` runs the whole C suite over them.

use oshmem_tests::{Program, run};

const RXM: &str = "-mca btl self,ofi -mca btl_ofi_provider tcp;ofi_rxm";

#[test]
fn puts_arrive_by_rma_and_by_sends_in_each_key_mode() {
    let program = Program::new("c/rma.c");
    for flags in [
        "-mca btl_ofi_put_min 0 -mca btl_ofi_mr_mode basic",
        "-mca btl_ofi_flags put",
        "-mca btl_ofi_flags send",
    ] {
        program.run(2, &format!("{RXM} {flags}"), &[]).is_clean();
    }
}

#[test]
fn a_buffer_that_is_mapped_again_is_registered_again() {
    Program::new("fabrics/remapped.c").run(2, &format!("{RXM} -mca btl_ofi_mr_mode basic"), &[]).is_clean();
}

#[test]
fn the_variables_choose_in_either_spelling() {
    let program = Program::new("fabrics/splits.c");
    for prefix in ["SHMEM", "SMA"] {
        let choice = format!(
            "-x {prefix}_OFI_PROVIDER=sockets -x {prefix}_OFI_FABRIC=127.* -x {prefix}_OFI_DOMAIN=lo"
        );
        let flags = format!("-mca btl self,ofi -mca btl_base_verbose 10 -x {prefix}_OFI_STX_MAX=1 {choice}");
        program.run(2, &flags, &[]).has_status(0).says(&["provider sockets, fabric 127.", "domain lo"]);
    }
}

#[test]
fn a_choice_that_matches_nothing_lists_what_exists() {
    let program = Program::new("fabrics/splits.c");
    for variable in ["PROVIDER", "FABRIC", "DOMAIN"] {
        let flags = format!("-mca btl self,ofi -x SHMEM_OFI_{variable}=nonesuch");
        program.run(2, &flags, &[]).has_status(255).says_once(&[
            "nonesuch",
            "sockets",
            "tcp;ofi_rxm",
            "here: lo",
        ]);
    }
}

#[test]
fn a_one_host_job_that_does_not_name_it_loads_no_libfabric() {
    let program = Program::new("fabrics/splits.c");
    let outcome = run(program.oshrun(2, "-mca btl_base_verbose 10").env("LD_DEBUG", "files")).has_status(0);
    let loads = outcome.says(&["libshmem.so", "btl ofi: declined"]).stderr;
    assert!(!loads.contains("libfabric.so") && !loads.contains("libportals.so"), "{loads}");
}
