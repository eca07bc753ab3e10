//! `summary.txt`, with the news first.

use indexmap::IndexMap;

use super::contents::{PAGE, Report};
use crate::analysis::builds;
use crate::analysis::changes::Change;
use crate::analysis::groups::Group;
use crate::analysis::trends::Shift;
use crate::results::{Logs, Tally, Verdict};
use crate::text::{counted, printable};

/// How many groups and tests the summary names. The page has them all.
const GROUPS_SHOWN: usize = 30;
const TESTS_SHOWN: usize = 10;

pub fn tally(tally: &Tally) -> String {
    let Tally { total, passed, flaky, failed, timed_out, skipped, interrupted } = *tally;
    let rarer = [(flaky, "flaky"), (interrupted, "interrupted")].into_iter().filter(|&(count, _)| count > 0);
    let rarer: String = rarer.map(|(count, word)| format!(", {count} {word}")).collect();
    let total = counted(total, "test");
    format!("{total}: {passed} passed, {failed} failed, {timed_out} timed out, {skipped} skipped{rarer}")
}

pub fn summary(report: &Report<'_>) -> String {
    let is_news = |group: &&Group| group.change.is_some_and(Change::is_news);
    let (news, known): (Vec<_>, Vec<_>) = report.groups.iter().partition(is_news);
    let paragraphs = [
        heading(report),
        broken_sections(report),
        comparison(report),
        causes(report, &news),
        shifts(report, Shift::Slower, "Slower:"),
        tests(report, "Fixed:", &report.tests_that_are(Change::Fixed)),
        shifts(report, Shift::Faster, "Faster:"),
        tests(report, "Flaky:", &report.tests_that_are(Change::Flaky)),
        causes(report, &known),
        marks(report),
        closing(report),
    ];
    let paragraphs: Vec<_> =
        paragraphs.iter().map(|lines| lines.join("\n")).filter(|text| !text.is_empty()).collect();
    printable(&paragraphs.join("\n\n"))
}

fn heading(report: &Report<'_>) -> Vec<String> {
    let site = &report.run.header.site;
    let about =
        [&site.description, &site.platform, &site.organization].into_iter().flatten().map(String::as_str);
    let mut lines = vec![about.chain(site.trial.then_some("trial run")).collect::<Vec<_>>().join(", ")];
    lines.retain(|line| !line.is_empty());
    for (build, library) in builds::tested(report.run) {
        lines.push(format!("Tested: {build}"));
        lines.extend(library.build.iter().map(|build| detail("build", build)));
        lines.push(detail("file", &library.location));
        lines.extend(
            (!library.components.is_empty()).then(|| detail("components", &library.components.join(" "))),
        );
    }
    lines
}

fn closing(report: &Report<'_>) -> Vec<String> {
    let verdict = match (report.run.shortfall(), report.tally.flaky) {
        (Some(why), _) => format!("FAILED: {why}"),
        (None, 0) => "PASSED".to_owned(),
        (None, flaky) => format!("PASSED, but {} only on a rerun", counted(flaky, "test")),
    };
    vec![tally(&report.tally), verdict, format!("Report: {}", report.run.dir.join(PAGE).display())]
}

fn broken_sections(report: &Report<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    for section in report.run.sections.iter().filter(|section| section.outcome.is_broken()) {
        lines.push(format!(
            "{} {}: {}",
            section.label(),
            section.outcome,
            section.reason.as_deref().unwrap_or("")
        ));
        lines.extend(pointers(report, &section.command, &section.logs));
    }
    lines
}

fn comparison(report: &Report<'_>) -> Vec<String> {
    let not_rerun = report.history.baseline.as_ref().map(|it| it.not_rerun).filter(|&count| count > 0);
    let not_rerun = not_rerun.map(|count| format!("Failed then, and did not run now: {count}"));
    let gaps =
        report.history.gaps.iter().take(TESTS_SHOWN).map(|gap| format!("Left out of the history: {gap}"));
    report.comparison().into_iter().chain(not_rerun).chain(gaps).collect()
}

fn causes(report: &Report<'_>, groups: &[&Group]) -> Vec<String> {
    let mut lines = Vec::new();
    for group in groups.iter().take(GROUPS_SHOWN) {
        let badge = match group.change {
            Some(Change::NewlyFailing) => "NEW ",
            Some(Change::FailingDifferently) => "CHANGED ",
            Some(Change::FailingSteadily) => "NOW ALWAYS ",
            Some(Change::Flaky) => "FLAKY ",
            _ => "",
        };
        let headline = format!("{badge}{}", group.headline);
        lines.extend(match group.change {
            Some(change) if change.is_news() => tests(report, &headline, &group.members),
            _ => vec![headline],
        });
        let example = &report.run.tests[group.members[0]];
        lines.extend(report.background(group.members[0]).iter().map(|(label, text)| detail(label, text)));
        lines.extend(pointers(report, &example.command, &example.logs));
    }
    lines.extend(more(groups.len(), GROUPS_SHOWN));
    lines
}

pub(super) fn pointers(report: &Report<'_>, command: &Option<String>, logs: &Logs) -> Vec<String> {
    let logs = logs.stdout.iter().chain(&logs.stderr);
    let logs = logs.map(|log| detail("log", &report.run.dir.join(log).display().to_string()));
    command.iter().map(|command| detail("repeat", command)).chain(logs).collect()
}

fn detail(label: &str, text: &str) -> String {
    format!("    {:<7} {text}", format!("{label}:"))
}

fn shifts(report: &Report<'_>, shift: Shift, heading: &str) -> Vec<String> {
    let trends = report.trends_that_are(shift);
    let lines = trends.iter().map(|trend| {
        let figure = trend.figure.as_ref().map(|name| format!(" {name}:")).unwrap_or_default();
        let usual = match trend.usual.unwrap_or_default() {
            (low, high) if low == high => low.to_string(),
            (low, high) => format!("{low} to {high}"),
        };
        let amount = format!("{} {}", trend.value, trend.unit);
        format!("{}:{figure} {}, usually {usual}", name(report, trend.test), amount.trim_end())
    });
    listing(heading, lines)
}

/// The tests that passed, but deserve a look.
fn marks(report: &Report<'_>) -> Vec<String> {
    let mut marked: IndexMap<&str, Vec<usize>> = IndexMap::new();
    for (index, test) in report.run.tests.iter().enumerate() {
        if let (Verdict::Passed, Some(mark)) = (test.verdict, &test.reason) {
            marked.entry(mark).or_default().push(index);
        }
    }
    let list = |(mark, members): (&str, Vec<usize>)| {
        tests(report, &format!("{} {mark}:", counted(members.len(), "test")), &members)
    };
    marked.into_iter().flat_map(list).collect()
}

/// Each test with its nights, oldest first.
fn tests(report: &Report<'_>, heading: &str, members: &[usize]) -> Vec<String> {
    let lines = members.iter().map(|&test| match &report.history.tracks[test][..] {
        [_] => name(report, test),
        nights => {
            let strip: String = nights.iter().map(|night| night.verdict.letter()).collect();
            format!("{}  {strip}", name(report, test))
        }
    });
    listing(heading, lines)
}

fn name(report: &Report<'_>, test: usize) -> String {
    let test = &report.run.tests[test];
    format!("[{}] {}", test.section, test.label())
}

fn listing(heading: &str, lines: impl ExactSizeIterator<Item = String>) -> Vec<String> {
    let count = lines.len();
    let shown = lines.take(TESTS_SHOWN).map(|line| format!("    {line}"));
    (count > 0).then(|| heading.to_owned()).into_iter().chain(shown).chain(more(count, TESTS_SHOWN)).collect()
}

fn more(count: usize, shown: usize) -> Option<String> {
    (count > shown).then(|| format!("    and {} more", count - shown))
}
