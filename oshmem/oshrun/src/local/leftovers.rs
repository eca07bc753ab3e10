//! System V segments that PEs were killed too soon to remove. UCX makes some as it starts.
#![allow(unsafe_code)]

use std::fs;

use nix::time::{ClockId, clock_gettime};
use nix::unistd::{Pid, geteuid};

/// Process ids are used again, so a segment is a PE's only if it was made while that PE lived.
pub struct Leftovers {
    began: i64,
    ended: Vec<(Pid, i64)>,
}

impl Leftovers {
    /// Call this before the first PE starts.
    pub fn watch() -> Self {
        Self { began: now(), ended: Vec::new() }
    }

    pub fn note_exit(&mut self, pe: Pid) {
        self.ended.push((pe, now()));
    }

    pub fn remove(&self) {
        for id in fs::read_to_string("/proc/sysvipc/shm")
            .unwrap_or_default()
            .lines()
            .filter_map(|line| self.left_in(line))
        {
            // SAFETY: IPC_RMID reads no buffer.
            unsafe { libc::shmctl(id, libc::IPC_RMID, std::ptr::null_mut()) };
        }
    }

    /// The segment that `line` lists, if a PE made it, and it has no key and no user.
    fn left_in(&self, line: &str) -> Option<i32> {
        let fields: Vec<i64> = line.split_whitespace().map_while(|field| field.parse().ok()).collect();
        let [key, id, _, _, maker, _, users, _, _, makers_user, _, _, _, made, ..] = fields[..] else {
            return None;
        };
        let is_maker =
            |&(pe, ended): &(Pid, i64)| maker == pe.as_raw().into() && (self.began..=ended).contains(&made);
        let is_ours = makers_user == geteuid().as_raw().into() && self.ended.iter().any(is_maker);
        (is_ours && (key, users) == (libc::IPC_PRIVATE.into(), 0)).then_some(id as i32)
    }
}

/// The clock that the kernel stamps segments with, in seconds.
fn now() -> i64 {
    clock_gettime(ClockId::CLOCK_REALTIME_COARSE).expect("Linux has this clock").tv_sec()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unused_segment_that_a_pe_made_in_its_life_is_left_over() {
        let leftovers = Leftovers { began: 100, ended: vec![(Pid::from_raw(42), 200)] };
        let left = |[key, maker, users, user, made]: [u32; 5]| {
            leftovers.left_in(&format!("{key} 7 600 4096 {maker} 0 {users} 65000 0 {user} 0 0 0 {made} 0 0"))
        };
        let me = geteuid().as_raw();
        assert_eq!([100, 200].map(|made| left([0, 42, 0, me, made])), [Some(7); 2]);
        let kept = [
            [5, 42, 0, me, 150],
            [0, 43, 0, me, 150],
            [0, 42, 1, me, 150],
            [0, 42, 0, me + 1, 150],
            [0, 42, 0, me, 99],
            [0, 42, 0, me, 201],
        ];
        assert_eq!(kept.map(left), [None; 6]);
    }
}
