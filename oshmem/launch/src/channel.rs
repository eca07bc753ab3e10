//! Frames on a non-blocking socket: a 4-byte length, a kind, and a body.

use mca_net::{Credentials, PollSet, Socket, receive_some, send_some};
use std::io;
use std::sync::Arc;

/// The largest body, and so the most that one all-gather can carry.
pub const MAX_BODY: usize = 1 << 30;
const HEADER: usize = 5;

pub fn credentials(secret: [u8; 32], pe: u32) -> Credentials {
    Credentials { protocol: *b"oshjob01", secret, pe }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The records of an all-gather, on their way up or down the tree.
    Records,
    /// To a neighbour in the tree: this connection's closing will be no error.
    Goodbye,
    /// Asks for the PE's card.
    Card,
    /// Asks where the PE is.
    Whereabouts,
    /// Asks for the right to end the job, which is granted once.
    Claim,
    /// The job is ending: flush, and take no further notice of vanishing peers.
    Flush,
    /// Flush again, and exit with the status in the body.
    Exit,
    Answer,
}

impl Kind {
    fn from_byte(byte: u8) -> Option<Self> {
        use Kind::*;
        [Records, Goodbye, Card, Whereabouts, Claim, Flush, Exit, Answer]
            .into_iter()
            .find(|&kind| kind as u8 == byte)
    }

    /// A frame of this kind.
    pub fn frame(self, body: &[u8]) -> Vec<u8> {
        [&(body.len() as u32).to_le_bytes()[..], &[self as u8], body].concat()
    }
}

pub struct Channel {
    pub socket: Arc<Socket>,
    received: Vec<u8>,
    unsent: Vec<u8>,
}

impl Channel {
    pub fn new(socket: Arc<Socket>) -> Self {
        Self { socket, received: Vec::new(), unsent: Vec::new() }
    }

    /// Queues a frame for [`Self::advance`] to send.
    pub fn post(&mut self, kind: Kind, body: &[u8]) {
        self.unsent.append(&mut kind.frame(body));
    }

    pub fn watch(&self, poll: &mut PollSet) {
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
            if let Some(frame) = self.take_frame()? {
                return Ok(Some(frame));
            }
            match receive_some(&self.socket, &mut buffer)? {
                0 => return Ok(None),
                count => self.received.extend_from_slice(&buffer[..count]),
            }
        }
    }

    fn take_frame(&mut self) -> io::Result<Option<(Kind, Vec<u8>)>> {
        let Some(&[a, b, c, d, kind]) = self.received.first_chunk() else { return Ok(None) };
        let length = u32::from_le_bytes([a, b, c, d]) as usize;
        let kind = Kind::from_byte(kind).filter(|_| length <= MAX_BODY).ok_or(io::ErrorKind::InvalidData)?;
        if self.received.len() < HEADER + length {
            return Ok(None);
        }
        let rest = self.received.split_off(HEADER + length);
        let mut body = std::mem::replace(&mut self.received, rest);
        body.drain(..HEADER);
        Ok(Some((kind, body)))
    }
}

/// Sends all of `bytes`, sleeping while the socket is full.
pub fn send_all(socket: &Socket, mut bytes: &[u8]) -> io::Result<()> {
    let mut poll = PollSet::default();
    loop {
        bytes = &bytes[send_some(socket, bytes)?..];
        if bytes.is_empty() {
            return Ok(());
        }
        poll.writable(socket);
        poll.wait();
    }
}
