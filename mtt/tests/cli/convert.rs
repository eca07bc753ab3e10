use oshmtt::results::Verdict;

use crate::site::{Site, assert_has, finish};

const STAGES: &str = "\
[MPI get: ours]\nmodule = AlreadyInstalled\nmpi_details = Ours\n[MPI install: ours]\nmpi_get = ours
[Test get: t]\nmodule = Copytree\ncopytree_directory = t
[Test build: t]\ntest_get = t\nmodule = Shell\nshell_build_command = true\n";
const DETAILS: &str =
    "[MPI Details: ours]\nexec = launch.sh -np &test_np() &test_executable() &test_argv()\n";
const RUN: &str = "[Test run: t]\ntest_build = t\nsimple_a:tests = &find_executables(\".\")\n";

/// Converts `old` to `a.ini`, which has to be sound, and gives that.
#[track_caller]
fn convert(site: &Site, old: &str) -> String {
    site.write("old.ini", old);
    let output = site.oshmtt(&["--convert", "old.ini"]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    site.write("a.ini", output.stdout);
    site.run(&["--check"], 0);
    site.read("a.ini")
}

#[test]
fn common_funclets_become_keys() {
    let cases = [
        ("np = &enumerate(1, \"2\", &pow(2, 2, 3))", "np = 1, 2, 4, 8"),
        ("np = &if(&gt(&env_max_procs(), 0), &step(2, &min(60, &env_max_procs()), 2), 2)", "np = 2, 4, 6"),
        ("np = &enumerate(2, \\\n   4)\ntimeout = &max(30, &multiply(10, &test_np()))", "timeout = 40"),
        ("timeout = 00:02:00", "timeout = 120"),
        ("timeout = -1", "timeout = 0"),
        ("", "np = 6\ntimeout = 30"),
        ("pass = &and(&cmd_wifexited(), &eq(&cmd_wexitstatus(), 255))", "fail_tests = *:255"),
        ("pass = &and(&test_wifexited(), &ne(&test_wexitstatus(), 0))", "fail_tests = *\n"),
        ("skipped = 0", "skipped = none"),
        ("n = -n\nargv = $N &test_np() &enumerate('a b', c)", "test_args =\n    -n {np} a b\n    -n {np} c"),
        ("argv = &getenv(\"CARGO_PKG_NAME\") $PWD \\&", "test_args = ${ENV:CARGO_PKG_NAME} $$PWD &"),
        ("include_section = Common\n[common]\nNP = 3\ntimeout = 5", "np = 3\ntimeout = 5"),
    ];
    let site = Site::new();
    for (old, new) in cases {
        let converted = convert(&site, &format!("[MTT]\nmax_np = 6\n{STAGES}{DETAILS}{RUN}{old}"));
        assert_has(&converted, new);
        assert!(!converted.contains("NOT CONVERTED"), "{converted}");
    }
}

#[test]
fn a_converted_file_runs_each_group_on_each_choice() {
    let site = Site::new();
    site.script("t/good", "true");
    site.script("t/aborts", "exit 255");
    site.script("t/never", "false");
    let details = "[MPI Details: ours]\nexec = launch.sh -np &test_np() @mca@ &test_executable()
        mca = -mca btl &enumerate(\"self,tcp\", \"vader\")\n";
    let groups = "np = 2\nsimple_f:tests = aborts\nsimple_f:exclusive = 1\nsimple_f:pass = &eq(&test_wexitstatus(), 255)
        simple_s:tests = never\nsimple_s:exclusive = 1\nsimple_s:do_not_run = 1";
    convert(&site, &format!("{STAGES}{details}{RUN}{groups}"));
    site.run(&["-j1"], 0);
    let passed = site.results().tests.into_iter().filter(|test| test.verdict == Verdict::Passed);
    assert_eq!(
        passed.map(|test| test.label()).collect::<Vec<_>>(),
        [
            "good np=2 btl=self,tcp",
            "good np=2 btl=vader",
            "aborts np=2 btl=self,tcp",
            "aborts np=2 btl=vader"
        ]
    );
}

#[test]
fn a_wrapper_stays_between_the_count_and_the_test() {
    let site = Site::new();
    site.script("t/a", "true");
    site.script("shown.sh", "echo \"$1 $2 $3 $4\" > ../words");
    for wrapped in ["valgrind -q", "--tag-output valgrind"] {
        let exec = format!("../../shown.sh -np &test_np() {wrapped} &test_executable()");
        convert(&site, &format!("{STAGES}[MPI Details: ours]\nexec = {exec}\n{RUN}np = 2"));
        site.run(&[], 0);
        assert_eq!(site.read("mttscratch/words"), format!("-np 2 {wrapped}\n"));
    }
}

#[test]
fn titles_that_become_alike_are_numbered_whatever_numbers_are_taken() {
    let titles = (20..50).map(|number| format!("a-{number}")).chain(["a".into(), "a!".into()]);
    let reporters: String = titles.map(|title| format!("[Reporter: {title}]\nmodule = TextFile\n")).collect();
    assert_eq!(convert(&Site::new(), &format!("[MTT]\n{reporters}")).matches("[Reporter:").count(), 32);
}

#[test]
fn scripts_keep_every_character_and_run_only_later() {
    let site = Site::new();
    site.script("t/a", "echo \"$1 $2\" > ../arguments");
    site.write("more.ini", "text = <<E\n#include <a.h>\n\tb = \"$c\" ; \n[MTT]\nE");
    let script = "include_files = more.ini\nshell_build_command = <<EOT\n&shell(\"touch ../ran\")\n\
                  cat > ../made <<'END'\n@text@\nEND\nEOT";
    let details = "[MPI Details: ours]\nexec = <<EOT\nP=&test_np() ; test $P = 2 &&\n&test_executable() $P &test_argv()\nEOT\n";
    convert(
        &site,
        &format!("{}{details}{RUN}argv = x", STAGES.replace("shell_build_command = true", script)),
    );
    assert!(!site.path("mttscratch").exists());
    site.run(&[], 0);
    assert!(site.path("mttscratch/ran").exists());
    assert_eq!(site.read("mttscratch/made"), "#include <a.h>\n\tb = \"$c\" ; \n[MTT]\n");
    assert_eq!(site.read("mttscratch/arguments"), "2 x\n");
}

#[test]
fn what_has_no_equivalent_is_marked_with_its_line_and_never_run() {
    let site = Site::new();
    let old = format!(
        "[MTT]\nscratch = &shell(\"touch ran\")\ndescription = <<EOT\n&perl('`touch ran`')\nEOT\nmin_disk_free = 5%\nstray\n\
         [Reporter: db]\nmodule = MTTDatabase\n{STAGES}{DETAILS}[Test run: t]\ntest_build = t\nsimple_a:tests = &cat(\"list\")\ninclude_section = gone"
    );
    let new = convert(&site, &old);
    for mark in [
        "old.ini:2: &shell() is converted only in a script\n#     scratch = &shell(\"touch ran\")\n",
        "old.ini:3: &perl() is never run\n#     description = <<EOT\n#     &perl('`touch ran`')\n#     EOT\n",
        "old.ini:6: there is no equivalent\n#     min_disk_free = 5%\n",
        "old.ini:7: it is not `key = value`\n#     stray\n",
        "old.ini:9: there is no equivalent\n#     module = MTTDatabase\n",
        "old.ini:26: &cat() has no equivalent\n",
        "old.ini:27: there is no section `gone`\n",
    ] {
        assert_has(&new, &format!("# NOT CONVERTED {mark}"));
    }
    assert_has(&site.run(&[], 1), "this section was not converted");
    assert!(!site.path("ran").exists());
    assert_eq!(convert(&site, &format!("\u{feff}{}", old.replace('\n', "\r\n"))), new);
    assert_has(&finish(&mut site.oshmtt(&["--convert", "a.ini"]), 2), "no section for the Perl client");
}

#[test]
fn each_suite_is_built_and_run_with_each_installation() {
    let site = Site::new();
    let more = "[MPI get: Main]\nmodule = SCM\nscm_module = Git\nscm_url = /src\n\
                [MPI install: Debug Default]\nmpi_get = main\nmodule = OMPI\nompi_configure_arguments = --enable-debug\n";
    let new = convert(&site, &format!("{STAGES}{more}{DETAILS}{RUN}"));
    assert_has(&new, "plugin = Autotools\nparent = MiddlewareGet:main\nconfigure_options = --enable-debug\n");
    assert_has(&new, "parent = TestGet:t-debug-default\nmiddleware = MiddlewareBuild:debug-default\n");
    assert_has(&site.run(&["--check"], 0), "[TestRun:t-ours]\n[TestRun:t-debug-default]\n");
}
