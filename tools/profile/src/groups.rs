//! The rows and columns of the heat map: PEs if they are few, and otherwise hosts or runs of them.

const MOST_GROUPS: usize = 128;
/// Fewer hosts than this say too little, so the groups are runs of PEs.
const FEWEST_HOSTS: usize = 8;

pub struct Groups {
    pub of_pe: Vec<usize>,
    pub len: usize,
    pub are_of_hosts: bool,
    /// The PEs or hosts in each, except perhaps the last.
    pub run: usize,
}

impl Groups {
    pub fn of(host_of: &[u32]) -> Self {
        let n_hosts = host_of.iter().max().map_or(0, |&last| last as usize + 1);
        let are_of_hosts = host_of.len() > MOST_GROUPS && n_hosts >= FEWEST_HOSTS;
        let units = if are_of_hosts { n_hosts } else { host_of.len() };
        let run = units.div_ceil(MOST_GROUPS);
        let group = |(pe, &host)| (if are_of_hosts { host as usize } else { pe }) / run;
        Self {
            of_pe: host_of.iter().enumerate().map(group).collect(),
            len: units.div_ceil(run),
            are_of_hosts,
            run,
        }
    }

    pub fn names(&self, host_names: &[String]) -> Vec<String> {
        let pes: Vec<_> = (0..self.of_pe.len()).collect();
        let of_pes = |run: &[usize]| match run {
            [first, .., last] => format!("PEs {first}-{last}"),
            _ => format!("PE {}", run[0]),
        };
        let of_hosts = |run: &[String]| match run {
            [first, .., last] => format!("{first} to {last}"),
            _ => run[0].clone(),
        };
        match self.are_of_hosts {
            true => host_names.chunks(self.run).map(of_hosts).collect(),
            false => pes.chunks(self.run).map(of_pes).collect(),
        }
    }
}
