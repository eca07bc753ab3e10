//! Atomic operations as values, and how a CPU does them.
#![allow(unsafe_code)]

use crate::{Dest, c_enum, c_struct};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};

c_enum! {
    pub enum AtomicOp {
        /// Changes nothing.
        Fetch,
        Swap,
        CompareSwap,
        Add,
        And,
        Or,
        Xor,
    }
}

c_struct! {
    /// An operation on an aligned unsigned word. Signed and floating types travel as their bits.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Atomic {
        pub op: AtomicOp,
        /// 4 or 8 bytes.
        pub width: u32,
        pub operand: u64,
        /// What a compare-and-swap expects to find.
        pub compare: u64,
    }
}

macro_rules! apply {
    ($atomic:expr, $word:expr, $cell:ty) => {{
        // SAFETY: the word is valid for writes, and the caller has checked its size and alignment.
        let cell = unsafe { <$cell>::from_ptr($word.as_ptr().cast()) };
        let operand = $atomic.operand as _;
        // Each Release here pairs with the Acquire of a waiting PE, or of the next atomic.
        match $atomic.op {
            AtomicOp::Fetch => cell.load(Ordering::Acquire),
            AtomicOp::Swap => cell.swap(operand, Ordering::AcqRel),
            AtomicOp::CompareSwap => {
                let (Ok(old) | Err(old)) =
                    cell.compare_exchange($atomic.compare as _, operand, Ordering::AcqRel, Ordering::Acquire);
                old
            }
            AtomicOp::Add => cell.fetch_add(operand, Ordering::AcqRel),
            AtomicOp::And => cell.fetch_and(operand, Ordering::AcqRel),
            AtomicOp::Or => cell.fetch_or(operand, Ordering::AcqRel),
            AtomicOp::Xor => cell.fetch_xor(operand, Ordering::AcqRel),
        }
    }};
}

impl Atomic {
    /// Whether `word` has this operation's width, and is aligned to it.
    #[inline]
    pub fn fits(&self, word: Dest<'_>) -> bool {
        matches!(self.width, 4 | 8)
            && word.len() == self.width as usize
            && word.as_ptr().addr() & (word.len() - 1) == 0
    }

    /// Does the operation with this CPU, and returns what the word held.
    ///
    /// # Panics
    /// Unless the operation [fits](Self::fits) the word.
    #[inline(always)]
    pub fn apply(&self, word: Dest<'_>) -> u64 {
        assert!(self.fits(word), "an atomic's word is aligned and as wide as it");
        if self.width == 4 { apply!(self, word, AtomicU32).into() } else { apply!(self, word, AtomicU64) }
    }

    /// Writes a fetched value to `result`, which is one word of this width.
    #[inline]
    pub fn store_result(&self, old: u64, result: Dest<'_>) {
        if self.width == 4 {
            result.copy_from(&(old as u32).to_ne_bytes()[..]);
        } else {
            result.copy_from(&old.to_ne_bytes()[..]);
        }
    }
}
