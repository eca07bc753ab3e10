//! Collectives, from typed pointers to the runtime's bytes.

use crate::access::extent;
use oshmem_runtime::{
    Call,
    collective::{
        self, Over, Scope,
        kernels::{self, Operator, Reduction},
    },
};

/// A type that `O` reduces.
pub trait Reducible<O> {
    const REDUCTION: Reduction;
}

impl<T: Copy, O: Operator<T>> Reducible<O> for T {
    // SAFETY: operators exist only for numbers, in which any bits are valid.
    const REDUCTION: Reduction = unsafe { kernels::reduction::<T, O>() };
}

#[inline(always)]
pub fn active_set(start: i32, log_stride: i32, size: i32, psync: *const u8) -> Scope {
    Scope::ActiveSet { start, log_stride, size, psync }
}

pub unsafe fn broadcast<T>(
    call: Call,
    scope: Scope,
    dest: *mut T,
    source: *const T,
    count: usize,
    root: i32,
) {
    collective::broadcast(call, scope, dest.cast(), source.cast(), extent::<T>(count), root);
}

pub unsafe fn collect<T>(call: Call, scope: Scope, dest: *mut T, source: *const T, count: usize) {
    collective::collect(call, scope, dest.cast(), source.cast(), extent::<T>(count), usize::MAX);
}

pub unsafe fn fcollect<T>(call: Call, scope: Scope, dest: *mut T, source: *const T, count: usize) {
    collective::fcollect(call, scope, dest.cast(), source.cast(), extent::<T>(count));
}

pub unsafe fn alltoall<T>(
    call: Call,
    scope: Scope,
    dest: *mut T,
    source: *const T,
    count: usize,
    strides: [isize; 2],
) {
    collective::alltoall(call, scope, dest.cast(), source.cast(), extent::<T>(count), strides);
}

pub unsafe fn reduce<T: Reducible<O>, O>(
    call: Call,
    scope: Scope,
    dest: *mut T,
    source: *const T,
    count: usize,
    over: Over,
) {
    collective::reduce(call, scope, dest.cast(), source.cast(), count, &T::REDUCTION, over);
}
