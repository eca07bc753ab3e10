//! Finds out which OpenSHMEM library is being tested.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use crate::process::{Ending, Job};
use crate::results::Library;
use crate::text::escaped;

/// Ours, Open MPI's, and Sandia's and Cray's.
const LIBRARY_NAMES: [&str; 3] = ["libshmem.so", "liboshmem.so", "libsma.so"];
const LAUNCHERS: [&str; 2] = ["oshrun", "shmemrun"];
const INFO: &str = "bin/oshmem_info";
const PATIENCE: Duration = Duration::from_secs(60);

/// Those found so far, by their files and when these were written. Most runs test one library many times.
#[derive(Default)]
pub struct Libraries(Mutex<HashMap<(PathBuf, SystemTime), Library>>);

impl Libraries {
    /// The library that `program` is linked with. For a script it is that of the `oshrun` in the command,
    /// or else that of the middleware.
    pub fn tested_by(&self, job: &Job, program: Option<&Path>, middleware: &[PathBuf]) -> Option<Library> {
        let is_launcher = |word: &&Path| LAUNCHERS.iter().any(|name| word.ends_with(name));
        let launcher = || prefix_of(job, job.argv.iter().map(Path::new).find(is_launcher)?.as_os_str());
        let linked = program.and_then(|program| self.describe(job, &linked_library(job, program)?));
        linked.or_else(|| {
            launcher().iter().chain(middleware.iter().rev()).find_map(|it| self.installed(job, it))
        })
    }

    /// `job` gives the environment to look in.
    pub fn installed(&self, job: &Job, prefix: &Path) -> Option<Library> {
        let multiarch = format!("lib/{}-linux-gnu", std::env::consts::ARCH);
        let dirs = ["lib", "lib64", &multiarch].map(|dir| prefix.join(dir));
        let mut files = dirs.iter().flat_map(|dir| LIBRARY_NAMES.map(|name| dir.join(name)));
        files.find_map(|file| self.describe(job, &file))
    }

    fn describe(&self, job: &Job, file: &Path) -> Option<Library> {
        let file = file.canonicalize().ok()?;
        let written = file.metadata().and_then(|file| file.modified()).ok()?;
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Some(known.entry((file.clone(), written)).or_insert_with(|| examine(job, &file)).clone())
    }
}

/// The installation in whose `bin` a shell would find `program`.
pub fn prefix_of(job: &Job, program: &OsStr) -> Option<PathBuf> {
    let found = output(job, ["sh".as_ref(), "-c".as_ref(), r#"command -v -- "$0""#.as_ref(), program])?;
    let file = Path::new(&job.dir).join(found.trim_end());
    Some(file.canonicalize().unwrap_or(file).ancestors().nth(2)?.to_owned())
}

fn linked_library(job: &Job, program: &Path) -> Option<PathBuf> {
    let listing = output(job, ["ldd".as_ref(), program.as_os_str()])?;
    let mut libraries = listing.lines().filter_map(|line| line.trim().split_once(" => "));
    let (_, found) = libraries.find(|(name, _)| LIBRARY_NAMES.iter().any(|known| name.starts_with(known)))?;
    Some(found.rsplit_once(" (0x")?.0.into())
}

fn examine(job: &Job, file: &Path) -> Library {
    let name = escaped(file.file_name().unwrap_or_default());
    let folders = ["oshmem", "openmpi"].map(|folder| file.with_file_name(folder));
    let components = folders.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    let mut files: BTreeSet<_> = components.filter(|path| path.extension() == Some("so".as_ref())).collect();
    files.insert(file.to_owned());
    let mut library =
        Library { name, checksum: checksum(&files), location: escaped(file), ..Library::default() };
    // An `oshmem_info` beside a libsma would be another library's.
    let prefix =
        file.ancestors().find(|dir| dir.join("bin").is_dir()).filter(|_| library.name.contains("shmem"));
    if let Some(report) =
        prefix.and_then(|it| output(job, [it.join(INFO).as_os_str(), "--parsable".as_ref()]))
    {
        read_info(&report, &mut library);
    }
    library
}

fn read_info(report: &str, library: &mut Library) {
    let fact = |key: &str| {
        let value = report.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':'))?;
        Some(value.trim().trim_matches('"').to_owned())
    };
    library.name = if fact("ompi:version:full").is_some() { "Open MPI" } else { "oshmem-rs" }.to_owned();
    library.version = fact("oshmem:version:full");
    library.build = fact("config:build").or_else(|| fact("build:timestamp"));
    let components = report.lines().filter_map(|line| line.strip_prefix("mca:")?.split_once(":version:"));
    library.components = Vec::from_iter(components.map(|(name, _)| name.to_owned()).collect::<BTreeSet<_>>());
}

/// Of the contents of all `files`, unless one cannot be read.
pub fn checksum(files: impl IntoIterator<Item = impl AsRef<Path>>) -> Option<String> {
    let mut sum = crc32fast::Hasher::new();
    for file in files {
        let mut reader = BufReader::with_capacity(1 << 16, File::open(file).ok()?);
        while let chunk @ [_, ..] = reader.fill_buf().ok()? {
            sum.update(chunk);
            let length = chunk.len();
            reader.consume(length);
        }
    }
    Some(format!("{:08x}", sum.finalize()))
}

/// What a command prints in the surroundings of `job`, if it succeeds.
fn output<const N: usize>(job: &Job, argv: [&OsStr; N]) -> Option<String> {
    let (argv, dir, env) = (argv.map(OsStr::to_owned).into(), job.dir.clone(), job.env.clone());
    let finished = Job { argv, dir, env, limit: Some(PATIENCE), ..Job::default() }.run();
    (finished.ending == Ending::Exited(0)).then_some(finished.stdout)
}
