//! How each test of a run fared in the runs before it.

use std::collections::HashMap;

use anyhow::Result;
use serde::Serialize;

use super::builds;
use crate::results::{Figure, Run, TestId, TestResult, Verdict};

/// The results that are kept of each test, with the newest.
pub const NIGHTS: usize = 30;
/// Runs of only some tests, as with `--rerun-failed`, must not push the others' nights out of sight.
const MOST_RUNS: usize = 2 * NIGHTS;

/// When a section ran, and on what.
#[derive(Serialize)]
pub struct Occasion {
    pub started: String,
    pub build: String,
    #[serde(skip)]
    pub library_checksum: Option<String>,
}

/// One result of a test.
pub struct Night {
    /// An index into [`History::occasions`].
    pub occasion: usize,
    pub verdict: Verdict,
    pub reason: Option<String>,
    pub seconds: f64,
    pub checksum: Option<String>,
    pub figures: Vec<Figure>,
}

#[derive(Default)]
pub struct History {
    pub occasions: Vec<Occasion>,
    /// For each of the run's tests, its results from the oldest to the run's own.
    pub tracks: Vec<Vec<Night>>,
    /// For each of them, its result in the run that the user chose to compare with.
    pub chosen: Option<Vec<Option<Night>>>,
    pub baseline: Option<Baseline>,
    /// Why some earlier runs could not be read.
    pub gaps: Vec<String>,
}

/// The run that the user chose, or else the last one.
pub struct Baseline {
    pub started: String,
    /// Its failures that this run skipped or left out. They are not known to be fixed.
    pub not_rerun: usize,
}

type Indices<'a> = HashMap<TestId<'a>, usize>;

impl History {
    /// `earlier` has the newest run first, and is read no further than needed.
    pub fn new(run: &Run, earlier: impl Iterator<Item = Result<Run>>, chosen: Option<&Run>) -> Self {
        let indices: Indices<'_> = run.tests.iter().map(TestResult::id).zip(0..).collect();
        let mut history = Self::default();
        let own = history.nights(run, run.tests.iter().enumerate());
        history.tracks = own.into_iter().map(|(_, night)| vec![night]).collect();
        if let Some(chosen) = chosen {
            let mut nights: Vec<_> = run.tests.iter().map(|_| None).collect();
            for (index, night) in history.nights(chosen, known_tests(chosen, &indices)) {
                nights[index] = Some(night);
            }
            (history.chosen, history.baseline) = (Some(nights), Some(Baseline::new(chosen, run, &indices)));
        }
        for earlier in earlier.take(MOST_RUNS) {
            match earlier {
                Ok(earlier) => history.add(&earlier, run, &indices),
                Err(error) => history.gaps.push(format!("{error:#}")),
            }
            if history.baseline.is_some() && history.tracks.iter().all(|track| track.len() == NIGHTS) {
                break;
            }
        }
        history.tracks.iter_mut().for_each(|track| track.reverse());
        history
    }

    fn add(&mut self, earlier: &Run, run: &Run, indices: &Indices<'_>) {
        self.baseline.get_or_insert_with(|| Baseline::new(earlier, run, indices));
        for (index, night) in self.nights(earlier, known_tests(earlier, indices)) {
            if self.tracks[index].len() < NIGHTS {
                self.tracks[index].push(night);
            }
        }
    }

    fn nights<'a>(
        &mut self,
        run: &Run,
        tests: impl Iterator<Item = (usize, &'a TestResult)>,
    ) -> Vec<(usize, Night)> {
        let mut occasions = HashMap::new();
        let night = |(index, test): (usize, &'a TestResult)| {
            let occasion = *occasions.entry((&test.section, &test.variant)).or_insert_with(|| {
                self.occasions.push(Occasion::new(run, test));
                self.occasions.len() - 1
            });
            let (reason, checksum, figures) =
                (test.reason.clone(), test.checksum.clone(), test.figures.clone());
            (
                index,
                Night { occasion, verdict: test.verdict, reason, seconds: test.seconds, checksum, figures },
            )
        };
        tests.map(night).collect()
    }
}

fn known_tests<'a>(earlier: &'a Run, indices: &Indices<'a>) -> impl Iterator<Item = (usize, &'a TestResult)> {
    earlier.tests.iter().filter_map(|test| Some((*indices.get(&test.id())?, test)))
}

impl Occasion {
    fn new(run: &Run, test: &TestResult) -> Self {
        let library = builds::library_of(run, &test.section, &test.variant);
        Self {
            started: run.header.started.clone(),
            build: builds::describe(run, &test.variant, library),
            library_checksum: library.and_then(|library| library.checksum.clone()),
        }
    }
}

impl Baseline {
    fn new(earlier: &Run, run: &Run, indices: &Indices<'_>) -> Self {
        let ran = |test: &TestResult| {
            indices.get(&test.id()).is_some_and(|&at| run.tests[at].verdict.is_conclusive())
        };
        let not_rerun = earlier.tests.iter().filter(|test| test.verdict.is_failure() && !ran(test)).count();
        Self { started: earlier.header.started.clone(), not_rerun }
    }
}
