//! Copy and Copytree.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::input::keys::Keys;
use crate::process::interrupt;
use crate::run::work::{Plugin, Work};

struct Copy {
    sources: Vec<String>,
    preserve_symlinks: bool,
    /// Whether a directory lands under its own name, or only its contents do.
    preserve_directory: bool,
}

pub fn read(keys: &mut Keys, contents_by_default: bool) -> Box<dyn Plugin> {
    keys.require("src");
    Box::new(Copy {
        sources: keys.comma_list("src"),
        preserve_symlinks: keys.flag("preserve_symlinks").unwrap_or(false),
        preserve_directory: !contents_by_default || keys.flag("preserve_directory").unwrap_or(false),
    })
}

impl Plugin for Copy {
    fn run(&self, work: &mut Work<'_>) -> Result<()> {
        let location = work.own_dir();
        if !(work.step.title.as_is && location.is_dir()) {
            // The old copy goes only when the new one is whole, and ASIS never finds half of one.
            let scratch = work.session.scratch().canonicalize()?;
            let staging = tempfile::tempdir_in(&scratch)?;
            let copy = staging.path().join("copy");
            fs::create_dir(&copy)?;
            for source in &self.sources {
                self.copy(Path::new(source), &copy, &scratch)
                    .with_context(|| format!("cannot copy {source}"))?;
            }
            if location.exists() {
                fs::remove_dir_all(&location)
                    .with_context(|| format!("cannot replace {}", location.display()))?;
            }
            fs::rename(copy, &location)?;
        }
        work.legacy.location = Some(location);
        Ok(())
    }
}

impl Copy {
    fn copy(&self, source: &Path, into: &Path, scratch: &Path) -> Result<()> {
        let root = source.canonicalize()?;
        let target: PathBuf = match source.file_name().or(root.file_name()) {
            Some(name) if self.preserve_directory || !root.is_dir() => into.join(name),
            _ => into.to_owned(),
        };
        // The scratch directory is often inside the tree that is copied.
        let walk = WalkDir::new(&root).follow_links(!self.preserve_symlinks);
        for entry in walk.into_iter().filter_entry(|entry| entry.path() != scratch) {
            ensure!(interrupt::received().is_none(), "interrupted");
            let entry = entry?;
            let to: PathBuf = target.join(entry.path().strip_prefix(&root)?).components().collect();
            if entry.file_type().is_dir() {
                fs::create_dir_all(&to)?;
            } else if entry.file_type().is_symlink() {
                symlink(fs::read_link(entry.path())?, &to)?;
            } else if entry.file_type().is_file() {
                fs::copy(entry.path(), &to).with_context(|| entry.path().display().to_string())?;
                // make decides by the times, and would otherwise run autoconf again.
                File::open(&to)?.set_modified(entry.metadata()?.modified()?)?;
            }
        }
        Ok(())
    }
}
