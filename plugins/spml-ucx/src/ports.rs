//! This host's network ports, and those that UCX is the wrong way to use.

use crate::{library::Version, transports::Resources};
use std::{fs, path::Path};

/// A kernel driver whose network libfabric drives better, and that network's name.
const FOR_LIBFABRIC: [(&str, &str); 3] = [("cxi", "Slingshot"), ("hfi1", "Omni-Path"), ("efa", "EFA")];
/// Before it, UCX tells IPv4 from IPv6 by a field that only Mellanox cards fill in.
const FIRST_FOR_ANY_ROCE: Version = Version(1, 19);

#[derive(Default)]
pub struct Port {
    /// As UCX spells it: `card:number`.
    name: String,
    driver: String,
    is_ethernet: bool,
}

/// Those that are up. Slingshot's cards have a class of their own, and no verbs.
pub fn active() -> Vec<Port> {
    let entries =
        |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let says =
        |file, word| fs::read_to_string::<std::path::PathBuf>(file).is_ok_and(|text| text.contains(word));
    let mut ports: Vec<_> = entries("/sys/class/cxi".as_ref())
        .map(|_| Port { driver: "cxi".into(), ..Port::default() })
        .collect();
    for card in entries("/sys/class/infiniband".as_ref()) {
        for port in entries(&card.join("ports")).filter(|port| says(port.join("state"), "ACTIVE")) {
            ports.push(Port {
                name: format!("{}:{}", name(&card), name(&port)),
                driver: name(&fs::read_link(card.join("device/driver")).unwrap_or_default()),
                is_ethernet: says(port.join("link_layer"), "Ethernet"),
            });
        }
    }
    ports
}

/// Its hosts often have another RDMA card, for storage or management, which UCX would take.
pub fn network_for_libfabric(ports: &[Port]) -> Option<&'static str> {
    let is_here = |driver| ports.iter().any(|port| port.driver == driver);
    FOR_LIBFABRIC.into_iter().find(|&(driver, _)| is_here(driver)).map(|(_, network)| network)
}

/// Whether UCX would drop the IPv4 datagrams that make its connections, on every port that it has taken.
pub fn drops_datagrams(version: Version, resources: &Resources, ports: &[Port]) -> bool {
    let mut taken =
        ports.iter().filter(|port| resources.0.contains(&format!("ud_verbs/{}", port.name))).peekable();
    version < FIRST_FOR_ANY_ROCE
        && taken.peek().is_some()
        && taken.all(|port| port.is_ethernet && !port.driver.starts_with("mlx"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ports(drivers: &[&str], is_ethernet: bool) -> Vec<Port> {
        drivers
            .iter()
            .map(|&driver| Port { name: format!("{driver}:1"), driver: driver.into(), is_ethernet })
            .collect()
    }

    #[test]
    fn a_second_card_does_not_take_a_job_from_libfabrics_network() {
        let network = |drivers| network_for_libfabric(&ports(drivers, false));
        assert_eq!(network(&["mlx5_core", "cxi"]), Some("Slingshot"));
        assert_eq!(network(&["bnxt_en", "hfi1"]), Some("Omni-Path"));
        assert_eq!(network(&["efa", "efa"]), Some("EFA"));
        assert_eq!(network(&["mlx5_core", "bnxt_en"]), None);
        assert_eq!(network(&[]), None);
    }

    #[test]
    fn an_older_ucx_drops_datagrams_only_on_other_makers_roce() {
        let drops = |minor, taken: &[&str], is_ethernet| {
            let resources = Resources(taken.iter().map(|card| format!("ud_verbs/{card}:1")).collect());
            drops_datagrams(Version(1, minor), &resources, &ports(&["rxe", "mlx5_core"], is_ethernet))
        };
        assert!(drops(13, &["rxe"], true) && drops(18, &["rxe"], true));
        assert!(!drops(19, &["rxe"], true) && !drops(13, &["rxe"], false));
        assert!(!drops(13, &["rxe", "mlx5_core"], true) && !drops(13, &[], true));
    }
}
