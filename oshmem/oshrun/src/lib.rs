//! `oshrun` starts a job: by itself on one host, and through the site's launcher on several.

mod environment;
mod error;
mod flags;
mod guard;
pub mod hosts;
pub mod layout;
mod lines;
mod linkage;
mod local;
pub mod options;
mod pinning;
mod policy;
mod process;
mod program;
pub mod rank_file;
mod remote;
mod synonyms;
mod topology;
mod watch;

use std::io::{self, Write};
use std::process::ExitCode;

use environment::Environment;
use error::{Error, Result};
use hosts::Hosts;
use layout::Layout;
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
    let mut words = std::env::args_os().skip(1).peekable();
    if words.next_if(|word| word == pinning::AS_PE).is_some() {
        return pinning::become_pe(words);
    }
    let options = match options::parse(words)? {
        Request::Run(options) => options,
        Request::Print(text) => {
            writeln!(io::stdout(), "{text}").map_err(|cause| Error::system("write the answer", cause))?;
            return Ok(0);
        }
    };
    oshmem_launch::limits::check_memory().map_err(Error::new)?;
    let environment = Environment::new(&options)?;
    let hosts = Hosts::named_in(&options.all_hosts())?;
    if options.report_hosts {
        allocation(&hosts, &options)?.iter().for_each(|line| error::say(&format!("allocation: {line}")));
    }
    let layout = Layout::new(&options, &environment, hosts)?;
    match Launcher::choose(&options, &environment, layout.as_ref())? {
        Some(launcher) => remote::run(&launcher, &options, environment, layout),
        None => local::run(&options, &environment, layout.as_ref()),
    }
}

/// The hosts that the job may use.
fn allocation(hosts: &Hosts, options: &options::Options) -> Result<Vec<String>> {
    let of_slurm = ["SLURM_JOB_NODELIST", "SLURM_JOB_CPUS_PER_NODE"].map(std::env::var);
    Ok(match of_slurm {
        _ if !hosts.is_empty() => hosts.describe().collect(),
        [Ok(names), Ok(slots)] => vec![format!("{names} slots={slots}")],
        _ => vec![format!("localhost slots={}", local::slots(&options.policy)?)],
    })
}
