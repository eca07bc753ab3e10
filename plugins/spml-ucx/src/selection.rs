//! Whether UCX is used for this job, and in what way.

use crate::{domain::Domain, library};
use mca_abi::{Host, HostHandle, Level};
use mca_params::ComponentList;
use mca_registry::Refusal;

/// What follows from the job's shape and UCX's devices. Every PE must find the same.
#[derive(Clone, Copy)]
pub struct Plan {
    /// UCX maps between the PEs of a host only what it has allocated.
    pub allocates_heap: bool,
    /// Whether UCX does every atomic with a CPU. A card's would not exclude the runtime's own.
    pub has_cpu_atomics: bool,
}

impl Plan {
    pub fn in_words(self) -> &'static str {
        match (self.allocates_heap, self.has_cpu_atomics) {
            (true, true) => "heap in UCX's shared memory, atomics by the CPU",
            (true, false) => "heap in UCX's shared memory, atomics by UCX alone",
            (false, true) => "heap registered with UCX, atomics by the CPU",
            (false, false) => "heap registered with UCX, atomics by UCX alone",
        }
    }
}

/// How many PEs this host has.
pub fn pes_here(host: HostHandle<'_>) -> usize {
    host.job().pes().filter(|&pe| host.is_neighbour(pe)).count()
}

/// A reason that needs no look at UCX.
fn reason_to_stay_out(host: HostHandle<'_>) -> Option<&'static str> {
    let btl = host.parameter("btl".into());
    if host.job().n_hosts == 1 {
        Some("the job is on one host")
    } else if btl.is_ours && matches!(ComponentList::parse(btl.text.as_str()), Some(ComponentList::Only(_))) {
        Some("BTLs have been named")
    } else {
        None
    }
}

pub fn open(host: HostHandle<'_>, is_named: bool) -> Result<(Domain, Plan), Refusal> {
    if !is_named && let Some(reason) = reason_to_stay_out(host) {
        return Err(Refusal::Declined(reason.into()));
    }
    let refuse = if is_named { Refusal::Failed } else { Refusal::Declined };
    let version = library::load().map_err(refuse)?;

    let job = host.job();
    // On one host a card's atomics would only be slower, unless the user wants to see that.
    let wants_cpu_atomics =
        std::env::var_os("UCX_ATOMIC_MODE").map_or(job.n_hosts == 1, |mode| mode.eq_ignore_ascii_case("cpu"));
    let domain = Domain::new(job.n_pes as usize, pes_here(host), wants_cpu_atomics).map_err(|failure| {
        refuse(format!("UCX {version} cannot start: {failure}; check UCX_TLS and UCX_NET_DEVICES"))
    })?;
    if !is_named && !domain.has_rdma() {
        return Err(Refusal::Declined(format!("UCX {version} finds no RDMA device")));
    }
    let plan = Plan {
        allocates_heap: job.n_pes > job.n_hosts && domain.has_shared_memory(),
        has_cpu_atomics: wants_cpu_atomics || !domain.has_rdma(),
    };
    host.log(
        Level::Info,
        format_args!("UCX {version} with {}; {}", domain.resources.join(" "), plan.in_words()),
    );
    Ok((domain, plan))
}
