//! A decision that all members of a team share. The safe API's soundness rests on it: whatever other
//! collectives a program has mismatched, none of them can take these messages.

use super::{Scope, mailbox::Channel};
use crate::{Call, Team};

/// Merges the members' records in log n rounds. All get the same result if `merge` is commutative,
/// associative and idempotent.
pub fn consensus(
    call: Call,
    team: Team,
    mut record: Vec<u8>,
    merge: impl Fn(&[u8], &[u8]) -> Vec<u8>,
) -> Vec<u8> {
    let group = Scope::Team(team).group(call);
    let size = group.members.len();
    for distance in (0..).map(|round| 1 << round).take_while(|&distance| distance < size) {
        let [to, from] = [distance, size - distance].map(|ahead| (group.rank + ahead) % size);
        group.send_on(Channel::Consensus, to, record.as_slice().into(), false);
        record = merge(&record, group.take_from(Channel::Consensus, from).as_ref());
    }
    record
}
