//! Starting, finishing and allocating.
#![allow(unsafe_code)]

use crate::{
    Array, Atomic, Element, Error, Lock, Peer, Result, Shared, Team, Word, agreement::agree, error::check_pe,
    resources::Resources, seen, team::Scratch,
};
use oshmem_runtime::{
    self as runtime, Bootstrap, Call, Ctx, Start, ThreadLevel,
    access::rma::Via,
    fatal, memory,
    tool::{Operation, Outcome, done, observe},
};
use std::{
    any::type_name,
    fmt,
    sync::atomic::{AtomicBool, Ordering},
};

static IS_RUNNING: AtomicBool = AtomicBool::new(false);

/// This PE's handle to the job. Dropping it waits for the other PEs to do so, and finalizes.
///
/// It stays on the thread that made it. Other threads can use its [`Peer`]s, locks, contexts and
/// [`Members`](crate::Members), and [`Part`](crate::Part)s of its arrays.
///
/// ```
/// let job = oshmem::Job::init()?;
/// println!("PE {} of {}", job.my_pe(), job.n_pes());
/// # Ok::<(), oshmem::Error>(())
/// ```
pub struct Job {
    world: Team<'static>,
    shared: Team<'static>,
    blocks: Resources<*mut u8>,
}

impl Job {
    /// Joins the job that a launcher has started, or makes one of this process alone.
    pub fn init() -> Result<Self> {
        // Pairs with the Release in `drop`.
        if IS_RUNNING.swap(true, Ordering::Acquire) {
            return Err(Error::AlreadyRunning);
        }
        let call = &"Job::init";
        let start = Start {
            prefix: runtime::prefix_of_oshrun(),
            thread_level: ThreadLevel::Multiple,
            has_statics: false,
            bootstrap: Bootstrap::Launcher,
        };
        runtime::init(call, start);
        let scratch = zeroed(call, size_of::<Scratch>(), align_of::<Scratch>())
            .unwrap_or_else(|shortage| fatal(call, shortage));
        let [world, shared] =
            [runtime::Team::WORLD, runtime::Team::SHARED].map(|team| Team::new(team, scratch.cast()));
        Ok(Self { world, shared, blocks: Resources::new() })
    }

    /// Runs `work` in a job. An error on any PE is printed, and ends the whole job with status 255.
    ///
    /// Prefer this if PEs can fail alone: one that merely drops its `Job` waits for the others,
    /// which may be waiting for it in a barrier.
    ///
    /// ```
    /// oshmem::Job::run(|job| {
    ///     job.array::<u8>(1024)?[0].set("7".parse()?);
    ///     Ok(())
    /// });
    /// ```
    pub fn run<R>(work: impl FnOnce(&Self) -> Result<R, Box<dyn std::error::Error>>) -> R {
        let job = Self::init().unwrap_or_else(|error| fatal("Job::run", error));
        work(&job).unwrap_or_else(|error| fatal("Job::run", error))
    }

    /// Ends every PE at once, and gives the job this status.
    #[track_caller]
    pub fn exit(&self, status: i32) -> ! {
        observe(&"Job::exit", || Operation::Exit(status), || (), done);
        runtime::global_exit(status)
    }

    /// This PE's number, from 0.
    #[inline]
    pub fn my_pe(&self) -> usize {
        self.world.my_pe()
    }

    /// How many PEs the job has.
    #[inline]
    pub fn n_pes(&self) -> usize {
        self.world.n_pes()
    }

    /// The PE with this number, reached through the default context.
    #[inline]
    pub fn peer(&self, pe: usize) -> Result<Peer<'_>> {
        Ok(Peer::new(Ctx::DEFAULT, check_pe(pe, self.n_pes())?))
    }

    /// Every PE in order, this one among them.
    #[inline]
    pub fn peers(&self) -> impl ExactSizeIterator<Item = Peer<'_>> + Clone {
        (0..self.n_pes() as i32).map(|pe| Peer::new(Ctx::DEFAULT, pe))
    }

    /// The team of all PEs.
    pub fn world(&self) -> &Team<'_> {
        &self.world
    }

    /// The team of the PEs that share memory with this one.
    pub fn shared(&self) -> &Team<'_> {
        &self.shared
    }

    /// Completes the default context's operations, and waits for every PE to do so.
    #[inline]
    #[track_caller]
    pub fn barrier(&self) {
        self.world.barrier();
    }

    /// Makes the default context's earlier puts and atomics arrive at each PE before its later ones.
    #[inline]
    #[track_caller]
    pub fn fence(&self) {
        seen::fence(Via(&"Job::fence", Ctx::DEFAULT));
    }

    /// Waits until the default context's operations are complete.
    #[inline]
    #[track_caller]
    pub fn quiet(&self) {
        seen::quiet(Via(&"Job::quiet", Ctx::DEFAULT));
    }

    /// Allocates `len` zeroed elements on every PE. All must call this, with the same type and length.
    #[track_caller]
    pub fn array<T: Element>(&self, len: usize) -> Result<Array<'_, Shared<T>>> {
        // SAFETY: zeros are a valid element.
        unsafe { self.allocate(&"Job::array", type_name::<T>(), len) }
    }

    /// Like [`array`](Self::array), for atomics, signals and waits.
    #[track_caller]
    pub fn atomics<T: Word>(&self, len: usize) -> Result<Array<'_, Atomic<T>>> {
        // SAFETY: zeros are a valid number.
        unsafe { self.allocate(&"Job::atomics", type_name::<T>(), len) }
    }

    /// Makes a lock, which nobody holds yet. Every PE must call this.
    #[track_caller]
    pub fn new_lock(&self) -> Result<Lock<'_>> {
        // SAFETY: zeros are a valid number.
        unsafe { self.allocate(&"Job::new_lock", "lock", 1) }.map(Lock)
    }

    /// # Safety
    /// Zeros must be a valid `C`.
    #[track_caller]
    unsafe fn allocate<C>(&self, call: Call, name: &str, len: usize) -> Result<Array<'_, C>> {
        const { assert!(size_of::<C>() > 0, "an element has at least one byte") };
        let (size, alignment) = (size_of::<C>(), align_of::<C>().max(memory::ALIGNMENT));
        let world = runtime::Team::WORLD;
        agree(call, world, format_args!("{len} of {name}, size {size}, alignment {alignment}"))?;

        let unused = self.blocks.reclaim(call, world, || Ctx::is_any_private(call));
        if !unused.is_empty() {
            // No put may land in a block after it has been given out again.
            Ctx::quiet_shared(call);
        }
        for block in unused {
            observe(call, || Operation::Free(block), || memory::free(call, block), done);
        }

        let bytes = len.saturating_mul(size).max(1);
        let block = zeroed(call, bytes, alignment).map_err(Error::OutOfMemory)?;
        // SAFETY: every PE has made the same calls of the allocator, and frees only what all have dropped.
        Ok(unsafe { Array::new(block, len, self.blocks.add(block)) })
    }
}

#[track_caller]
fn zeroed(call: Call, len: usize, alignment: usize) -> Result<*mut u8, memory::Shortage> {
    let run = || memory::try_allocate(call, len, alignment, true);
    observe(
        call,
        || Operation::Allocate { len, alignment, is_zeroed: true },
        run,
        |block| Outcome::Address(block.unwrap_or_default()),
    )
}

impl Drop for Job {
    fn drop(&mut self) {
        let call = &"Job::drop";
        // The runtime's panic hook has not ended the job, so the program has replaced it.
        if std::thread::panicking() {
            fatal("panic", "ending the job, since the other PEs would wait for this one");
        }
        // Each PE that is in another collective gets an error, where it would have waited for ever.
        while agree(call, runtime::Team::WORLD, format_args!("")).is_err() {}
        observe(call, || Operation::Finalize, || runtime::finalize(call), done);
        IS_RUNNING.store(false, Ordering::Release);
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Job").field("my_pe", &self.my_pe()).field("n_pes", &self.n_pes()).finish()
    }
}
