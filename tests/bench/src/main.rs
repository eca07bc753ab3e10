//! `make bench`: times `bench.c` on each transport, beside other installations, as tables and plots.
//!
//! usage: oshmem-bench OUT_DIR PREFIX [PEER_PREFIX...]
//!
//! `BENCH_ONLY=host,tcp` picks scenarios, `BENCH_ROWS` rows by their prefixes, and `BENCH_ROUNDS` how often each runs.
//! `BENCH_FIGURES=1` also prints our times as the figures that oshmtt tracks.

mod report;

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    fs, iter,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Nanoseconds by row: the best of the rounds.
type Times = BTreeMap<String, f64>;

/// In place of rows: the time of the whole job.
const STARTUP: &str = "startup";
/// In place of rows: all of `overlap.c`, which a peer runs with its MPI.
const OVERLAP: &str = "overlap";
const HEAP_SIZE: &str = "768M";

/// What Open MPI needs to run here at all.
const PEER_ENVIRONMENT: &[(&str, &str)] = &[
    ("OSHMEM_CC", "cc"),
    // Version 4 knows the heap's size only by this name.
    ("SHMEM_SYMMETRIC_HEAP_SIZE", HEAP_SIZE),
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

const HOST: Scenario = Scenario {
    name: "host",
    pes: 2,
    our_flags: "",
    peer_environment: &[],
    rows: "heap. static. coll. kernel. sweep.",
};
const NETWORK: Scenario = Scenario { peer_environment: PEER_TCP, rows: "heap. coll. kernel. sweep.", ..HOST };
const SCENARIOS: [Scenario; 10] = [
    HOST,
    Scenario { name: "crowded", pes: 8, rows: "coll.barrier coll.sum coll.lock", ..HOST },
    Scenario { name: "cma", our_flags: "-mca btl_vader_single_copy_mechanism cma", ..HOST },
    Scenario { name: "ucx", our_flags: "-mca spml ucx", ..HOST },
    Scenario { name: "tcp", our_flags: "-mca btl self,tcp", ..NETWORK },
    Scenario { name: "ucx-tcp", our_flags: "-mca spml ucx -x UCX_TLS=tcp,self", ..NETWORK },
    Scenario { name: "ofi", our_flags: "-mca btl self,ofi -mca btl_ofi_provider tcp;ofi_rxm", ..NETWORK },
    Scenario { name: "overlap", rows: OVERLAP, ..HOST },
    Scenario { name: "startup-2", rows: STARTUP, ..HOST },
    Scenario { name: "startup-32", pes: 32, rows: STARTUP, ..HOST },
];

struct Installation {
    prefix: PathBuf,
    program: PathBuf,
    is_peer: bool,
}

impl Installation {
    fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(self.prefix.join("bin").join(name));
        command.env("SHMEM_SYMMETRIC_SIZE", HEAP_SIZE).stdin(Stdio::null()).stderr(Stdio::inherit());
        command.envs(PEER_ENVIRONMENT.iter().copied().filter(|_| self.is_peer));
        command
    }

    fn compile(&self) -> Result<()> {
        let build = |mut compiler: Command, source: &str, program: &Path| {
            compiler
                .args(["-O2", "-Wall", "-Wextra", "-Werror"])
                .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join(source));
            output(compiler.arg("-o").arg(program)).map(drop)
        };
        // Open MPI's oshcc links its MPI too.
        let mut for_overlap = self.tool("oshcc");
        for_overlap.args(self.is_peer.then_some("-DMPI"));
        if let Err(error) = build(for_overlap, "overlap.c", &self.program.with_extension(OVERLAP)) {
            eprintln!("{OVERLAP}: {error}");
        }
        build(self.tool("oshcc"), "bench.c", &self.program)
    }

    fn measure(&self, scenario: &Scenario, rows: &[&str]) -> Result<Times> {
        let mut command = self.tool("oshrun");
        command.args(["-np", &scenario.pes.to_string()]);
        if self.is_peer {
            command.envs(scenario.peer_environment.iter().copied());
        } else {
            command.args(scenario.our_flags.split_whitespace());
        }
        let began = Instant::now();
        let program = self.program.with_extension(if rows == [OVERLAP] { OVERLAP } else { "" });
        let lines = output(command.arg(program).args(rows))?;
        if rows == [STARTUP] {
            return Ok([("start and stop".into(), began.elapsed().as_nanos() as f64)].into());
        }
        let rows = lines.lines().filter_map(|line| line.split_once('\t'));
        rows.map(|(row, ns)| Ok((row.into(), ns.trim().parse()?))).collect()
    }

    fn label(&self) -> String {
        if self.is_peer { self.prefix.display().to_string() } else { "oshmem-rs".into() }
    }
}

/// The best times so far, by what was run. Scenarios that differ only in our flags share the peers' runs.
#[derive(Default)]
struct Results(BTreeMap<String, Times>);

impl Results {
    fn key(installation: &Installation, scenario: &Scenario) -> String {
        let Scenario { pes, our_flags, peer_environment, rows, .. } = scenario;
        let setting =
            if installation.is_peer { format!("{peer_environment:?}") } else { our_flags.to_string() };
        format!("{} {pes} {setting} {rows}", installation.label())
    }

    fn add_round(&mut self, installations: &[Installation], scenarios: &[&Scenario], rows: Option<&str>) {
        let mut done = BTreeSet::new();
        for (scenario, installation) in scenarios.iter().flat_map(|one| iter::repeat(one).zip(installations))
        {
            let key = Self::key(installation, scenario);
            if !done.insert(key.clone()) {
                continue;
            }
            let best = self.0.entry(key).or_default();
            let rows = rows.filter(|_| ![STARTUP, OVERLAP].contains(&scenario.rows)).unwrap_or(scenario.rows);
            // A peer may never answer while it computes.
            let is_run = |row: &&str| !(installation.is_peer && row.starts_with("busy"));
            let rows: Vec<_> = rows.split_whitespace().filter(is_run).collect();
            if rows.is_empty() {
                continue;
            }
            match installation.measure(scenario, &rows) {
                Ok(times) => times.into_iter().for_each(|(row, ns)| {
                    best.entry(row).and_modify(|best| *best = best.min(ns)).or_insert(ns);
                }),
                // A transport that this machine lacks leaves its column empty.
                Err(error) => eprintln!("{}: {error}", scenario.name),
            }
        }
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
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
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

    let (only, rows) = (env::var("BENCH_ONLY").ok(), env::var("BENCH_ROWS").ok());
    let is_wanted = |scenario: &&Scenario| {
        only.as_ref().is_none_or(|only| only.split(',').any(|name| name == scenario.name))
    };
    let (scenarios, mut results): (Vec<_>, _) =
        (SCENARIOS.iter().filter(is_wanted).collect(), Results::default());
    if scenarios.is_empty() {
        return Err(format!("BENCH_ONLY names none of {}", SCENARIOS.map(|one| one.name).join(", ")).into());
    }
    for round in 1..=env::var("BENCH_ROUNDS").map_or(Ok(3), |rounds| rounds.parse())? {
        eprintln!("round {round}");
        results.add_round(&installations, &scenarios, rows.as_deref());
    }
    for scenario in scenarios {
        let column = |one: &Installation| (one.label(), results.0[&Results::key(one, scenario)].clone());
        let columns: Vec<_> = installations.iter().map(column).collect();
        let table = report::table(scenario.name, &columns);
        println!("{table}");
        if env::var_os("BENCH_FIGURES").is_some() {
            columns[0]
                .1
                .iter()
                .for_each(|(row, ns)| println!("MTT_FIGURE {} {row} = {ns} ns", scenario.name));
        }
        fs::write(out.join(format!("{}.md", scenario.name)), table)?;
        report::plots(out, scenario.name, &columns)?;
    }
    Ok(())
}
