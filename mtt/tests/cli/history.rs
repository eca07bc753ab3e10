use oshmtt::results::{Figure, Header, Record, Run, TestResult, Verdict};

use crate::site::{FIXTURES, Site, assert_has, finish};

/// Runs a night for each letter of the `fates`: `.` passes, `x` gives a wrong answer, and `A` aborts.
/// Gives each night's summary.
pub fn nights(site: &Site, fates: &[(&str, &str)]) -> Vec<String> {
    for (name, fate) in fates {
        let script = format!(
            "case $(echo '{fate}' | cut -c \"$(cat night)\") in
             x) echo 'wrong answer in {name}' >&2; exit 1 ;;
             A) kill -ABRT $$ ;;
             esac"
        );
        site.script(&format!("t/{name}"), &script);
    }
    site.suite("np = 1");
    let night = |night: usize| {
        site.write("night", (night + 1).to_string());
        site.run(&[], fates.iter().any(|(_, fate)| &fate[night..=night] != ".").into());
        site.read("mttscratch/latest/summary.txt")
    };
    (0..fates[0].1.len()).map(night).collect()
}

/// Writes the results of a run in which the test `a` passed, and gives their directory.
pub fn recorded_night(site: &Site, day: usize, seconds: f64, figures: &[(&str, f64, &str)]) -> String {
    let figure =
        |&(name, value, unit): &(&str, f64, &str)| Figure { name: name.into(), value, unit: unit.into() };
    let records = [
        Record::Run(Header {
            format: 1,
            started: format!("2026-01-{day:02}T02:00:00Z"),
            ..Header::default()
        }),
        Record::Test(TestResult {
            section: "TestRun:t".into(),
            name: "a".into(),
            np: Some(1),
            verdict: Verdict::Passed,
            seconds,
            figures: figures.iter().map(figure).collect(),
            ..TestResult::default()
        }),
    ];
    let dir = format!("mttscratch/runs/2026-01-{day:02}T020000Z");
    site.write(
        &format!("{dir}/results.jsonl"),
        records.map(|it| serde_json::to_string(&it).unwrap() + "\n").concat(),
    );
    dir
}

#[test]
fn a_test_that_comes_and_goes_is_flaky_until_it_fails_for_good() {
    let summaries = nights(&Site::new(), &[("a", ".x.x.xxxxx")]);
    assert_has(&summaries[1], "NEW 1 failure");
    for (night, strip) in [(3, ".x.x"), (4, ".x.x."), (5, ".x.x.x")] {
        assert_has(&summaries[night], "0 newly failing, 0 fixed");
        assert_has(&summaries[night], &format!("Flaky:\n    [TestRun:t] a np=1  {strip}\n"));
    }
    assert_has(&summaries[9], "NOW ALWAYS 1 failure");
}

#[test]
fn news_comes_before_old_causes_and_a_new_way_to_fail_is_news() {
    let summaries = nights(&Site::new(), &[("old", "xxx"), ("worse", "xxA"), ("zealous", "..x")]);
    let headlines: Vec<_> = summaries[2].lines().filter(|line| line.contains("1 failure:")).collect();
    assert_eq!(
        headlines,
        [
            "NEW 1 failure: exit 1: wrong answer in zealous; in zealous",
            "CHANGED 1 failure: SIGABRT; in worse",
            "1 failure: exit 1: wrong answer in old; in old"
        ]
    );
    assert_has(&summaries[2], "was:    exit 1: wrong answer in worse");
}

#[test]
fn a_new_failure_names_its_last_good_and_first_bad_build() {
    let site = Site::new();
    site.script("t/a", "grep -q good prefix/lib/libshmem.so");
    site.script("prefix/bin/oshmem_info", "echo oshmem:version:full:$(cat prefix/lib/libshmem.so)");
    site.suite("[MiddlewareBuild:m]\nplugin = AlreadyInstalled\nprefix = prefix");
    for (version, status) in [("good1", 0), ("good2", 0), ("bad3", 1), ("bad4", 1)] {
        site.write("prefix/lib/libshmem.so", version);
        site.run(&[], status);
    }
    let summary = site.read("mttscratch/latest/summary.txt");
    for (label, version) in [("Tested:", "bad4"), ("last good:", "good2"), ("first bad:", "bad3")] {
        assert_has(
            summary.lines().find(|line| line.contains(label)).unwrap(),
            &format!("oshmem-rs {version},"),
        );
    }
}

#[test]
fn a_pass_on_a_rerun_is_flaky_and_keeps_its_failure() {
    let site = Site::new();
    site.script("t/once", "[ -e tried ] && exit; touch tried; echo 'error: cold' >&2; exit 1");
    site.suite("rerun_failures = 2");
    assert_has(&site.run(&[], 0), "PASSED, but 1 test only on a rerun");
    site.assert_verdict("once", Verdict::Flaky, "exit 1: error: cold");
    assert_has(&site.read("mttscratch/latest/junit.xml"), "<flakyFailure");

    site.script("t/never", "echo >> tries; exit 1");
    site.run(&[], 1);
    assert_eq!((site.test("never").verdict, site.read("tries").len()), (Verdict::Failed, 3));
}

#[test]
fn only_the_newest_runs_are_kept_and_what_the_user_named() {
    let site = Site::new();
    site.script("t/a", "true");
    site.suite("");
    let old = [1, 2, 3].map(|day| recorded_night(&site, day, 0.1, &[]));
    site.write("mttscratch/runs/release/results.jsonl", "");
    site.run(&["--keep-runs", "2", "--compare", &old[0]], 0);
    assert_eq!(old.map(|dir| site.path(&dir).exists()), [true, false, true]);
    assert!(site.path("mttscratch/runs/release").exists());
}

#[test]
fn a_run_from_the_future_does_not_push_out_the_latest() {
    let site = Site::new();
    site.script("t/a", "true");
    site.suite("");
    site.write("mttscratch/runs/2999-01-01T020000Z/results.jsonl", "");
    site.run(&["--keep-runs", "1"], 0);
    assert_eq!(site.test("a").verdict, Verdict::Passed);
}

#[test]
fn a_time_or_a_figure_that_leaves_its_own_spread_is_flagged() {
    let site = Site::new();
    for day in 1..=8 {
        let noise = (day % 3) as f64;
        let figures = [
            ("put", 10.0 + noise / 10.0, "ns"),
            ("noisy", 10.0 + 5.0 * noise, "ns"),
            ("rate", 900.0, "MB/s"),
        ];
        recorded_night(&site, day, 0.2 + noise / 100.0, &figures);
    }
    let last =
        recorded_night(&site, 9, 2.2, &[("put", 5.0, "ns"), ("noisy", 30.0, "ns"), ("rate", 600.0, "MB/s")]);
    assert_has(
        &finish(&mut site.oshmtt(&["--report", &last]), 1),
        "Slower:\n    [TestRun:t] a np=1: 2.2 s, usually 0.2 to 0.22\n    \
         [TestRun:t] a np=1: rate: 600 MB/s, usually 900\n\n\
         Faster:\n    [TestRun:t] a np=1: put: 5 ns, usually 10 to 10.2\n\n",
    );
}

#[test]
fn figures_are_found_where_the_log_is_cut() {
    let site = Site::new();
    site.script(
        "t/a",
        "seq 50000; echo '[1,0] MTT_FIGURE put 8 = 1.5e3 ns'; echo 'MTT_FIGURE b = nan'; seq 50000",
    );
    site.suite("");
    site.run(&[], 0);
    assert_eq!(site.test("a").figures, [Figure { name: "put 8".into(), value: 1500.0, unit: "ns".into() }]);
}

/// The fixture is what version 0.1.0 wrote.
#[test]
fn released_results_open_whole_and_are_history() {
    let site = Site::new();
    let released = std::fs::read_to_string(format!("{FIXTURES}/format-1.jsonl")).unwrap();
    let run = Run::parse(released.as_bytes()).unwrap();
    let tests = run.tests.iter().map(|test| serde_json::to_value(test).unwrap());
    let records = tests.chain(run.sections.iter().map(|section| serde_json::to_value(section).unwrap()));
    assert_eq!((run.tests.len(), run.sections.len()), (5, 1));
    for (read, line) in records.zip(released.lines().skip(1)) {
        let written: serde_json::Map<_, _> = serde_json::from_str(line).unwrap();
        written
            .iter()
            .filter(|(key, _)| *key != "type")
            .for_each(|(key, value)| assert_eq!(&read[key], value));
    }

    let old = "mttscratch/runs/2026-01-01T020000Z/results.jsonl";
    site.write(old, &released);
    let tally = "5 tests: 1 passed, 2 failed, 1 timed out, 1 skipped";
    assert_has(&finish(&mut site.oshmtt(&["--report", old]), 1), tally);
    let summary = &nights(&site, &[("good", "x"), ("wrong", "x"), ("hangs", ".")])[0];
    assert_has(summary, "1 newly failing, 1 fixed, 1 unchanged (1 still failing)");
    assert_has(summary, "hangs np=1  T.");
    assert_eq!(site.read(old), released);
}

#[test]
fn a_damaged_run_is_named_and_the_others_still_count() {
    let site = Site::new();
    recorded_night(&site, 1, 9.0, &[]);
    site.write("mttscratch/runs/2026-01-02T020000Z/results.jsonl", "\0\0\0\n");
    let summary = &nights(&site, &[("a", "x")])[0];
    assert_has(summary, "Since 2026-01-01T02:00:00Z: 1 newly failing");
    assert_has(summary, "020000Z/results.jsonl: line 1 is not a record");
}
