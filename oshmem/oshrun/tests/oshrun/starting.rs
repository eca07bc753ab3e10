use crate::harness::{AFFINITY, Outcome, Scratch, run};

#[test]
fn pes_exchange_keys_through_pmi() {
    let script = r#"init; pmi put kvsname=k key=k$pe value=v$pe; pmi barrier_in
        pmi get kvsname=k key=k$(((pe + 1) % 3)); echo "$pe ${reply##*=}"
        pmi get kvsname=k key=absent; [[ $reply == *rc=-1* ]] && pmi finalize"#;
    assert_eq!(run("oshrun -np 3 ./pe", script).lines(), ["0 v1", "1 v2", "2 v0"]);
}

#[test]
fn one_pe_gets_the_right_to_end_the_job() {
    let script = r#"init; pmi oshrun_claim; echo "${reply##*=}"; pmi finalize"#;
    assert_eq!(run("oshrun -np 3 ./pe", script).lines(), ["-1", "-1", "0"]);
}

#[test]
fn a_pe_that_asks_much_before_reading_is_answered() {
    let script = r#"init; yes cmd=get_maxes | head -n 30000 >&"$PMI_FD"; head -n 30000 <&"$PMI_FD" | wc -l; pmi finalize"#;
    assert_eq!(run("oshrun -np 1 ./pe", script).lines(), ["30000"]);
}

#[test]
fn there_can_be_256_pes_within_1024_descriptors() {
    let outcome =
        run("ulimit -n 1024; oshrun -np 256 ./pe", "init; pmi barrier_in; echo $PMI_SIZE; pmi finalize");
    assert_eq!(outcome, Outcome::new(0, &"256\n".repeat(256), ""));
}

#[test]
fn a_low_soft_limit_is_raised_for_oshrun_alone() {
    assert_eq!(run("ulimit -Sn 32; oshrun -np 20 ./pe", "ulimit -Sn").lines(), ["32"; 20]);
}

#[test]
fn running_out_of_descriptors_is_one_message() {
    run("ulimit -n 64; oshrun -np 100 true", "").assert_refused(1, "100 PEs need 312 descriptors");
    let with_few_left =
        "ulimit -n 64; for n in {10..50}; do eval \"exec $n</dev/null\"; done; oshrun -np 16 sleep 600";
    run(with_few_left, "").assert_refused(1, "raise `ulimit -n`");
}

#[test]
fn running_out_of_processes_is_one_message() {
    // Root has no such limit, and another user may not be able to reach the build.
    let line = r#"chmod 755 .; cp "$(command -v oshrun)" .
        [ "$UID" != 0 ] || user="setpriv --reuid 54321 --regid 54321 --clear-groups"
        $user prlimit --nproc=8 ./oshrun -np 20 sleep 600"#;
    run(line, "").assert_refused(1, "raise `ulimit -u`");
}

#[test]
fn pes_get_only_pmi_fd_and_the_users_descriptors() {
    let script = r#"[ -z "$PMI_FD" ] || exec {PMI_FD}<&-; exec ls -m /proc/self/fd"#;
    let outcome = run("exec 7</dev/null; ./pe; oshrun -np 3 ./pe", script);
    assert_eq!(outcome.lines(), [outcome.lines()[0]; 4]);
}

#[test]
fn standard_input_goes_to_one_pe() {
    let script = r#"echo "$pe:$(cat)""#;
    assert_eq!(run("echo hi | oshrun -np 2 ./pe", script).lines(), ["0:hi", "1:"]);
    assert_eq!(run("echo hi | oshrun -np 2 --stdin 1 ./pe", script).lines(), ["0:", "1:hi"]);
    assert_eq!(run("echo hi | oshrun -np 2 --stdin none ./pe", script).lines(), ["0:", "1:"]);
}

#[test]
fn by_default_each_core_gets_one_pe() {
    let cpus_of_all = "oshrun ./pe | sort -u | wc -l; oshrun echo | wc -l";
    let outcome = run(cpus_of_all, AFFINITY);
    assert_eq!(outcome.lines()[0], outcome.lines()[1]);
}

#[test]
fn pes_have_every_cpu_when_they_outnumber_them_or_are_alone_or_on_request() {
    for flags in ["-np $(($(nproc) + 1))", "-np 1 --bind-to none", "-np 1"] {
        assert_eq!(run(&format!("(./pe; oshrun {flags} ./pe) | sort -u | wc -l"), AFFINITY).lines(), ["1"]);
    }
}

#[test]
fn threads_that_a_binding_keeps_from_free_cpus_draw_a_warning() {
    let outcome = run("nproc; OMP_NUM_THREADS=2 oshrun -np 1 --bind-to hwthread true", "");
    assert_eq!(outcome.stderr.contains("OMP_NUM_THREADS is 2, but PE 0"), outcome.stdout != "1\n");
    assert_eq!(run("OMP_NUM_THREADS=2 oshrun -np 1 true", ""), Outcome::new(0, "", ""));
}

#[test]
fn the_inherited_affinity_and_the_cpu_set_confine_the_pes() {
    let outcome = run("./pe", AFFINITY);
    let last = outcome.stdout.trim().rsplit([',', '-']).next().unwrap();
    for line in [format!("taskset -c {last} oshrun --bind-to core"), format!("oshrun --cpu-set {last}")] {
        let outcome = run(&format!("{line} -np 2 --report-bindings ./pe"), AFFINITY);
        assert_eq!(outcome.lines(), [last; 2]);
        assert!(outcome.stderr.ends_with(&format!("oshrun: PE 1 is bound to CPUs {last}\n")), "{outcome:?}");
    }
}

#[test]
fn naming_only_this_host_needs_no_other_launcher() {
    let scratch = Scratch::with_pe("cat /proc/$PPID/comm");
    scratch.write("hosts", "\u{feff}localhost slots=2\r\n");
    assert_eq!(scratch.run("oshrun --hostfile hosts ./pe").lines(), ["oshmem-keeper"; 2]);
    assert_eq!(scratch.run("oshrun -H $HOSTNAME:3 ./pe").lines(), ["oshmem-keeper"; 3]);
}
