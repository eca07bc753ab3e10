//! What earlier sections mean for the next one: their results, variables and launcher defaults.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use indexmap::IndexMap;

use crate::input::ini::{Entries, INHERITED, Ini};
use crate::input::interpolate::{Logged, Surroundings, expand};
use crate::input::keys::{FAULT_LIMIT, Keys};
use crate::input::size::Size;
use crate::input::title::{DEFAULTS, Title};
use crate::plugins::{self, Action};
use crate::process::Environment;
use crate::run::modules::Modules;
use crate::run::step::{Legacy, Saving, Step};
use crate::text::{quoted, suggest};

/// The results that `${LOG:Stage_name.field}` can name, besides `options.KEY` and `parameters.KEY`.
const FIELDS: [&str; 12] = [
    "location", "prefix", "status", "section", "hash", "stdout", "stderr", "numTests", "numPass", "numFail",
    "numSkip", "numTimed",
];

/// In the name of a field, such as `options.KEY`.
const MOST_DOTS: usize = 8;

/// Takes the place of a result during the check. It is a valid value for keys of every type.
const STAND_IN: &str = "1";

/// A section that is ready to run.
pub struct Prepared {
    pub step: Step,
    pub action: Action,
    pub size: Size,
    plugin_name: String,
    options: Entries,
}

pub struct Scope<'a> {
    ini: &'a Ini,
    saving: Saving,
    pub env: Environment,
    launcher_defaults: HashMap<String, Entries>,
    earlier: IndexMap<String, Legacy>,
    /// The earlier sections, by their names after `LOG:`.
    logged: HashMap<String, Title>,
}

impl<'a> Scope<'a> {
    pub fn new(ini: &'a Ini, scratch: &Path, saving: Saving) -> Self {
        let mut scope = Self {
            ini,
            saving,
            env: Environment::default(),
            launcher_defaults: HashMap::new(),
            earlier: IndexMap::new(),
            logged: HashMap::new(),
        };
        let scratch = scratch.display().to_string();
        let fields =
            ["location", "options.scratchdir"].map(|field| (field.to_owned(), scratch.clone())).into();
        let title = Title { written: DEFAULTS.to_owned(), stage: DEFAULTS, name: None, as_is: false };
        scope.conclude(&title, Legacy { fields, ..Legacy::default() });
        scope
    }

    /// A section's keys, interpolated.
    pub fn keys(&self, written: &str) -> Result<Keys> {
        let section = &self.ini.sections[written];
        let (own, references) = expand(self.ini, written, &section.entries, self)?;
        let mut keys = Keys::new(written.to_owned(), section.origin.clone(), own);
        keys.size += references;
        if let Some(inherited) = self.ini.sections.get(INHERITED) {
            let (inherited, references) = expand(self.ini, written, &inherited.entries, self)?;
            keys.inherit(&inherited);
            keys.size += references;
        }
        Ok(keys)
    }

    pub fn prepare(&self, title: &Title) -> Result<Prepared> {
        let mut keys = self.keys(&title.written)?;
        let plugin_name = keys.word("plugin").unwrap_or_else(|| format!("Default{}", title.stage));
        if let Some(defaults) = self.launcher_defaults.get(&plugin_name) {
            keys.inherit(defaults);
        }
        let Some(action) = plugins::read(&plugin_name, title, &mut keys) else {
            return Err(keys.into_error());
        };
        let parent = keys.word("parent").into_iter().collect();
        let (middleware, dependencies) = (keys.list("middleware"), keys.list("dependencies"));
        let step = Step {
            title: title.clone(),
            parent: self.links(&mut keys, "parent", parent).pop(),
            middleware: self.links(&mut keys, "middleware", middleware),
            dependencies: self.links(&mut keys, "dependencies", dependencies),
            // The stock client skips a section whose `run_if` is empty.
            run_if: keys.command("run_if").or(keys.own().get("run_if").map(|_| vec!["false".to_owned()])),
            modules: Modules::read(&mut keys),
            saving: self.saving.overridden_by(&mut keys),
        };
        let (options, size) = (keys.own().clone(), keys.size);
        keys.finish(&plugin_name)?;
        Ok(Prepared { step, action, size, plugin_name, options })
    }

    fn links(&self, keys: &mut Keys, key: &str, written: Vec<String>) -> Vec<String> {
        let titles: Vec<_> = written.iter().map(|title| Title::canonical(title)).collect();
        for title in titles.iter().filter(|&title| !self.earlier.contains_key(title)).take(FAULT_LIMIT) {
            let known: Vec<_> = self.earlier.keys().map(String::as_str).collect();
            let remedy = match self.ini.sections.keys().any(|other| Title::canonical(other) == *title) {
                true => "select it too, and put it in an earlier stage or higher in the file".to_owned(),
                false => suggest(title, &known),
            };
            keys.fault(key, &format!("[{title}] does not run before this section; {remedy}"));
        }
        titles
    }

    /// Carries out a section that only changes what later sections see.
    pub fn adopt(&mut self, section: &Prepared) {
        match &section.action {
            Action::Run(_) => {}
            Action::Export(variables) => variables.iter().for_each(|(name, value)| self.env.set(name, value)),
            Action::SetLauncherDefaults => {
                let defaults = self.launcher_defaults.entry(section.plugin_name.clone()).or_default();
                defaults.extend(section.options.clone());
                defaults.shift_remove("run_if");
            }
        }
    }

    pub fn conclude(&mut self, title: &Title, legacy: Legacy) {
        self.logged.insert(title.to_string().replace(':', "_"), title.clone());
        self.earlier.insert(title.to_string(), legacy);
    }

    /// Concludes a section that has not run with stand-ins for its results.
    pub fn pretend(&mut self, title: &Title) {
        let fields = FIELDS.map(|field| (field.to_owned(), STAND_IN.to_owned())).into();
        self.conclude(title, Legacy { fields, ..Legacy::default() });
    }

    /// The legacy of a section that [`Self::prepare`] has found to be an earlier one.
    pub fn legacy(&self, title: &str) -> &Legacy {
        &self.earlier[title]
    }
}

impl Surroundings for Scope<'_> {
    fn variable(&self, name: &str) -> Option<String> {
        self.env.get(name)
    }

    fn logged(&self, reference: &str) -> Result<Logged<'_>> {
        // A section's name may have dots too.
        let mut cuts = reference.rmatch_indices('.').take(MOST_DOTS).map(|(dot, _)| dot);
        let found = cuts.find_map(|dot| Some((self.logged.get(&reference[..dot])?, &reference[dot + 1..])));
        let Some((title, field)) = found else {
            bail!(
                "{} names no section that runs earlier; write ${{LOG:Stage_name.field}}",
                quoted(reference)
            );
        };
        let legacy = self.legacy(&title.to_string());
        if let Some(value) = legacy.fields.get(field) {
            return Ok(Logged::Result(value));
        }
        if let Some(("options" | "parameters", key)) = field.split_once('.') {
            let entry = self.ini.entry(&title.written, key);
            let entry = entry.with_context(|| format!("[{title}] does not set {}", quoted(key)))?;
            return Ok(Logged::Key(&title.written, entry));
        }
        Err(match FIELDS.contains(&field) {
            true => anyhow!("[{title}] {} and left no {field}", legacy.outcome),
            false => anyhow!("{} is not a result; {}", quoted(field), suggest(field, &FIELDS)),
        })
    }
}
