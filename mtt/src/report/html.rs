//! One page that needs no other file. The results travel in it as JSON, and its script shows them as text.

use anyhow::Result;
use indexmap::IndexSet;
use serde::Serialize;

use super::contents::Report;
use crate::analysis::builds;
use crate::analysis::changes::Change;
use crate::analysis::groups::Group;
use crate::analysis::history::Occasion;
use crate::analysis::trends::Trend;
use crate::results::{End, Header, Library, SectionResult, Tally, TestResult, Verdict};

#[derive(Serialize)]
struct Section<'a> {
    #[serde(flatten)]
    result: &'a SectionResult,
    output: [String; 2],
}

#[derive(Serialize)]
struct Test<'a> {
    #[serde(flatten)]
    result: &'a TestResult,
    output: [String; 2],
    change: Option<Change>,
    background: Vec<(&'static str, String)>,
    /// The occasion, the verdict, the seconds, and an index into the reasons. Thousands of tests have 30 each.
    nights: Vec<(usize, Verdict, f64, usize)>,
}

#[derive(Serialize)]
struct Data<'a> {
    header: &'a Header,
    end: &'a Option<End>,
    shortfall: Option<&'a str>,
    tally: Tally,
    tested: Vec<(String, &'a Library)>,
    comparison: Option<String>,
    not_rerun: Option<usize>,
    gaps: &'a [String],
    groups: &'a [Group],
    trends: &'a [Trend],
    occasions: &'a [Occasion],
    reasons: Vec<Option<&'a str>>,
    sections: Vec<Section<'a>>,
    tests: Vec<Test<'a>>,
}

fn data<'a>(report: &'a Report<'_>) -> Data<'a> {
    let Report { run, history, .. } = report;
    let mut reasons = IndexSet::new();
    let test = |(index, result): (usize, &'a TestResult)| Test {
        result,
        output: report.output(&result.logs, result.verdict.has_cause()),
        change: report.findings[index].change,
        background: report.background(index),
        nights: Vec::from_iter(history.tracks[index].iter().map(|night| {
            (night.occasion, night.verdict, night.seconds, reasons.insert_full(night.reason.as_deref()).0)
        })),
    };
    let section = |result: &'a SectionResult| Section { result, output: report.output(&result.logs, true) };
    Data {
        header: &run.header,
        end: &run.end,
        shortfall: run.shortfall(),
        tally: report.tally,
        tested: builds::tested(run),
        comparison: report.comparison(),
        not_rerun: history.baseline.as_ref().map(|baseline| baseline.not_rerun),
        gaps: &history.gaps,
        groups: &report.groups,
        trends: &report.trends,
        occasions: &history.occasions,
        sections: run.sections.iter().map(section).collect(),
        tests: run.tests.iter().enumerate().map(test).collect(),
        reasons: reasons.into_iter().collect(),
    }
}

pub fn render(report: &Report<'_>) -> Result<String> {
    Ok(format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        data = html_escape::encode_text(&serde_json::to_string(&data(report))?),
        script = include_str!("page.js"),
    ))
}
