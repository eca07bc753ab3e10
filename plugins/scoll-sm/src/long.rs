//! Collectives whose data is read where it lies.
//!
//! In a first round the members say where their sources are, and in a second that they have done
//! with each other's memory. If some source cannot be mapped, all see that in the first round, and
//! leave the call to the next component.

use crate::{Bound, board, rounds::Round};
use mca_abi::{Dest, Host, SegmentId, Source};
use scoll::{Exchange, Group, Place, Reduction};
use std::ops::Range;

/// Members divide a buffer at multiples of this, so that they seldom write to one cache line.
const CACHE_LINE: usize = 64;

/// A partial result of this length stays in the core's cache while the operands pass, and each of
/// those is long enough for the CPU to fetch ahead.
const CHUNK: usize = 32 << 10;

/// A host with more cores than this has more cache too.
const MEMBERS_PER_CACHE: usize = 8;

/// With more members than this, the root's share of a broadcast is not worth mapping them all.
const SHARING_LIMIT: usize = 8;

/// A source's place as a payload is its offset, with its segment in the lowest bit, or this.
const UNMAPPABLE: usize = usize::MAX;

/// The sources of the running call, all of which can be mapped.
struct Sources<'a> {
    bound: &'a Bound,
    round: Round,
}

impl Sources<'_> {
    fn code(&self, member: usize) -> usize {
        usize::from_le_bytes(self.bound.board.payload(self.round, member, size_of::<usize>()).source().read())
    }

    fn of(&self, member: usize, len: usize) -> Source<'static> {
        if len == 0 {
            return Source::EMPTY;
        }
        let code = self.code(member);
        let place = Place { is_symmetric: true, segment: SegmentId::ALL[code & 1], offset: code >> 1 };
        self.bound.map(member, &place, len).source()
    }
}

impl Bound {
    fn mappable(&self, memory: Source<'_>) -> Option<Place> {
        let place = self.group.locate(memory);
        (place.is_symmetric && (place.segment == SegmentId::Heap || self.maps_statics)).then_some(place)
    }

    fn map(&self, member: usize, place: &Place, len: usize) -> Dest<'static> {
        board::map(self.host, self.group, member, place, len)
    }

    /// Every member once, starting here, so that they do not all turn to the same one first.
    fn members_from_here(&self) -> impl Iterator<Item = usize> + use<> {
        (self.rank..self.size).chain(0..self.rank)
    }

    /// Runs `work` between the two rounds. A `source` of `None` is one that others must not read.
    fn with_sources(
        &self,
        algorithm: &str,
        source: Option<Source<'_>>,
        work: impl FnOnce(&Sources<'_>),
    ) -> bool {
        let code = match source {
            Some(source) if source.is_empty() => Some(0),
            Some(source) => self.mappable(source).map(|place| place.offset << 1 | place.segment as usize),
            None => None,
        };
        let round = self.offer(code.unwrap_or(UNMAPPABLE).to_le_bytes()[..].into());
        self.rounds.meet(round);
        let sources = Sources { bound: self, round };
        if (0..self.size).any(|member| sources.code(member) == UNMAPPABLE) {
            return false;
        }
        self.report(algorithm);
        work(&sources);
        self.rounds.barrier();
        true
    }

    /// Whether results of `len` bytes on every member are better written past the cache.
    fn outgrows_cache(&self, len: usize) -> bool {
        let written = len.saturating_mul(self.size.min(MEMBERS_PER_CACHE));
        self.streaming_size.map_or_else(|| self.host.outgrows_cache(written), |size| written >= size)
    }

    /// This member's part of `len` bytes, in whole elements.
    fn share_of(&self, len: usize, element_size: usize) -> Range<usize> {
        let unit = CACHE_LINE.next_multiple_of(element_size);
        let start = |member: usize| len.min(len.div_ceil(unit) * member / self.size * unit);
        start(self.rank)..start(self.rank + 1)
    }

    /// Each member copies from the root's source. A root with few others writes the head of each
    /// one's `dest` itself, which leaves all with the same amount to copy.
    pub(crate) fn broadcast_long(&self, dest: Dest<'_>, source: Source<'_>, root: usize, len: usize) -> bool {
        let is_shared = len >= self.share_crossover && self.size <= SHARING_LIMIT;
        let place = is_shared.then(|| self.mappable(dest.source())).flatten();
        let head = place.map_or(0, |_| len / self.size / CACHE_LINE * CACHE_LINE);
        self.with_sources(if head > 0 { "divided" } else { "direct" }, Some(source), |sources| {
            if self.rank != root {
                dest.skip(head).copy_from(sources.of(root, len).skip(head));
            } else if let Some(place) = place {
                for member in self.members_from_here().skip(1) {
                    self.map(member, &place, len).part(0, head).copy_from(source.part(0, head));
                }
            }
        })
    }

    pub(crate) fn collect_long(
        &self,
        dest: Dest<'_>,
        source: Source<'_>,
        len_of: impl Fn(usize) -> usize,
    ) -> bool {
        self.with_sources("direct", Some(source), |sources| {
            let mut offset = (0..self.rank).map(&len_of).sum();
            for member in self.members_from_here() {
                if member == 0 {
                    offset = 0;
                }
                let block = dest.part(offset, len_of(member));
                // A source that is in place already is being read by the others.
                if member != self.rank || block.source().as_ptr() != source.as_ptr() {
                    block.copy_from(sources.of(member, block.len()));
                }
                offset += block.len();
            }
        })
    }

    pub(crate) fn alltoall_long(&self, dest: Dest<'_>, source: Source<'_>, exchange: &Exchange) -> bool {
        let (len, lasts) = (exchange.block_len(), !scoll::overlap(dest, source));
        let is_dense = exchange.source_stride == 1 && exchange.dest_stride == 1;
        let streams = is_dense && self.outgrows_cache(len * self.size);
        self.with_sources("direct", lasts.then_some(source), |sources| {
            for member in self.members_from_here() {
                let block = sources.of(member, source.len()).skip(self.rank * len * exchange.source_stride);
                let place = dest.skip(member * len * exchange.dest_stride);
                if streams {
                    place.part(0, len).stream_from(block.part(0, len));
                } else {
                    exchange.copy(place, block, exchange.count);
                }
            }
        })
    }

    /// Calls `work` for each chunk of this member's share, with that chunk of every member's `dest`
    /// and source. No other member touches those, so a `dest` may be its source.
    fn divide(
        &self,
        dest: Dest<'_>,
        source: Source<'_>,
        reduction: &Reduction,
        mut work: impl FnMut(&dyn Fn(usize) -> (Dest<'static>, Source<'static>)),
    ) -> bool {
        let Some(place) = self.mappable(dest.source()) else { return false };
        let (len, element_size) = (source.len(), reduction.element_size());
        let (share, step) = (self.share_of(len, element_size), CHUNK.next_multiple_of(element_size));
        self.with_sources("divided", Some(source), |sources| {
            if share.is_empty() {
                return;
            }
            let buffers: Vec<_> = (0..self.size)
                .map(|member| (self.map(member, &place, len), sources.of(member, len)))
                .collect();
            for offset in share.clone().step_by(step) {
                let len = step.min(share.end - offset);
                work(&|member| (buffers[member].0.part(offset, len), buffers[member].1.part(offset, len)));
            }
        })
    }

    /// Each element is computed by one member and copied to the rest, so all get the same bits.
    pub(crate) fn reduce_long(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction) -> bool {
        let streams = self.outgrows_cache(source.len());
        self.divide(dest, source, reduction, |chunk_of| {
            let (total, mut partial) = chunk_of(self.rank);
            for (_, operand) in self.members_from_here().skip(1).map(chunk_of) {
                reduction.combine(total, partial, operand);
                partial = total.source();
            }
            for (copy, _) in self.members_from_here().skip(1).map(chunk_of) {
                if streams { copy.stream_from(total.source()) } else { copy.copy_from(total) }
            }
        })
    }

    pub(crate) fn scan_long(
        &self,
        dest: Dest<'_>,
        source: Source<'_>,
        reduction: &Reduction,
        is_inclusive: bool,
    ) -> bool {
        self.divide(dest, source, reduction, |chunk_of| {
            let (first, operand) = chunk_of(0);
            first.copy_from(operand);
            for member in 1..self.size {
                let (dest, operand) = chunk_of(member);
                reduction.combine(dest, chunk_of(member - 1).0.source(), operand);
            }
            if !is_inclusive {
                (1..self.size).rev().for_each(|member| chunk_of(member).0.copy_from(chunk_of(member - 1).0));
                first.zero();
            }
        })
    }
}
