//! Failures grouped by signature, and what the members of each group have in common.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::changes::{Change, Finding};
use crate::results::TestResult;
use crate::text::{counted, describe};

/// A longer list of values describes nothing.
const MOST_VALUES: usize = 3;

#[derive(Debug, Serialize)]
pub struct Group {
    /// New failures form a group of their own, even where their cause is an old one.
    pub change: Option<Change>,
    /// Such as `412 failures: SIGSEGV in get; only with btl=tcp`.
    pub headline: String,
    /// Indices into the run's tests.
    pub members: Vec<usize>,
}

/// News comes first, and then the largest group.
pub fn group(tests: &[TestResult], findings: &[Finding]) -> Vec<Group> {
    let mut by_signature: IndexMap<_, Vec<usize>> = IndexMap::new();
    let mut by_name: IndexMap<&str, Vec<&TestResult>> = IndexMap::new();
    for (index, test) in tests.iter().enumerate() {
        if test.verdict.has_cause() {
            let signature = test.reason.as_deref().unwrap_or_default();
            by_signature.entry((findings[index].change, signature)).or_default().push(index);
        }
        if test.verdict.is_conclusive() {
            by_name.entry(&test.name).or_default().push(test);
        }
    }
    by_signature
        .sort_by_cached_key(|&(change, signature), members| (change, Reverse(members.len()), signature));
    let describe_group = |((change, signature), members): ((_, &str), Vec<usize>)| {
        let failures: Vec<_> = members.iter().map(|&index| &tests[index]).collect();
        let names: BTreeSet<&str> = failures.iter().map(|test| test.name.as_str()).collect();
        let peers = names.iter().flat_map(|name| &by_name[name]).copied().collect();
        let mut headline = format!("{}: {signature}", counted(members.len(), "failure"));
        let conditions = conditions(&failures, peers);
        if !conditions.is_empty() {
            headline += &format!("; only with {}", conditions.join(" and "));
        }
        headline += &match names.len() {
            count if count == by_name.len() && count > 1 => "; in every test".to_owned(),
            ..=MOST_VALUES => format!("; in {}", Vec::from_iter(names).join(", ")),
            count => format!("; in {count} tests"),
        };
        Group { change, headline, members }
    };
    by_signature.into_iter().map(describe_group).collect()
}

/// One respect in which runs of the same test can differ.
enum Trait<'a> {
    Factor(&'a str),
    Setting,
    PeCount,
    Section,
}

impl Trait<'_> {
    fn of(&self, test: &TestResult) -> Option<String> {
        match *self {
            Self::Factor(name) => test.factors.get(name).map(|value| describe(name, value)),
            Self::Setting if test.setting.is_empty() => Some("the default setting".to_owned()),
            Self::Setting => Some(test.setting.clone()),
            Self::PeCount => test.np.map(|pes| format!("np={pes}")),
            Self::Section => Some(format!("[{}]", test.section)),
        }
    }
}

/// The conditions that all `failures` meet. `peers` are all the runs of the same tests, and a condition is
/// named only if it rules out some of them that the earlier conditions did not.
fn conditions(failures: &[&TestResult], mut peers: Vec<&TestResult>) -> Vec<String> {
    let factors =
        failures.iter().take(1).flat_map(|first| first.factors.keys()).map(|name| Trait::Factor(name));
    let mut traits: Vec<(Trait<'_>, IndexSet<String>)> = factors
        .chain([Trait::Setting, Trait::PeCount, Trait::Section])
        .filter_map(|kind| {
            failures.iter().map(|test| kind.of(test)).collect::<Option<_>>().map(|all| (kind, all))
        })
        .collect();
    traits.retain(|(_, values)| values.len() <= MOST_VALUES);
    traits.sort_by_key(|(_, values)| values.len());
    let mut conditions = Vec::new();
    for (kind, mut values) in traits {
        let before = peers.len();
        peers.retain(|peer| kind.of(peer).is_some_and(|value| values.contains(&value)));
        if peers.len() < before {
            values.sort_by_cached_key(|value| (value.len(), value.clone()));
            let list = Vec::from_iter(values.iter().map(String::as_str)).join(" or ");
            conditions.push(if values.len() > 1 && !conditions.is_empty() {
                format!("({list})")
            } else {
                list
            });
        }
    }
    conditions
}
