//! Frames on a non-blocking socket.

use crate::frame::{Decoder, Kind};
use mca_net::{Credentials, PollSet, Socket, receive_some, send_some};
use std::io;
use std::sync::Arc;

pub fn credentials(secret: [u8; 32], pe: u32) -> Credentials {
    Credentials { protocol: *b"oshjob02", secret, pe }
}

pub struct Channel {
    pub socket: Arc<Socket>,
    received: Decoder,
    unsent: Vec<u8>,
}

impl Channel {
    pub fn new(socket: Arc<Socket>) -> Self {
        Self { socket, received: Decoder::default(), unsent: Vec::new() }
    }

    /// Queues a frame for [`Self::advance`] to send.
    pub fn post(&mut self, kind: Kind, body: &[u8]) {
        self.unsent.append(&mut kind.frame(body));
    }

    pub fn watch<'a>(&'a self, poll: &mut PollSet<'a>) {
        if self.unsent.is_empty() { poll.readable(&*self.socket) } else { poll.writable(&*self.socket) }
    }

    /// Sends what it can, then gives the next frame if all of it has arrived. Call it until it gives
    /// none: frames already read do not make the socket readable.
    pub fn advance(&mut self) -> io::Result<Option<(Kind, Vec<u8>)>> {
        if !self.unsent.is_empty() {
            let sent = send_some(&self.socket, &self.unsent)?;
            self.unsent.drain(..sent);
            return Ok(None);
        }
        let mut buffer = [0; 8192];
        loop {
            if let Some(frame) = self.received.take()? {
                return Ok(Some(frame));
            }
            match receive_some(&self.socket, &mut buffer)? {
                0 => return Ok(None),
                count => self.received.feed(&buffer[..count]),
            }
        }
    }
}

/// Sends all of `bytes`, sleeping while the socket is full.
pub fn send_all(socket: &Socket, mut bytes: &[u8]) -> io::Result<()> {
    loop {
        bytes = &bytes[send_some(socket, bytes)?..];
        if bytes.is_empty() {
            return Ok(());
        }
        let mut poll = PollSet::default();
        poll.writable(socket);
        poll.wait();
    }
}
