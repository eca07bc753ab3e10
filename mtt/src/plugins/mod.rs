//! The plugins that a section can name.

mod allocation;
mod autotools;
mod copy;
mod git;
mod host;
mod launcher;
mod reporter;
mod shell;

use crate::input::keys::Keys;
use crate::input::title::Title;
use crate::run::work::Plugin;
use crate::text::{quoted, suggest};

pub enum Action {
    Run(Box<dyn Plugin>),
    Export(Vec<(String, String)>),
    SetLauncherDefaults,
}

type Reader = fn(&mut Keys) -> Box<dyn Plugin>;

const PLUGINS: [(&str, Reader); 12] = [
    ("AlreadyInstalled", host::already_installed),
    ("Autotools", |keys| autotools::read(keys, false)),
    ("Copy", |keys| copy::read(keys, false)),
    ("Copytree", |keys| copy::read(keys, true)),
    ("DefaultProfile", host::profile),
    ("DefaultTestBuild", |keys| autotools::read(keys, true)),
    ("Git", git::read),
    ("JunitXML", reporter::junit),
    ("OpenMPI", launcher::open_mpi),
    ("Shell", shell::read),
    ("SLURM", launcher::slurm),
    ("TextFile", reporter::text),
];

/// The keys of an Environ section that are about the section itself.
const NOT_EXPORTED: [&str; 3] = ["plugin", "parent", "run_if"];

/// Lets the plugin `name` read its keys. If there is no such plugin, the fault is left in `keys`.
pub fn read(name: &str, title: &Title, keys: &mut Keys) -> Option<Action> {
    if name == "Environ" {
        return Some(Action::Export(exports(keys)));
    }
    let Some((_, reader)) = PLUGINS.iter().find(|(known, _)| *known == name) else {
        let known: Vec<_> = PLUGINS.iter().map(|&(known, _)| known).chain(["Environ"]).collect();
        let problem = match keys.own().contains_key("plugin") {
            true => format!("{} is not supported; {}", quoted(name), suggest(name, &known)),
            false => format!("this stage has no default; choose among {}", known.join(", ")),
        };
        keys.fault("plugin", &problem);
        return None;
    };
    let plugin = reader(keys);
    let sets_defaults = matches!(name, "OpenMPI" | "SLURM") && title.written.contains("Default");
    Some(if sets_defaults { Action::SetLauncherDefaults } else { Action::Run(plugin) })
}

fn exports(keys: &mut Keys) -> Vec<(String, String)> {
    let names: Vec<_> =
        keys.own().keys().filter(|key| !NOT_EXPORTED.contains(&key.as_str())).cloned().collect();
    names.into_iter().map(|name| (name.clone(), keys.text(&name).unwrap_or_default())).collect()
}
