//! System V segments that PEs were killed too soon to remove. UCX makes some as it starts.
#![allow(unsafe_code)]

use std::fs;

use nix::time::{ClockId, clock_gettime};
use nix::unistd::Pid;

/// The clock that the kernel stamps segments with, in seconds.
pub fn now() -> i64 {
    clock_gettime(ClockId::CLOCK_REALTIME_COARSE).expect("Linux has this clock").tv_sec()
}

/// Removes the segments that `pes` made, if they have no key and no user. `since` rules out earlier
/// processes with the same ids.
pub fn remove(pes: &[Pid], since: i64) {
    for line in fs::read_to_string("/proc/sysvipc/shm").unwrap_or_default().lines() {
        let fields: Vec<i64> = line.split_whitespace().map_while(|field| field.parse().ok()).collect();
        if let [key, id, _, _, creator, _, users, _, _, _, _, _, _, made, ..] = fields[..]
            && (key, users) == (libc::IPC_PRIVATE.into(), 0)
            && made >= since
            && pes.contains(&Pid::from_raw(creator as i32))
        {
            // SAFETY: IPC_RMID reads no buffer. It fails only for a segment that has gone, or is not ours.
            unsafe { libc::shmctl(id as i32, libc::IPC_RMID, std::ptr::null_mut()) };
        }
    }
}
