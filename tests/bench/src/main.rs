//! `make bench`: times `bench.c` on each transport, beside other installations, as tables and plots.
//!
//! usage: oshmem-bench OUT_DIR PREFIX [PEER_PREFIX...]; `BENCH_ONLY=host,tcp` picks scenarios.

mod report;

use std::{
    collections::BTreeMap,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Nanoseconds by row: the best of the rounds.
type Times = BTreeMap<String, f64>;

const ROUNDS: usize = 3;

/// What Open MPI needs to run here at all.
const PEER_ENVIRONMENT: &[(&str, &str)] = &[
    ("OSHMEM_CC", "cc"),
    ("OMPI_ALLOW_RUN_AS_ROOT", "1"),
    ("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1"),
    ("OMPI_MCA_memory", "^patcher"),
    ("OMPI_MCA_rmaps_base_oversubscribe", "1"),
    ("PRTE_MCA_rmaps_default_mapping_policy", ":oversubscribe"),
];
const PEER_TCP: &[(&str, &str)] = &[
    ("UCX_TLS", "tcp,self"),
    ("UCX_NET_DEVICES", "lo"),
    ("OMPI_MCA_btl", "tcp,self"),
    ("OMPI_MCA_btl_tcp_if_include", "lo"),
    ("SHMEM_OFI_PROVIDER", "tcp;ofi_rxm"),
];

struct Scenario {
    name: &'static str,
    pes: u32,
    our_flags: &'static str,
    peer_environment: &'static [(&'static str, &'static str)],
    /// Prefixes of the rows to run.
    rows: &'static str,
}

const ON_A_NETWORK: &str = "heap. coll. kernel. sweep.put sweep.get sweep.sum";
const HOST: Scenario = Scenario { name: "host", pes: 2, our_flags: "", peer_environment: &[], rows: "" };
const SCENARIOS: [Scenario; 8] = [
    HOST,
    Scenario { name: "crowded", pes: 8, rows: "coll.barrier coll.sum coll.lock", ..HOST },
    Scenario {
        name: "cma",
        our_flags: "-mca btl_vader_single_copy_mechanism cma",
        rows: "heap. sweep.put sweep.get",
        ..HOST
    },
    Scenario {
        name: "tcp",
        our_flags: "-mca btl self,tcp",
        peer_environment: PEER_TCP,
        rows: ON_A_NETWORK,
        ..HOST
    },
    Scenario { name: "ucx", our_flags: "-mca spml ucx", rows: "heap. kernel.", ..HOST },
    Scenario {
        name: "ofi",
        our_flags: "-mca btl self,ofi -mca btl_ofi_provider tcp;ofi_rxm",
        peer_environment: PEER_TCP,
        rows: ON_A_NETWORK,
        ..HOST
    },
    Scenario { name: "startup-2", rows: "startup", ..HOST },
    Scenario { name: "startup-32", pes: 32, rows: "startup", ..HOST },
];

struct Installation {
    prefix: PathBuf,
    program: PathBuf,
    is_peer: bool,
}

impl Installation {
    fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(self.prefix.join("bin").join(name));
        command.env("SHMEM_SYMMETRIC_SIZE", "256M").stdin(Stdio::null()).stderr(Stdio::inherit());
        command.envs(PEER_ENVIRONMENT.iter().copied().filter(|_| self.is_peer));
        command
    }

    fn compile(&self) -> Result<()> {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("bench.c");
        output(
            self.tool("oshcc")
                .args(["-O2", "-Wall", "-Wextra", "-Werror"])
                .arg(source)
                .arg("-o")
                .arg(&self.program),
        )
        .map(drop)
    }

    fn measure(&self, scenario: &Scenario, best: &mut Times) -> Result<()> {
        let mut command = self.tool("oshrun");
        command.args(["-np", &scenario.pes.to_string()]);
        if self.is_peer {
            command.envs(scenario.peer_environment.iter().copied());
        } else {
            command.args(scenario.our_flags.split_whitespace());
        }
        let began = Instant::now();
        let mut lines = output(command.arg(&self.program).args(scenario.rows.split_whitespace()))?;
        if scenario.rows == "startup" {
            lines = format!("start and stop\t{}", began.elapsed().as_nanos());
        }
        for (row, ns) in lines.lines().filter_map(|line| line.split_once('\t')) {
            let ns: f64 = ns.trim().parse()?;
            best.entry(row.into()).and_modify(|best| *best = best.min(ns)).or_insert(ns);
        }
        Ok(())
    }
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if output.status.success() {
        Ok(String::from_utf8(output.stdout)?)
    } else {
        Err(format!("{command:?}: {}", output.status).into())
    }
}

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [out, prefixes @ ..] = &arguments[..] else {
        return Err("usage: oshmem-bench OUT_DIR PREFIX [PEER_PREFIX...]".into());
    };
    fs::create_dir_all(out)?;
    let install = |(at, prefix): (usize, &PathBuf)| Installation {
        prefix: prefix.clone(),
        program: out.join(format!("bench-{at}")),
        is_peer: at > 0,
    };
    let installations: Vec<_> = prefixes.iter().enumerate().map(install).collect();
    installations.iter().try_for_each(Installation::compile)?;
    let label =
        |one: &Installation| if one.is_peer { one.prefix.display().to_string() } else { "oshmem-rs".into() };

    let only = std::env::var("BENCH_ONLY").unwrap_or_default();
    for scenario in
        SCENARIOS.iter().filter(|scenario| only.split(',').any(|name| scenario.name.starts_with(name)))
    {
        let mut columns: Vec<_> = installations.iter().map(|one| (label(one), Times::new())).collect();
        for _ in 0..ROUNDS {
            for (installation, (_, best)) in installations.iter().zip(&mut columns) {
                // A transport that this machine lacks leaves its column empty.
                installation
                    .measure(scenario, best)
                    .unwrap_or_else(|error| eprintln!("{}: {error}", scenario.name));
            }
        }
        let table = report::table(scenario.name, &columns);
        println!("{table}");
        fs::write(out.join(format!("{}.md", scenario.name)), table)?;
        report::plots(out, scenario.name, &columns)?;
    }
    Ok(())
}
