//! `oshmem_check`: before a collective, its members tell the first of them what they have called.
#![allow(unsafe_code)]

use super::{Scope, group::Group, mailbox::Channel};
use crate::{Call, Team, fatal, mistake::call_site, session};
use std::fmt::Arguments;

/// The longs that every pSync has, whichever collective it is for.
pub const SYNC_SIZE: usize = 128;

/// The answer to a member that disagrees. It says where it is, and waits for the job to end.
const WHERE: &[u8] = b"?";

/// Ends the job unless every member of `team` is in the same call, with the same `details`.
pub fn agree(call: Call, team: Team, details: Arguments<'_>) {
    Scope::Team(team).group(call).agree(call, details);
}

#[inline]
pub(crate) fn agree_if_asked(call: Call, team: Team, details: Arguments<'_>) {
    if session::current(call).groups.is_checked {
        agree(call, team, details);
    }
}

impl Group {
    #[cold]
    pub(super) fn agree(&self, call: Call, details: Arguments<'_>) {
        let mine = format!("{call} {details}");
        let mine = mine.trim_end();
        if self.rank != 0 {
            self.send_on(Channel::Check, 0, mine.as_bytes().into(), false);
            while self.take_from(Channel::Check, 0).as_ref() == WHERE {
                self.send_on(Channel::Check, 0, call_site().as_bytes().into(), false);
            }
            return;
        }
        for rank in 1..self.members.len() {
            let message = self.take_from(Channel::Check, rank);
            if message.as_ref() != mine.as_bytes() {
                let (me, pe, theirs) = (self.pe(0), self.pe(rank), String::from_utf8_lossy(message.as_ref()));
                self.send_on(Channel::Check, rank, WHERE.into(), false);
                let site = self.take_from(Channel::Check, rank);
                let site = String::from_utf8_lossy(site.as_ref());
                fatal(
                    call,
                    format_args!(
                        "{me} called {mine}, but {pe} called {theirs}{site}; every PE must make the same call"
                    ),
                );
            }
        }
        (1..self.members.len())
            .for_each(|rank| self.send_on(Channel::Check, rank, mca_abi::Source::EMPTY, false));
    }
}

/// Nothing ever writes a pSync, so it must still be all `SHMEM_SYNC_VALUE`.
#[cold]
pub(super) fn sync_array(call: Call, psync: *const u8) {
    session::current(call).router.symmetric.check(call, "pSync", psync, SYNC_SIZE * size_of::<i64>());
    // SAFETY: that much is symmetric memory. Fortran's is aligned to 4 bytes only.
    let element = |index| unsafe { psync.cast::<i64>().add(index).read_unaligned() };
    if let Some(index) = (0..SYNC_SIZE).find(|&index| element(index) != 0) {
        fatal(
            call,
            format_args!(
                "pSync[{index}] is {}; set every element to SHMEM_SYNC_VALUE before its first use",
                element(index)
            ),
        );
    }
}
