//! A file of tuning rules is refused in one short line that it has, and reads the same from Windows.
#![no_main]

use mca_params::text;
use oshmem_fuzz::saved_on_windows;
use oshmem_runtime::collective::rules::{Candidate, HEADING, Rules};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let candidates = [Candidate { name: "sm".into(), index: Some(0), algorithms: Some([None; 7]) }];
    let text = text::decode(input);
    for text in [format!("{HEADING}\nreduce {text}"), text] {
        let rules = Rules::parse(&text, &candidates);
        assert_eq!(Rules::parse(&text::decode(&saved_on_windows(&text)), &candidates), rules);
        if let Err((line, why)) = rules {
            assert!(
                line <= text.lines().count().max(1) && why.len() < 1000 && !why.contains(char::is_control)
            );
        }
    }
});
