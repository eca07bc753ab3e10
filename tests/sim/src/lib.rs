//! Runs the real collectives components on a simulated job of up to thousands of PEs.
//!
//! Each PE is a coroutine, and a seed decides every delay, so a failure can be replayed. The
//! transport is as awkward as [`scoll::Group`] allows: messages of different pairs overtake each
//! other, a put lands at once or only with the next message, and a full window blocks the sender.

mod clock;
mod host;
mod network;
mod team;

pub use clock::Clock;
pub use network::Cost;
pub use team::Team;

use host::Process;
use network::Network;
use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

/// A job to simulate.
#[derive(Clone, Debug)]
pub struct Job {
    pub n_pes: usize,
    pub host_of: fn(usize) -> usize,
    pub seed: u64,
    /// As for `-mca scoll`.
    pub components: &'static [&'static str],
    pub parameters: Vec<(String, String)>,
    /// The length of each PE's heap, and of its statics.
    pub memory_len: usize,
    pub workspace_len: usize,
    pub is_crowded: bool,
    pub maps_heap: bool,
    pub maps_statics: bool,
}

/// What a job did.
pub struct Outcome<T> {
    /// What the program returned on each PE.
    pub results: Vec<T>,
    /// The program's traffic, without that of binding the whole job's team.
    pub cost: Cost,
    /// Each component and algorithm that a team reported, as in `basic ring`.
    pub algorithms: BTreeSet<String>,
}

/// What the PEs share.
struct World {
    job: Job,
    n_hosts: u32,
    clock: Clock,
    network: RefCell<Network>,
    algorithms: RefCell<BTreeSet<String>>,
}

impl Job {
    /// A job on one host.
    pub fn new(components: &'static [&'static str], n_pes: usize) -> Self {
        Self {
            n_pes,
            host_of: |_| 0,
            seed: n_pes as u64,
            components,
            parameters: Vec::new(),
            memory_len: 4 << 20,
            workspace_len: 8 << 20,
            is_crowded: false,
            maps_heap: true,
            maps_statics: true,
        }
    }

    /// As `-mca name value`.
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.parameters.push((name.into(), value.into()));
        self
    }

    /// Runs `program` on every PE, with the team of them all.
    ///
    /// # Panics
    /// If the program does, on a deadlock, or if a message or a put is never received.
    pub fn run<T: 'static>(&self, program: impl Fn(&Team) -> T + 'static) -> Outcome<T> {
        // Shown if the test fails.
        println!("{self:?}");
        let world = Rc::new(World {
            job: self.clone(),
            n_hosts: (0..self.n_pes).map(self.host_of).collect::<BTreeSet<_>>().len() as u32,
            clock: Clock::new(self.n_pes, self.seed),
            network: RefCell::new(Network::new(self)),
            algorithms: RefCell::default(),
        });
        let (program, values) = (Rc::new(program), Rc::new(host::parameter_values(self)));
        let results = world.clock.run(|pe| {
            let (world, program, values) = (world.clone(), program.clone(), values.clone());
            move || {
                let team = Team::of_all(Process::new(world.clone(), pe, values));
                world.network.borrow_mut().forget_cost(pe);
                program(&team)
            }
        });
        let cost = world.network.borrow().close();
        Outcome { results, cost, algorithms: world.algorithms.take() }
    }
}
