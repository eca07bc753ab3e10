//! Where this PE listens, as the parameters allow.

use mca_abi::{Host, HostHandle};
use mca_net::{
    Endpoint, Filter, FilterError, Interface, LinkTimeout, Ports, Socket, TcpOptions, TcpSettings,
};
use mca_registry::Refusal;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

pub struct Listener {
    pub socket: Socket,
    pub endpoint: Endpoint,
    pub options: TcpOptions,
    pub interfaces: Vec<Interface>,
}

impl Listener {
    pub fn open(host: HostHandle<'_>) -> Result<Self, Refusal> {
        let (params, n_hosts) = (TcpSettings::read(|name| host.value(name)), host.job().n_hosts);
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
        let link_timeout =
            (n_hosts > 1).then(|| LinkTimeout::from_secs(host.value("oshmem_link_timeout").number as u32));
        let options = TcpOptions {
            send_buffer: params.sndbuf.0,
            receive_buffer: params.rcvbuf.0,
            link_timeout,
            avoids_bbr: params.avoid_bbr,
        };
        let deaf = |error| Refusal::Failed(format!("cannot listen on {}: {error}", offered[0]));
        let socket = mca_net::listen_tcp(mca_net::binding_for(&offered), ports, options).map_err(deaf)?;
        let port = mca_net::port_of(&socket).map_err(deaf)?;
        Ok(Self { socket, endpoint: Endpoint { port, addresses: offered }, options, interfaces })
    }
}
