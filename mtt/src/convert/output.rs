//! The new file.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use indexmap::IndexSet;

use super::draft::Draft;
use super::funclets::{Budget, Facts, Install};
use super::source::{Entry, Section, Source};
use crate::input::file::SIZE_LIMIT;
use crate::input::ini::is_perl_title;
use crate::input::title::STAGES;
use crate::text::printable;

/// Begins a comment on something that needs the user's hand.
pub const MARK: &str = "# NOT CONVERTED ";
/// Stands for nothing, and keeps the blanks or the `#` beside it from being dropped.
const EDGE: &str = "${Scripts:edge}";

pub struct Output<'a> {
    pub source: &'a Source,
    budget: &'a Budget,
    blocks: Vec<Block<'a>>,
    titles: HashSet<String>,
    /// Those that several sections share.
    scripts: IndexSet<String>,
    bytes: usize,
}

struct Block<'a> {
    stage: &'static str,
    from: &'a Section,
    text: String,
}

impl<'a> Output<'a> {
    pub fn new(source: &'a Source, budget: &'a Budget) -> Self {
        Self {
            source,
            budget,
            blocks: Vec::new(),
            titles: HashSet::new(),
            scripts: IndexSet::new(),
            bytes: 0,
        }
    }

    pub fn draft<'b>(&self, section: &'b Section, install: Option<&'b Install>) -> Draft<'b>
    where
        'a: 'b,
    {
        let Self { source, budget, .. } = *self;
        Draft::new(Facts {
            source,
            budget,
            section,
            install,
            pes: None,
            status: None,
            is_script: false,
            depth: 0,
        })
    }

    /// A reference to `script`.
    pub fn share(&mut self, script: String) -> String {
        format!("${{Scripts:exec{}}}", self.scripts.insert_full(script).0 + 1)
    }

    /// Writes a section, and gives its title. The parts of `name` are joined.
    pub fn add(&mut self, stage: &'static str, name: &[&str], draft: Draft<'_>) -> Result<String> {
        let title = self.new_title(stage, name);
        let mut text = format!("[{title}]\n");
        let keys: String = draft.keys.iter().map(|(key, value)| entry(key, value)).collect();
        let origin = &draft.facts.section.origin;
        if draft.is_incomplete {
            text += &format!("{MARK}{}: the section fails until it is finished by hand\n", one_line(origin));
            text += &commented(&keys);
            text += "plugin = Shell\ncommand = sh -c 'echo \"error: this section was not converted\" >&2; exit 1'\n";
        } else {
            text += &keys;
        }
        text.extend(draft.marks.iter().map(|(entry, why)| mark(entry, why)));
        self.bytes += text.len();
        self.check(self.bytes).with_context(|| origin.clone())?;
        let from = self.source.sections.get(&draft.facts.section.title).unwrap_or(&self.source.sections[0]);
        self.blocks.push(Block { stage, from, text });
        Ok(title)
    }

    fn check(&self, bytes: usize) -> Result<()> {
        ensure!(bytes <= SIZE_LIMIT, "the new file would be larger than the limit of 1 MiB; split this one");
        self.budget.spend(0)
    }

    fn new_title(&mut self, stage: &str, name: &[&str]) -> String {
        let words =
            name.iter().flat_map(|part| part.split(|c: char| !c.is_alphanumeric() && !"._".contains(c)));
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        let mut title = if name.is_empty() { stage.to_owned() } else { format!("{stage}:{name}") };
        let mut number = self.titles.len();
        while !self.titles.insert(title.clone()) {
            title = format!("{stage}:{name}-{number}");
            number += 1;
        }
        title
    }

    pub fn finish(mut self) -> Result<String> {
        let mut leftovers: String = self.source.strays.iter().map(|(entry, why)| mark(entry, why)).collect();
        for section in self.source.sections.values() {
            let left =
                section.entries.values().filter(|it| !it.is_covered.get() && !it.value.trim().is_empty());
            let marks: String = left.map(|entry| mark(entry, "there is no equivalent")).collect();
            if marks.is_empty() {
                continue;
            }
            self.bytes += marks.len();
            self.check(self.bytes).with_context(|| section.origin.clone())?;
            match self.blocks.iter_mut().find(|block| block.from.title == section.title) {
                Some(block) => block.text += &marks,
                None => leftovers += &format!("# From [{}]:\n{marks}", one_line(&section.title)),
            }
        }
        self.blocks.sort_by_key(|block| STAGES.iter().position(|&stage| stage == block.stage));
        let mut texts: Vec<_> = self.blocks.iter().map(|block| block.text.clone()).collect();
        let mut scripts: String =
            self.scripts.iter().zip(1..).map(|(script, n)| entry(&format!("exec{n}"), script)).collect();
        if texts.iter().chain([&scripts]).any(|text| text.contains(EDGE)) {
            scripts += "# Stands for nothing, and keeps the blanks or the # beside it in a script.\nedge =\n";
        }
        if texts.iter().any(|text| text.contains("${Scripts:")) {
            texts.push(format!("[Scripts]\n{scripts}"));
        }
        texts.extend((!leftovers.is_empty()).then_some(leftovers));
        let text = texts.join("\n");
        self.check(text.len()).map(|()| text)
    }
}

fn entry(key: &str, value: &str) -> String {
    // In a here-document every character counts.
    let is_exact = value.contains("<<");
    let line = |line: &str| {
        let is_dropped = line.starts_with(|c: char| c.is_whitespace() || c == '#' || c == ';');
        let before = if is_exact && is_dropped || is_perl_title(line) { EDGE } else { "" };
        let after = if is_exact && line.ends_with(char::is_whitespace) { EDGE } else { "" };
        format!("    {before}{line}{after}").trim_end().to_owned() + "\n"
    };
    match value.trim() {
        value if value.contains('\n') => format!("{key} =\n{}", value.lines().map(line).collect::<String>()),
        value => format!("{key} = {value}\n"),
    }
}

fn mark(entry: &Entry, why: &str) -> String {
    entry.is_covered.set(true);
    format!("{MARK}{}: {}\n{}", one_line(&entry.origin), one_line(&why), commented(&entry.written))
}

fn commented(text: &str) -> String {
    text.lines().map(|line| format!("#     {line}").trim_end().to_owned() + "\n").collect()
}

fn one_line(text: &impl ToString) -> String {
    printable(&text.to_string()).replace('\n', " ")
}
