//! What the user asked of placement: `--map-by`, `--rank-by`, `--bind-to` and `--cpu-set`.

use std::collections::BTreeSet;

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
    Numa,
    Socket,
    Node,
}

impl Level {
    pub fn name(self) -> &'static str {
        ["hwthread", "core", "numa", "socket", "node"][self as usize]
    }

    /// Whether this is a group of cores inside a host.
    pub fn is_domain(self) -> bool {
        matches!(self, Self::Numa | Self::Socket)
    }

    fn parse(word: &str) -> Option<Self> {
        match word {
            "hwthread" => Some(Self::Thread),
            "core" | "slot" => Some(Self::Core),
            "numa" => Some(Self::Numa),
            "socket" | "package" => Some(Self::Socket),
            "node" => Some(Self::Node),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Binding {
    /// To cores, if there are enough.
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
    pub cpus: Option<Cpus>,
}

impl Policy {
    /// Whether PEs are dealt in turn to the hosts, rather than filling each.
    pub fn spreads(&self) -> bool {
        self.map_by == Some(Level::Node) && self.per_part.is_none()
    }

    /// Whether PEs are numbered in turn across the hosts.
    pub fn is_cyclic(&self) -> bool {
        self.rank_by.map_or(self.spreads(), |level| level == Level::Node)
    }

    pub fn set_binding(&mut self, text: &str) -> Result<(), String> {
        const ALLOWED: &str = "use none, hwthread[:N], core[:N], numa or socket";
        let text = text.to_lowercase();
        let mut words = text.split([':', ',']);
        self.binding = match words.next() {
            Some("none") => Binding::None,
            word => {
                Binding::To(word.and_then(Level::parse).filter(|&level| level < Level::Node).ok_or(ALLOWED)?)
            }
        };
        for word in words.filter(|word| !["overload-allowed", "if-supported"].contains(word)) {
            let takes_width = matches!(self.binding, Binding::To(level) if level <= Level::Core);
            self.width = Some(count(word).ok().filter(|_| takes_width).ok_or(ALLOWED)?);
        }
        Ok(())
    }

    pub fn set_mapping(&mut self, text: &str) -> Result<(), String> {
        const ALLOWED: &str =
            "use slot, hwthread, core, numa, socket, node or ppr:N:WHAT, and then :PE=N if needed";
        let text = text.to_lowercase();
        let mut words = text.split([':', ',']).peekable();
        if words.next_if_eq(&"ppr").is_some() {
            self.per_part = Some(count(words.next().ok_or(ALLOWED)?)?);
        } else if words.next_if_eq(&"").is_some() {
            return self.set_qualifiers(words).ok_or(ALLOWED.into());
        }
        self.map_by = Some(words.next().and_then(Level::parse).ok_or(ALLOWED)?);
        self.set_qualifiers(words).ok_or(ALLOWED.into())
    }

    fn set_qualifiers<'a>(&mut self, words: impl Iterator<Item = &'a str>) -> Option<()> {
        for word in words.filter(|word| !["oversubscribe", "span"].contains(word)) {
            self.width = Some(count(word.strip_prefix("pe=")?).ok()?);
        }
        Some(())
    }

    pub fn set_ranking(&mut self, text: &str) -> Result<(), String> {
        self.rank_by =
            Some(Level::parse(&text.to_lowercase()).ok_or("use slot, core, numa, socket or node")?);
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
