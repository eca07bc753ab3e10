//! Who talks to whom: trees, and the hypercube of recursive doubling.

use std::{iter::successors, ops::Range};

/// 1, 2, 4 and so on, below `limit`.
pub fn doublings(limit: usize) -> impl DoubleEndedIterator<Item = usize> {
    (0..limit.next_power_of_two().ilog2()).map(|exponent| 1 << exponent)
}

/// A tree over `0..size`, with 0 at the root.
#[derive(Clone, Copy)]
pub enum Tree {
    /// Every other node is a child of the root.
    Flat,
    /// Neighbours meet first, then their winners, so a subtree's nodes are consecutive.
    Tournament,
    /// A node's parent is its number without the highest bit.
    Binomial,
    /// Each node has this many children.
    Radix(u32),
}

impl Tree {
    pub fn parent(self, node: usize) -> Option<usize> {
        (node > 0).then(|| match self {
            Self::Flat => 0,
            Self::Tournament => node & (node - 1),
            Self::Binomial => node - (1 << node.ilog2()),
            Self::Radix(radix) => (node - 1) / radix as usize,
        })
    }

    /// The largest subtree comes first: it needs data soonest, and has its own ready last.
    pub fn children(self, node: usize, size: usize) -> Vec<usize> {
        let exists = |child: &usize| *child < size;
        match self {
            Self::Flat if node == 0 => (1..size).collect(),
            Self::Flat => Vec::new(),
            Self::Tournament => {
                doublings(Self::bracket(node, size).len()).rev().map(|gap| node + gap).collect()
            }
            Self::Binomial => successors(Some((node + 1).next_power_of_two()), |gap| Some(gap * 2))
                .map(|gap| node + gap)
                .take_while(exists)
                .collect(),
            Self::Radix(radix) => {
                (node * radix as usize + 1..).take(radix as usize).take_while(exists).collect()
            }
        }
    }

    /// A node's subtree in a tournament.
    pub fn bracket(node: usize, size: usize) -> Range<usize> {
        if node == 0 { 0..size } else { node..size.min(node + (1 << node.trailing_zeros())) }
    }
}

/// The largest hypercube in a group. To make the count a power of two, the first few corners each
/// stand for two ranks: an even one that takes part, and its odd guest.
#[derive(Clone, Copy)]
pub struct Hypercube {
    pub corners: usize,
    guests: usize,
}

/// A rank's part in a [`Hypercube`].
pub enum Role {
    Guest { of: usize },
    Corner { corner: usize, guest: Option<usize> },
}

impl Hypercube {
    pub fn new(size: usize) -> Self {
        let corners = 1 << size.ilog2();
        Self { corners, guests: size - corners }
    }

    pub fn role(self, rank: usize) -> Role {
        if rank >= 2 * self.guests {
            Role::Corner { corner: rank - self.guests, guest: None }
        } else if rank.is_multiple_of(2) {
            Role::Corner { corner: rank / 2, guest: Some(rank + 1) }
        } else {
            Role::Guest { of: rank - 1 }
        }
    }

    /// The rank at a corner; one past the last corner gives the group's size.
    pub fn rank_at(self, corner: usize) -> usize {
        corner + corner.min(self.guests)
    }

    /// The `width` corners, a power of two, that have met `corner` when the distance reaches `width`.
    pub fn face(corner: usize, width: usize) -> Range<usize> {
        let first = corner & !(width - 1);
        first..first + width
    }
}
