//! From a launcher's exchange to a tree and a directory, in at most three of its rounds.
//!
//! 1. PE 0 shares the secret. The PEs of each host then meet at a name that follows from it.
//! 2. A barrier, after which each leader knows its members. A job on one host is now complete.
//! 3. The first sixteenth of the PEs tell where their leaders listen. The parent of a host whose
//!    first PE is `f` is the host of PE `(f - 1) / 16`, which for any placement is an earlier one.
//!
//! Each leader then sends a summary of its host up the tree, and the directory comes down.

use super::census::{self, Summary};
use super::tree::gather;
use super::{Directory, Exchange, Identity, Network, Table, Tree};
use crate::Error;
use mca_net::Endpoint;

const FAN_OUT: u32 = 16;

/// Random bytes that only the job's PEs and their launcher know.
pub type Secret = [u8; 32];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Round {
    Secret,
    Members,
    Leaders,
}

impl Round {
    /// The key of a PE's value. Its version changes with the protocol's.
    pub fn key(self, pe: u32) -> String {
        format!("oshmem2-{}-{pe}", self as u8)
    }

    pub fn longest_value(self) -> usize {
        match self {
            Self::Secret => size_of::<Secret>(),
            Self::Members => 0,
            Self::Leaders => size_of::<u32>() + Endpoint::MAX_ENCODED,
        }
    }
}

struct Joining<'a> {
    net: &'a mut dyn Network,
    exchange: &'a mut dyn Exchange,
    pe: u32,
    n_pes: u32,
}

pub fn join(
    net: &mut dyn Network,
    exchange: &mut dyn Exchange,
    (pe, n_pes): (u32, u32),
    identity: Identity,
) -> Result<(Tree, Directory), Error> {
    let mut joining = Joining { net, exchange, pe, n_pes };
    let leader = joining.find_leader(&identity)?;
    joining.exchange.share(Round::Members, pe, &[])?;
    if leader == pe { joining.lead(identity) } else { joining.follow(leader) }
}

/// A job of one PE that nobody else will call.
pub fn stand_alone(identity: &Identity) -> Result<(Secret, Tree, Directory), Error> {
    let census = census::compile(vec![Summary::new(identity, &[], &[0], &[])], 1);
    let directory = census.and_then(|census| Directory::decode(census.get(0), 0, 1));
    let tree = Tree::Leader { parent: None, children: Vec::new(), members: Vec::new() };
    Ok((new_secret()?, tree, directory.ok_or(Error::Malformed(0))?))
}

fn new_secret() -> Result<Secret, Error> {
    mca_net::random().map_err(Error::trying("make the job's secret"))
}

impl Joining<'_> {
    /// PE 0 has a head start, so it leads its host.
    fn find_leader(&mut self, identity: &Identity) -> Result<u32, Error> {
        if self.pe == 0 {
            let secret = new_secret()?;
            let leader = self.net.meet_host(secret, &identity.cpus)?;
            return self.exchange.share(Round::Secret, 0, &secret).map(|()| leader);
        }
        // This byte shows a launcher's report which PEs have come so far.
        self.exchange.share(Round::Secret, self.pe, &[0])?;
        let secret = self.exchange.value(Round::Secret, 0)?.try_into().map_err(|_| Error::Malformed(0))?;
        self.net.meet_host(secret, &identity.cpus)
    }

    fn share_leader(&mut self, leader: u32, endpoint: &[u8]) -> Result<(), Error> {
        let may_be_asked = self.pe <= (self.n_pes - 2) / FAN_OUT;
        let value = if may_be_asked { [&leader.to_le_bytes(), endpoint].concat() } else { Vec::new() };
        self.exchange.share(Round::Leaders, self.pe, &value)
    }

    fn receive_fields(&mut self, from: u32, count: usize) -> Result<Table, Error> {
        Table::decode(&self.net.receive(Some(from))?.1, count).ok_or(Error::Malformed(from))
    }

    fn decode_hosts(&self, hosts: &[u8]) -> Result<Directory, Error> {
        Directory::decode(hosts, self.pe, self.n_pes).ok_or(Error::Malformed(0))
    }

    /// The leader's first message has the hosts if there is only one, and otherwise its endpoint.
    fn follow(mut self, leader: u32) -> Result<(Tree, Directory), Error> {
        let (tree, first) = (Tree::Member { leader }, self.receive_fields(leader, 2)?);
        let [hosts, endpoint] = first.fields();
        if endpoint.is_empty() {
            return Ok((tree, self.decode_hosts(hosts)?));
        }
        let port = self.net.listen()?.port;
        self.net.send(&[leader], &port.to_le_bytes())?;
        self.share_leader(leader, endpoint)?;
        let second = self.receive_fields(leader, 3)?;
        let [hosts, contacts, own_ports] = second.fields();
        Ok((tree, self.decode_hosts(hosts)?.with_ports(contacts, own_ports)))
    }

    fn lead(mut self, mut identity: Identity) -> Result<(Tree, Directory), Error> {
        let (pe, members) = (self.pe, self.net.callers());
        for &member in &members {
            census::add_cpus(&mut identity.cpus, &self.net.receive(Some(member))?.1);
        }
        let mut pes = members.clone();
        pes.insert(members.partition_point(|&member| member < pe), pe);
        if pes.len() == self.n_pes as usize {
            let (census, children) = self.take_census(Summary::new(&identity, &[], &pes, &[]))?;
            self.net.send(&members, Table::new(&[census.get(0), &[]]).bytes())?;
            return Ok((Tree::Leader { parent: None, children, members }, self.decode_hosts(census.get(0))?));
        }

        let listening = self.net.listen()?;
        let endpoint = listening.encode();
        self.net.send(&members, Table::new(&[&[][..], &endpoint[..]]).bytes())?;
        self.share_leader(pe, &endpoint)?;
        let ports = gather(self.net, pe, listening.port.to_le_bytes().to_vec(), &members)?.concat();
        let summary = Summary::new(&identity, &endpoint, &pes, &ports);
        let parent = pes[0].checked_sub(1).map(|before| self.call_leader_of(before / FAN_OUT)).transpose()?;
        let (census, children) = match parent {
            Some(parent) => self.relay_census(parent, &summary)?,
            None => self.take_census(summary)?,
        };
        self.net.send(&children, census.bytes())?;
        Ok((Tree::Leader { parent, children, members }, self.hand_out(&census, &pes)?))
    }

    fn call_leader_of(&mut self, pe: u32) -> Result<u32, Error> {
        let value = self.exchange.value(Round::Leaders, pe)?;
        let (&leader, endpoint) = value.split_first_chunk().ok_or(Error::Malformed(pe))?;
        let leader = u32::from_le_bytes(leader);
        self.net.connect(leader, Endpoint::decode(endpoint).ok_or(Error::Malformed(pe))?)?;
        Ok(leader)
    }

    /// PE 0 takes summaries until every PE is in one. Gives the census, and the leaders that called.
    fn take_census(&mut self, own: Summary) -> Result<(Table, Vec<u32>), Error> {
        let mut counted = own.pes().len();
        let (mut hosts, mut children) = (vec![own], Vec::new());
        while counted < self.n_pes as usize {
            let (child, bytes) = self.net.receive(None)?;
            let summary = Summary::decode(&bytes).ok_or(Error::Malformed(child))?;
            counted += summary.pes().len();
            hosts.push(summary);
            note(&mut children, child);
        }
        Ok((census::compile(hosts, self.n_pes).ok_or(Error::Malformed(0))?, children))
    }

    /// No leader knows which others will call it, so it passes on each summary as that arrives.
    fn relay_census(&mut self, parent: u32, own: &Summary) -> Result<(Table, Vec<u32>), Error> {
        let mut children = Vec::new();
        self.net.send(&[parent], own.bytes())?;
        loop {
            let (from, bytes) = self.net.receive(None)?;
            if from == parent {
                return Ok((Table::decode(&bytes, 2).ok_or(Error::Malformed(parent))?, children));
            }
            self.net.send(&[parent], &bytes)?;
            note(&mut children, from);
        }
    }

    /// Sends each member its directory, and gives the leader's own.
    fn hand_out(&mut self, census: &Table, pes: &[u32]) -> Result<Directory, Error> {
        let [hosts, all_ports] = census.fields();
        let directory = self.decode_hosts(hosts)?;
        let all_ports = Table::decode(all_ports, directory.placement.n_hosts() as usize);
        let all_ports = all_ports.ok_or(Error::Malformed(0))?;
        let (own_ports, mut own_contacts) = (all_ports.get(directory.own_host), Vec::new());
        for (&pe, index) in pes.iter().zip(0..) {
            let contacts = directory.choose_contacts(&all_ports, index).ok_or(Error::Malformed(0))?;
            if pe == self.pe {
                own_contacts = contacts;
            } else {
                self.net.send(&[pe], Table::new(&[hosts, &contacts, own_ports]).bytes())?;
            }
        }
        Ok(directory.with_ports(&own_contacts, own_ports))
    }
}

fn note(children: &mut Vec<u32>, child: u32) {
    if !children.contains(&child) {
        children.push(child);
    }
}
