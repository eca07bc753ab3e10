//! What every section has, whatever its plugin.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::modules::Modules;
use crate::input::keys::{Keys, whole_number};
use crate::input::title::Title;
use crate::results::Outcome;

pub struct Step {
    pub title: Title,
    pub parent: Option<String>,
    pub middleware: Vec<String>,
    pub dependencies: Vec<String>,
    pub run_if: Option<Vec<String>>,
    pub modules: Modules,
    pub saving: Saving,
}

/// What a section leaves for later ones.
#[derive(Clone, Default)]
pub struct Legacy {
    pub outcome: Outcome,
    pub location: Option<PathBuf>,
    /// The installations and modules that the section worked with, and that its children work with too.
    pub prefixes: Vec<PathBuf>,
    pub modules: Modules,
    pub fields: BTreeMap<String, String>,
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
