//! scoll sm.

use crate::{
    calls::{self, Buffers, Call, Kind, every},
    counts_to, quadratic_counts,
};
use scoll_sim::Job;

/// The lengths below are chosen round this size of slot, whatever the default is.
fn job(n_pes: usize) -> Job {
    Job::new(&["sm", "basic"], n_pes).with("scoll_sm_slot_size", "512")
}

/// Runs calls that sm must take, with no message.
fn run_alone(job: Job, calls: &[Call]) -> Vec<String> {
    let outcome = calls::run(&Job { components: &["sm"], ..job }, calls);
    assert_eq!(outcome.cost.messages, 0);
    Vec::from_iter(outcome.algorithms)
}

#[test]
fn every_call_on_either_side_of_the_slots_capacity() {
    for n_pes in counts_to(8) {
        for (flat_limit, maps_statics) in [("16", true), ("1", false)] {
            let job = Job { maps_statics, ..job(n_pes).with("scoll_sm_flat_limit", flat_limit) };
            calls::run(&job, &every(&Kind::ALL, &[1, 8, 504, 505]));
        }
    }
}

#[test]
fn long_data_is_read_in_place() {
    let calls = Kind::ALL.map(|kind| Call::new(kind, if kind == Kind::Alltoalls { 2000 } else { 70_004 }));
    let in_place = [Kind::Broadcast, Kind::Fcollect, Kind::Reduce, Kind::Inscan, Kind::Exscan]
        .map(|kind| Call { buffers: Buffers::InPlace, ..Call::new(kind, 70_004) });
    for n_pes in [2, 3, 7] {
        let reported = run_alone(job(n_pes), &[&calls[..], &in_place].concat());
        let mut expected = ["sm direct", "sm divided", if n_pes <= 4 { "sm counter" } else { "sm flat" }];
        expected.sort_unstable();
        assert_eq!(reported, expected);
    }
}

#[test]
fn results_may_be_written_past_the_cache() {
    let calls = [2049, 70_004, 300_001].map(|len| Call::new(Kind::Reduce, len));
    let in_place = calls.map(|call| Call { buffers: Buffers::InPlace, ..call });
    let exchanges = [Call::new(Kind::Alltoall, 70_004), Call::new(Kind::Alltoalls, 2000)];
    for n_pes in [2, 3, 7] {
        let calls = [&calls[..], &in_place, &exchanges].concat();
        run_alone(job(n_pes).with("scoll_sm_streaming_size", "1"), &calls);
    }
}

#[test]
fn short_calls_in_any_order_need_no_barrier() {
    for seed in 0..20 {
        let mut random = fastrand::Rng::with_seed(seed);
        let kinds = [Kind::Broadcast, Kind::Broadcast, Kind::Barrier, Kind::Reduce, Kind::Fcollect];
        let calls = (0..60).map(|salt| Call { salt, ..Call::new(random.choice(kinds).unwrap(), 8) });
        let job = Job { seed, ..job(2 + seed as usize % 5).with("scoll_sm_flat_limit", "4") };
        run_alone(job, &calls.collect::<Vec<_>>());
    }
}

#[test]
fn many_pes_meet_in_rows_unless_they_are_crowded() {
    for n_pes in quadratic_counts().filter(|&n_pes| n_pes > 16).chain([256]) {
        let short =
            [Kind::Barrier, Kind::Broadcast, Kind::Reduce, Kind::Fcollect].map(|kind| Call::new(kind, 8));
        let calls = [&short[..], &[Call::new(Kind::Reduce, 800)]].concat();
        assert_eq!(run_alone(job(n_pes), &calls), ["sm divided", "sm inline", "sm rows"]);
    }
    assert_eq!(run_alone(Job { is_crowded: true, ..job(33) }, &[Call::new(Kind::Barrier, 0)]), ["sm flat"]);
}

#[test]
fn floating_point_reductions_give_the_same_bits() {
    for n_pes in counts_to(33) {
        [5, 150].into_iter().for_each(|count| calls::check_same_bits(&job(n_pes), count));
    }
}

#[test]
fn teams_overlap_and_give_their_slots_back() {
    let outcome = calls::check_overlapping_teams(&Job { workspace_len: 20 << 10, ..job(9) });
    assert!(outcome.algorithms.iter().all(|algorithm| algorithm.starts_with("sm ")));
}

#[test]
fn groups_that_cannot_share_a_board_are_left_to_basic() {
    let apart = Job { host_of: |pe| pe / 4, ..job(5) };
    for job in [apart, Job { maps_heap: false, ..job(5) }, Job { workspace_len: 1024, ..job(5) }] {
        let reported = calls::run(&job, &[Call::new(Kind::Barrier, 0)]).algorithms;
        assert_eq!(Vec::from_iter(reported), ["basic dissemination"]);
    }
}
