//! The ways in which a command's environment differs from oshmtt's own.

use std::collections::BTreeMap;
use std::env;
use std::path::Path;
use std::process::Command;

use serde::{Deserialize, Serialize};
use shell_words::quote;

/// Variables that are set, or with `None` removed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Environment(BTreeMap<String, Option<String>>);

impl Environment {
    pub fn get(&self, name: &str) -> Option<String> {
        self.0.get(name).cloned().unwrap_or_else(|| env::var(name).ok())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.0.insert(name.to_owned(), Some(value.to_owned()));
    }

    /// Puts `dir` first in a search path.
    pub fn prepend(&mut self, name: &str, dir: &Path) {
        let rest = self.get(name).filter(|old| !old.is_empty()).map(|old| format!(":{old}"));
        self.set(name, &format!("{}{}", dir.display(), rest.unwrap_or_default()));
    }

    /// Takes on the differences between two listings made by `env -0`.
    pub fn follow(&mut self, before: &str, after: &str) {
        let [before, after] = [before, after].map(|listing| {
            listing.split('\0').filter_map(|pair| pair.split_once('=')).collect::<BTreeMap<_, _>>()
        });
        for name in before.keys().chain(after.keys()).filter(|&name| before.get(name) != after.get(name)) {
            self.0.insert((*name).to_owned(), after.get(name).map(|&value| value.to_owned()));
        }
    }

    pub(super) fn apply(&self, command: &mut Command) {
        for (name, value) in &self.0 {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
    }

    /// The `env` command that makes these changes in a shell, with a space after it.
    pub(super) fn shell_prefix(&self) -> String {
        if self.0.is_empty() {
            return String::new();
        }
        let removed = self.0.iter().filter(|(_, value)| value.is_none());
        let removals = removed.map(|(name, _)| format!("-u {} ", quote(name)));
        let assignments = self.0.iter().filter_map(|(name, value)| Some(assignment(name, value.as_ref()?)));
        format!("env {}", removals.chain(assignments).collect::<String>())
    }
}

/// Writes an extended PATH as `PATH=new:"$PATH"`, which is far shorter than its value.
fn assignment(name: &str, value: &str) -> String {
    let inherited = env::var(name).ok().filter(|_| name == "PATH");
    match inherited.and_then(|old| value.strip_suffix(&format!(":{old}"))) {
        Some(added) => format!("PATH={}:\"$PATH\" ", quote(added)),
        None => format!("{}={} ", quote(name), quote(value)),
    }
}
