//! Wakes a sleeping neighbour. One datagram socket rings them all, and leaves no file.

use std::{
    hash::{BuildHasher, RandomState},
    io,
    os::{
        fd::AsRawFd,
        linux::net::SocketAddrExt,
        unix::net::{SocketAddr, UnixDatagram},
    },
};

pub struct Bell {
    socket: UnixDatagram,
    name: u64,
}

fn address(name: u64) -> SocketAddr {
    SocketAddr::from_abstract_name(format!("oshmem-bell-{name:x}")).expect("the name is short")
}

impl Bell {
    pub fn new() -> io::Result<Self> {
        let name = RandomState::new().hash_one(std::process::id());
        let socket = UnixDatagram::bind_addr(&address(name))?;
        socket.set_nonblocking(true)?;
        Ok(Self { socket, name })
    }

    pub fn name(&self) -> u64 {
        self.name
    }

    pub fn fd(&self) -> i32 {
        self.socket.as_raw_fd()
    }

    pub fn ring(&self, name: u64) {
        let ring = |socket: &UnixDatagram| socket.send_to_addr(&[], &address(name));
        // Unread rings count against their sender, so after a few hundred this socket is full and a
        // fresh one must do. If that fails too, the neighbour has rings to wake it already, or has gone.
        if ring(&self.socket).is_err() {
            let _ = UnixDatagram::unbound()
                .and_then(|fresh| fresh.set_nonblocking(true).and_then(|()| ring(&fresh)));
        }
    }

    pub fn silence(&self) {
        while self.socket.recv(&mut []).is_ok() {}
    }
}
