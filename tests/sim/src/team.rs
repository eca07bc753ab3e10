//! A simulated group, with the components stacked on it as the runtime stacks them.
#![allow(unsafe_code)]

use crate::{Job, host::Process, network::Route};
use mca_abi::{Dest, Owned, Pe, SegmentId, Slice, Source, Text};
use scoll::{Collectives, CollectivesOps, Exchange, Group, GroupHandle, Place, Reduction, Scoll, Shape};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

/// Labels below this are for components' subgroups, and as many more for programs' teams.
const LABELS: u64 = 8;

struct Members {
    process: Rc<Process>,
    id: u64,
    rank: usize,
    size: usize,
    /// `None` in the team of all PEs.
    pes: Option<Vec<usize>>,
    /// The component that is being called.
    caller: Cell<&'static str>,
    last_report: Cell<(&'static str, *const u8)>,
    message: RefCell<Vec<u8>>,
    reservations: RefCell<Vec<Dest<'static>>>,
    is_subgroup: bool,
}

// SAFETY: all PEs run on one thread, and no component starts another.
unsafe impl Send for Members {}
// SAFETY: as for `Send`.
unsafe impl Sync for Members {}

/// One PE's view of a group and its collectives.
pub struct Team {
    /// Before `members`, so that it is dropped first.
    stack: Vec<(&'static str, Owned<CollectivesOps>)>,
    members: Box<Members>,
}

impl Members {
    fn new(process: Rc<Process>, id: u64, pes: Option<Vec<usize>>, is_subgroup: bool) -> Self {
        let (rank, size) = match &pes {
            None => (process.pe, process.world.job.n_pes),
            Some(pes) => {
                (pes.iter().position(|&pe| pe == process.pe).expect("this PE is a member"), pes.len())
            }
        };
        let (caller, last_report) = (Cell::new(""), Cell::new(("", std::ptr::null())));
        let (message, reservations) = Default::default();
        Self { process, id, rank, size, pes, caller, last_report, message, reservations, is_subgroup }
    }

    fn job(&self) -> &Job {
        &self.process.world.job
    }

    fn pe(&self, rank: u32) -> usize {
        assert!((rank as usize) < self.size, "rank {rank} is a member");
        self.pes.as_ref().map_or(rank as usize, |pes| pes[rank as usize])
    }

    fn route_to(&self, rank: u32) -> Route {
        assert!(rank as usize != self.rank, "a member does not send to itself");
        Route { from: self.process.pe, to: self.pe(rank), team: self.id }
    }

    fn part(&self, ranks: &[u32], label: u64) -> Self {
        let pes = ranks.iter().map(|&rank| self.pe(rank)).collect();
        Self::new(self.process.clone(), self.id * 2 * LABELS + label, Some(pes), label < LABELS)
    }

    fn dawdle(&self) {
        self.process.world.clock.dawdle(self.process.pe);
    }

    /// Tries `attempt` until it succeeds, then wakes the other end if that is waiting for it.
    fn transfer<T>(&self, route: Route, attempt: impl Fn(&mut crate::Network) -> Option<T>) -> T {
        let (world, me) = (&self.process.world, self.process.pe);
        let other = if route.from == me { route.to } else { route.from };
        self.dawdle();
        loop {
            let outcome = attempt(&mut world.network.borrow_mut());
            let Some(outcome) = outcome else {
                world.clock.suspend(me);
                continue;
            };
            if world.network.borrow_mut().stops_waiting(other, route) {
                world.clock.wake(other);
            }
            return outcome;
        }
    }
}

impl Drop for Members {
    /// Spoils what was reserved, so that a member that still reads it gets a wrong result.
    fn drop(&mut self) {
        for memory in self.reservations.take() {
            memory.copy_from(&vec![0xEE; memory.len()][..]);
            self.process.reserved.update(|reserved| reserved - memory.len());
        }
    }
}

impl Group for Members {
    fn shape(&self) -> Shape {
        Shape {
            rank: self.rank as u32,
            size: self.size as u32,
            neighbours_map_heap: self.job().maps_heap,
            neighbours_map_statics: self.job().maps_statics,
        }
    }

    fn pe_of(&self, rank: u32) -> Pe {
        Pe(self.pe(rank) as u32)
    }

    fn send(&self, to: u32, bytes: Source<'_>) {
        let route = self.route_to(to);
        self.transfer(route, |network| network.try_send(route, bytes).then_some(()));
    }

    fn receive(&self, from: u32) -> Source<'static> {
        let route = Route { from: self.pe(from), to: self.process.pe, team: self.id };
        self.message.replace(self.transfer(route, |network| network.try_receive(route))).fill(0xDD);
        // SAFETY: the bytes stay until the next `receive`, which is all that the interface promises.
        unsafe { Source::from(&self.message.borrow()[..]).detach() }
    }

    fn put(&self, to: u32, place: &Place, source: Source<'_>) {
        let world = &self.process.world;
        world.network.borrow_mut().put(self.route_to(to), place, source, world.clock.toss());
    }

    fn add(&self, to: u32, place: &Place, value: u64) {
        self.dawdle();
        self.process.world.network.borrow_mut().add(self.route_to(to), place, value);
    }

    fn locate(&self, memory: Source<'_>) -> Place {
        let network = self.process.world.network.borrow();
        let within = |&segment| {
            let offset = network.segment(self.process.pe, segment).offset_of(memory)?;
            Some(Place { is_symmetric: true, segment, offset })
        };
        let private = Place { is_symmetric: false, segment: SegmentId::Heap, offset: 0 };
        SegmentId::ALL.iter().find_map(within).unwrap_or(private)
    }

    fn mapped(&self, rank: u32, place: &Place, len: usize) -> Dest<'static> {
        let (job, pe, me) = (self.job(), self.pe(rank), self.process.pe);
        let may_map = if place.segment == SegmentId::Heap { job.maps_heap } else { job.maps_statics };
        self.dawdle();
        match pe == me || may_map && (job.host_of)(pe) == (job.host_of)(me) {
            true => self.process.world.network.borrow().memory(pe, place, len),
            false => Dest::EMPTY,
        }
    }

    fn reserve(&self, len: usize) -> Dest<'static> {
        let Process { world, pe, reserved, .. } = &*self.process;
        let workspace = world.network.borrow().segment(*pe, SegmentId::Heap).skip(world.job.memory_len);
        let Some(memory) = workspace.get(reserved.get(), len.next_multiple_of(128)) else {
            return Dest::EMPTY;
        };
        reserved.set(reserved.get() + memory.len());
        self.reservations.borrow_mut().push(memory);
        memory.zero();
        memory.part(0, len)
    }

    fn subgroup(&self, ranks: Slice<'_, u32>, label: u32) -> Owned<CollectivesOps> {
        assert!(u64::from(label) < LABELS, "label {label} is allowed");
        Owned::new(Team::bind(self.part(&ranks, label.into()), self.caller.get()))
    }

    fn report(&self, algorithm: Text<'_>) {
        let report = (self.caller.get(), algorithm.as_str().as_ptr());
        if !self.is_subgroup && self.last_report.replace(report) != report {
            self.process.world.algorithms.borrow_mut().insert(format!("{} {algorithm}", report.0));
        }
    }
}

impl Team {
    pub(crate) fn of_all(process: Rc<Process>) -> Self {
        Self::bind(Members::new(process, 1, None, false), "")
    }

    fn bind(members: Members, left_out: &str) -> Self {
        let members = Box::new(members);
        let bind = |name| {
            members.caller.set(name);
            // SAFETY: the box, which keeps the process too, is dropped after the stack.
            unsafe { Some((name, members.process.open(name)?.bind(GroupHandle::new(&*members).detach()))) }
        };
        let by_priority = ["sm", "hier", "basic"].into_iter();
        let selected =
            by_priority.filter(|name| *name != left_out && members.job().components.contains(name));
        Self { stack: selected.filter_map(bind).collect(), members }
    }

    /// A team of some members, this one among them. Teams that overlap need different labels.
    pub fn split(&self, ranks: &[u32], label: u32) -> Self {
        Self::bind(self.members.part(ranks, LABELS + u64::from(label)), "")
    }

    pub fn rank(&self) -> usize {
        self.members.rank
    }

    pub fn size(&self) -> usize {
        self.members.size
    }

    /// The program's part of one of this PE's segments.
    pub fn memory(&self, segment: SegmentId) -> Dest<'_> {
        let Process { world, pe, .. } = &*self.members.process;
        world.network.borrow().segment(*pe, segment).part(0, world.job.memory_len)
    }

    /// Lets other PEs run for a while.
    pub fn dawdle(&self) {
        self.members.dawdle();
    }

    fn call(&self, collective: impl Fn(&dyn Collectives) -> bool) -> bool {
        self.stack.iter().any(|(name, component)| {
            self.members.caller.set(name);
            collective(&**component)
        })
    }
}

impl Collectives for Team {
    fn barrier(&self) -> bool {
        self.call(|component| component.barrier())
    }

    fn broadcast(&self, dest: Dest<'_>, source: Source<'_>, root: u32) -> bool {
        self.call(|component| component.broadcast(dest, source, root))
    }

    fn fcollect(&self, dest: Dest<'_>, source: Source<'_>) -> bool {
        self.call(|component| component.fcollect(dest, source))
    }

    fn collect(&self, dest: Dest<'_>, source: Source<'_>, lengths: Slice<'_, usize>) -> bool {
        self.call(|component| component.collect(dest, source, lengths))
    }

    fn alltoall(&self, dest: Dest<'_>, source: Source<'_>, exchange: &Exchange) -> bool {
        self.call(|component| component.alltoall(dest, source, exchange))
    }

    fn reduce(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction) -> bool {
        self.call(|component| component.reduce(dest, source, reduction))
    }

    fn scan(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction, is_inclusive: bool) -> bool {
        self.call(|component| component.scan(dest, source, reduction, is_inclusive))
    }

    fn unbind(&self) {
        self.stack.iter().for_each(|(_, component)| component.unbind());
    }
}
