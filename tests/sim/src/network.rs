//! The PEs' memory, what is on its way between them, and what that has cost.
#![allow(unsafe_code)]

use crate::Job;
use mca_abi::{Dest, SegmentId, Source};
use memmap2::{MmapOptions, MmapRaw};
use scoll::Place;
use std::collections::{BTreeMap, VecDeque};

/// The unread bytes past which a sender waits.
const WINDOW: usize = 256 << 10;

/// What a job's traffic came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// The longest chain of messages in which each was sent after the last was received.
    pub rounds: usize,
    pub messages: usize,
    pub messages_between_hosts: usize,
    pub adds: usize,
    /// In messages and puts.
    pub bytes: usize,
    pub bytes_by_put: usize,
    /// The most that one PE sent.
    pub busiest_bytes: usize,
}

/// One direction between two PEs, in one team.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Route {
    pub from: usize,
    pub to: usize,
    pub team: u64,
}

enum Packet {
    Put(Place, Vec<u8>),
    Message { bytes: Vec<u8>, round: usize },
}

#[derive(Default)]
struct Channel {
    packets: VecDeque<Packet>,
    unread: usize,
}

struct Node {
    /// The statics, and then the heap's segment, which ends with the workspace.
    memory: MmapRaw,
    /// The route on which the PE is suspended.
    awaited: Option<Route>,
    cost: Cost,
}

pub struct Network {
    nodes: Vec<Node>,
    channels: BTreeMap<Route, Channel>,
    host_of: fn(usize) -> usize,
    statics_len: usize,
}

fn to_vec(source: Source<'_>) -> Vec<u8> {
    let mut bytes = Vec::new();
    source.append_to(&mut bytes);
    bytes
}

impl Network {
    pub fn new(job: &Job) -> Self {
        let len = 2 * job.memory_len + job.workspace_len;
        let node = |_| {
            let memory = MmapOptions::new().len(len).no_reserve_swap().map_anon().unwrap().into();
            Node { memory, awaited: None, cost: Cost::default() }
        };
        let nodes = (0..job.n_pes).map(node).collect();
        Self { nodes, channels: BTreeMap::new(), host_of: job.host_of, statics_len: job.memory_len }
    }

    pub fn segment(&self, pe: usize, segment: SegmentId) -> Dest<'static> {
        let memory = &self.nodes[pe].memory;
        // SAFETY: the mapping is writable, and outlasts every PE's program.
        let whole = unsafe { Dest::new(memory.as_mut_ptr(), memory.len()) };
        match segment {
            SegmentId::Statics => whole.part(0, self.statics_len),
            SegmentId::Heap => whole.skip(self.statics_len),
        }
    }

    pub fn memory(&self, pe: usize, place: &Place, len: usize) -> Dest<'static> {
        assert!(place.is_symmetric, "only symmetric memory can be reached");
        self.segment(pe, place.segment).part(place.offset, len)
    }

    /// False if the window is full. The sender must then wait until `stops_waiting`.
    pub fn try_send(&mut self, route: Route, bytes: Source<'_>) -> bool {
        let (channel, sender) = (self.channels.entry(route).or_default(), &mut self.nodes[route.from]);
        if channel.unread > WINDOW {
            sender.awaited = Some(route);
            return false;
        }
        channel.unread += bytes.len();
        channel.packets.push_back(Packet::Message { bytes: to_vec(bytes), round: sender.cost.rounds + 1 });
        sender.cost.messages += 1;
        sender.cost.messages_between_hosts +=
            usize::from((self.host_of)(route.from) != (self.host_of)(route.to));
        sender.cost.bytes += bytes.len();
        true
    }

    /// `None` if no message has been sent. The receiver must then wait until `stops_waiting`.
    pub fn try_receive(&mut self, route: Route) -> Option<Vec<u8>> {
        let is_message = |packet: &Packet| matches!(packet, Packet::Message { .. });
        if !self.channels.get(&route).is_some_and(|channel| channel.packets.iter().any(is_message)) {
            self.nodes[route.to].awaited = Some(route);
            return None;
        }
        loop {
            let channel = self.channels.get_mut(&route)?;
            match channel.packets.pop_front()? {
                Packet::Put(place, bytes) => self.memory(route.to, &place, bytes.len()).copy_from(&bytes[..]),
                Packet::Message { bytes, round } => {
                    channel.unread -= bytes.len();
                    if channel.packets.is_empty() {
                        self.channels.remove(&route);
                    }
                    let cost = &mut self.nodes[route.to].cost;
                    cost.rounds = cost.rounds.max(round);
                    return Some(bytes);
                }
            }
        }
    }

    /// Whether `pe` was waiting on `route`, and so must now be woken.
    pub fn stops_waiting(&mut self, pe: usize, route: Route) -> bool {
        self.nodes[pe].awaited.take_if(|awaited| *awaited == route).is_some()
    }

    pub fn put(&mut self, route: Route, place: &Place, source: Source<'_>, is_late: bool) {
        if is_late {
            self.channels.entry(route).or_default().packets.push_back(Packet::Put(*place, to_vec(source)));
        } else {
            self.memory(route.to, place, source.len()).copy_from(source);
        }
        let cost = &mut self.nodes[route.from].cost;
        cost.bytes += source.len();
        cost.bytes_by_put += source.len();
    }

    pub fn add(&mut self, route: Route, place: &Place, value: u64) {
        let word = self.memory(route.to, place, size_of::<u64>());
        word.copy_from(&(u64::from_ne_bytes(word.source().read()) + value).to_ne_bytes()[..]);
        self.nodes[route.from].cost.adds += 1;
    }

    pub fn forget_cost(&mut self, pe: usize) {
        self.nodes[pe].cost = Cost::default();
    }

    /// Checks that nothing is left on its way, and adds up the cost.
    pub fn close(&self) -> Cost {
        if let Some(Route { from, to, .. }) = self.channels.keys().next() {
            panic!("PE {to} never received something from PE {from}");
        }
        let each = |field: fn(&Cost) -> usize| self.nodes.iter().map(move |node| field(&node.cost));
        Cost {
            rounds: each(|cost| cost.rounds).fold(0, usize::max),
            messages: each(|cost| cost.messages).sum(),
            messages_between_hosts: each(|cost| cost.messages_between_hosts).sum(),
            adds: each(|cost| cost.adds).sum(),
            bytes: each(|cost| cost.bytes).sum(),
            bytes_by_put: each(|cost| cost.bytes_by_put).sum(),
            busiest_bytes: each(|cost| cost.bytes).fold(0, usize::max),
        }
    }
}
