//! Memory that a peer may be reading or writing, so that no Rust slice may cover it.
//!
//! Regions can be copied and shared among threads, so two accesses can race. That gives a mixture
//! of old and new bytes and nothing worse, since every access here is a [`racy`] one.
#![allow(unsafe_code)]

use crate::{CType, Header, racy};
use std::{marker::PhantomData, ptr};

/// Bytes that may be read for `'a`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Source<'a> {
    address: *const u8,
    len: usize,
    borrow: PhantomData<&'a [u8]>,
}

/// Bytes that may be read and written for `'a`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Dest<'a> {
    address: *mut u8,
    len: usize,
    borrow: PhantomData<&'a [u8]>,
}

macro_rules! region {
    ($name:ident, $pointer:ty, $c:literal) => {
        // SAFETY: no safe method makes a reference to the bytes, and each access may race.
        unsafe impl Send for $name<'_> {}
        // SAFETY: as for `Send`.
        unsafe impl Sync for $name<'_> {}

        impl $name<'_> {
            pub const EMPTY: Self = Self { address: ptr::null_mut(), len: 0, borrow: PhantomData };

            /// # Safety
            /// The bytes must allow this type's accesses for as long as the result is used.
            #[inline]
            pub const unsafe fn new(address: $pointer, len: usize) -> Self {
                Self { address, len, borrow: PhantomData }
            }

            /// Drops the lifetime, for an operation that outlasts the call that began it.
            ///
            /// # Safety
            /// The memory must stay valid until the result's last use.
            #[inline]
            pub unsafe fn detach(self) -> $name<'static> {
                $name { address: self.address, len: self.len, borrow: PhantomData }
            }

            #[inline]
            pub fn as_ptr(self) -> $pointer {
                self.address
            }

            #[inline]
            pub fn len(self) -> usize {
                self.len
            }

            #[inline]
            pub fn is_empty(self) -> bool {
                self.len == 0
            }

            /// The `len` bytes at `offset`, if they are all inside.
            #[inline]
            pub fn get(self, offset: usize, len: usize) -> Option<Self> {
                (offset <= self.len && len <= self.len - offset).then(|| Self {
                    address: self.address.wrapping_add(offset),
                    len,
                    ..self
                })
            }

            /// # Panics
            /// Where `get` gives `None`.
            #[inline]
            #[track_caller]
            pub fn part(self, offset: usize, len: usize) -> Self {
                self.get(offset, len).expect("a part lies inside its region")
            }

            /// All but the first `offset` bytes.
            #[inline]
            #[track_caller]
            pub fn skip(self, offset: usize) -> Self {
                self.part(offset, self.len.wrapping_sub(offset))
            }

            /// Where `inner` begins, if it lies wholly inside.
            #[inline]
            pub fn offset_of<'b>(self, inner: impl Into<Source<'b>>) -> Option<usize> {
                let inner = inner.into();
                let offset = inner.address.addr().wrapping_sub(self.address.addr());
                self.get(offset, inner.len).map(|_| offset)
            }
        }

        impl CType for $name<'_> {
            fn spell(header: &mut Header) -> String {
                header.define(stringify!($name), "", |_, name| {
                    format!("typedef struct {{ {} *address; size_t len; }} {name};", $c)
                })
            }
        }
    };
}

region!(Source, *const u8, "const void");
region!(Dest, *mut u8, "void");

impl Source<'_> {
    #[inline]
    pub fn append_to(self, bytes: &mut Vec<u8>) {
        bytes.reserve(self.len);
        let spare = bytes.spare_capacity_mut().as_mut_ptr().cast();
        // SAFETY: the spare capacity is at least `len` bytes, and the copy initialises them.
        unsafe {
            Dest::new(spare, self.len).copy_from(self);
            bytes.set_len(bytes.len() + self.len);
        }
    }

    /// The first `N` bytes.
    #[inline]
    pub fn read<const N: usize>(self) -> [u8; N] {
        let (from, mut bytes) = (self.part(0, N).address, [0; N]);
        let (words, rest) = bytes.as_chunks_mut::<8>();
        // SAFETY: `part` has checked that the bytes are inside.
        unsafe {
            words
                .iter_mut()
                .zip(0..)
                .for_each(|(word, at)| *word = racy::load::<8>(from.add(8 * at)).to_ne_bytes());
            rest.iter_mut()
                .zip(N / 8 * 8..)
                .for_each(|(byte, at)| *byte = racy::load::<1>(from.add(at)) as u8);
        }
        bytes
    }
}

impl<'a> Dest<'a> {
    #[inline]
    pub fn source(self) -> Source<'a> {
        Source { address: self.address, len: self.len, borrow: PhantomData }
    }

    /// Copies `source`, which may overlap and must be as long. An aligned word arrives whole, in
    /// one store, since a PE may be waiting on it.
    #[inline]
    pub fn copy_from<'b>(self, source: impl Into<Source<'b>>) {
        let source = source.into();
        assert!(self.len == source.len, "a copy's ends are equally long");
        let (to, from) = (self.address, source.address);
        // SAFETY: both regions are valid for `len` bytes.
        unsafe {
            match self.len {
                8 => racy::copy_word::<8>(from, to),
                4 => racy::copy_word::<4>(from, to),
                2 => racy::copy_word::<2>(from, to),
                0 => {}
                len => crate::copy::bytes::<false>(from, to, len),
            }
        }
    }

    /// The same, for so many bytes that they would only empty the cache.
    pub fn stream_from(self, source: Source<'_>) {
        assert!(self.len == source.len, "a copy's ends are equally long");
        // SAFETY: both regions are valid for `len` bytes.
        unsafe { crate::copy::bytes::<true>(source.address, self.address, self.len) }
    }

    /// Copies `count` blocks of `block` bytes from one stride to another.
    #[inline]
    pub fn copy_blocks(
        self,
        stride: usize,
        source: Source<'_>,
        source_stride: usize,
        block: usize,
        count: usize,
    ) {
        let Some(last) = count.checked_sub(1) else { return };
        let to = self.part(0, stride.saturating_mul(last).saturating_add(block)).address;
        let from = source.part(0, source_stride.saturating_mul(last).saturating_add(block)).address;
        // SAFETY: the last block of each region was checked above to be inside it.
        unsafe {
            let blocks = (0..count).map(|index| (from.add(index * source_stride), to.add(index * stride)));
            match block {
                1 => blocks.for_each(|(from, to)| racy::copy_word::<1>(from, to)),
                2 => blocks.for_each(|(from, to)| racy::copy_word::<2>(from, to)),
                4 => blocks.for_each(|(from, to)| racy::copy_word::<4>(from, to)),
                8 => blocks.for_each(|(from, to)| racy::copy_word::<8>(from, to)),
                16 => blocks.for_each(|(from, to)| racy::copy_pair(from, to)),
                _ => blocks.for_each(|(from, to)| racy::copy(from, to, block)),
            }
        }
    }

    /// Starts fetching the first byte's line, to write it.
    #[inline(always)]
    pub fn prefetch(self) {
        // SAFETY: a prefetch changes nothing, and may name any address.
        unsafe {
            #[cfg(target_arch = "x86_64")]
            std::arch::asm!("prefetchw [{}]", in(reg) self.address, options(readonly, nostack, preserves_flags));
            #[cfg(target_arch = "aarch64")]
            std::arch::asm!("prfm pstl1keep, [{}]", in(reg) self.address, options(readonly, nostack, preserves_flags));
        }
    }

    pub fn zero(self) {
        // SAFETY: the region is valid for writes.
        unsafe { racy::zero(self.address, self.len) }
    }
}

impl<'a> From<Dest<'a>> for Source<'a> {
    #[inline]
    fn from(dest: Dest<'a>) -> Self {
        dest.source()
    }
}

impl<'a> From<&'a [u8]> for Source<'a> {
    #[inline]
    fn from(bytes: &'a [u8]) -> Self {
        Self { address: bytes.as_ptr(), len: bytes.len(), borrow: PhantomData }
    }
}

impl<'a> From<&'a mut [u8]> for Dest<'a> {
    #[inline]
    fn from(bytes: &'a mut [u8]) -> Self {
        Self { address: bytes.as_mut_ptr(), len: bytes.len(), borrow: PhantomData }
    }
}
