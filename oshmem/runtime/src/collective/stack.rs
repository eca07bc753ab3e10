//! Offers each call to a group's components in turn, and does what needs no other PE.

use super::{group::Group, scolls::Operation};
use crate::{fatal, mistake::latest_call};
use mca_abi::{Dest, Slice, Source};
use scoll::{Collectives, CollectivesHandle, Exchange, Reduction};
use std::sync::atomic::Ordering;

impl Group {
    /// `alone` is the whole operation for a group of one.
    #[inline(always)]
    fn run(
        &self,
        operation: Operation,
        alone: impl FnOnce(),
        offer: impl Fn(CollectivesHandle<'_>) -> bool,
    ) -> bool {
        if self.members.len() == 1 {
            alone();
            return true;
        }
        let (components, bound) = (&self.session.groups.scolls, self.bound());
        self.operation.store(operation as usize, Ordering::Relaxed);
        let is_taken = components.order[operation as usize].iter().any(|&index| {
            self.running.store(index, Ordering::Relaxed);
            offer(*bound[index])
        });
        is_taken || self.nobody_offers(operation)
    }

    #[cold]
    fn nobody_offers(&self, operation: Operation) -> ! {
        let (names, operation) = (self.session.groups.scolls.names(), Operation::NAMES[operation as usize]);
        fatal(
            latest_call(),
            format_args!(
                "no selected scoll component ({names}) has a {operation} for these PEs; add basic to -mca scoll"
            ),
        )
    }
}

impl Collectives for Group {
    #[inline]
    fn barrier(&self) -> bool {
        self.run(Operation::Barrier, || {}, |scoll| scoll.barrier())
    }

    #[inline]
    fn broadcast(&self, dest: Dest<'_>, source: Source<'_>, root: u32) -> bool {
        dest.is_empty() || self.run(Operation::Broadcast, || {}, |scoll| scoll.broadcast(dest, source, root))
    }

    #[inline]
    fn fcollect(&self, dest: Dest<'_>, source: Source<'_>) -> bool {
        dest.is_empty()
            || self.run(Operation::Fcollect, || dest.copy_from(source), |scoll| scoll.fcollect(dest, source))
    }

    fn collect(&self, dest: Dest<'_>, source: Source<'_>, lengths: Slice<'_, usize>) -> bool {
        dest.is_empty()
            || self.run(
                Operation::Collect,
                || dest.copy_from(source),
                |scoll| scoll.collect(dest, source, lengths),
            )
    }

    fn alltoall(&self, dest: Dest<'_>, source: Source<'_>, exchange: &Exchange) -> bool {
        let Exchange { element_size: size, count, dest_stride, source_stride } = *exchange;
        let alone = || dest.copy_blocks(dest_stride * size, source, source_stride * size, size, count);
        dest.is_empty()
            || self.run(Operation::Alltoall, alone, |scoll| scoll.alltoall(dest, source, exchange))
    }

    #[inline]
    fn reduce(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction) -> bool {
        dest.is_empty()
            || self.run(
                Operation::Reduce,
                || dest.copy_from(source),
                |scoll| scoll.reduce(dest, source, reduction),
            )
    }

    fn scan(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction, is_inclusive: bool) -> bool {
        let alone = || if is_inclusive { dest.copy_from(source) } else { dest.zero() };
        dest.is_empty()
            || self.run(Operation::Scan, alone, |scoll| scoll.scan(dest, source, reduction, is_inclusive))
    }

    fn unbind(&self) {
        self.bound_so_far().iter().for_each(|scoll| scoll.unbind());
    }
}

/// A group that a component owns.
pub struct Subgroup(pub Box<Group>);

macro_rules! forward {
    ($($method:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        impl Collectives for Subgroup {$(
            fn $method(&self, $($argument: $type),*) $(-> $result)? {
                self.0.$method($($argument),*)
            }
        )*}
    };
}

forward! {
    barrier() -> bool;
    broadcast(dest: Dest<'_>, source: Source<'_>, root: u32) -> bool;
    fcollect(dest: Dest<'_>, source: Source<'_>) -> bool;
    collect(dest: Dest<'_>, source: Source<'_>, lengths: Slice<'_, usize>) -> bool;
    alltoall(dest: Dest<'_>, source: Source<'_>, exchange: &Exchange) -> bool;
    reduce(dest: Dest<'_>, source: Source<'_>, reduction: &Reduction) -> bool;
    scan(dest: Dest<'_>, source: Source<'_>, reduction: &Reduction, is_inclusive: bool) -> bool;
    unbind();
}
