//! What follows from the transports that UCX has given one endpoint.
//!
//! UCX picks a lane for each operation, and sends a message for one that no lane can do. Its weak
//! fence orders each lane alone, and never holds an operation back until such a message is served.

use crate::{
    library::Version,
    transports::{Kind, kind_of},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lanes {
    /// How many write the peer's memory by RDMA.
    pub rdma: usize,
    /// Whether puts and atomics all take one path, so that a weak fence orders them.
    pub are_one_path: bool,
    pub have_shared_memory: bool,
    /// Whether this PE's CPU does the atomics on memory that it can reach.
    pub have_direct_atomics: bool,
}

impl Lanes {
    /// Reads what `ucp_ep_print_info` wrote. That marks the lanes for atomics, but not those for puts.
    pub fn parse(report: &str) -> Self {
        let lane = |line: &str| {
            let mut words = line.split_whitespace().skip(1);
            words.next().filter(|word| word.starts_with("lane["))?;
            let (_, resource) = words.next()?.split_once(':')?;
            Some((kind_of(resource), words.any(|word| word.starts_with("amo#"))))
        };
        let lanes: Vec<_> = report.lines().filter_map(lane).collect();
        let is_direct = |kind| matches!(kind, Kind::SharedMemory | Kind::Loopback);
        let rdma = lanes.iter().filter(|lane| lane.0 == Kind::Rdma).count();
        // Shared memory reaches the heap, but static data takes another path.
        let are_one_path = !lanes.is_empty()
            && !lanes.iter().any(|lane| is_direct(lane.0))
            && (rdma == 0 || rdma == 1 && lanes.contains(&(Kind::Rdma, true)));
        let have_direct_atomics = lanes.iter().any(|&(kind, has_atomics)| is_direct(kind) && has_atomics);
        let have_shared_memory = lanes.iter().any(|lane| lane.0 == Kind::SharedMemory);
        Self { rdma, are_one_path, have_shared_memory, have_direct_atomics }
    }
}

/// Whether `ucp_worker_fence` completes earlier operations, by what `ucp_config_print` wrote.
pub fn fence_is_strong(version: Version, settings: &str) -> bool {
    let is_recent = version >= Version(1, 16);
    let has = |setting| settings.lines().any(|line| line == setting);
    has("UCX_FENCE_MODE=strong") || is_recent && has("UCX_FENCE_MODE=auto") && has("UCX_PROTO_ENABLE=y")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lanes(each: &[(&str, &str)]) -> (usize, bool, bool) {
        let line = |(index, (resource, uses))| {
            format!("#       lane[{index}]:  2:{resource}.0 md[2]    -> md[2]/ib/sysdev[255] {uses}\n")
        };
        let report: String = each.iter().copied().enumerate().map(line).collect();
        let found = Lanes::parse(&format!("#\n# UCP endpoint\n#    peer: host:7\n{report}#\n"));
        (found.rdma, found.are_one_path, found.have_direct_atomics)
    }

    #[test]
    fn messages_alone_or_one_card_that_does_everything_are_one_path() {
        assert_eq!(lanes(&[("tcp/eth0", "rma_bw#0 am"), ("tcp/eth1", "rma_bw#1")]), (0, true, false));
        assert_eq!(lanes(&[("ud_verbs/mlx5_0:1", "am")]), (0, true, false));
        assert_eq!(
            lanes(&[("rc_mlx5/mlx5_0:1", "amo#0 am"), ("ud_mlx5/mlx5_0:1", "wireup")]),
            (1, true, false)
        );
    }

    #[test]
    fn a_card_without_atomics_or_a_second_card_is_another_path() {
        assert_eq!(lanes(&[("rc_verbs/rxe0:1", "rma_bw#0 am")]), (1, false, false));
        assert_eq!(lanes(&[("srd/efa_0:1", "am")]), (1, false, false));
        assert_eq!(lanes(&[("dc_mlx5/mlx5_0:1", "amo#0 am"), ("dc_mlx5/mlx5_1:1", "")]), (2, false, false));
    }

    #[test]
    fn atomics_are_direct_only_on_a_lane_of_loads_and_stores() {
        assert_eq!(lanes(&[("sysv/memory", "amo#0 am"), ("cma/memory", "rma_bw#0")]), (0, false, true));
        assert_eq!(lanes(&[("self/memory0", "amo#0 am")]), (0, false, true));
        assert_eq!(lanes(&[("sysv/memory", "am"), ("rc_mlx5/mlx5_0:1", "amo#0")]), (1, false, false));
    }

    #[test]
    fn a_report_that_cannot_be_read_promises_nothing() {
        assert_eq!(lanes(&[]), (0, false, false));
    }

    #[test]
    fn the_fence_is_strong_with_the_newer_protocols_unless_it_is_set() {
        for (settings, is_strong) in [
            ("UCX_PROTO_ENABLE=y", false),
            ("UCX_FENCE_MODE=auto\nUCX_PROTO_ENABLE=n", false),
            ("UCX_FENCE_MODE=weak\nUCX_PROTO_ENABLE=y", false),
            ("UCX_FENCE_MODE=auto\nUCX_PROTO_ENABLE=y", true),
            ("UCX_FENCE_MODE=strong\nUCX_PROTO_ENABLE=n", true),
        ] {
            assert_eq!(fence_is_strong(Version::parse("1.16.0"), settings), is_strong, "{settings}");
        }
        assert!(!fence_is_strong(Version::parse("1.15.0"), "UCX_FENCE_MODE=auto\nUCX_PROTO_ENABLE=y"));
    }
}
