//! Which sections run, in which order, and whether all of them are sound.

mod combinatorial;
pub mod defaults;
mod pass;
pub mod scope;

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use wildmatch::WildMatch;

use crate::cli::{Cli, Executor};
use crate::input::ini::{INHERITED, Ini};
use crate::input::keys::FAULT_LIMIT;
use crate::input::size::Size;
use crate::input::title::{DEFAULTS, STAGES, Title};
use crate::results::Variant;
use crate::text::{quoted, suggest};
use defaults::Defaults;
pub use pass::Pass;

const SECTION_LIMIT: usize = 1000;

pub struct Plan {
    pub defaults: Defaults,
    pub passes: Vec<Pass>,
    /// These run once, after the last pass.
    pub reporters: Vec<Title>,
}

impl Plan {
    /// Fails on any fault that can be found without running something.
    pub fn new(ini: Ini, cli: &Cli) -> Result<Self> {
        if let Some((_, extra)) = ini.sections.get_index(SECTION_LIMIT) {
            bail!("{}: more than {SECTION_LIMIT} sections; use a matrix", extra.origin);
        }
        let titles = select(titles(&ini)?, cli)?;
        let defaults = Defaults::read(&ini, cli)?;
        let (reporters, sections) = titles.into_iter().partition(|title| title.stage == "Reporter");
        let whole = Pass { variant: Variant::default(), ini, sections };
        let passes = match defaults.executor {
            Executor::Sequential => vec![whole],
            Executor::Combinatorial => combinatorial::passes(whole)?,
        };
        let plan = Self { defaults, passes, reporters };
        let mut size = Size::default();
        plan.passes.iter().try_for_each(|pass| plan.rehearse(pass, &mut size))?;
        Ok(plan)
    }

    /// Reads every section as the run will, with stand-ins for the results of earlier ones.
    fn rehearse(&self, pass: &Pass, size: &mut Size) -> Result<()> {
        let mut scope = self.defaults.scope(&pass.ini);
        let mut faults = Vec::new();
        for title in pass.sections.iter().chain(&self.reporters) {
            match scope.prepare(title) {
                Ok(section) => {
                    *size += section.size;
                    let origin = &pass.ini.sections[&title.written].origin;
                    size.check().with_context(|| format!("{origin}: [{title}]"))?;
                    scope.adopt(&section);
                }
                Err(fault) => faults.push(format!("{fault:#}")),
            }
            scope.pretend(title);
            if faults.len() == FAULT_LIMIT {
                break;
            }
        }
        ensure!(faults.is_empty(), "{}", faults.join("\n"));
        Ok(())
    }
}

/// The enabled sections other than `[MTTDefaults]`, in running order.
fn titles(ini: &Ini) -> Result<Vec<Title>> {
    let mut titles = Vec::new();
    let referenced = referenced(ini);
    let mut slugs = HashSet::new();
    for (written, section) in ini.sections.iter().take_while(|(written, _)| *written != "STOP") {
        if written.contains("SKIP") || written.starts_with("skip") || written == INHERITED {
            continue;
        }
        let origin = &section.origin;
        match Title::parse(written) {
            Some(_) if written == DEFAULTS => {}
            Some(title) => {
                ensure!(slugs.insert(title.slug()), "{origin}: [{title}] is already defined; rename one");
                titles.push(title);
            }
            None if referenced.contains(written.as_str()) => {}
            None => {
                let stage = written.split(':').next().unwrap_or_default();
                bail!("{origin}: [{written}]: {} is not a stage; {}", quoted(stage), suggest(stage, &STAGES));
            }
        }
    }
    titles.sort_by_key(Title::rank);
    Ok(titles.into_iter().take_while(|title| !title.written.contains("STOP")).collect())
}

/// A section that is no stage may still hold values for the others.
fn referenced(ini: &Ini) -> HashSet<&str> {
    let entries = ini.sections.values().flat_map(|section| section.entries.values());
    let references = entries.flat_map(|entry| entry.value.split("${").skip(1));
    references.filter_map(|rest| Some(rest.split('}').next()?.rsplit_once(':')?.0)).collect()
}

/// Applies `--sections` and `--skip-sections`.
fn select(mut titles: Vec<Title>, cli: &Cli) -> Result<Vec<Title>> {
    let matches = |pattern: &String, title: &Title| {
        let pattern = WildMatch::new(pattern.trim());
        pattern.matches(&title.written) || pattern.matches(&title.to_string())
    };
    for pattern in cli.sections.iter().filter(|pattern| !WildMatch::new(pattern).matches(DEFAULTS)) {
        titles.iter().find(|title| matches(pattern, title)).with_context(|| {
            let known: Vec<_> = titles.iter().map(|title| title.written.as_str()).collect();
            format!("--sections: no section matches {}; {}", quoted(pattern), suggest(pattern, &known))
        })?;
    }
    titles.retain(|title| cli.sections.is_empty() || cli.sections.iter().any(|p| matches(p, title)));
    titles.retain(|title| !cli.skip_sections.iter().any(|pattern| matches(pattern, title)));
    Ok(titles)
}
