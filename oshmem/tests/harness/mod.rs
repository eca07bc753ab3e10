//! Each test starts its own binary under the installed `oshrun`, to run that test as a PE.

use oshmem::Job;
use oshmem_tests::{Outcome, isolated, run, tool};
use std::{env, thread};

pub const PES: usize = 3;
type Fallible = Result<(), Box<dyn std::error::Error>>;

/// In a PE, does `work` and exits. In the test itself, runs the job.
pub fn launch(flags: &str, work: fn(&Job) -> Fallible) -> Outcome {
    if env::var_os("IS_PE").is_some() {
        Job::run(|job| {
            assert_eq!(job.n_pes(), PES);
            work(job)
        });
        std::process::exit(0);
    }
    let mut oshrun = isolated(tool("oshrun"));
    oshrun.args(["-np", &PES.to_string(), "-x", "IS_PE=1", "-x", "SHMEM_SYMMETRIC_SIZE=1M"]);
    oshrun.args(flags.split_whitespace()).arg(env::current_exe().unwrap());
    run(oshrun.args(["--exact", "--nocapture", thread::current().name().unwrap()]))
}

pub fn passes(work: fn(&Job) -> Fallible) {
    for flags in ["", "-mca btl self,tcp"] {
        launch(flags, work).is_clean();
    }
}
