//! Messages between the members of a group.

use crate::settings::Settings;
use mca_abi::Source;
use scoll::{Group, GroupHandle, Message, Reduction};

/// Operands travel in messages of at most this length, so that a receiver buffers little, and
/// combines one while the next is on its way.
const SEGMENT: usize = 128 << 10;

/// One member's end of a group.
pub struct Member {
    pub group: GroupHandle<'static>,
    pub rank: usize,
    pub size: usize,
    pub settings: Settings,
}

impl Member {
    pub fn new(group: GroupHandle<'static>, settings: Settings) -> Self {
        let shape = group.shape();
        Self { group, rank: shape.rank as usize, size: shape.size as usize, settings }
    }

    pub fn report(&self, algorithm: &str) {
        self.group.report(algorithm.into());
    }

    /// The member `distance` places up the ring.
    pub fn ahead(&self, distance: usize) -> usize {
        (self.rank + distance) % self.size
    }

    /// The member `distance` places down the ring.
    pub fn behind(&self, distance: usize) -> usize {
        (self.rank + self.size - distance) % self.size
    }

    pub fn send<'a>(&self, to: usize, bytes: impl Into<Source<'a>>) {
        self.group.send(to as u32, bytes.into());
    }

    pub fn receive(&self, from: usize) -> Message {
        self.group.take(from as u32)
    }

    pub fn signal(&self, to: usize) {
        self.send(to, Source::EMPTY);
    }

    pub fn await_signal(&self, from: usize) {
        self.receive(from);
    }
}

/// The offset and length of each message that an operand of `len` bytes is cut into.
pub fn segments(len: usize, reduction: &Reduction) -> impl Iterator<Item = (usize, usize)> + use<> {
    let step = SEGMENT.next_multiple_of(reduction.element_size());
    (0..len).step_by(step).map(move |offset| (offset, step.min(len - offset)))
}
