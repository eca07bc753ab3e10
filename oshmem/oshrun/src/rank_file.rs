//! Rank files, which give each PE its host and its cores: `rank 3=node7 slot=1:0-2`.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::Path;

use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::hosts::{self, Hosts};
use crate::layout::Layout;
use crate::lines;
use crate::options::{MAX_PES, Options};
use crate::pinning::{Numbering, Pinning, Slots};
use crate::policy::Binding;

const FORM: &str = "write `rank N=HOST slot=CORES`";

#[derive(Debug, PartialEq, Eq)]
pub struct Rank {
    /// A name, or `+n2` for the third of the job's hosts.
    pub host: String,
    pub slots: Slots,
}

/// The job that the file describes. A smaller `-np` takes its first PEs.
pub fn lay_out(path: &Path, options: &Options, environment: &Environment, hosts: &Hosts) -> Result<Layout> {
    let refuse = |why: String| Error::usage(format!("rank file '{}' {why}", path.display()));
    let mut ranks = lines::read("rank file", path, parse)?;
    let n_pes = options.count().unwrap_or(ranks.len());
    if n_pes > ranks.len() {
        return Err(refuse(format!("has no rank {}; add it, or lower -np {n_pes}", ranks.len())));
    }
    ranks.truncate(n_pes);
    let mut known: Vec<_> = hosts.names().collect();
    if known.is_empty() && !environment.inherited.contains_key(OsStr::new("SLURM_JOB_ID")) {
        known.push("localhost");
    }
    let resolve = |rank: &Rank| match relative(&rank.host).map(|index| known.get(index)) {
        None => Ok(rank.host.clone()),
        Some(Some(&name)) => Ok(name.to_owned()),
        Some(None) => Err(refuse(format!(
            "has {}, but only {} hosts are known; name them with --host or --hostfile",
            rank.host,
            known.len()
        ))),
    };
    let layout = Layout::listed(ranks.iter().map(resolve).collect::<Result<_>>()?);
    let slots = ranks.into_iter().map(|rank| rank.slots).collect();
    let pinning = Pinning { numbering: numbering(options, environment), slots };
    Ok(Layout { pinning: (options.policy.binding != Binding::None).then_some(pinning), ..layout })
}

fn numbering(options: &Options, environment: &Environment) -> Numbering {
    let variables = environment.of(&options.apps[0]);
    let physical = variables.get(OsStr::new("OMPI_MCA_rmaps_rank_file_physical"));
    if physical.is_some_and(|value| ["1", "true", "yes"].iter().any(|yes| value == yes)) {
        Numbering::Kernel
    } else if options.policy.counts_threads {
        Numbering::Threads
    } else {
        Numbering::Cores
    }
}

fn relative(host: &str) -> Option<usize> {
    host.strip_prefix("+n")?.parse().ok()
}

/// The entries in the order of the PEs.
pub fn parse(text: &str) -> Result<Vec<Rank>, String> {
    let mut ranks = BTreeMap::new();
    lines::parse_each(text, |line| {
        let (number, rank) = parse_entry(line)?;
        ranks.insert(number, rank).map_or(Ok(()), |_| Err(format!("rank {number} has a line already")))
    })?;
    match (0..ranks.len().max(1)).find(|number| !ranks.contains_key(number)) {
        Some(missing) => Err(format!("has no rank {missing}; {FORM} for each PE")),
        None => Ok(ranks.into_values().collect()),
    }
}

fn parse_entry(line: &str) -> Result<(usize, Rank), String> {
    let lower_case = |word: &str| word.to_lowercase();
    let words: Vec<_> = lines::words(line).collect();
    let [rank, number, host, slot, slots @ ..] = &words[..] else { return Err(FORM.into()) };
    if lower_case(rank) != "rank" || !["slot", "slots"].contains(&&*lower_case(slot)) {
        return Err(FORM.into());
    }
    let number = number.parse().ok().filter(|&number| number < MAX_PES).ok_or(FORM)?;
    if relative(host).is_none() {
        hosts::check_name(host)?;
    }
    Ok((number, Rank { host: (*host).into(), slots: slots.join(" ").parse()? }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_may_come_in_any_order_and_be_spaced_in_any_way() {
        let clean = parse("rank 0=a slot=1:0-2\nrank 1=+n1 slot=0,3\n").unwrap();
        assert_eq!((clean[1].host.as_str(), clean[1].slots.to_string()), ("+n1", "0,3".into()));
        assert_eq!(parse("# two\n\nRank\t1 = +n1 slots = 0, 3 # last\n rank 0=a SLOT=1:0-2").unwrap(), clean);
    }

    #[test]
    fn bad_files_are_refused_with_the_cause() {
        for (line, cause) in [
            ("rank 0=b slot=1", "rank 0 has a line already"),
            ("rank 2=b slot=1", "has no rank 1"),
            ("rank 1=b", "at line 2"),
            ("rank -1=b slot=0", FORM),
            ("rank 1=b slot=1 2", "SOCKET:CORES"),
            ("rank 1=b slot=2-1", "SOCKET:CORES"),
            ("rank 1=b;c slot=0", "letters, digits"),
            ("rank 1=fe80::1 slot=0", "IPv6"),
        ] {
            assert!(parse(&format!("rank 0=a slot=0\n{line}")).unwrap_err().contains(cause), "{line}");
        }
        assert!(parse("").unwrap_err().starts_with("has no rank 0"));
    }
}
