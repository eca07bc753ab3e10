//! Where a PE listens for TCP, as it tells other hosts.

use crate::interfaces::{Interface, MAX_OFFERED, likeliest_first};
use socket2::SockAddr;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoint {
    pub port: u16,
    pub addresses: Vec<IpAddr>,
}

impl Endpoint {
    pub const MAX_ENCODED: usize = size_of::<u16>() + MAX_OFFERED * size_of::<Ipv6Addr>();

    /// The port, then sixteen bytes for each address.
    pub fn encode(&self) -> Vec<u8> {
        let widen = |address: &IpAddr| match address {
            IpAddr::V4(v4) => v4.to_ipv6_mapped().octets(),
            IpAddr::V6(v6) => v6.octets(),
        };
        self.port.to_le_bytes().into_iter().chain(self.addresses.iter().flat_map(widen)).collect()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (&port, addresses) = bytes.split_first_chunk()?;
        let addresses = addresses.as_chunks().0.iter().take(MAX_OFFERED);
        Some(Self {
            port: u16::from_le_bytes(port),
            addresses: addresses.map(|&octets| Ipv6Addr::from(octets).to_canonical()).collect(),
        })
    }

    /// What a host with the interfaces `ours` should dial, likeliest first.
    pub fn seen_from(mut self, ours: &[Interface]) -> Vec<SockAddr> {
        likeliest_first(&mut self.addresses, ours);
        self.addresses.into_iter().map(|address| SocketAddr::new(address, self.port).into()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_families_survive_the_trip() {
        let addresses = ["172.17.0.1", "fd01::6"].map(|address| address.parse().unwrap()).into();
        let endpoint = Endpoint { port: 40_001, addresses };
        assert_eq!(Endpoint::decode(&endpoint.encode()), Some(endpoint));
        assert_eq!(Endpoint::decode(&[1]), None);
    }
}
