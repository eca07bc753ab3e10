//! `oshtune`: times every collective algorithm on the job's own layout, and writes rules that choose among them.

mod contest;
mod table;
mod timing;

use clap::Parser;
use contest::Contest;
use oshmem_runtime::{
    self as runtime, Bootstrap, Call, Start, ThreadLevel, collective::rules::HEADING, fatal, tuning::Layer,
};
use std::{
    fs,
    io::{self, Write},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    time::Duration,
};
use tempfile::NamedTempFile;
use timing::Bench;

const CALL: Call = &"oshtune";

/// Run it as you run your programs, with the same PEs and hosts: oshrun -np N oshtune
#[derive(Parser)]
#[command(version)]
struct Options {
    /// Where the rules go. Then run with -mca oshmem_collective_rules FILE.
    #[arg(default_value = "oshtune.rules")]
    file: PathBuf,
    /// How long to go on timing.
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    seconds: u64,
    /// Write nothing, and time the rules in force beside every algorithm.
    #[arg(long)]
    check: bool,
}

fn main() {
    let options = Options::parse();
    let prefix = std::env::current_exe().ok().and_then(|path| Some(path.parent()?.parent()?.to_owned()));
    runtime::init(
        CALL,
        Start {
            prefix,
            thread_level: ThreadLevel::Single,
            has_statics: false,
            bootstrap: Bootstrap::Launcher,
        },
    );
    if runtime::n_pes() < 2 {
        fatal(CALL, "one PE has no collectives to tune; run it as `oshrun -np N oshtune`");
    }
    let time = Duration::from_secs(options.seconds);
    if options.check {
        check(time)
    } else {
        tune(&options.file, time)
    }
    runtime::finalize(CALL);
}

fn tune(path: &Path, time: Duration) {
    let refuse = |error: io::Error| -> ! {
        fatal(CALL, format_args!("cannot write {}: {error}; name another file", path.display()))
    };
    // Made first, so that a wrong path costs no time. An older file stays until this one is whole.
    let draft = (runtime::my_pe() == 0).then(|| draft_of(path).unwrap_or_else(|error| refuse(error)));
    let (bench, layers, mut rules) = (Bench::new(), layers(), String::new());
    for &layer in &layers {
        // hier runs the rules that the layers before have got.
        let contest = Contest::new(&bench, layer, &rules, false);
        rules += &table::rules(contest.shape, &contest.run(time / layers.len() as u32));
    }
    if let Some(mut draft) = draft {
        let written =
            write!(draft, "{HEADING}\n{}\n{rules}", table::COLUMNS).and_then(|()| Ok(draft.persist(path)?));
        written.unwrap_or_else(|error| refuse(error));
        eprintln!("oshtune: to use the rules, run with -mca oshmem_collective_rules {}", path.display());
    }
}

fn check(time: Duration) {
    let bench = Bench::new();
    let results = Contest::new(&bench, Layer::World, "", true).run(time);
    if runtime::my_pe() == 0 {
        print!("{}", table::comparison(&results));
    }
}

fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    tempfile::Builder::new().permissions(fs::Permissions::from_mode(0o666)).tempfile_in(folder)
}

/// Within a host and among the leaders too, if hier has both to work with.
fn layers() -> Vec<Layer> {
    match Layer::World.shape(CALL) {
        (pes, hosts) if hosts == 1 || hosts == pes => vec![Layer::World],
        _ => vec![Layer::Host, Layer::Leaders, Layer::World],
    }
}
