//! `[MTTDefaults]`.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::ValueEnum;

use super::keys::{Keys, whole_number};
use super::scope::Scope;
use crate::cli::Cli;
use crate::input::ini::Ini;
use crate::input::quoted;
use crate::results::Site;

pub const TITLE: &str = "MTTDefaults";

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum Executor {
    #[default]
    Sequential,
    Combinatorial,
}

/// How a section's output is saved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Saving {
    pub merge_streams: bool,
    pub stdout_lines: Option<usize>,
    pub stderr_lines: Option<usize>,
}

impl Saving {
    pub fn overridden_by(self, keys: &mut Keys) -> Self {
        let lines = |text: &str| if text == "-1" { Ok(None) } else { Ok(Some(whole_number(text)? as usize)) };
        Self {
            merge_streams: keys.flag("merge_stdout_stderr").unwrap_or(self.merge_streams),
            stdout_lines: keys.parsed("stdout_save_lines", lines).unwrap_or(self.stdout_lines),
            stderr_lines: keys.parsed("stderr_save_lines", lines).unwrap_or(self.stderr_lines),
        }
    }
}

#[derive(Default)]
pub struct Defaults {
    pub scratch: PathBuf,
    pub executor: Executor,
    pub site: Site,
    pub saving: Saving,
}

impl Defaults {
    pub fn read(ini: &Ini, cli: &Cli) -> Result<Self> {
        ini.sections.get(TITLE).with_context(|| {
            let files: Vec<_> = cli.files.iter().map(|file| file.to_string_lossy()).collect();
            format!("{}: there is no [{TITLE}] section; add one, even if it is empty", files.join(", "))
        })?;
        let mut keys = Scope::new(ini, &Self::default()).keys(TITLE)?;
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
        let defaults = Self {
            scratch: std::path::absolute(cli.scratch_dir.clone().or(scratch).unwrap_or("mttscratch".into()))?,
            executor: cli.executor.or(executor).unwrap_or_default(),
            site: Site {
                description: keys.prose("description"),
                platform: keys.prose("platform"),
                organization: keys.prose("organization"),
                trial: keys.flag("trial").unwrap_or(false),
            },
            saving: Saving::default().overridden_by(&mut keys),
        };
        keys.finish(TITLE).map(|()| defaults)
    }
}
