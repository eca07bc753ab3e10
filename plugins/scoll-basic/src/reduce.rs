//! Reductions.
//!
//! Each element is either computed on one member and copied, or computed everywhere from the same
//! operands in the same order. So all members get the same bits, whatever the timing.

use crate::{
    broadcast, collect,
    landing::{Bytes, Landing},
    member::{Member, segments},
    settings::Reduce,
    topology::{Hypercube, Role, Tree, doublings},
};
use mca_abi::{Dest, Source};
use scoll::Reduction;

pub fn run(me: &Member, algorithm: Reduce, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction) {
    let call = Call { me, dest, source, reduction };
    match algorithm {
        Reduce::CentralCounter => call.polled_by_root(),
        Reduce::Linear => call.through_root(Tree::Flat),
        Reduce::Tournament => call.through_root(Tree::Tournament),
        Reduce::Log => call.through_root(Tree::Binomial),
        Reduce::Tree => call.through_root(Tree::Radix(me.settings.radix)),
        Reduce::RecursiveDoubling => call.on_cube(Call::recursive_doubling),
        Reduce::Rabenseifner => call.on_cube(Call::halve_then_double),
        Reduce::Ring => call.ring(),
        Reduce::Auto => unreachable!("the settings choose an algorithm"),
    }
}

/// In its methods, `partial` is what this member has so far: `source` at first, and then `dest`.
struct Call<'a> {
    me: &'a Member,
    dest: Dest<'a>,
    source: Source<'a>,
    reduction: &'a Reduction,
}

impl<'a> Call<'a> {
    fn all(&self) -> Bytes {
        0..self.source.len()
    }

    /// The offset of one of `blocks` nearly equal runs of elements.
    fn block_start(&self, block: usize, blocks: usize) -> usize {
        let element_size = self.reduction.element_size();
        self.source.len() / element_size * block / blocks * element_size
    }

    /// Sends `outgoing`, while `dest[bytes]` becomes `partial[bytes]` combined with what `from` sends.
    fn trade(&self, to: usize, outgoing: Source<'_>, from: usize, partial: Source<'_>, bytes: Bytes) {
        let (dest, partial) = (self.dest.skip(bytes.start), partial.skip(bytes.start));
        for (offset, len) in segments(outgoing.len().max(bytes.len()), self.reduction) {
            if offset < outgoing.len() {
                self.me.send(to, outgoing.part(offset, len.min(outgoing.len() - offset)));
            }
            if offset < bytes.len() {
                let len = len.min(bytes.len() - offset);
                let message = self.me.receive(from);
                let (ours, theirs) = (partial.part(offset, len), message.bytes());
                // Which NaN or which zero comes out can depend on the operands' order.
                let (left, right) = if self.me.rank < from { (ours, theirs) } else { (theirs, ours) };
                self.reduction.combine(dest.part(offset, len), left, right);
            }
        }
    }

    /// As `trade`. A member whose `dest` is still free has the operand put there, which spares two copies.
    fn trade_by_put(
        &self,
        landing: &Landing<'_>,
        partner: usize,
        (offset, outgoing): (usize, Source<'_>),
        partial: Source<'_>,
        bytes: Bytes,
    ) {
        let is_free = !scoll::overlap(self.dest, partial);
        self.me.send(partner, &[u8::from(is_free)][..]);
        if self.me.receive(partner).bytes().read() == [0] || !is_free {
            return self.trade(partner, outgoing, partner, partial, bytes);
        }
        landing.deliver(partner, offset, outgoing);
        landing.accept(partner, std::slice::from_ref(&bytes));
        let (result, ours) = (landing.part(&bytes), partial.part(bytes.start, bytes.len()));
        let (left, right) =
            if self.me.rank < partner { (ours, result.source()) } else { (result.source(), ours) };
        self.reduction.combine(result, left, right);
    }

    fn contribute(&self, to: usize, partial: Source<'_>) {
        segments(partial.len(), self.reduction).for_each(|(at, len)| self.me.send(to, partial.part(at, len)));
    }

    /// Takes in a contribution, and returns the new `partial`.
    fn absorb(&self, partial: Source<'_>, from: usize) -> Source<'a> {
        self.trade(from, Source::EMPTY, from, partial, self.all());
        self.dest.source()
    }

    fn spread(&self, tree: Tree) {
        broadcast::down_tree(self.me, tree, self.dest, self.dest.source(), 0);
    }

    /// The root fetches each operand in turn, so it never holds more than one.
    fn polled_by_root(&self) {
        if self.me.rank == 0 {
            let mut partial = self.source;
            for member in 1..self.me.size {
                self.me.signal(member);
                partial = self.absorb(partial, member);
            }
        } else {
            self.me.await_signal(0);
            self.contribute(0, self.source);
        }
        self.spread(Tree::Flat);
    }

    fn through_root(&self, tree: Tree) {
        let children = tree.children(self.me.rank, self.me.size);
        let partial = children.into_iter().rfold(self.source, |partial, child| self.absorb(partial, child));
        if let Some(parent) = tree.parent(self.me.rank) {
            self.contribute(parent, partial);
        }
        self.spread(tree);
    }

    /// Runs `among_corners`, with the guests' operands taken in before and their results given after.
    fn on_cube(&self, among_corners: impl Fn(&Self, Hypercube, usize, Source<'a>)) {
        let cube = Hypercube::new(self.me.size);
        let landing = || Landing::new(self.me, self.dest, self.source.len()).without_invitations();
        match cube.role(self.me.rank) {
            Role::Guest { of } => {
                self.contribute(of, self.source);
                landing().take(of, self.all());
            }
            Role::Corner { corner, guest: None } => among_corners(self, cube, corner, self.source),
            Role::Corner { corner, guest: Some(guest) } => {
                among_corners(self, cube, corner, self.absorb(self.source, guest));
                landing().share(guest, self.all());
            }
        }
    }

    fn recursive_doubling(&self, cube: Hypercube, corner: usize, mut partial: Source<'a>) {
        for partner in doublings(cube.corners).map(|distance| cube.rank_at(corner ^ distance)) {
            self.trade(partner, partial, partner, partial, self.all());
            partial = self.dest.source();
        }
    }

    /// Rabenseifner's: a reduce-scatter by recursive halving, then an allgather by recursive doubling.
    fn halve_then_double(&self, cube: Hypercube, corner: usize, mut partial: Source<'a>) {
        let start = |corner| self.block_start(corner, cube.corners);
        for distance in doublings(cube.corners).rev() {
            let [kept, given] = [corner, corner ^ distance].map(|corner| {
                let face = Hypercube::face(corner, distance);
                start(face.start)..start(face.end)
            });
            let partner = cube.rank_at(corner ^ distance);
            let outgoing = partial.part(given.start, given.len());
            let landing = Landing::new(self.me, self.dest, self.source.len() / 8);
            if distance == cube.corners / 2 && landing.is_by_put() {
                self.trade_by_put(&landing, partner, (given.start, outgoing), partial, kept);
            } else {
                self.trade(partner, outgoing, partner, partial, kept);
            }
            partial = self.dest.source();
        }
        let landing = Landing::new(self.me, self.dest, self.source.len() / 2).without_invitations();
        collect::across_cube(&landing, cube, corner, start);
    }

    /// Each block goes round the ring once to be reduced, and once more to be known.
    fn ring(&self) {
        let me = self.me;
        let start = |rank| self.block_start(rank, me.size);
        let block_behind = |distance| start(me.behind(distance))..start(me.behind(distance) + 1);
        let mut partial = self.source;
        for step in 1..me.size {
            let given = block_behind(step);
            let outgoing = partial.part(given.start, given.len());
            self.trade(me.ahead(1), outgoing, me.behind(1), self.source, block_behind(step + 1));
            partial = self.dest.source();
        }
        collect::ring(&Landing::new(me, self.dest, self.source.len() / me.size).without_invitations(), start);
    }
}
