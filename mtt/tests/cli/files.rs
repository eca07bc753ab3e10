use crate::site::{Site, assert_has, finish};

type Saving = fn(&str) -> Vec<u8>;

const CLEAN: &str = "[MTTDefaults]\ndescription = é\n[TestRun:t]\nplugin = OpenMPI\ncommand = launch.sh\n\
                     test_dir = t\nmatrix =\n  -x A=1\n  -x A=2\n";

#[test]
fn files_read_alike_however_they_were_saved() {
    let utf16 =
        |text: &str| [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let savings: [Saving; 6] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.replace(" = ", "\t=\t").replace("  ", "\t").replace(',', "\t,\t").into(),
        |text| {
            text.replace("é\n", "é # what\n\n")
                .replace("t\n", "t  # why\n")
                .replace('\n', "\n# note\n")
                .into()
        },
        utf16,
    ];
    let site = Site::new();
    site.script("t/a", "exit 9");
    for save in savings {
        site.write("a.ini", save(CLEAN));
        site.write("t/test_parameters.conf", save("a, 3, Café,,0,ExitCode9\n"));
        site.run(&["-j1"], 0);
        let run = site.results();
        assert_eq!(
            run.tests.iter().map(|test| test.label()).collect::<Vec<_>>(),
            ["a np=3 A=1", "a np=3 A=2"]
        );
        assert_eq!(run.header.site.description.as_deref(), Some("é"));
    }
}

#[test]
fn a_fault_is_named_before_anything_runs() {
    let faults = [
        (
            "timout = 3",
            "a.ini:6: [TestRun:t] timout: OpenMPI does not support this key; did you mean `timeout`?",
        ),
        ("np = two", "a.ini:6: [TestRun:t] np: `two` is not a whole number"),
        ("np = 2\n\ttimeout = 3", "a.ini:6: [TestRun:t] np: `2\\ntimeout = 3` holds the next key"),
        ("np = 1\nnp = 2", "a.ini:7: [TestRun:t] already sets `np` on line 6"),
        ("matrix = -mca btl", "a.ini:6: [TestRun:t] matrix: `-mca btl`: -mca needs a name and a value"),
        ("parent = TestGet:frist", "parent: [TestGet:frist] does not run before this section; did you mean"),
        (
            "hostfile = ${ENV:NO_SUCH}",
            "a.ini:6: [TestRun:t] hostfile: the environment variable `NO_SUCH` is not set",
        ),
        ("hostfile = ${LOG:TestGet_first.locaton}", "did you mean `location`?"),
        ("hostfile = ${hostfile}", "look for a cycle"),
        (
            "merge_stdout_stderr = ture",
            "a.ini:6: [TestRun:t] merge_stdout_stderr: `ture` is not true or false",
        ),
        ("hostfile = $HOME", "`$HOME` is not a reference"),
        ("[Reporter:x]\nplugin = IUDatabase", "a.ini:7: [Reporter:x] plugin: `IUDatabase` is not supported"),
        ("[TestRnu:x]", "a.ini:6: [TestRnu:x]: `TestRnu` is not a stage; did you mean `TestRun`?"),
        ("[TestGet:x]\nplugin = Git", "a.ini:6: [TestGet:x] url: this key is required"),
        (
            "[MPI Details: x]\nexec = <<EOT\nmpirun\nEOT",
            "a.ini:6: [MPI Details: x]: this file is for MTT's old Perl",
        ),
    ];
    let site = Site::new();
    for (keys, message) in faults {
        site.suite(&format!("{keys}\n[TestGet:first]\nplugin = Shell\ncommand = true"));
        assert_has(&site.run(&[], 2), message);
        assert!(!site.path("mttscratch").exists());
    }
    let files: [(&[u8], &str); 3] = [
        (b"[MTTDefaults]\ndescription = caf\xe9", "a.ini:2: this line is not UTF-8"),
        (b"", "there is no [MTTDefaults] section"),
        (&vec![b'#'; 2 << 20], "larger than the limit of 1 MiB"),
    ];
    for (contents, message) in files {
        site.write("a.ini", contents);
        assert_has(&site.run(&[], 2), message);
    }
}

#[test]
fn a_faulty_list_of_tests_fails_its_section() {
    let site = Site::new();
    site.write("t/test_parameters.conf", "a,2,Fine,,0,Pass\nb,2,Typo,,0,Pas");
    site.suite("");
    assert_has(&site.run(&[], 1), "test_parameters.conf:2: `Pas` is not Pass, Fail, Timeout or ExitCode");
    site.shell("rm t/test_parameters.conf && mkfifo t/test_parameters.conf", 0);
    assert_has(&site.run(&[], 1), "test_parameters.conf is not a regular file");
}

#[test]
fn references_reach_other_sections_files_variables_and_results() {
    let site = Site::new();
    site.ini(
        "[DEFAULT]\nplugin = Shell\n[Values]\nword = one\nboth = ${word} two\n[TestGet:g]\ncommand = echo got\n\
         [TestRun:r]\ncommand = sh -c 'echo \"$$0\" > out' \
         '${Values:both} ${ENV:THREE} $$ ${plugin} ${LOG:TestGet_g.stdout} ${LOG:TestGet_g.options.command}'",
    );
    site.write("b.ini", "[Values]\nword = uno");
    finish(site.oshmtt(&["a.ini", "b.ini"]).env("THREE", "${3}").env("MTT_ARGS", "--scratch-dir 's d'"), 0);
    assert_eq!(site.read("s d/out"), "uno two ${3} $ Shell got echo got\n");
}

#[test]
fn stages_run_in_order_and_titles_and_flags_select_them() {
    let site = Site::new();
    site.ini(
        "[DEFAULT]\nplugin = Shell\ncommand = true\n[TestRun:b]\n[TestRun:a]\n[SKIP TestRun:c]\nbad = key\n\
         [STOP TestRun:d]\n[Reporter:e]\n[ASIS TestGet:f]\n[BIOS:g]",
    );
    assert_eq!(site.run(&["--check"], 0), "[BIOS:g]\n[TestGet:f]\n[TestRun:b]\n[TestRun:a]\n");
    assert_eq!(site.run(&["--check", "--sections", "Test*:a,TestGet:f"], 0), "[TestGet:f]\n[TestRun:a]\n");
    assert_eq!(site.run(&["--check", "--skip-sections", "Test*"], 0), "[BIOS:g]\n");
    assert_has(&site.run(&["--sections", "TestRun:x"], 2), "no section matches `TestRun:x`");
    assert_has(&site.run(&["--plugin-dir", "p"], 2), "loads Python code");
}

#[test]
fn clean_start_spares_results_and_the_users_files() {
    let site = Site::new();
    site.script("t/a", "true");
    site.suite("");
    site.run(&[], 0);
    site.write("mttscratch/stale", "");
    assert_has(&site.run(&["--clean-start"], 0), "1 unchanged");
    assert!(!site.path("mttscratch/stale").exists());
    assert_has(&site.run(&["--clean-start", "--scratch-dir", "."], 2), "--clean-start would remove");
    assert!(site.path("t/a").exists());
}

#[test]
fn the_projects_own_files_are_sound() {
    for file in ["nightly.ini", "suite.ini"] {
        let path = format!("{}/{file}", env!("CARGO_MANIFEST_DIR"));
        assert_has(
            &finish(Site::new().oshmtt(&["--check", &path]).env("OSHMEM_URL", "/x"), 0),
            "[TestBuild:c]",
        );
    }
}
