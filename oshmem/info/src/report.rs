//! Gathers what was asked for.

use crate::options::{FOLDERS, Options};
use mca_params::{Resolved, Sources};
use mca_registry::{Entry, Refusal};
use oshmem_runtime::{Configuration, survey::Survey};
use std::{error::Error, path::Path};

/// A parsable key, a label and a value.
type Fact = (String, String, String);
/// A parameter under its framework and component.
type Owned = ((&'static str, &'static str), &'static Resolved);

pub struct Report {
    pub facts: Vec<Fact>,
    pub components: Vec<(&'static Entry, Result<(), Refusal>)>,
    pub parameters: Vec<Owned>,
    pub configuration: &'static Configuration,
}

impl Report {
    pub fn gather(options: &Options) -> Result<Self, Box<dyn Error>> {
        let program = std::env::current_exe()?;
        let prefix = program.ancestors().nth(2).unwrap_or("/".as_ref());
        let flags = options.mca.chunks(2).map(|pair| (pair[0].as_str(), pair[1].as_str()));
        let sources = Sources::gather_with(flags, &prefix.join("etc"))?;
        let survey =
            Survey::new(Configuration::from_sources(sources, Some(prefix))?.with_every_component()?)?;
        let configuration = survey.configuration();
        let parameters = parameters(options, configuration)?;
        let entries =
            configuration.registry.entries.iter().filter(|_| options.is_summary() && !options.markdown);
        let components = entries.map(|entry| (entry, survey.answer(entry))).collect();
        Ok(Self { facts: facts(options, prefix)?, components, parameters, configuration })
    }
}

fn facts(options: &Options, prefix: &Path) -> Result<Vec<Fact>, Box<dyn Error>> {
    let (major, minor) = oshmem_runtime::SPECIFICATION;
    let host = nix::unistd::gethostname()?.to_string_lossy().into_owned();
    let general = [
        (options.version, "oshmem:version:full", "oshmem-rs", env!("CARGO_PKG_VERSION").into()),
        (options.version, "oshmem:version:specification", "OpenSHMEM", format!("{major}.{minor}")),
        (options.config, "config:build", "Build", oshmem_runtime::survey::build_line()),
        (options.arch, "config:arch", "Architecture", std::env::consts::ARCH.into()),
        (options.hostname, "config:host", "Host", host),
    ];
    let general = general.into_iter().filter(|&(is_wanted, ..)| is_wanted || options.is_summary());
    let folders = FOLDERS.into_iter().filter(|(name, _)| options.wants_folder(name));
    let folders = folders
        .map(|(name, below)| (format!("path:{name}"), name.into(), format!("{}{below}", prefix.display())));
    Ok(general.map(|(_, key, label, value)| (key.into(), label.into(), value)).chain(folders).collect())
}

fn parameters(options: &Options, configuration: &'static Configuration) -> Result<Vec<Owned>, String> {
    let entries = &configuration.registry.entries[..];
    let mut all: Vec<_> =
        configuration.values.iter().map(|value| (owner(entries, value.param.name), value)).collect();
    let selects = |pair: &[String], &((framework, component), _): &Owned| {
        let is_synonym = entries.iter().any(|entry| entry.name == component && entry.answers_to(&pair[1]));
        [framework, "all"].contains(&pair[0].as_str())
            && (is_synonym || [component, "all"].contains(&pair[1].as_str()))
    };
    if let Some(pair) = options.param.chunks(2).find(|pair| !all.iter().any(|owned| selects(pair, owned))) {
        return Err(format!("there is no component {}; run oshmem_info alone to list them", pair.join(" ")));
    }
    all.retain(|owned| {
        options.all || options.markdown || options.param.chunks(2).any(|pair| selects(pair, owned))
    });
    Ok(all)
}

fn owner(entries: &[Entry], name: &'static str) -> (&'static str, &'static str) {
    match entries.iter().find(|entry| entry.params.iter().any(|param| param.name == name)) {
        Some(entry) => (entry.framework.name(), entry.name),
        None => (name.split('_').next().unwrap_or(name), "base"),
    }
}
