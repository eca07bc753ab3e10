//! Which host each PE is on, and where it listens: six bytes for a PE, and the rest once per host.

use crate::{Error, limits};
use hmac_sha256::Hash;
use mca_net::{Credentials, Interface, SockAddr};
use std::collections::HashMap;
use std::net::SocketAddr;
use std::os::unix::ffi::OsStrExt;
use std::{fs, io};

pub type Digest = [u8; 16];

fn digest(bytes: &[u8]) -> Digest {
    let hash = Hash::hash(bytes);
    std::array::from_fn(|index| hash[index])
}

/// Where a PE runs.
pub struct Place {
    /// Equal for PEs that can reach each other's `/proc/<pid>` and abstract sockets.
    pub host: Digest,
    /// Equal for PEs whose CPUs are numbered alike, even in different containers.
    kernel: Digest,
    name: String,
    cpus: Vec<u8>,
}

impl Place {
    pub fn here() -> Result<Self, Error> {
        let read = || -> io::Result<Self> {
            let name = nix::unistd::gethostname()?.to_string_lossy().into_owned();
            let boot_id = fs::read("/proc/sys/kernel/random/boot_id")?;
            let (pids, network) = (fs::read_link("/proc/self/ns/pid")?, fs::read_link("/proc/self/ns/net")?);
            let host =
                [&boot_id, pids.as_os_str().as_bytes(), network.as_os_str().as_bytes(), name.as_bytes()];
            Ok(Self {
                host: digest(&host.concat()),
                kernel: digest(&boot_id),
                name,
                cpus: limits::allowed_cpus()?.into_iter().flat_map(u64::to_le_bytes).collect(),
            })
        };
        read().map_err(Error::trying("identify this host through /proc"))
    }

    pub fn encode(&self) -> Vec<u8> {
        [&self.host[..], &self.kernel, self.name.as_bytes(), &[0], &self.cpus].concat()
    }

    pub fn decode(record: &[u8]) -> Option<Self> {
        let (&host, rest) = record.split_first_chunk()?;
        let (&kernel, rest) = rest.split_first_chunk()?;
        let (name, cpus) = rest.split_at(rest.iter().position(|&byte| byte == 0)?);
        Some(Self {
            host,
            kernel,
            name: String::from_utf8_lossy(name).into_owned(),
            cpus: cpus[1..].to_vec(),
        })
    }
}

pub struct Host {
    pub name: String,
    pub first_pe: u32,
    pub pes: Vec<u32>,
    addresses: Vec<std::net::IpAddr>,
}

pub struct Directory {
    pub hosts: Vec<Host>,
    pub host_of: Vec<u32>,
    pub is_crowded: bool,
    /// Empty in a job on one host.
    ports: Vec<u16>,
}

impl Directory {
    /// Takes every PE's encoded [`Place`]. Hosts are numbered in the order of their first PEs.
    pub fn new(here: &Place, places: &[Vec<u8>]) -> Result<Self, Error> {
        let (mut hosts, mut host_of, mut numbers) =
            (Vec::new(), Vec::with_capacity(places.len()), HashMap::new());
        let (mut rivals, mut cpus) = (0u32, Vec::new());
        for (record, pe) in places.iter().zip(0..) {
            let place = Place::decode(record).ok_or(Error::Malformed(pe))?;
            if place.kernel == here.kernel {
                rivals += 1;
                cpus.resize(cpus.len().max(place.cpus.len()), 0);
                cpus.iter_mut().zip(&place.cpus).for_each(|(all, theirs): (&mut u8, _)| *all |= theirs);
            }
            host_of.push(*numbers.entry(place.host).or_insert_with(|| {
                hosts.push(Host { name: place.name, first_pe: pe, pes: Vec::new(), addresses: Vec::new() });
                hosts.len() as u32 - 1
            }));
            hosts[host_of[pe as usize] as usize].pes.push(pe);
        }
        let is_crowded = rivals > cpus.iter().map(|byte| byte.count_ones()).sum();
        Ok(Self { hosts, host_of, is_crowded, ports: Vec::new() })
    }

    /// Takes every PE's encoded [`Door`]. Only the first PE of a host need give addresses.
    pub fn add_doors(&mut self, doors: &[Vec<u8>], ours: &[Interface]) -> Result<(), Error> {
        for (record, pe) in doors.iter().zip(0..) {
            let door = Door::decode(record, ours).ok_or(Error::Malformed(pe))?;
            self.ports.push(door.port);
            self.hosts[self.host_of[pe as usize] as usize].addresses.extend(door.addresses);
        }
        Ok(())
    }

    /// Where the holder of `credentials` can call `pe`.
    pub fn addresses(&self, credentials: &Credentials, pe: u32) -> Vec<SockAddr> {
        let host = self.host_of[pe as usize];
        if host == self.host_of[credentials.pe as usize] {
            return vec![local_address(credentials, pe)];
        }
        Door { port: self.ports[pe as usize], addresses: self.hosts[host as usize].addresses.clone() }
            .sockets()
    }
}

/// Where a PE listens for other hosts.
pub struct Door {
    pub port: u16,
    pub addresses: Vec<std::net::IpAddr>,
}

impl Door {
    pub fn encode(&self) -> Vec<u8> {
        mca_net::Endpoint { port: self.port, addresses: self.addresses.clone() }.encode()
    }

    /// Puts the addresses in the order in which a host with interfaces `ours` should try them.
    pub fn decode(record: &[u8], ours: &[Interface]) -> Option<Self> {
        let endpoint = mca_net::Endpoint::decode(record)?;
        let port = endpoint.port;
        Some(Self {
            port,
            addresses: endpoint.seen_from(ours).iter().filter_map(|at| Some(at.as_socket()?.ip())).collect(),
        })
    }

    pub fn sockets(&self) -> Vec<SockAddr> {
        self.addresses.iter().map(|&address| SocketAddr::new(address, self.port).into()).collect()
    }
}

/// Where `pe` listens for its own host. The name follows from the secret, so it need not be stored,
/// and no other user can take it first.
pub fn local_address(credentials: &Credentials, pe: u32) -> SockAddr {
    let name = hex::encode(&credentials.sign(&[b"address", &pe.to_le_bytes()])[..16]);
    SockAddr::unix(format!("\0oshmem-{name}")).expect("40 bytes fit a Unix address")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn directory(pes: &[(u8, &[u8])]) -> Directory {
        let place = |&(host, cpus): &(u8, &[u8])| Place {
            host: [host; 16],
            kernel: [host; 16],
            name: format!("h{host}"),
            cpus: cpus.to_vec(),
        };
        Directory::new(&place(&pes[0]), &pes.iter().map(|pe| place(pe).encode()).collect::<Vec<_>>()).unwrap()
    }

    #[test]
    fn hosts_are_numbered_by_their_first_pes() {
        let directory = directory(&[(9, &[1]), (4, &[1]), (9, &[2]), (7, &[1])]);
        assert_eq!(directory.host_of, [0, 1, 0, 2]);
        assert_eq!((directory.hosts[2].name.as_str(), directory.hosts[2].first_pe), ("h7", 3));
    }

    #[test]
    fn crowding_counts_the_union_of_this_hosts_cpus() {
        assert!(!directory(&[(1, &[1]), (1, &[0, 1]), (2, &[1])]).is_crowded);
        assert!(directory(&[(1, &[4]), (1, &[4]), (2, &[255])]).is_crowded);
    }
}
