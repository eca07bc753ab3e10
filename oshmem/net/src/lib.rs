//! Interfaces and authenticated connections between the PEs of a job.
//!
//! A [`Dial`] and an [`Acceptor`] each prove to the other that they know the job's secret. Neither
//! ever blocks: their owner has them `watch` a [`PollSet`], waits on it, and gives `advance` what is [`Ready`].
//! What follows the handshake is neither encrypted nor signed.

mod accept;
mod descriptors;
mod dial;
mod endpoint;
mod handshake;
mod interfaces;
mod listen;
mod options;
mod poll;
mod settings;
mod silence;
mod thread;
mod tsan;
mod waker;

pub use accept::Acceptor;
pub use descriptors::{discard, raise_descriptor_limit};
pub use dial::{Dial, DialError};
pub use endpoint::Endpoint;
pub use handshake::{ANY_PE, Credentials, random};
pub use interfaces::{DEFAULT_EXCLUDE, Filter, FilterError, Interface, interfaces};
pub use listen::{Ports, binding_for, listen_tcp, listen_unix, port_of};
pub use options::TcpOptions;
pub use poll::{PollSet, Ready};
pub use settings::TcpSettings;
pub use silence::{LinkTimeout, Silence, SilenceWatch, TimedOut};
pub use socket2::{SockAddr, Socket};
pub use thread::{spawn_quiet, spawn_with_stack};
pub use tsan::ThreadSanitizer;
pub use waker::Waker;

use std::io;

/// Sends what fits now, which may be nothing. A closed peer gives an error, not `SIGPIPE`.
pub fn send_some(socket: &Socket, bytes: &[u8]) -> io::Result<usize> {
    match socket.send_with_flags(bytes, libc::MSG_NOSIGNAL | libc::MSG_DONTWAIT) {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(0),
        result => result,
    }
}

/// Receives what has arrived on a non-blocking socket, which may be nothing, into a buffer that is
/// not empty. The end of the stream is the error `UnexpectedEof`.
pub fn receive_some(mut socket: &Socket, buffer: &mut [u8]) -> io::Result<usize> {
    match io::Read::read(&mut socket, buffer) {
        Ok(0) => Err(io::Error::new(io::ErrorKind::UnexpectedEof, "the connection was closed")),
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(0),
        result => result,
    }
}
