//! The sanitizer: the tables of mistakes in `tests/sanitize`, its reports, and the usual checkers.

use oshmem_tests::{Outcome, Program, checkout, run, tool};
use std::{collections::BTreeSet, fs, process::Command};
use test_needs::needs;

const FOUND: i32 = 66;

fn build(wrapper: &str, source: &str, flags: &[&str]) -> Program {
    Program::build(Command::new(tool(wrapper)), source, &[flags, &["-g"]].concat())
}

struct Case {
    name: String,
    needs_accesses: bool,
    wrong_lines: BTreeSet<usize>,
}

fn cases(table: &str) -> Vec<Case> {
    let mut cases = Vec::<Case>::new();
    for (number, line) in (1..).zip(fs::read_to_string(checkout().join("tests").join(table)).unwrap().lines())
    {
        if let Some(rest) = line.strip_prefix("CASE(").or(line.strip_prefix("THREADS(")) {
            let (name, needs) = rest.split_once(", ").unwrap();
            let needs_accesses = needs.starts_with("accesses");
            cases.push(Case { name: name.into(), needs_accesses, wrong_lines: BTreeSet::new() });
        }
        if line.contains("/* wrong */") {
            cases.last_mut().unwrap().wrong_lines.insert(number);
        }
    }
    cases
}

/// The lines of the accesses that the reports give, without their stacks.
fn reported_lines(outcome: &Outcome) -> BTreeSet<usize> {
    let accesses = outcome.stderr.lines().filter(|line| line.starts_with("  PE "));
    accesses.map(|line| line.rsplit(':').next().unwrap().parse().unwrap_or(0)).collect()
}

/// No twin has a report, and each mistake that `is_tried` has those of its lines.
fn check_table(table: &str, is_tried: impl Fn(&Case) -> bool, run: impl Fn(&[&str]) -> Outcome) {
    let cases = cases(table);
    run(&[]).is_clean().prints(&[&format!("ran {} on 3 PEs", cases.len())]);
    let missed = cases.iter().filter(|case| is_tried(case)).filter_map(|case| {
        let outcome = run(&[&case.name]);
        let is_right = outcome.status == Some(FOUND) && reported_lines(&outcome) == case.wrong_lines;
        (!is_right).then(|| {
            format!("{} {:?}: {:?}\n{}", case.name, case.wrong_lines, outcome.status, outcome.stderr)
        })
    });
    assert_eq!(missed.inspect(|missed| eprintln!("{missed}")).count(), 0);
}

const TABLES: [&str; 3] = ["sanitize/conflicts.c", "sanitize/ordering.c", "sanitize/threads.c"];
const TABLE_FLAGS: [&str; 3] = ["--sanitize", "-fopenmp", "-Wno-dangling-else"];

#[test]
fn calls_are_checked_without_a_rebuild() {
    for table in TABLES {
        let program = build("oshcc", table, &TABLE_FLAGS[1..]);
        check_table(table, |case| !case.needs_accesses, |case| program.run(3, "--sanitize", case));
    }
}

#[test]
fn a_rebuilt_program_has_its_accesses_and_threads_checked() {
    for table in TABLES {
        let program = build("oshcc", table, &TABLE_FLAGS);
        check_table(table, |_| true, |case| program.run(3, "", case));
    }
}

#[test]
fn order_travels_over_tcp() {
    let program = build("oshcc", TABLES[1], &TABLE_FLAGS);
    check_table(TABLES[1], |_| true, |case| program.run(3, "-mca btl self,tcp", case));
}

#[needs(namespaces)]
#[test]
fn order_travels_across_hosts() {
    let program = build("oshcc", TABLES[1], &TABLE_FLAGS);
    let tried = ["fence_before_a_flag", "through_a_third_pe", "locks_exclude"];
    check_table(
        TABLES[1],
        |case| tried.contains(&&*case.name),
        |case| program.run_on_hosts(&[2, 1], "", case),
    );
}

/// `file:line` for each line of a source that has `mark`.
fn marked(source: &str, mark: &str) -> Vec<String> {
    let (text, file) =
        (fs::read_to_string(checkout().join("tests").join(source)).unwrap(), source.rsplit('/').next());
    let lines = (1..).zip(text.lines()).filter(|(_, line)| line.contains(mark));
    lines.map(|(number, _)| format!("{}:{number}", file.unwrap())).collect()
}

const REPORTS: &str = "sanitize/reports.c";

fn at(mark: &str) -> String {
    marked(REPORTS, &format!("/* {mark} */")).remove(0)
}

#[test]
fn cxx_fortran_and_clang_are_checked_too() {
    for (wrapper, source) in [("oshc++", "sanitize/language.cpp"), ("oshfort", "sanitize/language.f90")] {
        let program = build(wrapper, source, &["--sanitize", "-Wno-unused-parameter"]);
        program.run(2, "", &[]).is_clean();
        let lines = marked(source, " wrong");
        program.run(2, "", &["wrong"]).has_status(FOUND).says(&[&lines[0], &lines[1], "1 report"]);
    }
    let rivals = ["--sanitize", "-fsanitize=undefined,address", "a.c"];
    run(Command::new(tool("oshcc")).args(rivals)).has_status(1).says_once(&[rivals[1], "drop one"]);
    let mut clang = Command::new(tool("oshcc"));
    clang.env("OSHMEM_CC", "clang");
    let program = Program::build(clang, REPORTS, &["--sanitize"]);
    program.run(2, "", &["threads"]).is_clean();
    program.run(2, "", &["overrun"]).has_status(FOUND).says(&[&at("overrun")]);
}

#[test]
fn a_report_names_the_stacks_the_block_and_the_remedy() {
    let program = build("oshcc", REPORTS, &[]);
    program.run(2, "--sanitize", &["callers"]).has_status(FOUND).prints(&["done"]).says(&[
        &format!(
            "race on PE 1, at byte 8 of the block of 32 bytes that was allocated at {}",
            at("allocation")
        ),
        &format!(
            "PE 0 writes it in shmem_long_p at {0}\n      put_to at {0}\n      callers at {1}",
            at("put"),
            at("second caller")
        ),
        &format!("PE 1 reads it in shmem_long_g at {}", at("get")),
        "Missing: shmem_barrier_all",
        "1 report",
    ]);
    program.run(2, "--sanitize", &["exits"]).has_status(FOUND).says(&[&at("get")]);
    program.run(2, "--sanitize", &["changed"]).has_status(FOUND).says(&[
        "a buffer changed",
        "'source'",
        &at("pending"),
    ]);
    program.run(2, "", &["callers"]).is_clean();
}

#[test]
fn a_crowd_has_each_pair_of_lines_reported_once() {
    let outcome = build("oshcc", REPORTS, &[]).run(40, "--sanitize", &["all_to_all"]);
    outcome.has_status(FOUND).says(&[&at("all write"), "sanitizer: 1 report"]);
}

#[test]
fn a_transports_threads_do_not_send_reports() {
    let program = build("oshcc", REPORTS, &["--sanitize"]);
    for _ in 0..12 {
        let outcome = program.run(6, "-mca btl self,tcp", &["connects"]);
        outcome.has_status(FOUND).prints(&["done"]).says(&[&at("before connecting"), "1 report"]);
    }
}

#[test]
fn suppressed_polling_counts_as_a_wait() {
    let program = build("oshcc", REPORTS, &["--sanitize"]);
    let file = program.folder.path().join("known.txt");
    let flags = format!("-mca oshmem_sanitize_suppressions {}", file.display());
    program.run(2, &flags, &["polls"]).has_status(255).says_once(&["known.txt", "No such file"]);
    program.run(2, "", &["polls"]).has_status(FOUND).says(&["'flag'", "2 reports"]);
    fs::write(&file, "\u{feff}# Polling\r\nrace:fl*\r\n").unwrap();
    program.run(2, &flags, &["polls"]).is_clean();
    program.run(2, &flags, &["polls_unfenced"]).has_status(FOUND).says(&[
        "'data'",
        "shmem_fence",
        "1 report",
    ]);
}

#[test]
fn memory_does_not_grow_with_barriers() {
    let outcome = build("oshcc", REPORTS, &["--sanitize"]).run(2, "", &["steady"]).is_clean();
    let kilobytes: u32 = outcome.stdout.lines().next().unwrap().parse().unwrap();
    assert!(kilobytes < 500, "30,000 barriers took {kilobytes} KiB more");
}

#[test]
fn address_sanitizer_and_valgrind_see_the_blocks() {
    let (asan, plain) = (build("oshcc", REPORTS, &["-fsanitize=address"]), build("oshcc", REPORTS, &[]));
    // One PE under valgrind is enough to give all the same gaps.
    let one_checked = |case| {
        let path = plain.path.display();
        plain.run(1, &format!("valgrind -q --error-exitcode=9 {path} {case} : -np 1"), &[case])
    };
    asan.run(2, "", &["threads"]).is_clean();
    one_checked("threads").is_clean();
    for case in ["overrun", "freed"] {
        asan.run(2, "", &[case]).has_status(1).says(&["AddressSanitizer", &at(case)]);
        one_checked(case).has_status(9).says(&["Invalid write of size 1", "a block of size 20", &at(case)]);
    }
}

#[test]
fn thread_sanitizer_passes_a_correct_program() {
    let program = build("oshcc", REPORTS, &["-fsanitize=thread"]);
    for flags in ["", "-mca btl self,tcp"] {
        program.run(2, flags, &["threads"]).is_clean();
    }
}

#[test]
fn the_c_suite_and_the_examples_have_no_report() {
    let suite = [
        "atomics",
        "buffers",
        "collectives",
        "memory",
        "nonblocking",
        "ordering",
        "progress",
        "rma",
        "teams",
        "threads",
        "waits",
    ];
    for source in
        suite.map(|name| format!("c/{name}.c")).into_iter().chain(["../oshmem/examples/sort.c".into()])
    {
        build("oshcc", &source, &["--sanitize", "-DHOLDS_FREED_BLOCKS"]).run(3, "", &[]).is_clean();
    }
    build("oshfort", "../oshmem/examples/heat.f90", &["--sanitize", "-Wno-unused-parameter"])
        .run(3, "", &[])
        .is_clean();
}
