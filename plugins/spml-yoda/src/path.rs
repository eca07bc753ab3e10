//! The table of paths: how an operation travels, given the flags, the remote key and the local buffer.

use btl::{Capabilities, Flags, RemoteKey};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Put,
    Get,
    Atomic,
}

/// One operation, as far as its path depends on it.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub operation: Operation,
    /// An atomic's width.
    pub len: usize,
    /// Whether the local buffer is in a segment, and so is registered already.
    pub is_symmetric: bool,
    /// Whether the caller waits to have its buffer back.
    pub is_blocking: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    /// This CPU's loads and stores.
    Direct,
    /// The BTL's own put, get or atomic.
    Rdma(Staging),
    /// A frame that the target serves.
    Send,
}

/// What the BTL is given for the local buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Staging {
    /// The buffer, with no handle.
    Bare,
    /// The buffer, with its segment's handle.
    Segment,
    /// A copy, in memory that is always registered.
    Bounce,
    /// The buffer, registered for this operation.
    Register,
}

/// `btl.flags` is what the user has left of them.
#[inline]
pub fn choose(btl: &Capabilities, key: RemoteKey, access: Access, bounce_size: usize) -> Path {
    let (flag, is_offered) = match access.operation {
        Operation::Put => (Flags::PUT, (btl.least_put..=btl.put_limit).contains(&access.len)),
        Operation::Get => (Flags::GET, access.len <= btl.get_limit),
        Operation::Atomic => (Flags::ATOMICS, btl.card_atomic_widths as usize & access.len != 0),
    };
    match key {
        _ if !btl.flags.contains(flag) => Path::Send,
        RemoteKey::Mapped(_) => Path::Direct,
        RemoteKey::Registered(_) | RemoteKey::NotNeeded if is_offered => {
            Path::Rdma(stage(btl, access, bounce_size))
        }
        RemoteKey::Registered(_) | RemoteKey::NotNeeded | RemoteKey::Absent => Path::Send,
    }
}

fn stage(btl: &Capabilities, access: Access, bounce_size: usize) -> Staging {
    let is_small = access.len <= bounce_size;
    match access.operation {
        Operation::Atomic => Staging::Bounce,
        // A copy lets the caller go on without waiting for the network.
        Operation::Put if is_small && access.is_blocking => Staging::Bounce,
        _ if !btl.needs_local_key => Staging::Bare,
        _ if access.is_symmetric => Staging::Segment,
        _ if is_small => Staging::Bounce,
        _ => Staging::Register,
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Direct => "direct",
            Self::Rdma(_) => "rdma",
            Self::Send => "send",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use mca_abi::{Dest, Slice};

    const BOUNCE_SIZE: usize = 64;

    fn every_btl() -> impl Iterator<Item = Capabilities> {
        (0..1 << 9).map(|bits: u32| Capabilities {
            flags: Flags(1 | bits & 6 | (bits >> 3 & 3) << 15),
            needs_local_key: bits & 1 != 0,
            card_atomic_widths: (bits >> 5 & 3) << 2,
            least_put: if bits >> 8 == 0 { 0 } else { BOUNCE_SIZE + 1 },
            put_limit: if bits >> 7 & 1 == 0 { usize::MAX } else { 4096 },
            get_limit: if bits >> 7 & 1 == 0 { usize::MAX } else { 8 },
            ..Capabilities::SEND_ONLY
        })
    }

    fn every_access() -> impl Iterator<Item = Access> {
        let lengths = [1, 8, BOUNCE_SIZE, BOUNCE_SIZE + 1, 4096, 4097];
        let transfers =
            [Operation::Put, Operation::Get].into_iter().flat_map(move |op| lengths.map(|len| (op, len)));
        transfers.chain([(Operation::Atomic, 4), (Operation::Atomic, 8)]).flat_map(|(operation, len)| {
            (0..4).map(move |bits| Access {
                operation,
                len,
                is_symmetric: bits & 1 != 0,
                is_blocking: bits & 2 != 0,
            })
        })
    }

    fn check(btl: &Capabilities, key: RemoteKey, access: Access) {
        let (is_allowed, is_offered) = match access.operation {
            Operation::Put => {
                (btl.flags.0 & 2 != 0, btl.least_put <= access.len && access.len <= btl.put_limit)
            }
            Operation::Get => (btl.flags.0 & 4 != 0, access.len <= btl.get_limit),
            Operation::Atomic => (btl.flags.0 >> 15 == 3, btl.card_atomic_widths & access.len as u32 != 0),
        };
        let path = choose(btl, key, access, BOUNCE_SIZE);
        let case = format!("{path:?} for {access:?} with a key that is {key} on {btl:?}");
        let is_rdma_key = matches!(key, RemoteKey::Registered(_) | RemoteKey::NotNeeded);
        assert_eq!(path == Path::Direct, is_allowed && matches!(key, RemoteKey::Mapped(_)), "{case}");
        assert_eq!(matches!(path, Path::Rdma(_)), is_allowed && is_offered && is_rdma_key, "{case}");
        match path {
            Path::Rdma(Staging::Bare) => assert!(!btl.needs_local_key, "{case}"),
            Path::Rdma(Staging::Segment) => assert!(btl.needs_local_key && access.is_symmetric, "{case}"),
            Path::Rdma(Staging::Bounce) => assert!(access.len <= BOUNCE_SIZE, "{case}"),
            Path::Rdma(Staging::Register) => {
                assert!(btl.needs_local_key && !access.is_symmetric && access.len > BOUNCE_SIZE, "{case}");
            }
            Path::Direct | Path::Send => {}
        }
    }

    #[test]
    fn every_input_has_a_path_that_its_btl_and_key_can_carry() {
        let registered = RemoteKey::Registered(Slice::new(&[]));
        for btl in every_btl() {
            for key in [RemoteKey::Absent, RemoteKey::NotNeeded, registered, RemoteKey::Mapped(Dest::EMPTY)] {
                every_access().for_each(|access| check(&btl, key, access));
            }
        }
    }
}
