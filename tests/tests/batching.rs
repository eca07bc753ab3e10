//! What shares a TCP segment: updates as the job grows, and acks. And that batching loses nothing.

use oshmem_tests::{Outcome, Program};
use test_needs::needs;

const TCP: &str = "-mca btl self,tcp";

/// A sender that loses its CPU for an interval has all its batches sent, so with the default the counts would be of the load.
const NO_TIMER: &str = "-x SHMEM_PROGRESS_INTERVAL=1000000";

/// The updates, and the segments that their PE has sent and received.
fn spread(run: impl FnOnce(&Program) -> Outcome) -> [u64; 3] {
    let outcome = run(&Program::new("programs/crowd.c"));
    let counts =
        Vec::from_iter(outcome.is_clean().stdout.split_whitespace().map(|count| count.parse().unwrap()));
    counts.try_into().unwrap()
}

/// On one host, it sends those of both directions.
fn updates_for_each_segment(pes: u32, flags: &str) -> u64 {
    let [updates, sent, received] =
        spread(|program| program.run(pes, &format!("{flags} {NO_TIMER}"), &["spread"]));
    updates / (sent + received)
}

#[test]
fn updates_to_two_hundred_pes_share_segments() {
    let for_each_segment = updates_for_each_segment(200, TCP);
    assert!(for_each_segment >= 75, "{for_each_segment}");
}

#[test]
fn a_small_budget_sends_the_fullest_buffers() {
    let flags = format!("{TCP} -mca spml_yoda_buffer_limit 64K");
    let for_each_segment = updates_for_each_segment(32, &flags);
    assert!((25..=512).contains(&for_each_segment), "{for_each_segment}");
}

#[needs(namespaces)]
#[test]
fn updates_to_three_hosts_share_more() {
    let [updates, sent, received] = spread(|program| program.run_on_hosts(&[64; 3], NO_TIMER, &["spread"]));
    // What comes back is mostly TCP's own acks, as many as the other kernels choose.
    assert!(updates / sent >= 200 && received < sent, "{sent} segments sent and {received} received");
}

/// The first few rounds with a quiet are not foreseen.
fn only_awaited_acks_have_left(outcome: Outcome) {
    let stdout = outcome.is_clean().stdout;
    let (unawaited, awaited) = stdout.trim().split_once(' ').unwrap();
    let [unawaited, awaited] = [unawaited, awaited].map(|rounds| rounds.parse::<u32>().unwrap());
    assert!(unawaited < 50 && awaited > 50, "{unawaited} and {awaited} of 100");
}

#[test]
fn an_ack_that_a_peer_waits_for_leaves_before_the_program_computes() {
    only_awaited_acks_have_left(Program::new("programs/answers.c").run(2, &format!("{TCP} {NO_TIMER}"), &[]));
}

#[needs(namespaces)]
#[test]
fn so_does_the_ack_of_a_batch_for_a_host() {
    // Another partner's acks would not be counted.
    let flags = format!("{NO_TIMER} -mca spml_yoda_partner_patience 0");
    only_awaited_acks_have_left(Program::new("programs/answers.c").run_on_hosts(&[2; 2], &flags, &[]));
}

#[test]
fn gathered_words_arrive_once_and_in_order_whatever_ends_their_stream() {
    let program = Program::new("programs/gathered.c");
    for case in ["mixed", "polled", "thread", "again"] {
        program.run(3, TCP, &[case]).is_clean();
    }
    program
        .run(3, &format!("{TCP} -mca spml_yoda_buffer_limit 64K -x SHMEM_PROGRESS_INTERVAL=10"), &["mixed"])
        .is_clean();
    Program::new("programs/deferred.c").run(2, &format!("{TCP} --bind-to none"), &["threads"]).is_clean();
}

#[needs(namespaces)]
#[test]
fn so_they_do_among_words_for_neighbours_and_for_several_hosts() {
    let program = Program::new("programs/gathered.c");
    for mapping in ["slot", "node"] {
        program.run_on_hosts(&[3, 3, 1], &format!("--map-by {mapping}"), &["mixed"]).is_clean();
    }
}

#[test]
fn a_mistake_in_a_stream_is_named() {
    let program = Program::new("programs/gathered.c");
    for (case, parts) in [
        ("pe", ["shmem_long_p", "pe 2 is out of range"]),
        ("address", ["shmem_long_p", "is not symmetric"]),
        ("alignment", ["shmem_uint64_atomic_inc", "is not aligned to 8 bytes"]),
    ] {
        program.run(2, TCP, &[case]).has_status(255).says(&parts);
    }
}
