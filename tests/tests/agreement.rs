//! PEs that were started with different settings.

use oshmem_tests::{Outcome, Program};

/// Three PEs, of which `odd_one` alone has `setting`.
fn run_with(program: &Program, odd_one: u32, setting: &str, flags: &str) -> Outcome {
    let wrapper = program.folder.path().join("wrapper");
    let script = format!(r#"[ "$PMI_RANK" != {odd_one} ] || export OSHMEM_MCA_{setting}; exec "$@""#);
    std::fs::write(&wrapper, script).unwrap();
    program.run(3, &format!("{flags} sh {}", wrapper.display()), &[])
}

#[test]
fn pe_0s_scoll_settings_hold_for_all() {
    let (program, tcp) = (Program::new("c/collectives.c"), "-mca btl self,tcp");
    let outcome = run_with(&program, 2, "scoll_basic_barrier_alg=1", tcp);
    outcome.has_status(0).says_once(&[r#"scoll_basic_barrier_alg is not set on PE 0, but "1" on PE 2"#]);
    let outcome = run_with(&program, 0, "scoll_basic_barrier_alg=1", "-mca scoll_base_verbose 40");
    outcome.has_status(0).says(&["but not set on PE 1", "barrier on 3 PEs: scoll basic"]);
    run_with(&program, 1, "scoll_sm_share_crossover=1", "").has_status(0).says_once(&["share_crossover"]);
}

#[test]
fn a_switch_of_the_collectives_that_one_pe_has_on_is_on_for_all() {
    let program = Program::new("c/teams.c");
    for setting in ["oshmem_check=1", "oshmem_team_shared_only_self=1", "scoll_base_verbose=0"] {
        run_with(&program, 1, setting, "").is_clean();
    }
}

#[test]
fn thread_levels_may_differ() {
    let program = Program::new("programs/thread_levels.c");
    program.run(3, "", &[]).is_clean();
    program.run(3, "", &["nested"]).is_clean();
}
