//! Which host each PE is on. Blocks, round-robin and their mixture each take one [`Stretch`].

/// Consecutive PEs, dealt in turn to consecutive hosts, `block` at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stretch {
    first_pe: u32,
    n_pes: u32,
    first_host: u32,
    n_hosts: u32,
    block: u32,
}

impl Stretch {
    /// The longest one that begins at `first_pe`.
    fn longest(host_of: &[u32], first_pe: usize) -> Self {
        let (rest, first_host) = (&host_of[first_pe..], host_of[first_pe]);
        let block = rest.iter().take_while(|&&host| host == first_host).count();
        let is_in_turn = |(hosts, host): &(&[u32], u32)| hosts.iter().all(|any| any == host);
        let n_hosts = rest.chunks(block).zip(first_host..).take_while(is_in_turn).count() as u32;
        let open = Self { first_pe: first_pe as u32, n_pes: 0, first_host, n_hosts, block: block as u32 };
        let n_pes = rest.iter().zip(open.first_pe..).take_while(|&(&host, pe)| open.host_of(pe) == host);
        Self { n_pes: n_pes.count() as u32, ..open }
    }

    fn host_of(&self, pe: u32) -> u32 {
        self.first_host + (pe - self.first_pe) / self.block % self.n_hosts
    }

    /// How many PEs one turn of all the hosts takes.
    fn cycle(&self) -> u64 {
        u64::from(self.block) * u64::from(self.n_hosts)
    }

    /// How many of the first `n_pes` go to `host`.
    fn count(&self, host: u32, n_pes: u32) -> u32 {
        let (n_pes, block) = (u64::from(n_pes), u64::from(self.block));
        let before = u64::from(host - self.first_host) * block;
        (n_pes / self.cycle() * block + (n_pes % self.cycle()).saturating_sub(before).min(block)) as u32
    }

    fn pe_at(&self, host: u32, index: u32) -> u32 {
        let turn = (u64::from(index / self.block) * self.cycle()) as u32;
        self.first_pe + turn + (host - self.first_host) * self.block + index % self.block
    }
}

/// A host's part of a stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Share {
    host: u32,
    /// How many PEs the host has in earlier stretches.
    first_index: u32,
    stretch: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Placement {
    stretches: Vec<Stretch>,
    /// Sorted.
    shares: Vec<Share>,
    host_sizes: Vec<u32>,
}

impl Placement {
    /// Takes each PE's host. Hosts are numbered in the order of their first PEs.
    pub fn encode(host_of: &[u32]) -> Vec<u8> {
        let (mut bytes, mut pe) = (Vec::new(), 0);
        while pe < host_of.len() {
            let Stretch { n_pes, first_host, n_hosts, block, .. } = Stretch::longest(host_of, pe);
            bytes.extend([n_pes, first_host, n_hosts, block].map(u32::to_le_bytes).as_flattened());
            pe += n_pes as usize;
        }
        bytes
    }

    /// `None` unless `bytes` place exactly `all_pes` PEs, and leave no host empty.
    pub fn decode(bytes: &[u8], all_pes: u32) -> Option<Self> {
        let (mut stretches, mut shares, mut host_sizes) = (Vec::new(), Vec::new(), Vec::new());
        let mut first_pe = 0;
        for words in bytes.as_chunks().0.as_chunks().0 {
            let [n_pes, first_host, n_hosts, block] = words.map(u32::from_le_bytes);
            let stretch = Stretch { first_pe, n_pes, first_host, n_hosts, block };
            first_pe = first_pe.checked_add(n_pes).filter(|&end| end <= all_pes)?;
            let reaches_every_host = stretch.cycle() > 0 && stretch.cycle() - u64::from(block) < n_pes.into();
            if !reaches_every_host || first_host as usize > host_sizes.len() {
                return None;
            }
            host_sizes.resize(host_sizes.len().max((first_host + n_hosts) as usize), 0);
            for host in first_host..first_host + n_hosts {
                let size = &mut host_sizes[host as usize];
                shares.push(Share { host, first_index: *size, stretch: stretches.len() as u32 });
                *size += stretch.count(host, n_pes);
            }
            stretches.push(stretch);
        }
        shares.sort_unstable();
        (first_pe == all_pes).then_some(Self { stretches, shares, host_sizes })
    }

    pub fn n_hosts(&self) -> u32 {
        self.host_sizes.len() as u32
    }

    pub fn host_size(&self, host: u32) -> u32 {
        self.host_sizes[host as usize]
    }

    fn stretch_of(&self, pe: u32) -> usize {
        self.stretches.partition_point(|stretch| stretch.first_pe + stretch.n_pes <= pe)
    }

    pub fn host_of(&self, pe: u32) -> u32 {
        self.stretches[self.stretch_of(pe)].host_of(pe)
    }

    /// How many lower PEs share `pe`'s host.
    pub fn index_on_host(&self, pe: u32) -> u32 {
        let number = self.stretch_of(pe);
        let (stretch, host) = (&self.stretches[number], self.stretches[number].host_of(pe));
        let share = self.shares.partition_point(|share| (share.host, share.stretch) < (host, number as u32));
        self.shares[share].first_index + stretch.count(host, pe - stretch.first_pe)
    }

    pub fn pe_on_host(&self, host: u32, index: u32) -> u32 {
        assert!(index < self.host_size(host), "host {host} has no PE at index {index}");
        let after = self.shares.partition_point(|share| (share.host, share.first_index) <= (host, index));
        let share = self.shares[after - 1];
        self.stretches[share.stretch as usize].pe_at(host, index - share.first_index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks every answer against the plain list, and gives the count of stretches.
    fn stretches(labels: impl Iterator<Item = u32>) -> usize {
        let (mut hosts, mut host_of) = (Vec::<(u32, Vec<u32>)>::new(), Vec::new());
        for (label, pe) in labels.zip(0..) {
            let host = hosts.iter().position(|host| host.0 == label).unwrap_or_else(|| {
                hosts.push((label, Vec::new()));
                hosts.len() - 1
            });
            hosts[host].1.push(pe);
            host_of.push(host as u32);
        }
        let placement = Placement::decode(&Placement::encode(&host_of), host_of.len() as u32).unwrap();
        assert_eq!(placement.n_hosts() as usize, hosts.len());
        for ((_, pes), host) in hosts.iter().zip(0..) {
            assert_eq!(placement.host_size(host) as usize, pes.len());
            for (&pe, index) in pes.iter().zip(0..) {
                assert_eq!((placement.host_of(pe), placement.index_on_host(pe)), (host, index));
                assert_eq!(placement.pe_on_host(host, index), pe);
            }
        }
        placement.stretches.len()
    }

    #[test]
    fn blocks_and_rounds_take_one_stretch_even_if_the_last_is_short() {
        for (block, n_hosts) in [(1000, 1), (128, 8), (1, 7), (4, 7), (1, 1000)] {
            assert_eq!(stretches((0..1000).map(|pe| pe / block % n_hosts)), 1);
        }
    }

    #[test]
    fn any_placement_is_kept() {
        let mut random = fastrand::Rng::with_seed(1);
        for (n_pes, n_hosts) in (1..60).flat_map(|n_pes| (1..8).map(move |n_hosts| (n_pes, n_hosts))) {
            assert!(stretches((0..n_pes).map(|_| random.u32(..n_hosts))) <= n_pes);
        }
    }
}
