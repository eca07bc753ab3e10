//! Teams and contexts. These routines return 0 on success.

use crate::give;
use oshmem_runtime::{Call, ContextOptions, Ctx, Team, fatal};

const TEAM_NUM_CONTEXTS: i64 = 1;
const CTX_SERIALIZED: i64 = 1;
const CTX_PRIVATE: i64 = 2;

#[repr(C)]
pub struct TeamConfig {
    num_contexts: i32,
}

/// The arguments for one new team.
pub struct Child {
    pub config: *const TeamConfig,
    /// The fields of `config` that count. With none, it may point anywhere.
    pub mask: i64,
    pub handle: *mut Team,
}

impl Child {
    unsafe fn num_contexts(&self, call: Call) -> i32 {
        if self.mask & TEAM_NUM_CONTEXTS == 0 {
            return 0;
        }
        match self.config.as_ref() {
            Some(config) => config.num_contexts,
            None => fatal(call, "config is null, but its mask has SHMEM_TEAM_NUM_CONTEXTS"),
        }
    }
}

pub unsafe fn split_strided(call: Call, parent: Team, triplet: (i32, i32, i32), child: Child) -> i32 {
    let team = parent.split_strided(call, triplet, child.num_contexts(call));
    give(call, child.handle, team.unwrap_or(Team::INVALID));
    team.is_none().into()
}

pub unsafe fn split_2d(call: Call, parent: Team, xrange: i32, children: [Child; 2]) -> i32 {
    let teams =
        parent.split_2d(call, xrange, [children[0].num_contexts(call), children[1].num_contexts(call)]);
    for (child, team) in children.iter().zip(teams.unwrap_or([Team::INVALID; 2])) {
        give(call, child.handle, team);
    }
    teams.is_none().into()
}

pub unsafe fn get_config(call: Call, team: Team, mask: i64, config: *mut TeamConfig) -> i32 {
    let Some(num_contexts) = team.num_contexts(call) else { return 1 };
    if mask & TEAM_NUM_CONTEXTS != 0 {
        give(call, config, TeamConfig { num_contexts });
    }
    0
}

pub fn context_options(options: i64) -> ContextOptions {
    ContextOptions { is_serialized: options & CTX_SERIALIZED != 0, is_private: options & CTX_PRIVATE != 0 }
}

pub unsafe fn create_context(call: Call, team: Team, options: i64, place: *mut Ctx) -> i32 {
    let ctx = Ctx::create(call, team, context_options(options));
    give(call, place, ctx.unwrap_or(Ctx::INVALID));
    ctx.is_none().into()
}

pub unsafe fn team_of(call: Call, ctx: Ctx, place: *mut Team) -> i32 {
    give(call, place, ctx.team());
    (ctx == Ctx::INVALID).into()
}
