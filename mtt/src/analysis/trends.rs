//! Times and figures over the nights, and which of them have left their usual spread.

use indexmap::IndexMap;
use serde::Serialize;

use super::history::{History, Night};
use crate::results::Verdict;

/// A value has to be beyond the usual range by this many times its width.
const WIDTHS: f64 = 3.0;
/// With fewer earlier values, the width says little.
const ENOUGH_NIGHTS: usize = 5;

/// How far beyond the usual range a value has to be as well: an amount, and a share of the lesser value.
struct Margin {
    amount: f64,
    share: f64,
}

/// With few nights to go by, and with enough. A whole job's time includes its start-up, which is noisy.
const TIME_MARGINS: [Margin; 2] = [Margin { amount: 0.5, share: 1.0 }, Margin { amount: 0.25, share: 0.25 }];
const FIGURE_MARGINS: [Margin; 2] = [Margin { amount: 0.0, share: 0.5 }, Margin { amount: 0.0, share: 0.1 }];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Shift {
    Slower,
    Faster,
}

#[derive(Serialize)]
pub struct Trend {
    /// An index into the run's tests.
    pub test: usize,
    /// None for the test's own time.
    pub figure: Option<String>,
    pub unit: String,
    pub value: f64,
    /// Occasions and their values, ending with the run's own.
    pub points: Vec<(usize, f64)>,
    /// The earlier values but for the highest and the lowest fifth.
    pub usual: Option<(f64, f64)>,
    pub shift: Option<Shift>,
}

/// Every figure of the tests that passed, and those of their times that have shifted.
pub fn trends(history: &History) -> Vec<Trend> {
    let mut trends = Vec::new();
    for (test, track) in history.tracks.iter().enumerate() {
        let has_passed = |night: &&Night| night.verdict == Verdict::Passed;
        let Some(now) = track.last().filter(has_passed) else { continue };
        let times = track.iter().filter(has_passed).map(|night| (night.occasion, night.seconds)).collect();
        trends.extend(Trend::new(test, None, "s", times).filter(|time| time.shift.is_some()));

        let mut series: IndexMap<_, _> =
            now.figures.iter().map(|it| ((&it.name, &it.unit), Vec::new())).collect();
        for night in track.iter().filter(has_passed) {
            for figure in &night.figures {
                if let Some(points) = series.get_mut(&(&figure.name, &figure.unit)) {
                    points.push((night.occasion, figure.value));
                }
            }
        }
        trends.extend(
            series
                .into_iter()
                .filter_map(|((name, unit), points)| Trend::new(test, Some(name), unit, points)),
        );
    }
    trends
}

impl Trend {
    fn new(test: usize, figure: Option<&str>, unit: &str, points: Vec<(usize, f64)>) -> Option<Self> {
        let (&(_, value), earlier) = points.split_last()?;
        let margins = if figure.is_some() { &FIGURE_MARGINS } else { &TIME_MARGINS };
        let margin = &margins[usize::from(earlier.len() >= ENOUGH_NIGHTS)];
        let usual = usual_range(earlier.iter().map(|&(_, value)| value).collect());
        let shift = usual.and_then(|(low, high)| {
            let is_far = |lesser: f64, greater: f64| {
                greater - lesser > (WIDTHS * (high - low)).max(margin.amount).max(margin.share * lesser.abs())
            };
            let (has_risen, is_rate) = (is_far(high, value), unit.ends_with("/s"));
            (has_risen || is_far(value, low)).then_some(if has_risen == is_rate {
                Shift::Faster
            } else {
                Shift::Slower
            })
        });
        Some(Self {
            test,
            figure: figure.map(str::to_owned),
            unit: unit.to_owned(),
            value,
            points,
            usual,
            shift,
        })
    }

    /// How many times greater or less than usual the value is.
    pub fn factor(&self) -> f64 {
        self.usual.map_or(1.0, |(low, high)| (self.value / high).max(low / self.value))
    }
}

fn usual_range(mut values: Vec<f64>) -> Option<(f64, f64)> {
    values.sort_by(f64::total_cmp);
    let last = values.len().checked_sub(1)?;
    let outliers = (last + 2) / 5;
    Some((values[outliers], values[last - outliers]))
}
