//! What a test's result means beside its earlier ones: whether it is news, and whether the test is flaky.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Serialize;

use super::history::{History, Night};
use crate::results::Verdict;

/// A test that fails this often in a row is broken, whatever it did before.
const STEADY_FAILURES: usize = 5;
/// One that passes this often in a row is no longer called flaky, until its failure comes back.
const STEADY_PASSES: usize = 10;

/// In the order of the reports: news first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    NewlyFailing,
    FailingDifferently,
    /// It was flaky, and has just failed for the [`STEADY_FAILURES`]th time in a row.
    FailingSteadily,
    Fixed,
    Flaky,
    StillFailing,
    StillPassing,
}

impl Change {
    pub fn is_news(self) -> bool {
        self <= Self::FailingSteadily
    }
}

#[derive(Default, Serialize)]
pub struct Finding {
    /// None if there is nothing to compare.
    pub change: Option<Change>,
    /// Of a failure: the occasions on both sides of its start, as far as they are in sight.
    pub last_good: Option<usize>,
    pub first_bad: Option<usize>,
    /// Whether the executable itself differs between those two.
    pub test_changed: bool,
    /// The cause that it failed with before, if that is another.
    pub was: Option<String>,
}

/// One for each of the run's tests.
pub fn findings(history: &History) -> Vec<Finding> {
    let find = |(index, track): (usize, &Vec<Night>)| {
        let now = track.last().filter(|now| now.verdict.is_conclusive())?;
        let nights: Vec<_> = track.iter().filter(|night| night.verdict.is_conclusive()).collect();
        let compared = match &history.chosen {
            Some(chosen) => {
                chosen[index].iter().filter(|it| it.verdict.is_conclusive()).chain([now]).collect()
            }
            None => nights.clone(),
        };
        let mut finding = compare(&compared, history.baseline.is_some());
        consider_flakiness(history, &nights, &mut finding);
        Some(finding)
    };
    history.tracks.iter().enumerate().map(|test| find(test).unwrap_or_default()).collect()
}

/// The last of `nights` against the one before it.
fn compare(nights: &[&Night], has_baseline: bool) -> Finding {
    let Some((now, earlier)) = nights.split_last() else { return Finding::default() };
    let failed_before = earlier.last().filter(|before| before.verdict.is_failure());
    if !now.verdict.is_failure() {
        let change = if failed_before.is_some() { Change::Fixed } else { Change::StillPassing };
        return Finding { change: earlier.last().map(|_| change), ..Finding::default() };
    }
    let was = failed_before.filter(|before| !same_cause(before, now));
    let change = match (failed_before, was) {
        (None, _) => has_baseline.then_some(Change::NewlyFailing),
        (_, Some(_)) => Some(Change::FailingDifferently),
        (_, None) => Some(Change::StillFailing),
    };
    let (good, bad) = split_off_failures(nights);
    Finding {
        change,
        last_good: good.last().map(|night| night.occasion),
        first_bad: Some(bad[0].occasion),
        test_changed: good
            .last()
            .and_then(|it| it.checksum.as_ref().zip(bad[0].checksum.as_ref()))
            .is_some_and(|(a, b)| a != b),
        was: was.and_then(|night| night.reason.clone()),
    }
}

fn consider_flakiness(history: &History, nights: &[&Night], finding: &mut Finding) {
    let (before, streak) = split_off_failures(nights);
    let Some((now, earlier_in_streak)) = streak.split_last() else {
        finding.change = comes_and_goes(history, nights).then_some(Change::Flaky).or(finding.change);
        return;
    };
    let has_come_back = spells(before).flatten().any(|night| same_cause(night, now));
    if !has_come_back && !comes_and_goes(history, before) || streak.len() > STEADY_FAILURES {
        return;
    }
    // Being flaky in one way must not hide a test's breaking in another.
    let is_known = has_come_back || earlier_in_streak.iter().any(|night| same_cause(night, now));
    if !is_known {
        finding.was =
            spells(before).flatten().chain(earlier_in_streak).last().and_then(|it| it.reason.clone());
    }
    finding.change = Some(match streak.len() {
        _ if !is_known => Change::FailingDifferently,
        STEADY_FAILURES => Change::FailingSteadily,
        _ => Change::Flaky,
    });
}

/// Whether `nights`, which end in a pass, show more than a fault and its fix.
fn comes_and_goes(history: &History, nights: &[&Night]) -> bool {
    if nights.iter().rev().take_while(|night| night.verdict == Verdict::Passed).count() >= STEADY_PASSES {
        return false;
    }
    let identity = |night: &Night| {
        history.occasions[night.occasion].library_checksum.clone().zip(night.checksum.clone())
    };
    let vanished_by_itself = nights.windows(3).any(|three| {
        let is_one_failure = three.iter().map(|night| night.verdict.is_failure()).eq([false, true, false]);
        is_one_failure
            && identity(three[0]).is_some()
            && three.iter().all(|it| identity(it) == identity(three[0]))
    });
    let came_back = match spells(nights).collect::<Vec<_>>()[..] {
        [] | [_] => false,
        [first, second] => first.iter().any(|a| second.iter().any(|b| same_cause(a, b))),
        _ => true,
    };
    came_back || vanished_by_itself || nights.iter().any(|night| night.verdict == Verdict::Flaky)
}

/// The stretches of trouble that were too short to be a steady fault.
fn spells<'a>(nights: &'a [&'a Night]) -> impl Iterator<Item = &'a [&'a Night]> {
    let stretches = nights.chunk_by(|a, b| a.verdict.is_failure() && b.verdict.is_failure());
    stretches.filter(|stretch| stretch[0].verdict != Verdict::Passed && stretch.len() < STEADY_FAILURES)
}

/// The nights before the failures at the end, and those.
fn split_off_failures<'a>(nights: &'a [&'a Night]) -> (&'a [&'a Night], &'a [&'a Night]) {
    nights.split_at(nights.iter().rposition(|night| !night.verdict.is_failure()).map_or(0, |good| good + 1))
}

/// Lines and offsets move from build to build, and a night may have had less to say, such as no backtrace.
fn same_cause(a: &Night, b: &Night) -> bool {
    static POSITION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\+0x[0-9a-f]+|(\.\w+)(?::\d+)+").expect("a valid pattern"));
    let [a, b] = [a, b].map(|night| night.reason.as_deref().unwrap_or_default());
    let adds_detail = |short: &str, long: &str| {
        long.strip_prefix(short)
            .is_some_and(|rest| [":", " in ", " at ", " of "].iter().any(|it| rest.starts_with(it)))
    };
    a == b
        || adds_detail(a, b)
        || adds_detail(b, a)
        || POSITION.replace_all(a, "$1") == POSITION.replace_all(b, "$1")
}
