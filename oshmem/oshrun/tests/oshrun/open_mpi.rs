//! Command lines and files that were written for Open MPI's mpirun.

use crate::harness::{AFFINITY, Outcome, Scratch, run};

/// The CPUs of the first core and of the last, and the last one's number.
fn first_and_last_core() -> (String, String, usize) {
    let cores =
        run("oshrun --bind-to core ./pe | sort -n | cut -d' ' -f2", &format!("echo $pe $({AFFINITY})"));
    let cores: Vec<_> = cores.stdout.lines().collect();
    (cores[0].into(), cores[cores.len() - 1].into(), cores.len() - 1)
}

#[test]
fn a_rank_file_gives_each_pe_its_cores() {
    let (first, last, number) = first_and_last_core();
    let scratch = Scratch::with_pe(&format!("echo $pe $({AFFINITY})"));
    scratch.write("Ranks", &format!("\u{feff}rank 1=+n0 slot=0:0\r\nrank 0=localhost slot={number}\r\n"));
    for flags in ["--rankfile Ranks", "-np 2 -rf Ranks", "--map-by RANKFILE:file=Ranks:OVERSUBSCRIBE"] {
        let outcome = scratch.run(&format!("oshrun {flags} ./pe"));
        assert_eq!(outcome.lines(), [format!("0 {last}"), format!("1 {first}")]);
    }
    assert_eq!(scratch.run("oshrun -np 1 -rf Ranks ./pe").lines(), [format!("0 {last}")]);
}

#[test]
fn an_app_file_has_a_program_on_each_line() {
    let scratch = Scratch::with_pe(r#"echo "$pe $A$B $PWD $*""#);
    scratch.write(
        "apps",
        "\u{feff}# two\r\n-np 1 -x B=b -wd /usr ./pe 'x  y' # z\r\n\r\n-H localhost -n 2 ./pe\r\n",
    );
    let outcome = scratch.run("oshrun -x A=a --wdir / --app apps");
    assert_eq!(outcome.lines(), ["0 ab /usr x  y", "1 a / ", "2 a / "]);
}

#[test]
fn mistakes_get_one_line_with_the_remedy() {
    for (arguments, status, words) in [
        ("-rf /dev/zero true", 1, "larger than the limit of 1 MiB"),
        ("--app /dev/zero", 1, "larger than the limit of 1 MiB"),
        ("-np 2 -rf <(echo rank 0=localhost slot=0) true", 2, "has no rank 1; add it"),
        ("-rf <(echo rank 0=localhost slot=8000) true", 2, "PE 0 cannot have slot=8000"),
        ("-rf <(echo rank 0=+n1 slot=0) true", 2, "has +n1, but only 1"),
        ("-rf x --map-by socket true", 2, "a rank file places every PE"),
        ("--map-by rankfile true", 2, "add :FILE=NAME"),
        ("--app <(echo -np 1 true; echo -np 0 true)", 2, "at line 2, \"-np 0 true\": -np '0'"),
        ("--app <(echo -np 1)", 2, "name a program after the flags"),
        ("--app <(echo --app x true)", 2, "cannot name another"),
        ("--app /dev/null", 2, "names no program"),
        ("--app x true", 2, "--app names the programs"),
        ("-f <(echo fe80::1 slots=2) true", 2, "no IPv6 address"),
        ("--nolocal true", 2, "--nolocal leaves no host"),
        ("--nooversubscribe -np 9000 true", 2, "9000 PEs do not fit"),
        ("--npersocket x true", 2, "--npersocket stands for --map-by 'ppr:x:socket'"),
        ("--display topo true", 2, "use allocation, bindings or map"),
        ("--xterm 0 true", 2, "Open MPI's --xterm is not supported: run `xterm -e PROGRAM`"),
    ] {
        run(&format!("oshrun {arguments}"), "").assert_refused(status, words);
    }
}

#[test]
fn other_spellings_mean_what_they_do_there() {
    let flags = "-v --pernode --output tag,merge-stderr-to-stdout --set-env 'A=a $1' --pmixmca x y -x 'B_*'";
    let outcome = run(&format!("B_1=1 B_2=2 oshrun {flags} ./pe"), r#"echo "$A $PMIX_MCA_x $B_1$B_2" >&2"#);
    assert_eq!(outcome, Outcome::new(0, "[1,0]<stdout>:a $1 y 12\n", ""));
}

#[test]
fn version_5_has_more_spellings() {
    let job = "oshrun -np 1 --omca btl self --output-directory out ./pe >/dev/null; cat out/1/rank.0/stdout";
    assert_eq!(run(job, "echo $OSHRUN_MCA_btl"), Outcome::new(0, "self\n", ""));
    run("oshrun --stream-buffering 0 true", "").assert_refused(2, "not supported: run `stdbuf");
}

#[test]
fn the_allocation_is_shown_on_request() {
    for flag in ["--display-allocation", "--display allocation"] {
        let outcome = run(&format!("oshrun {flag} -H localhost:3,b -np 1 true"), "");
        let expected = "oshrun: allocation: localhost slots=3\noshrun: allocation: b slots=1\n";
        assert_eq!(outcome, Outcome::new(0, "", expected));
    }
}

#[test]
fn hosts_after_the_last_program_are_the_jobs() {
    for flags in ["-H localhost:3", "-f <(echo localhost slots=3)"] {
        assert_eq!(run(&format!("oshrun ./pe : {flags}"), "echo $pe").lines(), ["0", "1", "2"]);
        let outcome = run(&format!("oshrun --display-allocation -np 1 true : {flags}"), "");
        assert_eq!(outcome, Outcome::new(0, "", "oshrun: allocation: localhost slots=3\n"));
    }
}

#[test]
fn quiet_leaves_only_the_status() {
    assert_eq!(run("oshrun -q -np 1 -x ABSENT ./pe", "exit 3"), Outcome::new(3, "", ""));
}

#[test]
fn a_pe_that_is_bound_to_a_cache_has_the_cpus_that_share_it() {
    let expand = |list: &str| -> Vec<usize> {
        let ends = |item: &str| item.split('-').map(|end| end.parse().unwrap()).collect::<Vec<_>>();
        list.trim().split(',').map(ends).flat_map(|ends| ends[0]..=ends[ends.len() - 1]).collect()
    };
    let usable = expand(&run("./pe", AFFINITY).stdout);
    let caches = run(
        &format!(
            "cd /sys/devices/system/cpu/cpu{}/cache; paste <(cat */level) <(cat */shared_cpu_list)",
            usable[0]
        ),
        "",
    );
    for (level, sharers) in
        caches.stdout.lines().filter_map(|line| line.split_once('\t')).filter(|(level, _)| *level < "4")
    {
        let bound = expand(&run(&format!("oshrun -np 1 --bind-to l{level}cache ./pe"), AFFINITY).stdout);
        assert_eq!(bound, Vec::from_iter(expand(sharers).into_iter().filter(|cpu| usable.contains(cpu))));
    }
}
