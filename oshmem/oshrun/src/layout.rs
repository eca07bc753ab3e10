//! Which host runs each PE. Every launcher is told exactly this, so that all place a job alike.

use std::collections::HashMap;

use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::hosts::{self, Hosts};
use crate::options::{App, Options};
use crate::pinning::Pinning;
use crate::rank_file;

/// How the PEs are numbered.
#[derive(Debug, PartialEq, Eq)]
pub enum Order {
    HostByHost,
    /// In turn across the hosts.
    Cyclic,
    /// The host of each PE.
    Listed(Vec<String>),
}

pub struct Layout {
    /// How many PEs each host runs.
    pub shares: Vec<(String, usize)>,
    pub order: Order,
    /// The cores that a rank file gives them.
    pub pinning: Option<Pinning>,
}

impl Layout {
    /// Gives nothing if no host was named. `hosts` are all that were.
    pub fn new(options: &Options, environment: &Environment, hosts: Hosts) -> Result<Option<Self>> {
        match &options.policy.rank_file {
            Some(path) => rank_file::lay_out(path, options, environment, &hosts).map(Some),
            None if options.apps.len() > 1 && options.apps.iter().any(has_hosts) => {
                Self::by_program(options, hosts).map(Some)
            }
            None => hosts.lay_out(options),
        }
    }

    /// The programs that have no hosts of their own share those named before the first, or else all.
    fn by_program(options: &Options, all: Hosts) -> Result<Self> {
        let place = |hosts: Hosts, n_pes| -> Result<Vec<String>> {
            Ok(hosts.share_among(options, n_pes)?.host_of_each().into_iter().map(String::from).collect())
        };
        let count = |app: &App| app.count.unwrap_or_default();
        let common = Some(Hosts::named_in(&options.hosts)?).filter(|hosts| !hosts.is_empty()).unwrap_or(all);
        let n_common = options.apps.iter().filter(|app| !has_hosts(app)).map(count).sum();
        let mut common = place(common, Some(n_common))?.into_iter();
        let mut names = Vec::new();
        for app in &options.apps {
            if has_hosts(app) {
                names.extend(place(Hosts::named_in(&app.hosts.within(&options.hosts))?, app.count)?);
            } else {
                names.extend(common.by_ref().take(count(app)));
            }
        }
        match names.len() {
            ..=crate::options::MAX_PES => Ok(Self::listed(names)),
            n_pes => Err(Error::usage(format!("{n_pes} PEs are too many; lower -np"))),
        }
    }

    pub fn listed(host_of_each: Vec<String>) -> Self {
        let (mut shares, mut positions) = (Vec::new(), HashMap::new());
        for name in &host_of_each {
            let position = *positions.entry(name).or_insert(shares.len());
            shares.extend((position == shares.len()).then(|| (name.clone(), 0)));
            shares[position].1 += 1;
        }
        Self { shares, order: Order::Listed(host_of_each), pinning: None }
    }

    pub fn n_pes(&self) -> usize {
        self.shares.iter().map(|(_, count)| count).sum()
    }

    pub fn is_this_host(&self) -> bool {
        self.shares.iter().all(|(name, _)| hosts::is_this_host(name))
    }

    pub fn host_of_each(&self) -> Vec<&str> {
        if let Order::Listed(names) = &self.order {
            return names.iter().map(String::as_str).collect();
        }
        let turns =
            self.shares.iter().flat_map(|(name, count)| (0..*count).map(move |turn| (turn, name.as_str())));
        let mut turns: Vec<_> = turns.collect();
        if self.order == Order::Cyclic {
            turns.sort_by_key(|&(turn, _)| turn);
        }
        turns.into_iter().map(|(_, name)| name).collect()
    }

    /// `a:2,b:1`
    pub fn counted_list(&self) -> String {
        self.shares.iter().map(|(name, count)| format!("{name}:{count}")).collect::<Vec<_>>().join(",")
    }
}

fn has_hosts(app: &App) -> bool {
    !app.hosts.lists.is_empty() || !app.hosts.files.is_empty()
}
