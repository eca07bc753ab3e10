//! Tuning rules: which component and algorithm take a collective, by its group's shape and its length.

use super::{members::Members, scolls::Operation};
use mca_params::{Kind, Param};
use oshmem_launch::Job;
use std::{collections::BTreeSet, ops::RangeInclusive};

/// A file's first line, but for comments. The number is the format's version.
pub const HEADING: &str = "oshmem-rules 1";
pub const OPERATIONS: [&str; 7] = Operation::NAMES;
const COLUMNS: &str = "OPERATION PES HOSTS UP_TO COMPONENT [ALGORITHM]";

/// A component that a rule may name.
pub struct Candidate {
    pub name: String,
    /// Among the open ones. A rule for one that is not open in this job is passed over.
    pub index: Option<usize>,
    /// By operation, the parameter that names its algorithms. `None` if the component is not loaded.
    pub algorithms: Option<[Option<Param>; 7]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Choice {
    pub component: usize,
    pub algorithm: i64,
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct Rule {
    operation: usize,
    pes: RangeInclusive<u32>,
    hosts: RangeInclusive<u32>,
    up_to: usize,
    choice: Choice,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Rules(Vec<Rule>);

/// One group's rules, by operation, in the file's order.
pub(super) struct Choices([Vec<(usize, Choice)>; 7]);

impl Choices {
    #[inline]
    pub fn find(&self, operation: Operation, len: usize) -> Option<Choice> {
        self.0[operation as usize].iter().find(|(up_to, _)| len <= *up_to).map(|&(_, choice)| choice)
    }
}

impl Rules {
    /// An error has the line's number, and what is wrong there.
    pub fn parse(text: &str, candidates: &[Candidate]) -> Result<Self, (usize, String)> {
        let words = |(number, line): (usize, &'_ str)| {
            (
                number,
                Vec::from_iter(line.split('#').next().unwrap_or("").split_whitespace().map(String::from)),
            )
        };
        let mut lines = (1..).zip(text.lines()).map(words).filter(|(_, words)| !words.is_empty());
        match lines.next().map(|(number, words)| (number, words.join(" "))) {
            Some((_, heading)) if heading == HEADING => {}
            Some((number, heading)) if heading.starts_with("oshmem-rules ") => {
                return Err((
                    number,
                    format!(
                        "{:?} is another version than {HEADING:?}; run this library's oshtune",
                        shortened(&heading)
                    ),
                ));
            }
            first => {
                return Err((
                    first.map_or(1, |(number, _)| number),
                    format!("a file of rules begins with {HEADING:?}; oshtune writes one"),
                ));
            }
        }
        let rules = lines.filter_map(|(number, words)| {
            Rule::parse(&words, candidates).map_err(|problem| (number, problem)).transpose()
        });
        rules.collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn retain_operations(&mut self, is_kept: impl Fn(usize) -> bool) {
        self.0.retain(|rule| is_kept(rule.operation));
    }

    pub(super) fn choices_for(&self, members: &Members, job: &Job) -> Choices {
        let (pes, hosts) = shape_of(members, job);
        Choices(std::array::from_fn(|operation| {
            let fits = |rule: &&Rule| {
                rule.operation == operation && rule.pes.contains(&pes) && rule.hosts.contains(&hosts)
            };
            self.0.iter().filter(fits).map(|rule| (rule.up_to, rule.choice)).collect()
        }))
    }
}

/// How many PEs and how many hosts.
pub(crate) fn shape_of(members: &Members, job: &Job) -> (u32, u32) {
    let hosts: BTreeSet<_> =
        (0..members.len()).filter_map(|rank| members.get(rank)).map(|pe| job.host_of(pe.0)).collect();
    (members.len(), hosts.len() as u32)
}

impl Rule {
    fn parse(words: &[String], candidates: &[Candidate]) -> Result<Option<Self>, String> {
        let [operation, pes, hosts, up_to, component, algorithm @ ..] = words else {
            return Err(format!("it has {} words; write {COLUMNS}", words.len()));
        };
        let refuse = |column: &str, word: &str, allowed: &str| {
            format!("the {column} is {:?}; use {allowed}", shortened(word))
        };
        let name = operation;
        let operation = OPERATIONS
            .iter()
            .position(|known| known == name)
            .ok_or_else(|| refuse("operation", name, &OPERATIONS.join(", ")))?;
        let [pes, hosts] = [("number of PEs", pes), ("number of hosts", hosts)].map(|(column, word)| {
            range(word).ok_or_else(|| refuse(column, word, "a number, a range such as 2-64, or any"))
        });
        let (pes, hosts) = (pes?, hosts?);
        let up_to = length(up_to).ok_or_else(|| refuse("length", up_to, "a size such as 4K, or any"))?;
        let names = || Vec::from_iter(candidates.iter().map(|candidate| &*candidate.name)).join(", ");
        let candidate = candidates
            .iter()
            .find(|candidate| candidate.name == *component)
            .ok_or_else(|| refuse("component", component, &names()))?;
        let algorithm = match (algorithm, candidate.algorithms.as_ref().map(|all| all[operation])) {
            ([], _) | ([_], None) => -1,
            ([word], Some(Some(param))) => param
                .parse(word)
                .ok_or_else(|| refuse("algorithm", word, &algorithm_names(&param).join(", ")))?,
            ([word], Some(None)) => {
                return Err(refuse(
                    "algorithm",
                    word,
                    &format!("none, since {component} has no choice of {name}"),
                ));
            }
            _ => return Err(format!("it has {} words; write {COLUMNS}", words.len())),
        };
        Ok(candidate.index.map(|component| Self {
            operation,
            pes,
            hosts,
            up_to,
            choice: Choice { component, algorithm },
        }))
    }
}

/// One name for each value of an `_alg` parameter, but `auto`.
pub fn algorithm_names(param: &Param) -> Vec<&'static str> {
    let mut named: Vec<_> = param.allowed.split(',').filter_map(|item| item.split_once('=')).collect();
    named.dedup_by_key(|(_, number)| *number);
    named.into_iter().map(|(name, _)| name).filter(|name| *name != "auto").collect()
}

fn shortened(word: &str) -> String {
    word.chars().take(40).collect()
}

fn range(word: &str) -> Option<RangeInclusive<u32>> {
    let (low, high) = word.split_once('-').unwrap_or((word, word));
    let range = if word == "any" { 1..=u32::MAX } else { low.parse().ok()?..=high.parse().ok()? };
    (*range.start() > 0 && !range.is_empty()).then_some(range)
}

fn length(word: &str) -> Option<usize> {
    const SIZE: Param =
        Param { name: "", kind: Kind::Size, allowed: "", default: "", help: "", synonyms: "", variables: "" };
    if word == "any" { Some(usize::MAX) } else { SIZE.parse(word)?.try_into().ok() }
}
