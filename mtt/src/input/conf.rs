//! `test_parameters.conf`, the list of tests in each directory of the University of Houston's suite.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::file::{numbered_lines, read_text};
use crate::text::quoted;

pub const FILE_NAME: &str = "test_parameters.conf";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expected {
    Pass,
    Fail,
    Timeout,
    ExitCode(u8),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub executable: String,
    pub pes: u32,
    pub title: String,
    pub limit: Option<Duration>,
    pub expected: Expected,
}

pub fn load(file: &Path) -> Result<Vec<Listed>> {
    // Nobody named this file, so nobody expects to wait for a pipe.
    ensure!(file.is_file(), "{} is not a regular file; replace it or remove it", file.display());
    parse(file, &read_text(file)?)
}

/// Parses `text`. `file` is only its name in messages.
pub fn parse(file: &Path, text: &str) -> Result<Vec<Listed>> {
    numbered_lines(file, text)
        .filter(|(_, line)| !line.trim().is_empty() && !line.trim_start().starts_with('#'))
        .map(|(origin, line)| listed(line).context(origin))
        .collect()
}

fn listed(line: &str) -> Result<Listed> {
    let fields: Vec<&str> = line.split(',').map(str::trim).collect();
    let [executable, pes, title, parameters, seconds, expected] = fields[..] else {
        bail!(
            "{} has {} comma-separated fields; write six: executable, PEs, title, , timeout, expectation",
            quoted(line),
            fields.len()
        );
    };
    ensure!(!executable.is_empty(), "the first field is empty; name the executable");
    ensure!(!executable.starts_with('"'), "{} is quoted; remove the quotes", quoted(executable));
    ensure!(parameters.is_empty(), "tests get no arguments, so remove {} from field 4", quoted(parameters));
    let Ok(pes @ 1..) = pes.parse::<u32>() else {
        bail!("the PE count {} is not a whole number above 0", quoted(pes));
    };
    let Ok(seconds) = seconds.parse::<u32>() else {
        bail!("the timeout {} is not a whole number of seconds; write 0 for none", quoted(seconds));
    };
    let limit = (seconds > 0).then(|| Duration::from_secs(seconds.into()));
    let expected = expectation(expected)?;
    ensure!(expected != Expected::Timeout || limit.is_some(), "`Timeout` needs a timeout above 0 in field 5");
    Ok(Listed { executable: executable.to_owned(), pes, title: title.to_owned(), limit, expected })
}

fn expectation(field: &str) -> Result<Expected> {
    let word = field.split_once('#').map_or(field, |(word, _comment)| word.trim_end());
    Ok(match word.to_lowercase().as_str() {
        "pass" => Expected::Pass,
        "fail" => Expected::Fail,
        "timeout" => Expected::Timeout,
        other => match other.strip_prefix("exitcode").and_then(|status| status.trim().parse().ok()) {
            Some(status) => Expected::ExitCode(status),
            None => bail!("{} is not Pass, Fail, Timeout or ExitCode0 to ExitCode255", quoted(field)),
        },
    })
}
