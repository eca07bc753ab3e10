//! Whatever a test prints gives a short signature and finite figures.
#![no_main]

use oshmtt::process::{Ending, Finished};
use oshmtt::verdict::figures::figures;
use oshmtt::verdict::judge::{Expectation, judge};
use std::time::Duration;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let stderr = oshmtt::text::printable(&String::from_utf8_lossy(input));
    let figure_lines: Vec<_> = stderr.lines().map(str::to_owned).collect();
    assert!(figures(&figure_lines).iter().all(|figure| figure.value.is_finite()));
    let mut finished = Finished {
        ending: Ending::TimedOut,
        stdout: String::new(),
        stderr,
        figure_lines,
        elapsed: Duration::ZERO,
    };
    for ending in [Ending::TimedOut, Ending::Exited(1), Ending::Exited(110), Ending::Exited(139)] {
        finished.ending = ending;
        let signature = judge(Expectation::Status(0), None, &finished, Some("/t/a")).reason.unwrap();
        assert!(signature.chars().count() <= 200, "{signature}");
    }
});
