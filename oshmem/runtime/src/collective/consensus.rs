//! A decision that all members of a team share. The safe API's soundness rests on it: whatever other
//! collectives a program has mismatched, none of them can take these messages.

use super::{Scope, group::Group, mailbox::Channel};
use crate::{Call, Team};

/// Merges the members' records in log n rounds. All get the same result if `merge` is commutative,
/// associative and idempotent.
pub fn consensus(
    call: Call,
    team: Team,
    record: Vec<u8>,
    merge: impl Fn(&[u8], &[u8]) -> Vec<u8>,
) -> Vec<u8> {
    Scope::Team(team).group(call).consensus(record, merge)
}

impl Group {
    pub(super) fn consensus(&self, mut record: Vec<u8>, merge: impl Fn(&[u8], &[u8]) -> Vec<u8>) -> Vec<u8> {
        let size = self.members.len();
        for distance in (0..).map(|round| 1 << round).take_while(|&distance| distance < size) {
            let [to, from] = [distance, size - distance].map(|ahead| (self.rank + ahead) % size);
            self.send_on(Channel::Consensus, to, record.as_slice().into(), false);
            record = merge(&record, self.take_from(Channel::Consensus, from).as_ref());
        }
        record
    }
}
