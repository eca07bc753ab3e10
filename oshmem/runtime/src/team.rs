//! Teams. A split needs nothing that can run out, so they can be made and destroyed without end.
#![allow(unsafe_code)]

use crate::{
    Call,
    collective::{
        self, background::Background, check::agree_if_asked, group::Group, mailbox::Tag, members::Members,
        nonblocking, rules::Rules,
    },
    fatal,
    session::{self, Session},
};
use mca_abi::Pe;
use scoll::Collectives;
use std::{
    collections::BTreeMap,
    ptr,
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicU64, Ordering},
    },
};

struct State {
    /// Made for the first non-blocking collective.
    background: OnceLock<Arc<Background>>,
    group: Box<Group>,
    num_contexts: i32,
    /// Every member counts the same, so the count names a child.
    splits: AtomicU64,
}

/// A `shmem_team_t`. The predefined ones are small numbers, so that they can initialise statics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Team(pub(crate) usize);

pub struct Teams {
    world: State,
    shared: State,
    node: OnceLock<State>,
    created: Mutex<BTreeMap<Team, Box<State>>>,
}

impl State {
    /// `None` unless this PE is a member.
    fn new(session: &'static Session, members: Members, tag: Tag, num_contexts: i32) -> Option<Self> {
        Some(Self {
            background: OnceLock::new(),
            group: Group::new(session, members, tag)?,
            num_contexts,
            splits: 0.into(),
        })
    }
}

impl Teams {
    pub fn new(session: &'static Session) -> Self {
        let process = session.process;
        let is_shared =
            session.agreement.sharing.maps_heap && !session.agreement.wishes.team_shared_only_self;
        let shared =
            Members::listed(if is_shared { process.neighbours().collect() } else { vec![process.job.pe()] });
        let predefined = |members, name| {
            State::new(session, members, Tag::ROOT.child(name), 0).expect("every PE is a member")
        };
        let world = predefined(Members::strided(0, 1, process.job.n_pes()), "world");
        Self { world, shared: predefined(shared, "shared"), node: OnceLock::new(), created: Mutex::default() }
    }
}

impl Team {
    pub const INVALID: Self = Self(0);
    pub const WORLD: Self = Self(1);
    pub const SHARED: Self = Self(2);
    /// The PEs of this host, whether or not they can map each other.
    pub const NODE: Self = Self(3);

    #[inline]
    fn state(self, session: &'static Session) -> Option<&'static State> {
        match self {
            Self::INVALID => None,
            Self::WORLD => Some(&session.teams.wait().world),
            Self::SHARED => Some(&session.teams.wait().shared),
            Self::NODE => Some(session.teams.wait().node.get_or_init(|| {
                let members = Members::listed(session.process.neighbours().collect());
                State::new(session, members, Tag::ROOT.child("node"), 0).expect("a PE is on its host")
            })),
            // SAFETY: any other handle is the address of a box in `Teams`, until the program destroys it.
            Self(address) => Some(unsafe { &*ptr::with_exposed_provenance(address) }),
        }
    }

    #[inline]
    pub(crate) fn group(self, session: &'static Session) -> Option<&'static Group> {
        self.state(session).map(|state| &*state.group)
    }

    pub(crate) fn background(self, call: Call, session: &'static Session) -> &'static Arc<Background> {
        let state = self.state(session).expect("the team has been checked");
        state.background.get_or_init(|| Background::new(call, &state.group))
    }

    /// A team of these PEs with rules of its own. Every PE of the job calls this.
    pub(crate) fn with_rules(call: Call, members: Members, rules: Rules) -> Self {
        let session = session::current(call);
        let team = Self::adopt(call, &session.teams.wait().world, members, 0);
        if let Some(state) = session.teams.wait().created.lock().unwrap().get_mut(&team) {
            state.group.rules = Some(rules.into());
        }
        team
    }

    pub fn my_pe(self, call: Call) -> Option<i32> {
        self.group(session::current(call)).map(|group| group.rank as i32)
    }

    pub fn n_pes(self, call: Call) -> Option<i32> {
        self.group(session::current(call)).map(|group| group.members.len() as i32)
    }

    pub fn num_contexts(self, call: Call) -> Option<i32> {
        self.state(session::current(call)).map(|state| state.num_contexts)
    }

    pub(crate) fn world_pe(self, call: Call, pe: i32) -> Option<Pe> {
        self.group(session::current(call))?.members.get(pe as u32)
    }

    pub fn translate(self, call: Call, pe: i32, to: Self) -> Option<i32> {
        to.group(session::current(call))?.members.rank_of(self.world_pe(call, pe)?).map(|rank| rank as i32)
    }

    /// `None` on every PE if the arguments name no team. PEs outside it get `Team::INVALID`.
    pub fn split_strided(
        self,
        call: Call,
        (start, stride, size): (i32, i32, i32),
        num_contexts: i32,
    ) -> Option<Self> {
        let parent = self.state(session::current(call))?;
        agree_if_asked(call, self, format_args!("with start {start}, stride {stride} and size {size}"));
        let members = parent.group.members.slice(start, stride, size).filter(|_| num_contexts >= 0)?;
        collective::sync(call, self.into());
        Some(Self::adopt(call, parent, members, num_contexts))
    }

    /// This PE's row and column.
    pub fn split_2d(self, call: Call, xrange: i32, num_contexts: [i32; 2]) -> Option<[Self; 2]> {
        let parent = self.state(session::current(call))?;
        agree_if_asked(call, self, format_args!("with xrange {xrange}"));
        let (members, rank) = (&parent.group.members, parent.group.rank as i32);
        let size = members.len() as i32;
        let width = Some(xrange.min(size))
            .filter(|&width| width > 0 && num_contexts.iter().all(|&count| count >= 0))?;
        let (row_start, column_start) = (rank / width * width, rank % width);
        let row = members.slice(row_start, 1, width.min(size - row_start))?;
        let column = members.slice(column_start, width, (size - column_start + width - 1) / width)?;
        collective::sync(call, self.into());
        Some([
            Self::adopt(call, parent, row, num_contexts[0]),
            Self::adopt(call, parent, column, num_contexts[1]),
        ])
    }

    fn adopt(call: Call, parent: &State, members: Members, num_contexts: i32) -> Self {
        let session = session::current(call);
        let tag = parent.group.tag.child(parent.splits.fetch_add(1, Ordering::Relaxed));
        let Some(state) = State::new(session, members, tag, num_contexts).map(Box::new) else {
            return Self::INVALID;
        };
        let team = Self(ptr::from_ref(&*state).expose_provenance());
        session.teams.wait().created.lock().unwrap().insert(team, state);
        team
    }

    pub fn destroy(self, call: Call) {
        if self == Self::INVALID {
            return;
        }
        let session = session::current(call);
        let Some(state) = session.teams.wait().created.lock().unwrap().remove(&self) else {
            fatal(call, "team is a predefined one, or has been destroyed already")
        };
        nonblocking::refuse_pending(call, Some(self));
        state.background.get().inspect(|background| background.unbind());
        session.contexts.shared_of(self).into_iter().for_each(|ctx| ctx.destroy(call));
        state.group.unbind();
        if let Some(guards) = &session.guards {
            guards.retire(state);
        }
    }
}
