//! The teams and contexts that exist, and those that have been destroyed.

use crate::model::{Context, Domain, SiteId};
use oshmem_tool::{Ctx, Host, Scope, Team};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::{
    hash::{BuildHasher, Hash},
    sync::Arc,
};

#[derive(Clone)]
pub struct Group {
    /// The same on all members, since it is a hash of the group's history.
    pub name: u64,
    pub members: Arc<[u32]>,
    domain: Domain,
}

#[derive(Clone, Copy)]
pub struct ContextFacts {
    pub context: Context,
    pub domain: Domain,
    /// The team that takes it along when it is destroyed.
    goes_with: Option<Team>,
}

impl ContextFacts {
    pub const DEFAULT: Self = Self { context: Context::DEFAULT, domain: Domain::World, goes_with: None };
}

pub struct Handles {
    host: &'static dyn Host,
    teams: FxHashMap<Team, Group>,
    contexts: FxHashMap<Ctx, ContextFacts>,
    free_numbers: Vec<Context>,
    last_number: u32,
    /// How often each group has met.
    meetings: FxHashMap<u64, u64>,
    /// Handles are addresses, so these are as few as the addresses that the library has used.
    pub destroyed_teams: FxHashMap<Team, SiteId>,
    pub destroyed_contexts: FxHashMap<Ctx, SiteId>,
}

fn name(history: impl Hash) -> u64 {
    FxBuildHasher.hash_one(history)
}

impl Handles {
    pub fn new(host: &'static dyn Host) -> Self {
        let (teams, contexts, free_numbers, meetings, destroyed_teams, destroyed_contexts) =
            Default::default();
        Self {
            host,
            teams,
            contexts,
            free_numbers,
            last_number: 0,
            meetings,
            destroyed_teams,
            destroyed_contexts,
        }
    }

    /// A team that no split has made is a predefined one.
    fn group(&mut self, team: Team) -> Option<Group> {
        if !self.teams.contains_key(&team) {
            let members = self.host.members(Scope::Team(team))?.into();
            let domain = if team == Team::WORLD { Domain::World } else { Domain::Shared };
            self.teams.insert(team, Group { name: name(team), members, domain });
        }
        self.teams.get(&team).cloned()
    }

    /// The group, and the number of the meeting that it now holds. Threads meet apart if their `psync`s differ.
    pub fn next_meeting(&mut self, scope: Scope, psync: impl Hash) -> Option<(Group, u64)> {
        let group = match scope {
            Scope::Team(team) => self.group(team)?,
            Scope::ActiveSet { .. } => {
                let members: Arc<[u32]> = self.host.members(scope)?.into();
                Group { name: name((&members, psync)), members, domain: Domain::World }
            }
        };
        let count = self.meetings.entry(group.name).or_default();
        *count += 1;
        Some((group, *count))
    }

    /// `meeting` is the parent's that has made them.
    pub fn add_teams(&mut self, parent: &Group, meeting: u64, teams: [Team; 2]) {
        for (axis, team) in teams.into_iter().enumerate() {
            let Some(members) = self.host.members(Scope::Team(team)) else { continue };
            let name = name((parent.name, meeting, axis));
            self.teams.insert(team, Group { name, members: members.into(), domain: parent.domain });
            self.destroyed_teams.remove(&team);
        }
    }

    /// Returns the contexts that go with it.
    pub fn destroy_team(&mut self, team: Team, site: SiteId) -> Vec<Context> {
        let Some(group) = self.teams.remove(&team) else { return Vec::new() };
        self.meetings.remove(&group.name);
        self.destroyed_teams.insert(team, site);
        let own = self.contexts.iter().filter(|(_, facts)| facts.goes_with == Some(team));
        let own: Vec<_> = own.map(|(&ctx, _)| ctx).collect();
        own.into_iter().filter_map(|ctx| self.destroy_context(ctx, site)).collect()
    }

    pub fn take_number(&mut self) -> Context {
        self.free_numbers.pop().unwrap_or_else(|| {
            self.last_number += 1;
            Context(self.last_number)
        })
    }

    /// The context must have been quieted.
    pub fn give_back(&mut self, context: Context) {
        self.free_numbers.push(context);
    }

    pub fn add_context(&mut self, ctx: Ctx, team: Team, is_private: bool) {
        let Some(group) = self.group(team).filter(|_| ctx != Ctx::INVALID) else { return };
        let context = self.take_number();
        let goes_with = (!is_private).then_some(team);
        self.contexts.insert(ctx, ContextFacts { context, domain: group.domain, goes_with });
        self.destroyed_contexts.remove(&ctx);
    }

    pub fn destroy_context(&mut self, ctx: Ctx, site: SiteId) -> Option<Context> {
        let ContextFacts { context, .. } = self.contexts.remove(&ctx)?;
        self.give_back(context);
        self.destroyed_contexts.insert(ctx, site);
        Some(context)
    }

    pub fn shared_contexts(&self) -> Vec<Context> {
        self.contexts.values().filter(|facts| facts.goes_with.is_some()).map(|facts| facts.context).collect()
    }

    pub fn context(&self, ctx: Ctx) -> Option<ContextFacts> {
        self.contexts.get(&ctx).copied()
    }
}
