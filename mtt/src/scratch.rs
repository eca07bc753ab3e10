//! The scratch directory: work directories, `runs/<time>/` for each run's results, and the link `latest`.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use nix::errno::Errno;
use nix::fcntl::{Flock, FlockArg};
use regex_lite::Regex;

use crate::results::{FILE_NAME, LATEST, Run};

const RUNS: &str = "runs";

pub struct Scratch {
    pub dir: PathBuf,
    _lock: Option<Flock<File>>,
}

impl Scratch {
    pub fn open(dir: &Path) -> Result<Self> {
        let name = dir.display();
        let runs = dir.join(RUNS);
        let lock_file =
            fs::create_dir_all(&runs).and_then(|()| File::create(runs.join(".lock"))).with_context(|| {
                format!("cannot write in the scratch directory {name}; choose one with --scratch-dir")
            })?;
        let lock = match Flock::lock(lock_file, FlockArg::LockExclusiveNonblock) {
            Err((_, Errno::EWOULDBLOCK)) => {
                bail!("another oshmtt is using {name}; wait, or use --scratch-dir")
            }
            // Lustre is often mounted without locks.
            locked => locked.ok(),
        };
        Ok(Self { dir: dir.to_owned(), _lock: lock })
    }

    /// Removes all but the results of earlier runs, unless the directory holds something of the user's.
    pub fn clean(&self, ini_files: &[PathBuf]) -> Result<()> {
        let dir = self.dir.canonicalize()?;
        let places = std::env::current_dir().into_iter().chain(std::env::home_dir());
        for precious in places.chain(ini_files.iter().cloned()).filter_map(|path| path.canonicalize().ok()) {
            ensure!(
                !precious.starts_with(&dir),
                "--clean-start would remove {}; give --scratch-dir a directory of its own",
                precious.display()
            );
        }
        for entry in fs::read_dir(&dir)? {
            let (path, kind) = entry.and_then(|entry| Ok((entry.path(), entry.file_type()?)))?;
            if !path.ends_with(RUNS) && !path.ends_with(LATEST) {
                let removed = if kind.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) };
                removed.with_context(|| format!("cannot remove {}", path.display()))?;
            }
        }
        Ok(())
    }

    /// Removes all but the `kept` newest runs, the latest and the `spared` one.
    pub fn prune(&self, kept: usize, spared: Option<&Path>) -> Result<()> {
        // The latest is not the newest by name if a clock was ever ahead.
        let latest = self.dir.join(LATEST).canonicalize().ok();
        for dir in runs_in(&self.dir.join(RUNS)).into_iter().skip(kept) {
            if ![spared, latest.as_deref()].contains(&dir.canonicalize().ok().as_deref()) {
                fs::remove_dir_all(&dir)
                    .with_context(|| format!("cannot remove the old run {}", dir.display()))?;
            }
        }
        Ok(())
    }

    /// Makes the directory for a run that `started` at this time, and points `latest` to it.
    pub fn new_run(&self, started: &str) -> Result<PathBuf> {
        let stamp = started.replace(':', "");
        // An earlier run of the same second may have been removed, and this one must still come last.
        let runs = runs_in(&self.dir.join(RUNS));
        let newest = runs.iter().filter_map(|dir| start_of(dir)).find(|&(time, _)| time == stamp);
        let mut names = (newest.map_or(1, |(_, attempt)| attempt + 1)..)
            .map(|attempt| if attempt == 1 { stamp.clone() } else { format!("{stamp}-{attempt}") });
        let taken = |name: &String| self.dir.join(RUNS).join(name).exists();
        let relative = Path::new(RUNS).join(names.find(|name| !taken(name)).unwrap_or_default());
        let (dir, latest) = (self.dir.join(&relative), self.dir.join(LATEST));
        fs::create_dir_all(dir.join("logs")).with_context(|| format!("cannot create {}", dir.display()))?;
        match fs::read_link(&latest) {
            Ok(_) => fs::remove_file(&latest)?,
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(_) => bail!("{} is in the way of the link to the newest run; move it", latest.display()),
        }
        symlink(relative, latest)?;
        Ok(dir)
    }
}

/// The runs beside the one in `dir` that started before it, newest first. Each is read when it is asked for.
pub fn runs_before(dir: &Path) -> impl Iterator<Item = Result<Run>> {
    let siblings = dir.parent().map(runs_in).unwrap_or_default();
    siblings.into_iter().filter(move |other| start_of(other) < start_of(dir)).map(|other| Run::load(&other))
}

/// Newest first. A directory that the user has renamed or put there is none of them.
fn runs_in(parent: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(parent).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut runs: Vec<_> =
        paths.filter(|dir| start_of(dir).is_some() && dir.join(FILE_NAME).is_file()).collect();
    runs.sort_by_cached_key(|dir| Reverse(start_of(dir).map(|(time, number)| (time.to_owned(), number))));
    runs
}

/// The time in the name of a run's directory, and its number among the runs of that second.
fn start_of(dir: &Path) -> Option<(&str, u64)> {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^(\d{4}-\d\d-\d\dT\d{6}Z)(?:-(\d{1,9}))?$").expect("a valid pattern"));
    let name = NAME.captures(dir.file_name()?.to_str()?)?;
    Some((name.get(1)?.as_str(), name.get(2).map_or(Ok(1), |number| number.as_str().parse()).ok()?))
}
