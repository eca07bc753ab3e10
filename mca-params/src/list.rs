//! A framework's list of components: `a,b` includes, and `^a,b` excludes.

use crate::declare::items;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ComponentList {
    Only(Vec<String>),
    AllBut(Vec<String>),
}

impl ComponentList {
    /// What a list may be, in words that finish "must be ...".
    pub const ALLOWED: &str = "a list to include (a,b) or one to exclude (^a,b), with ^ only at the start";

    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let names: Vec<_> = items(text.trim_start_matches('^')).map(String::from).collect();
        if names.iter().any(|name| name.contains('^')) {
            return None;
        }
        Some(if text.starts_with('^') || names.is_empty() { Self::AllBut(names) } else { Self::Only(names) })
    }

    /// The components that the user asked for by name.
    pub fn included(&self) -> &[String] {
        match self {
            Self::Only(names) => names,
            Self::AllBut(_) => &[],
        }
    }

    /// Whether a component may be used; `answers_to` knows its name and its synonyms.
    pub fn admits(&self, answers_to: impl Fn(&str) -> bool) -> bool {
        match self {
            Self::Only(names) => names.iter().any(|name| answers_to(name)),
            Self::AllBut(names) => !names.iter().any(|name| answers_to(name)),
        }
    }
}
