//! Tuning rules, and `oshtune`, which writes them.

use oshmem_tests::{Outcome, Program, isolated, run, tool};
use std::{fs, path::Path};
use test_needs::needs;

fn with_rules(program: &Program, text: impl AsRef<[u8]>, pes: u32, flags: &str) -> Outcome {
    let path = program.folder.path().join("site.rules");
    fs::write(&path, text).unwrap();
    program.run(pes, &format!("-mca oshmem_collective_rules {} {flags}", path.display()), &[])
}

fn oshtune(folder: &Path) -> Program {
    Program { path: tool("oshtune"), folder: tempfile::tempdir_in(folder).unwrap() }
}

const VERBOSE: &str = "-mca scoll_base_verbose 40";

#[test]
fn the_first_rule_that_fits_chooses_the_component_and_its_algorithm() {
    let program = Program::new("c/collectives.c");
    let rules = "\u{feff}# A site's\r\noshmem-rules 1\r\n\
        barrier  5-9 any any basic tree\r\n\
        barrier  4   1   any basic dissem   # not for three\r\n\
        reduce   any 2-9 any hier\r\n\
        reduce   4   any 64  basic 3\r\n\
        reduce   4   any any basic ring\r\n";
    let chosen = [
        "barrier on 4 PEs: scoll basic, algorithm dissemination",
        "reduce on 4 PEs: scoll basic, algorithm linear",
        "reduce on 4 PEs: scoll basic, algorithm ring",
        "broadcast on 4 PEs: scoll sm",
    ];
    let outcome = with_rules(&program, rules, 4, VERBOSE).has_status(0).says(&chosen);
    assert!(!outcome.stderr.contains("reduce on 4 PEs: scoll sm"));
    with_rules(&program, rules, 3, VERBOSE).has_status(0).says(&["barrier on 3 PEs: scoll sm"]);

    let named = with_rules(&program, rules, 4, &format!("{VERBOSE} -mca scoll_basic_barrier_alg tournament"));
    assert!(!named.has_status(0).says(&["algorithm tournament"]).stderr.contains("dissemination"));
}

#[test]
fn a_wrong_rule_is_an_error_with_its_line() {
    let hello = Program::new("programs/hello.c");
    for (rule, words) in [
        ("gather 2 1 any sm", "the operation is \"gather\"; use barrier, "),
        ("reduce 4-2 1 any sm", "the number of PEs is \"4-2\""),
        ("reduce 2 0 any sm", "the number of hosts is \"0\""),
        ("reduce 2 1 4Q sm", "the length is \"4Q\""),
        ("reduce 2 1 any shm", "the component is \"shm\"; use basic, "),
        ("reduce 2 1 any basic rnig", "the algorithm is \"rnig\"; use central_counter, "),
        ("reduce 2 1 any sm ring", "sm has no choice of reduce"),
        ("reduce 2 1 any", "it has 4 words"),
    ] {
        let outcome = with_rules(&hello, format!("oshmem-rules 1\n\n{rule}\n"), 3, "");
        outcome.has_status(255).says_once(&["site.rules:3: ", words]);
    }
    with_rules(&hello, "oshmem-rules 2\n", 2, "")
        .has_status(255)
        .says_once(&["site.rules:1: ", "another version"]);
    with_rules(&hello, "", 2, "").has_status(255).says_once(&["begins with \"oshmem-rules 1\""]);
    hello.run(2, "-mca oshmem_collective_rules /no/such", &[]).has_status(255).says_once(&["/no/such"]);
}

#[test]
fn pes_with_different_rules_stop_at_start_up() {
    let hello = Program::new("programs/hello.c");
    let (program, rules) = (hello.path.to_str().unwrap(), hello.folder.path().join("odd.rules"));
    fs::write(&rules, "oshmem-rules 1\nbarrier any any any basic\n").unwrap();
    let setting = format!("OSHMEM_MCA_oshmem_collective_rules={}", rules.display());
    let job =
        run(isolated(tool("oshrun")).args(["-np", "2", program, ":", "-np", "1", "env", &setting, program]));
    job.has_status(255).says_once(&["PE 0 and PE 2 have different oshmem_collective_rules"]);

    // An algorithm that only one of them names is another matter.
    let mut job = isolated(tool("oshrun"));
    job.env("EXPECTED_PES", "2").env("OSHMEM_MCA_oshmem_collective_rules", &rules);
    job.args([
        "-np",
        "1",
        "env",
        "OSHMEM_MCA_scoll_basic_barrier_alg=tree",
        program,
        ":",
        "-np",
        "1",
        program,
    ]);
    run(&mut job).has_status(0).says_once(&["all PEs take PE 0's"]);
}

#[test]
fn oshtune_writes_rules_that_programs_run_with() {
    let program = Program::new("c/collectives.c");
    let (tuner, path) = (oshtune(program.folder.path()), program.folder.path().join("tuned"));
    tuner
        .run(3, "", &["--seconds", "4", path.to_str().unwrap()])
        .has_status(0)
        .says(&["3 PEs on 1 host: 0%"]);
    let rules = fs::read_to_string(&path).unwrap();
    assert!(
        rules.lines().any(|rule| rule.split_whitespace().take(4).eq(["barrier", "3", "1", "any"])),
        "{rules}"
    );
    with_rules(&program, rules, 3, "").is_clean();
    let flags = format!("-mca oshmem_collective_rules {}", path.display());
    tuner.run(3, &flags, &["--seconds", "2", "--check"]).has_status(0).prints(&["RATIO", "\nbarrier "]);

    tuner.run(2, "", &["/no/such/file"]).has_status(255).says_once(&["cannot write /no/such/file"]);
    tuner.run(1, "", &[]).has_status(255).says_once(&["oshrun -np N oshtune"]);
}

#[needs(namespaces)]
#[test]
fn on_several_hosts_it_tunes_each_layer() {
    let program = Program::new("c/collectives.c");
    let path = program.folder.path().join("tuned");
    oshtune(program.folder.path())
        .run_on_hosts(&[3, 2], "", &["--seconds", "6", path.to_str().unwrap()])
        .has_status(0);
    let rules = fs::read_to_string(&path).unwrap();
    let barriers = rules.lines().filter(|rule| rule.starts_with("barrier"));
    let shapes: Vec<Vec<_>> =
        barriers.map(|rule| rule.split_whitespace().skip(1).take(2).collect()).collect();
    assert_eq!(shapes, [["3", "1"], ["2", "2"], ["5", "2"]], "{rules}");
    program
        .run_on_hosts(&[3, 2], &format!("-mca oshmem_collective_rules {}", path.display()), &[])
        .is_clean();
}
