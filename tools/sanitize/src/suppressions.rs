//! The file that names the findings that a user has judged harmless.

use wildmatch::WildMatch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Race,
    Overrun,
    Freed,
    Buffer,
}

const NAMES: [(&str, Category); 4] = [
    ("race", Category::Race),
    ("overrun", Category::Overrun),
    ("freed", Category::Freed),
    ("buffer", Category::Buffer),
];

#[derive(Debug, Default)]
pub struct Suppressions(Vec<(Category, WildMatch)>);

impl Suppressions {
    /// An error names the line.
    pub fn parse(text: &str) -> Result<Self, String> {
        let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
        let rules = (1..).zip(lines).filter(|(_, line)| !line.is_empty()).map(|(number, line)| {
            let rule = line.split_once(':').and_then(|(name, pattern)| {
                let &(_, category) = NAMES.iter().find(|(known, _)| name.trim().eq_ignore_ascii_case(known))?;
                (!pattern.trim().is_empty()).then(|| (category, WildMatch::new(pattern.trim())))
            });
            rule.ok_or_else(|| {
                let start: String = line.chars().take(60).collect();
                format!("line {number} is {start:?}; use race:, overrun:, freed: or buffer:, then a variable, function, file or file:line")
            })
        });
        rules.collect::<Result<_, _>>().map(Self)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn covers(&self, category: Category, names: &[String]) -> bool {
        self.0.iter().any(|(of, pattern)| *of == category && names.iter().any(|name| pattern.matches(name)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_covers_whole_names_of_its_category() {
        let rules =
            Suppressions::parse("# Polling\r\n\r\n Race : poll_* # all\r\noverrun:a.c:12\r\n").unwrap();
        let covers = |category, name: &str| rules.covers(category, &[name.into()]);
        assert!(covers(Category::Race, "poll_flag") && covers(Category::Overrun, "a.c:12"));
        assert!(!covers(Category::Race, "a.c:12") && !covers(Category::Overrun, "a.c:123"));
    }

    #[test]
    fn a_bad_rule_is_refused_by_its_line() {
        for text in ["race:a\nflag", "race:a\nrace:", "race:a\nraces:b"] {
            assert!(Suppressions::parse(text).unwrap_err().starts_with("line 2 is"));
        }
    }
}
