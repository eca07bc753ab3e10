//! How large the heap is when the user has not said.

use crate::process::Process;
use nix::sys::{
    resource::{Resource, getrlimit},
    sysinfo::sysinfo,
};
use std::{fs, path::Path};

/// For memory that is resident whether it is used or not.
const MODEST: usize = 256 << 20;
/// Untouched pages cost nothing, so one PE may use more than its share.
const GENEROUS: usize = 4 << 30;
/// glibc reserves 64 MiB for each thread that allocates, and two of ours have yet to start.
const ARENAS: usize = 2 * (64 << 20);

pub fn heap_size(process: &Process, is_pinned: bool) -> usize {
    let settings = process.settings();
    if let Some(size) = settings.symmetric_size {
        return size.0;
    }
    let pes = process.neighbours().len();
    let memory = sysinfo().map_or(usize::MAX, |system| system.ram_total() as usize).min(cgroup_limit());
    let wanted = if is_pinned || settings.huge_pages {
        MODEST.min(memory / pes)
    } else {
        (memory / pes).max(GENEROUS)
    };
    // A PE may map every neighbour's heap, and half of its address space is left for the program.
    wanted.min((free_address_space() / 2 / pes).saturating_sub(settings.workspace_size.0).max(1 << 20))
}

/// What `ulimit -v` leaves, once our threads have started.
fn free_address_space() -> usize {
    let limit = getrlimit(Resource::RLIMIT_AS).map_or(usize::MAX, |(soft, _)| soft as usize);
    let statm = fs::read_to_string("/proc/self/statm").unwrap_or_default();
    let pages: usize = statm.split(' ').next().and_then(|pages| pages.parse().ok()).unwrap_or(0);
    limit.saturating_sub(pages * super::executable::page_size() + ARENAS)
}

/// The tightest memory limit on this process's cgroup and those above it, in either version.
fn cgroup_limit() -> usize {
    let memberships = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let limits = memberships.lines().filter_map(|line| {
        let (root, file, group) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", group] => ("/sys/fs/cgroup", "memory.max", group),
            [_, "memory", group] => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes", group),
            _ => return None,
        };
        let limit = |group: &Path| {
            fs::read_to_string(format!("{root}{}/{file}", group.display())).ok()?.trim().parse().ok()
        };
        Path::new(group).ancestors().filter_map(limit).min()
    });
    limits.min().unwrap_or(usize::MAX)
}
