//! Collects. `start` gives the offset in `dest` of each rank's block, and of the end.

use crate::{
    broadcast,
    landing::Landing,
    member::Member,
    settings::Collect,
    topology::{Hypercube, Role, Tree, doublings},
};
use mca_abi::{Dest, Source};

pub fn run(
    me: &Member,
    algorithm: Collect,
    dest: Dest<'_>,
    source: Source<'_>,
    start: impl Fn(usize) -> usize,
) {
    let total = start(me.size);
    let dest = dest.part(0, total);
    dest.part(start(me.rank), source.len()).copy_from(source);
    let (by_blocks, by_halves) = (total / me.size, total / 2);
    match algorithm {
        Collect::CentralCounter => direct(&Landing::new(me, dest, by_blocks), start),
        Collect::Ring => ring(&Landing::new(me, dest, by_blocks), start),
        Collect::Linear => linear(&Landing::new(me, dest, by_blocks), start),
        Collect::Tournament => tournament(&Landing::new(me, dest, by_halves), start),
        Collect::RecursiveDoubling => recursive_doubling(&Landing::new(me, dest, by_halves), start),
        Collect::Bruck => bruck(&Landing::new(me, dest, by_halves), start),
        Collect::Auto => unreachable!("the settings choose an algorithm"),
    }
}

/// Each member writes its block to every other, which is what Open MPI calls a central counter.
fn direct(landing: &Landing<'_>, start: impl Fn(usize) -> usize) {
    let (me, block) = (landing.me, |rank| start(rank)..start(rank + 1));
    let senders = || (1..me.size).map(|distance| me.behind(distance));
    senders().for_each(|from| landing.invite(from));
    (1..me.size).for_each(|distance| landing.share(me.ahead(distance), block(me.rank)));
    senders().for_each(|from| landing.accept(from, &[block(from)]));
}

pub fn ring(landing: &Landing<'_>, start: impl Fn(usize) -> usize) {
    let (me, block) = (landing.me, |rank| start(rank)..start(rank + 1));
    let (previous, next) = (me.behind(1), me.ahead(1));
    landing.invite(previous);
    landing.await_invitation(next);
    for step in 0..me.size - 1 {
        let outgoing = block(me.behind(step));
        landing.deliver(next, outgoing.start, landing.part(&outgoing).source());
        landing.accept(previous, &[block(me.behind(step + 1))]);
    }
}

fn linear(landing: &Landing<'_>, start: impl Fn(usize) -> usize) {
    let (me, block) = (landing.me, |rank| start(rank)..start(rank + 1));
    if me.rank == 0 {
        (1..me.size).for_each(|from| landing.invite(from));
        (1..me.size).for_each(|from| landing.accept(from, &[block(from)]));
    } else {
        landing.share(0, block(me.rank));
    }
    broadcast::down_tree(me, Tree::Flat, landing.dest, landing.dest.source(), 0);
}

fn tournament(landing: &Landing<'_>, start: impl Fn(usize) -> usize) {
    let (me, tree) = (landing.me, Tree::Tournament);
    let blocks_under = |rank| start(rank)..start(Tree::bracket(rank, me.size).end);
    for loser in tree.children(me.rank, me.size).into_iter().rev() {
        landing.take(loser, blocks_under(loser));
    }
    if let Some(winner) = tree.parent(me.rank) {
        landing.share(winner, blocks_under(me.rank));
    }
    broadcast::down_tree(me, tree, landing.dest, landing.dest.source(), 0);
}

fn recursive_doubling(landing: &Landing<'_>, start: impl Fn(usize) -> usize) {
    let (me, block) = (landing.me, |rank| start(rank)..start(rank + 1));
    let (cube, all) = (Hypercube::new(me.size), 0..landing.dest.len());
    match cube.role(me.rank) {
        Role::Guest { of } => {
            landing.share(of, block(me.rank));
            landing.take(of, all);
        }
        Role::Corner { corner, guest } => {
            guest.inspect(|&guest| landing.take(guest, block(guest)));
            across_cube(landing, cube, corner, |corner| start(cube.rank_at(corner)));
            guest.inspect(|&guest| landing.share(guest, all));
        }
    }
}

/// Recursive doubling among the corners alone. `start` takes a corner.
pub fn across_cube(landing: &Landing<'_>, cube: Hypercube, corner: usize, start: impl Fn(usize) -> usize) {
    for distance in doublings(cube.corners) {
        let held_by = |corner| {
            let face = Hypercube::face(corner, distance);
            start(face.start)..start(face.end)
        };
        let partner = cube.rank_at(corner ^ distance);
        landing.invite(partner);
        landing.share(partner, held_by(corner));
        landing.accept(partner, &[held_by(corner ^ distance)]);
    }
}

/// Each member holds a run of blocks from its own upwards, which doubles in every step. The runs
/// stay in their final places, so one that passes the last rank is in two parts.
fn bruck(landing: &Landing<'_>, start: impl Fn(usize) -> usize) {
    let me = landing.me;
    for distance in doublings(me.size) {
        let run_from = |first: usize| {
            let end = first + distance.min(me.size - distance);
            [start(first)..start(end.min(me.size)), 0..start(end.saturating_sub(me.size))]
        };
        let (to, from) = (me.behind(distance), me.ahead(distance));
        landing.invite(from);
        landing.await_invitation(to);
        landing.deliver_both(to, &run_from(me.rank));
        landing.accept(from, &run_from(from));
    }
}
