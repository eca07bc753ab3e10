//! `[MTTDefaults]`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::ValueEnum;

use super::scope::Scope;
use crate::cli::{Cli, Executor};
use crate::input::ini::Ini;
use crate::input::title::DEFAULTS;
use crate::results::Site;
use crate::run::step::Saving;
use crate::text::quoted;

#[derive(Default)]
pub struct Defaults {
    pub scratch: PathBuf,
    pub executor: Executor,
    pub keep_runs: Option<usize>,
    pub site: Site,
    pub saving: Saving,
}

impl Defaults {
    /// The scope of the first section of `ini`.
    pub fn scope<'a>(&self, ini: &'a Ini) -> Scope<'a> {
        Scope::new(ini, &self.scratch, self.saving)
    }

    pub fn read(ini: &Ini, cli: &Cli) -> Result<Self> {
        ini.sections.get(DEFAULTS).with_context(|| {
            let files: Vec<_> = cli.files.iter().map(|file| file.to_string_lossy()).collect();
            format!("{}: there is no [{DEFAULTS}] section; add one, even if it is empty", files.join(", "))
        })?;
        let mut keys = Self::default().scope(ini).keys(DEFAULTS)?;
        if keys.word("plugin").is_some_and(|plugin| plugin != "DefaultMTTDefaults")
            && keys.own().contains_key("plugin")
        {
            keys.fault("plugin", "the only plugin for this stage is DefaultMTTDefaults; remove the key");
        }
        let scratch = keys.word("scratchdir").or(keys.word("scratch")).map(PathBuf::from);
        let executor = keys.parsed("executor", |text| {
            Executor::from_str(text, true)
                .map_err(|_| anyhow!("{} is not sequential or combinatorial", quoted(text)))
        });
        let keep_runs = keys.parsed("keep_runs", |text| {
            text.parse::<NonZeroUsize>()
                .map_err(|_| anyhow!("{} is not a number of runs above 0", quoted(text)))
        });
        let defaults = Self {
            scratch: std::path::absolute(cli.scratch_dir.clone().or(scratch).unwrap_or("mttscratch".into()))?,
            executor: cli.executor.or(executor).unwrap_or_default(),
            keep_runs: cli.keep_runs.or(keep_runs).map(NonZeroUsize::get),
            site: Site {
                description: keys.prose("description"),
                platform: keys.prose("platform"),
                organization: keys.prose("organization"),
                trial: keys.flag("trial").unwrap_or(false),
            },
            saving: Saving::default().overridden_by(&mut keys),
        };
        keys.finish(DEFAULTS).map(|()| defaults)
    }
}
