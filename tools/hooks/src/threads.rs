//! POSIX's, C11's and C++'s ways to start threads and to order them.

use crate::{Pointer, intercept};
use oshmem_sanitize::program::{self, Strand, acquire, release};
use std::{
    cell::Cell,
    collections::BTreeMap,
    ffi::{c_int, c_uint},
    sync::{Mutex, PoisonError},
};

type Routine = unsafe extern "C" fn(Pointer) -> Pointer;

struct Start {
    routine: Routine,
    argument: Pointer,
    strand: Strand,
}

/// `pthread_exit` unwinds through this, which therefore has nothing to drop and no call that may panic.
unsafe extern "C" fn start(start: Pointer) -> Pointer {
    #[inline(never)]
    unsafe extern "C" fn adopt(start: Pointer, argument: &mut Pointer) -> Routine {
        let Start { routine, argument: given, strand } = *Box::from_raw(start.cast());
        drop(program::switch_to(strand));
        *argument = given;
        routine
    }
    let mut argument = start;
    adopt(start, &mut argument)(argument)
}

/// `create` starts a thread with the routine and argument that it is given, and returns 0 if it has.
unsafe fn spawn(
    routine: Routine,
    argument: Pointer,
    create: impl FnOnce(Routine, Pointer) -> c_int,
) -> c_int {
    let Some(strand) = program::fork() else { return create(routine, argument) };
    let boxed = Box::into_raw(Box::new(Start { routine, argument, strand }));
    let status = create(start, boxed.cast());
    if status != 0 {
        drop(Box::from_raw(boxed));
    }
    status
}

/// Each of the library's threads calls this first.
#[unsafe(no_mangle)]
extern "C" fn shmem_sanitize_disown_thread() {
    program::disown();
}

/// Acquires `address` if the call that gave `status` has succeeded.
fn got(address: usize, status: c_int) -> c_int {
    if status == 0 || status == libc::EOWNERDEAD {
        acquire(address);
    }
    status
}

fn give(address: usize, run: impl FnOnce() -> c_int) -> c_int {
    release(address);
    run()
}

/// Room for a `struct _pthread_cleanup_buffer`.
type Cleanup = [usize; 4];

unsafe extern "C" {
    fn _pthread_cleanup_push(cleanup: *mut Cleanup, routine: extern "C" fn(usize), argument: usize);
    fn _pthread_cleanup_pop(cleanup: *mut Cleanup, runs: c_int);
}

/// A wait lets go of its mutex, and has it again however it ends, even if the thread is cancelled.
fn wait(mutex: usize, run: impl FnOnce() -> c_int) -> c_int {
    extern "C" fn retake(mutex: usize) {
        acquire(mutex);
    }
    let mut cleanup = Cleanup::default();
    // SAFETY: the buffer stays here until it is popped, or until a cancellation leaves this frame.
    unsafe {
        _pthread_cleanup_push(&raw mut cleanup, retake, mutex);
        let status = give(mutex, run);
        _pthread_cleanup_pop(&raw mut cleanup, 1);
        status
    }
}

/// Readers release this, which only writers acquire.
fn readers(lock: usize) -> usize {
    lock + 1
}

fn got_for_writing(lock: usize, status: c_int) -> c_int {
    if status == 0 {
        WRITERS.lock().unwrap_or_else(PoisonError::into_inner).push(lock);
    }
    got(readers(lock), got(lock, status))
}

/// The read-write locks that are held for writing.
static WRITERS: Mutex<Vec<usize>> = Mutex::new(Vec::new());
/// For each barrier, its count and how many arrivals there have been.
static BARRIERS: Mutex<BTreeMap<usize, (usize, usize)>> = Mutex::new(BTreeMap::new());

fn unlocking(lock: usize) -> usize {
    let mut writers = WRITERS.lock().unwrap_or_else(PoisonError::into_inner);
    writers.iter().position(|&held| held == lock).map_or(readers(lock), |index| writers.swap_remove(index))
}

/// Rounds take two addresses in turn, since a thread may reach the next while another leaves this one.
fn round_of(barrier: usize) -> usize {
    let mut barriers = BARRIERS.lock().unwrap_or_else(PoisonError::into_inner);
    let Some((count, arrivals)) = barriers.get_mut(&barrier) else { return barrier };
    *arrivals += 1;
    barrier + (*arrivals - 1) / *count % 2
}

type OnceRoutine = unsafe extern "C" fn();

thread_local! {
    /// The control and the routine of the `pthread_once` that this thread is entering.
    static ONCE: Cell<Option<(usize, OnceRoutine)>> = const { Cell::new(None) };
}

unsafe extern "C" fn run_once() {
    if let Some((control, routine)) = ONCE.take() {
        routine();
        release(control);
    }
}

fn once<R>(control: usize, routine: OnceRoutine, run: impl FnOnce(OnceRoutine) -> R) -> R {
    ONCE.set(Some((control, routine)));
    let result = run(run_once);
    acquire(control);
    result
}

intercept! {
    pthread_create(thread: Pointer, attributes: Pointer, routine: Routine, argument: Pointer) -> c_int =
        |real| spawn(routine, argument, |routine, argument| real(thread, attributes, routine, argument));
    thrd_create(thread: Pointer, routine: Routine, argument: Pointer) -> c_int =
        |real| spawn(routine, argument, |routine, argument| real(thread, routine, argument));
    pthread_join, pthread_tryjoin_np, thrd_join(thread: usize, result: Pointer) -> c_int =
        |real| got(thread, real(thread, result));
    pthread_timedjoin_np(thread: usize, result: Pointer, time: Pointer) -> c_int =
        |real| got(thread, real(thread, result, time));

    pthread_mutex_lock, pthread_mutex_trylock, pthread_spin_lock, pthread_spin_trylock, pthread_rwlock_rdlock,
    pthread_rwlock_tryrdlock, sem_wait, sem_trywait, mtx_lock, mtx_trylock(lock: usize) -> c_int =
        |real| got(lock, real(lock));
    pthread_mutex_timedlock, pthread_rwlock_timedrdlock, sem_timedwait, mtx_timedlock(lock: usize, time: Pointer) -> c_int =
        |real| got(lock, real(lock, time));
    pthread_mutex_clocklock, pthread_rwlock_clockrdlock, sem_clockwait(lock: usize, clock: c_int, time: Pointer) -> c_int =
        |real| got(lock, real(lock, clock, time));
    pthread_mutex_unlock, pthread_spin_unlock, sem_post, mtx_unlock(lock: usize) -> c_int = |real| give(lock, || real(lock));

    pthread_rwlock_wrlock, pthread_rwlock_trywrlock(lock: usize) -> c_int = |real| got_for_writing(lock, real(lock));
    pthread_rwlock_timedwrlock(lock: usize, time: Pointer) -> c_int = |real| got_for_writing(lock, real(lock, time));
    pthread_rwlock_clockwrlock(lock: usize, clock: c_int, time: Pointer) -> c_int =
        |real| got_for_writing(lock, real(lock, clock, time));
    pthread_rwlock_unlock(lock: usize) -> c_int = |real| give(unlocking(lock), || real(lock));

    pthread_cond_wait, cnd_wait(condition: Pointer, mutex: usize) -> c_int = |real| wait(mutex, || real(condition, mutex));
    pthread_cond_timedwait, cnd_timedwait(condition: Pointer, mutex: usize, time: Pointer) -> c_int =
        |real| wait(mutex, || real(condition, mutex, time));
    pthread_cond_clockwait(condition: Pointer, mutex: usize, clock: c_int, time: Pointer) -> c_int =
        |real| wait(mutex, || real(condition, mutex, clock, time));

    pthread_barrier_init(barrier: usize, attributes: Pointer, count: c_uint) -> c_int = |real| {
        BARRIERS.lock().unwrap_or_else(PoisonError::into_inner).insert(barrier, (count.max(1) as usize, 0));
        real(barrier, attributes, count)
    };
    pthread_barrier_destroy(barrier: usize) -> c_int = |real| {
        BARRIERS.lock().unwrap_or_else(PoisonError::into_inner).remove(&barrier);
        real(barrier)
    };
    pthread_barrier_wait(barrier: usize) -> c_int = |real| wait(round_of(barrier), || real(barrier));

    pthread_once(control: usize, routine: OnceRoutine) -> c_int = |real| once(control, routine, |routine| real(control, routine));
    call_once(control: usize, routine: OnceRoutine) = |real| once(control, routine, |routine| real(control, routine));
    // C++ makes a function's statics once, between these. If a constructor throws, the next caller tries again.
    __cxa_guard_acquire(guard: usize) -> c_int = |real| (real(guard), acquire(guard)).0;
    __cxa_guard_release, __cxa_guard_abort(guard: usize) = |real| {
        release(guard);
        real(guard)
    };
}
