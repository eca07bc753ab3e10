//! scoll hier, over sm and basic.

use crate::{
    calls::{self, Call, Kind, every},
    quadratic_counts,
};
use scoll::Collectives;
use scoll_sim::Job;

/// In blocks, round robin, one lone PE first or last, and scattered.
const PLACEMENTS: [fn(usize) -> usize; 5] = [
    |pe| pe / 2,
    |pe| pe % 2,
    |pe| pe.min(1),
    |pe| usize::from(pe % 3 == 2),
    |pe| (pe * pe + pe / 4) % 5 / 2,
];

fn job(n_pes: usize, host_of: fn(usize) -> usize) -> Job {
    Job { host_of, ..Job::new(&["sm", "hier", "basic"], n_pes) }
}

#[test]
fn every_call_for_any_placement() {
    for host_of in PLACEMENTS {
        for (n_pes, maps_heap) in [(3, true), (7, true), (8, false)] {
            let job = Job { maps_heap, ..job(n_pes, host_of).with("scoll_basic_put_crossover", "512") };
            let reported = calls::run(&job, &every(&Kind::ALL, &[3, 600])).algorithms;
            assert!(reported.contains("hier leaders"));
        }
    }
}

/// The runtime gathers the lengths of a collect so. With many PEs, they overflow sm's slots.
#[test]
fn an_fcollect_may_be_private_on_every_member() {
    for host_of in PLACEMENTS.into_iter().chain([(|_| 0) as fn(usize) -> usize, |pe| pe]) {
        let job = job(33, host_of).with("scoll_sm_slot_size", "128").with("scoll_basic_put_crossover", "1");
        let outcome = job.with("scoll_sm_share_crossover", "1").run(|team| {
            let mut words = vec![[0; 8]; team.size()];
            assert!(team.fcollect(words.as_flattened_mut().into(), team.rank().to_le_bytes()[..].into()));
            team.unbind();
            words.into_iter().map(usize::from_le_bytes).eq(0..team.size())
        });
        assert_eq!(outcome.results, [true; 33]);
    }
}

#[test]
fn only_leaders_use_the_network() {
    for n_pes in quadratic_counts().filter(|&n_pes| n_pes > 16).chain([256]) {
        let hosts = n_pes.div_ceil(16);
        for kind in [Kind::Barrier, Kind::Broadcast, Kind::Fcollect, Kind::Reduce, Kind::Alltoall] {
            let call = [Call::new(kind, 8)];
            let cost = calls::run(&job(n_pes, |pe| pe / 16), &call).cost;
            let expected = match kind {
                Kind::Alltoall => hosts * (hosts - 1),
                _ => calls::run(&Job::new(&["basic"], hosts), &call).cost.messages,
            };
            assert_eq!(cost.messages_between_hosts, expected, "{kind:?}");
        }
    }
}

#[test]
fn an_all_to_all_that_would_swamp_a_leader_is_left_to_basic() {
    let job = job(33, |pe| pe / 32).with("scoll_hier_alltoall_limit", "1M");
    for (len, algorithm) in [(7 << 10, "hier leaders"), (8 << 10, "basic linear")] {
        assert_eq!(
            Vec::from_iter(calls::run(&job, &[Call::new(Kind::Alltoall, len)]).algorithms),
            [algorithm]
        );
    }
}

#[test]
fn floating_point_reductions_give_the_same_bits() {
    for host_of in PLACEMENTS {
        [5, 150].into_iter().for_each(|count| calls::check_same_bits(&job(13, host_of), count));
    }
}

#[test]
fn overlapping_teams_do_not_disturb_each_other() {
    calls::check_overlapping_teams(&job(13, |pe| pe % 3));
}

#[test]
fn one_pe_on_each_host_is_left_to_basic() {
    let reported = calls::run(&job(5, |pe| pe), &[Call::new(Kind::Barrier, 0)]).algorithms;
    assert_eq!(Vec::from_iter(reported), ["basic dissemination"]);
}
