//! A team or an active set, as scoll components see it.
#![allow(unsafe_code)]

use super::{
    background::Suspension,
    lasting::LastingBuffer,
    mailbox::{Channel, Received, Tag},
    members::Members,
    rules::{Choices, Rules},
    scolls::Operation,
};
use crate::{
    Completion,
    access::{
        atomic::{AtomicOp, Word},
        routes::Access,
    },
    mistake::print_line,
    session::{self, Session},
};
use mca_abi::{Dest, Owned, Pe, Request, SegmentId, Slice, Source, Target, Text};
use oshmem_tool::Algorithm;
use scoll::{Collectives, CollectivesOps, GroupHandle, Message, Place, Scoll, Shape};
use spml::{Spml, SpmlHandle};
use std::sync::{
    Arc, Mutex, OnceLock,
    atomic::{AtomicBool, AtomicI64, AtomicUsize, Ordering},
};

pub struct Group {
    /// Each open component's collectives, bound on the first call. Released before the rest.
    bound: OnceLock<Vec<Owned<CollectivesOps>>>,
    pub session: &'static Session,
    pub members: Members,
    pub rank: u32,
    pub tag: Tag,
    /// The components that are not bound to it, as bits: those that have made it of a larger group,
    /// and in the background those that cannot be suspended.
    excluded: u64,
    /// `Some` if it is in the background.
    suspension: Option<Arc<Suspension>>,
    pub rules: Option<Arc<Rules>>,
    /// The rules for its shape, found when it is bound.
    pub(super) choices: OnceLock<Choices>,
    pub(super) ruled_algorithm: AtomicI64,
    /// The component that is binding or running, and in the latter case its operation.
    pub(super) running: AtomicUsize,
    pub(super) operation: AtomicUsize,
    /// The ranks that have had a put through the SPML, and no message since.
    has_put: Mutex<Vec<u32>>,
    may_have_put: AtomicBool,
    message: Mutex<LastingBuffer>,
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
            excluded: 0,
            suspension: None,
            rules: session.groups.scolls.rules.clone(),
            choices: OnceLock::new(),
            ruled_algorithm: (-1).into(),
            running,
            operation,
            has_put,
            may_have_put,
            message,
            reserved,
        }))
    }

    fn relative(&self, members: Members, tag: Tag, excluded: u64) -> Box<Self> {
        let mut group = Self::new(self.session, members, tag).expect("this PE is a member");
        (group.excluded, group.suspension, group.rules) =
            (self.excluded | excluded, self.suspension.clone(), self.rules.clone());
        group
    }

    /// The group of the same members' non-blocking collectives.
    pub(super) fn twin(&self, suspension: Arc<Suspension>) -> Box<Self> {
        let open = self.session.groups.scolls.open.iter().enumerate();
        let blocking = open.filter(|(_, (_, scoll))| !scoll.can_suspend()).map(|(index, _)| 1 << index).sum();
        let mut twin = self.relative(self.members.clone(), self.tag.child("background"), blocking);
        twin.suspension = Some(suspension);
        twin
    }

    /// The component that took the latest call.
    pub fn latest_component(&self) -> &'static str {
        self.session.groups.scolls.open[self.running.load(Ordering::Relaxed)].0
    }

    /// Waits for something that the SPML's progress brings about.
    #[inline]
    fn wait_until(&self, mut done: impl FnMut() -> bool) {
        if let Some(suspension) = &self.suspension {
            loop {
                if done() {
                    return;
                } else if !suspension.suspend() {
                    break;
                }
            }
        }
        self.session.engine.drive_until(done);
    }

    /// Completes one of the SPML's `try_` calls.
    #[inline]
    fn complete(&self, mut attempt: impl FnMut(SpmlHandle<'_>, &mut Request) -> bool) {
        if self.suspension.is_none() {
            return self.session.engine.complete(attempt);
        }
        // With no note of the issue, which would make the helper thread take its own work for the program's.
        let mut request = Request::default();
        self.wait_until(|| attempt(*self.session.engine.spml, &mut request));
    }

    #[inline]
    pub(super) fn bound(&self) -> &[Owned<CollectivesOps>] {
        self.bound.get_or_init(|| {
            if let Some(rules) = &self.rules {
                self.choices.get_or_init(|| rules.choices_for(&self.members, self.session.process.job));
            }
            // SAFETY: the group is boxed, and releases what is bound to it first.
            let handle = unsafe { GroupHandle::new(self).detach() };
            let bind = |(index, (_, scoll)): (usize, &(_, Owned<scoll::ScollOps>))| {
                self.running.store(index, Ordering::Relaxed);
                if self.excluded >> index & 1 == 0 { scoll.bind(handle) } else { Owned::new(scoll::Nothing) }
            };
            self.session.groups.scolls.open.iter().enumerate().map(bind).collect()
        })
    }

    pub(super) fn bound_so_far(&self) -> &[Owned<CollectivesOps>] {
        self.bound.get().map_or(&[], Vec::as_slice)
    }

    #[inline]
    pub fn pe(&self, rank: u32) -> Pe {
        self.members.get(rank).expect("a component names only members")
    }

    /// The channel of the collective that is running.
    fn channel(&self) -> Channel {
        let is_barrier = self.operation.load(Ordering::Relaxed) == Operation::Barrier as usize;
        if is_barrier { Channel::Barrier } else { Channel::Data }
    }

    fn address(&self, channel: Channel, rank: u32) -> (Tag, Pe) {
        (self.tag.of(channel), self.pe(rank))
    }

    pub(super) fn send_on(&self, channel: Channel, to: u32, bytes: Source<'_>, after_puts: bool) {
        let (mailbox, to) = (&self.session.groups.mailbox, self.address(channel, to));
        self.complete(|spml, request| mailbox.try_send(spml, request, to, bytes, after_puts));
    }

    pub(super) fn take_from(&self, channel: Channel, from: u32) -> Received {
        let (Session { groups, engine, .. }, from, mut message) =
            (self.session, self.address(channel, from), None);
        self.wait_until(|| {
            message = groups.mailbox.try_take(engine, from);
            message.is_some()
        });
        message.expect("the wait has ended")
    }

    fn target(&self, rank: u32, place: &Place, len: usize) -> Target {
        let is_inside = place.is_symmetric
            && self.session.router.symmetric.segments[place.segment].memory.get(place.offset, len).is_some();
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
            self.session.groups.mailbox.close(self.tag);
        }
    }
}

impl scoll::Group for Group {
    fn shape(&self) -> Shape {
        let sharing = self.session.agreement.sharing;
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
        self.send_on(self.channel(), to, bytes, after_puts);
    }

    fn receive(&self, from: u32) -> Source<'static> {
        self.message.lock().unwrap().fill(self.take_from(self.channel(), from).as_ref())
    }

    fn take(&self, from: u32) -> Message {
        Message::new(self.take_from(self.channel(), from))
    }

    fn try_send(&self, request: &mut Request, to: u32, channel: u32, bytes: Source<'_>) -> bool {
        let Session { groups, engine, .. } = self.session;
        let is_sent = groups.mailbox.try_send(
            *engine.spml,
            request,
            self.address(Channel::Task(channel), to),
            bytes,
            false,
        );
        if is_sent {
            engine.note_issue();
        }
        is_sent
    }

    fn try_take(&self, from: u32, channel: u32, message: &mut Message) -> bool {
        let Session { groups, engine, .. } = self.session;
        let taken = groups.mailbox.try_take(engine, self.address(Channel::Task(channel), from));
        taken.map(|taken| *message = Message::new(taken)).is_some()
    }

    fn put(&self, to: u32, place: &Place, source: Source<'_>) {
        if source.is_empty() {
            return;
        }
        let remote =
            self.session.router.route(Access::Put, self.target(to, place, source.len()), source.len());
        if let Some(mapped) = remote.mapped {
            mapped.copy_from(source);
            return std::sync::atomic::fence(Ordering::Release);
        }
        let context = self.session.contexts.spml_default();
        self.complete(|spml, request| {
            spml.try_put(request, context, &remote.target, source, Completion::Blocking)
        });
        let mut has_put = self.has_put.lock().unwrap();
        if !has_put.contains(&to) {
            has_put.push(to);
        }
        self.may_have_put.store(true, Ordering::Relaxed);
    }

    fn add(&self, to: u32, place: &Place, value: u64) {
        let (remote, atomic) = (
            self.session.router.route(Access::Atomic, self.target(to, place, 8), 8),
            u64::atomic(AtomicOp::Add, value, 0),
        );
        match remote.mapped {
            Some(word) => drop(atomic.apply(word)),
            None => self.complete(|spml, request| {
                spml.try_post_atomic(request, self.session.contexts.spml_default(), &remote.target, &atomic)
            }),
        }
    }

    fn locate(&self, memory: Source<'_>) -> Place {
        let found = self.session.router.symmetric.segments.locate(memory);
        let (segment, offset) = found.unwrap_or((SegmentId::Heap, 0));
        Place { is_symmetric: found.is_some(), segment, offset }
    }

    fn mapped(&self, rank: u32, place: &Place, len: usize) -> Dest<'static> {
        let Target { pe, segment, offset } = self.target(rank, place, len);
        if rank == self.rank {
            return self.session.router.symmetric.segments[segment].memory.part(offset, len);
        }
        // SAFETY: the range is inside the segment, which is mapped at `base` until finalize.
        self.session
            .router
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
        Owned::new(super::stack::Subgroup(self.relative(
            members,
            self.tag.child(("part", maker, label)),
            1 << maker,
        )))
    }

    fn is_in_background(&self) -> bool {
        self.suspension.is_some()
    }

    fn suspend(&self) {
        // `unbind` runs on the thread's own stack.
        if !self.suspension.as_ref().is_some_and(|suspension| suspension.suspend()) {
            self.session.engine.nudge();
            std::thread::yield_now();
        }
    }

    fn ruled_algorithm(&self) -> i64 {
        self.ruled_algorithm.load(Ordering::Relaxed)
    }

    fn report(&self, algorithm: Text<'_>) {
        let components = &self.session.groups.scolls;
        let Some(reported) = components.reported.as_ref().filter(|_| self.rank == 0) else { return };
        let operation = Operation::NAMES[self.operation.load(Ordering::Relaxed)];
        let component = components.open[self.running.load(Ordering::Relaxed)].0;
        let (members, name, mut reported) =
            (self.members.len(), algorithm.as_str(), reported.lock().unwrap());
        let is_same = |known: &&mut Algorithm| {
            (known.members, &*known.operation, &*known.component, &*known.name)
                == (members, operation, component, name)
        };
        if let Some(known) = reported.iter_mut().find(is_same) {
            return known.calls += 1;
        }
        if components.is_verbose {
            let me = self.session.process.pe();
            print_line(format_args!(
                "{me}: {operation} on {members} PEs: scoll {component}, algorithm {name}"
            ));
        }
        let [operation, component, name] = [operation, component, name].map(String::from);
        reported.push(Algorithm { operation, members, component, name, calls: 1 });
    }
}
