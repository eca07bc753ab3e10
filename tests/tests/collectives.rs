//! Every algorithm of scoll basic with real processes, and how components stack.

use oshmem_tests::{Program, run, tool};
use std::{collections::BTreeMap, process::Command};

/// Each `scoll_basic_*_alg` parameter, with one name for each of its algorithms.
fn algorithms() -> BTreeMap<String, Vec<String>> {
    let listing = run(Command::new(tool("oshmem_info")).args(["--parsable", "--param", "scoll", "basic"]))
        .is_clean()
        .stdout;
    let mut by_number = BTreeMap::<String, BTreeMap<String, String>>::new();
    for line in listing.lines() {
        if let [_, _, _, _, parameter, "enumerator", _, number, name] =
            line.split(':').collect::<Vec<_>>()[..]
        {
            by_number.entry(parameter.into()).or_default().entry(number.into()).or_insert(name.into());
        }
    }
    by_number.into_iter().map(|(parameter, names)| (parameter, names.into_values().collect())).collect()
}

#[test]
fn every_algorithm_gives_right_results_on_awkward_counts() {
    let (program, algorithms) = (Program::new("c/collectives.c"), algorithms());
    assert!(algorithms.len() >= 6, "{algorithms:?}");
    // The operations are independent, so each run takes the next algorithm of all of them.
    for turn in 0..algorithms.values().map(Vec::len).max().unwrap() {
        let choose = |(parameter, names): (&String, &Vec<String>)| {
            format!("-mca {parameter} {} ", names[turn % names.len()])
        };
        let chosen: String = algorithms.iter().map(choose).collect();
        for btl in ["vader", "tcp"] {
            for pes in [1, 2, 3, 7, 8] {
                program.run(pes, &format!("-mca scoll basic -mca btl self,{btl} {chosen}"), &[]).is_clean();
            }
        }
    }
}

#[test]
fn setting_an_algorithm_is_enough_to_get_it_for_that_operation_alone() {
    let program = Program::new("c/collectives.c");
    for flags in ["-mca scoll_basic_barrier_alg 3", "-x SHMEM_BARRIER_ALGORITHM=dissem"] {
        let outcome = program.run(3, &format!("-mca scoll_base_verbose 40 {flags}"), &[]).has_status(0);
        outcome
            .says(&["barrier on 3 PEs: scoll basic, algorithm dissemination", "reduce on 3 PEs: scoll sm"]);
    }
    let automatic = program.run(3, "-mca scoll_base_verbose 40 -mca scoll_basic_barrier_alg -1", &[]);
    automatic.has_status(0).says(&["barrier on 3 PEs: scoll sm"]);
}

#[test]
fn teams_outlast_the_workspace() {
    Program::new("c/teams.c")
        .run(4, "-mca oshmem_workspace_size 8k", &[])
        .has_status(0)
        .says(&["no room for a group", "raise oshmem_workspace_size"]);
}

#[test]
fn a_hundred_teams_on_a_full_host_all_get_shared_memory() {
    // scoll sm warns of a group for which it has no room.
    Program::new("programs/many_teams.c").run(256, "", &["100"]).is_clean();
    let cramped = Program::new("programs/many_teams.c").run(4, "-mca oshmem_workspace_size 64K", &["400"]);
    cramped.has_status(0).says_once(&["no room for a group of 4", "oshmem_workspace_size"]);
}
