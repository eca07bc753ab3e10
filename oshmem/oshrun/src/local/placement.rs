//! Decides which CPUs each PE gets.

use super::topology::Topology;
use crate::policy::{Binding, Cpus, Level, Policy};

/// The number of PEs that fills the host.
pub fn default_count(host: &impl Topology, policy: &Policy) -> usize {
    match policy.per_part.zip(policy.map_by) {
        Some((per_part, level)) => per_part * host.parts(level).count(),
        None => (host.parts(unit(policy)).count() / policy.width.unwrap_or(1)).max(1),
    }
}

/// The CPUs of each PE, or nothing if the PEs are left as free as oshrun is.
pub fn bind(host: &impl Topology, policy: &Policy, n_pes: usize) -> Vec<Cpus> {
    let unbound = || if policy.cpus.is_some() { vec![host.cpus().clone(); n_pes] } else { Vec::new() };
    let needed = n_pes * policy.width.unwrap_or(1);
    let is_automatic = policy.binding == Binding::Automatic;
    if policy.binding == Binding::None || is_automatic && needed > host.cpus().len() {
        return unbound();
    }
    let fills_in_order = policy.per_part.is_none() && !policy.map_by.is_some_and(Level::is_domain);
    let units = units(host, unit(policy), if fills_in_order { needed } else { usize::MAX });
    if is_automatic && needed > units.len() {
        return unbound();
    }
    let mut places = deal(host, policy, &units, n_pes);
    if let Some(level) = policy.rank_by {
        rank(host, level, &units, &mut places);
    }
    let Binding::To(level @ (Level::Numa | Level::Socket)) = policy.binding else { return places };
    let domains: Vec<_> = host.parts(level).collect();
    let widen =
        |place| domains.iter().filter(|domain| !domain.is_disjoint(place)).flatten().copied().collect();
    places.iter().map(widen).collect()
}

/// What PEs are given one or several of.
fn unit(policy: &Policy) -> Level {
    match (policy.binding, policy.map_by) {
        (Binding::To(level @ (Level::Thread | Level::Core)), _) => level,
        (_, Some(Level::Thread)) => Level::Thread,
        _ => Level::Core,
    }
}

/// The first `limit` cores, or hardware threads with those of one core together.
fn units(host: &impl Topology, unit: Level, limit: usize) -> Vec<Cpus> {
    let cores = host.parts(Level::Core);
    match unit {
        Level::Thread => cores.flatten().map(|cpu| Cpus::from([cpu])).take(limit).collect(),
        _ => cores.take(limit).collect(),
    }
}

/// Deals PEs in turn to the parts that `--map-by` names. A part that runs out of units shares them again.
fn deal(host: &impl Topology, policy: &Policy, units: &[Cpus], n_pes: usize) -> Vec<Cpus> {
    let level = policy.map_by.filter(|&level| level.is_domain() || policy.per_part.is_some());
    let inside = |part: Cpus| units.iter().filter(|unit| !unit.is_disjoint(&part)).collect::<Vec<_>>();
    let mut parts: Vec<_> = host.parts(level.unwrap_or(Level::Node)).map(|part| (inside(part), 0)).collect();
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
        (*used - width..*used).take(units.len()).flat_map(|unit| units[unit % units.len()]).copied().collect()
    };
    (0..n_pes).map(place).collect()
}

/// Numbers the PEs in the order of the cores, or in turn across sockets or NUMA nodes.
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
    use crate::policy::{cpu_list, show_cpus};

    /// Two sockets of two cores, whose second threads are CPUs 4 to 7.
    struct TwoSockets(Cpus);

    impl Topology for TwoSockets {
        fn cpus(&self) -> &Cpus {
            &self.0
        }

        fn siblings(&self, cpu: usize, level: Level) -> Option<Cpus> {
            let part = |cpu| if level == Level::Core { cpu % 4 } else { cpu % 4 / 2 };
            Some((0..8).filter(|&other| part(other) == part(cpu)).collect())
        }
    }

    fn placed(cpus: &str, flags: &str) -> String {
        let words = flags.split(' ').chain(["program"]).map(Into::into);
        let Ok(Request::Run(options)) = parse(words) else { panic!("{flags}") };
        let host = TwoSockets(cpu_list(cpus).unwrap());
        let n_pes = options.count().unwrap_or_else(|| default_count(&host, &options.policy));
        bind(&host, &options.policy, n_pes).iter().map(show_cpus).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_policy_gives_its_cpus() {
        for (flags, expected) in [
            ("-np 2", "0,4 1,5"),
            ("-np 5", ""),
            ("-np 2 --bind-to none", ""),
            ("-np 5 --bind-to core", "0,4 1,5 2,6 3,7 0,4"),
            ("--bind-to core:2", "0-1,4-5 2-3,6-7"),
            ("-np 1 --bind-to core:9", "0-7"),
            ("-np 3 --bind-to hwthread", "0 4 1"),
            ("-np 2 --bind-to hwthread:3", "0-1,4 2,5-6"),
            ("-np 3 --bind-to socket", "0-1,4-5 0-1,4-5 2-3,6-7"),
            ("-np 3 --map-by socket", "0,4 2,6 1,5"),
            ("-np 3 --map-by socket --rank-by core", "0,4 1,5 2,6"),
            ("-np 4 --rank-by socket", "0,4 2,6 1,5 3,7"),
            ("--map-by ppr:1:numa:PE=2", "0-1,4-5 2-3,6-7"),
            ("--map-by ppr:2:socket", "0,4 1,5 2,6 3,7"),
            ("-np 2 --map-by :OVERSUBSCRIBE", "0,4 1,5"),
        ] {
            assert_eq!(placed("0-7", flags), expected, "{flags}");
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
