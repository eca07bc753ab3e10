//! Offers each call to a group's components in turn, and does what needs no other PE.

use super::{group::Group, scolls::Operation};
use crate::{fatal, mistake::latest_call};
use mca_abi::{Dest, Slice, Source};
use scoll::{Arithmetic, Collectives, CollectivesHandle, Exchange, Group as _, Reduction};
use std::sync::atomic::Ordering;

impl Group {
    /// `len` is what tuning rules go by. `alone` is the whole operation for a group of one.
    #[inline(always)]
    fn run(
        &self,
        (operation, len): (Operation, usize),
        alone: impl FnOnce(),
        offer: impl Fn(CollectivesHandle<'_>) -> bool,
    ) -> bool {
        if self.members.len() == 1 {
            alone();
            return true;
        }
        let _visit = (!self.is_in_background()).then(|| self.session.engine.visit());
        let (components, bound) = (&self.session.groups.scolls, self.bound());
        self.operation.store(operation as usize, Ordering::Relaxed);
        let choice = self.choices.get().and_then(|choices| choices.find(operation, len));
        let offer_to = |index: usize, algorithm| {
            self.running.store(index, Ordering::Relaxed);
            self.ruled_algorithm.store(algorithm, Ordering::Relaxed);
            offer(*bound[index])
        };
        let mut others = components.order[operation as usize]
            .iter()
            .filter(|&&index| choice.is_none_or(|choice| choice.component != index));
        choice.is_some_and(|choice| offer_to(choice.component, choice.algorithm))
            || others.any(|&index| offer_to(index, -1))
            || self.nobody_offers(operation)
    }

    #[cold]
    fn nobody_offers(&self, operation: Operation) -> ! {
        let (names, operation) = (self.session.groups.scolls.names(), Operation::NAMES[operation as usize]);
        let manner = if self.is_in_background() { "non-blocking " } else { "" };
        fatal(
            latest_call(),
            format_args!(
                "no selected scoll component ({names}) has a {manner}{operation} for these PEs; add basic to -mca scoll"
            ),
        )
    }
}

impl Collectives for Group {
    #[inline]
    fn barrier(&self) -> bool {
        self.run((Operation::Barrier, 0), || {}, |scoll| scoll.barrier())
    }

    #[inline]
    fn broadcast(&self, dest: Dest<'_>, source: Source<'_>, root: u32) -> bool {
        dest.is_empty()
            || self.run(
                (Operation::Broadcast, dest.len()),
                || {},
                |scoll| scoll.broadcast(dest, source, root),
            )
    }

    #[inline]
    fn fcollect(&self, dest: Dest<'_>, source: Source<'_>) -> bool {
        dest.is_empty()
            || self.run(
                (Operation::Fcollect, dest.len()),
                || dest.copy_from(source),
                |scoll| scoll.fcollect(dest, source),
            )
    }

    fn collect(&self, dest: Dest<'_>, source: Source<'_>, lengths: Slice<'_, usize>) -> bool {
        dest.is_empty()
            || self.run(
                (Operation::Collect, dest.len()),
                || dest.copy_from(source),
                |scoll| scoll.collect(dest, source, lengths),
            )
    }

    fn alltoall(&self, dest: Dest<'_>, source: Source<'_>, exchange: &Exchange) -> bool {
        let Exchange { element_size: size, count, dest_stride, source_stride } = *exchange;
        let alone = || dest.copy_blocks(dest_stride * size, source, source_stride * size, size, count);
        dest.is_empty()
            || self.run((Operation::Alltoall, exchange.block_len()), alone, |scoll| {
                scoll.alltoall(dest, source, exchange)
            })
    }

    fn reduce(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction) -> bool {
        self.reduce_numbers(dest, source, reduction, Arithmetic::OTHER)
    }

    #[inline]
    fn reduce_numbers(
        &self,
        dest: Dest<'_>,
        source: Source<'_>,
        reduction: &Reduction,
        arithmetic: Arithmetic,
    ) -> bool {
        dest.is_empty()
            || self.run(
                (Operation::Reduce, dest.len()),
                || dest.copy_from(source),
                |scoll| scoll.reduce_numbers(dest, source, reduction, arithmetic),
            )
    }

    fn scan(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction, is_inclusive: bool) -> bool {
        let alone = || if is_inclusive { dest.copy_from(source) } else { dest.zero() };
        dest.is_empty()
            || self.run((Operation::Scan, dest.len()), alone, |scoll| {
                scoll.scan(dest, source, reduction, is_inclusive)
            })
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
    reduce_numbers(dest: Dest<'_>, source: Source<'_>, reduction: &Reduction, arithmetic: Arithmetic) -> bool;
}
