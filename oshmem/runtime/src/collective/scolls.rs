//! The open scoll components, and the order in which each operation tries them.

use crate::{
    Call,
    components::{
        selection::{Selection, none_can_run},
        services::verbosity,
    },
    process::Process,
};
use mca_abi::Owned;
use mca_registry::{Entry, Framework};
use oshmem_tool::Algorithm;
use scoll::ScollOps;
use std::sync::Mutex;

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
        let order = Operation::NAMES.map(|operation| {
            let mut order: Vec<_> = (0..open.len()).collect();
            order.sort_by_key(|&at| {
                !is_chosen(open[at].0, operation) && !is_chosen(open[at].0, operation.trim_start_matches('f'))
            });
            order
        });
        let open = open.into_iter().map(|(entry, scoll)| (entry.name, scoll)).collect();
        let is_verbose = verbosity(process, Framework::Scoll) >= 40;
        Self {
            open,
            order,
            reported: (is_verbose || crate::tool::is_attached()).then(Mutex::default),
            is_verbose,
        }
    }

    pub fn names(&self) -> String {
        self.open.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(",")
    }
}
