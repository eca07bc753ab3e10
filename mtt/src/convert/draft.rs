//! One section of the new file, while its keys are taken from the old one.

use anyhow::{Context, Result, ensure};

use super::funclets::{DEFAULT_SLOTS, Evaluation, Facts, is_true, number, single};
use super::source::Entry;

/// What oshmtt does unasked.
const NEEDLESS: [&str; 3] = ["save_stdout_on_success", "save_stdout_on_pass", "specify_module"];
const PAIRING_COST: usize = 256;

pub struct Draft<'a> {
    pub facts: Facts<'a>,
    pub keys: Vec<(&'static str, String)>,
    /// What could not be converted, and why.
    pub marks: Vec<(&'a Entry, String)>,
    /// Whether that includes something without which the section cannot work.
    pub is_incomplete: bool,
}

impl<'a> Draft<'a> {
    pub fn new(facts: Facts<'a>) -> Self {
        let needless = NEEDLESS.iter().filter_map(|&key| facts.section.entries.get(key));
        needless.for_each(|entry| entry.is_covered.set(true));
        Self { facts, keys: Vec::new(), marks: Vec::new(), is_incomplete: false }
    }

    /// Counts pairings of sections against the budget, since they take time even if nothing is written.
    pub fn charge(&self, pairings: usize) -> Result<()> {
        self.facts.budget.spend(PAIRING_COST * pairings).with_context(|| self.facts.section.origin.clone())
    }

    pub fn set(&mut self, key: &'static str, value: impl Into<String>) {
        self.keys.push((key, value.into()));
    }

    pub fn set_if(&mut self, key: &'static str, value: Option<String>) {
        self.keys.extend(value.map(|value| (key, value)));
    }

    pub fn set_script(&mut self, script: String) {
        self.set("plugin", "Shell");
        self.set("shell_mode", "true");
        self.set("command", script);
    }

    pub fn entry(&self, key: &str) -> Option<&'a Entry> {
        self.facts.section.entries.get(key).map(AsRef::as_ref).filter(|entry| !entry.value.trim().is_empty())
    }

    pub fn mark(&mut self, key: &str, why: &str) {
        self.marks.extend(self.entry(key).map(|entry| (entry, why.to_owned())));
    }

    /// What `convert` makes of a key's text. If it fails, the key is marked.
    pub fn take<T>(
        &mut self,
        key: &str,
        convert: impl FnOnce(&mut Evaluation, Facts<'a>, &str) -> Result<T>,
    ) -> Option<T> {
        let (entry, mut evaluation) = (self.entry(key)?, Evaluation::default());
        entry.is_covered.set(true);
        let converted = convert(&mut evaluation, self.facts, entry.value.trim());
        match &converted {
            Err(error) => self.mark(key, &format!("{error:#}")),
            Ok(_) if evaluation.has_guessed => self.mark(
                key,
                &format!("&env_max_procs() is taken to be {DEFAULT_SLOTS}; set max_np in [MTT] for another"),
            ),
            Ok(_) => {}
        }
        converted.ok()
    }

    /// What `convert` makes of a key's one value.
    pub fn value<T>(&mut self, key: &str, convert: impl FnOnce(String) -> Result<T>) -> Option<T> {
        self.take(key, |evaluation, facts, text| convert(single(evaluation.text(facts, text)?)?))
    }

    pub fn text(&mut self, key: &str) -> Option<String> {
        self.value(key, Ok).filter(|text| !text.is_empty())
    }

    pub fn flag(&mut self, key: &str) -> Option<bool> {
        self.value(key, |text| is_true(&text))
    }

    /// Names of sections, between commas.
    pub fn names(&mut self, key: &str) -> Vec<String> {
        let list = self.text(key).unwrap_or_default().to_lowercase();
        list.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }

    pub fn script(&mut self, key: &str) -> Option<String> {
        self.take(key, |evaluation, facts, text| {
            let first = text.lines().next().unwrap_or_default();
            ensure!(!first.starts_with("#!") || first.ends_with("/sh"), "scripts are run by sh");
            single(evaluation.text(Facts { is_script: true, ..facts }, text)?)
        })
    }

    /// `setenv`, which has a name and a value on each line.
    pub fn variables(&mut self) -> Vec<(String, String)> {
        let variable = |line: &str| {
            let (name, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            ensure!(
                name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'),
                "a line is not `NAME value`"
            );
            Ok((name.to_owned(), value.trim().to_owned()))
        };
        let read =
            |text: String| text.lines().map(str::trim).filter(|it| !it.is_empty()).map(variable).collect();
        self.value("setenv", read).unwrap_or_default()
    }

    /// The keys on output.
    pub fn saving(&mut self) {
        let merges = self.flag("merge_stdout_stderr");
        self.set_if("merge_stdout_stderr", merges.map(|merges| merges.to_string()));
        for key in ["stdout_save_lines", "stderr_save_lines"] {
            let lines = self.value(key, |text| number(&text));
            self.set_if(key, lines.map(|lines| lines.max(-1).to_string()));
        }
    }

    /// The keys that every stage has.
    pub fn common(&mut self) {
        self.saving();
        let modules = self.text("env_module");
        self.set_if("modules", modules);
    }
}
