//! Jobs that are killed at any moment, or asked where their PEs are.

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use oshmem_tests::{Program, checkout, tool};
use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

/// The child is `oshrun` itself, with nothing between it and a signal.
fn start(program: &Program, flags: &str, arguments: &[&str], stderr: Stdio) -> Child {
    let mut command = Command::new(checkout().join("tests/isolated"));
    command.arg(tool("oshrun")).args(["-np", "4"]).args(flags.split_whitespace());
    command
        .arg(&program.path)
        .args(arguments)
        .envs(["TMPDIR", "UCX_POSIX_DIR"].map(|name| (name, program.folder.path())));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(stderr).spawn().unwrap()
}

fn pid(child: &Child) -> Pid {
    Pid::from_raw(child.id() as i32)
}

fn processes_running(program: &Program) -> Vec<Pid> {
    let entries = fs::read_dir("/proc").unwrap().flatten();
    let running =
        entries.filter(|entry| fs::read_link(entry.path().join("exe")).is_ok_and(|exe| exe == program.path));
    running.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).map(Pid::from_raw).collect()
}

/// `KILLS=200` makes more of them, and `--nocapture` shows the longest that a job outlived one.
#[test]
fn a_job_that_is_killed_at_any_moment_leaves_nothing() {
    let (program, mut random, mut longest) = (Program::new("c/soak.c"), 1u64, Duration::ZERO);
    let transports = ["-mca btl self,vader", "-mca btl self,tcp", "-mca spml ucx"].map(|flags| {
        let began = Instant::now();
        assert!(start(&program, flags, &[], Stdio::inherit()).wait().unwrap().success(), "{flags}");
        (flags, began.elapsed())
    });
    for round in 0..std::env::var("KILLS").map_or(24, |count| count.parse().unwrap()) {
        random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let (flags, lifetime) = transports[round % transports.len()];
        let mut oshrun = start(&program, flags, &[], Stdio::null());
        std::thread::sleep(lifetime * ((random >> 33) % 1000) as u32 / 1000);
        let pes = processes_running(&program);
        let victim = pes.get((random >> 20) as usize % 4).filter(|_| round % 2 == 0).copied();
        let _ = kill(victim.unwrap_or(pid(&oshrun)), Signal::SIGKILL);

        let killed = Instant::now();
        while oshrun.try_wait().unwrap().is_none() || !processes_running(&program).is_empty() {
            assert!(killed.elapsed() < Duration::from_secs(60), "round {round}: the job hangs");
            std::thread::sleep(Duration::from_millis(2));
        }
        longest = longest.max(killed.elapsed());
        assert_eq!(fs::read_dir(&program.folder).unwrap().count(), 1, "round {round}: a file is left");
    }
    println!("the longest ending took {longest:?}");
}

#[test]
fn sigquit_says_where_the_pes_are_and_the_job_goes_on() {
    let program = Program::new("programs/endings.c");
    let mut oshrun = start(&program, "--timeout 100", &["hangs_aloud"], Stdio::piped());
    let mut lines = BufReader::new(oshrun.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "hanging");
    for _ in 0..2 {
        kill(pid(&oshrun), Signal::SIGQUIT).unwrap();
        assert!(lines.any(|line| line.contains("outside the library")));
        assert_eq!(processes_running(&program).len(), 4);
    }
    kill(pid(&oshrun), Signal::SIGTERM).unwrap();
    assert_eq!(oshrun.wait().unwrap().code(), Some(128 + Signal::SIGTERM as i32));
}
