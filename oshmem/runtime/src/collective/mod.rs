//! The collective routines, for teams and for active sets.
//!
//! # Safety
//! In every routine, `source` must be readable for the call's length. `dest` is checked to be
//! symmetric, but what is there must be fit to overwrite.
#![allow(unsafe_code, clippy::missing_safety_doc)]

pub(crate) mod background;
pub mod check;
mod consensus;
mod float_mode;
mod fold;
pub(crate) mod group;
pub(crate) mod groups;
pub mod kernels;
mod lasting;
pub(crate) mod mailbox;
pub(crate) mod members;
pub mod nonblocking;
pub mod rules;
pub(crate) mod scolls;
mod stack;

pub use consensus::consensus;
pub use fold::fold;

use crate::{
    Call, Ctx, Team,
    access::{
        ordering,
        rma::{Extent, Via, local},
        routes::is_transport_in_use,
    },
    fatal,
    mistake::bytes,
    session::{self, Session},
};
use group::Group;
use kernels::Reduction;
use mca_abi::{Dest, Source};
use scoll::{Collectives, Exchange};
use std::fmt::Arguments;

/// Who takes part.
#[derive(Clone, Copy)]
pub enum Scope {
    Team(Team),
    ActiveSet { start: i32, log_stride: i32, size: i32, psync: *const u8 },
}

impl From<Team> for Scope {
    fn from(team: Team) -> Self {
        Self::Team(team)
    }
}

impl Scope {
    #[inline]
    fn group(self, call: Call) -> &'static Group {
        let session = session::current(call);
        let team = match self {
            Self::Team(team) => team,
            Self::ActiveSet { start, log_stride, size, psync } => {
                let is_world = (start, log_stride, size as u32) == (0, 0, session.process.job.n_pes());
                if !is_world || session.groups.has_threads() {
                    return active_set(call, session, (start, log_stride, size), psync);
                }
                Team::WORLD
            }
        };
        team.group(session)
            .unwrap_or_else(|| fatal(call, "team is SHMEM_TEAM_INVALID; only its members may call"))
    }

    /// The group, once `oshmem_check` has had its say.
    #[inline(always)]
    fn enter(self, call: Call, details: Arguments<'_>) -> &'static Group {
        let group = self.group(call);
        if group.session.groups.is_checked {
            if let Self::ActiveSet { psync, .. } = self {
                check::sync_array(call, psync);
            }
            group.agree(call, details);
        }
        group
    }
}

fn active_set(
    call: Call,
    session: &'static Session,
    (start, log_stride, size): (i32, i32, i32),
    psync: *const u8,
) -> &'static Group {
    let stride = if size == 1 { 1 } else { 1i32.checked_shl(log_stride as u32).unwrap_or(0).max(0) };
    let psync = session.groups.has_threads().then(|| session.router.symmetric.check(call, "pSync", psync, 1));
    session.groups.active_set(((start, stride, size), psync), |tag| {
        let (world, me) = (&Scope::Team(Team::WORLD).group(call).members, session.process.pe());
        let set =
            || format!("the active set with PE_start {start}, logPE_stride {log_stride} and PE_size {size}");
        let Some(members) = world.slice(start, stride, size) else {
            fatal(call, format_args!("{} is not within PEs 0 to {}", set(), world.len() - 1))
        };
        Group::new(session, members, tag).unwrap_or_else(|| {
            fatal(call, format_args!("{} does not include {me}; only its members may call", set()))
        })
    })
}

/// A `dest`, which must be symmetric unless it is empty.
#[inline]
fn checked_dest(call: Call, group: &Group, dest: *mut u8, len: usize) -> Dest<'static> {
    if len == 0 {
        return Dest::EMPTY;
    }
    let symmetric = &group.session.router.symmetric;
    let (segment, offset) = symmetric.check(call, "dest", dest, len);
    symmetric.segments[segment].memory.part(offset, len)
}

#[inline]
unsafe fn checked_source<'a>(call: Call, source: *const u8, len: usize) -> Source<'a> {
    // SAFETY: the caller's promise.
    unsafe { local(call, "source", source, len) }.source()
}

#[inline]
pub fn sync(call: Call, scope: Scope) {
    scope.enter(call, format_args!("")).barrier();
}

/// The barrier's own release and acquire order the stores to mapped peers.
#[inline]
pub fn barrier(call: Call, scope: Scope) {
    let group = scope.enter(call, format_args!(""));
    if is_transport_in_use() {
        ordering::order_pending(Via(call, Ctx::DEFAULT), true);
    }
    if group.session.process.settings().barriers_flush {
        // SAFETY: null flushes every output stream.
        unsafe { libc::fflush(std::ptr::null_mut()) };
    }
    group.barrier();
}

pub fn barrier_all(call: Call) {
    barrier(call, Team::WORLD.into());
}

/// A team's root gets the data too, and an active set's does not.
#[inline]
pub unsafe fn broadcast(
    call: Call,
    scope: Scope,
    dest: *mut u8,
    source: *const u8,
    extent: Extent,
    root: i32,
) {
    let len = extent.checked(call);
    let group = scope.enter(call, format_args!("of {len} bytes from root {root}"));
    // SAFETY: the caller's promise.
    unsafe { checked_broadcast(call, group, dest, source, len, root, matches!(scope, Scope::Team(_)))(group) }
}

/// A call whose arguments have been checked. It runs on its group, or on that group's twin in the background.
trait Checked: FnOnce(&Group) + Send + 'static {}

impl<F: FnOnce(&Group) + Send + 'static> Checked for F {}

#[inline]
unsafe fn checked_broadcast(
    call: Call,
    group: &Group,
    dest: *mut u8,
    source: *const u8,
    len: usize,
    root: i32,
    root_gets_it: bool,
) -> impl Checked + use<> {
    if root as u32 >= group.members.len() {
        fatal(
            call,
            format_args!(
                "PE_root {root} is out of range; it counts within the group, from 0 to {}",
                group.members.len() - 1
            ),
        );
    }
    let (dest, is_root) = (checked_dest(call, group, dest, len), root as u32 == group.rank);
    // SAFETY: the caller's promise.
    let source = if is_root { unsafe { checked_source(call, source, len) } } else { Source::EMPTY };
    move |group: &Group| {
        group.broadcast(dest, source, root as u32);
        if is_root && root_gets_it && dest.source().as_ptr() != source.as_ptr() {
            dest.copy_from(source);
        }
    }
}

#[inline]
pub unsafe fn fcollect(call: Call, scope: Scope, dest: *mut u8, source: *const u8, extent: Extent) {
    let len = extent.checked(call);
    let group = scope.enter(call, format_args!("of {len} bytes"));
    // SAFETY: the caller's promise.
    unsafe { checked_fcollect(call, group, dest, source, len)(group) }
}

#[inline]
unsafe fn checked_fcollect(
    call: Call,
    group: &Group,
    dest: *mut u8,
    source: *const u8,
    len: usize,
) -> impl Checked + use<> {
    let dest = checked_dest(call, group, dest, bytes(call, len, group.members.len() as usize));
    // SAFETY: the caller's promise.
    let source = unsafe { checked_source(call, source, len) };
    move |group: &Group| _ = group.fcollect(dest, source)
}

/// Returns the bytes collected. `None`, with nothing written, if they are more than `room`.
pub unsafe fn collect(
    call: Call,
    scope: Scope,
    dest: *mut u8,
    source: *const u8,
    extent: Extent,
    room: usize,
) -> Option<usize> {
    let (len, group) = (extent.checked(call), scope.enter(call, format_args!("")));
    let lengths = group.all_gather(len);
    let total = Some(lengths.iter().fold(0, |total, len| len.saturating_add(total)))
        .filter(|&total| total <= room)?;
    // SAFETY: the caller's promise.
    group.collect(
        checked_dest(call, group, dest, total),
        unsafe { checked_source(call, source, len) },
        lengths.as_slice().into(),
    );
    Some(total)
}

/// `strides` are the destination's and the source's, in elements.
pub unsafe fn alltoall(
    call: Call,
    scope: Scope,
    dest: *mut u8,
    source: *const u8,
    extent: Extent,
    strides: [isize; 2],
) {
    let len = extent.checked(call);
    let group = scope.enter(call, format_args!("of {len} bytes with strides {strides:?}"));
    // SAFETY: the caller's promise.
    unsafe { checked_alltoall(call, group, dest, source, extent, strides)(group) }
}

unsafe fn checked_alltoall(
    call: Call,
    group: &Group,
    dest: *mut u8,
    source: *const u8,
    extent: Extent,
    strides: [isize; 2],
) -> impl Checked + use<> {
    let last = bytes(call, extent.count, group.members.len() as usize).checked_sub(1);
    if last.is_some() && strides.iter().any(|&stride| stride < 1) {
        fatal(
            call,
            format_args!("the strides are {} and {}, but must be at least 1", strides[0], strides[1]),
        );
    }
    let [dest_stride, source_stride] = strides.map(|stride| stride as usize);
    let span = |stride| last.map_or(0, |last| bytes(call, bytes(call, last, stride) + 1, extent.size));
    let exchange = Exchange { element_size: extent.size, count: extent.count, dest_stride, source_stride };
    // SAFETY: the caller's promise.
    let source = unsafe { checked_source(call, source, span(source_stride)) };
    let dest = checked_dest(call, group, dest, span(dest_stride));
    move |group: &Group| _ = group.alltoall(dest, source, &exchange)
}

/// Which ranks' elements a member's result combines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Over {
    All,
    UpToOwn,
    BelowOwn,
}

#[inline]
pub unsafe fn reduce(
    call: Call,
    scope: Scope,
    dest: *mut u8,
    source: *const u8,
    count: usize,
    reduction: &Reduction,
    over: Over,
) {
    let len = bytes(call, count, reduction.kernel.element_size());
    let group = scope.enter(call, format_args!("of {count} elements"));
    // SAFETY: the caller's promise.
    unsafe { checked_reduce(call, group, dest, source, len, *reduction, over)(group) }
}

#[inline]
unsafe fn checked_reduce(
    call: Call,
    group: &Group,
    dest: *mut u8,
    source: *const u8,
    len: usize,
    Reduction { kernel, arithmetic }: Reduction,
    over: Over,
) -> impl Checked + use<> {
    // SAFETY: the caller's promise.
    let (dest, source) = (checked_dest(call, group, dest, len), unsafe { checked_source(call, source, len) });
    move |group: &Group| {
        match over {
            Over::All => group.reduce_numbers(dest, source, &kernel, arithmetic),
            Over::UpToOwn | Over::BelowOwn => group.scan(dest, source, &kernel, over == Over::UpToOwn),
        };
    }
}
