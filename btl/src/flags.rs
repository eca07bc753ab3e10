//! `btl_<name>_flags`, with Open MPI's numbers and names.

use mca_abi::c_newtype;
use std::ops::{BitAnd, BitOr};

c_newtype! {
    /// A sum of send 1, put 2, get 4, atomics 0x8000 and fetching atomics 0x10000.
    pub struct Flags(pub u32);
}

impl Flags {
    pub const SEND: Self = Self(1);
    pub const PUT: Self = Self(2);
    pub const GET: Self = Self(4);
    /// Both of Open MPI's bits. A word's atomics all take one path, so either alone counts for nothing.
    pub const ATOMICS: Self = Self(0x8000 | 0x10000);
    pub const ALL: Self = Self(Self::SEND.0 | Self::PUT.0 | Self::GET.0 | Self::ATOMICS.0);

    /// Every name that the parameter takes. Those with no constant above mean nothing here.
    pub const NAMES: &str = "send=1,put=2,get=4,rdma=6,inplace=8,need-ack=0x10,need-csum=0x20,\
        hetero-rdma=0x100,signaled=0x4000,atomics=0x8000,fetching-atomics=0x10000";

    #[inline]
    pub fn contains(self, other: Self) -> bool {
        self & other == other
    }

    /// What is left when the user allows only `allowed`. Sending always is.
    pub fn limited_to(self, allowed: Self) -> Self {
        self & allowed | Self::SEND
    }
}

impl BitAnd for Flags {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Flags {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
