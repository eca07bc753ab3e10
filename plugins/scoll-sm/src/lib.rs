//! scoll `sm`: collectives through shared memory, for groups whose members map each other.
//!
//! Short data rides with the flags on a [`Board`], in one round. Long data is read where it lies,
//! between two rounds, with the work divided among the members.

mod board;
mod long;
mod rounds;
mod short;

use board::Board;
use mca_abi::{Dest, Host, HostHandle, Level, Owned, Slice, Source};
use mca_params::{Param, Size, parameters};
use mca_registry::{Component, Refusal, component};
use rounds::Rounds;
use scoll::{Collectives, CollectivesOps, Exchange, Group, GroupHandle, Nothing, Reduction, Scoll};
use std::sync::atomic::{AtomicBool, Ordering};

parameters! {
    struct Settings, prefix "scoll_sm_" {
        /// Bytes in each of a PE's two slots. Data up to 8 bytes shorter travels with the flag.
        slot_size: Size = "1152";
        /// The most PEs that all watch each other. More meet in rows, unless they outnumber the CPUs.
        flat_limit: u32 = "16";
        /// From this length on, the root of a broadcast to a few PEs does its share of the copying.
        share_crossover: Size = "32K";
        /// A reduction or all-to-all whose results add up to this, over at most 8 of its PEs, writes
        /// them past the cache, on CPUs where that is faster. Unless set, `oshmem_streaming_copy_size` holds.
        streaming_size: Option<Size> = "8M";
    }
}

/// The component.
pub struct SharedMemory {
    host: HostHandle<'static>,
    settings: Settings,
    has_warned: AtomicBool,
}

component!(scoll sm, SharedMemory);

impl Component for SharedMemory {
    const SUMMARY: &'static str = "through shared memory, for groups on one host";
    const PRIORITY: i32 = 90;
    const PARAMS: &'static [Param] = Settings::PARAMS;

    fn open(host: HostHandle<'static>, _is_named: bool) -> Result<Self, Refusal> {
        Ok(Self { host, settings: Settings::read(|name| host.value(name)), has_warned: false.into() })
    }
}

impl Scoll for SharedMemory {
    fn bind(&self, group: GroupHandle<'static>) -> Owned<CollectivesOps> {
        let (host, shape) = (self.host, group.shape());
        if !shape.neighbours_map_heap || !(0..shape.size).all(|rank| host.is_neighbour(group.pe_of(rank))) {
            return Owned::new(Nothing);
        }
        let (rank, size) = (shape.rank as usize, shape.size as usize);
        // Where PEs take turns on the CPUs, a second hop costs far more than reading every flag.
        let is_flat = shape.size <= self.settings.flat_limit || host.job().is_crowded;
        let row_len = if is_flat { size } else { size.isqrt() };
        let Some((board, row_len)) = Board::share(host, group, self.settings.slot_size.0, row_len) else {
            if rank == 0 && !self.has_warned.swap(true, Ordering::Relaxed) {
                let remedy = "destroy teams that are not in use, or raise oshmem_workspace_size";
                host.log(
                    Level::Warn,
                    format_args!("no room for a group of {size}, so its collectives are slower; {remedy}"),
                );
            }
            return Owned::new(Nothing);
        };
        Owned::new(Bound {
            host,
            group,
            rank,
            size,
            maps_statics: shape.neighbours_map_statics,
            share_crossover: self.settings.share_crossover.0,
            streaming_size: self.settings.streaming_size.map(|size| size.0),
            board,
            rounds: Rounds::new(board, rank, size, row_len),
        })
    }

    fn can_suspend(&self) -> bool {
        true
    }
}

/// The component on one group.
struct Bound {
    host: HostHandle<'static>,
    group: GroupHandle<'static>,
    rank: usize,
    size: usize,
    maps_statics: bool,
    share_crossover: usize,
    streaming_size: Option<usize>,
    board: Board,
    rounds: Rounds<Board>,
}

impl Bound {
    #[inline]
    fn is_short(&self, len: usize) -> bool {
        len <= self.board.capacity()
    }

    #[inline]
    fn report(&self, algorithm: &str) {
        self.group.report(algorithm.into());
    }

    fn join(
        &self,
        dest: Dest<'_>,
        source: Source<'_>,
        longest: usize,
        len_of: impl Fn(usize) -> usize,
    ) -> bool {
        if !self.is_short(longest) {
            return self.collect_long(dest, source, len_of);
        }
        self.collect_short(dest, source, len_of);
        true
    }
}

impl Collectives for Bound {
    fn barrier(&self) -> bool {
        self.report(match (self.rounds.is_counted(), self.rounds.is_flat()) {
            (true, _) => "counter",
            (_, true) => "flat",
            _ => "rows",
        });
        self.rounds.barrier();
        true
    }

    fn broadcast(&self, dest: Dest<'_>, source: Source<'_>, root: u32) -> bool {
        let root = root as usize;
        let len = if self.rank == root { source.len() } else { dest.len() };
        if !self.is_short(len) {
            return self.broadcast_long(dest, source, root, len);
        }
        self.broadcast_short(dest, source, root);
        true
    }

    fn fcollect(&self, dest: Dest<'_>, source: Source<'_>) -> bool {
        self.join(dest, source, source.len(), |_| source.len())
    }

    fn collect(&self, dest: Dest<'_>, source: Source<'_>, lengths: Slice<'_, usize>) -> bool {
        self.join(dest, source, lengths.iter().copied().max().unwrap_or(0), |rank| lengths[rank])
    }

    fn alltoall(&self, dest: Dest<'_>, source: Source<'_>, exchange: &Exchange) -> bool {
        if !self.is_short(exchange.block_len() * self.size) {
            return self.alltoall_long(dest, source, exchange);
        }
        self.alltoall_short(dest, source, exchange);
        true
    }

    fn reduce(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction) -> bool {
        if !self.is_short(source.len()) {
            return self.reduce_long(dest, source, reduction);
        }
        self.reduce_short(dest, source, reduction);
        true
    }

    fn scan(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction, is_inclusive: bool) -> bool {
        if !self.is_short(source.len()) {
            return self.scan_long(dest, source, reduction, is_inclusive);
        }
        self.scan_short(dest, source, reduction, is_inclusive);
        true
    }

    fn unbind(&self) {
        self.rounds.leave(self.board.holder);
    }
}
