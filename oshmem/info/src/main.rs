//! `oshmem_info`: the installation's components, whether each can run here, and their parameters.

mod markdown;
mod options;
mod parsable;
mod readable;
mod report;

use options::Options;
use report::Report;
use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

fn main() -> ExitCode {
    match run(&Options::of_process()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("oshmem_info: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let report = Report::gather(options)?;
    for warning in report.configuration.values.warnings() {
        eprintln!("oshmem_info: warning: {warning}");
    }
    let render = match options {
        Options { markdown: true, .. } => markdown::render,
        Options { parsable: true, .. } => parsable::render,
        _ => readable::render,
    };
    match io::stdout().write_all(render(&report).as_bytes()) {
        // A reader such as `head` may have had enough.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the report: {cause}").into())
        }
        _ => Ok(()),
    }
}
