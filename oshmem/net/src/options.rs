//! How our TCP sockets are set up.

use crate::LinkTimeout;
use socket2::Socket;
use std::io;

/// Accepted sockets inherit these from their listener.
#[derive(Clone, Copy, Debug, Default)]
pub struct TcpOptions {
    /// Zero leaves a buffer's size to the kernel.
    pub send_buffer: usize,
    pub receive_buffer: usize,
    /// `None` within one host, where no link can fail.
    pub link_timeout: Option<LinkTimeout>,
    /// Whether to use Reno where the system's congestion control is BBR.
    pub avoids_bbr: bool,
}

impl TcpOptions {
    pub(crate) fn apply(&self, socket: &Socket) -> io::Result<()> {
        let largest = i32::MAX as usize;
        socket.set_tcp_nodelay(true)?;
        // BBR paces by timers, which suits long paths and only slows short ones. Any user may choose Reno.
        if self.avoids_bbr && socket.tcp_congestion().is_ok_and(|name| name.starts_with(b"bbr")) {
            // A refusal only costs time.
            _ = socket.set_tcp_congestion(b"reno");
        }
        if self.send_buffer != 0 {
            socket.set_send_buffer_size(self.send_buffer.min(largest))?;
        }
        if self.receive_buffer != 0 {
            socket.set_recv_buffer_size(self.receive_buffer.min(largest))?;
        }
        self.link_timeout.map_or(Ok(()), |timeout| socket.set_tcp_keepalive(&timeout.keepalive()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use socket2::{Domain, Type};

    #[test]
    fn only_bbr_is_replaced_and_only_if_asked() {
        let name = |avoids_bbr| {
            let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
            TcpOptions { avoids_bbr, ..TcpOptions::default() }.apply(&socket).unwrap();
            String::from_utf8(socket.tcp_congestion().unwrap()).unwrap().trim_end_matches('\0').to_owned()
        };
        let system = std::fs::read_to_string("/proc/sys/net/ipv4/tcp_congestion_control").unwrap();
        assert_eq!(name(false), system.trim());
        assert_eq!(name(true), if system.starts_with("bbr") { "reno" } else { system.trim() });
    }
}
