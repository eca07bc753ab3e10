use std::io::Write;
use std::time::Duration;

use nix::sys::signal::{Signal, kill, killpg};

use crate::harness::{Outcome, Scratch, eventually, pid, read_lines, run, signal};

/// Leaves a grandchild in its own session, deaf to SIGTERM, and then waits.
const FAMILY: &str = "(trap '' TERM; setsid sleep 600 &); sleep 600 & echo ready; wait";

#[test]
fn the_first_failure_sets_the_status_and_the_message() {
    for (pe_1, status, message) in [
        ("init; kill -KILL $$", 137, "oshrun: PE 1 was killed by SIGKILL\n"),
        ("kill -40 $$", 168, "oshrun: PE 1 was killed by signal 40\n"),
        ("exit 3", 3, "oshrun: PE 1 exited with status 3\n"),
        ("init; exit 0", 1, "oshrun: PE 1 exited without finalizing\n"),
        ("exit 0", 1, "oshrun: PE 1 exited without calling shmem_init while other PEs wait for it\n"),
        ("init; pmi abort exitcode=42", 42, ""),
        ("init; pmi abort exitcode=0", 0, ""),
        ("init; echo cmd=abort exitcode=-1 >&$PMI_FD; exit 9", 255, ""),
        (
            "echo hello >&$PMI_FD; sleep 600",
            1,
            "oshrun: PE 1 wrote to PMI_FD, and a PMI line must begin with cmd=, but is \"hello\\n\"\n",
        ),
    ] {
        let script = format!("if [ $pe = 1 ]; then {pe_1}; fi; init; pmi barrier_in");
        assert_eq!(run("oshrun -np 3 ./pe", &script), Outcome::new(status, "", message), "{pe_1}");
    }
}

#[test]
fn a_failure_after_finalizing_is_no_crash_and_lets_the_others_finish() {
    let script = "init; pmi barrier_in; pmi finalize; if [ $pe = 1 ]; then echo $$ >pid; exit 1; fi
        until [ -s pid ] && [ ! -e /proc/$(<pid) ]; do :; done; echo finished";
    assert_eq!(run("oshrun -np 2 ./pe", script), Outcome::new(1, "finished\n", ""));
    let for_ever = "init; pmi barrier_in; pmi finalize; [ $pe = 1 ] && exit 5; exec sleep 600";
    assert_eq!(run("oshrun -np 2 ./pe", for_ever), Outcome::new(5, "", ""));
}

#[test]
fn a_pe_that_ignores_sigterm_is_killed() {
    let script = "trap '' TERM; init; pmi barrier_in; [ $pe = 1 ] && exit 4; sleep 600";
    assert_eq!(run("oshrun -np 2 ./pe", script), Outcome::new(4, "", "oshrun: PE 1 exited with status 4\n"));
}

#[test]
fn the_time_limit_says_where_the_pes_are() {
    let expected = Outcome::new(110, "", "oshrun: timed out after 0.2 s; PEs 0,1: before shmem_init\n");
    assert_eq!(run("oshrun -np 2 --timeout 0.2 sleep 600", ""), expected);
    assert_eq!(run("MPIEXEC_TIMEOUT=0.2 oshrun -np 2 sleep 600", ""), expected);
}

#[test]
fn sigquit_to_the_whole_group_reports_and_the_job_goes_on() {
    let scratch = Scratch::with_pe("echo ready; read -r word; echo $word");
    let mut job = scratch.start("exec oshrun -np 1 ./pe", 1);
    signal(&job, Signal::SIGQUIT);
    assert_eq!(read_lines(job.stderr.as_mut().unwrap(), 1), ["oshrun: PE 0: before shmem_init"]);
    killpg(pid(&job), Signal::SIGQUIT).unwrap();
    job.stdin.as_mut().unwrap().write_all(b"alive\n").unwrap();
    assert_eq!(scratch.finish(job).lines(), ["alive"]);
}

#[test]
fn signals_are_forwarded() {
    for name in [Signal::SIGUSR1, Signal::SIGUSR2, Signal::SIGALRM, Signal::SIGABRT] {
        let scratch =
            Scratch::with_pe(&format!("trap 'echo got; exit' {name}; sleep 600 & echo ready; wait; true"));
        let job = scratch.start("exec oshrun -np 2 ./pe", 2);
        signal(&job, name);
        assert_eq!(scratch.finish(job).lines(), ["got"; 2]);
    }
}

#[test]
fn a_job_can_be_stopped_and_continued() {
    let scratch = Scratch::with_pe("echo ready; read -r");
    let job = scratch.start("exec oshrun -np 1 ./pe", 1);
    let is_stopped =
        |pid: &_| std::fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|s| s.contains(") T "));
    signal(&job, Signal::SIGTSTP);
    eventually("oshrun and its PE stop", || scratch.processes().into_iter().filter(is_stopped).count() == 2);
    signal(&job, Signal::SIGCONT);
    job.stdin.as_ref().unwrap().write_all(b"\n").unwrap();
    assert_eq!(scratch.finish(job), Outcome::new(0, "", ""));
}

#[test]
fn the_keys_of_a_terminal_work() {
    let scratch =
        Scratch::with_pe(r#"read -r a; echo "got $a"; read -r b </dev/tty; echo "got $b"; sleep 600"#);
    let mut job =
        scratch.start("exec env --default-signal script -qeE never -c 'exec oshrun -np 1 ./pe' /dev/null", 0);
    for (keys, answer) in [("a\n", "got a"), ("\x1c", "oshrun: PE 0: before shmem_init"), ("b\n", "got b")] {
        job.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        assert_eq!(read_lines(job.stdout.as_mut().unwrap(), 1), [answer]);
    }
    job.stdin.as_mut().unwrap().write_all(b"\x03").unwrap();
    assert_eq!(scratch.finish(job), Outcome::new(130, "", ""));
}

#[test]
fn nohup_is_respected() {
    let scratch = Scratch::with_pe("trap 'exit 0' USR1; sleep 600 & echo ready; wait");
    let job = scratch.start("exec nohup oshrun -np 1 ./pe", 1);
    signal(&job, Signal::SIGHUP);
    signal(&job, Signal::SIGUSR1);
    assert_eq!(scratch.finish(job), Outcome::new(0, "", ""));
}

#[test]
fn a_job_that_succeeds_leaves_no_daemon() {
    assert_eq!(run("oshrun -np 2 ./pe", "setsid sleep 600 &"), Outcome::new(0, "", ""));
}

#[test]
fn no_signal_to_oshrun_leaves_a_process() {
    use Signal::{SIGHUP, SIGINT, SIGKILL, SIGTERM};
    for (name, status) in [(SIGINT, Some(130)), (SIGTERM, Some(143)), (SIGHUP, Some(129)), (SIGKILL, None)] {
        let scratch = Scratch::with_pe(FAMILY);
        let job = scratch.start("exec env --default-signal oshrun -np 3 ./pe", 3);
        signal(&job, name);
        assert_eq!(scratch.finish(job), Outcome { status, ..Outcome::new(0, "", "") });
    }
}

#[test]
fn sigkill_to_the_group_leaves_no_process() {
    let scratch = Scratch::with_pe(FAMILY);
    let job = scratch.start("exec oshrun -np 3 ./pe", 3);
    killpg(pid(&job), Signal::SIGKILL).unwrap();
    assert_eq!(scratch.finish(job).status, None);
}

#[test]
fn sigkill_to_the_keeper_leaves_no_process() {
    let scratch = Scratch::with_pe(&format!("echo $PPID >keeper; {FAMILY}"));
    let job = scratch.start("exec oshrun -np 3 ./pe", 3);
    let keeper = std::fs::read_to_string(scratch.path().join("keeper")).unwrap().trim().parse().unwrap();
    kill(nix::unistd::Pid::from_raw(keeper), Signal::SIGKILL).unwrap();
    scratch.finish(job).assert_refused(137, "keeper was killed by SIGKILL");
}

#[test]
fn sigkill_at_any_moment_of_starting_leaves_no_process() {
    let scratch = Scratch::with_pe(FAMILY);
    for moment in 0..60 {
        let job = scratch.start("exec oshrun -np 8 ./pe", 0);
        std::thread::sleep(Duration::from_micros(moment * moment * 10));
        if moment % 2 == 0 { kill(pid(&job), Signal::SIGKILL) } else { killpg(pid(&job), Signal::SIGKILL) }
            .unwrap();
        assert_eq!(scratch.finish(job).status, None);
    }
}

#[test]
fn a_stalled_reader_does_not_keep_a_job_alive() {
    for name in [Signal::SIGTERM, Signal::SIGKILL] {
        let scratch = Scratch::new();
        let mut job = scratch.start("exec oshrun -np 2 yes", 50_000);
        signal(&job, name);
        scratch.assert_no_process_remains();
        assert!(!job.wait().unwrap().success());
    }
}

#[test]
fn a_killed_pe_leaves_no_private_segment() {
    let script = r#"exec perl -e '$| = 1; print 0 + (shmget(0, 4096, 0600) // die); kill "KILL", $$'"#;
    let outcome = run("oshrun -np 1 ./pe", script);
    let id: u32 = outcome.stdout.trim().parse().unwrap();
    assert_eq!(outcome, Outcome::new(137, &outcome.stdout, "oshrun: PE 0 was killed by SIGKILL\n"));
    let segments = std::fs::read_to_string("/proc/sysvipc/shm").unwrap();
    assert!(
        segments.lines().all(|line| line.split_whitespace().nth(1) != Some(&id.to_string())),
        "{segments}"
    );
}
