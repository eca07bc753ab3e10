//! A job on this host, which oshrun runs by itself.

mod job;
mod leftovers;
mod output;
mod placement;
mod pmi;
mod start;
mod stream;
mod topology;

use crate::environment::Environment;
use crate::error::{self, Error, Result};
use crate::guard;
use crate::options::Options;
use crate::policy::show_cpus;
use job::Job;
use leftovers::Leftovers;
use start::Starter;
use topology::Host;

/// `slots` is the number of PEs to start if `-np` does not say.
pub fn run(options: &Options, environment: &Environment, slots: Option<usize>) -> Result<u8> {
    let host = Host::new(options.policy.cpus.as_ref())?;
    let n_pes = options.count().or(slots).unwrap_or_else(|| placement::default_count(&host, &options.policy));
    options.check_stdin(n_pes)?;
    let starter = Starter::new(options, environment, n_pes)?;
    let bindings = placement::bind(&host, &options.policy, n_pes);
    if options.report_bindings {
        for pe in 0..n_pes {
            error::say(&match bindings.get(pe) {
                Some(cpus) => format!("PE {pe} is bound to CPUs {}", show_cpus(cpus)),
                None => format!("PE {pe} is not bound"),
            });
        }
    }
    guard::keep(|mut watch| {
        watch.limit_time(options.timeout);
        let leftovers = Leftovers::watch();
        let (server, streams) = starter.start_all(&bindings, &mut watch)?;
        let relay = output::Relay::start(streams).map_err(|cause| Error::system("start a thread", cause))?;
        Job::new(watch, server, leftovers, options.timeout).run(relay)
    })
}
