use oshmtt::results::Outcome;

use crate::site::{Site, assert_has};

const COMMIT: &str = "git add -A && git -c user.name=t -c user.email=t@localhost commit -qm next";

#[test]
fn middleware_is_built_installed_and_used_by_the_tests() {
    let site = Site::new();
    site.script("lib/autogen.sh", "cp configure.in configure");
    site.script("lib/configure.in", r#"echo "$2" > options; echo "${1#--prefix=}" > prefix"#);
    site.script("lib/myrun", r#"exec launch.sh "$@""#);
    site.write(
        "lib/Makefile",
        "clean:\nall:\n\techo $(FLAVOUR) $(V) >> built\n\
         install:\n\tinstall -D myrun \"$$(cat prefix)/bin/myrun\"\n",
    );
    site.script("src/a.in", "[ $PES = 2 ]");
    site.write("src/Makefile", "clean:\nall:\n\tcommand -v myrun && mv a.in a\n");
    site.ini(
        "[Profile:host]\n[ASIS MiddlewareGet:m]\nplugin = Copy\nsrc = lib, src/Makefile\n\
         [ASIS MiddlewareBuild:m]\nplugin = Autotools\nparent = MiddlewareGet:m\nsubdir = lib\n\
         autogen_cmd = ./autogen.sh\nconfigure_options = '--with-x=a b'\nmake_options = V=1\nmake_envars = FLAVOUR=mild\n\
         [TestGet:t]\nplugin = Copytree\nsrc = src\n\
         [TestBuild:t]\nparent = TestGet:t\nmiddleware = MiddlewareBuild:m\n\
         [LauncherDefaults:d]\nplugin = OpenMPI\ncommand = myrun\nnp = 2\n\
         [TestRun:t]\nplugin = OpenMPI\nparent = TestBuild:t",
    );
    site.run(&[], 0);
    site.run(&[], 0);
    assert_eq!(site.read("mttscratch/MiddlewareGet_m/lib/options"), "--with-x=a b\n");
    assert_eq!(site.read("mttscratch/MiddlewareGet_m/lib/built"), "mild 1\n");
    assert_eq!(site.read("mttscratch/MiddlewareGet_m/Makefile"), site.read("src/Makefile"));
}

#[test]
fn git_follows_the_wanted_revision() {
    let site = Site::new();
    site.shell(
        &format!(
            "git init -qb main repo && cd repo && mkdir d && echo 1 > d/v && {COMMIT} && git tag v1 &&
             git checkout -qb side && echo 2 > d/v && {COMMIT} && git update-ref refs/pull/7/head HEAD &&
             echo 3 > d/v && {COMMIT} && git checkout -q main && echo 4 > d/v && {COMMIT}"
        ),
        0,
    );
    let revisions =
        [("", "", 4), ("", "commit = v1", 1), ("", "pr = 7", 2), ("", "branch = side", 3), ("ASIS", "", 3)];
    for (prefix, key, version) in revisions {
        site.ini(&format!(
            "[{prefix} TestGet:g]\nplugin = Git\nurl = repo\nsubdir = d\nusername = me\npassword = s3cret\n{key}\n\
             [TestRun:r]\nplugin = Shell\nparent = TestGet:g\ncommand = grep {version} v"
        ));
        assert!(!site.run(&["--verbose"], 0).contains("s3cret"));
    }
    assert!(site.path("mttscratch/TestGet_g/repo/d/v").exists());
    site.shell("grep -r s3cret mttscratch", 1);
    site.ini("[TestGet:g]\nplugin = Git\nurl = repo\nbranch = none\nretry = 2");
    assert_eq!(site.run(&["--verbose"], 1).matches("git init").count(), 3);
}

#[test]
fn children_share_their_parents_fate() {
    let site = Site::new();
    site.ini(
        "[DEFAULT]\nplugin = Shell\ncommand = true\n\
         [TestGet:bad]\ncommand = sh -c 'echo error: no cc 12 in /tmp/x >&2; exit 2'\n[TestGet:off]\nrun_if = false\n\
         [TestGet:meant]\ncommand = exit 3\nshell_mode = YES\nfail_test = meant.sh\nfail_returncode = 3\n\
         [TestGet:absent]\nplugin = AlreadyInstalled\nexec = no-oshrun\n\
         [TestRun:a]\nparent = TestGet:bad\n[TestRun:b]\nparent = TestGet:off\n[TestRun:c]\nparent = TestGet:meant",
    );
    assert_has(&site.run(&[], 1), "[TestGet:bad] failed: exit 2: error: no cc 12 in /tmp/x");
    let outcomes: Vec<_> = site.results().sections.iter().map(|section| section.outcome).collect();
    use Outcome::{Blocked, Failed, Passed, Skipped};
    assert_eq!(outcomes, [Failed, Skipped, Passed, Failed, Blocked, Skipped, Passed]);
}

#[test]
fn launchers_get_the_stock_clients_arguments() {
    let site = Site::new();
    site.script("t/a", "true");
    for launcher in ["bin/mpirun", "bin/srun"] {
        site.script(launcher, r#"printf '%s|' "$@" | sed 's,/.*/t/a,TEST,' >> arguments; echo >> arguments"#);
    }
    site.ini(
        "[TestRun:o]\nplugin = OpenMPI\ntest_dir = t\nnp = 4\nppn = 2\nhostfile = h\noptions = -q, --mca a b\n\
         [TestRun:s]\nplugin = SLURM\ntest_dir = t\nnp = 4\njob_name = j\noptions = -p debug",
    );
    site.run(&[], 0);
    assert_eq!(
        site.read("arguments"),
        "-np|4|-N|2|-hostfile|h|-q|--mca a b|TEST|\n--job-name|j|-p|debug|-n|4|TEST|\n"
    );
}

#[test]
fn modules_reach_a_section_and_its_children_only() {
    let site = Site::new();
    site.script("bin/modulecmd", r#"shift; echo "export DONE=\"\${DONE}$*;\"""#);
    site.ini(
        "[DEFAULT]\nplugin = Shell\nshell_mode = true\n\
         [TestGet:g]\nmodules = a, b\nmodules_unload = c\nmodules_swap = d e\ncommand = true\n\
         [TestRun:child]\nparent = TestGet:g\ncommand = [ \"$$DONE\" = 'unload c;swap d e;load a b;' ]\n\
         [TestRun:stranger]\ncommand = [ -z \"$$DONE\" ]",
    );
    assert_has(&site.run(&[], 0), "2 passed");
}

#[test]
fn a_tree_can_hold_the_scratch_directory() {
    let site = Site::new();
    site.script("t/a", "true");
    site.shell("ln -s a t/link", 0);
    site.ini(
        "[TestGet:g]\nplugin = Copytree\nsrc = .\npreserve_symlinks = 1\n\
         [TestRun:r]\nplugin = Shell\nparent = TestGet:g\ncommand = test -L t/link -a -x t/a -a ! -e mttscratch",
    );
    site.run(&[], 0);
}
