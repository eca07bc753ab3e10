//! What the library does for a tool.

use super::link::Link;
use crate::{
    Call, Ctx, Team,
    access::{ordering, rma::Via, routes::Access},
    collective::Scope,
    fatal,
    mistake::latest_call,
    process::Process,
    session,
};
use mca_abi::{Pe, SegmentId, Segments, Target};
use oshmem_tool::{self as tool, Algorithm, Host, Merge, Route, Way, stack::Symbols};
use spml::Spml;
use std::sync::atomic::Ordering;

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

    fn host_name(&self, host: u32) -> &str {
        self.job.host_name(host)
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

    fn gather_records(&self, take: &mut dyn FnMut(u32, &[u8])) {
        self.job.gather_tool_records(take);
    }

    fn route(&self, pe: u32, symmetric: *const u8, way: Way) -> Option<Route> {
        let session = session::try_current()?;
        let (segment, offset) = session.router.symmetric.locate(symmetric, 1)?;
        let access = match way {
            Way::Put => Access::Put,
            Way::Get => Access::Get,
            Way::Atomic => Access::Atomic,
        };
        let is_mapped =
            session.router.route(access, Target { pe: Pe(pe), segment, offset }, 1).mapped.is_some();
        let carrier =
            || Some(session.engine.spml.transport_to(Pe(pe)).as_str()).filter(|name| !name.is_empty());
        Some(Route {
            name: if is_mapped { "mapped" } else { carrier().unwrap_or(session.engine.spml_name) },
            is_mapped,
            is_to_neighbour: pe != self.job.pe() && self.job.host_of(pe) == self.job.host_of(self.job.pe()),
            is_to_statics: segment == SegmentId::Statics,
        })
    }

    fn algorithms(&self) -> Vec<Algorithm> {
        let reported = session::current(call()).groups.scolls.reported.as_ref();
        reported.map_or(Vec::new(), |reported| reported.lock().unwrap().clone())
    }

    fn symbols(&self) -> &'static dyn Symbols {
        self.job.symbols()
    }

    fn has_threads(&self) -> bool {
        session::current(call()).groups.has_threads()
    }

    fn link(&self, len: usize) -> Box<dyn tool::Link> {
        Box::new(Link::new(call(), session::current(call()), len))
    }

    fn quiet(&self, ctx: tool::Ctx) {
        ordering::quiet(Via(call(), Ctx(ctx.0)));
    }

    fn set_status(&self, status: i32) {
        super::STATUS.store(status, Ordering::Relaxed);
    }

    fn exit(&self, status: i32) -> ! {
        self.job.global_exit(status)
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
