//! Simulated time: which PE runs next.
#![allow(unsafe_code)]

use corosensei::{Coroutine, CoroutineResult, Yielder, stack::DefaultStack};
use std::{
    cell::{Cell, RefCell},
    cmp::Reverse,
    collections::BinaryHeap,
    mem::ManuallyDrop,
    ptr,
    rc::Rc,
};

const STACK_LEN: usize = 256 << 10;

/// Delays are spread evenly over this many powers of two, so some are far longer than most.
const DELAY_BITS: u32 = 10;

/// When PEs have done nothing but poll for this long, they always will.
const PATIENCE: u64 = 64 << DELAY_BITS;

pub struct Clock {
    now: Cell<u64>,
    last_progress: Cell<u64>,
    random: RefCell<fastrand::Rng>,
    agenda: RefCell<BinaryHeap<Reverse<(u64, usize)>>>,
    yielders: Rc<[Cell<*const Yielder<(), ()>>]>,
}

impl Clock {
    pub fn new(n_pes: usize, seed: u64) -> Self {
        Self {
            now: Cell::new(0),
            last_progress: Cell::new(0),
            random: RefCell::new(fastrand::Rng::with_seed(seed)),
            agenda: RefCell::default(),
            yielders: (0..n_pes).map(|_| Cell::new(ptr::null())).collect(),
        }
    }

    /// Runs each PE's body to its end.
    pub fn run<T: 'static, B: FnOnce() -> T + 'static>(&self, body_of: impl Fn(usize) -> B) -> Vec<T> {
        let spawn = |pe| {
            let (body, yielders) = (body_of(pe), self.yielders.clone());
            self.wake(pe);
            Coroutine::with_stack(DefaultStack::new(STACK_LEN).unwrap(), move |yielder, ()| {
                yielders[pe].set(yielder);
                body()
            })
        };
        // After a failure they are leaked, since a suspended one cannot unwind through C functions.
        let mut pes = ManuallyDrop::new((0..self.yielders.len()).map(spawn).collect::<Vec<_>>());
        let mut results: Vec<_> = pes.iter().map(|_| None).collect();
        while let Some(pe) = self.advance() {
            if let CoroutineResult::Return(result) = pes[pe].resume(()) {
                results[pe] = Some(result);
            }
        }
        let stuck: Vec<_> = (0..pes.len()).filter(|&pe| results[pe].is_none()).take(16).collect();
        assert!(stuck.is_empty(), "deadlock; the first PEs that wait are {stuck:?}");
        drop(ManuallyDrop::into_inner(pes));
        results.into_iter().flatten().collect()
    }

    fn advance(&self) -> Option<usize> {
        let Reverse((time, pe)) = self.agenda.borrow_mut().pop()?;
        self.now.set(time);
        (time - self.last_progress.get() < PATIENCE).then_some(pe)
    }

    pub fn toss(&self) -> bool {
        self.random.borrow_mut().bool()
    }

    /// Lets a suspended PE go on, after a random delay.
    pub fn wake(&self, pe: usize) {
        let mut random = self.random.borrow_mut();
        let limit = 1 << random.u32(1..=DELAY_BITS);
        self.agenda.borrow_mut().push(Reverse((self.now.get() + random.u64(1..limit), pe)));
    }

    /// Suspends `pe`, the running PE, until it is woken.
    pub fn suspend(&self, pe: usize) {
        self.last_progress.set(self.now.get());
        self.switch_from(pe);
    }

    pub fn dawdle(&self, pe: usize) {
        self.wake(pe);
        self.suspend(pe);
    }

    /// As `dawdle`, for a PE that has achieved nothing since it last ran.
    pub fn idle(&self, pe: usize) {
        self.wake(pe);
        self.switch_from(pe);
    }

    fn switch_from(&self, pe: usize) {
        // SAFETY: `pe` is running, so its yielder is alive.
        unsafe { &*self.yielders[pe].get() }.suspend(());
    }
}
