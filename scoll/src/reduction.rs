//! A reduction's operator and type, as one function. The runtime picks the kernel for the CPU.
#![allow(unsafe_code)]

use mca_abi::{CType, Dest, Header, Source, c_enum, c_struct};

/// Sets `dest[i]` to `left[i] op right[i]` for `count` elements. `dest` may be either operand, and
/// none need be aligned.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Combine(unsafe extern "C" fn(dest: *mut u8, left: *const u8, right: *const u8, count: usize));

impl CType for Combine {
    fn spell(header: &mut Header) -> String {
        header.define("Combine", " dest[i] = left[i] op right[i]; dest may be either operand.", |_, name| {
            format!("typedef void (*{name})(void *dest, const void *left, const void *right, size_t count);")
        })
    }
}

c_struct! {
    /// A commutative operator on elements of one type. Floating-point ones are not associative.
    #[derive(Clone, Copy, Debug)]
    pub struct Reduction {
        element_size: usize,
        combine: Combine,
    }
}

impl Reduction {
    /// # Safety
    /// `combine` must be a [`Combine`] for elements of `element_size` bytes, with any bits.
    pub const unsafe fn new(
        element_size: usize,
        combine: unsafe extern "C" fn(*mut u8, *const u8, *const u8, usize),
    ) -> Self {
        Self { element_size, combine: Combine(combine) }
    }

    #[inline]
    pub fn element_size(&self) -> usize {
        self.element_size
    }

    /// `dest = left op right`, element by element. `dest` may be either operand.
    #[inline]
    pub fn combine(&self, dest: Dest<'_>, left: Source<'_>, right: Source<'_>) {
        assert!(dest.len() == left.len() && dest.len() == right.len(), "operands are equally long");
        // SAFETY: all three regions hold that many whole elements.
        unsafe {
            (self.combine.0)(dest.as_ptr(), left.as_ptr(), right.as_ptr(), dest.len() / self.element_size)
        }
    }
}

c_enum! {
    pub enum Operator {
        Other,
        Sum,
        Prod,
        Max,
        Min,
        And,
        Or,
        Xor,
    }
}

c_enum! {
    pub enum NumberKind {
        Other,
        Signed,
        Unsigned,
        /// IEEE 754's, of 4 or 8 bytes.
        Float,
    }
}

c_struct! {
    /// What a [`Reduction`] computes. Integers wrap, and the maximum or minimum of floats passes over a NaN.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Arithmetic {
        pub op: Operator,
        pub kind: NumberKind,
    }
}

impl Arithmetic {
    pub const OTHER: Self = Self { op: Operator::Other, kind: NumberKind::Other };
}
