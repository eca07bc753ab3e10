use oshmtt::results::Verdict;

use crate::site::{Site, assert_has};

/// Runs oshmtt on `a.ini` in 500 MB of address space.
fn in_little_memory(site: &Site, flag: &str, status: i32) -> String {
    site.shell(&format!("ulimit -v 500000 && exec '{}' {flag} a.ini", env!("CARGO_BIN_EXE_oshmtt")), status)
}

fn axis(name: &str, lines: usize, width: usize) -> String {
    let lines: String = (0..lines).map(|line| format!("\n -x {name}={line:0width$}")).collect();
    format!("matrix_{name} ={lines}\n")
}

#[test]
fn long_matrix_lines_fit_in_little_memory_or_are_refused() {
    let site = Site::new();
    site.suite(&axis("A", 4096, 227));
    assert_eq!(in_little_memory(&site, "--check", 0), "[TestRun:t]\n");
    site.suite(&(axis("A", 64, 7500) + &axis("B", 64, 7500)));
    assert_has(&in_little_memory(&site, "--check", 2), "grow past the limit of 32 MiB");
}

#[test]
fn the_matrices_of_all_sections_have_one_limit() {
    let site = Site::new();
    let sections: String = (0..900).map(|n| format!("[TestRun:{n}]\n")).collect();
    site.ini(&format!("[DEFAULT]\nplugin = OpenMPI\n{}{}{sections}", axis("A", 64, 1), axis("B", 64, 1)));
    assert_has(
        &in_little_memory(&site, "--check", 2),
        "[TestRun:61]: the matrices so far have more than 250000",
    );
}

#[test]
fn a_perl_file_cannot_multiply_without_bound() {
    let site = Site::new();
    let levels: String = (0..20).map(|n| format!("k{n} = {}\n", format!("@k{}@", n + 1).repeat(9))).collect();
    site.write("a.ini", format!("[MTT]\ndescription = @k0@\n{levels}"));
    assert_has(&in_little_memory(&site, "--convert", 2), "a.ini:1: written out, the values pass the limit");
    let groups: String = (0..40_000).map(|n| format!("simple_{n}:tests=a\n")).collect();
    site.write("a.ini", format!("[Test run: a]\ntest_build = a\n{groups}[Test build: a]"));
    assert_has(&in_little_memory(&site, "--convert", 2), "a.ini:1: written out, the values pass the limit");
    site.write("a.ini", "[MTT]\ninclude_file = a.ini");
    assert_has(&in_little_memory(&site, "--convert", 2), "a.ini:2: includes nest more than 10 deep");
    site.write("a.ini", format!("[MTT]\ndescription = {}", "&if(".repeat(100_000)));
    assert_has(&in_little_memory(&site, "--convert", 0), "a.ini:2: funclets nest more than 32 deep");
}

#[test]
fn a_test_whose_name_is_not_utf8_runs_and_can_be_repeated() {
    let site = Site::new();
    site.script("t/a", "exit 9");
    site.shell(r"mv t/a t/caf$(printf '\351')", 0);
    site.suite("");
    site.run(&[], 1);
    site.assert_verdict(r"caf\xe9", Verdict::Failed, "exit 9");
    site.shell(&site.test(r"caf\xe9").command.unwrap(), 9);
}
