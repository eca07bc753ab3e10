//! Listening sockets.

use crate::TcpOptions;
use socket2::{SockAddr, Socket, Type};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// The kernel lowers this to `net.core.somaxconn`.
const BACKLOG: i32 = 65535;

/// The ports that may be listened on: `count` of them, from `min`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ports {
    pub min: u16,
    pub count: u16,
}

impl Ports {
    /// Zero in either field, or Open MPI's default of every unprivileged port, lets the kernel choose.
    fn candidates(self) -> std::ops::RangeInclusive<u16> {
        let last = self.min.saturating_add(self.count.saturating_sub(1));
        let unrestricted = self.min == 0 || self.count == 0 || (self.min <= 1024 && last >= 65534);
        if unrestricted { 0..=0 } else { self.min..=last }
    }
}

/// Listens on the first free one of `ports`: at `address`, or with `None` at every IPv4 and IPv6 one.
pub fn listen_tcp(address: Option<IpAddr>, ports: Ports, options: TcpOptions) -> io::Result<Socket> {
    let Some(address) = address else {
        return match listen_tcp(Some(Ipv6Addr::UNSPECIFIED.into()), ports, options) {
            Err(error) if error.raw_os_error() == Some(libc::EAFNOSUPPORT) => {
                listen_tcp(Some(Ipv4Addr::UNSPECIFIED.into()), ports, options)
            }
            result => result,
        };
    };
    for port in ports.candidates() {
        match listen_at(SocketAddr::new(address, port), options) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {}
            result => return result,
        }
    }
    let (first, last) = ports.candidates().into_inner();
    let text = format!("every port from {first} to {last} is taken; allow a wider range");
    Err(io::Error::new(ErrorKind::AddrInUse, text))
}

fn listen_at(address: SocketAddr, options: TcpOptions) -> io::Result<Socket> {
    let address = SockAddr::from(address);
    let socket = Socket::new(address.domain(), Type::STREAM.nonblocking(), None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // A narrow range must be usable again while the last job's connections linger.
    socket.set_reuse_address(address.as_socket().is_some_and(|address| address.port() != 0))?;
    options.apply(&socket)?;
    socket.bind(&address)?;
    socket.listen(BACKLOG)?;
    Ok(socket)
}

/// Listens at a Unix address.
pub fn listen_unix(address: &SockAddr) -> io::Result<Socket> {
    let socket = Socket::new(address.domain(), Type::STREAM.nonblocking(), None)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)?;
    Ok(socket)
}

/// The port of a socket from [`listen_tcp`].
pub fn port_of(listener: &Socket) -> io::Result<u16> {
    Ok(listener.local_addr()?.as_socket().ok_or(ErrorKind::InvalidInput)?.port())
}

/// Where to listen so as to be reached at all of `offered`: a single address, or else everywhere.
pub fn binding_for(offered: &[IpAddr]) -> Option<IpAddr> {
    match offered {
        [only] => Some(*only),
        [first, ..] if first.is_loopback() => Some(*first),
        _ => None,
    }
}
