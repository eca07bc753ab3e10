//! The operators of [reductions](crate::Team::reduce).
#![allow(unsafe_code)]

use crate::Element;
use oshmem_runtime::collective::kernels::{self, Reduction};

/// One of this module's operators, if it applies to `T`.
pub trait Operator<T>: sealed::Kernel<T> {}

pub(crate) mod sealed {
    pub trait Kernel<T> {
        const NAME: &str;
        const REDUCTION: super::Reduction;
    }
}

macro_rules! operators {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name;

        impl<T: Element> Operator<T> for $name where kernels::$name: kernels::Operator<T> {}

        impl<T: Element> sealed::Kernel<T> for $name where kernels::$name: kernels::Operator<T> {
            const NAME: &str = stringify!($name);
            // SAFETY: any bits are a valid element.
            const REDUCTION: Reduction = unsafe { kernels::reduction::<T, kernels::$name>() };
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
