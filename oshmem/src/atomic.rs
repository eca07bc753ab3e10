//! Cells for atomics, signals and waits.
#![allow(unsafe_code)]

use crate::{Integer, Peer, Word};
use oshmem_runtime::{
    Call,
    access::watch::{self, Comparison, Mode, Set, Wanted},
    tool::{self, Operation, Outcome, Watch, Which, observe},
};
use std::{cell::UnsafeCell, fmt, ptr, slice};

/// A cell of symmetric memory that PEs and threads update atomically, through a [`Peer`], and that
/// its own PE can wait on. [`Job::atomics`](crate::Job::atomics) allocates them.
///
/// ```
/// use oshmem::Condition::AtLeast;
///
/// # let job = oshmem::Job::init()?;
/// let arrived = job.atomics::<usize>(1)?;
/// job.peers().for_each(|peer| peer.add(&arrived[0], 1));
/// assert_eq!(arrived[0].wait_until(AtLeast(job.n_pes())), job.n_pes());
/// # Ok::<(), oshmem::Error>(())
/// ```
#[repr(transparent)]
pub struct Atomic<T>(UnsafeCell<T>);

// SAFETY: every access through a shared reference is to the whole aligned word at once.
unsafe impl<T: Word> Sync for Atomic<T> {}

/// What a wait or a test wants of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition<T> {
    /// It equals this.
    Equal(T),
    /// It differs from this.
    NotEqual(T),
    /// It is greater than this.
    Above(T),
    /// It is this or greater.
    AtLeast(T),
    /// It is less than this.
    Below(T),
    /// It is this or less.
    AtMost(T),
}

impl<T> Condition<T> {
    #[inline]
    fn parts(self) -> (Comparison, T) {
        match self {
            Self::Equal(wanted) => (Comparison::Equal, wanted),
            Self::NotEqual(wanted) => (Comparison::NotEqual, wanted),
            Self::Above(wanted) => (Comparison::Greater, wanted),
            Self::AtLeast(wanted) => (Comparison::GreaterOrEqual, wanted),
            Self::Below(wanted) => (Comparison::Less, wanted),
            Self::AtMost(wanted) => (Comparison::LessOrEqual, wanted),
        }
    }

    fn of(self, cells: &[Atomic<T>]) -> Set<T> {
        let ((comparison, wanted), ivars) = (self.parts(), cells.as_ptr().cast());
        Set { ivars, count: cells.len(), status: ptr::null(), comparison, wanted: Wanted::Same(wanted) }
    }

    fn seen(self, cells: &[Atomic<T>], mode: Mode, which: Which) -> Operation
    where
        T: Word,
    {
        let (comparison, wanted) = self.parts();
        Operation::Watch(Watch {
            blocks: mode == Mode::Wait,
            which,
            ivars: cells.as_ptr().cast(),
            element: T::ELEMENT,
            count: cells.len(),
            status: ptr::null(),
            comparison: comparison as i32,
            wanted: tool::Wanted::Same(wanted.bits()),
        })
    }
}

impl<T: Word> Atomic<T> {
    /// This PE's value.
    #[track_caller]
    pub fn get(&self) -> T {
        Peer::owner_of(self).fetch(self)
    }

    /// Sets this PE's value.
    #[track_caller]
    pub fn set(&self, value: T) {
        Peer::owner_of(self).swap(self, value);
    }

    #[inline(always)]
    pub(crate) fn as_ptr(&self) -> *mut T {
        self.0.get()
    }
}

impl<T: Integer> Atomic<T> {
    /// Waits until this PE's value meets the condition, and returns that value.
    #[track_caller]
    pub fn wait_until(&self, condition: Condition<T>) -> T {
        self.watch(&"Atomic::wait_until", Mode::Wait, condition).expect("a wait ends with a value")
    }

    /// This PE's value, if it meets the condition.
    #[track_caller]
    pub fn test(&self, condition: Condition<T>) -> Option<T> {
        self.watch(&"Atomic::test", Mode::Test, condition)
    }

    #[inline]
    #[track_caller]
    fn watch(&self, call: Call, mode: Mode, condition: Condition<T>) -> Option<T> {
        let (comparison, wanted) = condition.parts();
        // SAFETY: the cell is symmetric and aligned.
        let run = move || unsafe { watch::one(call, mode, self.as_ptr(), comparison, wanted) };
        observe(
            call,
            move || condition.seen(slice::from_ref(self), mode, Which::All),
            run,
            |value| Outcome::Met(value.is_some()),
        )
    }

    /// Waits until each of `cells` has met the condition.
    ///
    /// ```
    /// use oshmem::{Atomic, Condition::*};
    ///
    /// # let job = oshmem::Job::init()?;
    /// let ready = job.atomics::<u32>(job.n_pes())?;
    /// job.peers().for_each(|peer| peer.set(&ready[job.my_pe()], 1));
    /// assert!(Atomic::wait_any(&ready, Equal(1)).is_some());
    /// Atomic::wait_all(&ready, Equal(1));
    /// assert_eq!(Atomic::test_any(&ready, Equal(0)), None);
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    #[track_caller]
    pub fn wait_all(cells: &[Self], condition: Condition<T>) {
        Self::all(&"Atomic::wait_all", Mode::Wait, cells, condition);
    }

    /// Whether each of `cells` meets the condition.
    #[track_caller]
    pub fn test_all(cells: &[Self], condition: Condition<T>) -> bool {
        Self::all(&"Atomic::test_all", Mode::Test, cells, condition)
    }

    /// Waits until one of `cells` meets the condition, and returns its index. `None` if there are no cells.
    #[track_caller]
    pub fn wait_any(cells: &[Self], condition: Condition<T>) -> Option<usize> {
        Self::any(&"Atomic::wait_any", Mode::Wait, cells, condition)
    }

    /// The index of one of `cells` that meets the condition.
    #[track_caller]
    pub fn test_any(cells: &[Self], condition: Condition<T>) -> Option<usize> {
        Self::any(&"Atomic::test_any", Mode::Test, cells, condition)
    }

    /// Waits until one of `cells` meets the condition, and returns the indices of all that do.
    #[track_caller]
    pub fn wait_some(cells: &[Self], condition: Condition<T>) -> Vec<usize> {
        Self::some(&"Atomic::wait_some", Mode::Wait, cells, condition)
    }

    /// The indices of those of `cells` that meet the condition.
    #[track_caller]
    pub fn test_some(cells: &[Self], condition: Condition<T>) -> Vec<usize> {
        Self::some(&"Atomic::test_some", Mode::Test, cells, condition)
    }

    #[track_caller]
    fn all(call: Call, mode: Mode, cells: &[Self], condition: Condition<T>) -> bool {
        // SAFETY: the set has no array but the cells.
        let run = || unsafe { condition.of(cells).all(call, mode) };
        observe(call, || condition.seen(cells, mode, Which::All), run, |&is_met| Outcome::Met(is_met))
    }

    #[track_caller]
    fn any(call: Call, mode: Mode, cells: &[Self], condition: Condition<T>) -> Option<usize> {
        // SAFETY: the set has no array but the cells.
        let run = || unsafe { condition.of(cells).any(call, mode) };
        observe(call, || condition.seen(cells, mode, Which::Any), run, |&index| Outcome::Index(index))
    }

    #[track_caller]
    fn some(call: Call, mode: Mode, cells: &[Self], condition: Condition<T>) -> Vec<usize> {
        let mut indices = vec![0; cells.len()];
        let room = indices.as_mut_ptr();
        // SAFETY: there is room for every index.
        let run = || unsafe { condition.of(cells).some(call, mode, room) };
        let outcome = |&found: &usize| Outcome::Indices(ptr::slice_from_raw_parts(room, found));
        let found = observe(call, || condition.seen(cells, mode, Which::Some), run, outcome);
        indices.truncate(found);
        indices
    }
}

impl<T: Word + fmt::Debug> fmt::Debug for Atomic<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(out)
    }
}
