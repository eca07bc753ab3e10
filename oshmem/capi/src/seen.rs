//! From a routine's arguments and result to what a tool is told of them.

use crate::{fortran, teams};
use oshmem_runtime::{
    Completion, Ctx, Team,
    access::atomic::AtomicOp,
    collective::Scope,
    memory,
    tool::{
        Atomic, Collective, Element, Fetch, LockAction, Operation, Outcome, Pattern, Signal, Strides,
        Transfer, Wanted, Watch, Which,
    },
};
use std::ptr;

/// A routine's context, and the type in its name.
#[derive(Clone, Copy)]
pub struct Seen {
    pub ctx: Ctx,
    pub element: Element,
}

impl Seen {
    #[inline(always)]
    fn size(self) -> usize {
        self.element.size.into()
    }

    #[inline(always)]
    pub fn transfer(
        self,
        symmetric: *const u8,
        local: *const u8,
        count: usize,
        pe: i32,
        completion: Completion,
    ) -> Transfer {
        Transfer {
            ctx: self.ctx.into(),
            pe,
            symmetric,
            local,
            len: count.saturating_mul(self.size()),
            completion,
        }
    }

    #[inline(always)]
    pub fn one(self, symmetric: *const u8, pe: i32) -> Transfer {
        self.transfer(symmetric, ptr::null(), 1, pe, Completion::Blocking)
    }

    pub fn strides(self, count: usize, symmetric: isize, local: isize) -> Strides {
        let [symmetric, local] = [symmetric, local].map(|stride| stride.saturating_mul(self.size() as isize));
        Strides { count, symmetric, local }
    }

    #[inline(always)]
    pub fn atomic(
        self,
        symmetric: *const u8,
        op: AtomicOp,
        [operand, compare]: [u64; 2],
        fetch: Fetch,
        pe: i32,
    ) -> Operation {
        let (ctx, element) = (self.ctx.into(), self.element);
        Operation::Atomic(Atomic { ctx, pe, symmetric, element, op, operand, compare, fetch })
    }

    #[inline(always)]
    pub fn watch(
        self,
        (blocks, which): (bool, Which),
        (ivars, count, status): (*const u8, usize, *const i32),
        comparison: i32,
        wanted: Wanted,
    ) -> Operation {
        Operation::Watch(Watch {
            blocks,
            which,
            ivars,
            element: self.element,
            count,
            status,
            comparison,
            wanted,
        })
    }

    #[inline(always)]
    pub fn watch_one(self, blocks: bool, ivar: *const u8, comparison: i32, wanted: u64) -> Operation {
        self.watch((blocks, Which::All), (ivar, 1, ptr::null()), comparison, Wanted::Same(wanted))
    }

    pub fn collective(
        self,
        pattern: Pattern,
        scope: Scope,
        dest: *const u8,
        source: *const u8,
        count: usize,
    ) -> Operation {
        Operation::Collective(Collective {
            pattern,
            scope: scope.into(),
            dest,
            source,
            size: self.size(),
            count,
            is_prelude: false,
        })
    }
}

pub fn meeting(pattern: Pattern, scope: Scope) -> Operation {
    Operation::meeting(pattern, scope.into())
}

pub fn signal(address: *const u8, value: u64, sig_op: i32) -> Signal {
    Signal { address: address.cast(), op: if sig_op == 0 { AtomicOp::Swap } else { AtomicOp::Add }, value }
}

pub fn lock(action: LockAction, address: *const u8, len: usize) -> Operation {
    Operation::Lock(action, ptr::slice_from_raw_parts(address, len))
}

pub fn allocation(len: usize, is_zeroed: bool) -> Operation {
    Operation::Allocate { len, alignment: memory::ALIGNMENT, is_zeroed }
}

pub fn new_context(team: Team, options: i64) -> Operation {
    Operation::CreateCtx(team.into(), teams::context_options(options))
}

pub fn question(team: Team) -> Operation {
    Operation::AskTeams([team.into(); 2])
}

pub fn index(result: usize) -> Outcome {
    Outcome::Index((result != usize::MAX).then_some(result))
}

pub fn words(length: i32) -> usize {
    fortran::bytes(length).unwrap_or(0)
}

/// Where a Cray pointer points.
pub unsafe fn pointee(addr: *const u8) -> *const u8 {
    addr.cast::<*const u8>().read_unaligned()
}

/// The outcome of a Fortran routine that sets a Cray pointer, or gives a negative code.
pub unsafe fn block(addr: *const u8, code: *const u8) -> Outcome {
    Outcome::Address(if code.cast::<i32>().read() < 0 { ptr::null() } else { pointee(addr) })
}

pub unsafe fn teams(first: *const u8, second: *const u8) -> Outcome {
    let handles =
        [first, second].map(|place| place.cast::<Team>().as_ref().map_or(Team::INVALID, |&team| team));
    Outcome::Teams(handles.map(Into::into))
}

pub unsafe fn context(place: *const u8) -> Outcome {
    Outcome::Ctx(place.cast::<Ctx>().read().into())
}

unsafe fn request_at(place: *const u8) -> u64 {
    place.cast::<usize>().as_ref().map_or(0, |&request| request as u64)
}

pub unsafe fn request(place: *const u8) -> Outcome {
    Outcome::Value(request_at(place))
}

pub unsafe fn finish(place: *const u8, blocks: bool) -> Operation {
    Operation::Finish { request: request_at(place), blocks }
}
