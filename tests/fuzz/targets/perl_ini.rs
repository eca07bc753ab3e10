//! A file for MTT's Perl client is refused, or becomes one that oshmtt can parse. It may include itself.
#![no_main]

use oshmtt::convert::{convert, source::Source};
use oshmtt::input::ini::Ini;
use std::path::Path;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text = mca_params::text::decode(input);
    let source = Source::read(&["old.ini".into()], &|_| Ok(text.to_string()));
    if let Ok(new) = source.and_then(|source| convert(&source)) {
        Ini::parse(Path::new("new.ini"), &new).unwrap();
    }
});
