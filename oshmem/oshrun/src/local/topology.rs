//! Which CPUs the job may use, and how they are grouped.

use std::fs;

use oshmem_launch::limits::allowed_cpus;

use crate::error::{Error, Result};
use crate::policy::{Cpus, Level, cpu_list, show_cpus};

pub trait Topology {
    fn cpus(&self) -> &Cpus;

    /// Every CPU in the same core, socket or NUMA node as `cpu`, if that is known.
    fn siblings(&self, cpu: usize, level: Level) -> Option<Cpus>;

    /// The usable CPUs, in groups. It is lazy because each group costs a read of sysfs.
    fn parts(&self, level: Level) -> impl Iterator<Item = Cpus> {
        let mut left = self.cpus().clone();
        std::iter::from_fn(move || {
            let first = *left.first()?;
            let siblings = match level {
                Level::Thread => None,
                Level::Core => self.siblings(first, level),
                Level::Numa | Level::Socket => self.siblings(first, level).or_else(|| Some(left.clone())),
                Level::Node => Some(left.clone()),
            };
            Some(siblings.into_iter().flatten().chain([first]).filter(|cpu| left.remove(cpu)).collect())
        })
    }
}

pub struct Host {
    cpus: Cpus,
}

impl Host {
    /// The CPUs that oshrun inherited, or those of them that the user `chose`.
    pub fn new(chosen: Option<&Cpus>) -> Result<Self> {
        let mask = allowed_cpus().map_err(|cause| Error::system("learn which CPUs I may use", cause))?;
        let words = mask.iter().enumerate().filter(|&(_, &word)| word != 0);
        let bits = |(index, &word): (usize, &u64)| {
            (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| index * 64 + bit)
        };
        let cpus: Cpus = words.flat_map(bits).collect();
        match chosen {
            Some(chosen) if !chosen.is_subset(&cpus) => Err(Error::usage(format!(
                "--cpu-set {}: choose among CPUs {}, which this process may use",
                show_cpus(chosen),
                show_cpus(&cpus)
            ))),
            _ => Ok(Self { cpus: chosen.cloned().unwrap_or(cpus) }),
        }
    }
}

impl Topology for Host {
    fn cpus(&self) -> &Cpus {
        &self.cpus
    }

    fn siblings(&self, cpu: usize, level: Level) -> Option<Cpus> {
        let folder = format!("/sys/devices/system/cpu/cpu{cpu}");
        let file = match level {
            Level::Core => "topology/thread_siblings_list".into(),
            Level::Socket => "topology/core_siblings_list".into(),
            _ => {
                let mut names =
                    fs::read_dir(&folder).ok()?.flatten().flat_map(|e| e.file_name().into_string());
                names.find(|name| name.starts_with("node"))? + "/cpulist"
            }
        };
        cpu_list(&fs::read_to_string(format!("{folder}/{file}")).ok()?)
    }
}

/// A bit for each CPU, as the kernel takes them.
pub fn mask(cpus: &Cpus) -> Vec<u64> {
    let mut mask = vec![0; cpus.last().map_or(0, |last| last / 64 + 1)];
    cpus.iter().for_each(|cpu| mask[cpu / 64] |= 1 << (cpu % 64));
    mask
}
