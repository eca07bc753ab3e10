//! What is known of UCX's transports. UCP tells only their names, in `transport/device`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A card that writes the peer's memory.
    Rdma,
    /// A card that carries only messages.
    Datagrams,
    /// Loads and stores, in memory that UCX has allocated.
    SharedMemory,
    /// Loads and stores, in this process.
    Loopback,
    Other,
}

/// How a name begins, its kind, and whether an arrival wakes a worker that sleeps.
const KNOWN: &[(&str, Kind, bool)] = &[
    ("rc_", Kind::Rdma, true),
    ("dc_", Kind::Rdma, true),
    ("gga_", Kind::Rdma, true),
    ("srd/", Kind::Rdma, false),
    ("ugni_", Kind::Rdma, false),
    ("ud_", Kind::Datagrams, true),
    ("sysv/", Kind::SharedMemory, true),
    ("posix/", Kind::SharedMemory, true),
    ("xpmem/", Kind::SharedMemory, true),
    ("self/", Kind::Loopback, true),
];

fn facts(resource: &str) -> (Kind, bool) {
    let known = KNOWN.iter().find(|(start, ..)| resource.starts_with(start));
    known.map_or((Kind::Other, true), |&(_, kind, has_events)| (kind, has_events))
}

pub fn kind_of(resource: &str) -> Kind {
    facts(resource).0
}

/// A context's transports, each with a device.
pub struct Resources(pub Vec<String>);

impl Resources {
    /// Reads what `ucp_context_print_info` wrote.
    pub fn parse(report: &str) -> Self {
        let lines = report.lines().filter(|line| line.split_whitespace().nth(1) == Some("resource"));
        Self(lines.filter_map(|line| line.split_whitespace().last()).map(String::from).collect())
    }

    fn have(&self, kind: Kind) -> bool {
        self.0.iter().any(|resource| kind_of(resource) == kind)
    }

    pub fn have_a_card(&self) -> bool {
        self.have(Kind::Rdma) || self.have(Kind::Datagrams)
    }

    pub fn have_shared_memory(&self) -> bool {
        self.have(Kind::SharedMemory)
    }

    /// `ucp_worker_arm` succeeds even if not, and UCX asks for events only to match tags.
    pub fn all_have_events(&self) -> bool {
        self.0.iter().all(|resource| facts(resource).1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WITHOUT_A_CARD: &str = "\
#     component 4  :  ib
#     component 5  :  rdmacm
#            md 2  :  component 2  sysv
#      resource 0  :  md 0  dev 0  flags -- self/memory0
#      resource 1  :  md 1  dev 1  flags -- tcp/rc_0
#      resource 2  :  md 2  dev 2  flags -- sysv/memory
";

    fn with(transport: &str) -> Resources {
        Resources::parse(&format!(
            "{WITHOUT_A_CARD}#      resource 10 :  md 3  dev 3  flags -- {transport}/card:1"
        ))
    }

    #[test]
    fn only_a_transport_counts_as_a_card() {
        let resources = Resources::parse(WITHOUT_A_CARD);
        assert_eq!(resources.0, ["self/memory0", "tcp/rc_0", "sysv/memory"]);
        assert!(resources.have_shared_memory() && !resources.have_a_card());
        for transport in ["rc_verbs", "rc_mlx5", "dc_mlx5", "ud_verbs", "srd"] {
            assert!(with(transport).have_a_card(), "{transport}");
        }
    }

    #[test]
    fn one_transport_without_events_rules_out_a_long_sleep() {
        for transport in ["rc_verbs", "dc_mlx5", "ud_verbs", "tcp", "cma"] {
            assert!(with(transport).all_have_events(), "{transport}");
        }
        for transport in ["srd", "ugni_smsg"] {
            assert!(!with(transport).all_have_events(), "{transport}");
        }
    }
}
