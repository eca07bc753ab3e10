//! One page that needs no other file. The results travel in it as JSON, and its script shows them as text.

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::contents::Report;

#[derive(Serialize)]
struct WithOutput<'a, T> {
    #[serde(flatten)]
    result: &'a T,
    output: [String; 2],
}

pub fn render(report: &Report<'_>) -> Result<String> {
    let run = report.run;
    let sections =
        run.sections.iter().map(|result| WithOutput { result, output: report.output(&result.logs, true) });
    let tests = run.tests.iter().map(|result| WithOutput {
        result,
        output: report.output(&result.logs, result.verdict.is_failure()),
    });
    let data = json!({
        "header": run.header,
        "end": run.end,
        "shortfall": run.shortfall(),
        "tally": report.tally,
        "groups": report.groups,
        "comparison": report.comparison,
        "sections": sections.collect::<Vec<_>>(),
        "tests": tests.collect::<Vec<_>>(),
    });
    Ok(format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        data = html_escape::encode_text(&serde_json::to_string(&data)?),
        script = include_str!("page.js"),
    ))
}
