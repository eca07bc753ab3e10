//! `MTT_FIGURE name = number unit`.

use indexmap::IndexMap;

use crate::process::FIGURE_MARK;
use crate::results::Figure;

/// If several lines give one name, as when every PE prints it, the last counts.
pub fn figures(lines: &[String]) -> Vec<Figure> {
    let named = lines.iter().filter_map(|line| figure(line)).map(|figure| (figure.name.clone(), figure));
    named.collect::<IndexMap<_, _>>().into_values().collect()
}

fn figure(line: &str) -> Option<Figure> {
    let (name, amount) = line.split_once(FIGURE_MARK)?.1.rsplit_once('=')?;
    let (number, unit) = amount.trim().split_once(char::is_whitespace).unwrap_or((amount.trim(), ""));
    let value = number.parse().ok().filter(|value: &f64| value.is_finite())?;
    Some(Figure { name: name.trim().to_owned(), value, unit: unit.trim().to_owned() })
}
