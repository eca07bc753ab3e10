//! Where the PEs of a job are, in one line.

use crate::ask::Asker;
use crate::call::Question;
use crate::channel;
use crate::frame::Kind;
use crate::protocol::Round;
use crate::waits::{State, Whereabouts};
use std::time::Duration;

pub(crate) const QUESTION: Question =
    Question { kind: Kind::Whereabouts, body: &[], patience: Some(Duration::from_secs(2)) };

/// For a launcher on the job's host: asks every PE where it is, and gives a line such as
/// `PEs 0,2: in shmem_barrier_all for 2 s; PE 1: outside the library`.
///
/// `lookup` reads the launcher's PMI key-value store. A PE that does not answer delays this by two seconds.
pub fn whereabouts(n_pes: u32, lookup: &dyn Fn(&str) -> Option<String>) -> String {
    let records: Vec<_> = (0..n_pes).map(|pe| lookup(&Round::Secret.key(pe))).collect();
    let secret = records.first().and_then(|root| hex::decode(root.as_ref()?).ok()?.try_into().ok());
    let Some(secret) = secret.filter(|_| records.iter().all(Option::is_some)) else {
        // Nobody listens until all have put their records.
        let doing = |record: &Option<_>| if record.is_some() { "in shmem_init" } else { "before shmem_init" };
        return group(records.iter().zip(0..).map(|(record, pe)| (pe, doing(record).to_owned(), None)));
    };
    survey(&Asker { credentials: channel::credentials(secret, u32::MAX), hosts: None }, n_pes)
}

pub(crate) fn survey(asker: &Asker, n_pes: u32) -> String {
    let answers = asker.ask_each(0..n_pes, &QUESTION).into_iter();
    describe(
        answers.map(|(pe, answer)| (pe, answer.ok().and_then(|bytes| Whereabouts::decode(&bytes)))).collect(),
    )
}

pub(crate) fn describe(mut pes: Vec<(u32, Option<Whereabouts>)>) -> String {
    pes.sort_by_key(|&(pe, _)| pe);
    group(pes.into_iter().map(|(pe, whereabouts)| match whereabouts {
        None => (pe, "not answering".to_owned(), None),
        Some(Whereabouts { state: State::Working, .. }) => (pe, "outside the library".to_owned(), None),
        Some(Whereabouts { state: State::Exiting, waited, .. }) => (pe, "exiting".to_owned(), Some(waited)),
        Some(Whereabouts { routine, waited, .. }) => (pe, format!("in {routine}"), Some(waited)),
    }))
}

/// Joins the PEs that are doing the same, with the time for which all of them have been.
fn group(pes: impl Iterator<Item = (u32, String, Option<Duration>)>) -> String {
    let mut groups: Vec<(Vec<u32>, String, Option<Duration>)> = Vec::new();
    for (pe, doing, waited) in pes {
        match groups.iter_mut().find(|group| group.1 == doing) {
            Some((members, _, shortest)) => {
                members.push(pe);
                *shortest = waited.min(*shortest);
            }
            None => groups.push((vec![pe], doing, waited)),
        }
    }
    let line = |(members, doing, waited): (Vec<u32>, String, Option<Duration>)| {
        let time = waited.map(|waited| format!(" for {:.0} s", waited.as_secs_f64())).unwrap_or_default();
        format!("{}: {doing}{time}", name_pes(&members))
    };
    groups.into_iter().map(line).collect::<Vec<_>>().join("; ")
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

    #[test]
    fn pes_that_do_the_same_are_grouped() {
        let at = |state, milliseconds| {
            let waited = Duration::from_millis(milliseconds);
            Some(Whereabouts { state, serial: 1, waited, routine: "shmem_barrier_all".into() })
        };
        let pes = vec![
            (2, at(State::Waiting, 1990)),
            (3, None),
            (1, at(State::Working, 0)),
            (0, at(State::Waiting, 9000)),
        ];
        assert_eq!(
            describe(pes),
            "PEs 0,2: in shmem_barrier_all for 2 s; PE 1: outside the library; PE 3: not answering"
        );
        assert_eq!(name_pes(&[0, 1, 4, 5, 6, 9]), "PEs 0,1,4-6,9");
    }

    #[test]
    fn a_pe_without_a_record_has_not_started() {
        let lookup = |key: &str| (key != Round::Secret.key(1)).then(|| "00".repeat(32));
        assert_eq!(whereabouts(3, &lookup), "PEs 0,2: in shmem_init; PE 1: before shmem_init");
    }
}
