//! Merges the sources, and checks the winners against the declarations.

use crate::{
    ComponentList, Error, Kind, Origin, Param, Sources, Value, declare::VARIABLE_PREFIXES, is_foreign,
    sources::Entry,
};
use config::Config;
use std::collections::{BTreeSet, HashMap};

/// How many unknown names are checked for spelling. Each is compared with every declared one.
const UNKNOWN_LIMIT: usize = 500;

/// A parameter with the value that won.
#[derive(Clone, Debug)]
pub struct Resolved {
    pub param: Param,
    pub text: String,
    pub number: i64,
    pub origin: Origin,
}

/// The checked value of every declared parameter.
#[derive(Debug)]
pub struct Settings {
    values: Vec<Resolved>,
    warnings: Vec<String>,
}

impl Sources {
    pub fn resolve(&self, params: &[Param]) -> Result<Settings, Error> {
        let mut declared = HashMap::new();
        for param in params {
            declared.extend(param.names().map(|name| (name, param.name)));
        }
        let (known, unknown): (Vec<_>, Vec<_>) =
            self.entries.iter().partition(|entry| declared.contains_key(entry.name.as_str()));
        let renamed = known
            .into_iter()
            .map(|entry| Entry { name: declared[entry.name.as_str()].into(), ..entry.clone() });
        let mut entries: Vec<_> =
            renamed.chain(params.iter().filter_map(|param| self.variable_of(param))).collect();
        entries.sort_by_key(|entry| entry.origin.strength());

        let winners = merge(&entries).map_err(Box::new)?;
        let winner = |param: &Param| winners.get::<usize>(param.name).ok().map(|index| &entries[index]);
        let values = params.iter().map(|param| self.check(param, winner(param))).collect::<Result<_, _>>()?;

        let mut warnings = BTreeSet::from_iter(self.warnings.iter().cloned());
        warnings.extend(overridden(&entries));
        let mut seen = BTreeSet::new();
        let unknown = unknown.into_iter().rev().filter(|entry| seen.insert(&entry.name)).take(UNKNOWN_LIMIT);
        warnings.extend(unknown.filter_map(|entry| misspelt(entry, declared.keys().copied())));
        Ok(Settings { values, warnings: warnings.into_iter().collect() })
    }

    fn variable_of(&self, param: &Param) -> Option<Entry> {
        param.variables().into_iter().find_map(|variable| {
            let text = self.environment.get(&variable)?;
            let text = if param.kind == Kind::Switch { "true" } else { text };
            Some(Entry { name: param.name.into(), text: text.into(), origin: Origin::Standard(variable) })
        })
    }

    fn check(&self, param: &Param, entry: Option<&Entry>) -> Result<Resolved, Error> {
        let (text, origin) =
            entry.map_or((param.default, Origin::Default), |entry| (&entry.text, entry.origin.clone()));
        let resolved = Resolved { param: *param, text: self.expand(text), number: 0, origin };
        match param.parse(text) {
            Some(number) => Ok(Resolved { number, ..resolved }),
            None => Err(resolved.refuse(param.allowed_in_words())),
        }
    }
}

/// Maps each name to the index of its last entry.
fn merge(weakest_first: &[Entry]) -> Result<Config, config::ConfigError> {
    let mut layers = (0u64..).zip(weakest_first);
    layers
        .try_fold(Config::builder(), |config, (index, entry)| config.set_override(&entry.name, index))?
        .build()
}

fn overridden(entries: &[Entry]) -> impl Iterator<Item = String> {
    let is_fixed = |entry: &&Entry| matches!(entry.origin, Origin::Override { .. });
    let winners: HashMap<_, _> = entries.iter().filter(is_fixed).map(|entry| (&entry.name, entry)).collect();
    winners.into_values().filter_map(move |fixed| {
        let loser = entries.iter().rfind(|entry| entry.name == fixed.name && !is_fixed(entry))?;
        Some(format!(
            "parameter {} ({}) is ignored, because {} fixes it",
            loser.name, loser.origin, fixed.origin
        ))
    })
}

fn misspelt<'a>(entry: &Entry, declared: impl Iterator<Item = &'a str>) -> Option<String> {
    if let Some(advice) = variable_in_file(entry) {
        return Some(format!(
            "{} ({}) is a variable's name, which a file ignores; {advice}",
            entry.name, entry.origin
        ));
    }
    if is_foreign(&entry.name) && !entry.name.starts_with("mca_") {
        return None;
    }
    let distance = |name| strsim::damerau_levenshtein(&entry.name.to_ascii_lowercase(), name);
    let nearest = declared
        .filter(|name| name.len().abs_diff(entry.name.len()) <= 3)
        .map(|name| (distance(name), name))
        .min()
        .filter(|(distance, name)| *distance <= (name.len() / 4).clamp(1, 3));
    let advice = match nearest {
        Some((_, name)) => format!("did you mean {name}?"),
        None if entry.origin.is_ours() && !is_foreign(&entry.name) => {
            "oshmem_info --all lists the names".into()
        }
        None => return None,
    };
    Some(format!("there is no parameter {} ({}); {advice}", entry.name, entry.origin))
}

/// What to write instead, if a file has a line that was meant for a shell.
fn variable_in_file(entry: &Entry) -> Option<String> {
    let (Origin::File { .. } | Origin::Tune { .. } | Origin::Override { .. }) = entry.origin else {
        return None;
    };
    match entry.name.split_once("_MCA_") {
        Some(("OMPI" | "OSHMEM", name)) => Some(format!("write `{name} = {}`", entry.text)),
        _ if VARIABLE_PREFIXES.iter().any(|prefix| entry.name.starts_with(prefix)) => {
            Some("export it, or write the parameter's name, which oshmem_info --all gives".into())
        }
        _ => None,
    }
}

impl Resolved {
    pub fn value(&self) -> Value<'_> {
        Value { text: &self.text, number: self.number, is_default: self.origin == Origin::Default }
    }

    /// The value as a list of components.
    pub fn components(&self) -> Result<ComponentList, Error> {
        ComponentList::parse(&self.text).ok_or_else(|| self.refuse(ComponentList::ALLOWED.into()))
    }

    /// The error for a value that must be `allowed` and is not.
    pub fn refuse(&self, allowed: String) -> Error {
        let (name, text, origin) = (self.param.name.into(), self.text.clone(), self.origin.to_string());
        Error::BadValue { name, text, origin, allowed }
    }
}

impl Settings {
    pub fn get(&self, name: &str) -> Option<&Resolved> {
        self.values.iter().find(|resolved| resolved.param.name == name)
    }

    /// # Panics
    /// If nobody declared `name`.
    pub fn value(&self, name: &str) -> Value<'_> {
        self.get(name).unwrap_or_else(|| panic!("parameter {name} is read but not declared")).value()
    }

    /// In the order of declaration.
    pub fn iter(&self) -> impl Iterator<Item = &Resolved> {
        self.values.iter()
    }

    /// Misspelt names and settings without effect, for one PE to print.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
