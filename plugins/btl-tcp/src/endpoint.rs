//! Where this PE listens, and the card that tells its peers so: a port, then addresses.

use mca_net::{Filter, FilterError, Interface, Ports, SockAddr, Socket};
use mca_params::Size;
use mca_registry::Refusal;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

mca_params::parameters! {
    pub struct Params, prefix "btl_tcp_" {
        /// The only interfaces to use between hosts: names, and networks such as 10.1.0.0/16 or
        /// fd00::/8, separated by commas.
        if_include: String = "";
        /// Interfaces not to use between hosts. Set this or if_include, not both.
        if_exclude: String = "127.0.0.1/8,sppp";
        /// The first port to listen on.
        port_min_v4: u16 = "1024";
        /// How many ports to try. In a job that spans hosts, each PE needs two.
        port_range_v4: u16 = "64511";
        /// The first port to listen on where only IPv6 is used.
        port_min_v6: u16 = "1024";
        /// How many ports to try where only IPv6 is used.
        port_range_v6: u16 = "64511";
        /// Each socket's send buffer; 0 lets the kernel tune it.
        sndbuf: Size = "0";
        /// Each socket's receive buffer; 0 lets the kernel tune it.
        rcvbuf: Size = "0";
    }
}

pub struct Endpoint {
    pub listener: Socket,
    pub buffer_sizes: [usize; 2],
    port: u16,
    offered: Vec<IpAddr>,
    interfaces: Vec<Interface>,
}

impl Endpoint {
    pub fn open(params: &Params, n_hosts: u32) -> Result<Self, Refusal> {
        let misconfigured = |error: FilterError| Refusal::Failed(format!("btl_tcp_{error}"));
        let filter = Filter::new(&params.if_include, &params.if_exclude).map_err(misconfigured)?;
        let (mut interfaces, mut offered) = (Vec::new(), Vec::new());
        if n_hosts > 1 || !params.if_include.is_empty() {
            interfaces = mca_net::interfaces()
                .map_err(|error| Refusal::Failed(format!("cannot list interfaces: {error}")))?;
            offered = filter.select(&interfaces).map_err(misconfigured)?;
        }
        let is_ipv6 = offered.first().is_some_and(IpAddr::is_ipv6);
        if n_hosts == 1 {
            offered = vec![if is_ipv6 { Ipv6Addr::LOCALHOST.into() } else { Ipv4Addr::LOCALHOST.into() }];
        }
        let ports = if is_ipv6 {
            Ports { min: params.port_min_v6, count: params.port_range_v6 }
        } else {
            Ports { min: params.port_min_v4, count: params.port_range_v4 }
        };
        let buffer_sizes = [params.sndbuf.0, params.rcvbuf.0];
        let deaf = |error| Refusal::Failed(format!("cannot listen on {}: {error}", offered[0]));
        let listener =
            mca_net::listen_tcp(mca_net::binding_for(&offered), ports, buffer_sizes).map_err(deaf)?;
        let port = mca_net::port_of(&listener).map_err(deaf)?;
        Ok(Self { listener, buffer_sizes, port, offered, interfaces })
    }

    pub fn card(&self) -> Vec<u8> {
        [&self.port.to_le_bytes()[..], &mca_net::encode_addresses(&self.offered)].concat()
    }

    /// The addresses on a peer's card, likeliest first.
    pub fn addresses_on(&self, card: &[u8]) -> Option<Vec<SockAddr>> {
        let (port, addresses) = card.split_first_chunk()?;
        let mut addresses = mca_net::decode_addresses(addresses);
        mca_net::likeliest_first(&mut addresses, &self.interfaces);
        Some(
            addresses
                .into_iter()
                .map(|address| SocketAddr::new(address, u16::from_le_bytes(*port)).into())
                .collect(),
        )
    }
}
