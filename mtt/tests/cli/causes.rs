use std::time::Duration;

use oshmtt::analysis::changes::Finding;
use oshmtt::analysis::groups::group;
use oshmtt::process::{Ending, Finished};
use oshmtt::verdict::judge::{Expectation, judge};

use crate::site::{FIXTURES, Site};

#[test]
fn a_broken_component_gives_one_group_for_each_fault() {
    let site = Site::new();
    site.shell(
        &format!(
            "cp '{FIXTURES}'/*.c . && cc='cc -Wall -Wextra -Werror' &&
             $cc -shared -fPIC component.c -o btl_vader.so && $cc -shared -fPIC -DBROKEN component.c -o btl_tcp.so &&
             $cc client.c -o t/get1 -ldl && for t in get2 get3 get4 put1 put2; do cp t/get1 t/$t; done"
        ),
        0,
    );
    site.suite(
        "np = 1, 2, 3\nmatrix =\n -mca btl vader\n -mca btl tcp\n -mca btl ofi\nmatrix_eager =\n default\n -mca eager 0",
    );
    site.run(&[], 1);
    let tests = site.results().tests;
    let findings: Vec<_> = tests.iter().map(|_| Finding::default()).collect();
    let headlines: Vec<_> = group(&tests, &findings).into_iter().map(|group| group.headline).collect();
    assert_eq!(
        headlines,
        [
            "36 failures: exit 3: PE N (pid N) at <address>: cannot open ./btl_ofi.so; only with btl=ofi; in every test",
            "24 failures: SIGSEGV in get; only with btl=tcp; in 4 tests",
            "4 failures: SIGABRT: <test>: component.c:18: put: Assertion `pes <= most_pes' failed.; \
             only with btl=tcp and np=3; in put1, put2",
        ]
    );
}

fn signature(status: i32, stderr: &str) -> String {
    let ending = Ending::Exited(status);
    let (stdout, stderr) = (String::new(), stderr.to_owned());
    let finished = Finished { ending, stdout, stderr, figure_lines: Vec::new(), elapsed: Duration::ZERO };
    judge(Expectation::Status(0), None, &finished, Some("/build/t1")).reason.unwrap()
}

#[test]
fn backtraces_of_every_kind_give_the_first_frame_of_ours() {
    let traces = [
        "[n7:41] *** Process received signal ***\n[n7:41] Signal: Segmentation fault (11)\n\
         [n7:41] [ 0] /lib/libc.so.6(+0x3c050)[0x7f31]\n[n7:41] [ 1] /lib/mca_btl_tcp.so(tcp_get+0x1f)[0x7f32]",
        "[n7:41   :0:41] Caught signal 11 (Segmentation fault)\n 0  /lib/libucs.so.0(ucs_handle_error+0x2dc) [0x7f]\n\
         1  /lib/libucs.so.0(+0x2901c) [0x7f]\n 2 0x0000000000001129 tcp_get()  tcp.c:3",
        "#0 0x4f in __memcpy_avx ()\n#1 0x4e in tcp_get (key=0x0) at tcp.c:3",
    ];
    for (trace, place) in traces.into_iter().zip(["", " at tcp.c:3", " at tcp.c:3"]) {
        assert_eq!(signature(139, trace), format!("SIGSEGV in tcp_get{place}"));
    }
    assert_eq!(
        signature(139, "   0: std::rt::go\n   1: yoda::get::h0123456789abcdef"),
        "SIGSEGV in yoda::get"
    );
    assert_eq!(signature(139, "/lib/mca_btl_tcp.so(+0x11)[0x7f]"), "SIGSEGV in mca_btl_tcp.so+0x11");
}

#[test]
fn our_crash_reports_tell_unrelated_crashes_apart() {
    let frames = [
        ("  #0 fill at /src/ring.c:12\n  #1 main at /src/ring.c:40", "fill at ring.c:12"),
        ("  #0 main at sum.c:7", "main at sum.c:7"),
        ("  #0 __memmove_avx_unaligned in libc.so.6\n  #1 unpack in libfoo.so", "unpack"),
        ("  #0 0x16e2 in libc.so.6\n  #1 0x1129 in libfoo.so\n  #2 main in ring", "libfoo.so+0x1129"),
        ("  #0 0x0 in no file\n  #1 call at ring.c:9", "call at ring.c:9"),
        ("  #0 main in ring", "main of ring"),
    ];
    for (trace, frame) in frames {
        let report = format!("PE 3: crashed with SIGSEGV at address 0x10\n{trace}");
        assert_eq!(signature(139, &report), format!("SIGSEGV in {frame}"));
    }
}

#[test]
fn hangs_are_known_by_what_the_pes_do_and_not_by_who_where_or_how_long() {
    for report in [
        "PEs 0,2: in shmem_barrier_all for 2 s; PE 1: outside the library",
        "PE 0: outside the library; PEs 1-199: in shmem_barrier_all for 61 s at ring.c:12",
        "PEs 0-6: in shmem_barrier_all for 9 s at sum.c:3; PE 7: outside the library at sum.c:9",
    ] {
        assert_eq!(signature(110, report), "timeout: in shmem_barrier_all; outside the library");
    }
}

#[test]
fn what_varies_between_runs_is_taken_out() {
    let cases = [
        ("[c1.lab:77] pe3: cannot reach 10.0.0.7:4123, errno 111", "pe N: cannot reach <host>:N, errno 111"),
        (
            "starting\nrank 12 on host apollo failed to map 0x7ffe10",
            "rank N on host <host> failed to map <address>",
        ),
        ("oshrun: PE 2 exited without finalizing", "oshrun: PE N exited without finalizing"),
        ("odd sum\noshrun: PE 2 exited with status 1", "odd sum"),
        ("*** stack smashing detected ***: terminated", "*** stack smashing detected ***: terminated"),
        ("node017: cannot open /dev/shm/seg.aB3x", "<host>: cannot open <path>"),
        ("/build/t1: error in shmem_get32 at get.c:41", "<test>: error in shmem_get32 at get.c:41"),
        (
            "thread 'main' (91) panicked at a.rs:7:9:\nno key",
            "thread 'main' (N) panicked at a.rs:7:9: no key",
        ),
    ];
    for (printed, expected) in cases {
        assert_eq!(signature(1, printed), format!("exit 1: {expected}"));
    }
}
