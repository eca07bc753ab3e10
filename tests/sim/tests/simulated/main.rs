//! The three components on simulated jobs.

mod basic;
mod calls;
mod hier;
mod sm;
mod theory;

/// PE counts at and around powers of two, and primes.
const COUNTS: [usize; 16] = [2, 3, 4, 5, 6, 7, 8, 13, 31, 33, 64, 127, 257, 1021, 4095, 4096];

/// The counts for work that grows as their square. `SCOLL_SIM_PES` raises the limit.
fn quadratic_counts() -> impl Iterator<Item = usize> {
    let limit =
        std::env::var("SCOLL_SIM_PES").map_or(127, |text| text.parse().expect("SCOLL_SIM_PES is a number"));
    counts_to(limit)
}

fn counts_to(limit: usize) -> impl Iterator<Item = usize> {
    COUNTS.into_iter().filter(move |&count| count <= limit)
}
