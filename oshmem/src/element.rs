//! The types that symmetric memory can hold.
#![allow(unsafe_code)]

use oshmem_runtime::{access::atomic, tool};

/// A complex number, laid out as in C and Fortran.
pub use oshmem_runtime::collective::kernels::Complex;

/// Plain data, which means the same on every PE: numbers, arrays of them, and your own [`Record`]s.
///
/// # Safety
/// Any bits must be a valid value, and the type must have no padding.
#[diagnostic::on_unimplemented(
    note = "for a struct, derive `bytemuck::Pod` and add `impl oshmem::Record for {Self} {{}}`"
)]
pub unsafe trait Element: Copy + Send + Sync + 'static {}

/// Makes an [`Element`] of a struct that `bytemuck` has checked, with no `unsafe`.
///
/// ```
/// #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
/// #[repr(C)]
/// struct Particle {
///     position: [f64; 3],
///     mass: f64,
/// }
///
/// impl oshmem::Record for Particle {}
///
/// # let job = oshmem::Job::init()?;
/// assert_eq!(job.array::<Particle>(10)?[9].get().mass, 0.0);
/// # Ok::<(), oshmem::Error>(())
/// ```
// An impl for every `Pod` would clash with that for arrays, and with those that programs have written.
pub trait Record: bytemuck::Pod + Send + Sync {}

// SAFETY: `Pod` promises the same.
unsafe impl<T: Record> Element for T {}

/// A number of 4 or 8 bytes, which can be [`Atomic`](crate::Atomic).
pub trait Word: Element + atomic::Word + tool::Number + sealed::Number {}

/// A [`Word`] that has all the atomics, and that a PE can wait for.
pub trait Integer: Word + Ord {}

mod sealed {
    pub trait Number: Sized {
        /// For a type that the atomics cannot add.
        const FLOAT_SUM: Option<fn(Self, Self) -> Self> = None;
    }

    impl Number for f32 {
        const FLOAT_SUM: Option<fn(Self, Self) -> Self> = Some(|left, right| left + right);
    }

    impl Number for f64 {
        const FLOAT_SUM: Option<fn(Self, Self) -> Self> = Some(|left, right| left + right);
    }
}

macro_rules! elements {
    ($($type:ty),*) => {$(
        // SAFETY: a number has no padding, and no invalid bits.
        unsafe impl Element for $type {}
    )*};
}

macro_rules! mark {
    ($trait:path: $($type:ty),*) => {$(impl $trait for $type {})*};
}

elements!(
    i8,
    i16,
    i32,
    i64,
    i128,
    isize,
    u8,
    u16,
    u32,
    u64,
    u128,
    usize,
    f32,
    f64,
    Complex<f32>,
    Complex<f64>
);
mark!(sealed::Number: i32, i64, isize, u32, u64, usize);
mark!(Word: i32, i64, isize, u32, u64, usize, f32, f64);
mark!(Integer: i32, i64, isize, u32, u64, usize);

// SAFETY: an array has nothing between its elements.
unsafe impl<T: Element, const N: usize> Element for [T; N] {}
