//! Properties of the parsers, over seeded random input.

use std::path::Path;

use clap::Parser;
use oshmtt::cli::Cli;
use oshmtt::convert::{convert, source::Source};
use oshmtt::input::{conf, ini::Ini};
use oshmtt::plan::Plan;
use oshmtt::text::{excerpt, printable};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const LINE: &str = concat!(
    r"\[(ASIS |STOP |SKIP )?(TestRun|TestGet|MiddlewareGet|Reporter|DEFAULT)(:[ab])?\]",
    r"|plugin = (Shell|OpenMPI|Environ|Git|TextFile)",
    r"|[ \t]?(np|command|parent|matrix|timeout|fail_tests|url) ?[=:] ",
    r"(\$\{(np|command|LOG:TestGet_a\.options\.url|TestGet:a:url)\}|TestGet:a|-mca|[$'#,:= a1é]){0,4}",
    r"|\PC{0,6}",
);

const PERL_LINE: &str = concat!(
    r"(np|pass|timeout|argv|exec|a|shell_build_command|simple_a:tests|simple_b:tests|include_section) = ",
    r#"(&(enumerate|if|eq|step|max|shell|test_np|test_executable|cmd_wexitstatus)\(|@a@|\$a|[)",1 é\\]){0,6}"#,
    r"|exec = <<E\n\[MTT\]\n#\nE|\[(MPI Details|Test run): a\]",
);

fn plan(text: &str) -> anyhow::Result<Plan> {
    Plan::new(Ini::parse(Path::new("a.ini"), text)?, &Cli::parse_from(["oshmtt", "a.ini"]))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_file_is_a_plan_or_an_error_with_its_place(lines in prop::collection::vec(LINE, 0..6)) {
        let text = format!("[MTTDefaults]\n[TestRun:x]\nplugin = OpenMPI\n{}", lines.join("\n"));
        if let Err(error) = plan(&text) {
            prop_assert!(error.to_string().starts_with("a.ini:"), "{error}");
        }
    }

    #[test]
    fn any_perl_file_becomes_a_file_of_ours(lines in prop::collection::vec(PERL_LINE, 0..6)) {
        let text = format!(
            "[MPI Details: a]\n[Test get: a]\n[Test build: a]\ntest_get = a\n[Test run: a]\ntest_build = a\n{}",
            lines.join("\n")
        );
        match Source::read(&["a.ini".into()], &|_| Ok(text.clone())).and_then(|source| convert(&source)) {
            Ok(new) => prop_assert!(Ini::parse(Path::new("b.ini"), &new).is_ok(), "{new}"),
            Err(error) => prop_assert!(error.to_string().starts_with("a.ini:"), "{error}"),
        }
    }

    #[test]
    fn values_come_back_as_written(lines in prop::collection::vec(r"[a-z$=\[-][ -~]{0,9}[!-~]", 1..4)) {
        let ini = Ini::parse(Path::new("a.ini"), &format!("[s]\nkey = {}", lines.join("\n\t"))).unwrap();
        prop_assert_eq!(&ini.entry("s", "key").unwrap().value, &lines.join("\n"));
    }

    #[test]
    fn a_listed_test_is_read_or_refused_but_never_dropped(line in r"a(,( ?[0-2]|Pass|Timeout|ExitCode[0-9]{1,3}|)){4,6}") {
        match conf::parse(Path::new("c"), &line) {
            Ok(tests) => prop_assert_eq!(tests.len(), 1),
            Err(error) => prop_assert_eq!(error.to_string(), "c:1"),
        }
    }

    #[test]
    fn any_output_becomes_short_plain_text(text in "(?s).{0,200}", limit in 0..100usize) {
        let shown = excerpt(&printable(&text), limit);
        prop_assert!(shown.len() <= limit + 40 && !shown.contains(|c: char| c.is_control() && !"\n\t".contains(c)));
    }
}

#[test]
fn references_cannot_multiply_without_bound() {
    let levels: String =
        (0..9).map(|n| format!("k{n} = {}\n", format!("${{k{}}}", n + 1).repeat(50))).collect();
    let error = plan(&format!("[MTTDefaults]\n{levels}k9 =")).err().unwrap();
    assert!(format!("{error:#}").contains("more than 10000 references"));
}

#[test]
fn many_keys_cannot_each_grow_to_the_limit() {
    let keys: String = (0..20).map(|n| format!("k{n} = ${{long}}\n")).collect();
    let error = plan(&format!("[MTTDefaults]\nlong = {}\n{keys}", "x".repeat(100_000))).err().unwrap();
    assert!(format!("{error:#}").contains("the section grows past the limit of 1 MiB"));
}

#[test]
fn a_cycle_through_the_log_is_found() {
    let keys = "plugin = Shell\ncommand = ${LOG:TestGet_a.options.command}";
    let error = plan(&format!("[MTTDefaults]\n[TestGet:a]\n{keys}\n[TestRun:b]\n{keys}")).err().unwrap();
    assert!(error.to_string().contains("look for a cycle"), "{error}");
}
