//! The operations that streams are made of.

use mca_abi::{Atomic, AtomicOp, Dest, Source, Target, c_struct};

c_struct! {
    /// A put of 1 to 8 bytes, or an atomic that fetches nothing.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Update {
        /// An atomic's operand, or a put's bytes from the lowest up.
        pub value: u64,
        /// A put's is a swap.
        pub op: AtomicOp,
        pub len: u8,
        pub is_atomic: bool,
    }
}

c_struct! {
    /// An update and its place.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Word {
        pub target: Target,
        pub update: Update,
    }
}

impl Update {
    /// `None` unless `source` has 1 to 8 bytes.
    #[inline(always)]
    pub fn put(source: Source<'_>) -> Option<Self> {
        let value = match source.len() {
            8 => u64::from_le_bytes(source.read()),
            4 => u32::from_le_bytes(source.read()).into(),
            len @ 1..8 => {
                let mut bytes = [0; 8];
                Dest::from(&mut bytes[..len]).copy_from(source);
                u64::from_le_bytes(bytes)
            }
            _ => return None,
        };
        Some(Self { value, op: AtomicOp::Swap, len: source.len() as u8, is_atomic: false })
    }

    #[inline(always)]
    pub fn of(atomic: &Atomic) -> Self {
        Self { value: atomic.operand, op: atomic.op, len: atomic.width as u8, is_atomic: true }
    }

    #[inline(always)]
    pub fn atomic(&self) -> Atomic {
        Atomic { op: self.op, width: self.len.into(), operand: self.value, compare: 0 }
    }
}
