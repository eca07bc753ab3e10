//! The rounds, messages and bytes of basic's algorithms, against their theory. Results are checked too.

use crate::{
    basic::job,
    calls::{self, Call, Kind},
    counts_to, quadratic_counts,
};
use scoll_sim::{Cost, Job};

/// Sizes that the formulas use.
#[derive(Clone, Copy)]
struct Sizes {
    n: usize,
    /// log₂ n, rounded down and up.
    floor: usize,
    ceil: usize,
    /// The largest power of two within n, and the rest.
    cube: usize,
    guests: usize,
    /// The depth of a tree of radix 4.
    depth: usize,
}

/// Rounds, messages, and bytes in units of the call's length.
type Theory = fn(Sizes) -> [usize; 3];

fn cost(job: Job, kind: Kind, len: usize) -> Cost {
    calls::run(&job, &[Call::new(kind, len)]).cost
}

fn check(
    kind: Kind,
    counts: impl Iterator<Item = usize>,
    len_for: fn(usize) -> usize,
    rows: &[(&str, Theory)],
) {
    let operation = match kind {
        Kind::Inscan => "scan".into(),
        _ => format!("{kind:?}").to_lowercase(),
    };
    for n in counts {
        let (floor, ceil) = (n.ilog2() as usize, n.next_power_of_two().ilog2() as usize);
        let depth = (3 * (n - 1) + 1).ilog(4) as usize;
        let sizes = Sizes { n, floor, ceil, cube: 1 << floor, guests: n - (1 << floor), depth };
        for (algorithm, theory) in rows {
            let job = job(&operation, algorithm, n).with("scoll_basic_put_crossover", "1G");
            let Cost { rounds, messages, bytes, .. } = cost(job, kind, len_for(n));
            let [most_rounds, expected_messages, units] = theory(sizes);
            assert_eq!([messages, bytes], [expected_messages, units * len_for(n)], "{algorithm} on {n}");
            // Where some PEs have no guest, the longest chain may miss the first or the last step.
            let slack = if sizes.guests > 0 { 2 } else { 0 };
            assert!(
                rounds <= most_rounds && rounds + slack >= most_rounds,
                "{algorithm} on {n}: {rounds} rounds"
            );
        }
    }
}

/// 4,096 itself is left to the barriers, to keep the suite quick.
fn all_counts() -> impl Iterator<Item = usize> {
    counts_to(4095)
}

fn cube_rounds(s: Sizes, passes: usize) -> usize {
    passes * s.floor + 2 * s.guests.min(1)
}

#[test]
fn barriers() {
    let rows: &[(_, Theory)] = &[
        ("basic", |s| [2, 2 * (s.n - 1), 0]),
        ("tournament", |s| [2 * s.floor, 2 * (s.n - 1), 0]),
        ("tree", |s| [2 * s.depth, 2 * (s.n - 1), 0]),
        ("recursive_doubling", |s| [cube_rounds(s, 1), s.cube * s.floor + 2 * s.guests, 0]),
        ("dissemination", |s| [s.ceil, s.n * s.ceil, 0]),
    ];
    check(Kind::Barrier, counts_to(4096), |_| 0, rows);
}

#[test]
fn the_central_counter_takes_an_add_and_a_message_for_each_pe() {
    for n in counts_to(4096) {
        let barriers = [1, 2].map(|salt| Call { salt, ..Call::new(Kind::Barrier, 0) });
        let cost = calls::run(&job("barrier", "central_counter", n), &barriers).cost;
        assert_eq!([cost.adds, cost.messages], [2 * (n - 1), 3 * (n - 1)], "one message sets it up");
    }
}

#[test]
fn broadcasts() {
    let rows: &[(_, Theory)] = &[
        ("linear", |s| [1, s.n - 1, s.n - 1]),
        ("binomial", |s| [s.floor, s.n - 1, s.n - 1]),
        ("tree", |s| [s.depth, s.n - 1, s.n - 1]),
    ];
    check(Kind::Broadcast, all_counts(), |_| 8, rows);
}

#[test]
fn scatter_allgather_sends_at_most_twice_the_data_from_any_pe() {
    for n in quadratic_counts() {
        let cost = cost(job("broadcast", "scatter_allgather", n), Kind::Broadcast, 3 * n);
        assert_eq!([cost.messages, cost.busiest_bytes], [n * (n - 1), 2 * 3 * (n - 1)]);
        assert!(cost.rounds <= n - 1 + n.ilog2() as usize);
    }
}

#[test]
fn collects() {
    let logarithmic: &[(_, Theory)] = &[
        ("linear", |s| [2, 2 * (s.n - 1), (s.n - 1) * (s.n + 1)]),
        ("bruck", |s| [s.ceil, s.n * s.ceil, s.n * (s.n - 1)]),
        ("recursive_doubling", |s| {
            [cube_rounds(s, 1), s.cube * s.floor + 2 * s.guests, s.n * (s.cube - 1) + s.guests * (s.n + 1)]
        }),
        // A block goes up one step for each bit of its rank.
        ("tournament", |s| [2 * s.floor, 2 * (s.n - 1), bits_below(s.n) + s.n * (s.n - 1)]),
    ];
    check(Kind::Fcollect, all_counts(), |_| 1, logarithmic);
    let quadratic: &[(_, Theory)] = &[
        ("central_counter", |s| [1, s.n * (s.n - 1), s.n * (s.n - 1)]),
        ("ring", |s| [s.n - 1, s.n * (s.n - 1), s.n * (s.n - 1)]),
    ];
    check(Kind::Fcollect, quadratic_counts(), |_| 3, quadratic);
}

fn bits_below(n: usize) -> usize {
    (0..n).map(|number| number.count_ones() as usize).sum()
}

#[test]
fn alltoalls() {
    let rows: &[(_, Theory)] = &[
        ("linear", |s| [1, s.n * (s.n - 1), s.n * (s.n - 1)]),
        ("pairwise", |s| [s.n - 1, s.n * (s.n - 1), s.n * (s.n - 1)]),
        ("bruck", |s| [s.ceil, s.n * s.ceil, s.n * bits_below(s.n)]),
    ];
    check(Kind::Alltoall, quadratic_counts(), |_| 3, rows);
}

#[test]
fn reductions() {
    let short: &[(_, Theory)] = &[
        ("central_counter", |s| [2 * s.n - 1, 3 * (s.n - 1), 2 * (s.n - 1)]),
        ("linear", |s| [2, 2 * (s.n - 1), 2 * (s.n - 1)]),
        ("tournament", |s| [2 * s.floor, 2 * (s.n - 1), 2 * (s.n - 1)]),
        ("log", |s| [2 * s.floor, 2 * (s.n - 1), 2 * (s.n - 1)]),
        ("tree", |s| [2 * s.depth, 2 * (s.n - 1), 2 * (s.n - 1)]),
        ("recursive_doubling", |s| {
            let messages = s.cube * s.floor + 2 * s.guests;
            [cube_rounds(s, 1), messages, messages]
        }),
    ];
    check(Kind::Reduce, all_counts(), |_| 8, short);
    let long: &[(_, Theory)] = &[
        ("ring", |s| [2 * (s.n - 1), 2 * s.n * (s.n - 1), 2 * (s.n - 1)]),
        ("rabenseifner", |s| [cube_rounds(s, 2), 2 * s.cube * s.floor + 2 * s.guests, 2 * (s.n - 1)]),
    ];
    check(Kind::Reduce, quadratic_counts(), |n| 8 * n, long);
}

#[test]
fn scans() {
    let rows: &[(_, Theory)] = &[
        ("ring", |s| [s.n - 1, s.n - 1, s.n - 1]),
        ("linear", |s| [2.min(s.n - 1), 2 * (s.n - 1), 2 * (s.n - 1)]),
        ("recursive_doubling", |s| {
            let messages = s.n * s.ceil + 1 - (1 << s.ceil);
            [s.floor, messages, messages]
        }),
    ];
    check(Kind::Inscan, all_counts(), |_| 8, rows);
}

#[test]
fn two_pes_make_one_simultaneous_exchange() {
    for kind in [Kind::Barrier, Kind::Reduce, Kind::Fcollect, Kind::Alltoall] {
        let cost = cost(Job::new(&["basic"], 2), kind, 8);
        assert_eq!([cost.rounds, cost.messages], [1, 2], "{kind:?}");
    }
}

#[test]
fn long_results_go_by_put() {
    for kind in [Kind::Broadcast, Kind::Fcollect, Kind::Alltoall] {
        let cost = cost(Job::new(&["basic"], 3), kind, 200_000);
        assert!(cost.bytes > 0 && cost.bytes_by_put == cost.bytes, "{kind:?}: {cost:?}");
    }
}
