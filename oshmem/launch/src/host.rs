//! Which host this is, and the names at which its PEs listen for each other.

use crate::protocol::Identity;
use crate::{Error, limits};
use hmac_sha256::Hash;
use mca_net::{Credentials, SockAddr};
use std::os::unix::ffi::OsStrExt;
use std::{fs, io};

/// Equal for PEs that can reach each other's `/proc/<pid>` and abstract sockets.
pub type HostKey = [u8; 32];

pub fn identify() -> Result<(HostKey, Identity), Error> {
    let read = || -> io::Result<_> {
        let host_name = nix::unistd::gethostname()?.to_string_lossy().into_owned();
        let kernel = fs::read("/proc/sys/kernel/random/boot_id")?;
        let (pids, network) = (fs::read_link("/proc/self/ns/pid")?, fs::read_link("/proc/self/ns/net")?);
        let host =
            [&kernel, pids.as_os_str().as_bytes(), network.as_os_str().as_bytes(), host_name.as_bytes()];
        let cpus = limits::allowed_cpus()?.into_iter().flat_map(u64::to_le_bytes).collect();
        Ok((Hash::hash(&host.concat()), Identity { kernel, host_name, cpus }))
    };
    read().map_err(Error::trying("identify this host through /proc"))
}

/// Where `pe` listens for its own host.
pub fn address_of(credentials: &Credentials, pe: u32) -> SockAddr {
    abstract_address(credentials, &[b"address", &pe.to_le_bytes()])
}

/// Whoever listens here leads the host.
pub fn leaders_address(credentials: &Credentials, host: &HostKey) -> SockAddr {
    abstract_address(credentials, &[b"leader", host])
}

/// The name follows from the secret, so it need not be stored, and no other user can take it first.
fn abstract_address(credentials: &Credentials, purpose: &[&[u8]]) -> SockAddr {
    let name = hex::encode(&credentials.sign(purpose)[..16]);
    SockAddr::unix(format!("\0oshmem-{name}")).expect("40 bytes fit a Unix address")
}
