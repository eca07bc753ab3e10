//! The scratch directory: work directories, `runs/<time>/` for each run's results, and the link `latest`.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use nix::errno::Errno;
use nix::fcntl::{Flock, FlockArg};

use crate::results::LATEST;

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

    /// Makes the directory for a run that `started` at this time, and points `latest` to it.
    pub fn new_run(&self, started: &str) -> Result<PathBuf> {
        let stamp = started.replace(':', "");
        let mut names =
            (1..).map(|attempt| if attempt == 1 { stamp.clone() } else { format!("{stamp}-{attempt}") });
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
