//! What Linux says of where a card is: its NUMA node, and its subnet.

use ipnet::IpNet;
use nix::{
    sched::{CpuSet, sched_getaffinity},
    unistd::Pid,
};
use std::{
    collections::BTreeMap,
    fs,
    net::IpAddr,
    path::{Path, PathBuf},
};

pub struct Topology {
    sysfs: PathBuf,
    /// By node, from the nearest of this PE's CPUs.
    distances: BTreeMap<u32, u32>,
}

impl Topology {
    pub fn of_this_pe() -> Self {
        let allowed = sched_getaffinity(Pid::from_raw(0)).unwrap_or_default();
        let cpus: Vec<_> = (0..CpuSet::count()).filter(|&cpu| allowed.is_set(cpu) == Ok(true)).collect();
        Self::read("/sys".as_ref(), &cpus)
    }

    fn read(sysfs: &Path, cpus: &[usize]) -> Self {
        let entries = fs::read_dir(sysfs.join("devices/system/node")).into_iter().flatten().flatten();
        let nodes: BTreeMap<u32, _> = entries
            .filter_map(|it| Some((it.file_name().to_str()?.strip_prefix("node")?.parse().ok()?, it.path())))
            .collect();
        let mut distances = BTreeMap::new();
        for ours in
            nodes.values().filter(|node| cpus.iter().any(|cpu| node.join(format!("cpu{cpu}")).exists()))
        {
            let row = fs::read_to_string(ours.join("distance")).unwrap_or_default();
            for (&node, distance) in nodes.keys().zip(row.split_whitespace().flat_map(str::parse::<u32>)) {
                let least = distances.entry(node).or_insert(distance);
                *least = distance.min(*least);
            }
        }
        Self { sysfs: sysfs.into(), distances }
    }

    /// Older versions of the verbs provider give a card's name, but not its PCI address.
    pub fn distance_to(&self, card: &str, pci_address: Option<&str>) -> Option<u32> {
        let device = match pci_address {
            Some(address) => format!("bus/pci/devices/{address}"),
            None => format!("class/infiniband/{card}/device"),
        };
        let node = fs::read_to_string(self.sysfs.join(device).join("numa_node")).ok()?;
        self.distances.get(&node.trim().parse().ok()?).copied()
    }
}

/// That of one of this host's addresses. An IPv6 link-local one is the same on every network, so it has none.
pub fn subnet_of(address: IpAddr) -> Option<IpNet> {
    let mut networks = mca_net::interfaces().ok()?.into_iter().map(|interface| interface.network);
    networks.find(|network| network.addr() == address).map(|network| network.trunc())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_is_as_far_as_its_node_is_from_the_nearest_cpu() {
        let sysfs = tempfile::tempdir().unwrap();
        for (file, text) in [
            ("devices/system/node/online", "0,2,10\n"),
            ("devices/system/node/node0/cpu0", ""),
            ("devices/system/node/node0/distance", "10 12 32\n"),
            ("devices/system/node/node2/cpu1", ""),
            ("devices/system/node/node2/distance", "12 10 31\n"),
            ("devices/system/node/node10/cpu2", ""),
            ("devices/system/node/node10/distance", "32 31 10\n"),
            ("bus/pci/devices/0000:41:00.0/numa_node", "2\n"),
            ("class/infiniband/mlx5_1/device/numa_node", "10\n"),
            ("class/infiniband/mlx5_2/device/numa_node", "-1\n"),
        ] {
            let path = sysfs.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let cards = [("cxi0", Some("0000:41:00.0")), ("mlx5_1", None), ("mlx5_2", None), ("rxe0", None)];
        let distances = |cpus| {
            let topology = Topology::read(sysfs.path(), cpus);
            cards.map(|(card, pci_address)| topology.distance_to(card, pci_address))
        };
        assert_eq!(distances(&[0]), [Some(12), Some(32), None, None]);
        assert_eq!(distances(&[0, 2]), [Some(12), Some(10), None, None]);
        assert_eq!(distances(&[]), [None; 4]);
    }

    #[test]
    fn an_address_of_this_host_has_its_interfaces_subnet() {
        assert_eq!(subnet_of([127, 0, 0, 1].into()), "127.0.0.0/8".parse().ok());
        assert_eq!(subnet_of([192, 0, 2, 255].into()), None);
    }
}
