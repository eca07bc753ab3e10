//! Cores that are chosen for each PE by number, and how a PE gets them under another launcher.

use std::ffi::OsString;
use std::fmt;
use std::ops::Range;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::policy::{Cpus, Level, cpu_list, show_cpus};
use crate::topology::{Host, Topology, mask};
use crate::{environment, process, program};

/// Makes oshrun bind itself and become a program. Only the PE's own host knows what the numbers mean.
pub const AS_PE: &str = "--as-pinned-pe";

/// Where launchers put a process's rank. Open MPI and Hydra may themselves run under Slurm.
const RANK_VARIABLES: [&str; 3] = ["OMPI_COMM_WORLD_RANK", "PMI_RANK", "SLURM_PROCID"];

/// What the numbers of [`Slots`] count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// The usable cores, in the order of the hardware: hwloc's logical numbers.
    Cores,
    Threads,
    /// Each stands for the core that has the CPU to which the kernel gives that number.
    Kernel,
}

/// Such as `0-2`, `1:0,1` for cores of socket 1, or `0:*;1:0`. It is kept as text, since a short range is a large set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slots(String);

/// The slots of each PE.
pub struct Pinning {
    pub numbering: Numbering,
    pub slots: Vec<Slots>,
}

impl Slots {
    /// Each group's socket and numbers. With no numbers it has the whole of the socket, or of the host.
    fn groups(&self) -> impl Iterator<Item = Option<(Option<usize>, Option<Cpus>)>> {
        self.0.split(';').map(|group| {
            let (socket, list) = match group.split_once(':') {
                Some((socket, list)) => (Some(socket.trim().parse().ok()?), list),
                None => (None, group),
            };
            Some((socket, if list.trim() == "*" { None } else { Some(cpu_list(list)?) }))
        })
    }

    fn cpus(&self, sockets: &[Vec<Cpus>], numbering: Numbering) -> Option<Cpus> {
        let mut cpus = Cpus::new();
        for (socket, numbers) in self.groups().flatten() {
            let within = socket.map_or(Some(sockets), |socket| sockets.get(socket..)?.get(..1))?;
            let units: Vec<_> = within.iter().flatten().collect();
            let unit = |number| match numbering {
                Numbering::Kernel => units.iter().find(|unit| unit.contains(&number)).copied(),
                _ => units.get(number).copied(),
            };
            let chosen =
                numbers.map_or(Some(units.clone()), |numbers| numbers.into_iter().map(unit).collect())?;
            cpus.extend(chosen.into_iter().flatten());
        }
        Some(cpus)
    }
}

impl FromStr for Slots {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_valid = Self(text.into()).groups().all(|group| group.is_some());
        let slots = is_valid.then(|| Self(text.split_whitespace().collect()));
        slots.ok_or("after slot=, write cores as in 0,2-3, or SOCKET:CORES as in 1:0-2 or 1:*")
    }
}

impl fmt::Display for Slots {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Pinning {
    pub fn to_cores(bindings: &[Cpus]) -> Self {
        Self {
            numbering: Numbering::Kernel,
            slots: bindings.iter().map(|cpus| Slots(show_cpus(cpus))).collect(),
        }
    }

    /// The CPUs of each PE, the first of which is `first_pe`.
    pub fn on(&self, host: &impl Topology, first_pe: usize) -> Result<Vec<Cpus>> {
        let unit = if self.numbering == Numbering::Threads { Level::Thread } else { Level::Core };
        let sockets = host.sockets_of(unit);
        let place = |(pe, slots): (usize, &Slots)| {
            slots.cpus(&sockets, self.numbering).ok_or_else(|| {
                let sizes: Vec<_> = sockets.iter().map(|units| units.len().to_string()).collect();
                Error::usage(format!(
                    "PE {pe} cannot have slot={slots}: its host offers {} {}s, on CPUs {}; the rank file counts from 0",
                    sizes.join("+"),
                    unit.name(),
                    show_cpus(host.cpus())
                ))
            })
        };
        (first_pe..).zip(&self.slots).map(place).collect()
    }

    /// The words that go before the command of these PEs.
    pub fn prefix(&self, pes: Range<usize>, reports: bool) -> Result<[OsString; 3]> {
        let slots: Vec<_> = self.slots[pes.clone()].iter().map(|slots| slots.0.as_str()).collect();
        let word = format!("{:?}/{reports}/{}/{}", self.numbering, pes.start, slots.join("/"));
        Ok([environment::own_path()?.into(), AS_PE.into(), word.into()])
    }
}

/// Does what the words after [`AS_PE`] say, and returns only if that fails.
pub fn become_pe(mut words: impl Iterator<Item = OsString>) -> Result<u8> {
    let misused = || Error::usage(format!("{AS_PE} is for oshrun's own use; use --rankfile"));
    let pe =
        RANK_VARIABLES.iter().find_map(|name| std::env::var(name).ok()?.parse().ok()).ok_or_else(misused)?;
    let (pinning, reports) =
        words.next().and_then(|word| pinning_of(pe, word.to_str()?)).ok_or_else(misused)?;
    let cpus = &pinning.on(&Host::new(None)?, pe)?[0];
    process::bind(&mask(cpus)).map_err(|cause| Error::system(format_args!("bind PE {pe}"), cause))?;
    if reports {
        crate::local::report_binding(pe, Some(cpus));
    }
    let name = words.next().ok_or_else(misused)?;
    let cause = Command::new(&name).args(words).exec();
    Err(Error {
        status: program::CANNOT_RUN,
        ..Error::system(format_args!("run '{}'", name.display()), cause)
    })
}

/// Finds the part for `pe` in the last word of a prefix, and whether to report it.
fn pinning_of(pe: usize, word: &str) -> Option<(Pinning, bool)> {
    let mut fields = word.split('/');
    let (name, reports, first) = (fields.next()?, fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let numberings = [Numbering::Cores, Numbering::Threads, Numbering::Kernel];
    let numbering = numberings.into_iter().find(|numbering| format!("{numbering:?}") == name)?;
    Some((Pinning { numbering, slots: vec![fields.nth(pe.checked_sub(first)?)?.parse().ok()?] }, reports))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::topology::tests::Machine;

    #[test]
    fn slots_count_in_the_order_of_the_hardware() {
        // Even CPUs are on socket 0, and the second threads are CPUs 8 to 15.
        let host = Machine::new("0-15", |cpu, level| if level <= Level::L2 { cpu % 8 } else { cpu % 2 });
        for (numbering, slots, expected) in [
            (Numbering::Cores, "1", Some("2,10")),
            (Numbering::Cores, "3-4", Some("1,6,9,14")),
            (Numbering::Cores, "1:0,2", Some("1,5,9,13")),
            (Numbering::Cores, "0:*;1:0", Some("0-2,4,6,8-10,12,14")),
            (Numbering::Threads, "1-2", Some("2,8")),
            (Numbering::Kernel, "9", Some("1,9")),
            (Numbering::Cores, "8", None),
            (Numbering::Cores, "0:4", None),
            (Numbering::Cores, "2:*", None),
        ] {
            let cpus = Pinning { numbering, slots: vec![slots.parse().unwrap()] }.on(&host, 0);
            assert_eq!(cpus.ok().map(|cpus| show_cpus(&cpus[0])).as_deref(), expected, "{slots}");
        }
    }
}
