//! The components that exist, and the value of every parameter.

use crate::settings::Settings;
use mca_net::TcpSettings;
use mca_params::{Base, Error, Origin, Resolved, Sources};
use mca_registry::{Framework, Registry};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::OnceLock,
    time::Duration,
};

pub struct Configuration {
    pub component_path: Vec<PathBuf>,
    pub registry: Registry,
    pub values: mca_params::Settings,
    pub(crate) own: Settings,
    sources: Sources,
    /// PE 0's, where the PEs differ.
    adopted: OnceLock<Vec<Resolved>>,
}

/// The installation that started the job, for a program that has the library linked in.
pub fn prefix_of_oshrun() -> Option<PathBuf> {
    std::env::var_os(oshmem_launch::PREFIX_VARIABLE).map(PathBuf::from)
}

impl Configuration {
    /// Enough for a job on one host. `prefix` is where the library is installed, if it is.
    pub fn load(prefix: Option<&Path>) -> Result<Self, Error> {
        Self::from_sources(Sources::gather(&prefix.unwrap_or(Path::new("/")).join("etc"))?, prefix)
    }

    pub fn from_sources(sources: Sources, prefix: Option<&Path>) -> Result<Self, Error> {
        let listed = sources.base()?.component_path;
        let expand = |folder: &str| PathBuf::from(sources.expand(folder));
        let mut component_path: Vec<_> =
            listed.split(':').filter(|folder| !folder.is_empty()).map(expand).collect();
        component_path.extend(prefix.map(|prefix| prefix.join("lib/oshmem")));
        component_path.extend(Some(expand("~/.openmpi/components")).filter(|home| home.is_absolute()));

        let mut registry = Registry::built_in().search(&component_path);
        registry.load_those(|framework, name| sources.sets_any_with_prefix(&format!("{framework}_{name}_")));
        let values = resolve(&sources, &registry)?;
        let own = Settings::read(|name| values.value(name));
        let configuration = Self { component_path, registry, values, own, sources, adopted: OnceLock::new() };
        if configuration.may_want_more() { configuration.with_every_component() } else { Ok(configuration) }
    }

    /// Whether a setting may concern a component that has not been loaded, or asks about them all.
    fn may_want_more(&self) -> bool {
        let mut known = [Settings::PARAMS, Base::PARAMS, &self.registry.params()].concat();
        known.retain(|param| {
            !Framework::ALL.iter().any(|framework| param.name == framework.verbose_parameter())
        });
        self.own.info.0
            || self.own.debug.0
            || self.sources.sets_more_than(&known)
            || !Framework::ALL.into_iter().all(|framework| self.registry.satisfies(framework, &self.values))
    }

    /// Loads the components that a job on one host does without, unless a setting asks for them.
    pub fn with_every_component(mut self) -> Result<Self, Error> {
        self.registry.load_the_rest();
        self.values = resolve(&self.sources, &self.registry)?;
        Ok(self)
    }

    /// A parameter as components see it.
    pub(crate) fn get(&self, name: &str) -> Option<&Resolved> {
        let adopted =
            self.adopted.get().and_then(|all| all.iter().find(|resolved| resolved.param.name == name));
        adopted.or_else(|| self.values.get(name))
    }

    fn scoll_values(&self) -> impl Iterator<Item = &Resolved> {
        let tunables = self.registry.of(Framework::Scoll).flat_map(|entry| &entry.params[1..]);
        tunables.filter_map(|param| self.values.get(param.name))
    }

    /// The scoll components' own parameters that have been set.
    pub(crate) fn scoll_settings(&self) -> BTreeMap<String, String> {
        let set = self.scoll_values().filter(|resolved| !resolved.value().is_default);
        set.map(|resolved| (resolved.param.name.into(), resolved.text.clone())).collect()
    }

    pub(crate) fn adopt_scoll_settings(&self, theirs: &BTreeMap<String, String>) {
        let adopt = |&Resolved { param, .. }: &Resolved| {
            let (text, origin) = theirs
                .get(param.name)
                .map_or((param.default, Origin::Default), |text| (text, Origin::CommandLine));
            Some(Resolved { param, text: text.into(), number: param.parse(text)?, origin })
        };
        self.adopted.get_or_init(|| self.scoll_values().filter_map(adopt).collect());
    }

    /// The PEs' own channel keeps to the interfaces and ports that TCP traffic may use.
    pub(crate) fn launch_options(&self) -> oshmem_launch::Options {
        let is_declared = TcpSettings::PARAMS.iter().all(|param| self.values.get(param.name).is_some());
        let network = is_declared.then(|| TcpSettings::read(|name| self.values.value(name)));
        oshmem_launch::Options {
            timeout: (self.own.timeout > 0).then(|| Duration::from_secs(self.own.timeout.into())),
            link_timeout: mca_net::LinkTimeout::from_secs(self.own.link_timeout),
            report_signal: (self.own.report_signal > 0).then_some(self.own.report_signal),
            library_folders: self.component_path.clone(),
            ..network.map(Into::into).unwrap_or_default()
        }
    }
}

fn resolve(sources: &Sources, registry: &Registry) -> Result<mca_params::Settings, Error> {
    sources.resolve(&[Settings::PARAMS, Base::PARAMS, &registry.params()].concat())
}
