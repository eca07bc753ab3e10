//! The results of each of basic's algorithms.

use crate::{
    calls::{self, Call, Kind, every},
    counts_to,
};
use mca_registry::Component;
use mca_scoll_basic::Basic;
use scoll_sim::Job;

pub fn job(operation: &str, algorithm: &str, n_pes: usize) -> Job {
    Job::new(&["basic"], n_pes).with(&format!("scoll_basic_{operation}_alg"), algorithm)
}

/// The first name of each algorithm that the parameter offers.
fn algorithms(operation: &str) -> Vec<&'static str> {
    let name = format!("scoll_basic_{operation}_alg");
    let mut choices: Vec<_> =
        Basic::PARAMS.iter().find(|param| param.name == name).unwrap().choices().collect();
    choices.dedup_by_key(|(_, number)| *number);
    choices.into_iter().map(|(name, _)| name).collect()
}

fn check(operation: &str, kinds: &[Kind]) {
    for algorithm in algorithms(operation) {
        for n_pes in counts_to(13) {
            for put_crossover in ["0", "64K"] {
                let job = job(operation, algorithm, n_pes).with("scoll_basic_put_crossover", put_crossover);
                let reported =
                    calls::run(&job.with("scoll_basic_radix", "3"), &every(kinds, &[1, 203])).algorithms;
                if !["auto", "adaptive"].contains(&algorithm) {
                    assert_eq!(Vec::from_iter(reported), [format!("basic {algorithm}")]);
                }
            }
        }
        // Long enough for several segments, and to fill the window.
        let long = if ["reduce", "scan", "broadcast"].contains(&operation) { 800_008 } else { 280_000 };
        let call = Call::new(kinds[0], long);
        calls::run(
            &job(operation, algorithm, 3),
            &[call, Call { salt: 2, buffers: calls::Buffers::InPlace, ..call }],
        );
    }
}

#[test]
fn barriers() {
    check("barrier", &[Kind::Barrier]);
}

#[test]
fn broadcasts() {
    check("broadcast", &[Kind::Broadcast]);
}

#[test]
fn collects() {
    check("collect", &[Kind::Fcollect, Kind::Collect]);
}

#[test]
fn alltoalls() {
    check("alltoall", &[Kind::Alltoall, Kind::Alltoalls]);
}

#[test]
fn reductions() {
    check("reduce", &[Kind::Reduce]);
}

#[test]
fn scans() {
    check("scan", &[Kind::Inscan, Kind::Exscan]);
}

#[test]
fn floating_point_reductions_give_the_same_bits() {
    for algorithm in algorithms("reduce") {
        counts_to(13).for_each(|n_pes| calls::check_same_bits(&job("reduce", algorithm, n_pes), 37));
    }
}

#[test]
fn overlapping_teams_do_not_disturb_each_other() {
    calls::check_overlapping_teams(&Job { workspace_len: 256, ..job("barrier", "central_counter", 9) });
}

#[test]
fn open_mpis_numbers_and_sandias_names_choose_algorithms() {
    let barriers = ["central_counter", "tournament", "recursive_doubling", "dissemination", "basic", "basic"];
    let collects = ["central_counter", "tournament", "recursive_doubling", "ring"];
    let reductions = ["central_counter", "tournament", "recursive_doubling", "linear", "log"];
    let check = |operation, kind, value: &str, expected: &str| {
        let reported = calls::run(&job(operation, value, 5), &[Call::new(kind, 8)]).algorithms;
        assert_eq!(Vec::from_iter(reported), [format!("basic {expected}")]);
    };
    for (operation, kind, names) in [
        ("barrier", Kind::Barrier, &barriers[..]),
        ("broadcast", Kind::Broadcast, &["linear", "binomial"]),
        ("collect", Kind::Fcollect, &collects),
        ("reduce", Kind::Reduce, &reductions),
    ] {
        names.iter().enumerate().for_each(|(number, name)| check(operation, kind, &number.to_string(), name));
    }
    check("barrier", Kind::Barrier, "dissem", "dissemination");
    check("barrier", Kind::Barrier, "linear", "central_counter");
    check("fcollect", Kind::Fcollect, "recdbl", "recursive_doubling");
    check("fcollect", Kind::Collect, "ring", "bruck");
    check("reduce", Kind::Reduce, "recdbl", "recursive_doubling");
}

#[test]
fn the_adaptive_barrier_doubles_only_on_many_pes_and_hosts() {
    let reported = |n_pes, host_of| {
        let job = Job { host_of, ..job("barrier", "adaptive", n_pes) };
        calls::run(&job, &[Call::new(Kind::Barrier, 0)]).algorithms.pop_first().unwrap()
    };
    assert_eq!(reported(31, |pe| pe), "basic basic");
    assert_eq!(reported(32, |_| 0), "basic basic");
    assert_eq!(reported(32, |pe| pe / 31), "basic recursive_doubling");
}
