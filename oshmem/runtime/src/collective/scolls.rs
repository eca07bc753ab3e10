//! The open scoll components, and the order in which each operation tries them.

use super::rules::{Candidate, Rules};
use crate::{
    Call,
    components::{
        selection::{Selection, none_can_run},
        services::verbosity,
    },
    fatal,
    process::Process,
};
use mca_abi::Owned;
use mca_registry::{Entry, Framework};
use oshmem_tool::Algorithm;
use scoll::ScollOps;
use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::{Arc, Mutex},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operation {
    Barrier,
    Broadcast,
    Fcollect,
    Collect,
    Alltoall,
    Reduce,
    Scan,
}

impl Operation {
    pub const NAMES: [&str; 7] =
        ["barrier", "broadcast", "fcollect", "collect", "alltoall", "reduce", "scan"];
}

pub struct Scolls {
    /// By priority.
    pub open: Vec<(&'static str, Owned<ScollOps>)>,
    /// For each operation, indices into `open`.
    pub order: [Vec<usize>; 7],
    /// Those of `oshmem_collective_rules`.
    pub rules: Option<Arc<Rules>>,
    /// The same on PEs whose files mean the same.
    pub rules_digest: Option<u64>,
    /// What has run, if `scoll_base_verbose` or a tool wants to know.
    pub reported: Option<Mutex<Vec<Algorithm>>>,
    pub is_verbose: bool,
}

impl Scolls {
    pub fn open(call: Call, process: &'static Process) -> Self {
        let mut selection = Selection::new(call, process, Framework::Scoll);
        let open: Vec<_> = std::iter::from_fn(|| selection.open_next()).collect();
        if open.is_empty() {
            none_can_run(call, process, Framework::Scoll);
        }
        let is_chosen = |entry: &Entry, operation: &str| {
            let algorithm =
                entry.algorithm_parameter(operation).and_then(|name| process.configuration.get(name));
            algorithm
                .is_some_and(|set| !set.value().is_default && set.param.parse("auto") != Some(set.number))
        };
        // Whoever has chosen a component's algorithm wants that component. Open MPI's `collect` covers fcollect.
        let is_wanted = |at: usize, operation: &str| {
            is_chosen(open[at].0, operation) || is_chosen(open[at].0, operation.trim_start_matches('f'))
        };
        let order = Operation::NAMES.map(|operation| {
            let mut order: Vec<_> = (0..open.len()).collect();
            order.sort_by_key(|&at| !is_wanted(at, operation));
            order
        });
        let mut rules = read_rules(call, process, &Vec::from_iter(open.iter().map(|(entry, _)| entry.name)));
        let rules_digest =
            rules.as_ref().map(|rules| BuildHasherDefault::<DefaultHasher>::default().hash_one(rules));
        if let Some(rules) = &mut rules {
            rules.retain_operations(|operation| !is_wanted(order[operation][0], Operation::NAMES[operation]));
        }
        let rules = rules.map(Arc::new);
        let open = open.into_iter().map(|(entry, scoll)| (entry.name, scoll)).collect();
        let is_verbose = verbosity(process, Framework::Scoll) >= 40;
        Self {
            open,
            order,
            rules,
            rules_digest,
            reported: (is_verbose || crate::tool::is_attached()).then(Mutex::default),
            is_verbose,
        }
    }

    pub fn names(&self) -> String {
        self.open.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(",")
    }
}

/// Every scoll component of the installation. `open` names those that run in this job.
pub fn candidates(process: &Process, open: &[&str]) -> Vec<Candidate> {
    let registry = &process.configuration.registry;
    let loaded = registry.of(Framework::Scoll).map(|entry| {
        let parameter = |operation| {
            entry
                .algorithm_parameter(operation)
                .and_then(|name| entry.params.iter().copied().find(|param| param.name == name))
        };
        let index = open.iter().position(|name| *name == entry.name);
        Candidate { name: entry.name.into(), index, algorithms: Some(Operation::NAMES.map(parameter)) }
    });
    let others = registry.not_loaded(Framework::Scoll).map(|name| Candidate {
        name: name.into(),
        index: None,
        algorithms: None,
    });
    loaded.chain(others).collect()
}

fn read_rules(call: Call, process: &Process, open: &[&str]) -> Option<Rules> {
    let path = Some(&process.settings().collective_rules).filter(|path| !path.is_empty())?;
    let text = mca_params::file::read_text(path.as_ref())
        .unwrap_or_else(|error| fatal(call, format_args!("oshmem_collective_rules: {error}")));
    let rules = Rules::parse(&text, &candidates(process, open));
    Some(rules.unwrap_or_else(|(line, problem)| fatal(call, format_args!("{path}:{line}: {problem}"))))
}
