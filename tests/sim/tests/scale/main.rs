//! What the real yoda costs a PE in jobs of 1,024 and 16,384, with 128 on each host.
//!
//! Every PE starts. The first of each host then pass scoll basic's barrier, which is the part of
//! hier's that crosses the network, and update random words of the whole job. They are each other's
//! partners, so each sends and serves just what it would if all PEs took part.
#![allow(unsafe_code)]

extern crate mca_scoll_basic;
extern crate mca_spml_yoda;

mod leaders;
mod meter;
mod pe;
mod wires;

use leaders::Leader;
use mca_abi::{Atomic, AtomicOp, HostHandle, Pe, SegmentId, Target};
use mca_params::Sources;
use mca_registry::{Framework, Registry};
use pe::Process;
use scoll::{Collectives, GroupHandle, Scoll, ScollOps, Shape};
use scoll_sim::Clock;
use spml::Spml;
use wires::{Cluster, PER_HOST};

const UPDATES: usize = 10_000;
const WORDS: usize = 16;

/// The most that any PE has sent, opened and held.
#[derive(Clone, Copy, Debug, Default)]
struct Cost {
    messages: usize,
    bytes: usize,
    connections: usize,
    memory: usize,
}

impl Cost {
    /// Messages and bytes count from the last call.
    fn take(cluster: &Cluster, processes: &[Process]) -> Self {
        cluster.ports.iter().zip(processes).fold(Self::default(), |most, (port, process)| {
            let mut port = port.lock().unwrap();
            Self {
                messages: most.messages.max(std::mem::take(&mut port.messages)),
                bytes: most.bytes.max(std::mem::take(&mut port.bytes)),
                connections: most.connections.max(port.connections.len()),
                memory: most.memory.max(process.peak_memory.get() as usize),
            }
        })
    }

    fn each(self) -> [usize; 4] {
        [self.messages, self.bytes, self.connections, self.memory]
    }
}

fn barrier(registry: &Registry, leader: &'static Leader) {
    let basic = registry.of(Framework::Scoll).find(|entry| entry.name == "basic").unwrap();
    let basic = basic.open::<ScollOps>(HostHandle::new(leader.process.services), true).unwrap();
    assert!(basic.bind(GroupHandle::new(leader)).barrier());
}

/// The last barrier keeps each PE serving until all are done.
fn update(registry: &Registry, leader: &'static Leader) {
    let Shape { rank, size, .. } = leader.shape;
    let (mut random, context) = (fastrand::Rng::with_seed(rank.into()), leader.process.context);
    let add = Atomic { op: AtomicOp::Add, width: 8, operand: 1, compare: 0 };
    for _ in 0..UPDATES {
        // The runtime does what is for this host by itself.
        let pe = Pe((rank + random.u32(1..size)) % size * PER_HOST + random.u32(..PER_HOST));
        let target = Target { pe, segment: SegmentId::Heap, offset: 8 * random.usize(..WORDS) };
        leader.complete(|yoda, request| yoda.try_post_atomic(request, context, &target, &add));
    }
    leader.complete(|yoda, request| yoda.try_quiet(request, context));
    barrier(registry, leader);
}

/// The costs of start-up, a barrier and the updates.
fn simulate(n_pes: u32) -> [Cost; 3] {
    let registry = &*Box::leak(Box::new(Registry::built_in()));
    // Simulated time is not the clock's.
    let variables = [("OSHMEM_MCA_spml_yoda_partner_patience".into(), "0".into())];
    let sources = Sources::gather_from(variables.into_iter().collect(), "/nonexistent".as_ref()).unwrap();
    let settings = &*Box::leak(Box::new(sources.resolve(&registry.params()).unwrap()));
    let (cluster, yoda) =
        (&*Box::leak(Box::new(Cluster::new(n_pes))), registry.of(Framework::Spml).next().unwrap());
    let processes =
        &*Vec::from_iter((0..n_pes).map(|pe| Process::start(cluster, settings, yoda, Pe(pe)))).leak();

    let run = |program: fn(&Registry, &'static Leader)| {
        let size = n_pes / PER_HOST;
        let clock = &*Box::leak(Box::new(Clock::new(size as usize, 1)));
        clock.run(|rank| {
            let shape =
                Shape { rank: rank as u32, size, neighbours_map_heap: true, neighbours_map_statics: true };
            let leader =
                &*Box::leak(Box::new(Leader { process: &processes[rank * PER_HOST as usize], clock, shape }));
            move || program(registry, leader)
        });
        Cost::take(cluster, processes)
    };
    let costs = [Cost::take(cluster, processes), run(barrier), run(update)];

    let words =
        (0..n_pes).flat_map(|pe| (0..WORDS).map(move |at| cluster.segments(Pe(pe)).heap.memory.skip(8 * at)));
    let total: usize = words.map(|word| usize::from_ne_bytes(word.source().read())).sum();
    assert_eq!(total, UPDATES * (n_pes / PER_HOST) as usize);
    costs
}

#[test]
fn no_cost_grows_faster_than_the_number_of_hosts() {
    let (small, large) = (simulate(1024), simulate(16384));
    for (phase, (small, large)) in ["start-up", "barrier", "updates"].iter().zip(small.iter().zip(&large)) {
        println!("{phase}: {small:?} at 1,024 PEs, and {large:?} at 16,384");
        // From 7 other hosts to 127.
        assert!(small.each().iter().zip(large.each()).all(|(small, large)| 7 * large <= 127 * small));
    }
    let [start_up, barrier, updates] = large;
    assert_eq!(
        (start_up.messages, barrier.messages, barrier.connections, updates.connections),
        (0, 7, 7, 127)
    );
    assert!(updates.bytes < 10 * UPDATES && updates.messages < 3 * 127, "{updates:?}");
}
