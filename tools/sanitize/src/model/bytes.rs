//! Places in a PE's memory, and sets of the bytes of one page.

use serde::{Deserialize, Serialize};
use std::ops::Range;

pub const PAGE: usize = 4096;
const SPACE_SHIFT: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Heap,
    Statics,
    /// All that is not symmetric. Its offsets are addresses.
    Private,
}

/// A space and an offset in it. A symmetric one means the same to every PE.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place(u64);

impl Place {
    pub fn new(space: Space, offset: usize) -> Self {
        Self((space as u64) << SPACE_SHIFT | offset as u64 & ((1 << SPACE_SHIFT) - 1))
    }

    pub fn space(self) -> Space {
        [Space::Heap, Space::Statics, Space::Private][(self.0 >> SPACE_SHIFT).min(2) as usize]
    }

    pub fn offset(self) -> usize {
        (self.0 & ((1 << SPACE_SHIFT) - 1)) as usize
    }

    pub fn plus(self, bytes: usize) -> Self {
        Self(self.0 + bytes as u64)
    }

    /// The start of its page, and how far into that it is.
    pub fn split(self) -> (Self, usize) {
        (Self(self.0 & !(PAGE as u64 - 1)), self.0 as usize % PAGE)
    }
}

/// `count` blocks of `len` bytes, each `stride` bytes after the one before.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Extent {
    pub start: Place,
    pub len: usize,
    pub count: usize,
    pub stride: usize,
}

impl Extent {
    pub fn whole(start: Place, len: usize) -> Self {
        Self { start, len, count: 1, stride: 0 }
    }

    /// The bytes from its first to its last.
    pub fn span(self) -> usize {
        self.stride.saturating_mul(self.count.saturating_sub(1)).saturating_add(self.len)
    }

    /// Gives `visit` each page that it touches, and the bytes there.
    #[inline]
    pub fn for_pages(self, mut visit: impl FnMut(Place, Bytes)) {
        let mut gathered: Option<(Place, Bytes)> = None;
        for block in 0..self.count {
            let (mut at, mut left) = (self.start.plus(block * self.stride), self.len);
            while left > 0 {
                let (page, offset) = at.split();
                let len = left.min(PAGE - offset);
                let piece = Bytes::span(offset..offset + len);
                match &mut gathered {
                    Some((same, bytes)) if *same == page => bytes.add(&piece),
                    _ => gathered
                        .replace((page, piece))
                        .into_iter()
                        .for_each(|(page, bytes)| visit(page, bytes)),
                }
                (at, left) = (at.plus(len), left - len);
            }
        }
        gathered.into_iter().for_each(|(page, bytes)| visit(page, bytes));
    }
}

/// One bit for each byte of a page.
#[derive(Clone, Debug)]
pub struct Bitmap([u64; PAGE / 64]);

/// The words of a bitmap that `range` touches, each with its bits there.
#[inline]
fn masks(Range { start, end }: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    (start / 64..end.div_ceil(64)).map(move |word| {
        let (low, high) = (start.saturating_sub(word * 64), (end - word * 64).min(64));
        (word, u64::MAX >> (64 - high) & u64::MAX << low)
    })
}

impl Bitmap {
    pub const EMPTY: Self = Self([0; PAGE / 64]);

    #[inline]
    pub fn set(&mut self, range: Range<usize>) {
        masks(range).for_each(|(word, mask)| self.0[word] |= mask);
    }

    /// Sets the bits of an access that lies within 64 aligned bytes.
    #[inline(always)]
    pub fn set_small(&mut self, start: usize, len: usize) {
        self.0[start % PAGE / 64] |= u64::MAX >> (64 - len) << (start % 64);
    }

    /// Takes the bytes, all of which are within `bounds`.
    pub fn take(&mut self, bounds: Range<usize>) -> Bytes {
        let is_whole = masks(bounds.clone()).all(|(word, mask)| self.0[word] == mask);
        let bytes =
            if is_whole { Bytes::span(bounds.clone()) } else { Bytes::Scattered(self.clone().into()) };
        masks(bounds).for_each(|(word, _)| self.0[word] = 0);
        bytes
    }
}

/// Some bytes of a page. Most accesses are one span, which is much the smaller.
#[derive(Clone, Debug)]
pub enum Bytes {
    Span(u16, u16),
    Scattered(Box<Bitmap>),
}

impl Bytes {
    pub fn span(range: Range<usize>) -> Self {
        Self::Span(range.start as u16, range.end.min(PAGE) as u16)
    }

    fn words(&self) -> impl Iterator<Item = (usize, u64)> {
        let range = match *self {
            Self::Span(start, end) => start.into()..end.into(),
            Self::Scattered(_) => 0..PAGE,
        };
        masks(range).map(move |(word, mask)| match self {
            Self::Span(..) => (word, mask),
            Self::Scattered(bitmap) => (word, bitmap.0[word]),
        })
    }

    fn scatter(&mut self) -> &mut Bitmap {
        if let Self::Span(start, end) = *self {
            let mut bitmap = Box::new(Bitmap::EMPTY);
            bitmap.set(start.into()..end.into());
            *self = Self::Scattered(bitmap);
        }
        let Self::Scattered(bitmap) = self else { unreachable!("a span has just been replaced") };
        bitmap
    }

    pub fn is_empty(&self) -> bool {
        self.words().all(|(_, bits)| bits == 0)
    }

    /// The first byte that is in both.
    #[inline]
    pub fn first_shared(&self, other: &Self) -> Option<usize> {
        match (self, other) {
            (&Self::Span(a, a_end), &Self::Span(b, b_end)) => {
                (a.max(b) < a_end.min(b_end)).then(|| a.max(b).into())
            }
            (Self::Scattered(bitmap), any) | (any, Self::Scattered(bitmap)) => {
                let mut shared = any.words().map(|(word, bits)| (word, bits & bitmap.0[word]));
                shared
                    .find(|&(_, bits)| bits != 0)
                    .map(|(word, bits)| word * 64 + bits.trailing_zeros() as usize)
            }
        }
    }

    #[inline]
    pub fn add(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Self::Span(a, a_end), &Self::Span(b, b_end)) if b <= *a_end && *a <= b_end => {
                (*a, *a_end) = (b.min(*a), b_end.max(*a_end));
            }
            _ => {
                let bitmap = self.scatter();
                other.words().for_each(|(word, bits)| bitmap.0[word] |= bits);
            }
        }
    }

    pub fn remove(&mut self, other: &Self) {
        match (&mut *self, other) {
            (&mut Self::Span(a, a_end), &Self::Span(b, b_end)) if b_end <= a || a_end <= b => {}
            (Self::Span(a, a_end), &Self::Span(b, b_end)) if b <= *a => *a = b_end.min(*a_end),
            (Self::Span(_, a_end), &Self::Span(b, b_end)) if *a_end <= b_end => *a_end = b,
            _ => {
                let bitmap = self.scatter();
                other.words().for_each(|(word, bits)| bitmap.0[word] &= !bits);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
    use std::collections::BTreeSet;

    /// The bytes of the first page that an extent has, both ways.
    fn both((start, len, count, gap): (usize, usize, usize, usize)) -> (Bytes, BTreeSet<usize>) {
        let (first, mut bytes) = (Place::new(Space::Heap, 0), Bytes::span(0..0));
        let extent = Extent { start: first.plus(start), len, count, stride: len + gap };
        extent.for_pages(|page, there| _ = (page == first).then(|| bytes = there));
        let all = (0..count).flat_map(|block| (0..len).map(move |byte| start + block * (len + gap) + byte));
        (bytes, all.filter(|&byte| byte < PAGE).collect())
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn bytes_behave_as_a_set(steps in vec((any::<bool>(), (3600..PAGE, 1..150usize, 1..4usize, 0..3usize)), 1..8)) {
            let (mut bytes, mut set) = (Bytes::span(0..0), BTreeSet::new());
            for (adds, shape) in steps {
                let (other, other_set) = both(shape);
                prop_assert_eq!(bytes.first_shared(&other), set.intersection(&other_set).next().copied());
                if adds { bytes.add(&other) } else { bytes.remove(&other) }
                set = if adds { &set | &other_set } else { &set - &other_set };
                prop_assert_eq!(bytes.is_empty(), set.is_empty());
            }
        }
    }
}
