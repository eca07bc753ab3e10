//! btl `tcp`: an ordered stream of bytes to any other PE, over IPv4 or IPv6.
//!
//! A pair of PEs shares one socket, made on the first send. A thread of its own makes and accepts
//! connections, so that `progress` has nothing to look at but the open ones.

mod connector;
mod endpoint;
mod links;
mod socket_io;

use btl::{Btl, Capabilities, Doorbell, EventsHandle, Flags};
use connector::Connector;
use endpoint::{Endpoint, Params};
use links::Links;
use mca_abi::{Host, HostHandle, Patience, Pe, Segments, Slice, Source};
use mca_net::SockAddr;
use mca_params::Param;
use mca_registry::{Component, Refusal, component};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

pub struct Tcp {
    host: HostHandle<'static>,
    me: Pe,
    endpoint: Endpoint,
    links: Arc<Links>,
    connector: OnceLock<Connector>,
    /// The addresses of peers between `connect` and the first `send`.
    undialed: Mutex<HashMap<u32, Vec<SockAddr>>>,
}

component!(btl tcp, Tcp);

impl Component for Tcp {
    const SUMMARY: &'static str = "sends over TCP, within and between hosts";
    const PRIORITY: i32 = 100;
    const PARAMS: &'static [Param] = Params::PARAMS;

    fn open(host: HostHandle<'static>, _is_named: bool) -> Result<Self, Refusal> {
        let job = host.job();
        let endpoint = Endpoint::open(&Params::read(|name| host.value(name)), job.n_hosts)?;
        let links = Links::new(host).map_err(|error| {
            Refusal::Failed(format!("cannot make an epoll set: {error}; raise ulimit -n"))
        })?;
        Ok(Self {
            host,
            me: job.pe,
            endpoint,
            links: Arc::new(links),
            connector: OnceLock::new(),
            undialed: Mutex::default(),
        })
    }
}

impl Btl for Tcp {
    fn capabilities(&self) -> Capabilities {
        Capabilities::SEND_ONLY
    }

    fn start(&self, _segments: &Segments, _flags: Flags) {
        if self.host.job().n_pes > 1 {
            let connector = Connector::start(self.host, &self.endpoint, self.links.clone());
            let connector = connector.unwrap_or_else(|error| {
                self.host.fail(format!("cannot start its thread: {error}; raise ulimit -u, -v or -n"))
            });
            self.connector.get_or_init(|| connector);
            self.host.publish(self.endpoint.card().as_slice().into());
        }
    }

    fn reaches(&self, pe: Pe) -> bool {
        pe != self.me
    }

    fn connect(&self, pe: Pe) -> bool {
        if self.links.get(pe).is_some() {
            return true;
        }
        let addresses = self.host.card_of(pe).and_then(|card| self.endpoint.addresses_on(card));
        addresses.map(|addresses| self.undialed.lock().unwrap().insert(pe.0, addresses)).is_some()
    }

    fn send(&self, pe: Pe, parts: Slice<'_, Source<'_>>) -> usize {
        if let Some(link) = self.links.get(pe) {
            return self.links.send(link, &parts);
        }
        if let Some(addresses) = self.undialed.lock().unwrap().remove(&pe.0) {
            self.connector.wait().dial(pe, addresses);
        }
        0
    }

    fn progress(&self, events: EventsHandle<'_>) -> bool {
        self.links.progress(events)
    }

    fn arm(&self) -> Doorbell {
        Doorbell { patience: Patience::Endless, fd: self.links.doorbell() }
    }
}
