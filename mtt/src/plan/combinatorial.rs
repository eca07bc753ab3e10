//! `executor = combinatorial`: a pass for each MiddlewareGet and each choice among comma-separated values.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};

use super::pass::Pass;
use crate::input::keys::names;
use crate::input::size::Size;
use crate::input::title::{DEFAULTS, Title};

const PASS_LIMIT: usize = 256;

pub fn passes(whole: Pass) -> Result<Vec<Pass>> {
    let gets: Vec<_> = whole.sections.iter().filter(|title| title.stage == "MiddlewareGet").collect();
    let mut passes = Vec::new();
    if gets.len() < 2 {
        multiply(whole, &mut passes)?;
    } else {
        gets.into_iter().try_for_each(|get| multiply(with_only(&whole, get), &mut passes))?;
    }
    Ok(passes)
}

/// Leaves out the other MiddlewareGet sections, and all that depends on them.
fn with_only(whole: &Pass, get: &Title) -> Pass {
    let mut pass = whole.clone();
    let mut dropped = HashSet::new();
    pass.sections.retain(|title| {
        let links = ["parent", "middleware"].iter().filter_map(|key| whole.ini.entry(&title.written, key));
        let mut needs = links.flat_map(|link| names(&link.value).chain([link.value.as_str()]));
        let rival = title.stage == get.stage && title.written != get.written;
        let keep = !rival && !needs.any(|needed| dropped.contains(&Title::canonical(needed)));
        if !keep {
            dropped.insert(title.to_string());
        }
        keep
    });
    pass.variant.0.push((get.stage.to_owned(), get.name.clone().unwrap_or_default()));
    pass
}

fn multiply(pass: Pass, all: &mut Vec<Pass>) -> Result<()> {
    let mut product = vec![pass.clone()];
    let bytes: usize =
        pass.ini.sections.iter().map(|(title, it)| title.len() + Size::of(&it.entries).bytes).sum();
    let allow = |count: usize| {
        ensure!(count <= PASS_LIMIT, "this makes more than {PASS_LIMIT} combinations; use a matrix");
        Size { bytes: bytes * count, settings: 0 }.check()
    };
    allow(all.len() + 1).with_context(|| format!("{}: executor", pass.ini.sections[DEFAULTS].origin))?;
    let multiplies = |title: &&Title| !matches!(title.stage, "MiddlewareGet" | "TestRun");
    for title in pass.sections.iter().filter(multiplies) {
        for (key, entry) in &pass.ini.sections[&title.written].entries {
            let choices: Vec<_> = entry.value.split(',').map(str::trim).collect();
            if choices.len() == 1 || key.starts_with("matrix") {
                continue;
            }
            allow(all.len() + product.len() * choices.len())
                .with_context(|| format!("{}: [{title}] {key}", entry.origin))?;
            let choose = |base: &Pass, choice: &str| {
                let mut pass = base.clone();
                pass.ini.sections[&title.written].entries[key].value = choice.to_owned();
                pass.variant.0.push((key.clone(), choice.to_owned()));
                pass
            };
            product =
                product.iter().flat_map(|base| choices.iter().map(|choice| choose(base, choice))).collect();
        }
    }
    all.extend(product);
    Ok(())
}
