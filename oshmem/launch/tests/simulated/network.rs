//! A launcher and a network in memory, which count what each PE costs.

use crate::heap::{self, uncounted};
use corosensei::{Coroutine, CoroutineResult, Yielder, stack::DefaultStack};
use mca_net::Endpoint;
use oshmem_launch::Error;
use oshmem_launch::protocol::{Exchange, Messenger, Network, Round, Secret};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, VecDeque};
use std::net::Ipv4Addr;
use std::rc::Rc;

const STACK_BYTES: usize = 128 << 10;

/// Messages and bytes count where they are sent and where they are received.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    requests: usize,
    messages: usize,
    bytes: usize,
    connections: usize,
    memory: heap::Usage,
}

type Measure = (&'static str, fn(&Cost) -> usize);

impl Cost {
    pub const MEASURES: [Measure; 6] = [
        ("launcher requests", |cost| cost.requests),
        ("messages", |cost| cost.messages),
        ("bytes", |cost| cost.bytes),
        ("connections", |cost| cost.connections),
        ("memory kept", |cost| cost.memory.now),
        ("memory at the peak", |cost| cost.memory.peak),
    ];
}

#[derive(Default)]
struct Node {
    is_listening: bool,
    neighbours: BTreeSet<u32>,
    inbox: VecDeque<(u32, Rc<[u8]>)>,
    cost: Cost,
}

#[derive(Default)]
struct World {
    host_of: Vec<u32>,
    nodes: Vec<Node>,
    leaders: HashMap<(u32, Secret), u32>,
    store: HashMap<(Round, u32), Vec<u8>>,
    arrived: HashMap<Round, usize>,
    /// The PEs that have news. They run in no fixed order.
    runnable: Vec<u32>,
}

impl World {
    fn node(&mut self, pe: u32) -> &mut Node {
        &mut self.nodes[pe as usize]
    }

    fn connect(&mut self, a: u32, b: u32) {
        for (pe, other) in [(a, b), (b, a)] {
            assert!(self.node(pe).neighbours.insert(other));
            self.node(pe).cost.connections += 1;
        }
    }

    fn post(&mut self, from: u32, to: u32, message: Rc<[u8]>) {
        assert!(self.node(from).neighbours.contains(&to), "PE {from} is not connected to PE {to}");
        for pe in [from, to] {
            self.node(pe).cost.messages += 1;
            self.node(pe).cost.bytes += message.len();
        }
        self.node(to).inbox.push_back((from, message));
        self.runnable.push(to);
    }
}

/// One PE's view of the world.
#[derive(Clone)]
pub struct Member<'a> {
    pub pe: u32,
    world: &'a RefCell<World>,
    yielder: &'a Yielder<(), ()>,
}

impl Member<'_> {
    fn with<T>(&self, work: impl FnOnce(&mut World) -> T) -> T {
        uncounted(|| work(&mut self.world.borrow_mut()))
    }

    fn wait_for<T>(&self, mut news: impl FnMut(&mut World) -> Option<T>) -> T {
        loop {
            match self.with(&mut news) {
                Some(news) => return news,
                None => uncounted(|| self.yielder.suspend(())),
            }
        }
    }

    pub fn n_pes(&self) -> u32 {
        self.with(|world| world.nodes.len() as u32)
    }

    pub fn host(&self) -> u32 {
        self.with(|world| world.host_of[self.pe as usize])
    }

    pub fn endpoint_of(&self, pe: u32) -> Endpoint {
        let host = self.with(|world| world.host_of[pe as usize]);
        Endpoint { port: 1024 + pe as u16, addresses: vec![Ipv4Addr::from_bits(10 << 24 | host).into()] }
    }

    pub fn note_memory_kept(&self) {
        let usage = heap::usage();
        self.with(|world| world.node(self.pe).cost.memory = usage);
    }
}

impl Messenger for Member<'_> {
    fn send(&mut self, to: &[u32], message: &[u8]) -> Result<(), Error> {
        self.with(|world| {
            let message = Rc::<[u8]>::from(message);
            to.iter().for_each(|&to| world.post(self.pe, to, message.clone()));
        });
        Ok(())
    }

    fn receive(&mut self, from: Option<u32>) -> Result<(u32, Vec<u8>), Error> {
        let (sender, shared) = self.wait_for(|world| {
            let inbox = &mut world.node(self.pe).inbox;
            inbox.remove(inbox.iter().position(|&(sender, _)| from.is_none_or(|from| from == sender))?)
        });
        let message = shared.to_vec();
        uncounted(|| drop(shared));
        Ok((sender, message))
    }
}

impl Network for Member<'_> {
    fn meet_host(&mut self, secret: Secret, introduction: &[u8]) -> Result<u32, Error> {
        let host = self.host();
        Ok(self.with(|world| {
            let leader = *world.leaders.entry((host, secret)).or_insert(self.pe);
            if leader != self.pe {
                world.connect(self.pe, leader);
                world.post(self.pe, leader, introduction.into());
            }
            leader
        }))
    }

    fn callers(&self) -> Vec<u32> {
        self.world.borrow().nodes[self.pe as usize].neighbours.iter().copied().collect()
    }

    fn listen(&mut self) -> Result<Endpoint, Error> {
        self.with(|world| world.node(self.pe).is_listening = true);
        Ok(self.endpoint_of(self.pe))
    }

    fn connect(&mut self, pe: u32, endpoint: Endpoint) -> Result<(), Error> {
        assert!(endpoint == self.endpoint_of(pe) && self.with(|world| world.node(pe).is_listening));
        self.with(|world| world.connect(self.pe, pe));
        Ok(())
    }
}

impl Exchange for Member<'_> {
    fn share(&mut self, round: Round, pe: u32, value: &[u8]) -> Result<(), Error> {
        assert!(value.len() <= round.longest_value());
        self.with(|world| {
            if !value.is_empty() {
                world.store.insert((round, pe), value.to_vec());
                world.node(pe).cost.requests += 1;
            }
            world.node(pe).cost.requests += 1;
            let arrived = world.arrived.entry(round).or_default();
            *arrived += 1;
            if *arrived == world.nodes.len() {
                world.runnable.extend(0..world.nodes.len() as u32);
            }
        });
        self.wait_for(|world| (world.arrived[&round] == world.nodes.len()).then_some(()));
        Ok(())
    }

    fn value(&self, round: Round, pe: u32) -> Result<Vec<u8>, Error> {
        self.with(|world| world.node(self.pe).cost.requests += 1);
        Ok(self.world.borrow().store[&(round, pe)].clone())
    }
}

/// Runs `program` on a PE for each entry of `host_of`, and gives their costs.
pub fn simulate(host_of: Vec<u32>, program: fn(Member)) -> Vec<Cost> {
    let (nodes, runnable) =
        (host_of.iter().map(|_| Node::default()).collect(), (0..host_of.len() as u32).collect());
    let world = Rc::new(RefCell::new(World { host_of, nodes, runnable, ..World::default() }));
    let start = |&pe: &u32| {
        let world = world.clone();
        let body = move |yielder: &Yielder<(), ()>, ()| {
            heap::switch(Some(heap::Usage::default()));
            program(Member { pe, world: &world, yielder });
            heap::switch(None);
        };
        Some(Coroutine::with_stack(DefaultStack::new(STACK_BYTES).unwrap(), body))
    };
    let mut pes: Vec<_> = world.borrow().runnable.iter().map(start).collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut next = || {
        let runnable = &mut world.borrow_mut().runnable;
        (!runnable.is_empty()).then(|| runnable.swap_remove(random.usize(..runnable.len())))
    };
    while let Some(pe) = next() {
        pes[pe as usize].take_if(|coroutine| coroutine.resume(()) == CoroutineResult::Return(()));
    }
    assert!(pes.iter().all(Option::is_none), "the PEs wait for each other");
    assert!(world.borrow().nodes.iter().all(|node| node.inbox.is_empty()), "a message was never read");
    world.borrow().nodes.iter().map(|node| node.cost).collect()
}
