//! What `oshtune` needs beyond the API: teams on which it chooses the algorithms.

use crate::{
    Call, Team,
    collective::{
        members::Members,
        rules::{self, Candidate, Rules},
        scolls,
    },
    session,
};

/// The groups that a job's collectives run on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// Each host's PEs.
    Host,
    /// The first PE of each host.
    Leaders,
    World,
}

impl Layer {
    fn members(self, call: Call) -> Members {
        let process = session::current(call).process;
        match self {
            Self::Host => Members::listed(process.neighbours().collect()),
            Self::Leaders => Members::listed(
                (0..process.job.n_hosts()).map(|host| process.job.pe_on_host(host, 0)).collect(),
            ),
            Self::World => Members::strided(0, 1, process.job.n_pes()),
        }
    }

    /// How many PEs and hosts it has, as this PE sees it.
    pub fn shape(self, call: Call) -> (u32, u32) {
        rules::shape_of(&self.members(call), session::current(call).process.job)
    }

    /// Every PE calls this, and those outside the layer get an invalid team.
    ///
    /// # Panics
    /// If the rules are wrong.
    pub fn team(self, call: Call, rules: &str) -> Team {
        Team::with_rules(
            call,
            self.members(call),
            Rules::parse(rules, &candidates(call)).expect("the rules are right"),
        )
    }
}

pub fn candidates(call: Call) -> Vec<Candidate> {
    let session = session::current(call);
    scolls::candidates(
        session.process,
        &Vec::from_iter(session.groups.scolls.open.iter().map(|(name, _)| *name)),
    )
}

/// The component that took a team's latest collective.
pub fn latest_component(call: Call, team: Team) -> Option<&'static str> {
    team.group(session::current(call)).map(|group| group.latest_component())
}
