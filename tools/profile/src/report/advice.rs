//! What the counts prove, and what to do about it.

use super::{
    merge::Pe,
    profile::Advice,
    sites::Site,
    units::{count, duration, percent},
};
use crate::record::{Kind, Route, Word};
use oshmem_tool::stack::Symbols;
use std::collections::{BTreeMap, BTreeSet};

/// A site is worth advice if some PE spends this share of its time there.
const NOTABLE: f64 = 0.05;
/// Fewer calls than this from a site are no habit.
const MANY: u64 = 500;
/// The first class of size that is not small: over 256 bytes.
const LARGE: usize = 9;
/// Waiting for less than this in all, in nanoseconds, is the noise of any machine.
const SHORTEST_DELAY: u64 = 10_000_000;

pub struct Evidence<'a> {
    /// The costliest first.
    pub sites: &'a [Site],
    pub pes: &'a BTreeMap<u32, Pe>,
    pub hosts: &'a [String],
    pub job_time: u64,
    pub symbols: &'a dyn Symbols,
}

/// A finding and its remedy.
type Verdict = Option<(String, String)>;
type Rule<E> = fn(&E, &Site) -> Verdict;

impl Evidence<'_> {
    pub fn advice(&self) -> Vec<Advice> {
        let rules: [(_, Rule<Self>); 7] = [
            ("hot_word", Self::hot_word),
            ("small_blocking", Self::small_blocking),
            ("lone_quiet", Self::lone_quiet),
            ("hot_lock", Self::hot_lock),
            ("hot_pe", Self::hot_pe),
            ("late_pe", Self::late_pe),
            ("slow_route", Self::slow_route),
        ];
        let advise = |rule, site: &Site, verdict: Verdict| {
            verdict.map(|(finding, remedy)| Advice { rule, place: site.place(), finding, remedy })
        };
        let mut advice = Vec::new();
        for site in self.sites.iter().filter(|site| self.is_notable(site)) {
            advice.extend(rules.iter().filter_map(|&(rule, judge)| advise(rule, site, judge(self, site))));
        }
        let longest_wait = self.sites.iter().max_by_key(|site| site.all_waiting());
        advice.extend(longest_wait.and_then(|site| advise("crowding", site, self.crowding(site))));
        advice
    }

    fn is_notable(&self, site: &Site) -> bool {
        let time_of = |pe| self.pes[pe].elapsed as f64 * f64::from(self.pes[pe].callers);
        site.by_pe.iter().any(|(pe, effort)| effort.time as f64 > NOTABLE * time_of(pe))
    }

    fn name(&self, Word { pe, address }: &Word) -> String {
        self.symbols.name_symmetric(address) + &pe.map(|pe| format!(" on PE {pe}")).unwrap_or_default()
    }

    /// The word that most calls go to, if several threads contend for it, and its share of them.
    fn contended(&self, site: &Site, least_share: f64) -> Option<(String, String)> {
        let (word, contention) = site.words.iter().max_by_key(|(_, contention)| contention.calls)?;
        let share = contention.calls as f64 / site.calls() as f64;
        // With few PEs, even one word on each gives each a large share.
        let fair_share = if word.pe.is_some() { 1.0 / self.pes.len() as f64 } else { 0.0 };
        let is_one_of_many = site.words.keys().filter(|other| other.address == word.address).count() > 1;
        let is_hot = share >= least_share && (!is_one_of_many || share > 1.5 * fair_share);
        (is_hot && contention.threads > 1).then(|| (self.name(word), percent(share.min(1.0))))
    }

    fn hot_word(&self, site: &Site) -> Verdict {
        let is_atomic = matches!(site.kind, Kind::Update | Kind::Fetch) && site.calls() >= MANY;
        let (word, share) = self.contended(site, 0.2).filter(|_| is_atomic)?;
        let remedy = "Combine the updates on each PE first, or spread them over more words";
        Some((
            format!("{share} of {} calls of {} go to one word, {word}", count(site.calls()), site.routine),
            remedy.into(),
        ))
    }

    fn small_blocking(&self, site: &Site) -> Verdict {
        let small: u64 = site.sizes[..LARGE].iter().sum();
        let remote = (small as f64 * site.share_by(|route| !route.is_mapped)) as u64;
        let remedy = match site.kind {
            _ if remote < MANY || small * 2 < site.calls() => return None,
            Kind::Get => "Get more at a time, or start many _nbi gets and then quiet once",
            Kind::Fetch => "Use an atomic that does not fetch, or the _nbi form and one quiet for many",
            _ => return None,
        };
        let each = duration(site.time() as f64 / 1e9 / remote as f64);
        Some((
            format!("{} small calls of {} each wait for a round trip of {each}", count(remote), site.routine),
            remedy.into(),
        ))
    }

    fn lone_quiet(&self, site: &Site) -> Verdict {
        (site.lone_quiets >= MANY && site.lone_quiets * 2 > site.calls()).then(|| {
            let remedy = "Quiet once after many puts; for order alone, use a fence or a put with a signal";
            (
                format!("{} calls of {} each complete a single put", count(site.lone_quiets), site.routine),
                remedy.into(),
            )
        })
    }

    fn hot_lock(&self, site: &Site) -> Verdict {
        let is_lock = site.kind == Kind::Lock && site.calls() >= 4 * site.by_pe.len() as u64;
        let (lock, share) = self.contended(site, 0.5).filter(|_| is_lock && site.time() > SHORTEST_DELAY)?;
        let time = percent(site.time() as f64 / self.job_time as f64);
        let remedy = "Use an atomic or one lock for each part of the data, or hold it for less time";
        Some((
            format!("PEs queue for {time} of the time, in {share} of the calls for one lock, {lock}"),
            remedy.into(),
        ))
    }

    fn hot_pe(&self, site: &Site) -> Verdict {
        let (pe, &calls) = site.targets.iter().max_by_key(|&(_, calls)| calls)?;
        let share = calls as f64 / site.calls() as f64;
        let is_hot = site.by_pe.len() > 2
            && site.calls() >= MANY
            && share > (3.0 / self.pes.len() as f64).clamp(0.25, 0.75);
        (is_hot && self.hot_word(site).is_none()).then(|| {
            let finding =
                format!("{} of the calls of {} go to PE {pe}", percent(share.min(1.0)), site.routine);
            (finding, "Spread the data over the PEs, or use a collective".into())
        })
    }

    fn late_pe(&self, site: &Site) -> Verdict {
        let (pe, late) = site.latecomers.iter().max_by_key(|(_, late)| late.time)?;
        let (meetings, waited) =
            site.latecomers.values().fold((0, 0), |(calls, time), of| (calls + of.calls, time + of.time));
        let is_always = late.calls >= 3 && late.calls * 4 >= meetings * 3 && late.time * 4 >= waited * 3;
        let share = site.all_waiting() as f64 / self.job_time as f64;
        (is_always && share > 2.0 * NOTABLE && site.all_waiting() > SHORTEST_DELAY).then(|| {
            let how_often = format!("{} of {meetings} sampled calls of {}", late.calls, site.routine);
            let finding = format!(
                "PE {pe} comes last in {how_often}, and waiting there takes {} of the time",
                percent(share)
            );
            (finding, format!("Move work from PE {pe} to the others"))
        })
    }

    fn slow_route(&self, site: &Site) -> Verdict {
        let is_slow = |route: &Route| route.is_to_neighbour && !route.is_mapped;
        let (route, _) =
            site.routes.iter().filter(|(route, _)| is_slow(route)).max_by_key(|&(_, calls)| calls)?;
        let remedy = match (route.name.as_str(), route.is_to_statics) {
            ("vader", true) => {
                "Move the variable to the heap, or see with SHMEM_DEBUG=1 why statics are not shared"
            }
            ("vader", false) => "See with -mca btl_base_verbose 10 why the heap is not mapped",
            ("ucx", true) => "Move the variable to the heap, or use -mca spml yoda",
            ("ucx", false) => "Let UCX_TLS include sm, or use -mca spml yoda",
            _ => "Let -mca btl include vader",
        };
        let finding = format!(
            "{} reaches PEs of its own host by {}, and not through shared memory",
            site.routine, route.name
        );
        (site.share_by(is_slow) >= 0.25).then(|| (finding, remedy.into()))
    }

    /// `site` is where the PEs wait longest.
    fn crowding(&self, site: &Site) -> Verdict {
        let threads_of = |pe: &Pe| pe.cpus.busy_threads.max(pe.callers) as usize;
        let mut hosts = BTreeMap::<_, (usize, BTreeSet<u32>)>::new();
        for pe in self.pes.values().filter(|pe| !pe.cpus.allowed.is_empty()) {
            let (threads, cpus) = hosts.entry(pe.host).or_default();
            *threads += threads_of(pe);
            cpus.extend(&pe.cpus.allowed);
        }
        let cpus = |count: usize| if count == 1 { "1 CPU".into() } else { format!("{count} CPUs") };
        let wait = format!("and PEs wait longest in this {}", site.routine);
        let is_confined = |pe: &Pe| (1..threads_of(pe)).contains(&pe.cpus.allowed.len());
        if let Some((number, pe)) = self.pes.iter().find(|(_, pe)| is_confined(pe)) {
            let (threads, allowed) = (threads_of(pe), cpus(pe.cpus.allowed.len()));
            let remedy = format!("Use fewer threads, or --bind-to core:{threads} or none");
            return Some((format!("PE {number} runs {threads} threads on {allowed}, {wait}"), remedy));
        }
        let (&host, (threads, allowed)) = hosts.iter().find(|(_, (threads, cpus))| *threads > cpus.len())?;
        let finding = format!(
            "{} runs {threads} threads on {}, {wait}",
            self.hosts[host as usize],
            cpus(allowed.len())
        );
        Some((finding, "Start fewer PEs or threads on each host".into()))
    }
}
