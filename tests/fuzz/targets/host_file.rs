//! A file is refused in one short line, or gives every PE a host whose name is safe in a command.
#![no_main]

use mca_params::text;
use oshmem_fuzz::saved_on_windows;
use oshrun::hosts::Hosts;
use oshrun::options::{Request, parse};

const FLAGS: [&str; 5] = ["", "-np 7", "-np 7 --map-by node", "-N 2", "-N 3 -np 4"];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text = text::decode(input);
    assert_eq!(text::decode(&saved_on_windows(&text)).parse::<Hosts>(), text.parse());
    let hosts = match text.parse::<Hosts>() {
        Ok(hosts) => hosts,
        Err(why) => return assert!(why.len() < 1000 && !why.contains(char::is_control)),
    };
    let flags = FLAGS[input.len() % FLAGS.len()].split_whitespace();
    let Ok(Request::Run(options)) = parse(flags.chain(["program"]).map(Into::into)) else { unreachable!() };
    let Ok(layout) = hosts.lay_out(&options) else { return };
    let layout = layout.unwrap();
    assert!(options.count().is_none_or(|count| count == layout.n_pes()));
    for (name, count) in &layout.shares {
        assert!(*count > 0 && options.per_host().is_none_or(|most| *count <= most));
        assert!(!name.starts_with('-') && name.chars().all(|c| c.is_alphanumeric() || "._-@".contains(c)));
    }
});
