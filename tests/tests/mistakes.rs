//! A mistake ends the job with status 255 and one line, however many PEs make it.

use oshmem_tests::Program;

#[test]
fn each_mistake_is_named_on_the_mapped_path_and_off_it() {
    let program = Program::new("programs/mistakes.c");
    let cases: &[(&str, &[&str])] = &[
        ("stack", &[": shmem_long_p: dest 0x", " is not symmetric; use a global, a static or shmem_malloc"]),
        ("stack_source", &["shmem_getmem: source 0x", "is not symmetric"]),
        ("pe_too_large", &["shmem_long_atomic_inc: pe 3 is out of range; the job has PEs 0 to 2"]),
        ("pe_negative", &["shmem_longdouble_g: pe -1 is out of range"]),
        ("past_end", &["1099511627776 bytes at dest", "past the end of the statics"]),
        ("negative_count", &["-1 elements of 8 bytes"]),
        ("null_source", &["source is null"]),
        ("null_pes", &["shmem_pe_quiet: target_pes is null, but npes is 2"]),
        ("misaligned", &["is not aligned to 8 bytes"]),
        ("stride", &["the dest stride is 0, but must be at least 1"]),
        ("invalid_ctx", &["ctx is SHMEM_CTX_INVALID"]),
        ("wait_on_stack", &["shmem_long_wait_until: ivar 0x"]),
        ("comparison", &["cmp is 42"]),
        ("double_free", &["shmem_free: 0x", "has been freed already"]),
        ("root", &["PE_root 3 is out of range"]),
        ("active_set", &["logPE_stride 1 and PE_size 3 is not within PEs 0 to 2"]),
        ("not_a_member", &["only its members may call"]),
    ];
    for (mistake, words) in cases {
        for flags in ["", "-mca btl self,tcp"] {
            program.run(3, flags, &[mistake]).has_status(255).says_once(words).says(&["PE "]);
        }
    }
    for mistake in ["before_init", "after_finalize"] {
        program
            .run(1, "", &[mistake])
            .has_status(255)
            .says(&["shmem_long_p: the library is not initialised"]);
    }
}

#[test]
fn what_open_mpi_lets_pass_gets_one_warning() {
    let program = Program::new("programs/tolerated.c");
    for flags in ["", "-mca btl self,tcp"] {
        let outcome = program.run(4, flags, &["align"]).has_status(0);
        outcome.says_once(&["shmem_align: warning: alignment 24 is not a power of two"]);
        let outcome = program.run(4, flags, &["wait"]).has_status(0);
        outcome.says_once(&["shmem_long_wait_until: warning: ivar 0x", "is not aligned to 8 bytes"]);
    }
}

#[test]
fn oshmem_check_names_the_pes_and_the_values() {
    let program = Program::new("programs/mistakes.c");
    for (mistake, words) in [
        ("mismatch", "PE 0 called shmem_barrier_all, but PE 1 called shmem_sync_all"),
        ("sizes", "PE 0 called shmem_malloc of 8 bytes, but PE 1 called shmem_malloc of 16 bytes"),
        ("psync", "PE 1: shmem_barrier: pSync[3] is 77"),
    ] {
        program.run(3, "-mca oshmem_check 1", &[mistake]).has_status(255).says_once(&[words]);
    }
    Program::new("c/collectives.c").run(3, "-mca oshmem_check 1", &[]).is_clean();
}

#[test]
fn trap_on_abort_stops_in_the_debugger() {
    let outcome = Program::new("programs/mistakes.c").run(1, "-x SHMEM_TRAP_ON_ABORT=1", &["stack"]);
    outcome.has_status(128 + 5).says(&["is not symmetric", "SIGTRAP"]);
}
