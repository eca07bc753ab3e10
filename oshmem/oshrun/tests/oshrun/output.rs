use std::io::{Read, Write};

use crate::harness::{Outcome, Scratch, run};

#[test]
fn lines_of_different_pes_never_mix() {
    // `head` writes in blocks, which end in the middle of lines.
    let outcome =
        run("oshrun -np 4 ./pe", r#"yes "$(printf "$pe%.0s" {1..300})" | head -n 2000 | tee /dev/stderr"#);
    for text in [&outcome.stdout, &outcome.stderr] {
        assert!(text.lines().all(|line| line.bytes().all(|byte| byte == line.as_bytes()[0])));
        for pe in ['0', '1', '2', '3'] {
            assert_eq!(text.matches(pe).count(), 300 * 2000);
        }
    }
}

#[test]
fn one_pes_bytes_arrive_unchanged() {
    let line =
        "(head -c 300000 /dev/urandom; head -c 3000000 /dev/zero) >data; oshrun -np 1 cat data | cmp - data";
    assert_eq!(run(line, ""), Outcome::new(0, "", ""));
}

#[test]
fn a_prompt_appears_before_its_answer() {
    let scratch = Scratch::with_pe(r#"printf 'name? '; read -r name; echo "hello $name""#);
    let mut job = scratch.start("exec oshrun -np 1 --tag-output ./pe", 0);
    let mut prompt = [0; 20];
    job.stdout.as_mut().unwrap().read_exact(&mut prompt).unwrap();
    assert_eq!(&prompt, b"[1,0]<stdout>:name? ");
    job.stdin.as_mut().unwrap().write_all(b"you\n").unwrap();
    assert_eq!(scratch.finish(job), Outcome::new(0, "hello you\n", ""));
}

#[test]
fn stdio_flushes_each_line() {
    let scratch = Scratch::new();
    let mut job = scratch.start("exec oshrun -np 1 sed s/a/b/", 0);
    job.stdin.as_mut().unwrap().write_all(b"a\n").unwrap();
    assert_eq!(crate::harness::read_lines(job.stdout.as_mut().unwrap(), 1), ["b"]);
    assert_eq!(scratch.finish(job), Outcome::new(0, "", ""));
}

#[test]
fn unfinished_lines_are_kept_apart() {
    assert_eq!(run("oshrun -np 2 printf x", ""), Outcome::new(0, "x\nx", ""));
    let outcome = run("oshrun -np 1 ./pe", "printf oops >&2; exit 3");
    assert_eq!(outcome, Outcome::new(3, "", "oops\noshrun: PE 0 exited with status 3\n"));
}

#[test]
fn output_can_be_tagged_stamped_merged_and_filed() {
    let script = "echo out; echo err >&2";
    let tagged = run("oshrun -np 1 --tag-output ./pe", script);
    assert_eq!(tagged, Outcome::new(0, "[1,0]<stdout>:out\n", "[1,0]<stderr>:err\n"));
    let stamped = run("oshrun -np 1 --timestamp-output ./pe | tr 0-9 N", script);
    assert_eq!(stamped.stdout, "[NNNNNNNNNN.NNNNNN]<stdout>:out\n");
    assert_eq!(run("oshrun -np 1 --merge-stderr-to-stdout ./pe", script), Outcome::new(0, "out\nerr\n", ""));
    let filed =
        run("oshrun -np 2 --output-filename log ./pe &>/dev/null; cat log/1/rank.1/std{out,err}", script);
    assert_eq!(filed, Outcome::new(0, "out\nerr\n", ""));
}

#[test]
fn a_reader_that_leaves_ends_the_job_quietly() {
    assert_eq!(run("set -o pipefail; oshrun -np 2 yes | head -n 1", ""), Outcome::new(141, "y\n", ""));
}

#[test]
fn output_that_cannot_be_written_fails_the_job() {
    run("oshrun -np 2 echo >/dev/full", "").assert_refused(1, "cannot write the job's output: No space left");
}
