//! Lending an array to threads: a part to each, or all of it to read.
#![allow(unsafe_code)]

use crate::{Array, Element, Peer, Result, Shared, Sharing};
use std::{fmt, ops::Deref, slice};

/// Cells that no other thread of this PE can name, and that can therefore be sent to one.
///
/// It derefs to them, so it serves for puts and gets too. `C` is a slice of [`Shared`] cells, or one cell.
///
/// ```
/// # let job = oshmem::Job::init()?;
/// let mut array = job.array::<usize>(6)?;
/// let right = job.peer((job.my_pe() + 1) % job.n_pes())?;
/// std::thread::scope(|threads| {
///     for (index, part) in array.part().into_chunks(2).enumerate() {
///         threads.spawn(move || right.put(&part, &[index; 2]).unwrap());
///     }
/// });
/// job.barrier();
/// assert_eq!(array.to_vec(), [0, 0, 1, 1, 2, 2]);
/// # Ok::<(), oshmem::Error>(())
/// ```
#[derive(Debug)]
pub struct Part<'a, C: ?Sized>(&'a C);

// SAFETY: it stands for a `&mut C`. It is made from one, is not `Clone`, and lends no longer than itself.
unsafe impl<C: ?Sized + Send> Send for Part<'_, C> {}

impl<C: ?Sized> Deref for Part<'_, C> {
    type Target = C;

    #[inline(always)]
    fn deref(&self) -> &C {
        self.0
    }
}

impl<'a, T: Element> Part<'a, [Shared<T>]> {
    /// The same cells for a shorter time, so that this part can be used again after they are split.
    pub fn part(&mut self) -> Part<'_, [Shared<T>]> {
        Part(self.0)
    }

    /// The cells before `middle`, and the rest.
    ///
    /// # Panics
    /// If `middle` is past the end.
    #[track_caller]
    pub fn split_at(self, middle: usize) -> (Self, Self) {
        let (before, rest) = self.0.split_at(middle);
        (Part(before), Part(rest))
    }

    /// Parts of `len` cells each, of which the last may be shorter.
    ///
    /// # Panics
    /// If `len` is 0.
    #[track_caller]
    pub fn into_chunks(self, len: usize) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator {
        self.0.chunks(len).map(Part)
    }

    /// The cells for any number of threads to read.
    pub fn into_read_only(self) -> &'a [ReadOnly<T>] {
        // SAFETY: one kind of cell is transparently the other, and the only way to write them is used up.
        unsafe { slice::from_raw_parts(self.0.as_ptr().cast(), self.0.len()) }
    }
}

impl<T: Element> Array<'_, Shared<T>> {
    /// All the cells, to split among threads.
    pub fn part(&mut self) -> Part<'_, [Shared<T>]> {
        Part(self)
    }

    /// All the cells, for any number of threads to read.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// let (mut table, home) = (job.array::<u32>(4)?, job.peer(0)?);
    /// let table = table.read_only();
    /// std::thread::scope(|threads| {
    ///     threads.spawn(|| assert_eq!(table[3].get(), 0));
    ///     threads.spawn(|| assert_eq!(home.load_read_only(&table[3]), 0));
    /// });
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    pub fn read_only(&mut self) -> &[ReadOnly<T>] {
        self.part().into_read_only()
    }
}

/// A [`Shared`] cell that no thread of this PE can write for now. Other PEs still can.
#[repr(transparent)]
pub struct ReadOnly<T>(Shared<T>);

// SAFETY: it only reads, and exists only while nothing else names the cell.
unsafe impl<T: Element> Sync for ReadOnly<T> {}

impl<T: Element> ReadOnly<T> {
    /// This PE's value.
    #[inline]
    pub fn get(&self) -> T {
        self.0.get()
    }
}

impl<T: Element + fmt::Debug> fmt::Debug for ReadOnly<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Gets of cells that threads share.
impl<S: Sharing> Peer<'_, S> {
    /// Like [`load`](Self::load).
    #[inline(always)]
    #[track_caller]
    pub fn load_read_only<T: Element>(self, source: &ReadOnly<T>) -> T {
        self.load(&source.0)
    }

    /// Like [`get`](Self::get).
    #[inline(always)]
    #[track_caller]
    pub fn get_read_only<T: Element>(self, source: &[ReadOnly<T>], dest: &mut [T]) -> Result<()> {
        // SAFETY: one kind of cell is transparently the other, and a get only reads its source.
        self.get(unsafe { slice::from_raw_parts(source.as_ptr().cast(), source.len()) }, dest)
    }
}

#[cfg(feature = "rayon")]
mod parallel {
    use super::{Array, Element, Part, Shared};
    use rayon::prelude::*;

    impl<'a, T: Element> Part<'a, [Shared<T>]> {
        /// Like [`into_chunks`](Self::into_chunks), for rayon.
        #[track_caller]
        pub fn into_par_chunks(self, len: usize) -> impl IndexedParallelIterator<Item = Self> {
            self.into_read_only().par_chunks(len).map(|chunk| {
                // SAFETY: these were this part's `Shared` cells, and each is in one chunk.
                Part(unsafe { std::slice::from_raw_parts(chunk.as_ptr().cast(), chunk.len()) })
            })
        }

        /// Each cell as a part of its own, for rayon.
        pub fn into_par_iter(self) -> impl IndexedParallelIterator<Item = Part<'a, Shared<T>>> {
            self.into_read_only().par_iter().map(|cell| Part(&cell.0))
        }
    }

    impl<T: Element> Array<'_, Shared<T>> {
        /// This PE's cells, for rayon's threads to read and write.
        ///
        /// ```
        /// use rayon::prelude::*;
        ///
        /// # let job = oshmem::Job::init()?;
        /// let mut array = job.array::<usize>(100)?;
        /// array.par_iter().enumerate().for_each(|(index, cell)| cell.set(index));
        /// assert_eq!(array.par_iter().map(|cell| cell.get()).sum::<usize>(), 4950);
        /// # Ok::<(), oshmem::Error>(())
        /// ```
        pub fn par_iter(&mut self) -> impl IndexedParallelIterator<Item = Part<'_, Shared<T>>> {
            self.part().into_par_iter()
        }

        /// This PE's cells in parts of `len`, for rayon's threads to read and write.
        #[track_caller]
        pub fn par_chunks(
            &mut self,
            len: usize,
        ) -> impl IndexedParallelIterator<Item = Part<'_, [Shared<T>]>> {
            self.part().into_par_chunks(len)
        }
    }
}
