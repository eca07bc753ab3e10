//! Scans. A long one runs segment by segment, which makes a pipeline of `ring`.

use crate::{
    member::{Member, segments},
    settings::Scan,
    topology::doublings,
};
use mca_abi::{Dest, Source};
use scoll::Reduction;

pub fn run(
    me: &Member,
    algorithm: Scan,
    dest: Dest<'_>,
    source: Source<'_>,
    reduction: &Reduction,
    is_inclusive: bool,
) {
    let mut scratch = Vec::new();
    for (offset, len) in segments(source.len(), reduction) {
        scratch.clear();
        source.part(offset, len).append_to(&mut scratch);
        let (dest, running) = (dest.part(offset, len), Dest::from(&mut scratch[..]));
        if me.rank == 0 {
            if is_inclusive { dest.copy_from(running) } else { dest.zero() }
        }
        let segment = Segment { me, dest, running, reduction, is_inclusive };
        match algorithm {
            Scan::Linear => segment.linear(),
            Scan::Ring => segment.ring(),
            Scan::RecursiveDoubling => segment.recursive_doubling(),
            Scan::Auto => unreachable!("the settings choose an algorithm"),
        }
    }
}

/// One segment of a scan. Rank 0's `dest` is complete already.
struct Segment<'a> {
    me: &'a Member,
    dest: Dest<'a>,
    /// The reduction over a run of ranks, which starts as this member's operand.
    running: Dest<'a>,
    reduction: &'a Reduction,
    is_inclusive: bool,
}

impl Segment<'_> {
    /// Takes in the reduction over the ranks just below those that this member has covered.
    fn extend(&self, lower: Source<'_>, is_first: bool) {
        self.reduction.combine(self.running, lower, self.running.source());
        if self.is_inclusive {
            self.dest.copy_from(self.running);
        } else if is_first {
            self.dest.copy_from(lower);
        } else {
            self.reduction.combine(self.dest, lower, self.dest.source());
        }
    }

    /// Rank 0 keeps the running total, and tells each member what came before it.
    fn linear(&self) {
        let me = self.me;
        if me.rank > 0 {
            me.send(0, self.running);
            return self.extend(me.receive(0).bytes(), true);
        }
        for member in 1..me.size {
            me.send(member, self.running);
            self.reduction.combine(self.running, self.running.source(), me.receive(member).bytes());
        }
    }

    fn ring(&self) {
        let me = self.me;
        if me.rank > 0 {
            self.extend(me.receive(me.rank - 1).bytes(), true);
        }
        if me.rank + 1 < me.size {
            me.send(me.rank + 1, self.running);
        }
    }

    /// Hillis and Steele's.
    fn recursive_doubling(&self) {
        let me = self.me;
        for distance in doublings(me.size) {
            if me.rank + distance < me.size {
                me.send(me.rank + distance, self.running);
            }
            if me.rank >= distance {
                self.extend(me.receive(me.rank - distance).bytes(), distance == 1);
            }
        }
    }
}
