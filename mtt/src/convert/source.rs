//! The Perl client's INI dialect: no case, `<<EOT` blocks, continued lines, and included files and sections.

use std::cell::Cell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use indexmap::IndexMap;

use crate::input::file::{Origin, SIZE_LIMIT, numbered_lines, read_text};
use crate::input::ini::{PERL_STAGES, title_of};
use crate::text::quoted;

const INCLUDE_SECTION: &str = "include_section";
const INCLUDE_DEPTH: usize = 10;
const FILE_LIMIT: usize = 1000;
/// Keys and sections that `include_section` may bring in, in all.
const INHERITANCE_LIMIT: usize = 250_000;

#[derive(Clone)]
pub struct Entry {
    pub value: String,
    /// The lines as they stand in the file.
    pub written: String,
    pub origin: Origin,
    /// Whether the new file has it, converted or as a comment.
    pub is_covered: Cell<bool>,
}

pub struct Section {
    /// In lower case, as keys are.
    pub title: String,
    pub origin: Origin,
    /// Its own, and then those of the sections that it includes.
    pub entries: IndexMap<String, Rc<Entry>>,
}

pub struct Source {
    /// Never empty.
    pub sections: IndexMap<String, Section>,
    /// Lines that could not be read, and why.
    pub strays: Vec<(Entry, String)>,
}

impl Section {
    pub fn stage(&self) -> Option<&'static str> {
        let stage =
            self.title.split_once(':').map(|(stage, _)| stage).or((self.title == "mtt").then_some("mtt"))?;
        PERL_STAGES.into_iter().chain(["reporter"]).find(|&known| known == stage)
    }

    pub fn name(&self) -> &str {
        self.title.split_once(':').map_or(&self.title, |(_, name)| name.trim())
    }

    /// A key that is repeated has a line for each time.
    fn add(&mut self, key: &str, entry: Entry) {
        match self.entries.get_mut(key).and_then(Rc::get_mut) {
            Some(first) => {
                first.value += &format!("\n{}", entry.value);
                first.written += &format!("\n{}", entry.written);
            }
            None => drop(self.entries.insert(key.to_owned(), Rc::new(entry))),
        }
    }
}

impl Source {
    pub fn load(files: &[PathBuf]) -> Result<Self> {
        Self::read(files, &|file| {
            // Nobody expects to wait for a pipe that a file names.
            ensure!(files.iter().any(|it| it == file) || file.is_file(), "{} is not a file", file.display());
            read_text(file)
        })
    }

    pub fn read(files: &[PathBuf], read: &dyn Fn(&Path) -> Result<String>) -> Result<Self> {
        let source = Self { sections: IndexMap::new(), strays: Vec::new() };
        let mut reader = Reader { source, read, current: None, bytes: 0, files: 0 };
        files.iter().try_for_each(|file| reader.file(file, &read(file)?, 0))?;
        ensure!(
            reader.source.sections.values().any(|section| section.stage().is_some()),
            "{}: there is no section for the Perl client, such as [MTT] or [Test run: name]; try --check instead",
            Vec::from_iter(files.iter().map(|file| file.to_string_lossy())).join(", ")
        );
        reader.source.include_sections()?;
        Ok(reader.source)
    }

    pub fn section(&self, title: &str) -> Option<&Section> {
        self.sections.get(&canonical(title))
    }

    pub fn stage(&self, stage: &'static str) -> impl Iterator<Item = &Section> {
        self.sections.values().filter(move |section| section.stage() == Some(stage))
    }

    fn include_sections(&mut self) -> Result<()> {
        let lists = self.sections.values().filter_map(|section| section.entries.get(INCLUDE_SECTION));
        let mut strays = Vec::new();
        for list in lists {
            list.is_covered.set(true);
            if let Some(title) = list.titles().find(|title| self.section(title).is_none()) {
                strays.push((Entry::clone(list), format!("there is no section {}", quoted(title))));
            }
        }
        self.strays.extend(strays);
        let mut work = 0;
        let inherited = self.sections.values().map(|section| self.inherited(section, &mut work));
        let inherited: Vec<_> = inherited.collect::<Result<_>>()?;
        for (section, entries) in self.sections.values_mut().zip(inherited) {
            section.entries = entries;
        }
        Ok(())
    }

    /// The first section to set a key wins, depth first.
    fn inherited(&self, section: &Section, work: &mut usize) -> Result<IndexMap<String, Rc<Entry>>> {
        let (mut entries, mut seen, mut waiting) = (IndexMap::new(), HashSet::new(), vec![section]);
        while let Some(next) = waiting.pop() {
            *work += 1 + next.entries.len();
            ensure!(
                *work <= INHERITANCE_LIMIT,
                "{}: include_section brings in more than {INHERITANCE_LIMIT} keys in all; split the file",
                section.origin
            );
            if !seen.insert(&next.title) {
                continue;
            }
            for (key, entry) in &next.entries {
                entries.entry(key.clone()).or_insert_with(|| entry.clone());
            }
            let Some(list) = next.entries.get(INCLUDE_SECTION) else { continue };
            *work += list.value.len() / 16;
            waiting.extend(list.titles().rev().filter_map(|title| self.section(title)));
        }
        Ok(entries)
    }
}

fn canonical(title: &str) -> String {
    title.split(':').map(str::trim).collect::<Vec<_>>().join(": ").to_lowercase()
}

struct Reader<'a> {
    source: Source,
    read: &'a dyn Fn(&Path) -> Result<String>,
    /// The index of the section that is being read.
    current: Option<usize>,
    bytes: usize,
    files: usize,
}

impl Reader<'_> {
    fn file(&mut self, file: &Path, text: &str, depth: usize) -> Result<()> {
        self.bytes += text.len();
        ensure!(
            self.bytes <= SIZE_LIMIT,
            "{}: the files come to more than 1 MiB; split them",
            file.display()
        );
        let mut lines = numbered_lines(file, text);
        while let Some((origin, line)) = lines.next() {
            let content = line.trim();
            if content.is_empty() || content.starts_with(['#', ';']) {
                continue;
            }
            if let Some(title) = title_of(content).map(canonical) {
                let section = self.source.sections.entry(title.clone());
                self.current = Some(section.index());
                section.or_insert(Section { title, origin, entries: IndexMap::new() });
                continue;
            }
            let (key, value) = content.split_once('=').unwrap_or_default();
            let (value, written) = (value.trim().to_owned(), content.to_owned());
            let mut entry = Entry { value, written, origin, is_covered: Cell::new(false) };
            entry.complete(lines.by_ref().map(|(_, line)| line))?;
            match (key.trim().to_lowercase().as_str(), self.current) {
                ("include_file" | "include_files", _) => self.include(entry, depth)?,
                ("", _) => self.source.strays.push((entry, "it is not `key = value`".to_owned())),
                (_, None) => self.source.strays.push((entry, "it comes before any section".to_owned())),
                (key, Some(section)) => self.source.sections[section].add(key, entry),
            }
        }
        Ok(())
    }

    fn include(&mut self, entry: Entry, depth: usize) -> Result<()> {
        let mut fault = None;
        for name in entry.value.split(',').map(|name| Path::new(name.trim())) {
            self.files += 1;
            ensure!(
                depth < INCLUDE_DEPTH && self.files <= FILE_LIMIT,
                "{}: includes nest more than {INCLUDE_DEPTH} deep or number more than {FILE_LIMIT}; look for a cycle",
                entry.origin
            );
            let beside = || entry.origin.file.with_file_name(name.file_name().unwrap_or_default());
            let file = if name.is_absolute() { name.to_owned() } else { beside() };
            match (self.read)(&file) {
                Ok(text) => self.file(&file, &text, depth + 1)?,
                Err(error) => fault = Some(format!("{error:#}")),
            }
        }
        self.source.strays.extend(fault.map(|why| (entry, why)));
        Ok(())
    }
}

impl Entry {
    fn titles(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.value.split([',', '\n']).map(str::trim).filter(|title| !title.is_empty())
    }

    /// Takes those of the following `lines` that belong to the value.
    fn complete<'a>(&mut self, lines: impl Iterator<Item = &'a str>) -> Result<()> {
        let mut lines = lines.inspect(|line| self.written += &format!("\n{line}"));
        if let Some(end) = self.value.strip_prefix("<<").map(str::trim) {
            let mut block = Vec::new();
            loop {
                match lines.next() {
                    Some(line) if line.trim_end() == end => break,
                    Some(line) => block.push(line),
                    None => bail!("{}: this block has no end; add a line {}", self.origin, quoted(end)),
                }
            }
            self.value = block.join("\n");
            return Ok(());
        }
        while self.value.ends_with('\\') {
            self.value.pop();
            let line = lines.next().unwrap_or_default().trim_end();
            self.value += if self.value.ends_with(' ') { line.trim_start() } else { line };
        }
        Ok(())
    }
}
