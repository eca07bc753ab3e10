//! Adds up the PEs' records as they arrive.

use super::{
    advice,
    profile::{self, FORMAT, Profile},
    sites::{Effort, Site, Sites},
    trace::Trace,
};
use crate::{
    groups::Groups,
    record::{Cpus, Kind, Meeting, Record, SIZE_CLASSES, Traffic},
};
use oshmem_tool::{Algorithm, stack::Symbols};
use std::{cmp::Reverse, collections::BTreeMap};

pub struct Job {
    pub program: String,
    pub host_of: Vec<u32>,
    pub host_names: Vec<String>,
    pub stopped_by: Option<String>,
}

pub struct Merger<'a> {
    job: Job,
    symbols: &'a dyn Symbols,
    groups: Groups,
    pes: BTreeMap<u32, Pe>,
    sites: Sites<'a>,
    traffic: Vec<Vec<Traffic>>,
    meetings: BTreeMap<(u64, u64), Attendance>,
    /// Calls, by all else.
    algorithms: BTreeMap<Algorithm, u64>,
    trace: Trace,
}

pub struct Pe {
    pub host: u32,
    pub elapsed: u64,
    pub callers: u32,
    pub cpus: Cpus,
}

/// One collective, as all its members saw it.
struct Attendance {
    absent: u32,
    holds_all: bool,
    /// The member that spent least time in it came last.
    last: (u64, u32),
    by_site: BTreeMap<usize, Effort>,
}

impl<'a> Merger<'a> {
    pub fn new(job: Job, symbols: &'a dyn Symbols) -> Self {
        let groups = Groups::of(&job.host_of);
        let (sites, traffic) = (Sites::new(symbols), vec![vec![Traffic::default(); groups.len]; groups.len]);
        let (pes, meetings, algorithms, trace) = Default::default();
        Self { job, symbols, groups, pes, sites, traffic, meetings, algorithms, trace }
    }

    pub fn add(&mut self, pe: u32, record: Record) {
        let Record { elapsed, callers, cpus, sites, traffic, meetings, algorithms, mut spans, offsets } =
            record;
        let host = self.job.host_of[pe as usize];
        self.pes.insert(pe, Pe { host, elapsed, callers, cpus });
        let indices: BTreeMap<_, _> =
            sites.into_iter().map(|site| (site.id, self.sites.add(pe, site))).collect();
        for (all, more) in self.traffic[self.groups.of_pe[pe as usize]].iter_mut().zip(traffic) {
            all.calls += more.calls;
            all.bytes = all.bytes.saturating_add(more.bytes);
        }
        for meeting in meetings {
            indices.get(&meeting.site).inspect(|&&site| self.attend(pe, site, meeting));
        }
        for algorithm in algorithms {
            *self.algorithms.entry(Algorithm { calls: 0, ..algorithm }).or_default() += algorithm.calls;
        }
        spans.retain_mut(|span| indices.get(&span.site).map(|&index| span.site = index as u32).is_some());
        self.trace.add(pe, host, spans, offsets);
    }

    fn attend(&mut self, pe: u32, site: usize, Meeting { name, members, holds_all, time, .. }: Meeting) {
        let first = || Attendance { absent: members, holds_all, last: (time, pe), by_site: BTreeMap::new() };
        let attendance = self.meetings.entry(name).or_insert_with(first);
        attendance.absent = attendance.absent.saturating_sub(1);
        attendance.last = attendance.last.min((time, pe));
        attendance.by_site.entry(site).or_default().add(1, time);
    }

    fn find_latecomers(&mut self) {
        for Attendance { last: (cost, pe), holds_all, by_site, .. } in
            self.meetings.values().filter(|seen| seen.absent == 0)
        {
            for (&index, Effort { calls, time }) in by_site {
                let site = &mut self.sites.all[index];
                site.sampled.add(*calls, calls * cost);
                if *holds_all {
                    site.latecomers.entry(*pe).or_default().add(1, time - calls * cost);
                }
            }
        }
    }

    fn describe_pe(&self, pe: u32, &Pe { host, elapsed, callers, .. }: &Pe) -> profile::Pe {
        let (mut waiting, mut moving) = (0, 0);
        for (site, &effort) in self.sites.all.iter().filter_map(|site| Some((site, site.by_pe.get(&pe)?))) {
            waiting += site.waiting(effort);
            moving += effort.time - site.waiting(effort);
        }
        let mean = |time| time as f64 / 1e9 / f64::from(callers.max(1));
        profile::Pe {
            pe,
            host,
            group: self.groups.of_pe[pe as usize],
            threads: callers,
            seconds: elapsed as f64 / 1e9,
            moving_seconds: mean(moving),
            waiting_seconds: mean(waiting),
        }
    }

    fn describe_traffic(&self) -> profile::Traffic {
        let matrix = |field: fn(&Traffic) -> u64| {
            self.traffic.iter().map(|row| row.iter().map(field).collect()).collect()
        };
        let groups = self.groups.names(&self.job.host_names);
        profile::Traffic { groups, calls: matrix(|to| to.calls), bytes: matrix(|to| to.bytes) }
    }

    pub fn finish(mut self) -> (Profile, Trace) {
        self.find_latecomers();
        let pes: Vec<_> = self.pes.iter().map(|(&pe, recorded)| self.describe_pe(pe, recorded)).collect();
        let job_time = self.pes.values().map(|pe| pe.elapsed * u64::from(pe.callers)).sum::<u64>().max(1);
        let (traffic, (busiest_pe, imbalance)) = (self.describe_traffic(), imbalance(&pes));
        let mut sites = self.sites.all;
        self.trace.names = sites.iter().map(|site| (site.routine.clone(), site.place())).collect();
        sites.sort_by_cached_key(|site| Reverse(site.time()));
        let (time, waiting): (u64, u64) =
            (sites.iter().map(Site::time).sum(), sites.iter().map(Site::all_waiting).sum());
        let Job { program, host_of, host_names: hosts, stopped_by } = self.job;
        let n_pes = host_of.len() as u32;
        let profile = Profile {
            format: FORMAT,
            program,
            n_pes,
            stopped_by,
            missing_pes: (0..n_pes).filter(|pe| !self.pes.contains_key(pe)).collect(),
            seconds: pes.iter().map(|pe| pe.seconds).fold(0.0, f64::max),
            moving_share: (time - waiting) as f64 / job_time as f64,
            waiting_share: waiting as f64 / job_time as f64,
            imbalance,
            busiest_pe,
            pes,
            traffic,
            sites: sites.iter().map(|site| site.describe(job_time)).collect(),
            sizes: sizes(&sites),
            algorithms: self
                .algorithms
                .into_iter()
                .map(|(algorithm, calls)| Algorithm { calls, ..algorithm })
                .collect(),
            advice: advice::Evidence {
                sites: &sites,
                pes: &self.pes,
                hosts: &hosts,
                job_time,
                symbols: self.symbols,
            }
            .advice(),
            hosts,
        };
        (profile, self.trace)
    }
}

/// The PE that is busy longest, where busy is not waiting, and by what share it exceeds the mean.
fn imbalance(pes: &[profile::Pe]) -> (u32, f64) {
    let busy = |pe: &profile::Pe| (pe.seconds - pe.waiting_seconds).max(1e-9);
    let mean = pes.iter().map(busy).sum::<f64>() / pes.len() as f64;
    let busiest = pes.iter().max_by(|a, b| busy(a).total_cmp(&busy(b)));
    busiest.map_or((0, 0.0), |pe| (pe.pe, (busy(pe) / mean - 1.0).max(0.0)))
}

fn sizes(sites: &[Site]) -> Vec<profile::Size> {
    let size = |class: usize| {
        let of = |kinds: &[Kind]| {
            sites.iter().filter(|site| kinds.contains(&site.kind)).map(|site| site.sizes[class]).sum()
        };
        profile::Size {
            up_to: 1 << class,
            puts: of(&[Kind::Put]),
            gets: of(&[Kind::Get, Kind::DeferredGet]),
            atomics: of(&[Kind::Update, Kind::Fetch]),
            collectives: of(&[Kind::Collective]),
        }
    };
    (0..SIZE_CLASSES)
        .map(size)
        .filter(|size| size.puts + size.gets + size.atomics + size.collectives > 0)
        .collect()
}
