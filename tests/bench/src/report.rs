//! Tables in Markdown, and a plot of each sweep.

use crate::{Result, Times};
use plotters::prelude::*;
use std::{collections::BTreeSet, path::Path};

/// Ours first, then each peer's.
type Columns = [(String, Times)];

/// A sweep's rows have the size after the name.
fn split(row: &str) -> (&str, Option<u64>) {
    row.rsplit_once(' ')
        .and_then(|(name, bytes)| Some((name, Some(bytes.parse().ok()?))))
        .unwrap_or((row, None))
}

pub fn table(scenario: &str, columns: &Columns) -> String {
    let labels: Vec<_> = columns.iter().map(|(label, _)| label.as_str()).collect();
    let mut text = format!(
        "| {scenario} (ns) | {} | speed-up |\n|---|{}\n",
        labels.join(" | "),
        "--:|".repeat(columns.len() + 1)
    );
    let mut rows: Vec<_> = columns[0].1.iter().collect();
    rows.sort_by_key(|(row, _)| split(row));
    for (row, ours) in rows {
        let cells: Vec<_> = columns
            .iter()
            .map(|(_, times)| times.get(row).map_or("-".into(), |ns| format!("{ns:.1}")))
            .collect();
        let best_peer = columns[1..].iter().filter_map(|(_, times)| times.get(row).copied()).reduce(f64::min);
        let speed_up = best_peer.map_or("-".into(), |peer| format!("{:.2}", peer / ours));
        text += &format!("| {row} | {} | {speed_up} |\n", cells.join(" | "));
    }
    text
}

pub fn plots(out: &Path, scenario: &str, columns: &Columns) -> Result<()> {
    let sweeps: BTreeSet<_> =
        columns[0].1.keys().map(|row| split(row)).filter(|row| row.1.is_some()).map(|row| row.0).collect();
    for sweep in sweeps {
        let curve = |times: &Times| {
            let points = times.iter().filter(|(row, _)| split(row).0 == sweep);
            let mut points: Vec<_> = points.filter_map(|(row, ns)| Some((split(row).1?, *ns))).collect();
            points.sort_by_key(|point| point.0);
            points
        };
        let curves: Vec<_> = columns.iter().map(|(label, times)| (label.as_str(), curve(times))).collect();
        let name = format!("{scenario}-{}", sweep.trim_start_matches("sweep."));
        plot(&out.join(format!("{name}.svg")), &name.replace('-', ": "), &curves)?;
    }
    Ok(())
}

fn plot(path: &Path, title: &str, curves: &[(&str, Vec<(u64, f64)>)]) -> Result<()> {
    let points = || curves.iter().flat_map(|(_, points)| points);
    let longest = points().map(|point| point.0).max().unwrap_or(8);
    let (least, most) =
        points().fold((f64::MAX, 0f64), |(least, most), point| (least.min(point.1), most.max(point.1)));
    let area = SVGBackend::new(path, (720, 400)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .caption(title, ("sans-serif", 22))
        .margin(20)
        .x_label_area_size(40)
        .y_label_area_size(75)
        .build_cartesian_2d((8..longest).log_scale(), (least / 2.0..most * 2.0).log_scale())?;
    let mut mesh = chart.configure_mesh();
    mesh.max_light_lines(0)
        .x_desc("bytes")
        .y_desc("nanoseconds (lower is better)")
        .y_label_formatter(&|ns| format!("{ns:.0}"))
        .draw()?;
    for ((label, points), colour) in curves.iter().zip([BLUE, RED, MAGENTA, BLACK].into_iter().cycle()) {
        let style = colour.stroke_width(2);
        let line = chart.draw_series(LineSeries::new(points.iter().copied(), style))?;
        line.label(*label).legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperLeft)
        .background_style(WHITE)
        .draw()?;
    Ok(area.present()?)
}
