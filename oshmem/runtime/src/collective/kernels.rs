//! The operators of reductions, compiled for several kinds of CPU and chosen at run time.
#![allow(unsafe_code)]

pub use scoll::Arithmetic;

use multiversion::multiversion;
use scoll::NumberKind;
use std::sync::atomic::{Ordering, compiler_fence};

/// A kernel, and what it computes.
#[derive(Clone, Copy)]
pub struct Reduction {
    pub(crate) kernel: scoll::Reduction,
    pub(crate) arithmetic: Arithmetic,
}

impl Reduction {
    /// One that no network card knows.
    ///
    /// # Safety
    /// As for [`scoll::Reduction::new`].
    pub const unsafe fn new(
        element_size: usize,
        combine: unsafe extern "C" fn(*mut u8, *const u8, *const u8, usize),
    ) -> Self {
        // SAFETY: the caller's promise.
        let kernel = unsafe { scoll::Reduction::new(element_size, combine) };
        Self { kernel, arithmetic: Arithmetic::OTHER }
    }
}

/// An operator on `T`. Integers wrap.
pub trait Operator<T> {
    const ARITHMETIC: Arithmetic = Arithmetic::OTHER;

    fn apply(left: T, right: T) -> T;
}

pub struct Sum;
pub struct Prod;
pub struct Max;
pub struct Min;
pub struct And;
pub struct Or;
pub struct Xor;

/// C's `_Complex`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Complex<T> {
    pub re: T,
    pub im: T,
}

macro_rules! operators {
    ($type:ty, $kind:expr, |$left:ident, $right:ident| $($operator:ident => $value:expr),*) => {$(
        impl Operator<$type> for $operator {
            const ARITHMETIC: Arithmetic = Arithmetic { op: scoll::Operator::$operator, kind: $kind };

            #[inline(always)]
            fn apply($left: $type, $right: $type) -> $type {
                $value
            }
        }
    )*};
}

macro_rules! integers {
    ($kind:expr; $($type:ty),*) => {$(
        operators!($type, $kind, |a, b| Sum => a.wrapping_add(b), Prod => a.wrapping_mul(b), Max => a.max(b), Min => a.min(b));
        operators!($type, $kind, |a, b| And => a & b, Or => a | b, Xor => a ^ b);
    )*};
}

macro_rules! floats {
    ($($type:ty),*) => {$(
        // The standard `max` and `min` leave the sign of a zero to the CPU, and PEs must get the same bits.
        operators!($type, NumberKind::Float, |a, b| Sum => a + b, Prod => a * b,
            Max => if a < b || a.is_nan() { b } else { a },
            Min => if a > b || a.is_nan() { b } else { a });
        operators!(Complex<$type>, NumberKind::Other, |a, b|
            Sum => Complex { re: a.re + b.re, im: a.im + b.im },
            Prod => Complex { re: a.re * b.re - a.im * b.im, im: a.re * b.im + a.im * b.re });
    )*};
}

integers!(NumberKind::Signed; i8, i16, i32, i64, isize);
integers!(NumberKind::Unsigned; u8, u16, u32, u64, usize);
floats!(f32, f64);

/// The reduction of `T` by `O`.
///
/// # Safety
/// Any bits must be a valid `T`.
pub const unsafe fn reduction<T: Copy, O: Operator<T>>() -> Reduction {
    unsafe extern "C" fn combine<T: Copy, O: Operator<T>>(
        dest: *mut u8,
        left: *const u8,
        right: *const u8,
        count: usize,
    ) {
        let (dest, left, right) = (dest.cast::<T>(), left.cast::<T>(), right.cast::<T>());
        let in_bulk = count / LANES * LANES;
        // SAFETY: a `Combine` is given `count` elements in each array.
        unsafe {
            if in_bulk > 0 {
                combine_in_bulk::<T, O>(dest.cast(), left.cast(), right.cast(), count / LANES);
            }
            for at in in_bulk..count {
                dest.add(at)
                    .write_unaligned(O::apply(left.add(at).read_unaligned(), right.add(at).read_unaligned()));
            }
        }
    }
    // SAFETY: `combine` is for this size, and the caller vouches for the bits.
    Reduction { arithmetic: O::ARITHMETIC, ..unsafe { Reduction::new(size_of::<T>(), combine::<T, O>) } }
}

const LANES: usize = 16;

/// Each group of lanes is read whole before it is written, so the loop vectorises although `dest`
/// may be an operand. Memory sets its pace, so AVX-512 would only lower the clock.
#[multiversion(targets("x86_64+avx2"))]
unsafe fn combine_in_bulk<T: Copy, O: Operator<T>>(
    dest: *mut [T; LANES],
    left: *const [T; LANES],
    right: *const [T; LANES],
    groups: usize,
) {
    for at in 0..groups {
        // SAFETY: each array has `groups` groups.
        unsafe {
            let (mut lanes, right) = (left.add(at).read_unaligned(), right.add(at).read_unaligned());
            for lane in 0..LANES {
                lanes[lane] = O::apply(lanes[lane], right[lane]);
            }
            dest.add(at).write_unaligned(lanes);
        }
        // Or the compiler vectorises across the groups instead, with a gather for each lane.
        compiler_fence(Ordering::SeqCst);
    }
}
