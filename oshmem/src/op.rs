//! The operators of [reductions](crate::Team::reduce).
#![allow(unsafe_code)]

use crate::Element;
use oshmem_runtime::collective::kernels::{self, Arithmetic, Reduction};
use std::marker::PhantomData;

/// One of this module's operators, or your own.
///
/// ```
/// /// Each value is a score and the PE that has it.
/// struct Best;
///
/// impl oshmem::op::Operator<[usize; 2]> for Best {
///     fn combine(left: [usize; 2], right: [usize; 2]) -> [usize; 2] {
///         left.max(right)
///     }
/// }
///
/// # let job = oshmem::Job::init()?;
/// assert_eq!(job.world().reduce_value(Best, [100 - job.my_pe(), job.my_pe()])?, [100, 0]);
/// # Ok::<(), oshmem::Error>(())
/// ```
pub trait Operator<T> {
    #[doc(hidden)]
    const ARITHMETIC: Arithmetic = Arithmetic::OTHER;

    /// It must be associative and commutative. It may run on the library's thread, and must not call this crate.
    fn combine(left: T, right: T) -> T;
}

/// An operator as the runtime takes it.
pub(crate) struct Kernel<T, O>(PhantomData<(T, O)>);

impl<T: Element, O: Operator<T>> Kernel<T, O> {
    // SAFETY: any bits are a valid element.
    pub(crate) const REDUCTION: Reduction = unsafe { kernels::reduction::<T, Self>() };
}

impl<T, O: Operator<T>> kernels::Operator<T> for Kernel<T, O> {
    const ARITHMETIC: Arithmetic = O::ARITHMETIC;

    #[inline(always)]
    fn apply(left: T, right: T) -> T {
        O::combine(left, right)
    }
}

macro_rules! operators {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name;

        impl<T: Element> Operator<T> for $name where kernels::$name: kernels::Operator<T> {
            const ARITHMETIC: Arithmetic = <kernels::$name as kernels::Operator<T>>::ARITHMETIC;

            #[inline(always)]
            fn combine(left: T, right: T) -> T {
                <kernels::$name as kernels::Operator<T>>::apply(left, right)
            }
        }
    )*};
}

operators! {
    /// The sum. Integers wrap.
    Sum,
    /// The product. Integers wrap.
    Prod,
    /// The greatest.
    Max,
    /// The least.
    Min,
    /// Bitwise and.
    And,
    /// Bitwise or.
    Or,
    /// Bitwise exclusive or.
    Xor,
}
