//! Host lists and host files, and how many PEs each host gets.

use std::collections::HashMap;
use std::path::Path;
use std::str::FromStr;

use mca_params::text;

use crate::error::{Error, Result};
use crate::options::{MAX_PES, Options, count};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Host {
    name: String,
    /// Without this a host has one slot, and is the first to take the PEs that are left over.
    slots: Option<usize>,
    max_slots: Option<usize>,
}

impl Host {
    fn slots(&self) -> usize {
        self.slots.unwrap_or(1)
    }
}

/// The hosts that the user named, each once.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Hosts(Vec<Host>);

/// How many PEs each host runs. Every launcher is told exactly this, so that all place a job alike.
pub struct Layout {
    pub shares: Vec<(String, usize)>,
    /// Whether PEs are numbered in turn across the hosts, rather than host by host.
    pub is_cyclic: bool,
}

impl Hosts {
    /// With both `--host` and `--hostfile`, the list chooses hosts and the file gives their slots.
    pub fn named_in(options: &Options) -> Result<Self> {
        let entry = |item| parse_entry(item).map_err(|why| Error::usage(format!("--host '{item}': {why}")));
        let items = options.host_lists.iter().flat_map(|list| list.split(','));
        let mut listed = Self::merged(items.map(entry).collect::<Result<_>>()?);
        let files = options.host_files.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?;
        let filed = Self::merged(files.concat());
        for host in listed.0.iter_mut().filter(|host| host.slots.is_none()) {
            *host = filed.0.iter().find(|known| known.name == host.name).unwrap_or(host).clone();
        }
        Ok(if listed.is_empty() { filed } else { listed })
    }

    /// A host that is named again gains the slots.
    fn merged(entries: Vec<Host>) -> Self {
        let (mut hosts, mut positions) = (Vec::<Host>::new(), HashMap::new());
        for entry in entries {
            let position = *positions.entry(entry.name.clone()).or_insert(hosts.len());
            match hosts.get_mut(position) {
                Some(host) => {
                    host.slots = Some(host.slots() + entry.slots());
                    host.max_slots = host.max_slots.zip(entry.max_slots).map(|(a, b)| a + b);
                }
                None => hosts.push(entry),
            }
        }
        Self(hosts)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The layout of the job, or nothing if no host was named.
    pub fn lay_out(mut self, options: &Options) -> Result<Option<Layout>> {
        if self.is_empty() {
            return Ok(None);
        }
        if let Some(per_host) = options.per_host() {
            for host in &mut self.0 {
                let slots = Some(per_host.min(host.max_slots.unwrap_or(MAX_PES)));
                (host.slots, host.max_slots) = (slots, slots);
            }
        }
        let n_pes = options.count().unwrap_or_else(|| self.0.iter().map(Host::slots).sum());
        let room = self.0.iter().map(|host| host.max_slots.unwrap_or(MAX_PES)).sum::<usize>().min(MAX_PES);
        if n_pes > room {
            let remedy = "add hosts, or raise -N or max_slots";
            return Err(Error::usage(format!("{n_pes} PEs do not fit: the hosts take {room}; {remedy}")));
        }
        let counts = self.share_out(n_pes, options.policy.spreads());
        let shares = self.0.into_iter().map(|host| host.name).zip(counts).filter(|&(_, count)| count > 0);
        Ok(Some(Layout { shares: shares.collect(), is_cyclic: options.policy.is_cyclic() }))
    }

    /// Fills the slots in order, or in turn if the job `spreads`, and deals out the rest in turn.
    fn share_out(&self, n_pes: usize, spreads: bool) -> Vec<usize> {
        let mut left = n_pes;
        let fill = |host: &Host| {
            let count = if spreads { 0 } else { host.slots().min(left) };
            left -= count;
            count
        };
        let mut counts: Vec<_> = self.0.iter().map(fill).collect();
        let most: fn(&Host) -> usize = |host| host.max_slots.unwrap_or(usize::MAX);
        for limit in [&|host: &Host| host.slots.unwrap_or(most(host)), &most as &dyn Fn(&Host) -> usize] {
            let mut open: Vec<_> = counts.iter_mut().zip(self.0.iter().map(limit)).collect();
            while left > 0 && !open.is_empty() {
                open.retain(|(count, limit)| **count < *limit);
                open.iter_mut().take(left).for_each(|(count, _)| **count += 1);
                left = left.saturating_sub(open.len());
            }
        }
        counts
    }
}

impl FromStr for Hosts {
    type Err = String;

    /// Reads the text of one host file.
    fn from_str(text: &str) -> std::result::Result<Self, String> {
        parse_file(text).map(Self::merged)
    }
}

impl Layout {
    pub fn n_pes(&self) -> usize {
        self.shares.iter().map(|(_, count)| count).sum()
    }

    pub fn is_this_host(&self) -> bool {
        let own = nix::unistd::gethostname().unwrap_or_default().to_string_lossy().into_owned();
        let aliases = [&own, own.split('.').next().unwrap_or_default(), "localhost", "127.0.0.1"];
        self.shares.iter().all(|(name, _)| aliases.iter().any(|alias| alias.eq_ignore_ascii_case(name)))
    }

    /// The host of each PE.
    pub fn host_of_each(&self) -> Vec<&str> {
        let turns =
            self.shares.iter().flat_map(|(name, count)| (0..*count).map(move |turn| (turn, name.as_str())));
        let mut turns: Vec<_> = turns.collect();
        if self.is_cyclic {
            turns.sort_by_key(|&(turn, _)| turn);
        }
        turns.into_iter().map(|(_, name)| name).collect()
    }

    /// `a:2,b:1`
    pub fn counted_list(&self) -> String {
        self.shares.iter().map(|(name, count)| format!("{name}:{count}")).collect::<Vec<_>>().join(",")
    }
}

fn read(path: &Path) -> Result<Vec<Host>> {
    let text = text::read(path)
        .map_err(|cause| Error::system(format_args!("read host file '{}'", path.display()), cause))?;
    parse_file(&text).map_err(|why| Error::usage(format!("host file '{}' {why}", path.display())))
}

fn parse_file(text: &str) -> std::result::Result<Vec<Host>, String> {
    let mut hosts = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let entry = line.split('#').next().unwrap_or_default().trim();
        if !entry.is_empty() {
            let start = || entry.chars().take(60).collect::<String>();
            hosts.push(parse_entry(entry).map_err(|why| format!("at line {number}, {:?}: {why}", start()))?);
        }
    }
    if hosts.is_empty() { Err("names no host; write one on each line".into()) } else { Ok(hosts) }
}

/// `name`, `name:2` or `name slots=2 max_slots=4`.
fn parse_entry(entry: &str) -> std::result::Result<Host, String> {
    let mut words = entry.split(|c: char| c.is_whitespace() || c == '=').filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default();
    let (name, slots) = first.split_once(':').map_or((first, None), |(name, slots)| (name, Some(slots)));
    // The name goes on to ssh and to shells.
    if !name.starts_with(|c: char| c.is_ascii_alphanumeric())
        || !name.chars().all(|c| c.is_ascii_alphanumeric() || "._-@".contains(c))
    {
        return Err("a host's name is made of letters, digits, '.', '_' and '-'".into());
    }
    let mut host = Host { name: name.into(), slots: slots.map(count).transpose()?, max_slots: None };
    while let Some(key) = words.next() {
        let field = match key {
            "slots" | "cpu" | "count" => &mut host.slots,
            "max_slots" | "max-slots" => &mut host.max_slots,
            _ => return Err("only slots=N and max_slots=N may follow the name".into()),
        };
        *field = Some(count(words.next().unwrap_or_default())?);
    }
    match (host.slots, host.max_slots) {
        (Some(slots), Some(most)) if slots > most => Err("slots must not exceed max_slots".into()),
        _ => Ok(Host { slots: host.slots.or(host.max_slots), ..host }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::{Request, parse};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    const CLEAN: &str = "# racks\na slots=2 max_slots=3\n\nb:4 # fat\nc\nc\n";

    fn laid_out(file: &str, flags: &str) -> Result<String> {
        let words = flags.split_whitespace().chain(["program"]).map(Into::into);
        let Ok(Request::Run(options)) = parse(words) else { panic!("{flags}") };
        let layout = file.parse::<Hosts>().unwrap().lay_out(&options)?;
        Ok(layout.unwrap().host_of_each().concat())
    }

    #[test]
    fn pes_fill_the_slots_and_then_spread() {
        for (file, flags, expected) in [
            (CLEAN, "", "aabbbbcc"),
            (CLEAN, "-np 3", "aab"),
            (CLEAN, "-np 13", "aaabbbbbbcccc"),
            (CLEAN, "-N 1", "abc"),
            (CLEAN, "--map-by ppr:2:node -np 5", "aabbc"),
            (CLEAN, "--map-by node", "abcabcbb"),
            (CLEAN, "--rank-by node -np 5", "ababb"),
            ("a\nb\nc", "-np 7", "aaabbcc"),
            ("a:1\nb", "-np 4", "abbb"),
        ] {
            assert_eq!(laid_out(file, flags).unwrap(), expected, "{flags}");
        }
        assert!(laid_out("a max_slots=2", "-np 3").unwrap_err().message.contains("the hosts take 2"));
    }

    #[test]
    fn files_read_alike_however_they_were_saved() {
        let crlf = CLEAN.replace('\n', "\r\n");
        let utf16: Vec<u8> = format!("\u{feff}{crlf}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let latin1 = [b"# caf\xe9\n", CLEAN.as_bytes()].concat();
        let spaced = CLEAN.replace(' ', "\t").replace('=', " = ");
        for saved in [crlf.into(), format!("\u{feff}{}", &CLEAN[8..]).into(), utf16, latin1, spaced.into()] {
            assert_eq!(parse_file(&text::decode(&saved)), parse_file(CLEAN));
        }
    }

    #[test]
    fn bad_files_are_refused_with_the_line() {
        for line in ["b slots=0", "b slot=2", "-oProxy", "b;c", "b:x", "b slots=3 max_slots=2", "b slots"] {
            assert!(parse_file(&format!("a\n{line}")).unwrap_err().starts_with("at line 2"), "{line}");
        }
        assert!(parse_file("# nothing\n").unwrap_err().starts_with("names no host"));
        assert!(read(Path::new("/dev/zero")).unwrap_err().message.contains("larger than the limit of 1 MiB"));
        assert!(parse_file(&"?".repeat(9000)).unwrap_err().len() < 200);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn every_pe_of_any_readable_file_gets_a_host(
            file in "([a-c](:[0-9]| slots=[0-9]| max_slots=[0-9]|.){0,2}\n){1,3}",
            n_pes in 1..40_usize,
        ) {
            let Ok(hosts) = file.parse::<Hosts>() else { return Ok(()) };
            let room: usize = hosts.0.iter().map(|host| host.max_slots.unwrap_or(n_pes)).sum();
            for spreads in [false, true] {
                prop_assert_eq!(hosts.share_out(n_pes, spreads).iter().sum::<usize>(), n_pes.min(room));
            }
        }
    }
}
