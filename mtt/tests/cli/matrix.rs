use crate::site::{Site, assert_has};

#[test]
fn every_cell_runs_with_its_own_words() {
    let site = Site::new();
    site.script("t/a", r#"[ $PE != 0 ] || echo "$PES|$WANT|$MCA_btl|$MCA_provider|$TLS|$MODE" >> seen"#);
    site.suite(
        "np = 1, 2\nmatrix =\n  default\n  # a comment\n  \
         -mca btl self,ofi -mca provider tcp;ofi_rxm -x TLS=sm,self -x WANT={np}  # another\n\
         matrix_mode =\n  MODE=a\n  'MODE=b c'",
    );
    site.run(&["-j1"], 0);
    let expected =
        "1|||||a\n1|||||b c\n1|1|self,ofi|tcp;ofi_rxm|sm,self|a\n1|1|self,ofi|tcp;ofi_rxm|sm,self|b c\n";
    assert_eq!(site.read("seen"), expected.to_owned() + &expected.replace('1', "2"));
}

#[test]
fn tests_share_the_cores_but_do_not_exceed_them() {
    let site = Site::new();
    for (name, other) in [("a", "b"), ("b", "a")] {
        site.script(
            &format!("t/{name}"),
            &format!("touch {name}; until [ -e {other} ]; do sleep 0.01; done"),
        );
    }
    site.suite("np = 2\ntimeout = 60");
    site.run(&["--jobs", "4"], 0);
    for name in ["t/a", "t/b"] {
        site.script(name, "[ $PE != 0 ] || { mkdir alone && sleep 0.3 && rmdir alone; }");
    }
    site.run(&["--jobs", "3"], 0);
}

#[test]
fn the_repeat_command_repeats_the_failure() {
    let site = Site::new();
    site.script("t/it's", r#"echo "$MCA_p $GREETING $PES"; [ -e a.ini ] && exit 7"#);
    site.suite("np = 1\nmatrix = -mca p a;b\n[Provision:env]\nplugin = Environ\nGREETING = $$HOME 'x'");
    site.run(&[], 1);
    let command = site.test("it's").command.unwrap();
    assert_eq!(site.shell(&format!("cd /; {command}"), 7), "a;b $HOME 'x' 1\n");
}

#[test]
fn a_rerun_has_only_the_failures_and_shows_what_changed() {
    let site = Site::new();
    site.script("t/a", "[ $PES = 1 ] || [ -e fixed ]");
    site.script("t/b", "[ ! -e fixed ]");
    site.script("t/c", "[ $PES = 2 ]");
    site.suite("np = 1 2");
    assert_has(&site.run(&["--rerun-failed"], 2), "needs an earlier run");
    site.run(&[], 1);
    let first = site.results().dir;
    site.write("fixed", "");
    let printed = site.run(&["--rerun-failed", "-j1"], 1);
    assert_eq!(
        site.results().tests.iter().map(|test| test.label()).collect::<Vec<_>>(),
        ["c np=1", "a np=2"]
    );
    assert_has(
        &printed,
        "0 newly failing, 1 fixed, 1 unchanged (1 still failing)\n\nFixed:\n    [TestRun:t] a np=2  x.",
    );
    let printed = site.run(&["--compare", first.to_str().unwrap()], 1);
    assert_has(&printed, "2 newly failing, 1 fixed, 3 unchanged (1 still failing)");
}

#[test]
fn the_combinatorial_executor_multiplies_middleware_and_values() {
    let site = Site::new();
    site.script("t/a", "true");
    site.suite(
        "[MiddlewareGet:x]\nplugin = Shell\ncommand = true\n[MiddlewareGet:y]\nplugin = Shell\ncommand = true\n\
         [MiddlewareBuild:y]\nplugin = Shell\nparent = MiddlewareGet:y\ncommand = true\n\
         [LauncherDefaults:d]\nplugin = OpenMPI\nnp = 1, 3",
    );
    site.run(&["--executor", "combinatorial"], 0);
    let cells: Vec<_> =
        site.results().tests.iter().map(|test| (test.variant.clone(), test.np.unwrap())).collect();
    let expected = [("x", 1), ("x", 3), ("y", 1), ("y", 3)]
        .map(|(get, np)| (format!("MiddlewareGet={get} np={np}"), np));
    assert_eq!(cells, expected);
}
