//! A job on this host, which oshrun runs by itself.

mod job;
mod leftovers;
mod output;
mod placement;
mod pmi;
mod start;
mod stream;

use std::ffi::OsStr;

use crate::environment::Environment;
use crate::error::{self, Error, Result};
use crate::guard;
use crate::layout::Layout;
use crate::options::Options;
use crate::policy::{Cpus, Policy, show_cpus};
use crate::topology::{Host, Topology};
use job::Job;
use leftovers::Leftovers;
use start::Starter;

pub fn run(options: &Options, environment: &Environment, layout: Option<&Layout>) -> Result<u8> {
    let host = Host::new(options.policy.cpus.as_ref())?;
    let n_pes = count(&host, options, layout)?;
    options.check_stdin(n_pes)?;
    let starter = Starter::new(options, environment, n_pes)?;
    let bindings = match layout.and_then(|layout| layout.pinning.as_ref()) {
        Some(pinning) => pinning.on(&host, 0)?,
        None => placement::bind(&host, &options.policy, n_pes),
    };
    if options.report_bindings {
        (0..n_pes).for_each(|pe| report_binding(pe, bindings.get(pe)));
    }
    if !options.is_quiet {
        warn_of_cramped_threads(&host, &bindings, options, environment);
    }
    guard::keep(|mut watch| {
        watch.limit_time(options.timeout);
        let leftovers = Leftovers::watch();
        let (server, streams) = starter.start_all(&bindings, &mut watch)?;
        let relay = output::Relay::start(streams).map_err(|cause| Error::system("start a thread", cause))?;
        Job::new(watch, server, leftovers, options).run(relay)
    })
}

/// The CPUs that `n_pes` would get here.
pub fn bindings(policy: &Policy, n_pes: usize) -> Result<Vec<Cpus>> {
    Ok(placement::bind(&Host::new(policy.cpus.as_ref())?, policy, n_pes))
}

/// How many PEs this host takes without sharing a core.
pub fn slots(policy: &Policy) -> Result<usize> {
    Ok(placement::slots(&Host::new(policy.cpus.as_ref())?, policy))
}

pub fn report_binding(pe: usize, cpus: Option<&Cpus>) {
    error::say(&match cpus {
        Some(cpus) => format!("PE {pe} is bound to CPUs {}", show_cpus(cpus)),
        None => format!("PE {pe} is not bound"),
    });
}

fn count(host: &Host, options: &Options, layout: Option<&Layout>) -> Result<usize> {
    let asked = options.count().or(layout.map(Layout::n_pes)).or(options.per_host());
    let n_pes = asked.unwrap_or_else(|| placement::default_count(host, &options.policy));
    let is_limited = options.policy.forbids_oversubscription && layout.is_none();
    match is_limited.then(|| placement::slots(host, &options.policy)) {
        Some(slots) if n_pes > slots => Err(Error::usage(format!(
            "{n_pes} PEs do not fit: this host has {slots} slots; lower -np, or allow oversubscription"
        ))),
        _ => Ok(n_pes),
    }
}

/// Speaks if the host has a CPU for each OpenMP thread, but the binding keeps it from them.
fn warn_of_cramped_threads(host: &Host, bindings: &[Cpus], options: &Options, environment: &Environment) {
    let name = OsStr::new("OMP_NUM_THREADS");
    let value = environment.given.get(name).or(environment.inherited.get(name));
    let threads = value.and_then(|value| value.to_str()?.split(',').next()?.trim().parse().ok()).unwrap_or(1);
    let cramped = bindings.iter().enumerate().find(|(_, cpus)| cpus.len() < threads);
    let fits = options.apps.len() == 1 && threads.saturating_mul(bindings.len()) <= host.cpus().len();
    if let Some((pe, cpus)) = cramped.filter(|_| fits) {
        error::say(&format!(
            "warning: OMP_NUM_THREADS is {threads}, but PE {pe} is bound to CPUs {}; use --bind-to core:{threads}",
            show_cpus(cpus)
        ));
    }
}
