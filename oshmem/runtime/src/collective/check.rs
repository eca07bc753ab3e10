//! `oshmem_check`: before a collective, its members tell the first of them what they have called.
#![allow(unsafe_code)]

use super::{Scope, group::Group};
use crate::{Call, Team, fatal, session};
use std::fmt::Arguments;

/// The longs that every pSync has, whichever collective it is for.
pub const SYNC_SIZE: usize = 128;

/// Ends the job unless every member of `team` is in the same call, with the same `details`.
pub fn agree(call: Call, team: Team, details: Arguments<'_>) {
    Scope::Team(team).group(call).agree(call, details);
}

/// Merges the members' records, in log n rounds of messages that no other collective can take.
/// All get the same result if `merge` is commutative, associative and idempotent.
pub fn consensus(
    call: Call,
    team: Team,
    mut record: Vec<u8>,
    merge: impl Fn(&[u8], &[u8]) -> Vec<u8>,
) -> Vec<u8> {
    let group = Scope::Team(team).group(call);
    let (size, tag, mut theirs) = (group.members.len(), group.tag.child("consensus"), Vec::new());
    for distance in (0..).map(|round| 1 << round).take_while(|&distance| distance < size) {
        let [to, from] = [distance, size - distance].map(|ahead| group.pe((group.rank + ahead) % size));
        group.session.send_message(to, tag, record.as_slice().into(), false);
        group.session.receive_message(from, tag, &mut theirs);
        record = merge(&record, &theirs);
    }
    record
}

#[inline]
pub(crate) fn agree_if_asked(call: Call, team: Team, details: Arguments<'_>) {
    if session::current(call).process.settings().check {
        agree(call, team, details);
    }
}

impl Group {
    #[cold]
    pub(super) fn agree(&self, call: Call, details: Arguments<'_>) {
        let (session, tag, mut message) = (self.session, self.tag.child("check"), Vec::new());
        let mine = format!("{call} {details}");
        let mine = mine.trim_end();
        if self.rank != 0 {
            session.send_message(self.pe(0), tag, mine.as_bytes().into(), false);
            return session.receive_message(self.pe(0), tag, &mut message);
        }
        let others = || (1..self.members.len()).map(|rank| self.pe(rank));
        for pe in others() {
            session.receive_message(pe, tag, &mut message);
            if message != mine.as_bytes() {
                let (me, theirs) = (self.pe(0), String::from_utf8_lossy(&message));
                fatal(
                    call,
                    format_args!(
                        "{me} called {mine}, but {pe} called {theirs}; every PE must make the same call"
                    ),
                );
            }
        }
        others().for_each(|pe| session.send_message(pe, tag, mca_abi::Source::EMPTY, false));
    }
}

/// Nothing ever writes a pSync, so it must still be all `SHMEM_SYNC_VALUE`.
#[cold]
pub(super) fn sync_array(call: Call, psync: *const u8) {
    session::current(call).symmetric(call, "pSync", psync, SYNC_SIZE * size_of::<i64>());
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
