//! Whether UCX is used for this job, and in what way.

use crate::{
    domain::Domain,
    library::{self, Version},
    ports,
};
use mca_abi::{Host, HostHandle, Level, Pe};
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
fn reason_to_stay_out(host: HostHandle<'_>) -> Option<String> {
    let btl = host.parameter("btl".into());
    let list = ComponentList::parse(btl.text.as_str());
    if host.job().n_hosts == 1 {
        Some("the job is on one host".into())
    } else if btl.is_ours && matches!(list, Some(ComponentList::Only(_))) {
        Some("BTLs have been named".into())
    } else if list.is_some_and(|list| list.admits(|name| name == "ofi")) {
        let network = ports::network_for_libfabric(&ports::active())?;
        library::has_libfabric().then(|| {
            format!("this host is on {network}, which btl ofi serves; -mca spml ucx uses UCX even so")
        })
    } else {
        None
    }
}

/// Why UCX would wait for ever to connect.
fn defect(version: &str, domain: &Domain) -> Option<String> {
    let is_set = std::env::vars_os().any(|(name, _)| name.as_encoded_bytes().ends_with(b"_ETH_DGID_CHECK"));
    (!is_set && ports::drops_datagrams(Version::parse(version), &domain.resources, &ports::active())).then(
        || {
            format!(
                "UCX {version} cannot connect over IPv4 on this RoCE card; use UCX 1.19 or later, or set \
             UCX_UD_VERBS_ETH_DGID_CHECK=n"
            )
        },
    )
}

pub fn open(host: HostHandle<'_>, is_named: bool) -> Result<(Domain, Plan), Refusal> {
    if !is_named && let Some(reason) = reason_to_stay_out(host) {
        return Err(Refusal::Declined(reason));
    }
    let refuse = if is_named { Refusal::Failed } else { Refusal::Declined };
    let version = library::load().map_err(refuse)?;

    let job = host.job();
    // On one host a card's atomics would only be slower, unless the user wants to see that.
    let wants_cpu_atomics =
        std::env::var_os("UCX_ATOMIC_MODE").map_or(job.n_hosts == 1, |mode| mode.eq_ignore_ascii_case("cpu"));
    let domain = Domain::new(Version::parse(&version), job.n_pes as usize, pes_here(host), wants_cpu_atomics)
        .map_err(|failure| {
            refuse(format!("UCX {version} cannot start: {failure}; check UCX_TLS and UCX_NET_DEVICES"))
        })?;
    if !is_named && !domain.resources.have_a_card() {
        return Err(Refusal::Declined(format!("UCX {version} finds no RDMA device")));
    }
    if let Some(defect) = defect(&version, &domain) {
        if !is_named {
            return Err(Refusal::Declined(defect));
        }
        // It does connect over IPv6, so a user who names it is only told.
        if job.pe == Pe(0) {
            host.print(defect.as_str().into());
        }
    }
    let plan = Plan {
        allocates_heap: job.n_pes > job.n_hosts && domain.resources.have_shared_memory(),
        has_cpu_atomics: wants_cpu_atomics || !domain.resources.have_a_card(),
    };
    host.log(
        Level::Info,
        format_args!("UCX {version} with {}; {}", domain.resources.0.join(" "), plan.in_words()),
    );
    Ok((domain, plan))
}
