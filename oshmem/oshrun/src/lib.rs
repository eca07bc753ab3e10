//! `oshrun` starts a job: by itself on one host, and through the site's launcher on several.

mod environment;
mod error;
mod flags;
mod guard;
pub mod hosts;
mod linkage;
mod local;
pub mod options;
mod policy;
mod process;
mod program;
mod remote;
mod watch;

use std::io::{self, Write};
use std::process::ExitCode;

use environment::Environment;
use error::{Error, Result};
use hosts::{Hosts, Layout};
use options::Request;
use remote::Launcher;

/// Does what this process's command line asks. It forks, so the process must have one thread.
pub fn main() -> ExitCode {
    ExitCode::from(run().unwrap_or_else(|error| {
        error::say(&error.message);
        error.status
    }))
}

fn run() -> Result<u8> {
    let options = match options::parse(std::env::args_os().skip(1))? {
        Request::Run(options) => options,
        Request::Print(text) => {
            writeln!(io::stdout(), "{text}").map_err(|cause| Error::system("write the answer", cause))?;
            return Ok(0);
        }
    };
    oshmem_launch::limits::check_memory().map_err(Error::new)?;
    let environment = Environment::new(&options)?;
    let layout = Hosts::named_in(&options)?.lay_out(&options)?;
    match Launcher::choose(&options, &environment, layout.as_ref())? {
        Some(launcher) => remote::run(&launcher, &options, environment, layout),
        None => local::run(&options, &environment, layout.as_ref().map(Layout::n_pes).or(options.per_host())),
    }
}
