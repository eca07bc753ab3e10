//! What each leader tells PE 0 of its host, and what PE 0 makes of that for everyone.

use super::{Placement, Table};
use std::collections::HashMap;

/// What a PE knows of where it runs.
pub struct Identity {
    /// Equal for PEs whose CPUs are numbered alike, even in different containers.
    pub kernel: Vec<u8>,
    pub host_name: String,
    /// A bit for each CPU that it may use.
    pub cpus: Vec<u8>,
}

pub fn add_cpus(all: &mut Vec<u8>, more: &[u8]) {
    all.resize(all.len().max(more.len()), 0);
    all.iter_mut().zip(more).for_each(|(all, more)| *all |= more);
}

/// One host, as its leader describes it.
pub struct Summary(Table);

impl Summary {
    /// `identity` has all the PEs' CPUs. A job on one host has no `endpoint` and no `ports`.
    pub fn new(identity: &Identity, endpoint: &[u8], pes: &[u32], ports: &[u8]) -> Self {
        let pes: Vec<_> = pes.iter().flat_map(|pe| pe.to_le_bytes()).collect();
        let Identity { kernel, host_name, cpus } = identity;
        Self(Table::new(&[&pes[..], kernel, cpus, host_name.as_bytes(), endpoint, ports]))
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        Table::decode(bytes, 6).map(Self)
    }

    pub fn bytes(&self) -> &[u8] {
        self.0.bytes()
    }

    pub fn pes(&self) -> impl ExactSizeIterator<Item = u32> {
        self.0.get(0).as_chunks().0.iter().map(|&pe| u32::from_le_bytes(pe))
    }

    fn kernel(&self) -> &[u8] {
        self.0.get(1)
    }

    fn cpus(&self) -> &[u8] {
        self.0.get(2)
    }

    fn name(&self) -> &[u8] {
        self.0.get(3)
    }

    fn endpoint(&self) -> &[u8] {
        self.0.get(4)
    }

    fn ports(&self) -> &[u8] {
        self.0.get(5)
    }
}

/// Gives two fields: the hosts, for every PE, and a table of each host's ports, for the leaders.
pub fn compile(mut hosts: Vec<Summary>, n_pes: u32) -> Option<Table> {
    hosts.sort_by_key(|host| host.pes().next());
    let mut host_of = vec![None; n_pes as usize];
    let mut machines = HashMap::<_, (usize, Vec<u8>)>::new();
    for (host, number) in hosts.iter().zip(0..) {
        for pe in host.pes() {
            *host_of.get_mut(pe as usize)? = Some(number);
        }
        let (pes, cpus) = machines.entry(host.kernel()).or_default();
        *pes += host.pes().len();
        add_cpus(cpus, host.cpus());
    }
    let pes_per_cpu = |host: &Summary| {
        let (pes, cpus) = &machines[host.kernel()];
        let cpus = cpus.iter().map(|byte| byte.count_ones() as usize).sum::<usize>();
        u8::try_from(pes.div_ceil(cpus.max(1))).unwrap_or(u8::MAX)
    };
    let column = |field: fn(&Summary) -> &[u8]| Table::new(&hosts.iter().map(field).collect::<Vec<_>>());
    let for_everyone = Table::new(&[
        &Placement::encode(&host_of.into_iter().collect::<Option<Vec<_>>>()?)[..],
        column(Summary::name).bytes(),
        column(Summary::endpoint).bytes(),
        &hosts.iter().map(pes_per_cpu).collect::<Vec<_>>(),
    ]);
    Some(Table::new(&[for_everyone.bytes(), column(Summary::ports).bytes()]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::Directory;

    /// As PE 0 sees hosts given by kernel, CPUs and PEs.
    fn directory(hosts: &[(u8, &[u8], &[u32])]) -> Directory {
        let summary = |&(kernel, cpus, pes): &(u8, &[u8], &[u32])| {
            let identity =
                Identity { kernel: vec![kernel], host_name: format!("h{kernel}"), cpus: cpus.into() };
            Summary::new(&identity, &[], pes, &[])
        };
        let n_pes = hosts.iter().map(|host| host.2.len() as u32).sum();
        let census = compile(hosts.iter().map(summary).collect(), n_pes).unwrap();
        Directory::decode(census.get(0), 0, n_pes).unwrap()
    }

    #[test]
    fn hosts_are_numbered_by_their_first_pes() {
        let directory = directory(&[(7, &[1], &[3]), (9, &[3], &[0, 2]), (4, &[1], &[1])]);
        assert_eq!([0, 1, 2, 3].map(|pe| directory.placement.host_of(pe)), [0, 1, 0, 2]);
        assert_eq!(directory.host_name(2), "h7");
    }

    #[test]
    fn crowding_counts_the_union_of_the_cpus_of_one_kernels_containers() {
        assert_eq!(directory(&[(1, &[1], &[0]), (1, &[0, 1], &[1]), (2, &[1], &[2, 3])]).pes_per_cpu, 1);
        assert_eq!(directory(&[(1, &[4], &[0]), (1, &[4], &[1]), (2, &[255], &[2])]).pes_per_cpu, 2);
    }

    #[test]
    fn crowding_is_rounded_up_and_stops_at_255() {
        let of = |n_pes: u32| directory(&[(1, &[3], &Vec::from_iter(0..n_pes))]).pes_per_cpu;
        assert_eq!([1, 2, 3, 256, 600].map(of), [1, 1, 2, 128, 255]);
    }
}
