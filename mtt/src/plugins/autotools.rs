//! Autotools and DefaultTestBuild.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::input::keys::{Keys, assignment, shell_split};
use crate::run::work::{Plugin, Work};

/// The file by which both clients know that `ASIS` can reuse a build.
const STAMP: &str = "build_complete";

struct Autotools {
    autogen: Option<Vec<String>>,
    configure_options: Vec<String>,
    make_options: Vec<String>,
    make_variables: Vec<(String, String)>,
    in_place: bool,
    subdir: Option<String>,
}

pub fn read(keys: &mut Keys, in_place_by_default: bool) -> Box<dyn Plugin> {
    keys.require("parent");
    let assignments = |text: &str| shell_split(text)?.iter().map(|word| assignment(word)).collect();
    Box::new(Autotools {
        autogen: keys.command("autogen_cmd"),
        configure_options: keys.command("configure_options").unwrap_or_default(),
        make_options: keys.command("make_options").unwrap_or_default(),
        make_variables: keys.parsed_text("make_envars", assignments).unwrap_or_default(),
        in_place: keys.flag("build_in_place").unwrap_or(in_place_by_default),
        subdir: keys.word("subdir"),
    })
}

impl Plugin for Autotools {
    fn run(&self, work: &mut Work<'_>) -> Result<()> {
        let mut source =
            work.parent_dir.clone().context("parent: that section has no directory to build in")?;
        source.extend(&self.subdir);
        let location = if self.in_place { source.clone() } else { work.own_dir() };
        let stamp = location.join(STAMP);
        if !(work.step.title.as_is && stamp.exists()) {
            if stamp.exists() {
                fs::remove_file(&stamp)?;
            }
            self.configure(work, &source, &location)?;
            self.make(work, &source)?;
            fs::create_dir_all(&location)?;
            fs::write(&stamp, "").with_context(|| format!("cannot write {}", stamp.display()))?;
        }
        work.legacy.location = Some(location);
        Ok(())
    }
}

impl Autotools {
    fn configure(&self, work: &mut Work<'_>, source: &Path, prefix: &Path) -> Result<()> {
        if let Some(autogen) = &self.autogen {
            work.succeed(&work.job(autogen, source))?;
        }
        if source.join("configure").is_file() {
            let mut job = work.job(["./configure"], source);
            job.add((!self.in_place).then(|| format!("--prefix={}", prefix.display())));
            job.add(self.configure_options.clone());
            job.add(work.dependencies.iter().map(|(name, dir)| format!("--with-{name}={}", dir.display())));
            work.succeed(&job)?;
        }
        Ok(())
    }

    fn make(&self, work: &mut Work<'_>, source: &Path) -> Result<()> {
        for target in ["clean", "all"].into_iter().chain((!self.in_place).then_some("install")) {
            let mut job = work.job(["make"], source);
            job.add(self.make_options.iter().cloned().chain([target.to_owned()]));
            self.make_variables.iter().for_each(|(name, value)| job.env.set(name, value));
            work.succeed(&job)?;
        }
        Ok(())
    }
}
