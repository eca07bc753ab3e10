//! The sanitizer's suppressions are refused in one short line, and read the same from Windows.
#![no_main]

use mca_params::text;
use oshmem_fuzz::saved_on_windows;
use oshmem_sanitize::suppressions::{Category, Suppressions};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let names = ["flag", "a.c:12", "grid::step(int)"].map(String::from);
    let verdict = |text: &str| Suppressions::parse(text).map(|rules| rules.covers(Category::Race, &names));
    let text = text::decode(input);
    for text in [format!("race:{text}"), text] {
        assert_eq!(verdict(&text::decode(&saved_on_windows(&text))), verdict(&text));
        if let Err(why) = verdict(&text) {
            assert!(why.len() < 1000 && !why.contains(char::is_control), "{why}");
        }
    }
});
