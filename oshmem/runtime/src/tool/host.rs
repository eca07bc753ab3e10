//! What the library does for a tool.

use crate::{Call, Ctx, Team, collective::Scope, fatal, mistake::latest_call, process::Process, session};
use mca_abi::Segments;
use oshmem_tool::{self as tool, Host, Merge, stack::Symbols};

/// The program's own call stays the one that messages name.
fn call() -> Call {
    latest_call()
}

impl Host for Process {
    fn pe(&self) -> u32 {
        self.job.pe()
    }

    fn n_pes(&self) -> u32 {
        self.job.n_pes()
    }

    fn host_of(&self, pe: u32) -> u32 {
        self.job.host_of(pe)
    }

    fn parameter(&self, name: &str) -> mca_params::Value<'_> {
        self.configuration.values.value(name)
    }

    fn segments(&self) -> Segments {
        session::current(call()).router.symmetric.segments
    }

    fn world_pe(&self, ctx: tool::Ctx, pe: i32) -> Option<u32> {
        Ctx(ctx.0).translate(pe).filter(|&pe| pe < self.job.n_pes())
    }

    fn members(&self, scope: tool::Scope) -> Option<Vec<u32>> {
        let of = |team: Team| Some(&team.group(session::current(call()))?.members);
        let members = match scope {
            tool::Scope::Team(team) => of(Team(team.0))?.clone(),
            tool::Scope::ActiveSet { start, log_stride, size, .. } => of(Team::WORLD)?.slice(
                start,
                1i32.checked_shl(log_stride as u32).unwrap_or(0).max(0),
                size,
            )?,
        };
        (0..members.len()).map(|rank| Some(members.get(rank)?.0)).collect()
    }

    fn all_reduce(&self, mine: &[u8], merge: &Merge<'_>) -> Vec<u8> {
        self.together(call(), |job| job.all_reduce(mine, merge))
    }

    fn symbols(&self) -> &'static dyn Symbols {
        self.job.symbols()
    }

    fn fatal(&self, message: &str) -> ! {
        fatal(call(), message)
    }
}

impl From<Ctx> for tool::Ctx {
    #[inline(always)]
    fn from(ctx: Ctx) -> Self {
        Self(ctx.0)
    }
}

impl From<Team> for tool::Team {
    #[inline(always)]
    fn from(team: Team) -> Self {
        Self(team.0)
    }
}

impl From<Scope> for tool::Scope {
    #[inline]
    fn from(scope: Scope) -> Self {
        match scope {
            Scope::Team(team) => Self::Team(team.into()),
            Scope::ActiveSet { start, log_stride, size, psync } => {
                Self::ActiveSet { start, log_stride, size, psync }
            }
        }
    }
}
