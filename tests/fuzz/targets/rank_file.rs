//! A file is refused in one short line, or gives hosts that are safe in a command and slots that can be passed on.
#![no_main]

use mca_params::text;
use oshmem_fuzz::saved_on_windows;
use oshrun::rank_file::{Rank, parse};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text = text::decode(input);
    for text in [format!("rank 0=a slot={text}"), format!("rank 0={text}"), text] {
        assert_eq!(parse(&text::decode(&saved_on_windows(&text))), parse(&text));
        match parse(&text) {
            Err(why) => assert!(why.len() < 1000 && !why.contains(char::is_control), "{why}"),
            Ok(ranks) => {
                for Rank { host, slots } in ranks {
                    assert!(
                        !host.starts_with('-')
                            && host.chars().all(|c| c.is_alphanumeric() || "._-@+".contains(c))
                    );
                    assert_eq!(slots.to_string().parse(), Ok(slots));
                }
            }
        }
    }
});
