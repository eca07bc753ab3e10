//! What one PE knows of the others: a few bytes for each host, and the ports of its own.
//!
//! On each other host it can call only its contacts: the PE with its own index there, and the next
//! two. Any of them can tell it the rest.

use super::{Placement, Table};
use mca_net::Endpoint;

const CONTACTS: u32 = 3;
const PORT: usize = size_of::<u16>();

pub struct Directory {
    pub placement: Placement,
    pub pes_per_cpu: u8,
    pub own_host: u32,
    own_index: u32,
    names: Table,
    /// The leaders'. A host's PEs differ only in their ports.
    endpoints: Table,
    /// [`CONTACTS`] for each host.
    contact_ports: Vec<u8>,
    /// Those of this host's PEs, in order.
    pub own_ports: Vec<u8>,
}

/// The port at `index` in a list of them.
pub fn port_at(ports: &[u8], index: u32) -> Option<u16> {
    ports.as_chunks().0.get(index as usize).copied().map(u16::from_le_bytes)
}

impl Directory {
    /// Takes the hosts as the census gives them. It knows no ports yet.
    pub fn decode(hosts: &[u8], pe: u32, n_pes: u32) -> Option<Self> {
        let hosts = Table::decode(hosts, 4)?;
        let [placement, names, endpoints, crowding] = hosts.fields();
        let placement = Placement::decode(placement, n_pes)?;
        let (own_host, n_hosts) = (placement.host_of(pe), placement.n_hosts() as usize);
        Some(Self {
            pes_per_cpu: *crowding.get(own_host as usize)?,
            own_host,
            own_index: placement.index_on_host(pe),
            names: Table::decode(names, n_hosts)?,
            endpoints: Table::decode(endpoints, n_hosts)?,
            placement,
            contact_ports: Vec::new(),
            own_ports: Vec::new(),
        })
    }

    /// For a leader, which has `all_ports`: those of the contacts of its host's PE at `index`.
    pub(super) fn choose_contacts(&self, all_ports: &Table, index: u32) -> Option<Vec<u8>> {
        let mut chosen = Vec::with_capacity((self.placement.n_hosts() * CONTACTS) as usize * PORT);
        for host in 0..self.placement.n_hosts() {
            let (ports, size) = (all_ports.get(host), self.placement.host_size(host));
            for rank in 0..CONTACTS {
                chosen.extend_from_slice(&port_at(ports, (index + rank) % size)?.to_le_bytes());
            }
        }
        Some(chosen)
    }

    pub(super) fn with_ports(self, contacts: &[u8], own: &[u8]) -> Self {
        Self { contact_ports: contacts.to_vec(), own_ports: own.to_vec(), ..self }
    }

    pub fn host_name(&self, host: u32) -> &str {
        str::from_utf8(self.names.get(host)).unwrap_or("?")
    }

    /// The PEs to ask about `host`, in order, with their ports.
    pub fn contacts(&self, host: u32) -> impl Iterator<Item = (u32, u16)> {
        let size = self.placement.host_size(host);
        (0..CONTACTS.min(size)).filter_map(move |rank| {
            let pe = self.placement.pe_on_host(host, (self.own_index + rank) % size);
            Some((pe, port_at(&self.contact_ports, host * CONTACTS + rank)?))
        })
    }

    pub fn endpoint(&self, host: u32, port: u16) -> Option<Endpoint> {
        Some(Endpoint { port, ..Endpoint::decode(self.endpoints.get(host))? })
    }
}
