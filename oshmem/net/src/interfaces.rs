//! This host's addresses, and which of them to offer to peers.

use ipnet::IpNet;
use nix::net::if_::InterfaceFlags;
use nix::sys::socket::SockaddrStorage;
use std::net::IpAddr;
use std::{fmt, io};

/// Open MPI's default for `if_exclude`. It gives way to an `if_include`.
pub const DEFAULT_EXCLUDE: &str = "127.0.0.1/8,sppp";
/// The most addresses that a host offers.
pub const MAX_OFFERED: usize = 16;

/// One address of an interface that is up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    pub name: String,
    pub network: IpNet,
}

impl fmt::Display for Interface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.network)
    }
}

/// This host's addresses, IPv4 first. IPv6 link-local ones mean nothing to a peer and are left out.
pub fn interfaces() -> io::Result<Vec<Interface>> {
    fn ip(address: SockaddrStorage) -> Option<IpAddr> {
        let v4 = address.as_sockaddr_in().map(|v4| v4.ip().into());
        v4.or(address.as_sockaddr_in6().map(|v6| v6.ip().into()))
    }
    let mut found: Vec<_> = nix::ifaddrs::getifaddrs()?
        .filter(|entry| entry.flags.contains(InterfaceFlags::IFF_UP))
        .filter_map(|entry| {
            let network = IpNet::with_netmask(ip(entry.address?)?, ip(entry.netmask?)?).ok()?;
            let link_local = matches!(network.addr(), IpAddr::V6(v6) if v6.is_unicast_link_local());
            (!link_local).then_some(Interface { name: entry.interface_name, network })
        })
        .collect();
    found.sort_by_key(|interface| interface.network.addr().is_ipv6());
    Ok(found)
}

/// A mistake in `if_include` or `if_exclude`. The text begins with that name, for callers to prefix.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FilterError {
    #[error("if_include ({0}) and if_exclude ({1}) are both set; set only one")]
    Both(String, String),
    #[error("{0} has {1:?}, which is neither an interface's name nor a network such as 10.1.0.0/16")]
    Malformed(&'static str, String),
    #[error("{0} ({1}) leaves no interface; this host has {2}")]
    NoneLeft(&'static str, String, String),
}

#[derive(Debug)]
enum Pattern {
    Name(String),
    Network(IpNet),
}

/// A choice of interfaces, from comma-separated names and networks.
#[derive(Debug)]
pub struct Filter {
    includes: bool,
    list: String,
    patterns: Vec<Pattern>,
}

impl Filter {
    pub fn new(include: &str, exclude: &str) -> Result<Self, FilterError> {
        let (include, exclude) = (include.trim(), exclude.trim());
        let exclude = if exclude == DEFAULT_EXCLUDE { "" } else { exclude };
        let includes = !include.is_empty();
        if includes && !exclude.is_empty() {
            return Err(FilterError::Both(include.to_owned(), exclude.to_owned()));
        }
        let list = if includes { include } else { exclude };
        let mut filter = Self { includes, list: list.to_owned(), patterns: Vec::new() };
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            filter.patterns.push(match item.parse().or_else(|_| item.parse::<IpAddr>().map(IpNet::from)) {
                Ok(network) => Pattern::Network(network),
                Err(_) if item.contains(['/', ' ']) => {
                    return Err(FilterError::Malformed(filter.name(), item.to_owned()));
                }
                Err(_) => Pattern::Name(item.to_owned()),
            });
        }
        Ok(filter)
    }

    fn name(&self) -> &'static str {
        if self.includes { "if_include" } else { "if_exclude" }
    }

    fn allows(&self, interface: &Interface) -> bool {
        let matches = |pattern: &Pattern| match pattern {
            // "eth0:1" is a second address of eth0.
            Pattern::Name(name) => *name == interface.name || interface.name.split(':').next() == Some(name),
            Pattern::Network(network) => network.contains(&interface.network.addr()),
        };
        self.patterns.iter().any(matches) == self.includes
    }

    /// The addresses to offer to other hosts. Loopback is among them only if nothing else is.
    pub fn select(&self, interfaces: &[Interface]) -> Result<Vec<IpAddr>, FilterError> {
        let allowed = interfaces.iter().filter(|interface| self.allows(interface));
        let (loopback, outward): (Vec<_>, Vec<_>) =
            allowed.map(|interface| interface.network.addr()).partition(IpAddr::is_loopback);
        let mut offered = if outward.is_empty() { loopback } else { outward };
        if offered.is_empty() {
            let all: Vec<_> = interfaces.iter().map(Interface::to_string).collect();
            let all = if all.is_empty() { "none that is up".to_owned() } else { all.join(", ") };
            return Err(FilterError::NoneLeft(self.name(), self.list.clone(), all));
        }
        offered.truncate(MAX_OFFERED);
        Ok(offered)
    }
}

/// Orders another host's addresses: those on one of our networks, then routed ones, and last those
/// that we have too, such as a container bridge's, which most likely lead back to this host.
pub fn likeliest_first(addresses: &mut [IpAddr], ours: &[Interface]) {
    addresses.sort_by_key(|address| {
        let shared = ours.iter().any(|interface| interface.network.addr() == *address);
        (shared, !ours.iter().any(|interface| interface.network.contains(address)))
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn host() -> Vec<Interface> {
        [("lo", "127.0.0.1/8"), ("eth0", "10.1.0.5/16"), ("docker0", "172.17.0.1/16"), ("eth0", "fd00::5/64")]
            .map(|(name, network)| Interface { name: name.into(), network: network.parse().unwrap() })
            .into()
    }

    fn offered(include: &str, exclude: &str) -> String {
        match Filter::new(include, exclude).and_then(|filter| filter.select(&host())) {
            Ok(addresses) => addresses.iter().map(IpAddr::to_string).collect::<Vec<_>>().join(" "),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn names_and_networks_choose_addresses() {
        assert_eq!(offered("", ""), "10.1.0.5 172.17.0.1 fd00::5");
        assert_eq!(offered("", "docker0, fd00::/8,"), "10.1.0.5");
        assert_eq!(offered("eth0", DEFAULT_EXCLUDE), "10.1.0.5 fd00::5");
        assert_eq!(offered("10.1.2.3/8,172.17.0.1", ""), "10.1.0.5 172.17.0.1");
        assert_eq!(offered("lo", ""), "127.0.0.1");
    }

    #[test]
    fn mistakes_are_explained() {
        assert!(offered("eth0", "lo").contains("set only one"));
        assert!(offered("10.1.0.0/33", "").starts_with("if_include has \"10.1.0.0/33\""));
        assert!(
            offered("eth", "")
                .starts_with("if_include (eth) leaves no interface; this host has lo 127.0.0.1/8, eth0")
        );
    }

    #[test]
    fn a_neighbours_address_comes_first_and_a_shared_bridge_last() {
        let parse = |addresses: [&str; 3]| addresses.map(|address| address.parse::<IpAddr>().unwrap());
        let mut theirs = parse(["172.17.0.1", "fd01::6", "10.1.0.6"]);
        likeliest_first(&mut theirs, &host());
        assert_eq!(theirs, parse(["10.1.0.6", "fd01::6", "172.17.0.1"]));
    }
}
