//! scoll `hier`: for groups that span hosts, so that only one leader on each uses the network.
//!
//! The other components do the work, on the members of each host and on the leaders. Scans and
//! long all-to-alls are left to them whole, since leaders would save no bytes there.

mod alltoall;
mod placement;

use mca_abi::{Dest, Host, HostHandle, Owned, Slice, Source};
use mca_params::{Param, Size, parameters};
use mca_registry::{Component, Refusal, component};
use placement::Placement;
use scoll::{Collectives, CollectivesOps, Exchange, Group, GroupHandle, Nothing, Reduction, Scoll};

parameters! {
    struct Settings, prefix "scoll_hier_" {
        /// The longest block of an all-to-all that goes through the leaders.
        alltoall_limit: Size = "256";
    }
}

/// The labels of the two kinds of subgroup.
const WITHIN_HOST: u32 = 0;
const AMONG_LEADERS: u32 = 1;

/// The component.
pub struct Hierarchy {
    host: HostHandle<'static>,
    settings: Settings,
}

component!(scoll hier, Hierarchy, on_demand);

impl Component for Hierarchy {
    const SUMMARY: &'static str = "within each host, and between one leader for each";
    const PRIORITY: i32 = 85;
    const PARAMS: &'static [Param] = Settings::PARAMS;

    fn open(host: HostHandle<'static>, is_named: bool) -> Result<Self, Refusal> {
        if !is_named && host.job().n_hosts == 1 {
            return Err(Refusal::Declined("the job is on one host".into()));
        }
        Ok(Self { host, settings: Settings::read(|name| host.value(name)) })
    }
}

impl Scoll for Hierarchy {
    fn bind(&self, group: GroupHandle<'static>) -> Owned<CollectivesOps> {
        if self.host.job().n_hosts == 1 {
            return Owned::new(Nothing);
        }
        let shape = group.shape();
        let placement = Placement::new((0..shape.size).map(|rank| self.host.host_of(group.pe_of(rank))));
        if placement.host_count() == 1 || placement.host_count() == shape.size as usize {
            return Owned::new(Nothing);
        }
        let (home, seat) = placement.find(shape.rank);
        let neighbours = placement.ranks_on(home);
        let local = (neighbours.len() > 1).then(|| group.subgroup(neighbours.into(), WITHIN_HOST));
        let leaders = (seat == 0).then(|| group.subgroup(placement.leaders()[..].into(), AMONG_LEADERS));
        let alltoall_limit = self.settings.alltoall_limit.0.min(alltoall::longest_block(&placement));
        Owned::new(Bound { host: self.host, group, placement, home, seat, local, leaders, alltoall_limit })
    }
}

/// The component on one group.
struct Bound {
    host: HostHandle<'static>,
    group: GroupHandle<'static>,
    placement: Placement,
    /// This member's host, which is also its leader's rank in `leaders`.
    home: usize,
    /// This member's rank in `local`. The leader's is 0.
    seat: usize,
    /// `None` for a member that is alone on its host.
    local: Option<Owned<CollectivesOps>>,
    /// `None` except on leaders.
    leaders: Option<Owned<CollectivesOps>>,
    alltoall_limit: usize,
}

impl Bound {
    /// Runs one step on a subgroup, if this member has it. The call is too far along to decline.
    fn on(&self, subgroup: &Option<Owned<CollectivesOps>>, step: impl FnOnce(&dyn Collectives) -> bool) {
        if subgroup.as_ref().is_some_and(|subgroup| !step(&**subgroup)) {
            self.host.fail("no other component takes a step of this collective; add basic to -mca scoll");
        }
    }

    fn report(&self) {
        self.group.report("leaders".into());
    }

    /// Passes the leader's `dest` to the rest of its host.
    fn spread(&self, dest: Dest<'_>) {
        let source = if self.seat == 0 { dest.source() } else { Source::EMPTY };
        self.on(&self.local, |local| local.broadcast(dest, source, 0));
    }

    /// The blocks are joined host by host, and each leader then puts them in rank order.
    fn join(&self, dest: Dest<'_>, source: Source<'_>, len_of: impl Fn(u32) -> usize) {
        self.report();
        let lengths_on = |host| self.placement.ranks_on(host).iter().map(|&rank| len_of(rank));
        let totals: Vec<usize> =
            (0..self.placement.host_count()).map(|host| lengths_on(host).sum()).collect();
        let dest = dest.part(0, totals.iter().sum());
        let ours = dest.part(totals[..self.home].iter().sum(), totals[self.home]);
        let lengths: Vec<_> = lengths_on(self.home).collect();

        // Out of rank order, a source within `dest` would lie where another block is to go.
        let own = ours.part(lengths[..self.seat].iter().sum(), source.len());
        own.copy_from(source);
        if !ours.is_empty() {
            self.on(&self.local, |local| local.collect(ours, own.source(), lengths[..].into()));
        }
        self.on(&self.leaders, |leaders| leaders.collect(dest, ours.source(), totals[..].into()));
        if self.seat == 0 {
            self.placement.sort_blocks(dest, len_of);
        }
        self.spread(dest);
    }
}

impl Collectives for Bound {
    fn barrier(&self) -> bool {
        self.report();
        self.on(&self.local, |local| local.barrier());
        self.on(&self.leaders, |leaders| leaders.barrier());
        self.on(&self.local, |local| local.barrier());
        true
    }

    fn broadcast(&self, dest: Dest<'_>, source: Source<'_>, root: u32) -> bool {
        self.report();
        let (origin, root_seat) = self.placement.find(root);
        let to_leaders =
            |data| self.on(&self.leaders, |leaders| leaders.broadcast(dest, data, origin as u32));
        let to_neighbours = || self.on(&self.local, |local| local.broadcast(dest, source, root_seat as u32));
        if self.home != origin {
            to_leaders(Source::EMPTY);
            self.spread(dest);
        } else if root_seat == 0 {
            to_leaders(source);
            to_neighbours();
        } else {
            to_neighbours();
            to_leaders(dest.source());
        }
        true
    }

    fn fcollect(&self, dest: Dest<'_>, source: Source<'_>) -> bool {
        self.join(dest, source, |_| source.len());
        true
    }

    fn collect(&self, dest: Dest<'_>, source: Source<'_>, lengths: Slice<'_, usize>) -> bool {
        self.join(dest, source, |rank| lengths[rank as usize]);
        true
    }

    fn alltoall(&self, dest: Dest<'_>, source: Source<'_>, exchange: &Exchange) -> bool {
        let is_short = exchange.block_len() <= self.alltoall_limit;
        if is_short {
            self.report();
            alltoall::run(self, dest, source, exchange);
        }
        is_short
    }

    fn reduce(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction) -> bool {
        self.report();
        self.on(&self.local, |local| local.reduce(dest, source, reduction));
        let partial = if self.local.is_some() { dest.source() } else { source };
        self.on(&self.leaders, |leaders| leaders.reduce(dest, partial, reduction));
        self.spread(dest);
        true
    }

    fn unbind(&self) {
        [&self.local, &self.leaders].into_iter().flatten().for_each(|subgroup| subgroup.unbind());
    }
}
