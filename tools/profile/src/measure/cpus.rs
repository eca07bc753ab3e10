//! How many of this process's threads compute, and on which CPUs they may.

use crate::record::Cpus;
use nix::{
    sched::{CpuSet, sched_getaffinity},
    unistd::Pid,
};
use std::fs;

/// A thread is busy if it has run for at least one part in so many of the busiest one's time.
const IDLE_RATIO: u64 = 4;

pub fn survey() -> Cpus {
    let threads: Vec<_> =
        fs::read_dir("/proc/self/task").into_iter().flatten().flatten().filter_map(thread).collect();
    let longest = threads.iter().map(|&(time, _)| time).max().unwrap_or(0);
    let is_allowed = |&cpu: &usize| threads.iter().any(|(_, cpus)| cpus.is_set(cpu) == Ok(true));
    Cpus {
        busy_threads: threads.iter().filter(|&&(time, _)| time > longest / IDLE_RATIO).count() as u32,
        allowed: (0..CpuSet::count()).filter(is_allowed).map(|cpu| cpu as u32).collect(),
    }
}

/// The time that one of the program's threads has run for, and its CPUs.
fn thread(task: fs::DirEntry) -> Option<(u64, CpuSet)> {
    let read = |file| fs::read_to_string(task.path().join(file)).ok();
    read("comm").filter(|name| !name.starts_with("oshmem-"))?;
    let id = Pid::from_raw(task.file_name().to_str()?.parse().ok()?);
    Some((read("schedstat")?.split(' ').next()?.parse().ok()?, sched_getaffinity(id).ok()?))
}
