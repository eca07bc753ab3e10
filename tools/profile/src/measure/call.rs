//! What the profiler needs to know of each operation.

use crate::record::Kind;
use oshmem_tool::{
    Atomic, Completion, Ctx, Fetch, LockAction, Operation, Pattern, Scope, Team, Transfer, Way,
};

/// An operation on one PE's memory.
#[derive(Clone, Copy)]
pub struct Access {
    pub ctx: Ctx,
    pub pe: i32,
    pub symmetric: *const u8,
    pub len: usize,
    pub way: Way,
}

impl Access {
    #[inline(always)]
    fn of(&Transfer { ctx, pe, symmetric, len, .. }: &Transfer, blocks: usize, way: Way) -> Self {
        Self { ctx, pe, symmetric, len: len.wrapping_mul(blocks), way }
    }
}

/// That of a put, a get or an atomic, with no strides or signal.
#[inline(always)]
pub fn plain_access(operation: &Operation) -> Option<Access> {
    match *operation {
        Operation::Put(ref transfer) => Some(Access::of(transfer, 1, Way::Put)),
        Operation::Get(ref transfer) => Some(Access::of(transfer, 1, Way::Get)),
        Operation::Atomic(Atomic { ctx, pe, symmetric, element, .. }) => {
            Some(Access { ctx, pe, symmetric, len: element.size.into(), way: Way::Atomic })
        }
        _ => None,
    }
}

#[inline]
pub fn access(operation: &Operation) -> Option<Access> {
    match operation {
        Operation::PutSignal(transfer, _) => Some(Access::of(transfer, 1, Way::Put)),
        Operation::PutStrided(transfer, strides) => Some(Access::of(transfer, strides.count, Way::Put)),
        Operation::GetStrided(transfer, strides) => Some(Access::of(transfer, strides.count, Way::Get)),
        _ => plain_access(operation),
    }
}

/// The bytes that it moves. Of a collective, those that this PE gives; to each member, in an all-to-all.
pub fn len(operation: &Operation) -> usize {
    match operation {
        Operation::Collective(collective) | Operation::Start(collective) => {
            collective.size.wrapping_mul(collective.count)
        }
        _ => access(operation).map_or(0, |access| access.len),
    }
}

/// The address that PEs may contend for.
pub fn word(operation: &Operation) -> Option<usize> {
    match operation {
        Operation::Atomic(atomic) => Some(atomic.symmetric.addr()),
        Operation::Lock(_, lock) => Some(lock.addr()),
        _ => None,
    }
}

pub fn is_prelude(operation: &Operation) -> bool {
    matches!(operation, Operation::Collective(collective) if collective.is_prelude)
}

/// Who meets in it.
pub fn scope(operation: &Operation) -> Option<Scope> {
    match *operation {
        _ if is_prelude(operation) => None,
        Operation::Collective(collective) | Operation::Start(collective) => Some(collective.scope),
        Operation::Split(parent) => Some(Scope::Team(parent)),
        // These do nothing, and so one PE may call them alone.
        Operation::Allocate { len: 0, .. } => None,
        Operation::Free(block) | Operation::Reallocate { block, len: 0 } if block.is_null() => None,
        Operation::Allocate { .. } | Operation::Reallocate { .. } | Operation::Free(_) => {
            Some(Scope::Team(Team::WORLD))
        }
        _ => None,
    }
}

/// A broadcast's root and a scan's first member leave early without having come late.
pub fn holds_all(operation: &Operation) -> bool {
    let (Operation::Collective(collective) | Operation::Start(collective)) = operation else { return true };
    !matches!(collective.pattern, Pattern::Broadcast { .. } | Pattern::InclusiveScan | Pattern::ExclusiveScan)
}

pub fn kind(operation: &Operation) -> Kind {
    match *operation {
        Operation::Put(_) | Operation::PutStrided(..) | Operation::PutSignal(..) => Kind::Put,
        Operation::Get(Transfer { completion: Completion::Deferred, .. }) => Kind::DeferredGet,
        Operation::Get(_) | Operation::GetStrided(..) => Kind::Get,
        Operation::Atomic(atomic) if atomic.fetch == Fetch::Returned => Kind::Fetch,
        Operation::Atomic(_) => Kind::Update,
        Operation::Fence(_) => Kind::Fence,
        Operation::Quiet(_) | Operation::QuietPes(..) => Kind::Quiet,
        Operation::Watch(watch) if watch.blocks => Kind::Wait,
        Operation::Finish { blocks: true, .. } => Kind::Wait,
        Operation::Watch(_) | Operation::ReadSignal(_) | Operation::Finish { .. } => Kind::Test,
        Operation::Lock(LockAction::Clear, _) => Kind::Unlock,
        Operation::Lock(..) => Kind::Lock,
        Operation::Start(_) => Kind::Collective,
        Operation::Collective(collective)
            if !matches!(collective.pattern, Pattern::Barrier | Pattern::Sync) =>
        {
            Kind::Collective
        }
        Operation::Finalize => Kind::Finalize,
        Operation::Collective(_)
        | Operation::Split(_)
        | Operation::Allocate { .. }
        | Operation::Reallocate { .. }
        | Operation::Free(_) => Kind::Barrier,
        _ => Kind::Other,
    }
}
