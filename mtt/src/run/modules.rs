//! Environment modules, through Lmod or Environment Modules.

use std::fs;

use anyhow::{Context, Result};

use crate::input::keys::Keys;
use crate::process::{Environment, Finished, Job};

/// Lists the environment in `$1`, evaluates what the module command prints, and lists it again in `$2`.
const SCRIPT: &str = r#"before=$1 after=$2; shift 2; env -0 >"$before" &&
code=$("${LMOD_CMD:-${MODULES_CMD:-modulecmd}}" sh "$@") && eval "$code" && env -0 >"$after""#;

/// Argument lists for the `module` command.
#[derive(Clone, Default)]
pub struct Modules(Vec<Vec<String>>);

impl Modules {
    pub fn read(keys: &mut Keys) -> Self {
        let [unload, swap, load] = ["modules_unload", "modules_swap", "modules"].map(|key| keys.list(key));
        if swap.len() % 2 == 1 {
            keys.fault("modules_swap", "an odd number of modules; give pairs of an old and a new one");
        }
        let commands = [("unload", &unload[..])]
            .into_iter()
            .chain(swap.chunks(2).map(|pair| ("swap", pair)))
            .chain([("load", &load[..])])
            .filter(|(_, names)| !names.is_empty());
        Self(commands.map(|(verb, names)| [&[verb.to_owned()], names].concat()).collect())
    }

    pub fn extend(&mut self, later: &Self) {
        for command in &later.0 {
            if !self.0.contains(command) {
                self.0.push(command.clone());
            }
        }
    }

    /// Has `succeed` run each module command in the manner of `job`, and gives the environment after them.
    pub fn apply(
        &self,
        mut job: Job,
        mut succeed: impl FnMut(&Job) -> Result<Finished>,
    ) -> Result<Environment> {
        for arguments in &self.0 {
            let private = tempfile::tempdir()?;
            let listings = ["before", "after"].map(|name| private.path().join(name));
            job.argv = ["sh", "-c", SCRIPT, "module"].map(Into::into).into();
            job.add(&listings);
            job.add(arguments);
            succeed(&job).with_context(|| format!("module {}", arguments.join(" ")))?;
            let [before, after] = listings.map(fs::read);
            job.env.follow(&String::from_utf8_lossy(&before?), &String::from_utf8_lossy(&after?));
        }
        Ok(job.env)
    }
}
