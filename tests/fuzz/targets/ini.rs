//! A file is a plan or an error, and what is read survives being written again. Nothing is run.
#![no_main]

use clap::Parser;
use oshmtt::{cli::Cli, input::ini::Ini, plan::Plan};
use std::{path::Path, sync::LazyLock};

static CLI: LazyLock<Cli> = LazyLock::new(|| Cli::parse_from(["oshmtt", "a.ini"]));

fn written(ini: &Ini) -> String {
    let mut text = String::new();
    for (title, section) in &ini.sections {
        text += &format!("[{title}]\n");
        for (key, entry) in &section.entries {
            text += &format!("{key} = {}\n", entry.value.replace('\n', "\n  "));
        }
    }
    text
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let file = Path::new("a.ini");
    let ini = match Ini::parse(file, &mca_params::text::decode(input)) {
        Ok(ini) => ini,
        Err(error) => return assert!(error.to_string().starts_with("a.ini:")),
    };
    let text = written(&ini);
    assert_eq!(written(&Ini::parse(file, &text).unwrap()), text);
    if let Err(error) = Plan::new(ini, &CLI) {
        assert!(error.to_string().starts_with("a.ini:"), "{error}");
    }
});
