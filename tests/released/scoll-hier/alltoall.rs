//! An all-to-all of short blocks, with one message from each host to each other.

use crate::{Bound, placement::Placement};
use mca_abi::{Dest, Source};
use scoll::{Exchange, Group};

/// A leader holds all its host's blocks, on their way out and in. This bounds each of the two.
const MOST_BUFFERED: usize = 8 << 20;

/// The longest block for which every leader has room.
pub fn longest_block(placement: &Placement) -> usize {
    MOST_BUFFERED / (placement.most_on_a_host() * placement.size())
}

pub fn run(bound: &Bound, dest: Dest<'_>, source: Source<'_>, exchange: &Exchange) {
    let Bound { group, placement, .. } = bound;
    let neighbours = placement.ranks_on(bound.home);
    let row_len = placement.size() * exchange.block_len();
    let mut outgoing = vec![0; row_len];
    exchange.pack(Dest::from(&mut outgoing[..]), source);
    if bound.seat != 0 {
        group.send(neighbours[0], outgoing[..].into());
        return exchange.unpack(dest, group.receive(neighbours[0]));
    }
    neighbours[1..].iter().for_each(|&neighbour| group.receive(neighbour).append_to(&mut outgoing));
    let incoming = between_leaders(bound, &outgoing, exchange.block_len());
    for (&neighbour, row) in neighbours.iter().zip(incoming.chunks(row_len)).skip(1) {
        group.send(neighbour, row.into());
    }
    exchange.unpack(dest, incoming[..row_len].into());
}

/// `outgoing` has a row for each member on this host, with a block for each rank. So has the result.
fn between_leaders(bound: &Bound, outgoing: &[u8], block_len: usize) -> Vec<u8> {
    let Bound { group, placement, home, .. } = bound;
    let (hosts, seats) = (placement.host_count(), placement.ranks_on(*home).len());
    let offset = |seat: usize, rank: u32| (seat * placement.size() + rank as usize) * block_len;

    // A parcel is in order of sender, then of receiver.
    let parcel_for = |host| {
        let mut parcel = Vec::new();
        for seat in 0..seats {
            for &receiver in placement.ranks_on(host) {
                parcel.extend_from_slice(&outgoing[offset(seat, receiver)..][..block_len]);
            }
        }
        parcel
    };
    let mut incoming = vec![0; outgoing.len()];
    let rows = Dest::from(&mut incoming[..]);
    let open = |host, mut parcel: Source<'_>| {
        for &sender in placement.ranks_on(host) {
            for seat in 0..seats {
                rows.part(offset(seat, sender), block_len).copy_from(parcel.part(0, block_len));
                parcel = parcel.skip(block_len);
            }
        }
    };

    for host in (1..hosts).map(|distance| (home + distance) % hosts) {
        group.send(placement.ranks_on(host)[0], parcel_for(host)[..].into());
    }
    open(*home, parcel_for(*home)[..].into());
    for host in (1..hosts).map(|distance| (home + hosts - distance) % hosts) {
        open(host, group.receive(placement.ranks_on(host)[0]));
    }
    incoming
}
