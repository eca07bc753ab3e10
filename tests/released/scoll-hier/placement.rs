//! Which ranks are on which host.

use mca_abi::{Dest, Source};
use std::collections::HashMap;

/// Hosts are numbered in the order of their lowest ranks, which are their leaders.
pub struct Placement {
    /// For each host, its ranks in order.
    hosts: Vec<Vec<u32>>,
    /// For each rank, its host.
    homes: Vec<u32>,
}

impl Placement {
    /// Takes each rank's host, by any numbering.
    pub fn new(host_ids: impl Iterator<Item = u32>) -> Self {
        let (mut hosts, mut homes, mut numbers) = (Vec::new(), Vec::new(), HashMap::new());
        for (rank, id) in (0..).zip(host_ids) {
            let home = *numbers.entry(id).or_insert_with(|| {
                hosts.push(Vec::new());
                hosts.len() - 1
            });
            hosts[home].push(rank);
            homes.push(home as u32);
        }
        Self { hosts, homes }
    }

    pub fn size(&self) -> usize {
        self.homes.len()
    }

    pub fn host_count(&self) -> usize {
        self.hosts.len()
    }

    /// The most ranks that any host has.
    pub fn most_on_a_host(&self) -> usize {
        self.hosts.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn ranks_on(&self, host: usize) -> &[u32] {
        &self.hosts[host]
    }

    pub fn leaders(&self) -> Vec<u32> {
        self.hosts.iter().map(|ranks| ranks[0]).collect()
    }

    /// A rank's host, and its index among the ranks there.
    pub fn find(&self, rank: u32) -> (usize, usize) {
        let home = self.homes[rank as usize] as usize;
        (home, self.hosts[home].partition_point(|&lower| lower < rank))
    }

    /// Puts blocks that lie host by host in rank order.
    pub fn sort_blocks(&self, blocks: Dest<'_>, len_of: impl Fn(u32) -> usize) {
        if self.homes.is_sorted() {
            return;
        }
        let mut copy = Vec::new();
        blocks.source().append_to(&mut copy);
        let (mut rest, mut by_rank) = (Source::from(&copy[..]), vec![Source::EMPTY; self.size()]);
        for &rank in self.hosts.iter().flatten() {
            by_rank[rank as usize] = rest.part(0, len_of(rank));
            rest = rest.skip(len_of(rank));
        }
        let mut offset = 0;
        for block in by_rank {
            blocks.part(offset, block.len()).copy_from(block);
            offset += block.len();
        }
    }
}
