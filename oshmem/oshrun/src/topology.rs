//! Which CPUs the job may use, and how they are grouped.

use std::fs;

use oshmem_launch::limits::allowed_cpus;

use crate::error::{Error, Result};
use crate::policy::{Cpus, Level, cpu_list, show_cpus};

pub trait Topology {
    fn cpus(&self) -> &Cpus;

    /// Every CPU in the same core, cache, socket or NUMA node as `cpu`, if that is known.
    fn siblings(&self, cpu: usize, level: Level) -> Option<Cpus>;

    /// The usable CPUs, in groups. It is lazy because each group costs a read of sysfs.
    fn parts(&self, level: Level) -> impl Iterator<Item = Cpus> {
        let mut left = self.cpus().clone();
        std::iter::from_fn(move || {
            let first = *left.first()?;
            let siblings = match level {
                Level::Thread => None,
                Level::Core => self.siblings(first, level),
                Level::L1 | Level::L2 => {
                    self.siblings(first, level).or_else(|| self.siblings(first, Level::Core))
                }
                Level::L3 | Level::Numa | Level::Socket => {
                    self.siblings(first, level).or_else(|| Some(left.clone()))
                }
                Level::Node => Some(left.clone()),
            };
            Some(siblings.into_iter().flatten().chain([first]).filter(|cpu| left.remove(cpu)).collect())
        })
    }

    /// The cores, or the hardware threads with those of one core together.
    fn units(&self, unit: Level) -> impl Iterator<Item = Cpus> {
        self.parts(Level::Core).flat_map(move |core| match unit {
            Level::Thread => core.into_iter().map(|cpu| Cpus::from([cpu])).collect(),
            _ => vec![core],
        })
    }

    /// The units of each socket, with those that share a NUMA node or a cache together.
    fn sockets_of(&self, unit: Level) -> Vec<Vec<Cpus>> {
        let mut units: Vec<_> = self.units(unit).collect();
        for level in [Level::L3, Level::Numa] {
            units = self.parts(level).flat_map(|part| inside(&part, &units)).collect();
        }
        self.parts(Level::Socket).map(|socket| inside(&socket, &units)).collect()
    }
}

/// Those of `units` that belong to `part`.
pub fn inside(part: &Cpus, units: &[Cpus]) -> Vec<Cpus> {
    units.iter().filter(|unit| !unit.is_disjoint(part)).cloned().collect()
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
            Level::L1 | Level::L2 | Level::L3 => {
                let wanted = format!("{}\n", level as usize - Level::Core as usize);
                let level_of = |index| fs::read_to_string(format!("{folder}/cache/index{index}/level")).ok();
                format!(
                    "cache/index{}/shared_cpu_list",
                    (0..).map_while(level_of).position(|found| found == wanted)?
                )
            }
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

#[cfg(test)]
pub mod tests {
    use super::*;

    pub struct Machine {
        usable: Cpus,
        /// The number of the part that a CPU is in.
        part: fn(usize, Level) -> usize,
    }

    impl Machine {
        pub fn new(usable: &str, part: fn(usize, Level) -> usize) -> Self {
            Self { usable: cpu_list(usable).unwrap(), part }
        }
    }

    impl Topology for Machine {
        fn cpus(&self) -> &Cpus {
            &self.usable
        }

        fn siblings(&self, cpu: usize, level: Level) -> Option<Cpus> {
            Some((0..64).filter(|&other| (self.part)(other, level) == (self.part)(cpu, level)).collect())
        }
    }
}
