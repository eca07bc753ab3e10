//! The TextFile reporter's list of every section and test.

use super::contents::Report;
use super::summary::{pointers, summary};
use crate::results::{Logs, SectionResult, TestResult};
use crate::text::{last_lines, printable};

const OUTPUT_LINES: usize = 20;

pub struct Layout {
    pub summary_footer: Option<String>,
    pub detail_header: Option<String>,
    pub detail_footer: Option<String>,
    pub width: usize,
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
        if test.verdict.has_cause() {
            lines.extend(
                pointers(report, &test.command, &Logs::default()).into_iter().chain(output(&test.logs)),
            );
        }
    }
    lines
}
