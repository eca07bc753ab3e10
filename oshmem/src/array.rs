//! Symmetric arrays and their ordinary cells.
#![allow(unsafe_code)]

use crate::{Atomic, Element, Word, resources::Ticket};
use std::{cell::UnsafeCell, fmt, marker::PhantomData, mem, ops::Deref, ptr, slice};

/// An array that every PE has a copy of. It is a slice of cells, each [`Shared`] or [`Atomic`].
///
/// A cell or a slice of this PE's copy also names the same part of any [`Peer`](crate::Peer)'s.
/// Dropping it waits for nobody; the memory is used again once every PE has dropped it.
///
/// ```
/// # let job = oshmem::Job::init()?;
/// let squares = job.array::<usize>(4)?;
/// for (index, cell) in squares.iter().enumerate() {
///     cell.set(index * index);
/// }
/// assert_eq!(squares.to_vec(), [0, 1, 4, 9]);
/// # Ok::<(), oshmem::Error>(())
/// ```
pub struct Array<'job, C> {
    cells: *const [C],
    pub(crate) ticket: Ticket,
    _job: PhantomData<&'job ()>,
}

// SAFETY: it owns this PE's cells, as a box would.
unsafe impl<C: Send> Send for Array<'_, C> {}
// SAFETY: likewise.
unsafe impl<C: Sync> Sync for Array<'_, C> {}

impl<C> Array<'_, C> {
    /// # Safety
    /// `block` holds `len` valid cells, on every PE, for as long as the ticket and the job last.
    pub(crate) unsafe fn new(block: *mut u8, len: usize, ticket: Ticket) -> Self {
        Self { cells: ptr::slice_from_raw_parts(block.cast(), len), ticket, _job: PhantomData }
    }
}

impl<T: Element> Array<'_, Shared<T>> {
    /// Copies this PE's values.
    pub fn to_vec(&self) -> Vec<T> {
        self.iter().map(Shared::get).collect()
    }
}

impl<T: Word> Array<'_, Atomic<T>> {
    /// The same cells for puts, gets and collectives, while no other thread is using them.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// let mut counts = job.atomics::<u32>(8)?;
    /// counts[3].set(1);
    /// job.world().reduce(oshmem::op::Sum, counts.as_shared())?;
    /// assert_eq!(counts[3].get() as usize, job.n_pes());
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    pub fn as_shared(&mut self) -> &[Shared<T>] {
        // SAFETY: both kinds of cell are a bare `UnsafeCell<T>`, and the borrow is exclusive.
        unsafe { slice::from_raw_parts(self.as_ptr().cast(), self.len()) }
    }
}

impl<C> Deref for Array<'_, C> {
    type Target = [C];

    #[inline(always)]
    fn deref(&self) -> &[C] {
        // SAFETY: `new`'s promise. Cells are `UnsafeCell`s, so others may write them meanwhile.
        unsafe { &*self.cells }
    }
}

impl<C: fmt::Debug> fmt::Debug for Array<'_, C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(out)
    }
}

/// A cell of symmetric memory, which other PEs may put into and get from. It exists only in an
/// [`Array`].
#[repr(transparent)]
pub struct Shared<T>(UnsafeCell<T>);

impl<T: Element> Shared<T> {
    /// This PE's value.
    #[inline]
    pub fn get(&self) -> T {
        // SAFETY: no other thread of the program has the cell, and whatever bits a peer leaves are valid.
        unsafe { self.0.get().read_volatile() }
    }

    /// Sets this PE's value.
    #[inline]
    pub fn set(&self, value: T) {
        // SAFETY: no other thread of the program has the cell.
        unsafe { self.0.get().write_volatile(value) }
    }

    /// One field as a cell of its own, so that it can be stored or loaded without the others.
    ///
    /// # Panics
    /// If `choose` returns anything but an aligned part of its argument, which is a zeroed stand-in.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// let (waves, me) = (job.array::<oshmem::Complex<f64>>(1)?, job.peer(job.my_pe())?);
    /// me.store(waves[0].field(|wave| &wave.im), 2.0);
    /// me.quiet();
    /// assert_eq!(waves[0].get().im, 2.0);
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn field<F: Element>(&self, choose: impl FnOnce(&T) -> &F) -> &Shared<F> {
        // SAFETY: zeros are a valid element.
        let whole: T = unsafe { mem::zeroed() };
        let offset = ptr::from_ref(choose(&whole)).addr().wrapping_sub(ptr::from_ref(&whole).addr());
        let field = self.as_ptr().wrapping_byte_add(offset).cast::<Shared<F>>();
        let is_inside = size_of::<T>().checked_sub(size_of::<F>()).is_some_and(|last| offset <= last);
        assert!(
            is_inside && field.is_aligned(),
            "Shared::field: the closure must return a field of its argument"
        );
        // SAFETY: it is within this cell, and any bits are valid for both types.
        unsafe { &*field }
    }

    /// The address of this PE's value, for unsafe code that knows that no peer is writing it.
    #[inline(always)]
    pub fn as_ptr(&self) -> *mut T {
        self.0.get()
    }
}

impl<T: Element + fmt::Debug> fmt::Debug for Shared<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(out)
    }
}

/// Where some cells start, as the runtime takes it.
#[inline(always)]
pub(crate) fn address<T>(cells: &[Shared<T>]) -> *mut u8 {
    cells.as_ptr().cast_mut().cast()
}

#[inline(always)]
pub(crate) fn values<T>(cells: &[Shared<T>]) -> *mut [T] {
    ptr::slice_from_raw_parts_mut(address(cells).cast(), cells.len())
}
