//! scoll `basic`: every collective on any group, by messages and puts, with selectable algorithms.

mod alltoall;
mod barrier;
mod broadcast;
mod collect;
mod counter;
mod landing;
mod member;
mod reduce;
mod scan;
mod settings;
mod topology;

use counter::Counter;
use mca_abi::{Dest, Host, HostHandle, Owned, Slice, Source};
use mca_params::Param;
use mca_registry::{Component, Refusal, component};
use member::Member;
use scoll::{Collectives, CollectivesOps, Exchange, Group, GroupHandle, Reduction, Scoll};
use settings::{Alltoall, Barrier, Broadcast, Collect, Reduce, Scan, Settings};
use std::sync::OnceLock;

/// The component.
pub struct Basic {
    host: HostHandle<'static>,
    settings: Settings,
}

component!(scoll basic, Basic);

impl Component for Basic {
    const SUMMARY: &'static str = "every collective on any transport, with selectable algorithms";
    const PRIORITY: i32 = 75;
    const PARAMS: &'static [Param] = Settings::PARAMS;

    fn open(host: HostHandle<'static>, _is_named: bool) -> Result<Self, Refusal> {
        Ok(Self { host, settings: Settings::read(|name| host.value(name)) })
    }
}

impl Scoll for Basic {
    fn bind(&self, group: GroupHandle<'static>) -> Owned<CollectivesOps> {
        Owned::new(Bound {
            host: self.host,
            me: Member::new(group, self.settings.clone()),
            counter: OnceLock::new(),
            is_on_one_host: OnceLock::new(),
        })
    }

    fn can_suspend(&self) -> bool {
        true
    }
}

/// The component on one group. What few algorithms need is set up on first use.
struct Bound {
    host: HostHandle<'static>,
    me: Member,
    counter: OnceLock<Counter>,
    is_on_one_host: OnceLock<bool>,
}

impl Bound {
    /// The one of `all` that a tuning rule names. Each list starts with `auto`, and is in order of number.
    fn ruled<T: Copy>(&self, all: &[T]) -> Option<T> {
        all.get(usize::try_from(self.me.group.ruled_algorithm()).ok()? + 1).copied()
    }

    fn is_on_one_host(&self) -> bool {
        let host_of = |rank| self.host.host_of(self.me.group.pe_of(rank));
        *self.is_on_one_host.get_or_init(|| (1..self.me.size as u32).all(|rank| host_of(rank) == host_of(0)))
    }
}

impl Collectives for Bound {
    fn barrier(&self) -> bool {
        let usual =
            || self.me.settings.barrier(self.me.size, self.host.job().is_crowded, || self.is_on_one_host());
        // `adaptive` is a choice among the others.
        let algorithm =
            self.ruled(Barrier::ALL).filter(|&ruled| ruled != Barrier::Adaptive).unwrap_or_else(usual);
        self.me.report(algorithm.name());
        barrier::run(&self.me, algorithm, || self.counter.get_or_init(|| Counter::new(self.host, &self.me)));
        true
    }

    fn broadcast(&self, dest: Dest<'_>, source: Source<'_>, root: u32) -> bool {
        let root = root as usize;
        let len = if self.me.rank == root { source.len() } else { dest.len() };
        let algorithm =
            self.ruled(Broadcast::ALL).unwrap_or_else(|| self.me.settings.broadcast(self.me.size, len));
        self.me.report(algorithm.name());
        broadcast::run(&self.me, algorithm, dest, source, root);
        true
    }

    fn fcollect(&self, dest: Dest<'_>, source: Source<'_>) -> bool {
        let algorithm = self
            .ruled(Collect::ALL)
            .unwrap_or_else(|| self.me.settings.fcollect(self.me.size, source.len() * self.me.size));
        self.me.report(algorithm.name());
        collect::run(&self.me, algorithm, dest, source, |rank| rank * source.len());
        true
    }

    fn collect(&self, dest: Dest<'_>, source: Source<'_>, lengths: Slice<'_, usize>) -> bool {
        let mut starts = vec![0; lengths.len() + 1];
        for (rank, len) in lengths.iter().enumerate() {
            starts[rank + 1] = starts[rank] + len;
        }
        let algorithm = self
            .ruled(Collect::ALL)
            .unwrap_or_else(|| self.me.settings.collect(self.me.size, starts[lengths.len()]));
        self.me.report(algorithm.name());
        collect::run(&self.me, algorithm, dest, source, |rank| starts[rank]);
        true
    }

    fn alltoall(&self, dest: Dest<'_>, source: Source<'_>, exchange: &Exchange) -> bool {
        let algorithm = self
            .ruled(Alltoall::ALL)
            .unwrap_or_else(|| self.me.settings.alltoall(self.me.size, exchange.block_len()));
        self.me.report(algorithm.name());
        alltoall::run(&self.me, algorithm, dest, source, exchange);
        true
    }

    fn reduce(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction) -> bool {
        let algorithm =
            self.ruled(Reduce::ALL).unwrap_or_else(|| self.me.settings.reduce(self.me.size, source.len()));
        self.me.report(algorithm.name());
        reduce::run(&self.me, algorithm, dest, source, reduction);
        true
    }

    fn scan(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction, is_inclusive: bool) -> bool {
        let algorithm =
            self.ruled(Scan::ALL).unwrap_or_else(|| self.me.settings.scan(self.me.size, source.len()));
        self.me.report(algorithm.name());
        scan::run(&self.me, algorithm, dest, source, reduction, is_inclusive);
        true
    }
}
