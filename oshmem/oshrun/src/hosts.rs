//! Host lists and host files, and how many PEs each host gets.

use std::collections::HashMap;
use std::net::Ipv6Addr;
use std::path::Path;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::layout::{Layout, Order};
use crate::lines;
use crate::options::{HostNames, MAX_PES, Options, count};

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

impl Hosts {
    /// With both `--host` and `--hostfile`, the list chooses hosts and the file gives their slots.
    pub fn named_in(names: &HostNames) -> Result<Self> {
        let entry = |item| parse_entry(item).map_err(|why| Error::usage(format!("--host '{item}': {why}")));
        let items = names.lists.iter().flat_map(|list| list.split(','));
        let mut listed = Self::merged(items.map(entry).collect::<Result<_>>()?);
        let files = names.files.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?;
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

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|host| host.name.as_str())
    }

    /// A line for each host, as in a host file.
    pub fn describe(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|host| {
            let most = host.max_slots.map(|most| format!(" max_slots={most}")).unwrap_or_default();
            format!("{} slots={}{most}", host.name, host.slots())
        })
    }

    /// The layout of the job, or nothing if no host was named.
    pub fn lay_out(self, options: &Options) -> Result<Option<Layout>> {
        let is_open = self.is_empty() && !options.policy.avoids_this_host;
        if is_open { Ok(None) } else { self.share_among(options, options.count()).map(Some) }
    }

    /// The layout of `n_pes`, or else of as many as there are slots.
    pub fn share_among(mut self, options: &Options, n_pes: Option<usize>) -> Result<Layout> {
        self.0.retain(|host| !(options.policy.avoids_this_host && is_this_host(&host.name)));
        if self.is_empty() {
            return Err(Error::usage("--nolocal leaves no host; name others with --host or --hostfile"));
        }
        if options.policy.forbids_oversubscription {
            self.0.iter_mut().for_each(|host| host.max_slots = host.slots);
        }
        if let Some(per_host) = options.per_host() {
            for host in &mut self.0 {
                let slots = Some(per_host.min(host.max_slots.unwrap_or(MAX_PES)));
                (host.slots, host.max_slots) = (slots, slots);
            }
        }
        let n_pes = n_pes.unwrap_or_else(|| self.0.iter().map(Host::slots).sum());
        let room = self.0.iter().map(|host| host.max_slots.unwrap_or(MAX_PES)).sum::<usize>().min(MAX_PES);
        if n_pes > room {
            let remedy = "add hosts, raise -N or max_slots, or allow oversubscription";
            return Err(Error::usage(format!("{n_pes} PEs do not fit: the hosts take {room}; {remedy}")));
        }
        let counts = self.share_out(n_pes, options.policy.spreads());
        let shares = self.0.into_iter().map(|host| host.name).zip(counts).filter(|&(_, count)| count > 0);
        let order = if options.policy.is_cyclic() { Order::Cyclic } else { Order::HostByHost };
        Ok(Layout { shares: shares.collect(), order, pinning: None })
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
    fn from_str(text: &str) -> Result<Self, String> {
        parse_file(text).map(Self::merged)
    }
}

pub fn is_this_host(name: &str) -> bool {
    let own = nix::unistd::gethostname().unwrap_or_default().to_string_lossy().into_owned();
    let aliases = [&own, own.split('.').next().unwrap_or_default(), "localhost", "127.0.0.1"];
    aliases.iter().any(|alias| alias.eq_ignore_ascii_case(name))
}

/// A name goes on to ssh and to shells.
pub fn check_name(name: &str) -> Result<(), &'static str> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "._-@".contains(c);
    if is_ipv6(name) {
        Err("launchers take no IPv6 address, in which ':' would give the slots; use the host's name")
    } else if name.starts_with(|c: char| c.is_ascii_alphanumeric()) && name.chars().all(is_allowed) {
        Ok(())
    } else {
        Err("a host's name is made of letters, digits, '.', '_' and '-'")
    }
}

/// Whether `word` is or holds an IPv6 address, as `[fe80::1%eth0]:2` does.
fn is_ipv6(word: &str) -> bool {
    word.split(['[', ']', '%', '@']).any(|piece| piece.parse::<Ipv6Addr>().is_ok())
}

fn read(path: &Path) -> Result<Vec<Host>> {
    lines::read("host file", path, parse_file)
}

fn parse_file(text: &str) -> Result<Vec<Host>, String> {
    let hosts = lines::parse_each(text, parse_entry)?;
    if hosts.is_empty() { Err("names no host; write one on each line".into()) } else { Ok(hosts) }
}

/// `name`, `name:2` or `name slots=2 max_slots=4`.
fn parse_entry(entry: &str) -> Result<Host, String> {
    let mut words = lines::words(entry);
    let first = words.next().unwrap_or_default();
    let counted = first.rsplit_once(':').filter(|_| !is_ipv6(first));
    let (name, slots) = counted.map_or((first, None), |(name, slots)| (name, Some(slots)));
    check_name(name)?;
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
    use mca_params::text;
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
            ("localhost:4\nb:2", "--nolocal", "bb"),
        ] {
            assert_eq!(laid_out(file, flags).unwrap(), expected, "{flags}");
        }
        assert!(laid_out("a max_slots=2", "-np 3").unwrap_err().message.contains("the hosts take 2"));
        assert!(laid_out("a:2", "-np 3 --nooversubscribe").unwrap_err().message.contains("the hosts take 2"));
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
        for line in ["::1", "fe80::1%eth0 slots=2", "[2001:db8::7]:4", "me@2001:db8::7", "1:2:3:4:5:6:7:8:4"]
        {
            assert!(parse_file(line).unwrap_err().contains("no IPv6 address"), "{line}");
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
