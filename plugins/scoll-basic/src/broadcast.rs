//! Broadcasts. Trees are laid over the ring of ranks, starting at the root.

use crate::{
    landing::{Bytes, Landing},
    member::Member,
    settings::Broadcast,
    topology::Tree,
};
use mca_abi::{Dest, Source};
use std::ops::Range;

pub fn run(me: &Member, algorithm: Broadcast, dest: Dest<'_>, source: Source<'_>, root: usize) {
    let data = if me.rank == root { source } else { dest.source() };
    let tree = match algorithm {
        Broadcast::Linear => Tree::Flat,
        Broadcast::Binomial => Tree::Binomial,
        Broadcast::Tree => Tree::Radix(me.settings.radix),
        Broadcast::ScatterAllgather => return scatter_allgather(me, dest, data, root),
        Broadcast::Auto => unreachable!("the settings choose an algorithm"),
    };
    down_tree(me, tree, dest, data, root);
}

/// `data` is what this member passes on: the source on the root, and `dest` elsewhere.
pub fn down_tree(me: &Member, tree: Tree, dest: Dest<'_>, data: Source<'_>, root: usize) {
    let landing = Landing::new(me, dest, data.len());
    let (node, rank_of) = (me.behind(root), |node| (node + root) % me.size);
    if let Some(parent) = tree.parent(node) {
        landing.take(rank_of(parent), 0..data.len());
    }
    for child in tree.children(node, me.size) {
        landing.give(rank_of(child), 0, data);
    }
}

/// Van de Geijn's: a piece for each member goes down a tree, then all pieces go round the ring.
fn scatter_allgather(me: &Member, dest: Dest<'_>, data: Source<'_>, root: usize) {
    let (size, piece_len) = (me.size, data.len().div_ceil(me.size));
    let landing = Landing::new(me, dest, piece_len);
    let (node, rank_of) = (me.behind(root), |node| (node + root) % size);
    let start = |node: usize| data.len().min(node * piece_len);
    let pieces = |nodes: Range<usize>| start(nodes.start)..start(nodes.end);
    let deliver = |to, bytes: Bytes| landing.deliver(to, bytes.start, data.part(bytes.start, bytes.len()));

    if let Some(parent) = Tree::Tournament.parent(node) {
        landing.take(rank_of(parent), pieces(Tree::bracket(node, size)));
    }
    for child in Tree::Tournament.children(node, size) {
        landing.await_invitation(rank_of(child));
        deliver(rank_of(child), pieces(Tree::bracket(child, size)));
    }

    // The root lacks nothing, so the ring is open before it.
    let (previous, next) = ((node > 0).then(|| me.behind(1)), (node + 1 < size).then(|| me.ahead(1)));
    let piece_behind = |distance| {
        let owner = (node + size - distance) % size;
        pieces(owner..owner + 1)
    };
    previous.inspect(|&previous| landing.invite(previous));
    next.inspect(|&next| landing.await_invitation(next));
    for step in 0..size - 1 {
        next.inspect(|&next| deliver(next, piece_behind(step)));
        previous.inspect(|&previous| landing.accept(previous, &[piece_behind(step + 1)]));
    }
}
