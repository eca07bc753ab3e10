//! Barriers.

use crate::{
    counter::Counter,
    member::Member,
    settings::Barrier,
    topology::{Hypercube, Role, Tree, doublings},
};

pub fn run<'a>(me: &Member, algorithm: Barrier, counter: impl FnOnce() -> &'a Counter) {
    match algorithm {
        Barrier::CentralCounter => {
            counter().arrive(me);
            release(me, Tree::Flat);
        }
        Barrier::Basic => through_root(me, Tree::Flat),
        Barrier::Tournament => through_root(me, Tree::Tournament),
        Barrier::Tree => through_root(me, Tree::Radix(me.settings.radix)),
        Barrier::RecursiveDoubling => recursive_doubling(me),
        Barrier::Dissemination => dissemination(me),
        Barrier::Auto | Barrier::Adaptive => unreachable!("the settings choose an algorithm"),
    }
}

fn through_root(me: &Member, tree: Tree) {
    tree.children(me.rank, me.size).into_iter().rev().for_each(|child| me.await_signal(child));
    if let Some(parent) = tree.parent(me.rank) {
        me.signal(parent);
    }
    release(me, tree);
}

fn release(me: &Member, tree: Tree) {
    if let Some(parent) = tree.parent(me.rank) {
        me.await_signal(parent);
    }
    tree.children(me.rank, me.size).into_iter().for_each(|child| me.signal(child));
}

fn recursive_doubling(me: &Member) {
    let cube = Hypercube::new(me.size);
    match cube.role(me.rank) {
        Role::Guest { of } => {
            me.signal(of);
            me.await_signal(of);
        }
        Role::Corner { corner, guest } => {
            if let Some(guest) = guest {
                me.await_signal(guest);
            }
            for partner in doublings(cube.corners).map(|distance| cube.rank_at(corner ^ distance)) {
                me.signal(partner);
                me.await_signal(partner);
            }
            if let Some(guest) = guest {
                me.signal(guest);
            }
        }
    }
}

fn dissemination(me: &Member) {
    for distance in doublings(me.size) {
        me.signal(me.ahead(distance));
        me.await_signal(me.behind(distance));
    }
}
