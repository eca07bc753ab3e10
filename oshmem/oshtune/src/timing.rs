//! Runs and times one collective.
#![allow(unsafe_code)]

use crate::CALL;
use oshmem_runtime::{
    Team,
    access::rma::Extent,
    collective::{
        self, Over,
        kernels::{self, Max, Sum},
    },
    fatal, memory,
};
use std::time::Instant;

/// The longest source or destination.
pub const LONGEST: usize = 4 << 20;
const WORD: usize = size_of::<f64>();

/// A collective, and its length as rules measure it.
#[derive(Clone, Copy)]
pub struct Case {
    pub operation: &'static str,
    pub len: usize,
}

impl Case {
    /// Whether so many PEs can run it in the buffers, in whole words.
    pub fn suits(self, pes: usize) -> bool {
        match self.operation {
            "barrier" => self.len == 0,
            "alltoall" => (WORD..=LONGEST / pes).contains(&self.len),
            "collect" | "fcollect" => self.len >= WORD * pes,
            _ => self.len >= WORD,
        }
    }
}

pub struct Bench {
    dest: *mut u8,
    source: *mut u8,
}

impl Bench {
    pub fn new() -> Self {
        let [dest, source] = [(); 2].map(|()| {
            let block = memory::try_allocate(CALL, LONGEST, 4096, false)
                .unwrap_or_else(|shortage| fatal(CALL, shortage));
            // SAFETY: the block is that long. Writing it spares the first timings its page faults.
            unsafe { block.write_bytes(0, LONGEST) };
            block
        });
        Self { dest, source }
    }

    /// The seconds that each of `count` calls has taken this PE; 0 outside the team.
    pub fn time(&self, team: Team, case: Case, count: usize) -> f64 {
        let Some(pes) = team.n_pes(CALL) else { return 0.0 };
        assert!(case.suits(pes as usize), "it fits in the buffers");
        // The first call warms the caches, and lines the PEs up.
        self.run(team, case, pes as usize, 0);
        let began = Instant::now();
        (1..=count).for_each(|turn| self.run(team, case, pes as usize, turn));
        began.elapsed().as_secs_f64() / count as f64
    }

    fn run(&self, team: Team, Case { operation, len }: Case, pes: usize, turn: usize) {
        let (scope, &Self { dest, source }, words) =
            (team.into(), self, |len| Extent { count: len / WORD, size: WORD });
        // SAFETY: the case suits the buffers, which nothing else uses, and any bits are a number.
        unsafe {
            let sum = &kernels::reduction::<f64, Sum>();
            match operation {
                "barrier" => collective::sync(CALL, scope),
                // The root moves on, or it would run ahead, and only the rate would be timed.
                "broadcast" => {
                    collective::broadcast(CALL, scope, dest, source, words(len), (turn % pes) as i32)
                }
                "fcollect" => collective::fcollect(CALL, scope, dest, source, words(len / pes)),
                "collect" => _ = collective::collect(CALL, scope, dest, source, words(len / pes), LONGEST),
                "alltoall" => collective::alltoall(CALL, scope, dest, source, words(len), [1, 1]),
                "reduce" => collective::reduce(CALL, scope, dest, source, len / WORD, sum, Over::All),
                _ => collective::reduce(CALL, scope, dest, source, len / WORD, sum, Over::UpToOwn),
            }
        }
    }

    /// Replaces each value by the greatest that any PE has, so that all decide alike.
    pub fn agree(&self, values: &mut [f64]) {
        assert!(size_of_val(values) <= LONGEST, "they fit in the buffer");
        // SAFETY: both have room for the values, and any bits are a number.
        unsafe {
            let greatest = &kernels::reduction::<f64, Max>();
            collective::reduce(
                CALL,
                Team::WORLD.into(),
                self.dest,
                values.as_ptr().cast(),
                values.len(),
                greatest,
                Over::All,
            );
            values.as_mut_ptr().copy_from(self.dest.cast(), values.len());
        }
    }
}
