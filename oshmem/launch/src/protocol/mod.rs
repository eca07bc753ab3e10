//! How the PEs find each other, and what they then exchange. Nothing here touches a socket, so the
//! same code runs over a simulated [`Network`].
//!
//! Each host has a leader, to which its other PEs, the members, connect. The leaders form a tree.

mod census;
mod directory;
mod join;
mod placement;
mod table;
mod tree;

pub use census::Identity;
pub use directory::{Directory, port_at};
pub use join::{Round, Secret, join, stand_alone};
pub use placement::Placement;
pub use table::Table;
pub use tree::{Merge, Tree};

use crate::Error;
use mca_net::Endpoint;

/// Ordered messages between PEs that are connected.
pub trait Messenger {
    fn send(&mut self, to: &[u32], message: &[u8]) -> Result<(), Error>;
    /// Waits for the next message from one PE, or with `None` from any.
    fn receive(&mut self, from: Option<u32>) -> Result<(u32, Vec<u8>), Error>;
}

/// A launcher's way for all PEs to offer one value each.
pub trait Exchange {
    /// All PEs call this, and it is a barrier. An empty value is one that nobody will ask for.
    fn share(&mut self, round: Round, pe: u32, value: &[u8]) -> Result<(), Error>;
    /// A value of the round last shared.
    fn value(&self, round: Round, pe: u32) -> Result<Vec<u8>, Error>;
}

/// What joining needs besides messages.
pub trait Network: Messenger {
    /// Gives the host's leader, which is the first of its PEs to call this. Any other connects to
    /// it, and returns once `introduction` has arrived there as a message.
    fn meet_host(&mut self, secret: Secret, introduction: &[u8]) -> Result<u32, Error>;
    /// The PEs that have connected to this one, in rising order.
    fn callers(&self) -> Vec<u32>;
    /// Starts to take calls from other hosts.
    fn listen(&mut self) -> Result<Endpoint, Error>;
    /// Connects to a PE of another host.
    fn connect(&mut self, pe: u32, endpoint: Endpoint) -> Result<(), Error>;
}
