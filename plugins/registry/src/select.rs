//! Applies include lists, exclude lists and priorities.

use crate::{Entry, Framework, Refusal, Registry};
use mca_params::{Settings, is_foreign_component};

/// A component that the lists allow.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub entry: &'a Entry,
    pub priority: i64,
    pub is_named: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum SelectError {
    #[error(transparent)]
    List(#[from] mca_params::Error),
    #[error("{framework} component {name} ({origin}) {problem}; those that exist are: {existing}")]
    Unusable { framework: Framework, name: String, origin: String, problem: String, existing: String },
}

impl Registry {
    /// The components to try, the highest priority first.
    pub fn candidates(
        &self,
        framework: Framework,
        settings: &Settings,
    ) -> Result<Vec<Candidate<'_>>, SelectError> {
        let list = settings.get(framework.name()).expect("every framework has a list").components()?;
        let is_here = |name: &&String| self.of(framework).any(|entry| entry.answers_to(name));
        let (named, missing): (Vec<_>, Vec<_>) = list.included().iter().partition(is_here);
        if let Some(name) = missing.iter().find(|name| !is_foreign_component(framework.name(), name)) {
            let broken =
                self.passed_over.iter().find(|file| file.framework == framework && file.name == **name);
            let problem = broken.map_or("was not found".into(), |file| {
                format!("was passed over at {}, because {}", file.path.display(), file.reason)
            });
            return Err(self.unusable(framework, name, problem, settings));
        }
        // A list of nothing but Open MPI's components says nothing about ours.
        let is_void = named.is_empty() && !missing.is_empty();
        let mut candidates: Vec<_> = self
            .of(framework)
            .filter(|entry| is_void || list.admits(|name| entry.answers_to(name)))
            .map(|entry| Candidate {
                entry,
                priority: settings.value(entry.params[0].name).number,
                is_named: !named.is_empty(),
            })
            .collect();
        candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.priority));
        Ok(candidates)
    }

    /// Whether a framework's list names no component that has yet to be loaded, and excludes none that has been.
    pub fn satisfies(&self, framework: Framework, settings: &Settings) -> bool {
        let Some(Ok(list)) = settings.get(framework.name()).map(|list| list.components()) else {
            return false;
        };
        let is_settled = |name: &String| {
            self.of(framework).any(|entry| entry.answers_to(name))
                || is_foreign_component(framework.name(), name)
        };
        match list.included() {
            [] => self.of(framework).all(|entry| list.admits(|name| entry.answers_to(name))),
            names => names.iter().all(is_settled),
        }
    }

    /// The error for a component that the user named, and that would not open.
    pub fn refused(&self, entry: &Entry, refusal: &Refusal, settings: &Settings) -> SelectError {
        self.unusable(entry.framework, entry.name, refusal.to_string(), settings)
    }

    fn unusable(
        &self,
        framework: Framework,
        name: &str,
        problem: String,
        settings: &Settings,
    ) -> SelectError {
        let origin = settings
            .get(framework.name())
            .map(|list| format!("named by {}", list.origin))
            .unwrap_or_default();
        SelectError::Unusable {
            framework,
            name: name.into(),
            origin,
            problem,
            existing: self.names(framework),
        }
    }

    /// The names of a framework's components, for a message.
    pub fn names(&self, framework: Framework) -> String {
        let names: Vec<_> =
            self.of(framework).map(|entry| entry.name).chain(self.not_loaded(framework)).collect();
        if names.is_empty() { "none; check mca_base_component_path".into() } else { names.join(", ") }
    }
}
