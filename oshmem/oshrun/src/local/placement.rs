//! Decides which CPUs each PE gets.

use std::cmp::Reverse;

use crate::policy::{Binding, Cpus, Level, Policy};
use crate::topology::{Topology, inside};

/// The number of PEs that fills the host.
pub fn default_count(host: &impl Topology, policy: &Policy) -> usize {
    match policy.per_part.zip(policy.map_by) {
        Some((per_part, level)) => per_part * host.parts(level).count(),
        None => slots(host, policy),
    }
}

pub fn slots(host: &impl Topology, policy: &Policy) -> usize {
    (host.parts(policy.unit()).count() / policy.width.unwrap_or(1)).max(1)
}

/// The CPUs of each PE, or nothing if the PEs are left as free as oshrun is.
pub fn bind(host: &impl Topology, policy: &Policy, n_pes: usize) -> Vec<Cpus> {
    let unbound = || if policy.cpus.is_some() { vec![host.cpus().clone(); n_pes] } else { Vec::new() };
    let needed = n_pes * policy.width.unwrap_or(1);
    let is_automatic = policy.binding == Binding::Automatic;
    if policy.binding == Binding::None || is_automatic && needed > host.cpus().len() {
        return unbound();
    }
    let fills_in_order =
        !policy.shares_cores() && policy.per_part.is_none() && !policy.map_by.is_some_and(Level::is_domain);
    let units: Vec<_> =
        host.units(policy.unit()).take(if fills_in_order { needed } else { usize::MAX }).collect();
    if is_automatic && needed > units.len() {
        return unbound();
    }
    let mut places = deal(host, policy, &units, n_pes);
    if policy.shares_cores() {
        spread(host, policy.map_by.unwrap_or(Level::Node), &units, &mut places);
    }
    if let Some(level) = policy.rank_by {
        rank(host, level, &units, &mut places);
    }
    match policy.binding {
        Binding::To(level) if level.is_domain() => {
            let domains: Vec<_> = host.parts(level).collect();
            places.iter().map(|place| inside(place, &domains).into_iter().flatten().collect()).collect()
        }
        _ => places,
    }
}

/// Gives all the units of each part to the PEs that were dealt to it.
fn spread(host: &impl Topology, level: Level, units: &[Cpus], places: &mut [Cpus]) {
    let numa: Vec<_> = host.parts(Level::Numa).collect();
    for part in host.parts(level) {
        let units = inside(&part, units);
        let nodes: Vec<_> =
            numa.iter().map(|node| inside(node, &units)).filter(|node| !node.is_empty()).collect();
        let pes: Vec<_> = places.iter_mut().filter(|place| !place.is_disjoint(&part)).collect();
        if (1..=units.len()).contains(&pes.len()) {
            let shares = share_out(&nodes, pes.len());
            pes.into_iter().zip(shares).for_each(|(place, share)| *place = share);
        }
    }
}

/// Divides the units of some NUMA nodes, so that each PE gets whole nodes or part of one.
fn share_out(nodes: &[Vec<Cpus>], n_pes: usize) -> Vec<Cpus> {
    if n_pes < nodes.len() {
        let whole: Vec<_> = nodes.iter().map(|units| units.iter().flatten().copied().collect()).collect();
        return divide(&whole, n_pes).collect();
    }
    let mut counts = vec![0; nodes.len()];
    for _ in 0..n_pes {
        // Each PE joins the node where it gets the most.
        let room = |&node: &usize| ((nodes[node].len() << 16) / (counts[node] + 1), Reverse(node));
        let roomiest = (0..nodes.len()).max_by_key(room).unwrap_or_default();
        counts[roomiest] += 1;
    }
    nodes.iter().zip(counts).flat_map(|(units, count)| divide(units, count)).collect()
}

/// `count` runs of `units`, whose lengths differ by one at most.
fn divide(units: &[Cpus], count: usize) -> impl Iterator<Item = Cpus> {
    let start = move |index: usize| (index * units.len()).div_ceil(count);
    (0..count).map(move |index| units[start(index)..start(index + 1)].iter().flatten().copied().collect())
}

/// Deals PEs in turn to the parts that `--map-by` names. A part that runs out of units shares them again.
fn deal(host: &impl Topology, policy: &Policy, units: &[Cpus], n_pes: usize) -> Vec<Cpus> {
    let level = policy.map_by.filter(|&level| level.is_domain() || policy.per_part.is_some());
    let mut parts: Vec<_> =
        host.parts(level.unwrap_or(Level::Node)).map(|part| (inside(&part, units), 0)).collect();
    let width = policy.width.unwrap_or(1);
    let mut turn = 0;
    let place = |pe| {
        let count = parts.len();
        let has_room = |&index: &usize| parts[index].1 + width <= parts[index].0.len();
        let index = match policy.per_part {
            Some(per_part) => pe / per_part % count,
            None => (turn..turn + count).map(|index| index % count).find(has_room).unwrap_or(turn % count),
        };
        turn = index + 1;
        let (units, used) = &mut parts[index];
        *used += width;
        (*used - width..*used)
            .take(units.len())
            .flat_map(|unit| &units[unit % units.len()])
            .copied()
            .collect()
    };
    (0..n_pes).map(place).collect()
}

/// Numbers the PEs in the order of the cores, or in turn across larger parts.
fn rank(host: &impl Topology, level: Level, units: &[Cpus], places: &mut [Cpus]) {
    let position = |parts: &[Cpus], place: &Cpus| parts.iter().position(|part| !part.is_disjoint(place));
    places.sort_by_cached_key(|place| position(units, place));
    if level.is_domain() {
        let domains: Vec<_> = host.parts(level).collect();
        let mut seen = vec![0; domains.len()];
        let mut turn = |place: &Cpus| {
            let seen = &mut seen[position(&domains, place).unwrap_or(0)];
            *seen += 1;
            *seen
        };
        let mut turns: Vec<_> = places.iter().map(|place| (turn(place), place.clone())).collect();
        turns.sort_by_key(|&(turn, _)| turn);
        places.iter_mut().zip(turns).for_each(|(place, (_, ranked))| *place = ranked);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::{Request, parse};
    use crate::policy::show_cpus;
    use crate::topology::tests::Machine;

    /// Two sockets of two cores, whose second threads are CPUs 4 to 7.
    fn placed(cpus: &str, flags: &str) -> String {
        placed_on(
            Machine::new(cpus, |cpu, level| if level <= Level::L2 { cpu % 4 } else { cpu % 4 / 2 }),
            flags,
        )
    }

    fn placed_on(host: Machine, flags: &str) -> String {
        let words = flags.split(' ').chain(["program"]).map(Into::into);
        let Ok(Request::Run(options)) = parse(words) else { panic!("{flags}") };
        let n_pes = options.count().unwrap_or_else(|| default_count(&host, &options.policy));
        bind(&host, &options.policy, n_pes).iter().map(show_cpus).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_policy_gives_its_cpus() {
        for (flags, expected) in [
            ("-np 2", "0-1,4-5 2-3,6-7"),
            ("-np 2 --bind-to core", "0,4 1,5"),
            ("-np 2 --map-by core", "0,4 1,5"),
            ("-np 5", ""),
            ("-np 2 --bind-to none", ""),
            ("-np 5 --bind-to core", "0,4 1,5 2,6 3,7 0,4"),
            ("--bind-to core:2", "0-1,4-5 2-3,6-7"),
            ("-np 1 --bind-to core:9", "0-7"),
            ("-np 3 --bind-to hwthread", "0 4 1"),
            ("-np 2 --bind-to hwthread:3", "0-1,4 2,5-6"),
            ("-np 3 --bind-to socket", "0-1,4-5 0-1,4-5 2-3,6-7"),
            ("-np 3 --map-by socket", "0,4 2-3,6-7 1,5"),
            ("-np 3 --map-by socket --rank-by core", "0,4 1,5 2-3,6-7"),
            ("-np 4 --rank-by socket", "0,4 2,6 1,5 3,7"),
            ("--map-by ppr:1:numa:PE=2", "0-1,4-5 2-3,6-7"),
            ("--map-by ppr:2:socket", "0,4 1,5 2,6 3,7"),
            ("-np 1 --map-by :OVERSUBSCRIBE", "0-7"),
            ("--use-hwthread-cpus", "0 4 1 5 2 6 3 7"),
            ("-np 2 --cpus-per-proc 3 --map-by :HWTCPUS", "0-1,4 2,5-6"),
            ("-np 2 --bind-to l2cache", "0,4 1,5"),
            ("-np 2 --map-by L3cache --bind-to l3cache", "0-1,4-5 2-3,6-7"),
            ("-np 2 --map-by L3 --bind-to L2", "0,4 2,6"),
            ("--npersocket 1", "0-1,4-5 2-3,6-7"),
            ("--rank-by span --ppr 2:package", "0,4 2,6 1,5 3,7"),
        ] {
            assert_eq!(placed("0-7", flags), expected, "{flags}");
        }
    }

    #[test]
    fn by_default_the_cores_are_shared_out_within_numa_nodes() {
        let part = |cpu, level| if level <= Level::L2 { cpu } else { cpu / 6 };
        for (cpus, n_pes, expected) in [
            ("0-23", 1, "0-23"),
            ("0-23", 2, "0-11 12-23"),
            ("0-23", 4, "0-5 6-11 12-17 18-23"),
            ("0-11", 3, "0-2 3-5 6-11"),
            ("0-11", 8, "0-1 2 3-4 5 6-7 8 9-10 11"),
            ("4-11", 4, "4-5 6-7 8-9 10-11"),
            ("4-7", 4, "4 5 6 7"),
        ] {
            assert_eq!(placed_on(Machine::new(cpus, part), &format!("-np {n_pes}")), expected);
        }
    }

    #[test]
    fn only_inherited_cpus_are_used() {
        assert_eq!(placed("1-3,7", "-np 3"), "1 2 3,7");
        assert_eq!(placed("1-3,7", "-np 4"), "");
        assert_eq!(placed("0,2-3", "-np 3 --map-by socket"), "0 2 3");
        assert_eq!(placed("0-2", "-np 3 --map-by socket"), "0 2 1");
    }
}
