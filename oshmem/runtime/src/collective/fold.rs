//! A reduction of private memory, which a component cannot do. It shares the channel of
//! [`consensus`](super::consensus), and so must follow one in which the members agreed on it.

use super::{Scope, kernels::Reduction, mailbox::Channel};
use crate::{Call, Team};
use mca_abi::Dest;

/// Combines the members' `data` up a binomial tree in rank order, and hands the result back down.
pub fn fold(call: Call, team: Team, data: Dest<'_>, reduction: &Reduction) {
    let group = Scope::Team(team).group(call);
    let (rank, size) = (group.rank, group.members.len());
    let children = (0..rank.trailing_zeros()).map(|bit| rank + (1 << bit)).filter(|&child| child < size);
    for child in children.clone() {
        reduction.kernel.combine(
            data,
            data.source(),
            group.take_from(Channel::Consensus, child).as_ref().into(),
        );
    }
    if rank > 0 {
        let parent = rank & (rank - 1);
        group.send_on(Channel::Consensus, parent, data.source(), false);
        data.copy_from(group.take_from(Channel::Consensus, parent).as_ref());
    }
    children.rev().for_each(|child| group.send_on(Channel::Consensus, child, data.source(), false));
}
