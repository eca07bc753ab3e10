use clap::CommandFactory;
use serde_json::Value;

use crate::site::{Site, assert_has, finish};

const HOSTILE: &str = "error: </div></script><img src=x> ]]> &amp; \"é\"";

fn hostile_run() -> (Site, String) {
    let site = Site::new();
    site.write("text", [HOSTILE.as_bytes(), b"\n\x1b[31mred\x1b[0m \x07\0\xff\xef\xbf\xbf\tend\n"].concat());
    site.script("t/<b>", "cat text; exit 1");
    site.script("t/good", "seq 5 >&2");
    site.script("t/skip", "exit 77");
    site.suite(
        "np = 1\nstderr_save_lines = 2\n[Reporter:x]\nplugin = JunitXML\nfilename = x.xml\n\
         [Reporter:t]\nplugin = TextFile\nfilename = t.txt\ndetail_header = Details follow",
    );
    let printed = site.run(&["--log", "run.log", "-j1"], 1);
    (site, printed)
}

fn hostile_as_text() -> String {
    format!("{HOSTILE}\nred \u{fffd}\u{fffd}\u{fffd}\u{fffd}\tend\n")
}

#[test]
fn junit_has_a_case_for_each_test() {
    let xml = hostile_run().0.read("mttscratch/x.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let all = |tag: &'static str| document.descendants().filter(move |node| node.has_tag_name(tag));
    let names: Vec<_> = all("testcase").map(|case| case.attribute("name").unwrap()).collect();
    assert_eq!(names, ["<b> np=1", "good np=1", "skip np=1"]);
    assert_eq!((all("failure").count(), all("skipped").count()), (1, 1));
    assert_has(all("system-out").next().unwrap().text().unwrap(), HOSTILE);
    assert_eq!(all("system-err").next().unwrap().text(), Some("4\n5\n"));
}

#[test]
fn the_page_holds_output_as_data() {
    let page = hostile_run().0.read("mttscratch/latest/report.html");
    assert_eq!((page.matches("</script>").count(), page.matches("<img").count()), (1, 0));
    let data = page.split_once("hidden>").unwrap().1.split_once("</div>").unwrap().0;
    let data: Value = serde_json::from_str(&html_escape::decode_html_entities(data)).unwrap();
    assert_eq!(data["tests"][0]["output"][0], hostile_as_text());
}

#[test]
fn text_is_plain_and_lists_tests_as_the_stock_client_does() {
    let (site, printed) = hostile_run();
    assert!(!printed.contains(|c: char| c.is_control() && c != '\n'));
    assert_eq!(site.read("run.log"), printed);
    for line in
        ["Details follow", "<b> Status: 1 Category: FAILED", "good Status: 0 Category: PASSED", HOSTILE]
    {
        assert_has(&site.read("mttscratch/t.txt"), line);
    }
}

#[test]
fn results_have_a_version_and_survive_a_cut() {
    let (site, _) = hostile_run();
    let results = site.read("mttscratch/latest/results.jsonl");
    let records: Vec<Value> = results.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let types: Vec<_> = records.iter().map(|record| record["type"].as_str().unwrap()).collect();
    assert_eq!(types, ["run", "test", "test", "test", "section", "section", "section", "end"]);
    assert_eq!((&records[0]["format"], &records[7]["success"]), (&1.into(), &false.into()));
    site.write("cut/results.jsonl", &results[..results.len() - 9]);
    assert_has(&finish(&mut site.oshmtt(&["--report", "cut"]), 1), "3 tests: 1 passed, 1 failed");
    site.write("newer.jsonl", results.replace("\"format\":1", "\"format\":2"));
    assert_has(&site.run(&["--compare", "newer.jsonl"], 2), "results in format 2");
}

#[test]
fn every_flag_is_in_the_manuals_and_completions() {
    let texts = [
        include_str!("../../man/oshmtt.1").replace("\\-", "-"),
        include_str!("../../completions/oshmtt.bash").to_owned(),
        include_str!("../../completions/_oshmtt").to_owned(),
        include_str!("../../../docs/mtt.md").to_owned(),
    ];
    let command = oshmtt::cli::Cli::command();
    for flag in command.get_arguments().filter(|flag| !flag.is_hide_set()).filter_map(clap::Arg::get_long) {
        texts.iter().for_each(|text| assert_has(text, &format!("--{flag}")));
    }
}
