//! Collectives whose data fits in the slots: one round, and no member touches another's buffers.

use crate::{Bound, rounds::Round};
use mca_abi::{Dest, Source};
use scoll::{Exchange, Reduction};
use std::ops::Range;

impl Bound {
    /// Begins a round with `payload` in this member's slot.
    #[inline]
    pub(crate) fn offer(&self, payload: Source<'_>) -> Round {
        let round = self.rounds.begin_writing();
        self.board.payload(round, self.rank, payload.len()).copy_from(payload);
        round
    }

    /// A seat's payload. This member's own comes from `source` if that is given, since the others'
    /// reads may have taken its slot out of its cache.
    #[inline]
    fn read<'a>(&self, round: Round, seat: usize, len: usize, source: Option<Source<'a>>) -> Source<'a> {
        source.filter(|_| seat == self.rank).unwrap_or_else(|| self.board.payload(round, seat, len).source())
    }

    /// Reduces the payloads of `seats` into `dest`, in an order that is the same on every member.
    #[inline]
    fn fold(
        &self,
        dest: Dest<'_>,
        source: Source<'_>,
        round: Round,
        seats: Range<usize>,
        reduction: &Reduction,
    ) {
        let source = (!scoll::overlap(dest, source)).then_some(source);
        let mut operands = seats.map(|seat| self.read(round, seat, dest.len(), source));
        match (operands.next(), operands.next()) {
            (Some(first), Some(second)) => reduction.combine(dest, first, second),
            (Some(only), None) => dest.copy_from(only),
            (None, _) => dest.zero(),
        }
        operands.for_each(|operand| reduction.combine(dest, dest.source(), operand));
    }

    /// The root does not wait for the others, nor they for each other.
    #[inline]
    pub(crate) fn broadcast_short(&self, dest: Dest<'_>, source: Source<'_>, root: usize) {
        self.report("inline");
        if self.rank == root {
            return self.rounds.post(self.offer(source));
        }
        let round = self.rounds.begin();
        self.rounds.post(round);
        self.rounds.watch(round, root..root + 1);
        dest.copy_from(self.board.payload(round, root, dest.len()));
    }

    #[inline]
    pub(crate) fn collect_short(&self, dest: Dest<'_>, source: Source<'_>, len_of: impl Fn(usize) -> usize) {
        self.report("inline");
        let round = self.offer(source);
        self.rounds.meet(round);
        let mut offset = 0;
        for member in 0..self.size {
            let len = len_of(member);
            dest.part(offset, len).copy_from(self.read(round, member, len, Some(source)));
            offset += len;
        }
    }

    pub(crate) fn alltoall_short(&self, dest: Dest<'_>, source: Source<'_>, exchange: &Exchange) {
        self.report("inline");
        let (round, len) = (self.rounds.begin_writing(), exchange.block_len());
        let blocks_of = |member| self.board.payload(round, member, len * self.size);
        exchange.pack(blocks_of(self.rank), source);
        self.rounds.meet(round);
        for member in 0..self.size {
            let block = blocks_of(member).part(self.rank * len, len);
            exchange.unpack(dest.skip(member * len * exchange.dest_stride), block.source());
        }
    }

    #[inline]
    pub(crate) fn reduce_short(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction) {
        self.report("inline");
        let round = self.offer(source);
        let seats = self.rounds.meet_summing(round, |row, seat| {
            self.fold(self.board.payload(round, seat, source.len()), source, round, row, reduction);
        });
        self.fold(dest, source, round, seats, reduction);
    }

    pub(crate) fn scan_short(
        &self,
        dest: Dest<'_>,
        source: Source<'_>,
        reduction: &Reduction,
        is_inclusive: bool,
    ) {
        self.report("inline");
        let round = self.offer(source);
        self.rounds.meet(round);
        self.fold(dest, source, round, 0..self.rank + usize::from(is_inclusive), reduction);
    }
}
