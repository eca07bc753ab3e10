//! One-sided operations on one PE.
#![allow(unsafe_code)]

use crate::{
    Atomic, Element, Error, Integer, Result, Shareable, Shared, Sharing, Word, array::address,
    error::check_length, seen,
};
use oshmem_runtime::{
    self as runtime, Call, Completion, Ctx,
    access::{
        atomic::{self, AtomicOp, Word as _},
        rma::{self, Extent, Strided, Via},
    },
    tool::{self, Fetch, Operation, Outcome, Strides, Transfer, done, observe},
};
use std::{marker::PhantomData, ptr};

/// A PE whose number has been checked, and the context through which to reach it.
///
/// Each operation names a part of this PE's array, and acts on that part of the peer's. What returns
/// nothing may still be on its way, until a [`quiet`](Self::quiet) or a barrier. Where the peer's
/// memory is mapped, an operation on one cell is inlined to a few checks and the access.
///
/// ```
/// # let job = oshmem::Job::init()?;
/// let array = job.array::<f64>(4)?;
/// let right = job.peer((job.my_pe() + 1) % job.n_pes())?;
///
/// right.put(&array[..2], &[1.0, 2.0])?;
/// right.store(&array[3], 4.0);
/// right.quiet();
///
/// let mut back = [0.0; 4];
/// right.get(&array, &mut back)?;
/// assert_eq!(back, [1.0, 2.0, 0.0, 4.0]);
/// assert_eq!(right.load(&array[1]), 2.0);
/// # Ok::<(), oshmem::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Peer<'a, S = Shareable> {
    pub(crate) ctx: Ctx,
    pe: i32,
    _context: PhantomData<(&'a (), S)>,
}

/// What [`Peer::put_signal`] does once its data has arrived.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Signal<'a> {
    /// Sets the peer's cell to this value.
    Set(&'a Atomic<u64>, u64),
    /// Adds this value to the peer's cell.
    Add(&'a Atomic<u64>, u64),
}

#[inline(always)]
pub(crate) fn extent<T>(count: usize) -> Extent {
    Extent { count, size: size_of::<T>() }
}

impl<'a> Peer<'a> {
    /// This PE. That the cell exists shows that the job does.
    pub(crate) fn owner_of<T>(_: &'a Atomic<T>) -> Self {
        Self::new(Ctx::DEFAULT, runtime::my_pe())
    }
}

impl<S: Sharing> Peer<'_, S> {
    /// `pe` is in range for `ctx`, which lasts as long as the result.
    #[inline(always)]
    pub(crate) fn new(ctx: Ctx, pe: i32) -> Self {
        Self { ctx, pe, _context: PhantomData }
    }

    #[inline(always)]
    fn via(self, call: Call) -> Via {
        Via(call, self.ctx)
    }

    #[inline(always)]
    fn one<T>(self, cell: *const Shared<T>, local: *const T) -> Transfer {
        let (ctx, completion) = (self.ctx.into(), Completion::Blocking);
        Transfer {
            ctx,
            pe: self.pe,
            symmetric: cell.cast(),
            local: local.cast(),
            len: size_of::<T>(),
            completion,
        }
    }

    /// Makes the context's earlier puts and atomics arrive at each PE before its later ones.
    #[inline]
    #[track_caller]
    pub fn fence(self) {
        seen::fence(self.via(&"Peer::fence"));
    }

    /// Waits until all the context's operations are complete, on this PE and every other.
    #[inline]
    #[track_caller]
    pub fn quiet(self) {
        seen::quiet(self.via(&"Peer::quiet"));
    }
}

/// Puts and gets.
impl<S: Sharing> Peer<'_, S> {
    /// Puts one value.
    #[inline(always)]
    #[track_caller]
    pub fn store<T: Element>(self, dest: &Shared<T>, value: T) {
        let via = self.via(&"Peer::store");
        // SAFETY: the peer has this cell too, and any value is fit for it.
        let run = move || unsafe { rma::put_one(via, dest.as_ptr(), value, self.pe) };
        observe(via.0, move || Operation::Put(self.one(dest, ptr::null())), run, done)
    }

    /// Gets one value.
    #[inline(always)]
    #[track_caller]
    pub fn load<T: Element>(self, source: &Shared<T>) -> T {
        let via = self.via(&"Peer::load");
        // SAFETY: whatever bits the peer's cell has are valid.
        let run = move || unsafe { rma::get_one(via, source.as_ptr(), self.pe) };
        observe(via.0, move || Operation::Get(self.one(source, ptr::null())), run, done)
    }

    /// Copies `source` into the peer's `dest`, which must be as long.
    #[inline(always)]
    #[track_caller]
    pub fn put<T: Element>(self, dest: &[Shared<T>], source: &[T]) -> Result<()> {
        // SAFETY: a blocking put is done with `source` when it returns.
        unsafe { self.start_put(&"Peer::put", dest, source, Completion::Blocking) }
    }

    /// Copies the peer's `source` into `dest`, which must be as long.
    #[inline(always)]
    #[track_caller]
    pub fn get<T: Element>(self, source: &[Shared<T>], dest: &mut [T]) -> Result<()> {
        // SAFETY: a blocking get is done with `dest` when it returns.
        unsafe { self.start_get(&"Peer::get", source, dest, Completion::Blocking) }
    }

    /// A [`put`](Self::put), and then a signal: a PE that sees the signal sees the data.
    ///
    /// ```
    /// use oshmem::{Condition::Equal, Signal};
    ///
    /// # let job = oshmem::Job::init()?;
    /// let (letter, arrived) = (job.array::<u8>(5)?, job.atomics::<u64>(1)?);
    /// let right = job.peer((job.my_pe() + 1) % job.n_pes())?;
    /// right.put_signal(&letter, b"hello", Signal::Set(&arrived[0], 1))?;
    ///
    /// arrived[0].wait_until(Equal(1));
    /// assert_eq!(letter.to_vec(), b"hello");
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn put_signal<T: Element>(self, dest: &[Shared<T>], source: &[T], signal: Signal<'_>) -> Result<()> {
        // SAFETY: a blocking put is done with `source` when it returns.
        unsafe { self.start_put_signal(&"Peer::put_signal", dest, source, signal, Completion::Blocking) }
    }

    /// Copies `source` into the peer's `dest[0]`, `dest[stride]` and so on. `dest` must reach that far.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// let (matrix, me) = (job.array::<i32>(2 * 3)?, job.peer(job.my_pe())?);
    /// me.put_strided(&matrix[1..], 3, &[7, 8])?;
    /// me.quiet();
    /// assert_eq!(matrix.to_vec(), [0, 7, 0, 0, 8, 0]);
    ///
    /// let mut column = [0; 2];
    /// me.get_strided(&matrix[1..], 3, &mut column)?;
    /// assert_eq!(column, [7, 8]);
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    #[track_caller]
    pub fn put_strided<T: Element>(self, dest: &[Shared<T>], stride: usize, source: &[T]) -> Result<()> {
        let shape = Strided { dest_stride: stride as isize, ..strided(dest, stride, source.len())? };
        let via = self.via(&"Peer::put_strided");
        // SAFETY: the shape is inside both slices.
        let run =
            move || unsafe { rma::put_strided(via, address(dest), source.as_ptr().cast(), shape, self.pe) };
        observe(
            via.0,
            move || Operation::PutStrided(self.one(dest.as_ptr(), source.as_ptr()), strides(shape, stride)),
            run,
            done,
        );
        Ok(())
    }

    /// Fills `dest` from the peer's `source[0]`, `source[stride]` and so on. `source` must reach that far.
    #[track_caller]
    pub fn get_strided<T: Element>(self, source: &[Shared<T>], stride: usize, dest: &mut [T]) -> Result<()> {
        let shape = Strided { source_stride: stride as isize, ..strided(source, stride, dest.len())? };
        let (via, dest) = (self.via(&"Peer::get_strided"), dest.as_mut_ptr());
        // SAFETY: the shape is inside both slices.
        let run = move || unsafe { rma::get_strided(via, dest.cast(), address(source), shape, self.pe) };
        observe(
            via.0,
            move || Operation::GetStrided(self.one(source.as_ptr(), dest), strides(shape, stride)),
            run,
            done,
        );
        Ok(())
    }
}

/// The shape of `count` adjacent elements, if `cells` has that many at `stride`.
fn strided<T>(cells: &[Shared<T>], stride: usize, count: usize) -> Result<Strided> {
    let needed = count.checked_sub(1).map_or(0, |last| last.saturating_mul(stride).saturating_add(1));
    match cells.len() {
        _ if stride == 0 => Err(Error::ZeroStride),
        found if found < needed => Err(Error::Length { found, needed }),
        _ => Ok(Strided { size: size_of::<T>(), block: 1, count, dest_stride: 1, source_stride: 1 }),
    }
}

fn strides(Strided { size, count, .. }: Strided, stride: usize) -> Strides {
    Strides { count, symmetric: stride.wrapping_mul(size) as isize, local: size as isize }
}

/// In each of these, the caller keeps the private slice borrowed until the operation is complete.
impl<S: Sharing> Peer<'_, S> {
    #[inline(always)]
    #[track_caller]
    pub(crate) unsafe fn start_put<T: Element>(
        self,
        call: Call,
        dest: &[Shared<T>],
        source: *const [T],
        completion: Completion,
    ) -> Result<()> {
        check_length(dest.len(), source.len())?;
        let (extent, source) = (extent::<T>(source.len()), source.cast::<u8>());
        // SAFETY: both slices are that long.
        let run =
            move || unsafe { rma::put(self.via(call), address(dest), source, extent, self.pe, completion) };
        observe(
            call,
            move || Operation::Put(seen::transfer(self.ctx, self.pe, dest, source.cast(), completion)),
            run,
            done,
        );
        Ok(())
    }

    #[inline(always)]
    #[track_caller]
    pub(crate) unsafe fn start_get<T: Element>(
        self,
        call: Call,
        source: &[Shared<T>],
        dest: *mut [T],
        completion: Completion,
    ) -> Result<()> {
        check_length(source.len(), dest.len())?;
        let extent = extent::<T>(dest.len());
        // SAFETY: both slices are that long, and any bits are valid elements.
        let run = move || unsafe {
            rma::get(self.via(call), dest.cast(), address(source), extent, self.pe, completion)
        };
        observe(
            call,
            move || Operation::Get(seen::transfer(self.ctx, self.pe, source, dest.cast(), completion)),
            run,
            done,
        );
        Ok(())
    }

    #[inline]
    #[track_caller]
    pub(crate) unsafe fn start_put_signal<T: Element>(
        self,
        call: Call,
        dest: &[Shared<T>],
        source: *const [T],
        signal: Signal<'_>,
        completion: Completion,
    ) -> Result<()> {
        check_length(dest.len(), source.len())?;
        let signal = match signal {
            Signal::Set(cell, value) => (cell.as_ptr(), u64::atomic(AtomicOp::Swap, value, 0)),
            Signal::Add(cell, value) => (cell.as_ptr(), u64::atomic(AtomicOp::Add, value, 0)),
        };
        let (extent, source) = (extent::<T>(source.len()), source.cast::<u8>());
        // SAFETY: both slices are that long.
        let run = move || unsafe {
            rma::put_signal(self.via(call), address(dest), source, extent, signal, self.pe, completion)
        };
        let operation = move || {
            let signal = tool::Signal { address: signal.0, op: signal.1.op, value: signal.1.operand };
            Operation::PutSignal(seen::transfer(self.ctx, self.pe, dest, source.cast(), completion), signal)
        };
        observe(call, operation, run, done);
        Ok(())
    }

    #[track_caller]
    pub(crate) unsafe fn start_fetch_add<T: Integer>(
        self,
        call: Call,
        cell: &Atomic<T>,
        value: T,
        old: *mut T,
    ) {
        let add = T::atomic(AtomicOp::Add, value, value);
        // SAFETY: the peer has this cell too.
        let run = move || unsafe { atomic::fetch_into(self.via(call), old, cell.as_ptr(), add, self.pe) };
        observe(
            call,
            move || seen::atomic(self.ctx, self.pe, cell.as_ptr(), add, Fetch::Into(old.cast())),
            run,
            done,
        )
    }
}

macro_rules! updates {
    ($($op:ident, $name:ident, $fetching:ident, $bound:ident: $what:literal;)*) => {$(
        #[doc = concat!($what, ".")]
        #[inline(always)]
        #[track_caller]
        pub fn $name<T: $bound>(self, cell: &Atomic<T>, value: T) {
            self.post(&concat!("Peer::", stringify!($name)), cell, AtomicOp::$op, value)
        }

        #[doc = concat!($what, ", and returns what it held.")]
        #[inline(always)]
        #[track_caller]
        pub fn $fetching<T: $bound>(self, cell: &Atomic<T>, value: T) -> T {
            self.apply(&concat!("Peer::", stringify!($fetching)), cell, AtomicOp::$op, value, value)
        }
    )*};
}

/// Atomics.
///
/// ```
/// # let job = oshmem::Job::init()?;
/// let (tickets, home) = (job.atomics::<u64>(1)?, job.peer(0)?);
/// let mine = home.fetch_add(&tickets[0], 1);
/// job.barrier();
/// assert!(mine < home.fetch(&tickets[0]));
/// assert!(home.compare_exchange(&tickets[0], 0, 9).is_err());
/// # Ok::<(), oshmem::Error>(())
/// ```
impl<S: Sharing> Peer<'_, S> {
    /// The value of the peer's cell.
    #[inline(always)]
    #[track_caller]
    pub fn fetch<T: Word>(self, cell: &Atomic<T>) -> T {
        self.apply(&"Peer::fetch", cell, AtomicOp::Fetch, T::from_word(0), T::from_word(0))
    }

    /// Sets the peer's cell to `new` if it holds `current`. Returns what it held, as `Ok` if that was so.
    #[inline(always)]
    #[track_caller]
    pub fn compare_exchange<T: Integer>(self, cell: &Atomic<T>, current: T, new: T) -> Result<T, T> {
        let old = self.apply(&"Peer::compare_exchange", cell, AtomicOp::CompareSwap, new, current);
        if old == current { Ok(old) } else { Err(old) }
    }

    /// Adds to the peer's cell. Integers wrap. No network adds floats, so for those this is a
    /// [`fetch_add`](Self::fetch_add).
    #[inline(always)]
    #[track_caller]
    pub fn add<T: Word>(self, cell: &Atomic<T>, value: T) {
        match T::FLOAT_SUM {
            Some(sum) => _ = self.update(&"Peer::add", cell, |old| sum(old, value)),
            None => self.post(&"Peer::add", cell, AtomicOp::Add, value),
        }
    }

    /// Adds to the peer's cell, and returns what it held. A float takes two round trips, or more if it is contended.
    #[inline(always)]
    #[track_caller]
    pub fn fetch_add<T: Word>(self, cell: &Atomic<T>, value: T) -> T {
        match T::FLOAT_SUM {
            Some(sum) => self.update(&"Peer::fetch_add", cell, |old| sum(old, value)),
            None => self.apply(&"Peer::fetch_add", cell, AtomicOp::Add, value, value),
        }
    }

    updates! {
        Swap, set, swap, Word: "Sets the peer's cell";
        And, and, fetch_and, Integer: "Ands the peer's cell with `value`";
        Or, or, fetch_or, Integer: "Ors the peer's cell with `value`";
        Xor, xor, fetch_xor, Integer: "Xors the peer's cell with `value`";
    }

    /// Compares bits, so that a NaN equals itself and the loop ends.
    #[inline(always)]
    #[track_caller]
    fn update<T: Word>(self, call: Call, cell: &Atomic<T>, change: impl Fn(T) -> T) -> T {
        let mut expected = self.apply(call, cell, AtomicOp::Fetch, T::from_word(0), T::from_word(0));
        loop {
            let found = self.apply(call, cell, AtomicOp::CompareSwap, change(expected), expected);
            if found.to_word() == expected.to_word() {
                return found;
            }
            expected = found;
        }
    }

    #[inline(always)]
    #[track_caller]
    fn post<T: Word>(self, call: Call, cell: &Atomic<T>, op: AtomicOp, value: T) {
        let (cell, atomic) = (cell.as_ptr(), move || T::atomic(op, value, value));
        // SAFETY: the peer has this cell too, and any value is fit for it.
        let run = move || unsafe { atomic::post(self.via(call), cell.cast(), atomic(), self.pe) };
        observe(call, move || seen::atomic(self.ctx, self.pe, cell, atomic(), Fetch::Nowhere), run, done)
    }

    #[inline(always)]
    #[track_caller]
    fn apply<T: Word>(self, call: Call, cell: &Atomic<T>, op: AtomicOp, operand: T, compare: T) -> T {
        let (cell, atomic) = (cell.as_ptr(), T::atomic(op, operand, compare));
        // SAFETY: the peer has this cell too, and any value is fit for it.
        let run = move || unsafe { atomic::fetch(self.via(call), cell, atomic, self.pe) };
        let operation = move || seen::atomic(self.ctx, self.pe, cell, atomic, Fetch::Returned);
        observe(call, operation, run, |old| Outcome::Value(old.bits()))
    }
}
