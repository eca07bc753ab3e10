//! Questions to other PEs, by number. The port of one on another host may have to be asked for first.

use crate::call::{self, Call, Callee, Question};
use crate::frame::Kind;
use crate::protocol::{Directory, port_at};
use crate::{Error, host, lock};
use mca_net::{Credentials, Interface, TcpOptions};
use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::sync::Mutex;

/// The ports of the other hosts on which this PE has had to call someone who is not a contact.
pub type KnownPorts = Mutex<BTreeMap<u32, Vec<u8>>>;

/// Someone who knows the job's secret.
pub struct Asker<'a> {
    pub credentials: Credentials,
    /// With `None`, every PE is on this host.
    pub hosts: Option<Hosts<'a>>,
}

/// What it takes to call other hosts.
pub struct Hosts<'a> {
    pub directory: &'a Directory,
    pub interfaces: &'a [Interface],
    pub options: TcpOptions,
    pub known_ports: &'a KnownPorts,
}

impl Hosts<'_> {
    /// `None` if it is this one.
    fn host_of(&self, pe: u32) -> Option<u32> {
        Some(self.directory.placement.host_of(pe)).filter(|&host| host != self.directory.own_host)
    }

    fn port_of(&self, host: u32, pe: u32) -> Option<u16> {
        let contact = self.directory.contacts(host).find(|&(contact, _)| contact == pe);
        let index = self.directory.placement.index_on_host(pe);
        contact.map(|(_, port)| port).or_else(|| port_at(lock(self.known_ports).get(&host)?, index))
    }

    fn callee(&self, host: u32, pe: u32, port: u16) -> Callee {
        let endpoint = self.directory.endpoint(host, port);
        Callee { pe, addresses: endpoint.map_or(Vec::new(), |endpoint| endpoint.seen_from(self.interfaces)) }
    }

    /// A call to whichever of this PE's contacts on `host` answers first.
    pub fn call(&self, credentials: Credentials, host: u32, question: &Question) -> Call {
        let callees = self.directory.contacts(host).map(|(pe, port)| self.callee(host, pe, port));
        Call::new(credentials, self.options, callees.collect(), question)
    }

    fn learn_ports(&self, credentials: Credentials, pes: &[u32], question: &Question) {
        let is_unknown = |&pe: &u32| self.host_of(pe).filter(|&host| self.port_of(host, pe).is_none());
        let hosts: BTreeSet<_> = pes.iter().filter_map(is_unknown).collect();
        let question = Question { kind: Kind::Ports, body: &[], patience: question.patience };
        let calls = hosts.into_iter().map(|host| (host, self.call(credentials, host, &question)));
        let learnt =
            call::finish_all(calls).into_iter().filter_map(|(host, ports)| Some((host, ports.ok()?)));
        lock(self.known_ports).extend(learnt);
    }
}

impl Asker<'_> {
    pub fn ask(&self, pe: u32, question: &Question) -> Result<Vec<u8>, Error> {
        self.ask_each([pe], question).remove(0).1
    }

    /// Asks many PEs side by side. Their answers come in any order.
    pub fn ask_each(
        &self,
        pes: impl IntoIterator<Item = u32>,
        question: &Question,
    ) -> Vec<(u32, Result<Vec<u8>, Error>)> {
        let pes: Vec<_> = pes.into_iter().collect();
        self.hosts.as_ref().inspect(|hosts| hosts.learn_ports(self.credentials, &pes, question));
        let mut unreached = Vec::new();
        let calls = pes.into_iter().filter_map(|pe| {
            let call = self.call(pe, question);
            if call.is_none() {
                unreached.push((pe, Err(Error::Silent(pe, ErrorKind::TimedOut.into()))));
            }
            Some((pe, call?))
        });
        let mut answers = call::finish_all(calls);
        answers.append(&mut unreached);
        answers
    }

    /// `None` if nobody has told us the PE's port.
    fn call(&self, pe: u32, question: &Question) -> Option<Call> {
        let (callee, options) = match self.hosts.as_ref().and_then(|hosts| Some((hosts, hosts.host_of(pe)?)))
        {
            Some((hosts, host)) => (hosts.callee(host, pe, hosts.port_of(host, pe)?), hosts.options),
            None => (
                Callee { pe, addresses: vec![host::address_of(&self.credentials, pe)] },
                TcpOptions::default(),
            ),
        };
        Some(Call::new(self.credentials, options, vec![callee], question))
    }
}
