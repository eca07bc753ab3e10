//! btl `tcp`: an ordered stream of bytes to any other PE, over IPv4 or IPv6.
//!
//! A pair of PEs shares one socket, made on the first send, and each lane has a further one for each
//! peer that it addresses. A thread of its own makes and accepts connections, so that `progress`
//! has nothing to look at but the open ones.

mod connections;
mod connector;
mod listener;
mod socket_io;
mod watches;

use btl::{Btl, Capabilities, Doorbell, EventsHandle, Flags, Lane};
use connections::Connections;
use connector::Connector;
use listener::Listener;
use mca_abi::{Host, HostHandle, Patience, Pe, Segment, Segments, Slice, Source};
use mca_net::{Endpoint, SockAddr, TcpSettings};
use mca_params::Param;
use mca_registry::{Component, Refusal, component};
use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, OnceLock};

/// The main BTL, or one of its lanes.
pub struct Tcp {
    host: HostHandle<'static>,
    me: Pe,
    /// Zero in the main BTL.
    lane: u32,
    shared: Arc<Shared>,
    connections: Arc<Connections>,
    /// The addresses of peers between `connect` and the first `send`.
    undialed: Mutex<HashMap<u32, Vec<SockAddr>>>,
}

/// What the lanes need only to make a connection, or to lend.
struct Shared {
    listener: Listener,
    connector: OnceLock<Connector>,
    heap: OnceLock<Segment>,
}

component!(btl tcp, Tcp);

impl Tcp {
    fn new(host: HostHandle<'static>, lane: u32, shared: Arc<Shared>) -> io::Result<Self> {
        let connections = Arc::new(Connections::new(host)?);
        Ok(Self { host, me: host.job().pe, lane, shared, connections, undialed: Mutex::default() })
    }
}

impl Component for Tcp {
    const SUMMARY: &'static str = "sends over TCP, within and between hosts";
    const PRIORITY: i32 = 100;
    const PARAMS: &'static [Param] = TcpSettings::PARAMS;

    fn open(host: HostHandle<'static>, _is_named: bool) -> Result<Self, Refusal> {
        let shared =
            Shared { listener: Listener::open(host)?, connector: OnceLock::new(), heap: OnceLock::new() };
        Self::new(host, 0, Arc::new(shared))
            .map_err(|error| Refusal::Failed(format!("cannot make an epoll set: {error}; raise ulimit -n")))
    }
}

impl Btl for Tcp {
    fn capabilities(&self) -> Capabilities {
        Capabilities::SEND_ONLY
    }

    fn start(&self, segments: &Segments, _flags: Flags) {
        let Shared { listener, connector, heap } = &*self.shared;
        heap.get_or_init(|| segments.heap);
        if self.lane == 0 && self.host.job().n_pes > 1 {
            connector.get_or_init(|| {
                Connector::start(self.host, listener, self.connections.clone()).unwrap_or_else(|error| {
                    self.host.fail(format!("cannot start its thread: {error}; raise ulimit -u, -v or -n"))
                })
            });
            self.host.publish(listener.endpoint.encode().as_slice().into());
        }
    }

    fn reaches(&self, pe: Pe) -> bool {
        pe != self.me
    }

    fn connect(&self, pe: Pe) -> bool {
        if self.connections.get(pe).is_some() {
            return true;
        }
        let Some(endpoint) = self.host.record_of(pe).and_then(Endpoint::decode) else { return false };
        self.undialed.lock().unwrap().insert(pe.0, endpoint.seen_from(&self.shared.listener.interfaces));
        true
    }

    fn send(&self, pe: Pe, parts: Slice<'_, Source<'_>>) -> usize {
        if let Some(connection) = self.connections.get(pe) {
            return self.connections.send(connection, &parts);
        }
        if let Some(addresses) = self.undialed.lock().unwrap().remove(&pe.0) {
            self.shared.connector.wait().dial(self.lane, pe, addresses, &self.connections);
        }
        0
    }

    fn lend(&self, pe: Pe, bytes: Source<'_>) -> usize {
        let heap = self.shared.heap.wait();
        match (self.connections.get(pe), heap.memory.offset_of(bytes).filter(|_| heap.is_shareable)) {
            (Some(connection), Some(offset)) => self.connections.lend(connection, bytes, heap.fd, offset),
            _ => self.send(pe, [bytes][..].into()),
        }
    }

    fn progress(&self, events: EventsHandle<'_>) -> bool {
        self.connections.progress(events)
    }

    fn arm(&self) -> Doorbell {
        Doorbell { patience: Patience::Endless, fd: self.connections.doorbell() }
    }

    /// Without a descriptor for the lane, its thread shares the main BTL.
    fn open_lane(&self, lane: u32) -> Lane {
        Self::new(self.host, lane, self.shared.clone()).map_or(Lane::NONE, Lane::new)
    }
}
