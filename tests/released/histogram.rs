//! A histogram of dice rolls. Each PE owns some of the bins, and all count into them with atomics.
//!
//!     cargo build --release --example histogram && oshrun -np 4 target/release/examples/histogram

use oshmem::{Job, op::Sum};

const DICE: usize = 3;
const BINS: usize = 6 * DICE + 1;
const ROLLS_PER_PE: u64 = 20_000;

fn main() {
    Job::run(|job| {
        // Bin `b` is cell `b / n_pes` of PE `b % n_pes`.
        let (n_pes, owners) = (job.n_pes(), job.peers().collect::<Vec<_>>());
        let bins = job.atomics::<u64>(BINS.div_ceil(n_pes))?;

        let mut die = Die(job.my_pe() as u64);
        for _ in 0..ROLLS_PER_PE {
            let bin: usize = (0..DICE).map(|_| die.roll()).sum();
            owners[bin % n_pes].add(&bins[bin / n_pes], 1);
        }
        job.barrier();

        let total = job.world().reduce_value(Sum, bins.iter().map(|bin| bin.get()).sum::<u64>())?;
        assert_eq!(total, ROLLS_PER_PE * n_pes as u64);
        if job.my_pe() == 0 {
            for bin in DICE..BINS {
                let count = owners[bin % n_pes].fetch(&bins[bin / n_pes]);
                println!("{bin:2} {count:7} {}", "#".repeat((400 * count / total) as usize));
            }
            println!("{total} rolls on {n_pes} PEs");
        }
        Ok(())
    });
}

/// A linear congruential generator.
struct Die(u64);

impl Die {
    fn roll(&mut self) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % 6 + 1
    }
}
