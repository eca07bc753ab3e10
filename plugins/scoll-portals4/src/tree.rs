//! One member's node of a group's tree. Every collective goes up to rank 0 and down again.
//!
//! So no put needs an invitation. A child puts again only after this member has passed the last result
//! down, and the parent only after this member has entered the next call.

use crate::{
    chain::{Chain, Target},
    interface::{Inbox, Interface, Outbox, Triggers},
};
use mca_abi::{Dest, Source};
use scoll::{Group, GroupHandle, Waiter};
use std::{
    ops::Range,
    sync::{
        Arc,
        atomic::{Ordering, fence},
    },
};

/// A node's memory is slots: its own operand, the result, and one for each child.
const OWN: usize = 0;
const RESULT: usize = 1;
const CHILDREN: usize = 2;

#[derive(Clone, Copy)]
pub struct Shape {
    pub radix: u32,
    pub slot_len: usize,
}

/// What a member passes up.
#[derive(Clone, Copy)]
pub enum Ascent {
    /// The data of this rank, if that is in its subtree.
    From(u32),
    /// Its operand and its children's, combined by a Portals operation on a Portals type.
    Combined((u8, u8)),
}

struct Boxes {
    outbox: Outbox,
    from_children: Inbox,
    /// Counts the operands that have been combined with this member's.
    from_self: Inbox,
    from_parent: Inbox,
    memory: Dest<'static>,
    _triggers: Triggers,
}

pub struct Node {
    boxes: Boxes,
    shape: Shape,
    rank: u32,
    me: portals_sys::Process,
    /// At the root, this is its own inbox for the result.
    parent: Target,
    children: Vec<Target>,
    waiter: Waiter,
}

impl Boxes {
    fn new(
        interface: &Arc<Interface>,
        group: GroupHandle<'_>,
        slot_len: usize,
        children: usize,
    ) -> Result<Self, String> {
        let _triggers = Triggers::reserve(interface, 2 * children + 1)?;
        let memory = group.reserve((CHILDREN + children) * slot_len);
        if memory.is_empty() {
            return Err("oshmem_workspace_size is used up".into());
        }
        let inbox = || Inbox::new(interface, memory);
        Ok(Self {
            outbox: Outbox::new(interface, memory)?,
            from_children: inbox()?,
            from_self: inbox()?,
            from_parent: inbox()?,
            memory,
            _triggers,
        })
    }
}

impl Node {
    /// Every member calls this at once. If any lacks something, all fail, and rank 0 learns what.
    pub fn bind(
        interface: &Arc<Interface>,
        group: GroupHandle<'static>,
        waiter: Waiter,
        shape: Shape,
    ) -> Result<Self, String> {
        let (rank, size) = (group.shape().rank, group.shape().size);
        let first_child = rank.saturating_mul(shape.radix).saturating_add(1);
        let (children, parent) = (
            first_child..first_child.saturating_add(shape.radix).min(size),
            rank.checked_sub(1).map(|rank| rank / shape.radix),
        );
        let mut boxes = Boxes::new(interface, group, shape.slot_len, children.len());
        let target = |rank, match_bits, slot| Target {
            process: interface.address_of(group.pe_of(rank)),
            match_bits,
            offset: slot * shape.slot_len,
        };

        // A message has the match bits of its sender's inbox, and then the words of a failure, if there is one.
        let tell = |to, boxes: &Result<Boxes, String>, inbox: fn(&Boxes) -> &Inbox| {
            let (bits, failure) =
                boxes.as_ref().map_or_else(|failure| (0, &**failure), |boxes| (inbox(boxes).match_bits, ""));
            group.send(to, [&bits.to_le_bytes(), failure.as_bytes()].concat()[..].into());
        };
        let hear = |from, boxes: &mut Result<Boxes, String>| {
            let (message, mut failure) = (group.take(from), Vec::new());
            message.bytes().skip(size_of::<u64>()).append_to(&mut failure);
            if !failure.is_empty() {
                *boxes = Err(String::from_utf8_lossy(&failure).into());
            }
            u64::from_le_bytes(message.bytes().read())
        };
        let targets = children.clone().map(|child| target(child, hear(child, &mut boxes), RESULT)).collect();
        let above = parent.map(|parent| {
            tell(parent, &boxes, |boxes| &boxes.from_parent);
            target(parent, hear(parent, &mut boxes), CHILDREN + ((rank - 1) % shape.radix) as usize)
        });
        children.for_each(|child| tell(child, &boxes, |boxes| &boxes.from_children));

        let boxes = boxes?;
        let parent = above.unwrap_or_else(|| target(rank, boxes.from_parent.match_bits, RESULT));
        Ok(Self {
            boxes,
            shape,
            rank,
            me: interface.address_of(group.pe_of(rank)),
            parent,
            children: targets,
            waiter,
        })
    }

    fn slot(&self, slot: usize, len: usize) -> Range<usize> {
        slot * self.shape.slot_len..slot * self.shape.slot_len + len
    }

    /// The slot that a rank's data comes to, if it is in this member's subtree.
    fn slot_of(&self, mut rank: u32) -> Option<usize> {
        let mut slot = OWN;
        while rank > self.rank {
            (rank, slot) =
                ((rank - 1) / self.shape.radix, CHILDREN + ((rank - 1) % self.shape.radix) as usize);
        }
        (rank == self.rank).then_some(slot)
    }

    /// Gives the card the whole of a collective of `len` bytes, and returns its result.
    pub fn run(&self, own: Source<'_>, len: usize, ascent: Ascent) -> Result<Source<'_>, String> {
        let Boxes { outbox, from_children, from_self, from_parent, memory, .. } = &self.boxes;
        memory.part(self.slot(OWN, 0).start, own.len()).copy_from(own);
        // With the Acquire below, this orders the program's stores as a barrier must.
        fence(Ordering::Release);
        Chain::run(outbox, &self.waiter, |chain| {
            let mut ready = chain.expect(&from_children.counter, self.children.len());
            let rising = match ascent {
                Ascent::From(root) => self.slot_of(root).map_or(0..0, |slot| self.slot(slot, len)),
                Ascent::Combined(operation) => {
                    // One after another, so that floating-point sums come out the same on every run.
                    let total = Target {
                        process: self.me,
                        match_bits: from_self.match_bits,
                        offset: self.slot(OWN, 0).start,
                    };
                    for child in 0..self.children.len() {
                        chain.combine(ready, self.slot(CHILDREN + child, len), total, operation)?;
                        ready = chain.expect(&from_self.counter, 1);
                    }
                    self.slot(OWN, len)
                }
            };
            chain.put(ready, rising, self.parent)?;
            let has_result = chain.expect(&from_parent.counter, 1);
            self.children.iter().try_for_each(|&child| chain.put(has_result, self.slot(RESULT, len), child))
        })?;
        if matches!(ascent, Ascent::Combined(_)) {
            outbox.counter.interface.show_atomics()?;
        }
        fence(Ordering::Acquire);
        Ok(memory.part(self.slot(RESULT, 0).start, len).source())
    }
}
