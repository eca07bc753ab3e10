//! This PE's neighbours in the tree, and the collectives over it.

use super::{Messenger, Table};
use crate::Error;

/// Makes one contribution to a reduction out of two.
pub type Merge<'a> = dyn Fn(&[u8], &[u8]) -> Vec<u8> + 'a;

pub enum Tree {
    Member {
        leader: u32,
    },
    Leader {
        /// PE 0 has none.
        parent: Option<u32>,
        /// The leaders of other hosts.
        children: Vec<u32>,
        /// In rising order.
        members: Vec<u32>,
    },
}

/// Sends `message` to `parent`, and gives its answer. The root answers itself.
fn consult(net: &mut dyn Messenger, parent: Option<u32>, message: Vec<u8>) -> Result<Vec<u8>, Error> {
    let Some(parent) = parent else { return Ok(message) };
    net.send(&[parent], &message)?;
    Ok(net.receive(Some(parent))?.1)
}

impl Tree {
    pub fn all_reduce(&self, net: &mut dyn Messenger, mine: &[u8], merge: &Merge) -> Result<Vec<u8>, Error> {
        let (parent, below) = match self {
            Self::Member { leader } => (Some(*leader), Vec::new()),
            // Other hosts have further to go, so they are told first.
            Self::Leader { parent, children, members } => (*parent, [&children[..], members].concat()),
        };
        let mut merged = mine.to_vec();
        for &pe in &below {
            merged = merge(&merged, &net.receive(Some(pe))?.1);
        }
        let result = consult(net, parent, merged)?;
        net.send(&below, &result)?;
        Ok(result)
    }

    /// A barrier of the whole job that gives the records of this host's PEs, in their order.
    pub fn gather_on_host(
        &self,
        net: &mut dyn Messenger,
        pe: u32,
        mine: Vec<u8>,
        host_size: u32,
    ) -> Result<Table, Error> {
        let (parent, children, members) = match self {
            &Self::Member { leader } => {
                let table = consult(net, Some(leader), mine)?;
                return Table::decode(&table, host_size as usize).ok_or(Error::Malformed(leader));
            }
            Self::Leader { parent, children, members } => (*parent, children, members),
        };
        let table = Table::new(&gather(net, pe, mine, members)?);
        children.iter().try_for_each(|&child| net.receive(Some(child)).map(drop))?;
        consult(net, parent, Vec::new())?;
        net.send(children, &[])?;
        net.send(members, table.bytes())?;
        Ok(table)
    }
}

/// For the leader `pe`: the next message of each member and its own, in the order of their PEs.
pub fn gather(
    net: &mut dyn Messenger,
    pe: u32,
    mine: Vec<u8>,
    members: &[u32],
) -> Result<Vec<Vec<u8>>, Error> {
    let receive = |&member: &u32| Ok(net.receive(Some(member))?.1);
    let mut messages: Vec<_> = members.iter().map(receive).collect::<Result<_, Error>>()?;
    messages.insert(members.partition_point(|&member| member < pe), mine);
    Ok(messages)
}
