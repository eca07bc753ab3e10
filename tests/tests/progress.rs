//! Who drives the transports for a program that polls in its own way.

use oshmem_tests::Program;

const BY_SENDS: [&str; 3] =
    ["-mca btl self,tcp", "-mca btl_vader_flags 8", "-mca btl self,ofi -mca btl_ofi_provider tcp;ofi_rxm"];

/// Left to the helper thread, each of its thousand exchanges would take a second.
#[test]
fn a_loop_of_tests_that_pass_drives_them_itself() {
    let flags = format!("{} -x SHMEM_PROGRESS_INTERVAL=1000000", BY_SENDS[0]);
    Program::new("programs/polling.c").run(2, &flags, &["tests"]).is_clean();
}

/// So would these, if the helper took those calls for work.
#[test]
fn a_loop_of_fences_or_quiets_leaves_the_helper_listening() {
    let program = Program::new("programs/polling.c");
    for flags in [BY_SENDS[0], "-mca spml ucx -x UCX_TLS=tcp,self"] {
        for calls in ["fences", "quiets"] {
            program.run(2, &format!("{flags} -x SHMEM_PROGRESS_INTERVAL=1000000"), &[calls]).is_clean();
        }
    }
}

#[test]
fn a_hurried_helper_acknowledges_without_an_answer_and_then_rests() {
    let program = Program::new("programs/polling.c");
    for flags in BY_SENDS {
        program.run(2, flags, &["loads"]).is_clean();
    }
}

#[test]
fn a_pipeline_that_waits_by_plain_loads_keeps_its_order_and_then_the_helper_rests() {
    let program = Program::new("programs/polling.c");
    for flags in BY_SENDS {
        program.run(2, flags, &["pipeline"]).is_clean();
    }
}

#[test]
fn the_helper_sends_a_reply_that_stayed_for_an_operation_which_never_comes() {
    let program = Program::new("programs/polling.c");
    for flags in BY_SENDS {
        program.run(2, flags, &["reply"]).is_clean();
    }
}
