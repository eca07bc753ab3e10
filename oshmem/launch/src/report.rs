//! Where the PEs of a job are, in one line.

use crate::ask::Asker;
use crate::call::Question;
use crate::channel;
use crate::frame::Kind;
use crate::protocol::Round;
use crate::waits::{Awaited, State, Whereabouts};
use oshmem_tool::stack::{Address, Symbols};
use std::collections::BTreeMap;
use std::time::Duration;

pub(crate) const QUESTION: Question =
    Question { kind: Kind::Whereabouts, body: &[], patience: Some(Duration::from_secs(2)) };

/// PEs at one line are told apart by what they await only if that makes no more groups than this.
const MOST_CASES: usize = 4;

pub(crate) const TIME_LIMIT: &str = "the time limit";

/// Why the PEs are asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Request,
    /// The job is about to be ended, so a tool then writes what it has.
    TimeOut,
}

/// For a launcher on the job's host: asks every PE where it is, and gives a line such as
/// `PEs 0,2: in shmem_barrier_all for 2 s at ring.c:12; PE 1: outside the library`.
///
/// `lookup` reads the launcher's PMI key-value store. A PE that does not answer delays this by two seconds.
pub fn whereabouts(
    n_pes: u32,
    lookup: &dyn Fn(&str) -> Option<String>,
    symbols: &dyn Symbols,
    occasion: Occasion,
) -> String {
    let records: Vec<_> = (0..n_pes).map(|pe| lookup(&Round::Secret.key(pe))).collect();
    let secret = records.first().and_then(|root| hex::decode(root.as_ref()?).ok()?.try_into().ok());
    let Some(secret) = secret.filter(|_| records.iter().all(Option::is_some)) else {
        // Nobody listens until all have put their records.
        let doing = |record: &Option<_>| if record.is_some() { "in shmem_init" } else { "before shmem_init" };
        return group(records.iter().zip(0..).map(|(record, pe)| Sighting::new(pe, doing(record))));
    };
    survey(
        &Asker { credentials: channel::credentials(secret, u32::MAX), hosts: None },
        n_pes,
        symbols,
        occasion,
    )
}

pub(crate) fn survey(asker: &Asker, n_pes: u32, symbols: &dyn Symbols, occasion: Occasion) -> String {
    let answers = asker.ask_each(0..n_pes, &QUESTION).into_iter();
    let decode = |(pe, answer): (_, Result<Vec<u8>, _>)| {
        (pe, answer.ok().and_then(|bytes| Whereabouts::decode(&bytes)))
    };
    let pes: Vec<_> = answers.map(decode).collect();
    let has_tool = pes.iter().any(|(pe, at)| *pe == 0 && at.as_ref().is_some_and(|at| at.has_tool));
    if has_tool && occasion == Occasion::TimeOut {
        crate::tool::cut_short(asker, TIME_LIMIT);
    }
    describe(pes, symbols)
}

/// What a line says of one PE.
#[derive(Default)]
struct Sighting {
    pe: u32,
    doing: String,
    waited: Option<Duration>,
    site: String,
    awaited: Option<String>,
    pending: String,
}

impl Sighting {
    fn new(pe: u32, doing: &str) -> Self {
        Self { pe, doing: doing.into(), ..Self::default() }
    }
}

pub(crate) fn describe(mut pes: Vec<(u32, Option<Whereabouts>)>, symbols: &dyn Symbols) -> String {
    pes.sort_by_key(|&(pe, _)| pe);
    let answers = pes.iter().filter_map(|(pe, at)| Some((*pe, at.as_ref()?)));
    let holders = answers.flat_map(|(pe, at)| at.held_locks.iter().map(move |lock| (lock, pe))).collect();
    let sight = |pe, whereabouts: &Option<Whereabouts>| match whereabouts {
        None => Sighting::new(pe, "not answering"),
        Some(Whereabouts { state: State::Working, .. }) => Sighting::new(pe, "outside the library"),
        Some(at @ Whereabouts { state: State::Exiting, .. }) => {
            Sighting { waited: Some(at.waited), ..Sighting::new(pe, "exiting") }
        }
        Some(at) => Sighting {
            pe,
            doing: format!("in {}", at.routine),
            waited: Some(at.waited),
            site: symbols.caller(&at.stack).map(|frame| format!(" {}", frame.phrase())).unwrap_or_default(),
            awaited: at.awaited.as_ref().map(|awaited| explain(awaited, &holders, symbols)),
            pending: String::new(),
        },
    };
    group(pes.iter().map(|(pe, whereabouts)| {
        let pending =
            whereabouts.as_ref().map(|at| at.pending.join(" and ")).filter(|names| !names.is_empty());
        Sighting {
            pending: pending.map(|names| format!(", with {names} pending")).unwrap_or_default(),
            ..sight(*pe, whereabouts)
        }
    }))
}

fn explain(
    (address, awaited): &(Address, Awaited),
    holders: &BTreeMap<&Address, u32>,
    symbols: &dyn Symbols,
) -> String {
    let name = symbols.name_symmetric(address);
    match (*awaited, holders.get(address)) {
        (Awaited::Value { found, comparison, wanted }, _) => {
            let operator = ["==", "!=", ">", "<=", "<", ">="].get(usize::from(comparison)).unwrap_or(&"?");
            format!("awaiting {name} {operator} {wanted} (it is {found})")
        }
        (Awaited::Lock, Some(holder)) => format!("awaiting {name}, which PE {holder} holds"),
        (Awaited::Lock, None) => format!("awaiting {name}"),
    }
}

/// In the order of their first members.
fn sort_into_groups(
    pes: impl IntoIterator<Item = Sighting>,
    are_alike: fn(&Sighting, &Sighting) -> bool,
) -> Vec<Vec<Sighting>> {
    let mut groups: Vec<Vec<Sighting>> = Vec::new();
    for pe in pes {
        match groups.iter_mut().find(|group| are_alike(&group[0], &pe)) {
            Some(group) => group.push(pe),
            None => groups.push(vec![pe]),
        }
    }
    groups
}

/// Joins the PEs that are doing the same, with the time for which all of them have been.
fn group(pes: impl Iterator<Item = Sighting>) -> String {
    let mut parts = Vec::new();
    for at_one_site in
        sort_into_groups(pes, |a, b| (&a.doing, &a.site, &a.pending) == (&b.doing, &b.site, &b.pending))
    {
        let cases = sort_into_groups(at_one_site, |a, b| a.awaited == b.awaited);
        if cases.len() <= MOST_CASES {
            parts.extend(cases.iter().map(|members| phrase(members, "")));
        } else {
            let mut members: Vec<_> = cases.into_iter().flatten().collect();
            members.sort_by_key(|member| member.pe);
            parts.push(phrase(&members, &format!("PE {} for one ", members[0].pe)));
        }
    }
    parts.join("; ")
}

fn phrase(members: &[Sighting], who_awaits: &str) -> String {
    let Sighting { doing, site, awaited, pending, .. } = &members[0];
    let pes = name_pes(&members.iter().map(|member| member.pe).collect::<Vec<_>>());
    let waited = members.iter().filter_map(|member| member.waited).min();
    let time = waited.map(|waited| format!(" for {:.0} s", waited.as_secs_f64())).unwrap_or_default();
    let awaited = awaited.as_ref().map(|awaited| format!(", {who_awaits}{awaited}")).unwrap_or_default();
    format!("{pes}: {doing}{time}{site}{awaited}{pending}")
}

/// `PE 3`, or `PEs 0,1,4-7`.
pub(crate) fn name_pes(sorted: &[u32]) -> String {
    let runs = sorted.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first}-{last}")],
        short => short.iter().map(u32::to_string).collect(),
    });
    format!("{} {}", if sorted.len() == 1 { "PE" } else { "PEs" }, runs.collect::<Vec<_>>().join(","))
}

#[cfg(test)]
mod tests {
    use super::*;
    use oshmem_tool::LazySymbols;

    #[test]
    fn pes_that_do_the_same_are_grouped() {
        let at = |state, milliseconds| {
            let waited = Duration::from_millis(milliseconds);
            Some(Whereabouts { state, waited, routine: "shmem_barrier_all".into(), ..Whereabouts::default() })
        };
        let pes = vec![
            (2, at(State::Waiting, 1990)),
            (3, None),
            (1, at(State::Working, 0)),
            (0, at(State::Waiting, 9000)),
        ];
        assert_eq!(
            describe(pes, &LazySymbols::default()),
            "PEs 0,2: in shmem_barrier_all for 2 s; PE 1: outside the library; PE 3: not answering"
        );
        assert_eq!(name_pes(&[0, 1, 4, 5, 6, 9]), "PEs 0,1,4-6,9");
    }

    #[test]
    fn one_pe_stands_for_many_that_await_different_things() {
        let awaiting = |pe: u32| {
            let value = Awaited::Value { found: -1, comparison: 5, wanted: pe.into() };
            let (state, awaited) = (State::Waiting, Some((Address::default(), value)));
            (pe, Some(Whereabouts { state, routine: "wait".into(), awaited, ..Whereabouts::default() }))
        };
        let line = |n_pes| describe((0..n_pes).map(awaiting).collect(), &LazySymbols::default());
        assert!(line(2).ends_with("; PE 1: in wait for 0 s, awaiting heap+0x0 >= 1 (it is -1)"));
        assert_eq!(line(200), "PEs 0-199: in wait for 0 s, PE 0 for one awaiting heap+0x0 >= 0 (it is -1)");
    }

    #[test]
    fn a_pe_without_a_record_has_not_started() {
        let lookup = |key: &str| (key != Round::Secret.key(1)).then(|| "00".repeat(32));
        assert_eq!(
            whereabouts(3, &lookup, &LazySymbols::default(), Occasion::Request),
            "PEs 0,2: in shmem_init; PE 1: before shmem_init"
        );
    }
}
