//! From rankings to the text of rules, or to a comparison.

use crate::contest::{IN_FORCE, Ranking};
use oshmem_runtime::collective::rules::OPERATIONS;

pub const COLUMNS: &str =
    "# OPERATION  PES    HOSTS  UP_TO  COMPONENT and ALGORITHM. The first rule that fits a call holds.";

/// The winner at the length before keeps its place unless it is beaten by this factor, which noise seldom is.
const MARGIN: f64 = 1.02;

fn of<'a>(rankings: &'a [Ranking], operation: &'a str) -> impl Iterator<Item = &'a Ranking> {
    rankings.iter().filter(move |ranking| ranking.case.operation == operation && !ranking.times.is_empty())
}

pub fn rules((pes, hosts): (u32, u32), rankings: &[Ranking]) -> String {
    let mut text = String::new();
    for operation in OPERATIONS {
        let mut winners: Vec<(&str, usize)> = Vec::new();
        for Ranking { case, times } in of(rankings, operation) {
            let is_close =
                |name: &str| times.iter().any(|(other, time)| other == name && *time <= MARGIN * times[0].1);
            // Half way to the next length that was timed.
            let up_to = case.len + case.len / 2;
            match winners.last_mut() {
                Some((name, len)) if is_close(name) => *len = up_to,
                _ => winners.push((&times[0].0, up_to)),
            }
        }
        for (name, up_to) in winners {
            let up_to = if up_to == 0 { "any".into() } else { size(up_to) };
            text += &format!("{operation:12} {pes:<6} {hosts:<6} {up_to:6} {name}\n");
        }
    }
    text
}

fn size(len: usize) -> String {
    match len.trailing_zeros() {
        20..64 => format!("{}M", len >> 20),
        10..20 => format!("{}K", len >> 10),
        _ => len.to_string(),
    }
}

/// The rules in force beside the best algorithm, for each collective and length.
pub fn comparison(rankings: &[Ranking]) -> String {
    let mut text = format!(
        "{:10} {:>6} {:>12} {:>12} {:>6}  BEST\n",
        "OPERATION", "BYTES", "IN FORCE (us)", "BEST (us)", "RATIO"
    );
    for Ranking { case, times } in OPERATIONS.into_iter().flat_map(|operation| of(rankings, operation)) {
        let find = |is_in_force: bool| times.iter().find(|(name, _)| (name == IN_FORCE) == is_in_force);
        if let (Some((_, ours)), Some((name, best))) = (find(true), find(false)) {
            let (operation, len) = (case.operation, size(case.len));
            text += &format!(
                "{operation:10} {len:>6} {:13.2} {:12.2} {:6.2}  {name}\n",
                ours * 1e6,
                best * 1e6,
                ours / best
            );
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timing::Case;

    #[test]
    fn a_rule_ends_where_another_algorithm_wins_by_more_than_noise() {
        let ranking = |len, times: [(&str, f64); 2]| Ranking {
            case: Case { operation: "reduce", len },
            times: times.map(|(name, time)| (name.into(), time)).into(),
        };
        let rankings = [
            ranking(1024, [("sm", 1.0), ("basic ring", 2.0)]),
            ranking(2048, [("basic ring", 2.0), ("sm", 2.01)]),
            ranking(4096, [("basic ring", 3.0), ("sm", 4.0)]),
        ];
        let words = rules((8, 1), &rankings).split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(words, "reduce 8 1 3K sm reduce 8 1 6K basic ring");
    }
}
