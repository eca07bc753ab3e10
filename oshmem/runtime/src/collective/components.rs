//! The open scoll components, and the order in which each operation tries them.

use crate::{
    Call,
    network::{
        selection::{Selection, none_can_run},
        services::verbosity,
    },
    process::Process,
};
use mca_abi::Owned;
use mca_registry::Framework;
use scoll::ScollOps;
use std::{collections::BTreeSet, sync::Mutex};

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

pub struct Components {
    /// By priority.
    pub open: Vec<(&'static str, Owned<ScollOps>)>,
    /// For each operation, indices into `open`.
    pub order: [Vec<usize>; 7],
    /// What `scoll_base_verbose` has printed, if it is on.
    pub reported: Option<Mutex<BTreeSet<String>>>,
}

impl Components {
    pub fn open(call: Call, process: &'static Process) -> Self {
        let mut selection = Selection::new(call, process, Framework::Scoll);
        let open: Vec<_> =
            std::iter::from_fn(|| selection.open_next()).map(|(entry, scoll)| (entry.name, scoll)).collect();
        if open.is_empty() {
            none_can_run(call, process, Framework::Scoll);
        }
        let is_chosen = |component: &str, operation: &str| {
            let algorithm = process.configuration.values.get(&format!("scoll_{component}_{operation}_alg"));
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
        Self { open, order, reported: (verbosity(process, Framework::Scoll) >= 40).then(Mutex::default) }
    }

    pub fn names(&self) -> String {
        self.open.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(",")
    }
}
