//! Barriers.

use crate::{
    counter::Counter,
    link::Link,
    settings::Barrier,
    topology::{Hypercube, Role, Tree, doublings},
};

pub fn run<'a>(link: &Link, algorithm: Barrier, counter: impl FnOnce() -> &'a Counter) {
    match algorithm {
        Barrier::CentralCounter => {
            counter().arrive(link);
            release(link, Tree::Flat);
        }
        Barrier::Basic => through_root(link, Tree::Flat),
        Barrier::Tournament => through_root(link, Tree::Tournament),
        Barrier::Tree => through_root(link, Tree::Radix(link.settings.radix)),
        Barrier::RecursiveDoubling => recursive_doubling(link),
        Barrier::Dissemination => dissemination(link),
        Barrier::Auto | Barrier::Adaptive => unreachable!("the settings choose an algorithm"),
    }
}

fn through_root(link: &Link, tree: Tree) {
    tree.children(link.rank, link.size).into_iter().rev().for_each(|child| link.await_signal(child));
    if let Some(parent) = tree.parent(link.rank) {
        link.signal(parent);
    }
    release(link, tree);
}

fn release(link: &Link, tree: Tree) {
    if let Some(parent) = tree.parent(link.rank) {
        link.await_signal(parent);
    }
    tree.children(link.rank, link.size).into_iter().for_each(|child| link.signal(child));
}

fn recursive_doubling(link: &Link) {
    let cube = Hypercube::new(link.size);
    match cube.role(link.rank) {
        Role::Guest { of } => {
            link.signal(of);
            link.await_signal(of);
        }
        Role::Corner { corner, guest } => {
            if let Some(guest) = guest {
                link.await_signal(guest);
            }
            for partner in doublings(cube.corners).map(|distance| cube.rank_at(corner ^ distance)) {
                link.signal(partner);
                link.await_signal(partner);
            }
            if let Some(guest) = guest {
                link.signal(guest);
            }
        }
    }
}

fn dissemination(link: &Link) {
    for distance in doublings(link.size) {
        link.signal(link.ahead(distance));
        link.await_signal(link.behind(distance));
    }
}
