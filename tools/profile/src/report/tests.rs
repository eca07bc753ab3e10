//! The page of a large job, in a real browser.

use super::{Job, Merger, folder::page, profile::Profile};
use crate::{
    groups::Groups,
    record::{Kind, Record, Site, Traffic},
};
use oshmem_tool::{LazySymbols, stack::Address};
use serde_json::{Value, json};
use std::{fs, process::Command};

const HOSTILE: &str = r#"</script><img src=x onerror="document.body.remove()"><!--&amp;'\"#;

/// Each PE puts to the next host, and waits the longer the higher it is.
fn profile_of(n_pes: u32, per_host: u32) -> Profile {
    let (host_of, symbols) = ((0..n_pes).map(|pe| pe / per_host).collect::<Vec<_>>(), LazySymbols::default());
    let host_names = (0..n_pes / per_host).map(|host| format!("<i>node{host}")).collect();
    let groups = Groups::of(&host_of);
    let mut merger =
        Merger::new(Job { program: HOSTILE.into(), host_of, host_names, stopped_by: None }, &symbols);
    for pe in 0..n_pes {
        let site = |id, routine: &str, kind, calls, time| {
            let (stack, source) = (vec![Address::default()], Some(("<b>a.c".into(), 9 + id)));
            let sizes = std::array::from_fn(|class| if class == 3 { calls } else { 0 });
            Site { id, routine: routine.into(), kind, stack, source, sizes, time, ..Site::default() }
        };
        let waited = 500_000_000 * u64::from(pe) / u64::from(n_pes);
        let sites =
            vec![site(0, HOSTILE, Kind::Put, 900, 100_000_000), site(1, "wait", Kind::Wait, 2, waited)];
        let mut traffic = vec![Traffic::default(); groups.len];
        traffic[groups.of_pe[((pe + per_host) % n_pes) as usize]] = Traffic { calls: 900, bytes: 7200 };
        merger.add(pe, Record { elapsed: 1_000_000_000, callers: 1, sites, traffic, ..Record::default() });
    }
    merger.finish().0
}

/// What `script` returns, once the page has loaded. `KEEP_PAGE=FILE` keeps a copy to look at.
fn browse(profile: &Profile, script: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let (path, page) = (folder.path().join("report.html"), page(profile));
    std::env::var_os("KEEP_PAGE").inspect(|copy| fs::write(copy, &page).unwrap());
    let answer = format!("new TextEncoder().encode(JSON.stringify((() => {{ {script} }})())).join()");
    fs::write(&path, format!("{page}<script>document.body.dataset.answer = {answer}</script>")).unwrap();
    let mut browser = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/isolated"));
    browser.args([
        "timeout",
        "120",
        "chromium",
        "--headless",
        "--disable-gpu",
        "--disable-background-networking",
    ]);
    // tests/isolated makes anybody root, for whom Chromium has no sandbox.
    browser.args(["--no-sandbox", "--no-first-run", "--window-size=1280,900", "--dump-dom"]);
    let output =
        browser.arg(format!("--user-data-dir={}", folder.path().display())).arg(path).output().unwrap();
    let document = String::from_utf8_lossy(&output.stdout);
    let answer = document.split("data-answer=\"").nth(1).and_then(|rest| rest.split('"').next());
    let answer = answer.unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    serde_json::from_slice(&answer.split(',').map(|byte| byte.parse().unwrap()).collect::<Vec<u8>>()).unwrap()
}

#[test]
fn the_page_of_4096_pes_groups_hosts_sorts_and_keeps_names_as_text() {
    let script = r##"
        const all = (selector) => [...document.querySelectorAll(selector)];
        const routines = () => all("#sites td:nth-child(3)").map((cell) => cell.textContent);
        const sorted = (column) => (all("#sites th button")[column].click(), routines());
        const isWhite = (x, y) => find("canvas").getContext("2d").getImageData(x, y, 1, 1).data[0] === 255;
        return {
            orders: [routines(), sorted(6), sorted(6)],
            markup: all("img, td b, span i").length,
            map: [find("canvas").width, isWhite(1, 0), isWhite(0, 1)],
            bars: [all("#times .bar").length, all("#members .bar").length],
            opened: (all("#times .bar")[5].click(), find("#members span").textContent),
            fits: document.body.scrollHeight < 2000 && document.documentElement.scrollWidth <= innerWidth,
            requests: performance.getEntriesByType("resource").length,
        };"##;
    let expected = json!({
        "orders": [["wait", HOSTILE], [HOSTILE, "wait"], ["wait", HOSTILE]],
        "markup": 0,
        "map": [64, false, true],
        "bars": [64, 64],
        "opened": "PE 320",
        "fits": true,
        "requests": 0,
    });
    assert_eq!(browse(&profile_of(4096, 64), script), expected);
}

#[test]
fn groups_are_pes_hosts_or_runs_of_either() {
    let last_group = |n_pes, per_host| profile_of(n_pes, per_host).traffic.groups.pop().unwrap();
    assert_eq!(last_group(128, 4), "PE 127");
    assert_eq!(last_group(200, 100), "PEs 198-199");
    assert_eq!(last_group(1024, 2), "<i>node508 to <i>node511");
}
