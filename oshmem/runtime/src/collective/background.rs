//! Runs a team's non-blocking collectives, one after another, in the order that they were started.
//!
//! They are the blocking algorithms, on a twin of the team's group and on a stack of their own. Where
//! one would wait it is suspended, and a task resumes it from whichever thread drives pending work.
//! Members start them in the same order, so running them in that order cannot deadlock.
#![allow(unsafe_code)]

use super::{float_mode::FloatMode, group::Group};
use crate::{Call, fatal};
use corosensei::{Coroutine, CoroutineResult, Yielder, stack::DefaultStack};
use mca_abi::{Advance, Owned, Task};
use scoll::Collectives;
use std::{
    collections::VecDeque,
    mem, ptr,
    sync::{
        Arc, Mutex,
        atomic::{AtomicPtr, AtomicU64, Ordering},
    },
};

/// As much as the helper thread has, since a first message may have a vendor's library connect.
const STACK_LEN: usize = 1 << 20;

type Work = Box<dyn FnOnce(&Group) + Send>;

/// How a twin and its subgroups leave their stack. Null while they are not on it.
#[derive(Default)]
pub struct Suspension(AtomicPtr<Yielder<(), ()>>);

impl Suspension {
    /// Returns false if the caller is on a thread's own stack, and must wait there.
    pub fn suspend(&self) -> bool {
        // SAFETY: it is set only while the coroutine exists, and meanwhile only that uses the group.
        unsafe { self.0.load(Ordering::Relaxed).as_ref() }.map(|yielder| yielder.suspend(())).is_some()
    }
}

pub struct Background {
    twin: Box<Group>,
    suspension: Arc<Suspension>,
    queue: Mutex<Queue>,
    /// Never waited for.
    runner: Mutex<Runner>,
    /// The Release that counts one pairs with the Acquire of the thread that asks.
    finished: AtomicU64,
    /// That of the latest start.
    float_mode: AtomicU64,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Work>,
    started: u64,
    has_task: bool,
}

struct Runner {
    /// One or the other.
    stack: Option<DefaultStack>,
    suspended: Option<Coroutine<(), (), ()>>,
}

// SAFETY: only components that `can_suspend` are on the stack, beside the group's own calls, and none
// of them keeps anything of a thread's across a suspension.
unsafe impl Send for Runner {}

impl Background {
    pub fn new(call: Call, group: &Group) -> Arc<Self> {
        let stack = DefaultStack::new(STACK_LEN).unwrap_or_else(|error| {
            fatal(
                call,
                format_args!("cannot make a stack for the team's collectives: {error}; raise ulimit -v"),
            )
        });
        let suspension = Arc::<Suspension>::default();
        let runner = Mutex::new(Runner { stack: Some(stack), suspended: None });
        let (twin, queue, finished) = (group.twin(suspension.clone()), Mutex::default(), 0.into());
        Arc::new(Self {
            twin,
            suspension,
            queue,
            runner,
            finished,
            float_mode: FloatMode::current().0.into(),
        })
    }

    /// Returns its number. A short one `begins_here`, and any other is left for the thread that next drives.
    pub fn start(self: &Arc<Self>, work: Work, begins_here: bool) -> u64 {
        self.float_mode.store(FloatMode::current().0, Ordering::Relaxed);
        let mut queue = self.queue.lock().unwrap();
        queue.waiting.push_back(work);
        queue.started += 1;
        let (number, is_next) = (queue.started, self.has_finished(queue.started - 1));
        drop(queue);
        if begins_here && is_next {
            self.advance();
        }
        let engine = &self.twin.session.engine;
        engine.expect_tasks();
        if !self.has_finished(number) && !mem::replace(&mut self.queue.lock().unwrap().has_task, true) {
            engine.defer(Owned::new(Driver(self.clone())));
        } else {
            engine.note_issue();
        }
        number
    }

    #[inline]
    pub fn has_finished(&self, number: u64) -> bool {
        self.finished.load(Ordering::Acquire) >= number
    }

    /// Returns whether any has finished.
    fn advance(self: &Arc<Self>) -> bool {
        let Ok(mut runner) = self.runner.try_lock() else { return false };
        let before = self.finished.load(Ordering::Relaxed);
        let mut coroutine = runner.suspended.take().unwrap_or_else(|| {
            let (stack, this) = (runner.stack.take().expect("the stack is free"), self.clone());
            Coroutine::with_stack(stack, move |yielder, ()| this.run_all(yielder))
        });
        match FloatMode(self.float_mode.load(Ordering::Relaxed)).around(|| coroutine.resume(())) {
            CoroutineResult::Yield(()) => runner.suspended = Some(coroutine),
            CoroutineResult::Return(()) => runner.stack = Some(coroutine.into_stack()),
        }
        self.finished.load(Ordering::Relaxed) != before
    }

    fn run_all(&self, yielder: &Yielder<(), ()>) {
        let next = || self.queue.lock().unwrap().waiting.pop_front();
        while let Some(work) = next() {
            self.suspension.0.store(ptr::from_ref(yielder).cast_mut(), Ordering::Relaxed);
            work(&self.twin);
            self.suspension.0.store(ptr::null_mut(), Ordering::Relaxed);
            self.finished.fetch_add(1, Ordering::Release);
        }
    }

    /// Every member is destroying the team, and none is pending.
    pub fn unbind(self: &Arc<Self>) {
        // The twin must go now and on this thread, and not when the helper drops the task.
        self.twin.session.engine.drive_until(|| Arc::strong_count(self) == 1);
        self.twin.unbind();
    }
}

struct Driver(Arc<Background>);

impl Task for Driver {
    fn advance(&self) -> Advance {
        let has_moved = self.0.advance();
        let mut queue = self.0.queue.lock().unwrap();
        queue.has_task = !self.0.has_finished(queue.started);
        match (queue.has_task, has_moved) {
            (false, _) => Advance::Done,
            (true, true) => Advance::Moved,
            (true, false) => Advance::Stalled,
        }
    }
}
