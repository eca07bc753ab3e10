//! All-to-all exchanges. The algorithms see contiguous blocks; strides are dealt with around them.

use crate::{landing::Landing, member::Member, settings::Alltoall, topology::doublings};
use mca_abi::{Dest, Source};
use scoll::Exchange;

pub fn run(me: &Member, algorithm: Alltoall, dest: Dest<'_>, source: Source<'_>, exchange: &Exchange) {
    let block_len = exchange.block_len();
    let (mut packed, mut unpacked);
    let outgoing = if exchange.source_stride == 1 && !scoll::overlap(dest, source) {
        source
    } else {
        packed = vec![0; block_len * me.size];
        exchange.pack(Dest::from(&mut packed[..]), source);
        Source::from(&packed[..])
    };
    let incoming = if exchange.dest_stride == 1 {
        dest
    } else {
        unpacked = vec![0; block_len * me.size];
        Dest::from(&mut unpacked[..])
    };

    let blocks = Blocks { landing: Landing::new(me, incoming, block_len), outgoing, len: block_len };
    match algorithm {
        Alltoall::Linear => blocks.linear(),
        Alltoall::Pairwise => blocks.pairwise(),
        Alltoall::Bruck => blocks.bruck(),
        Alltoall::Auto => unreachable!("the settings choose an algorithm"),
    }
    if exchange.dest_stride != 1 {
        exchange.unpack(dest, incoming.source());
    }
}

struct Blocks<'a> {
    landing: Landing<'a>,
    outgoing: Source<'a>,
    len: usize,
}

impl Blocks<'_> {
    fn to(&self, rank: usize) -> Source<'_> {
        self.outgoing.part(rank * self.len, self.len)
    }

    fn from(&self, rank: usize) -> Dest<'_> {
        self.landing.dest.part(rank * self.len, self.len)
    }

    fn give(&self, to: usize) {
        self.landing.give(to, self.landing.me.rank * self.len, self.to(to));
    }

    fn accept(&self, from: usize) {
        let bytes = from * self.len..(from + 1) * self.len;
        self.landing.accept(from, &[bytes]);
    }

    /// Every block leaves before any is awaited.
    fn linear(&self) {
        let me = self.landing.me;
        (1..me.size).for_each(|distance| self.landing.invite(me.behind(distance)));
        (1..me.size).for_each(|distance| self.give(me.ahead(distance)));
        self.from(me.rank).copy_from(self.to(me.rank));
        (1..me.size).for_each(|distance| self.accept(me.behind(distance)));
    }

    /// One block leaves and one arrives in each step, so no member is sent two at once.
    fn pairwise(&self) {
        let me = self.landing.me;
        for step in 1..me.size {
            let (to, from) = match me.size.is_power_of_two() {
                true => (me.rank ^ step, me.rank ^ step),
                false => (me.ahead(step), me.behind(step)),
            };
            self.landing.invite(from);
            // While the first invitation is on its way.
            if step == 1 {
                self.from(me.rank).copy_from(self.to(me.rank));
            }
            self.give(to);
            self.accept(from);
        }
    }

    /// A block that must go `journey` places up the ring makes one hop for each bit of `journey`.
    /// Between hops it rests where the block that ends such a journey here belongs.
    fn bruck(&self) {
        let me = self.landing.me;
        let resting = |journey| self.from(me.behind(journey));
        (0..me.size).for_each(|journey| resting(journey).copy_from(self.to(me.ahead(journey))));
        let mut parcel = Vec::new();
        for hop in doublings(me.size) {
            let travellers = || (hop..me.size).filter(|journey| journey & hop != 0).map(resting);
            parcel.clear();
            travellers().for_each(|block| block.source().append_to(&mut parcel));
            me.send(me.ahead(hop), &parcel[..]);
            let arrived = me.receive(me.behind(hop));
            for (index, block) in travellers().enumerate() {
                block.copy_from(arrived.bytes().part(index * self.len, self.len));
            }
        }
    }
}
