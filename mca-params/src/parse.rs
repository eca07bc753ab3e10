//! From a value's text to its number. Nothing is misread in silence.

use crate::declare::{Kind, Param, items};

const TRUE: [&str; 6] = ["true", "t", "yes", "y", "enabled", "on"];
const FALSE: [&str; 6] = ["false", "f", "no", "n", "disabled", "off"];

impl Param {
    /// The number that `text` stands for, if this parameter allows it.
    pub fn parse(&self, text: &str) -> Option<i64> {
        let text = text.trim();
        let within_range =
            |number: &i64| self.range().is_none_or(|(low, high)| (low..=high).contains(number));
        match self.kind {
            Kind::Text => Some(0),
            Kind::Bool | Kind::Switch => boolean(text).map(i64::from),
            Kind::Integer => integer(text).filter(within_range),
            Kind::Size => size(text).filter(within_range),
            Kind::Level => self.named(text).or_else(|| integer(text)),
            Kind::Choice => self
                .named(text)
                .or_else(|| integer(text).filter(|number| self.choices().any(|(_, known)| known == *number))),
            Kind::Flags => self.flags(text),
        }
    }

    /// What the parameter accepts, in words that finish "must be ...".
    pub fn allowed_in_words(&self) -> String {
        let names: Vec<_> = self.choices().map(|(name, number)| format!("{name} ({number})")).collect();
        let names = names.join(", ");
        let range = self.range().map(|(low, high)| format!(" from {low} to {high}")).unwrap_or_default();
        match self.kind {
            Kind::Text => "text".into(),
            Kind::Bool | Kind::Switch => "true or false (1 or 0)".into(),
            Kind::Integer => format!("an integer{range}"),
            Kind::Size => format!("a number of bytes{range}, such as 4096, 64K or 1.5G"),
            Kind::Level => format!("a number, or one of {names}"),
            Kind::Choice => format!("one of {names}"),
            Kind::Flags => format!("a comma list or a sum of {names}"),
        }
    }

    fn range(&self) -> Option<(i64, i64)> {
        let (low, high) = self.allowed.split_once("..")?;
        integer(low).zip(integer(high))
    }

    fn named(&self, text: &str) -> Option<i64> {
        let fold = |name: &str| name.to_ascii_lowercase().replace(['-', ' '], "_");
        self.choices().find(|(name, _)| fold(name) == fold(text)).map(|(_, number)| number)
    }

    fn flags(&self, text: &str) -> Option<i64> {
        let known = self.choices().fold(0, |bits, (_, bit)| bits | bit);
        let bits =
            items(text).try_fold(0, |bits, item| Some(bits | self.named(item).or_else(|| integer(item))?))?;
        (bits & !known == 0 && !text.is_empty()).then_some(bits)
    }
}

fn boolean(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        word if word.is_empty() || TRUE.contains(&word) => Some(true),
        word if FALSE.contains(&word) => Some(false),
        number => integer(number).map(|number| number != 0),
    }
}

fn scale(suffix: char) -> Option<i64> {
    "kmgt".find(suffix.to_ascii_lowercase()).map(|index| 1024 << (10 * index))
}

/// Decimal, `0x` hexadecimal or `0` octal, with an optional `k`, `m`, `g` or `t`.
pub(crate) fn integer(text: &str) -> Option<i64> {
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let (digits, scale) = match text.chars().last().and_then(scale) {
        Some(scale) => (&text[..text.len() - 1], scale),
        None => (text, 1),
    };
    let (digits, radix) = match digits.strip_prefix("0x").or_else(|| digits.strip_prefix("0X")) {
        Some(digits) => (digits, 16),
        None => (digits, if digits.starts_with('0') { 8 } else { 10 }),
    };
    i64::try_from(u64::from_str_radix(digits, radix).ok()?).ok()?.checked_mul(sign * scale)
}

/// The standard's syntax: a decimal fraction is rounded up, and text after the suffix is dropped.
fn size(text: &str) -> Option<i64> {
    if text.starts_with("0x") {
        return integer(text);
    }
    let (number, scale) = match text.char_indices().find_map(|(at, letter)| Some((at, scale(letter)?))) {
        Some((at, scale)) => (text[..at].trim_end(), scale),
        None => (text, 1),
    };
    let bytes = (number.parse::<f64>().ok()? * scale as f64).ceil();
    (0.0..i64::MAX as f64).contains(&bytes).then_some(bytes as i64)
}
