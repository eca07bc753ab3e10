//! The summary, and the TextFile reporter's list of every section and test.

use indexmap::IndexMap;

use super::contents::{PAGE, Report};
use crate::results::{Logs, SectionResult, Tally, TestResult, Verdict};
use crate::text::{counted, last_lines, printable};

/// How many groups and tests the summary names. The page has them all.
const GROUPS_SHOWN: usize = 30;
const TESTS_SHOWN: usize = 10;
const OUTPUT_LINES: usize = 20;

pub struct Layout {
    pub summary_footer: Option<String>,
    pub detail_header: Option<String>,
    pub detail_footer: Option<String>,
    pub width: usize,
}

pub fn tally(tally: &Tally) -> String {
    let Tally { total, passed, failed, timed_out, skipped, interrupted } = *tally;
    let interrupted = if interrupted > 0 { format!(", {interrupted} interrupted") } else { String::new() };
    let total = counted(total, "test");
    format!(
        "{total}: {passed} passed, {failed} failed, {timed_out} timed out, {skipped} skipped{interrupted}"
    )
}

pub fn summary(report: &Report<'_>) -> String {
    let run = report.run;
    let site = &run.header.site;
    let about =
        [&site.description, &site.platform, &site.organization].into_iter().flatten().map(String::as_str);
    let heading = about.chain(site.trial.then_some("trial run")).collect::<Vec<_>>().join(", ");
    let verdict = run.shortfall().map_or("PASSED".to_owned(), |why| format!("FAILED: {why}"));
    let closing = vec![tally(&report.tally), verdict, format!("Report: {}", run.dir.join(PAGE).display())];
    let paragraphs =
        [vec![heading], broken_sections(report), causes(report), marks(report), changes(report), closing];
    let paragraphs: Vec<_> =
        paragraphs.iter().map(|lines| lines.join("\n")).filter(|text| !text.is_empty()).collect();
    printable(&paragraphs.join("\n\n"))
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

fn causes(report: &Report<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    for group in report.groups.iter().take(GROUPS_SHOWN) {
        let example = &report.run.tests[group.members[0]];
        lines.push(group.headline.clone());
        lines.extend(pointers(report, &example.command, &example.logs));
    }
    lines.extend(more(report.groups.len(), GROUPS_SHOWN));
    lines
}

fn pointers(report: &Report<'_>, command: &Option<String>, logs: &Logs) -> Vec<String> {
    let logs = logs.stdout.iter().chain(&logs.stderr);
    let logs = logs.map(|log| format!("    log:    {}", report.run.dir.join(log).display()));
    command.iter().map(|command| format!("    repeat: {command}")).chain(logs).collect()
}

/// The tests that passed, but deserve a look.
fn marks(report: &Report<'_>) -> Vec<String> {
    let mut marked: IndexMap<&str, Vec<&TestResult>> = IndexMap::new();
    for test in report.run.tests.iter().filter(|test| test.verdict == Verdict::Passed) {
        if let Some(mark) = &test.reason {
            marked.entry(mark).or_default().push(test);
        }
    }
    marked
        .iter()
        .flat_map(|(mark, tests)| listing(format!("{} {mark}:", counted(tests.len(), "test")), tests))
        .collect()
}

fn changes(report: &Report<'_>) -> Vec<String> {
    let Some(changes) = &report.comparison else { return Vec::new() };
    let mut lines = vec![format!(
        "Since {}: {} newly failing, {} fixed, {} unchanged ({} still failing)",
        changes.since,
        changes.newly_failing.len(),
        changes.fixed.len(),
        changes.still_failing.len() + changes.still_passing,
        changes.still_failing.len(),
    )];
    lines.extend(
        (changes.not_rerun > 0).then(|| format!("Failed then, and did not run now: {}", changes.not_rerun)),
    );
    for (heading, members) in [("Newly failing:", &changes.newly_failing), ("Fixed:", &changes.fixed)] {
        if !members.is_empty() {
            let tests: Vec<_> = members.iter().map(|&index| &report.run.tests[index]).collect();
            lines.extend(listing(heading.to_owned(), &tests));
        }
    }
    lines
}

fn listing(heading: String, tests: &[&TestResult]) -> Vec<String> {
    let shown = tests.iter().take(TESTS_SHOWN).map(|test| format!("    [{}] {}", test.section, test.label()));
    [heading].into_iter().chain(shown).chain(more(tests.len(), TESTS_SHOWN)).collect()
}

fn more(count: usize, shown: usize) -> Option<String> {
    (count > shown).then(|| format!("    and {} more", count - shown))
}

/// Test lines have the stock client's form, so that scripts which search its report keep working.
pub fn detailed(report: &Report<'_>, layout: &Layout) -> String {
    let wrapped = |text: &Option<String>| text.as_ref().map(|text| textwrap::fill(text, layout.width));
    let mut paragraphs = vec![summary(report)];
    paragraphs.extend(wrapped(&layout.summary_footer).into_iter().chain(wrapped(&layout.detail_header)));
    paragraphs
        .extend(report.run.sections.iter().map(|section| section_detail(report, section, layout).join("\n")));
    paragraphs.extend(wrapped(&layout.detail_footer));
    printable(&paragraphs.join("\n\n")) + "\n"
}

fn section_detail(report: &Report<'_>, section: &SectionResult, layout: &Layout) -> Vec<String> {
    let output = |logs: &Logs| {
        let text = report.output(logs, true).map(|text| last_lines(&text, Some(OUTPUT_LINES)).to_owned());
        let options =
            textwrap::Options::new(layout.width).initial_indent("      | ").subsequent_indent("      | ");
        text.iter()
            .flat_map(|text| text.lines())
            .map(|line| textwrap::fill(line, &options))
            .collect::<Vec<_>>()
    };
    let status = u8::from(!section.outcome.is_expected());
    let mut lines =
        vec![format!("Section: {} Status: {status} {}", section.section, section.variant).trim_end().into()];
    lines.extend(
        section.reason.iter().chain(&section.location).chain(&section.hash).map(|fact| format!("  {fact}")),
    );
    if section.outcome.is_broken() {
        lines.extend(output(&section.logs));
    }
    let own = |test: &&TestResult| test.section == section.section && test.variant == section.variant;
    for test in report.run.tests.iter().filter(own) {
        let status = test.status.map_or("none".to_owned(), |status| status.to_string());
        let cell = test.label().split_off(test.name.len());
        lines.push(format!("  {} Status: {status} Category: {}{cell}", test.name, test.verdict.category()));
        lines.extend(test.reason.iter().map(|reason| format!("    {reason}")));
        if test.verdict.is_failure() {
            lines.extend(
                pointers(report, &test.command, &Logs::default()).into_iter().chain(output(&test.logs)),
            );
        }
    }
    lines
}
