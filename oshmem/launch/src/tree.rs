//! The tree of lasting connections, and the all-gather over it.
//!
//! The gathering thread writes to the links, and the service thread reads them. That thread is
//! always reading, so a write never waits for long.

use crate::channel::send_all;
use crate::frame::{Kind, MAX_BODY};
use crate::{Error, lock};
use mca_net::Socket;
use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::ops::Range;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

const FAN_OUT: u32 = 16;
/// How often a waiting PE is given the chance to look around.
const TICK: Duration = Duration::from_secs(1);

pub fn parent_of(pe: u32) -> Option<u32> {
    pe.checked_sub(1).map(|before| before / FAN_OUT)
}

pub fn children_of(pe: u32, n_pes: u32) -> Range<u32> {
    let first = pe.saturating_mul(FAN_OUT).saturating_add(1);
    first.min(n_pes)..first.saturating_add(FAN_OUT).min(n_pes)
}

struct Link {
    socket: Arc<Socket>,
    arrived: VecDeque<Vec<u8>>,
    has_left: bool,
}

#[derive(Default)]
pub struct Tree {
    links: Mutex<BTreeMap<u32, Link>>,
    changed: Condvar,
    gathering: Mutex<()>,
    sending: Mutex<()>,
}

impl Tree {
    pub fn attach(&self, neighbour: u32, socket: Arc<Socket>) {
        lock(&self.links).insert(neighbour, Link { socket, arrived: VecDeque::new(), has_left: false });
    }

    pub fn deliver(&self, neighbour: u32, records: Vec<u8>) {
        lock(&self.links).entry(neighbour).and_modify(|link| link.arrived.push_back(records));
        self.changed.notify_all();
    }

    pub fn mark_left(&self, neighbour: u32) {
        lock(&self.links).entry(neighbour).and_modify(|link| link.has_left = true);
        self.changed.notify_all();
    }

    pub fn say_goodbye(&self) {
        let neighbours: Vec<_> = lock(&self.links).keys().copied().collect();
        self.send(neighbours, Kind::Goodbye, &[]);
    }

    /// Gives every PE's record, packed for [`unpack`]. Calls `tick` for each second of waiting.
    pub fn all_gather(
        &self,
        pe: u32,
        n_pes: u32,
        mine: &[u8],
        tick: &mut dyn FnMut(),
    ) -> Result<Vec<u8>, Error> {
        let _one_at_a_time = lock(&self.gathering);
        let mut records = pack(pe, mine);
        for child in children_of(pe, n_pes) {
            records.append(&mut self.receive(child, tick)?);
        }
        if records.len() > MAX_BODY {
            return Err(Error::System("gather the PEs' records", io::Error::other("they exceed 1 GiB")));
        }
        if let Some(parent) = parent_of(pe) {
            self.send([parent], Kind::Records, &records);
            records = self.receive(parent, tick)?;
        }
        self.send(children_of(pe, n_pes), Kind::Records, &records);
        Ok(records)
    }

    fn send(&self, neighbours: impl IntoIterator<Item = u32>, kind: Kind, body: &[u8]) {
        let _whole_frames = lock(&self.sending);
        let frame = kind.frame(body);
        for neighbour in neighbours {
            let socket = lock(&self.links).get(&neighbour).map(|link| link.socket.clone());
            // The service thread sees a broken link too, and knows whether a goodbye came first.
            let _ = socket.map(|socket| send_all(&socket, &frame));
        }
    }

    fn receive(&self, neighbour: u32, tick: &mut dyn FnMut()) -> Result<Vec<u8>, Error> {
        loop {
            let no_news = |links: &mut BTreeMap<u32, Link>| {
                links.get(&neighbour).is_none_or(|link| link.arrived.is_empty() && !link.has_left)
            };
            let waited = self.changed.wait_timeout_while(lock(&self.links), TICK, no_news);
            let (mut links, waited) = waited.unwrap_or_else(PoisonError::into_inner);
            if !waited.timed_out() {
                let records = links.get_mut(&neighbour).and_then(|link| link.arrived.pop_front());
                return records.ok_or(Error::Left(neighbour));
            }
            drop(links);
            tick();
        }
    }
}

/// A PE's number, its record's length and the record. An empty one takes no room, so a barrier is
/// an all-gather whose frames do not grow with the job.
pub fn pack(pe: u32, record: &[u8]) -> Vec<u8> {
    if record.is_empty() {
        Vec::new()
    } else {
        [&pe.to_le_bytes(), &(record.len() as u32).to_le_bytes(), record].concat()
    }
}

/// The records of `n_pes` PEs, in order, unless `packed` is damaged.
pub fn unpack(mut packed: &[u8], n_pes: u32) -> Option<Vec<Vec<u8>>> {
    let mut records = vec![Vec::new(); n_pes as usize];
    while !packed.is_empty() {
        let (pe, rest) = packed.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let (record, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        *records.get_mut(u32::from_le_bytes(*pe) as usize)? = record.to_vec();
        packed = rest;
    }
    Some(records)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pe_but_the_first_is_the_child_of_its_parent_alone() {
        for n_pes in [1, 2, 17, 18, 273, 274, 1000] {
            let edges = (0..n_pes).flat_map(|pe| children_of(pe, n_pes).map(move |child| (child, Some(pe))));
            assert!(edges.eq((1..n_pes).map(|pe| (pe, parent_of(pe)))));
        }
    }

    #[test]
    fn records_cut_short_or_from_outside_the_job_are_refused() {
        let packed = [pack(2, b"two"), pack(1, b""), pack(0, b"0")].concat();
        assert_eq!(unpack(&packed, 3).unwrap(), [&b"0"[..], b"", b"two"]);
        assert_eq!(unpack(&packed, 2), None);
        assert_eq!(unpack(&packed[..packed.len() - 1], 3), None);
    }
}
