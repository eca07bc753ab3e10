//! A file reads alike however it was saved, a line that is passed over sets nothing, and a value
//! that is accepted means the number that it is taken for.
#![no_main]

use mca_params::{Base, ComponentList, Kind, Param, file, text};
use oshmem_fuzz::saved_on_windows;

fn check_value(text: &str) {
    for (kind, allowed) in Kind::ALL.into_iter().flat_map(|kind| [(kind, ""), (kind, "a=1,b_c=4")]) {
        let param = Param { kind, allowed, ..Base::PARAMS[0] };
        let Some(number) = param.parse(text) else { continue };
        assert!(kind != Kind::Size || number >= 0);
        assert_eq!(param.parse(&number.to_string()), Some(number), "{text:?} as {kind:?}");
    }
    if let Some(list) = ComponentList::parse(text) {
        assert!(list.included().iter().all(|name| list.admits(|listed| listed == name)));
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text = text::decode(input);
    let contents = file::parse(&text);
    assert_eq!(file::parse(&text::decode(&saved_on_windows(&text))), contents);
    for assignment in &contents.assignments {
        assert!(!contents.bad_lines.contains(&assignment.line));
        check_value(&assignment.value);
    }
});
