//! Numbers as people read them.

/// Three digits of `value`, in the first unit that leaves it below 1000.
fn scaled(mut value: f64, step: f64, units: &[&str]) -> String {
    let mut unit = 0;
    while value >= 999.5 && unit + 1 < units.len() {
        (value, unit) = (value / step, unit + 1);
    }
    let decimals = if unit == 0 { 0 } else { usize::from(value < 99.95) + usize::from(value < 9.995) };
    format!("{value:.decimals$}{}", units[unit])
}

pub fn count(count: u64) -> String {
    scaled(count as f64, 1000.0, &["", "k", "M", "G", "T"])
}

pub fn bytes(bytes: u64) -> String {
    scaled(bytes as f64, 1024.0, &[" B", " KiB", " MiB", " GiB", " TiB", " PiB"])
}

pub fn duration(seconds: f64) -> String {
    scaled(seconds * 1e9, 1000.0, &[" ns", " us", " ms", " s"])
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_carries_into_the_next_unit() {
        assert_eq!([999, 1000, 99_960, 999_600].map(count), ["999", "1.00k", "100k", "1.00M"]);
        assert_eq!([0.0, 0.01234, 5000.0].map(duration), ["0 ns", "12.3 ms", "5000 s"]);
    }
}
