//! Operations that return before they are done with their buffers.
#![allow(unsafe_code)]

use crate::{Atomic, Element, Integer, Peer, Result, Shared, Sharing, Signal, array::values, seen};
use oshmem_runtime::{Completion::Deferred, Ctx, access::rma::Via};
use std::{cell::RefCell, marker::PhantomData, ptr};

/// Runs `work`, which may start non-blocking operations, and completes them all before returning.
///
/// As with [`std::thread::scope`], what they borrow must outlive the call.
///
/// ```
/// # let job = oshmem::Job::init()?;
/// let array = job.array::<usize>(1)?;
/// array[0].set(job.my_pe());
/// job.barrier();
///
/// let mut everyone = vec![0; job.n_pes()];
/// oshmem::scope(|scope| {
///     for (peer, place) in job.peers().zip(everyone.chunks_mut(1)) {
///         scope.get(peer, &array, place)?;
///     }
///     Ok::<(), oshmem::Error>(())
/// })?;
/// assert!(everyone.into_iter().eq(0..job.n_pes()));
/// # Ok::<(), oshmem::Error>(())
/// ```
#[track_caller]
pub fn scope<'env, R>(work: impl FnOnce(&Scope<'env>) -> R) -> R {
    let scope = Scope { contexts: RefCell::default(), _borrows: PhantomData };
    let result = work(&scope);
    scope.complete();
    result
}

/// Starts non-blocking operations. See [`scope`].
#[derive(Debug)]
pub struct Scope<'env> {
    contexts: RefCell<Vec<Ctx>>,
    /// Invariant, so that no shorter borrow can pass for `'env`.
    _borrows: PhantomData<fn(&'env ()) -> &'env ()>,
}

/// An operation that has begun. Dropping or forgetting this leaves it for the scope to complete.
///
/// ```
/// # let job = oshmem::Job::init()?;
/// # let (array, peer) = (job.array::<u8>(4)?, job.peer(0)?);
/// let mut buffer = [1; 4];
/// oshmem::scope(|scope| {
///     let pending = scope.get(peer, &array, &mut buffer)?;
///     assert_eq!(pending.wait(), [0; 4]);
///     Ok::<(), oshmem::Error>(())
/// })?;
/// # Ok::<(), oshmem::Error>(())
/// ```
#[derive(Debug)]
pub struct Pending<'env, B: ?Sized> {
    ctx: Ctx,
    /// Not a reference, since the transport may be writing there.
    buffer: *mut B,
    _borrow: PhantomData<&'env mut B>,
}

impl<'env, B: ?Sized> Pending<'env, B> {
    /// Completes this operation and the others of its context, and gives back the buffer.
    #[track_caller]
    pub fn wait(self) -> &'env mut B {
        seen::quiet(Via(&"Pending::wait", self.ctx));
        // SAFETY: this was a `&'env mut B`, and the operation is done with it.
        unsafe { &mut *self.buffer }
    }
}

impl<'env> Scope<'env> {
    /// Starts a [`Peer::put`].
    #[track_caller]
    pub fn put<T: Element>(
        &self,
        peer: Peer<'env, impl Sharing>,
        dest: &'env [Shared<T>],
        source: &'env [T],
    ) -> Result<()> {
        // SAFETY: the scope ends within `'env`, and completes the put first.
        unsafe { self.noted(peer).start_put(&"Scope::put", dest, source, Deferred) }
    }

    /// Starts a [`Peer::put_signal`].
    #[track_caller]
    pub fn put_signal<T: Element>(
        &self,
        peer: Peer<'env, impl Sharing>,
        dest: &'env [Shared<T>],
        source: &'env [T],
        signal: Signal<'env>,
    ) -> Result<()> {
        // SAFETY: the scope ends within `'env`, and completes the put first.
        unsafe { self.noted(peer).start_put_signal(&"Scope::put_signal", dest, source, signal, Deferred) }
    }

    /// Starts a [`Peer::put`] whose source can be had back within the scope, as double buffering needs.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// # let (array, peer) = (job.array::<usize>(4)?, job.peer(0)?);
    /// let [mut first, mut second] = [[0; 2]; 2];
    /// oshmem::scope(|scope| {
    ///     let mut filling = &mut first[..];
    ///     let mut sending = scope.put_mut(peer, &array[..2], &mut second)?;
    ///     for round in 1..10 {
    ///         filling.fill(round);
    ///         let sent = sending.wait();
    ///         sending = scope.put_mut(peer, &array[round % 2 * 2..][..2], filling)?;
    ///         filling = sent;
    ///     }
    ///     Ok::<(), oshmem::Error>(())
    /// })?;
    /// assert_eq!([peer.load(&array[0]), peer.load(&array[2])], [8, 9]);
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    #[track_caller]
    pub fn put_mut<T: Element>(
        &self,
        peer: Peer<'env, impl Sharing>,
        dest: &'env [Shared<T>],
        source: &'env mut [T],
    ) -> Result<Pending<'env, [T]>> {
        let buffer = ptr::from_mut(source);
        // SAFETY: `source` cannot be reached again until the handle or the scope has completed the put.
        unsafe { self.noted(peer).start_put(&"Scope::put_mut", dest, buffer, Deferred)? };
        Ok(Pending { ctx: peer.ctx, buffer, _borrow: PhantomData })
    }

    /// A [`put_mut`](Self::put_mut), and then a signal.
    #[track_caller]
    pub fn put_signal_mut<T: Element>(
        &self,
        peer: Peer<'env, impl Sharing>,
        dest: &'env [Shared<T>],
        source: &'env mut [T],
        signal: Signal<'env>,
    ) -> Result<Pending<'env, [T]>> {
        let buffer = ptr::from_mut(source);
        // SAFETY: `source` cannot be reached again until the handle or the scope has completed the put.
        unsafe {
            self.noted(peer).start_put_signal(&"Scope::put_signal_mut", dest, buffer, signal, Deferred)?
        };
        Ok(Pending { ctx: peer.ctx, buffer, _borrow: PhantomData })
    }

    /// Starts a [`Peer::put_from`]. A cell of `source` that is set before the next quiet may arrive old, new or torn.
    #[track_caller]
    pub fn put_from<T: Element>(
        &self,
        peer: Peer<'env, impl Sharing>,
        dest: &'env [Shared<T>],
        source: &'env [Shared<T>],
    ) -> Result<()> {
        // SAFETY: the scope ends within `'env`, and completes the put first.
        unsafe { self.noted(peer).start_put(&"Scope::put_from", dest, values(source), Deferred) }
    }

    /// Starts a [`Peer::get`].
    #[track_caller]
    pub fn get<T: Element>(
        &self,
        peer: Peer<'env, impl Sharing>,
        source: &'env [Shared<T>],
        dest: &'env mut [T],
    ) -> Result<Pending<'env, [T]>> {
        let buffer = ptr::from_mut(dest);
        // SAFETY: `dest` cannot be reached again until the handle or the scope has completed the get.
        unsafe { self.noted(peer).start_get(&"Scope::get", source, buffer, Deferred)? };
        Ok(Pending { ctx: peer.ctx, buffer, _borrow: PhantomData })
    }

    /// Starts a [`Peer::fetch_add`], whose result goes to `old`.
    #[track_caller]
    pub fn fetch_add<T: Integer>(
        &self,
        peer: Peer<'env, impl Sharing>,
        cell: &'env Atomic<T>,
        value: T,
        old: &'env mut T,
    ) -> Pending<'env, T> {
        let buffer = ptr::from_mut(old);
        // SAFETY: `old` cannot be reached again until the handle or the scope has completed the atomic.
        unsafe { self.noted(peer).start_fetch_add(&"Scope::fetch_add", cell, value, buffer) };
        Pending { ctx: peer.ctx, buffer, _borrow: PhantomData }
    }

    #[track_caller]
    fn complete(&self) {
        for ctx in self.contexts.take() {
            seen::quiet(Via(&"scope", ctx));
        }
    }

    #[inline]
    fn noted<S>(&self, peer: Peer<'env, S>) -> Peer<'env, S> {
        let mut contexts = self.contexts.borrow_mut();
        if !contexts.contains(&peer.ctx) {
            contexts.push(peer.ctx);
        }
        peer
    }
}

/// Only [`scope`] ever owns one, so this cannot be skipped, even by unwinding.
impl Drop for Scope<'_> {
    fn drop(&mut self) {
        self.complete();
    }
}
