//! What the user asked of placement: `--map-by`, `--rank-by`, `--bind-to` and `--cpu-set`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::options::count;

/// The kernel's numbers for some CPUs.
pub type Cpus = BTreeSet<usize>;

/// The highest CPU number that Linux can be built for.
const LAST_CPU: usize = 8191;

/// The parts of a machine, smallest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Thread,
    Core,
    L1,
    L2,
    L3,
    Numa,
    Socket,
    Node,
}

impl Level {
    pub fn name(self) -> &'static str {
        ["hwthread", "core", "l1cache", "l2cache", "l3cache", "numa", "socket", "node"][self as usize]
    }

    /// Whether this is a group of cores inside a host.
    pub fn is_domain(self) -> bool {
        Self::Core < self && self < Self::Node
    }

    pub fn is_cache(self) -> bool {
        matches!(self, Self::L1 | Self::L2 | Self::L3)
    }

    fn parse(word: &str) -> Option<Self> {
        match word {
            "hwthread" => Some(Self::Thread),
            "core" | "slot" => Some(Self::Core),
            "l1cache" | "l1" => Some(Self::L1),
            "l2cache" | "l2" => Some(Self::L2),
            "l3cache" | "l3" => Some(Self::L3),
            "numa" => Some(Self::Numa),
            "socket" | "package" => Some(Self::Socket),
            "node" => Some(Self::Node),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Binding {
    /// To a share of the cores, if there are enough.
    #[default]
    Automatic,
    None,
    To(Level),
}

#[derive(Debug, Default)]
pub struct Policy {
    pub binding: Binding,
    /// How many cores or hardware threads each PE gets, if not one.
    pub width: Option<usize>,
    /// PEs are dealt in turn to the parts at this level.
    pub map_by: Option<Level>,
    /// The N of `ppr:N:level`: each part is dealt that many at a time.
    pub per_part: Option<usize>,
    pub rank_by: Option<Level>,
    /// Whether `--rank-by span` leaves `rank_by` to follow `map_by`.
    ranks_as_mapped: bool,
    pub cpus: Option<Cpus>,
    pub rank_file: Option<PathBuf>,
    /// Whether hardware threads count as cores.
    pub counts_threads: bool,
    pub avoids_this_host: bool,
    pub forbids_oversubscription: bool,
}

impl Policy {
    /// What PEs are given one or several of.
    pub fn unit(&self) -> Level {
        match (self.binding, self.map_by) {
            (Binding::To(level @ (Level::Thread | Level::Core)), _) => level,
            (_, Some(Level::Thread)) => Level::Thread,
            _ if self.counts_threads => Level::Thread,
            _ => Level::Core,
        }
    }

    /// Whether the user has left open how many cores each PE gets.
    pub fn shares_cores(&self) -> bool {
        self.binding == Binding::Automatic
            && self.width.is_none()
            && self.map_by.is_none_or(|level| level > Level::Core)
    }

    /// Settles what depends on several flags.
    pub fn finish(&mut self) -> Result<(), String> {
        if self.ranks_as_mapped {
            self.rank_by = self.map_by;
        }
        let places = self.map_by.is_some() || self.rank_by.is_some() || self.width.is_some();
        match &self.rank_file {
            Some(_) if places || self.cpus.is_some() => {
                Err("a rank file places every PE; drop it, or --map-by, --rank-by and --cpu-set".into())
            }
            _ => Ok(()),
        }
    }

    /// Whether PEs are dealt in turn to the hosts, rather than filling each.
    pub fn spreads(&self) -> bool {
        self.map_by == Some(Level::Node) && self.per_part.is_none()
    }

    /// Whether PEs are numbered in turn across the hosts.
    pub fn is_cyclic(&self) -> bool {
        self.rank_by.map_or(self.spreads(), |level| level == Level::Node)
    }

    pub fn set_binding(&mut self, text: &str) -> Result<(), String> {
        const ALLOWED: &str = "use none, hwthread[:N], core[:N], l1cache, l2cache, l3cache, numa or socket";
        const NEEDLESS: [&str; 3] = ["overload", "overload-allowed", "if-supported"];
        let text = text.to_lowercase();
        let mut words = text.split([':', ',']);
        self.binding = match words.next() {
            Some("none") => Binding::None,
            word => {
                Binding::To(word.and_then(Level::parse).filter(|&level| level < Level::Node).ok_or(ALLOWED)?)
            }
        };
        for word in words.filter(|word| !NEEDLESS.contains(word)) {
            let takes_width = matches!(self.binding, Binding::To(level) if level <= Level::Core);
            self.width = Some(count(word).ok().filter(|_| takes_width).ok_or(ALLOWED)?);
        }
        Ok(())
    }

    pub fn set_mapping(&mut self, text: &str) -> Result<(), String> {
        const ALLOWED: &str = "use slot, hwthread, core, l1cache, l2cache, l3cache, numa, socket, node, \
            ppr:N:WHAT or rankfile:FILE=NAME";
        let mut words = text.split([':', ',']);
        let level = |word: &str| Level::parse(&word.to_lowercase()).ok_or(ALLOWED);
        match words.next().unwrap_or_default().to_lowercase().as_str() {
            "" => {}
            "ppr" => {
                self.per_part = Some(count(words.next().ok_or(ALLOWED)?)?);
                self.map_by = Some(level(words.next().ok_or(ALLOWED)?)?);
            }
            "rankfile" => {
                words.try_for_each(|word| match word.split_at_checked(5) {
                    Some((key, path)) if key.eq_ignore_ascii_case("file=") => {
                        self.rank_file = Some(path.into());
                        Ok(())
                    }
                    _ => self.set_qualifier(word),
                })?;
                return self.rank_file.as_ref().map(drop).ok_or("add :FILE=NAME".into());
            }
            "seq" | "dist" => return Err("list each PE's host and cores in a --rankfile".into()),
            word if word.starts_with("pe-list") => return Err("use --cpu-set".into()),
            word => self.map_by = Some(level(word)?),
        }
        words.try_for_each(|word| self.set_qualifier(word))
    }

    fn set_qualifier(&mut self, word: &str) -> Result<(), String> {
        const ALLOWED: &str =
            "after ':', use PE=N, HWTCPUS, CORECPUS, NOLOCAL, OVERSUBSCRIBE or NOOVERSUBSCRIBE";
        match word.to_lowercase().as_str() {
            "span" | "inherit" | "noinherit" => {}
            "oversubscribe" => self.forbids_oversubscription = false,
            "nooversubscribe" => self.forbids_oversubscription = true,
            "nolocal" => self.avoids_this_host = true,
            "hwtcpus" => self.counts_threads = true,
            "corecpus" => self.counts_threads = false,
            word => self.width = Some(count(word.strip_prefix("pe=").ok_or(ALLOWED)?)?),
        }
        Ok(())
    }

    pub fn set_ranking(&mut self, text: &str) -> Result<(), String> {
        match text.to_lowercase().as_str() {
            "span" => self.ranks_as_mapped = true,
            "fill" => self.rank_by = Some(Level::Core),
            word => {
                self.rank_by =
                    Some(Level::parse(word).ok_or("use slot, fill, span, node, or a part such as socket")?)
            }
        }
        Ok(())
    }
}

/// Reads the kernel's notation, `0,2-5`.
pub fn cpu_list(text: &str) -> Option<Cpus> {
    let number = |digits: &str| digits.trim().parse().ok().filter(|&cpu: &usize| cpu <= LAST_CPU);
    let mut cpus = Cpus::new();
    for item in text.split(',') {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        cpus.extend(Some(number(first)?..=number(last)?).filter(|range| !range.is_empty())?);
    }
    Some(cpus)
}

/// Writes the kernel's notation.
pub fn show_cpus(cpus: &Cpus) -> String {
    let cpus = Vec::from_iter(cpus.iter().copied());
    let show = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    cpus.chunk_by(|a, b| a + 1 == *b).map(show).collect::<Vec<_>>().join(",")
}
