//! A team or an active set, as scoll components see it.
#![allow(unsafe_code)]

use super::{components::Operation, members::Members};
use crate::{
    Completion, Ctx,
    access::{
        atomic::{AtomicOp, Word},
        routes::Access,
    },
    mistake::print_line,
    network::mailbox::Tag,
    session::{self, Session},
};
use mca_abi::{Dest, Owned, Pe, SegmentId, Slice, Source, Target, Text};
use scoll::{Collectives, CollectivesOps, GroupHandle, Place, Scoll, Shape};
use spml::Spml;
use std::{
    collections::HashMap,
    ptr,
    sync::{
        Mutex, OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

pub struct Group {
    /// Each open component's collectives, bound on the first call. Released before the rest.
    bound: OnceLock<Vec<Owned<CollectivesOps>>>,
    pub session: &'static Session,
    pub members: Members,
    pub rank: u32,
    pub tag: Tag,
    barrier_tag: Tag,
    /// The components that made this group of a larger one, as bits. They are not bound to it.
    makers: u64,
    /// The component that is binding or running, and in the latter case its operation.
    pub(super) running: AtomicUsize,
    pub(super) operation: AtomicUsize,
    /// The ranks that have had a put through the SPML, and no message since.
    has_put: Mutex<Vec<u32>>,
    may_have_put: AtomicBool,
    message: Mutex<Vec<u8>>,
    reserved: Mutex<Vec<Dest<'static>>>,
}

impl Group {
    /// `None` unless this PE is a member. Components keep the group's address, so it is boxed.
    pub fn new(session: &'static Session, members: Members, tag: Tag) -> Option<Box<Self>> {
        let rank = members.rank_of(session.process.pe())?;
        let (bound, running, operation, has_put, may_have_put, message, reserved) = Default::default();
        Some(Box::new(Self {
            bound,
            session,
            members,
            rank,
            tag,
            barrier_tag: tag.child("barrier"),
            makers: 0,
            running,
            operation,
            has_put,
            may_have_put,
            message,
            reserved,
        }))
    }

    #[inline]
    pub(super) fn bound(&self) -> &[Owned<CollectivesOps>] {
        self.bound.get_or_init(|| {
            // SAFETY: the group is boxed, and releases what is bound to it first.
            let handle = unsafe { GroupHandle::new(self).detach() };
            let bind = |(index, (_, scoll)): (usize, &(_, Owned<scoll::ScollOps>))| {
                self.running.store(index, Ordering::Relaxed);
                if self.makers >> index & 1 == 0 { scoll.bind(handle) } else { Owned::new(scoll::Nothing) }
            };
            self.session.collectives.open.iter().enumerate().map(bind).collect()
        })
    }

    pub(super) fn bound_so_far(&self) -> &[Owned<CollectivesOps>] {
        self.bound.get().map_or(&[], Vec::as_slice)
    }

    #[inline]
    pub fn pe(&self, rank: u32) -> Pe {
        self.members.get(rank).expect("a component names only members")
    }

    /// A PE that skips a collective mostly meets a barrier next, and that must not be read as its data.
    fn channel(&self) -> Tag {
        if self.operation.load(Ordering::Relaxed) == Operation::Barrier as usize {
            self.barrier_tag
        } else {
            self.tag
        }
    }

    fn target(&self, rank: u32, place: &Place, len: usize) -> Target {
        let is_inside = place.is_symmetric
            && self.session.segments[place.segment].memory.get(place.offset, len).is_some();
        assert!(is_inside, "a component reaches only symmetric memory");
        Target { pe: self.pe(rank), segment: place.segment, offset: place.offset }
    }

    /// Every member's word, in rank order.
    pub fn all_gather(&self, word: usize) -> Vec<usize> {
        let mut words = vec![[0; size_of::<usize>()]; self.members.len() as usize];
        self.fcollect(words.as_flattened_mut().into(), word.to_le_bytes()[..].into());
        words.into_iter().map(usize::from_le_bytes).collect()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.bound.take();
        // At finalize the heap and the mailbox go as a whole.
        if session::try_current().is_some() {
            self.reserved.get_mut().unwrap().drain(..).for_each(|memory| self.session.heap.release(memory));
            [self.tag, self.barrier_tag, self.tag.child("check"), self.tag.child("consensus")]
                .into_iter()
                .for_each(|tag| self.session.close_channels(tag));
        }
    }
}

impl scoll::Group for Group {
    fn shape(&self) -> Shape {
        let sharing = self.session.sharing.wait();
        let (neighbours_map_heap, neighbours_map_statics) = (sharing.maps_heap, sharing.maps_statics);
        Shape { rank: self.rank, size: self.members.len(), neighbours_map_heap, neighbours_map_statics }
    }

    fn pe_of(&self, rank: u32) -> Pe {
        self.pe(rank)
    }

    fn send(&self, to: u32, bytes: Source<'_>) {
        let after_puts = self.may_have_put.load(Ordering::Relaxed) && {
            let mut has_put = self.has_put.lock().unwrap();
            let found = has_put.iter().position(|&rank| rank == to).map(|at| has_put.swap_remove(at));
            self.may_have_put.store(!has_put.is_empty(), Ordering::Relaxed);
            found.is_some()
        };
        self.session.send_message(self.pe(to), self.channel(), bytes, after_puts);
    }

    fn receive(&self, from: u32) -> Source<'static> {
        let mut message = self.message.lock().unwrap();
        self.session.receive_message(self.pe(from), self.channel(), &mut message);
        // SAFETY: the interface says that it is valid only until the next call, which replaces it.
        unsafe { Source::from(message.as_slice()).detach() }
    }

    fn put(&self, to: u32, place: &Place, source: Source<'_>) {
        if source.is_empty() {
            return;
        }
        let remote = self.session.route(Access::Put, self.target(to, place, source.len()), source.len());
        if let Some(mapped) = remote.mapped {
            mapped.copy_from(source);
            return std::sync::atomic::fence(Ordering::Release);
        }
        self.session.issue(Ctx::DEFAULT, |spml, context| {
            spml.put(context, &remote.target, source, Completion::Blocking)
        });
        let mut has_put = self.has_put.lock().unwrap();
        if !has_put.contains(&to) {
            has_put.push(to);
        }
        self.may_have_put.store(true, Ordering::Relaxed);
    }

    fn add(&self, to: u32, place: &Place, value: u64) {
        let (remote, atomic) = (
            self.session.route(Access::Atomic, self.target(to, place, 8), 8),
            u64::atomic(AtomicOp::Add, value, 0),
        );
        match remote.mapped {
            Some(word) => drop(atomic.apply(word)),
            None => self
                .session
                .issue(Ctx::DEFAULT, |spml, context| spml.post_atomic(context, &remote.target, &atomic)),
        }
    }

    fn locate(&self, memory: Source<'_>) -> Place {
        let found = self.session.segments.locate(memory);
        let (segment, offset) = found.unwrap_or((SegmentId::Heap, 0));
        Place { is_symmetric: found.is_some(), segment, offset }
    }

    fn mapped(&self, rank: u32, place: &Place, len: usize) -> Dest<'static> {
        let Target { pe, segment, offset } = self.target(rank, place, len);
        if rank == self.rank {
            return self.session.segments[segment].memory.part(offset, len);
        }
        // SAFETY: the range is inside the segment, which is mapped at `base` until finalize.
        self.session
            .resolve(pe, segment)
            .pointer()
            .map_or(Dest::EMPTY, |base| unsafe { Dest::new(base.add(offset), len) })
    }

    fn reserve(&self, len: usize) -> Dest<'static> {
        let memory = self.session.heap.reserve(len);
        self.reserved.lock().unwrap().extend(memory);
        memory.unwrap_or(Dest::EMPTY)
    }

    fn subgroup(&self, ranks: Slice<'_, u32>, label: u32) -> Owned<CollectivesOps> {
        let (members, maker) = (
            Members::listed(ranks.iter().map(|&rank| self.pe(rank).0).collect()),
            self.running.load(Ordering::Relaxed),
        );
        let mut group = Self::new(self.session, members, self.tag.child(("part", maker, label)))
            .expect("this PE is in its subgroup");
        group.makers = self.makers | 1 << maker;
        Owned::new(super::stack::Subgroup(group))
    }

    fn report(&self, algorithm: Text<'_>) {
        let components = &self.session.collectives;
        let Some(reported) = components.reported.as_ref().filter(|_| self.rank == 0) else { return };
        let operation = Operation::NAMES[self.operation.load(Ordering::Relaxed)];
        let component = components.open[self.running.load(Ordering::Relaxed)].0;
        let line =
            format!("{operation} on {} PEs: scoll {component}, algorithm {algorithm}", self.members.len());
        if reported.lock().unwrap().insert(line.clone()) {
            print_line(format_args!("{}: {line}", self.session.process.pe()));
        }
    }
}

/// The group of each active set that has been used.
#[derive(Default)]
pub struct ActiveSets(Mutex<HashMap<ActiveSetKey, Box<Group>>>);

/// Start, stride and size. Threads may run one set's collectives at once, each with its own pSync,
/// so under `SHMEM_THREAD_MULTIPLE` that is part of the key.
pub type ActiveSetKey = ((i32, i32, i32), Option<(SegmentId, usize)>);

impl ActiveSets {
    pub fn group(&self, key: ActiveSetKey, make: impl FnOnce(Tag) -> Box<Group>) -> &'static Group {
        let mut groups = self.0.lock().unwrap();
        let group = groups.entry(key).or_insert_with(|| make(Tag::ROOT.child(key)));
        // SAFETY: the box stays in the map until finalize.
        unsafe { &*ptr::from_ref(&**group) }
    }
}
