//! From a launcher's key-value store, or a host runtime's all-gather, to a connected job.
//!
//! It takes two rounds, so that nobody listens on TCP before knowing that another host will call:
//!
//! 1. Each PE tells which host it is on, and PE 0 adds the secret.
//! 2. A PE with a child on another host tells where it listens.
//!
//! Each PE then connects to its parent, and the directory is gathered over the tree.

use crate::directory::{Digest, Directory, Door, Place, local_address};
use crate::launcher::Store;
use crate::service::Service;
use crate::tree::{children_of, parent_of};
use crate::{Error, Job, Options, channel};
use mca_net::{Dial, Filter, Interface, Ports};
use std::sync::Arc;

#[derive(Clone, Copy)]
pub enum Round {
    Hosts,
    Doors,
}

impl Round {
    /// The key of a PE's record. Its version changes with the protocol's.
    pub fn key(self, pe: u32) -> String {
        format!("oshmem1-{}-{pe}", if matches!(self, Self::Hosts) { "host" } else { "door" })
    }

    /// Room for the longest record and its length.
    fn capacity(self) -> usize {
        if matches!(self, Self::Hosts) { 64 } else { 264 }
    }
}

/// The secret in PE 0's record of the first round.
pub fn secret_in(record: &[u8]) -> Option<[u8; 32]> {
    record.get(size_of::<Digest>()..)?.try_into().ok()
}

/// A way for all PEs to swap one record each.
pub trait Exchange {
    /// All PEs call this. An empty record is one that nobody will ask for.
    fn share(&mut self, round: Round, pe: u32, record: &[u8]) -> Result<(), Error>;
    /// A record of the round last shared.
    fn record(&self, round: Round, pe: u32) -> Result<Vec<u8>, Error>;
}

impl Exchange for &dyn Store {
    fn share(&mut self, round: Round, pe: u32, record: &[u8]) -> Result<(), Error> {
        if !record.is_empty() {
            self.put(&round.key(pe), &hex::encode(record))?;
        }
        self.fence()
    }

    fn record(&self, round: Round, pe: u32) -> Result<Vec<u8>, Error> {
        hex::decode(self.get(pe, &round.key(pe))?).map_err(|_| Error::Malformed(pe))
    }
}

/// Gathers one block from each PE, in order, and says whether it succeeded.
pub type AllGather<'a> = dyn FnMut(&[u8], &mut [u8]) -> bool + 'a;

pub struct HostRuntime<'a, 'b> {
    pub all_gather: &'a mut AllGather<'b>,
    pub n_pes: u32,
    pub gathered: Vec<u8>,
}

impl Exchange for HostRuntime<'_, '_> {
    fn share(&mut self, round: Round, _pe: u32, record: &[u8]) -> Result<(), Error> {
        let mut block = [&(record.len() as u16).to_le_bytes(), record].concat();
        block.resize(round.capacity(), 0);
        self.gathered = vec![0; block.len() * self.n_pes as usize];
        let succeeded = (self.all_gather)(&block, &mut self.gathered);
        succeeded
            .then_some(())
            .ok_or_else(|| Error::Launcher("the host runtime's allgather failed".to_owned()))
    }

    fn record(&self, round: Round, pe: u32) -> Result<Vec<u8>, Error> {
        let block =
            self.gathered.chunks(round.capacity()).nth(pe as usize).and_then(<[u8]>::split_first_chunk);
        let record = block.and_then(|(length, rest)| rest.get(..u16::from_le_bytes(*length).into()));
        record.map(<[u8]>::to_vec).ok_or(Error::Malformed(pe))
    }
}

/// This PE's presence on the network.
struct Outward {
    interfaces: Vec<Interface>,
    door: Door,
}

struct Joining<'a> {
    job: &'static Job,
    options: &'a Options,
    service: Service,
    outward: Option<Outward>,
}

pub fn connect(job: &'static Job, options: &Options, exchange: &mut dyn Exchange) -> Result<(), Error> {
    let _joining = job.waiting_in("shmem_init");
    let (pe, here) = (job.pe(), Place::here()?);
    let secret = if pe == 0 { new_secret()?.to_vec() } else { Vec::new() };
    let mine = [&here.host[..], &secret].concat();
    exchange.share(Round::Hosts, pe, &mine)?;

    let root = if pe == 0 { mine } else { exchange.record(Round::Hosts, 0)? };
    let secret = secret_in(&root).ok_or(Error::Malformed(0))?;
    let credentials = *job.credentials.get_or_init(|| channel::credentials(secret, pe));
    let is_remote = |other: u32| -> Result<bool, Error> {
        let record = if other == 0 { root.clone() } else { exchange.record(Round::Hosts, other)? };
        Ok(!record.starts_with(&here.host))
    };
    let parent = parent_of(pe).map(|parent| is_remote(parent).map(|remote| (parent, remote))).transpose()?;
    let has_remote_child = children_of(pe, job.n_pes())
        .try_fold(false, |any, child| Ok::<_, Error>(any || is_remote(child)?))?;

    let mut joining = Joining { job, options, service: Service::start(job, credentials)?, outward: None };
    let door = if has_remote_child { joining.outward()?.door.encode() } else { Vec::new() };
    exchange.share(Round::Doors, pe, &door)?;

    if let Some((parent, remote)) = parent {
        let addresses = if remote {
            let door = Door::decode(&exchange.record(Round::Doors, parent)?, &joining.outward()?.interfaces);
            door.ok_or(Error::Malformed(parent))?.sockets()
        } else {
            vec![local_address(&credentials, parent)]
        };
        let socket = Arc::new(Dial::new(credentials, parent, addresses, Default::default()).finish()?);
        job.tree.attach(parent, socket.clone());
        joining.service.read_link(parent, socket);
    }
    joining.gather_directory(&here)
}

/// Sets up a job of one PE that nobody else will call.
pub fn stand_alone(job: &Job) -> Result<(), Error> {
    let (here, secret) = (Place::here()?, new_secret()?);
    let directory = Directory::new(&here, &[here.encode()])?;
    job.credentials.get_or_init(|| channel::credentials(secret, 0));
    job.directory.get_or_init(|| directory);
    Ok(())
}

fn new_secret() -> Result<[u8; 32], Error> {
    mca_net::random().map_err(Error::trying("make the job's secret"))
}

impl Joining<'_> {
    /// Starts to listen on TCP, unless that has been done.
    fn outward(&mut self) -> Result<&mut Outward, Error> {
        let outward = match self.outward.take() {
            Some(outward) => outward,
            None => self.listen()?,
        };
        Ok(self.outward.insert(outward))
    }

    fn listen(&self) -> Result<Outward, Error> {
        let Options { if_include, if_exclude, port_min, port_range, .. } = self.options;
        let interfaces = mca_net::interfaces().map_err(Error::trying("list the network interfaces"))?;
        let addresses = Filter::new(if_include, if_exclude)?.select(&interfaces)?;
        let ports = Ports { min: *port_min, count: *port_range };
        let listener = mca_net::listen_tcp(
            mca_net::binding_for(&addresses),
            ports,
            mca_net::TcpOptions { link_timeout: Some(self.options.link_timeout), ..Default::default() },
        );
        let listener = listener.map_err(Error::trying("listen for other hosts"))?;
        let port = mca_net::port_of(&listener).map_err(Error::trying("listen for other hosts"))?;
        self.service.add_listener(listener);
        Ok(Outward { interfaces, door: Door { port, addresses } })
    }

    fn gather_directory(mut self, here: &Place) -> Result<(), Error> {
        let job = self.job;
        let mut directory = Directory::new(here, &job.all_gather(&here.encode())?)?;
        if directory.hosts.len() > 1 {
            let outward = self.outward()?;
            if directory.hosts[directory.host_of[job.pe() as usize] as usize].first_pe != job.pe() {
                outward.door.addresses.clear();
            }
            directory.add_doors(&job.all_gather(&outward.door.encode())?, &outward.interfaces)?;
        }
        job.directory.get_or_init(|| directory);
        Ok(())
    }
}
