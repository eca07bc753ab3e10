//! Every line of a `test_parameters.conf` is a comment, a test, or an error that names it.
#![no_main]

use oshmtt::input::conf;
use std::path::Path;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (file, text) = (Path::new("list"), mca_params::text::decode(input));
    let by_line: Result<Vec<_>, _> =
        (1..).zip(text.lines()).map(|(number, line)| conf::parse(file, line).map_err(|_| number)).collect();
    match conf::parse(file, &text) {
        Ok(tests) => {
            let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
            assert_eq!(tests.len(), lines.count());
            assert!(tests.iter().all(|test| test.pes > 0 && !test.executable.is_empty()));
            assert_eq!(by_line.unwrap().concat(), tests);
        }
        Err(error) => assert_eq!(error.to_string(), format!("list:{}", by_line.unwrap_err())),
    }
});
