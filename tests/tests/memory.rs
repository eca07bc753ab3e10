//! The heap and the statics, as the process and its tools see them.

use oshmem_tests::{Program, isolated, run, tool};
use std::process::Command;
use test_needs::needs;

#[test]
fn statics_are_shared_with_neighbours_and_not_with_children() {
    for flags in [
        ["-fPIE", "-pie"],
        ["-fno-PIE", "-no-pie"],
        ["-Wl,-z,now", "-Wl,-z,relro"],
        ["-Wl,-z,lazy", "-Wl,-z,norelro"],
    ] {
        let program = Program::build(Command::new(tool("oshcc")), "programs/address_space.c", &flags);
        for case in ["pointers", "forks", "thread"] {
            program.run(3, "", &[case]).is_clean();
        }
    }
}

#[test]
fn an_idle_pe_holds_8_mib_at_most_whatever_it_has_not_touched() {
    Program::new("programs/address_space.c").run(2, "", &["idle"]).is_clean();
}

#[test]
fn the_helper_thread_runs_where_it_is_told() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.lines().find(|line| line.starts_with("Cpus_allowed_list")).unwrap();
    let cpu = allowed.rsplit(['\t', ',', '-']).next().unwrap();
    let flags = format!("--bind-to none -mca oshmem_progress_cpus {cpu}");
    Program::new("programs/address_space.c").run(2, &flags, &["helper_on", cpu]).is_clean();
}

#[test]
fn the_heap_needs_no_setting_and_obeys_one() {
    let program = Program::new("programs/address_space.c");
    for pes in [1, 8] {
        program.run(pes, "", &["large_and_many"]).is_clean();
    }
    for variable in
        ["SHMEM_SYMMETRIC_SIZE=1M", "SMA_SYMMETRIC_SIZE=1024k", "SHMEM_SYMMETRIC_HEAP_SIZE=1048576"]
    {
        program.run(2, &format!("-x {variable}"), &["fills", "1048576"]).is_clean();
        let message = ["cannot allocate 1073741824 bytes", "raise SHMEM_SYMMETRIC_SIZE"];
        program.run(3, &format!("-x {variable}"), &["exhausts"]).has_status(0).says_once(&message);
    }
    // It warns, and goes on, where the site has reserved none.
    program
        .run(2, "-x SHMEM_SYMMETRIC_HEAP_USE_HUGE_PAGES=1 -x SHMEM_SYMMETRIC_SIZE=4M", &["pointers"])
        .has_status(0);
}

#[test]
fn a_limit_on_address_space_is_no_obstacle() {
    let program = Program::new("c/rma.c");
    let job = format!("{} -np 4 {}", tool("oshrun").display(), program.path.display());
    run(isolated("sh").args(["-c", &format!("ulimit -v 3000000 && {job}")])).is_clean();
    let too_much = format!("ulimit -v 3000000 && SHMEM_SYMMETRIC_SIZE=8G {job}");
    run(isolated("sh").args(["-c", &too_much]))
        .has_status(255)
        .says_once(&["cannot make a heap of 8589934592 bytes"]);
}

#[needs(namespaces)]
#[test]
fn a_small_dev_shm_is_no_obstacle() {
    let program = Program::new("c/rma.c");
    let job = format!("{} -np 4 {}", tool("oshrun").display(), program.path.display());
    let small = format!("mount -t tmpfs -o size=64k none /dev/shm && SHMEM_SYMMETRIC_SIZE=256M {job}");
    run(isolated("unshare").args(["--mount", "sh", "-c", &small])).is_clean();
}

#[test]
fn programs_run_under_gdb_valgrind_and_address_sanitizer() {
    let program = Program::new("programs/yoda_faults.c");
    program.run(2, "valgrind --quiet --error-exitcode=9", &[]).is_clean();
    program
        .run(2, "gdb --batch --return-child-result -ex run --args", &[])
        .has_status(0)
        .prints(&["exited normally"]);
    let sanitized =
        Program::build(Command::new(tool("oshcc")), "programs/yoda_faults.c", &["-fsanitize=address"]);
    // Old sanitizer runtimes cannot cope with new kernels' wider ASLR.
    for flags in ["setarch -R", "-mca btl self,tcp setarch -R"] {
        sanitized.run(2, flags, &[]).is_clean();
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn constants_among_the_statics_are_read_only_again_after_init() {
    for page_size in ["-Wl,-z,max-page-size=4096", "-Wl,-z,max-page-size=2097152"] {
        let flags = ["-mcmodel=medium", page_size];
        let program = Program::build(Command::new(tool("oshcc")), "programs/medium_model.c", &flags);
        for transport in ["", "-mca btl self,tcp", "-mca spml ucx"] {
            program.run(2, transport, &[]).is_clean();
        }
    }
}
