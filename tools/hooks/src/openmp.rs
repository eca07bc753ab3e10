//! The parallel regions, barriers, locks and shared work of gcc's libgomp.
//!
//! Work that any thread may take would hide a race whenever one thread took both sides of it. So `single`s and
//! sections are dealt to the threads in turn, which is a schedule that OpenMP allows.

use crate::{Pointer, intercept, real, tasks::Task};
use oshmem_sanitize::program::{self, Rendezvous, Strand, acquire, release};
use std::{
    cell::{Cell, RefCell},
    ffi::{c_int, c_long, c_uint},
    ptr,
    sync::Arc,
};

pub type Body = unsafe extern "C" fn(Pointer);

#[derive(Default)]
pub struct Team {
    /// Barriers take these in turn, since a thread may reach the next while another leaves this one.
    pub barriers: [Rendezvous; 2],
    ordered: Rendezvous,
}

/// An implicit or explicit task that a thread is running.
pub struct Frame {
    pub team: Arc<Team>,
    /// How many barriers it has passed.
    pub round: Cell<usize>,
    pub task: Task,
    /// The strand that it has interrupted, while the thread acts as another.
    pub interrupted: RefCell<Option<Strand>>,
    singles: Cell<c_int>,
    /// While sections are dealt: the one that this thread has yet to run, or 0.
    section: Cell<Option<c_uint>>,
}

thread_local! {
    static FRAME: Cell<*const Frame> = const { Cell::new(ptr::null()) };
}

/// `None` outside all parallel regions.
pub fn frame<R>(work: impl FnOnce(&Frame) -> R) -> Option<R> {
    // SAFETY: `Frame::run` keeps the frame for as long as it is the thread's.
    unsafe { FRAME.get().as_ref() }.map(work)
}

impl Frame {
    pub fn new(team: Arc<Team>, round: usize, task: Task) -> Self {
        let (interrupted, singles, section) = Default::default();
        Self { team, round: round.into(), task, interrupted, singles, section }
    }

    /// Runs `work` as `strand`. What it has done is over by the team's next barrier.
    pub fn run(self, strand: Option<Strand>, work: impl FnOnce(&Self)) {
        let (outer, depth) = (FRAME.replace(&self), ptr::from_ref(&self).addr());
        program::forget_stack(depth);
        self.interrupted.replace(strand.and_then(program::switch_to));
        work(&self);
        self.team.barriers[self.round.get() % 2].release();
        if self.task.is_tied_to_thread() {
            self.interrupted.borrow().as_ref().inspect(|thread| program::precede(thread));
        }
        program::forget_stack(depth);
        program::switch_back(self.interrupted.take());
        FRAME.set(outer);
    }
}

unsafe fn thread_number() -> c_int {
    real!(omp_get_thread_num: fn() -> c_int)()
}

unsafe fn team_size() -> c_int {
    real!(omp_get_num_threads: fn() -> c_int)()
}

#[repr(C)]
struct Region {
    /// libgomp looks here for a region's reductions.
    first_word: usize,
    body: Body,
    data: Pointer,
    team: Arc<Team>,
    /// How many sections it is made of, or 0.
    sections: c_uint,
    start: Option<Strand>,
}

unsafe extern "C" fn run_region(region: Pointer) {
    let region = &*region.cast::<Region>();
    // The first thread stays the agent that it was.
    let strand = region.start.as_ref().filter(|_| thread_number() != 0).and_then(program::twin);
    Frame::new(region.team.clone(), 0, Task::default()).run(strand, |frame| {
        frame.section.set(deal(region.sections));
        (region.body)(region.data);
    });
}

unsafe fn parallel<R>(
    body: Body,
    data: Pointer,
    (first_word, sections): (usize, c_uint),
    run: impl FnOnce(Body, Pointer) -> R,
) -> R {
    let region = Region { first_word, body, data, team: Arc::default(), sections, start: program::fork() };
    let result = run(run_region, ptr::from_ref(&region).cast_mut().cast());
    region.team.barriers.iter().for_each(Rendezvous::acquire);
    result
}

fn barrier<R>(run: impl FnOnce() -> R) -> R {
    frame(|frame| frame.team.barriers[frame.round.get() % 2].release());
    let result = run();
    leave_barrier();
    result
}

fn leave_barrier() {
    frame(|frame| frame.team.barriers[frame.round.replace(frame.round.get() + 1) % 2].acquire());
}

/// This thread's section, if each can have a thread to itself. Otherwise one might wait for another behind it.
unsafe fn deal(sections: c_uint) -> Option<c_uint> {
    let own = thread_number() as c_uint + 1;
    (1..=team_size() as c_uint).contains(&sections).then_some(if own <= sections { own } else { 0 })
}

/// `given` is the section that libgomp has offered.
unsafe fn begin_sections(count: c_uint, given: c_uint) -> c_uint {
    let own = frame(|frame| deal(count).inspect(|_| frame.section.set(Some(0)))).flatten();
    own.unwrap_or(given)
}

fn next_section(run: impl FnOnce() -> c_uint) -> c_uint {
    let own = frame(|frame| frame.section.take().inspect(|&own| frame.section.set((own != 0).then_some(0))));
    own.flatten().unwrap_or_else(run)
}

fn end_sections() {
    frame(|frame| frame.section.take());
}

/// Stand for the lock of unnamed critical regions, and for that of atomics which the CPU lacks.
static LOCKS: [u8; 2] = [0; 2];

fn lock_of(index: usize) -> usize {
    ptr::from_ref(&LOCKS[index]).addr()
}

fn take(lock: usize, run: impl FnOnce()) {
    run();
    acquire(lock);
}

fn give(lock: usize, run: impl FnOnce()) {
    release(lock);
    run();
}

intercept! {
    GOMP_parallel(body: Body, data: Pointer, threads: c_uint, flags: c_uint) =
        |real| parallel(body, data, (0, 0), |body, data| real(body, data, threads, flags));
    GOMP_parallel_reductions(body: Body, data: Pointer, threads: c_uint, flags: c_uint) -> c_uint =
        |real| parallel(body, data, (*data.cast(), 0), |body, data| real(body, data, threads, flags));
    GOMP_parallel_sections(body: Body, data: Pointer, threads: c_uint, count: c_uint, flags: c_uint) =
        |real| parallel(body, data, (0, count), |body, data| real(body, data, threads, count, flags));
    GOMP_parallel_loop_static, GOMP_parallel_loop_dynamic, GOMP_parallel_loop_guided,
    GOMP_parallel_loop_nonmonotonic_dynamic, GOMP_parallel_loop_nonmonotonic_guided(
        body: Body, data: Pointer, threads: c_uint, start: c_long, end: c_long, step: c_long, chunk: c_long, flags: c_uint
    ) = |real| parallel(body, data, (0, 0), |body, data| real(body, data, threads, start, end, step, chunk, flags));
    GOMP_parallel_loop_runtime, GOMP_parallel_loop_nonmonotonic_runtime, GOMP_parallel_loop_maybe_nonmonotonic_runtime(
        body: Body, data: Pointer, threads: c_uint, start: c_long, end: c_long, step: c_long, flags: c_uint
    ) = |real| parallel(body, data, (0, 0), |body, data| real(body, data, threads, start, end, step, flags));

    GOMP_barrier, GOMP_loop_end() = |real| barrier(|| real());
    GOMP_barrier_cancel, GOMP_loop_end_cancel() -> bool = |real| barrier(|| real());
    GOMP_workshare_task_reduction_unregister(is_cancelled: bool) =
        |real| if is_cancelled { real(true) } else { barrier(|| real(false)) };

    GOMP_sections_start(count: c_uint) -> c_uint = |real| begin_sections(count, real(count));
    GOMP_sections2_start(count: c_uint, reductions: Pointer, memory: Pointer) -> c_uint =
        |real| begin_sections(count, real(count, reductions, memory));
    GOMP_sections_next() -> c_uint = |real| next_section(|| real());
    GOMP_sections_end() = |real| barrier(|| (end_sections(), real()).1);
    GOMP_sections_end_cancel() -> bool = |real| barrier(|| (end_sections(), real()).1);
    GOMP_sections_end_nowait() = |real| (end_sections(), real()).1;

    GOMP_single_start() -> bool = |real| {
        let is_first = real();
        frame(|frame| frame.singles.replace((frame.singles.get() + 1) % team_size()) == team_size() - 1 - thread_number())
            .unwrap_or(is_first)
    };
    // The thread that gets null runs the region, and meets the others when it hands them its values.
    GOMP_single_copy_start() -> Pointer = |real| {
        frame(|frame| frame.team.barriers[frame.round.get() % 2].release());
        let values = real();
        if !values.is_null() {
            leave_barrier();
        }
        values
    };
    GOMP_single_copy_end(values: Pointer) = |real| barrier(|| real(values));

    GOMP_ordered_start() = |real| _ = (real(), frame(|frame| frame.team.ordered.acquire()));
    GOMP_ordered_end() = |real| (frame(|frame| frame.team.ordered.release()), real()).1;
    GOMP_doacross_post, GOMP_doacross_ull_post(counts: Pointer) =
        |real| (frame(|frame| frame.team.ordered.release()), real(counts)).1;
    // These take one number for each loop of the nest. Passing on more than there are does no harm.
    GOMP_doacross_wait, GOMP_doacross_ull_wait(a: c_long, b: c_long, c: c_long, d: c_long, e: c_long, f: c_long, g: c_long, h: c_long) =
        |real| _ = (real(a, b, c, d, e, f, g, h), frame(|frame| frame.team.ordered.acquire()));

    GOMP_critical_start() = |real| take(lock_of(0), || real());
    GOMP_critical_end() = |real| give(lock_of(0), || real());
    GOMP_atomic_start() = |real| take(lock_of(1), || real());
    GOMP_atomic_end() = |real| give(lock_of(1), || real());
    GOMP_critical_name_start, omp_set_lock, omp_set_nest_lock, omp_set_lock_, omp_set_nest_lock_(lock: usize) =
        |real| take(lock, || real(lock));
    GOMP_critical_name_end, omp_unset_lock, omp_unset_nest_lock, omp_unset_lock_, omp_unset_nest_lock_(lock: usize) =
        |real| give(lock, || real(lock));
    omp_test_lock, omp_test_nest_lock, omp_test_lock_, omp_test_nest_lock_(lock: usize) -> c_int = |real| {
        let depth = real(lock);
        if depth != 0 {
            acquire(lock);
        }
        depth
    };
}
