//! What a tool is told of the calls that have much in common.

use crate::{Shared, Team, Word};
use oshmem_runtime::{
    Completion, Ctx,
    access::{atomic::Atomic, ordering, rma::Via},
    collective::Scope,
    tool::{self, Collective, Fetch, Operation, Pattern, Transfer, done, observe},
};

#[inline(always)]
#[track_caller]
pub fn fence(via: Via) {
    observe(via.0, move || Operation::Fence(via.1.into()), move || ordering::fence(via), done);
}

#[inline(always)]
#[track_caller]
pub fn quiet(via: Via) {
    observe(via.0, move || Operation::Quiet(via.1.into()), move || ordering::quiet(via), done);
}

#[inline(always)]
pub fn transfer<T>(
    ctx: Ctx,
    pe: i32,
    cells: &[Shared<T>],
    local: *const T,
    completion: Completion,
) -> Transfer {
    let (symmetric, len) = (cells.as_ptr().cast(), size_of_val(cells));
    Transfer { ctx: ctx.into(), pe, symmetric, local: local.cast(), len, completion }
}

#[inline(always)]
pub fn atomic<T: Word>(ctx: Ctx, pe: i32, cell: *mut T, atomic: Atomic, fetch: Fetch) -> Operation {
    let (Atomic { op, operand, compare, .. }, symmetric) = (atomic, cell.cast());
    Operation::Atomic(tool::Atomic {
        ctx: ctx.into(),
        pe,
        symmetric,
        element: T::ELEMENT,
        op,
        operand,
        compare,
        fetch,
    })
}

impl Team<'_> {
    pub(crate) fn meeting(&self, pattern: Pattern) -> Operation {
        Operation::meeting(pattern, Scope::Team(self.handle()).into())
    }

    pub(crate) fn collective<T>(
        &self,
        pattern: Pattern,
        dest: &[Shared<T>],
        source: &[Shared<T>],
    ) -> Operation {
        let (scope, size, count) = (Scope::Team(self.handle()).into(), size_of::<T>(), source.len());
        let (dest, source) = (dest.as_ptr().cast(), source.as_ptr().cast());
        Operation::Collective(Collective { pattern, scope, dest, source, size, count, is_prelude: false })
    }
}
