//! The work that components have deferred.

use mca_abi::{Advance, Owned, Task, TaskOps};
use std::sync::{
    Mutex,
    atomic::{AtomicUsize, Ordering},
};

#[derive(Default)]
pub struct Tasks {
    /// Held while tasks run, and never waited for.
    running: Mutex<Vec<Owned<TaskOps>>>,
    /// Apart from the others, since a task may defer one.
    new: Mutex<Vec<Owned<TaskOps>>>,
    /// The Release that lowers it pairs with the Acquire of finalize.
    count: AtomicUsize,
}

impl Tasks {
    pub fn add(&self, task: Owned<TaskOps>) {
        self.count.fetch_add(1, Ordering::SeqCst);
        self.new.lock().unwrap().push(task);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.count.load(Ordering::Acquire) == 0
    }

    /// Returns whether any has moved.
    #[inline]
    pub fn advance(&self) -> bool {
        !self.is_empty() && self.advance_each()
    }

    #[inline(never)]
    fn advance_each(&self) -> bool {
        let Ok(mut running) = self.running.try_lock() else { return false };
        running.append(&mut self.new.lock().unwrap());
        let (before, mut has_moved) = (running.len(), false);
        running.retain(|task| {
            let advance = task.advance();
            has_moved |= advance != Advance::Stalled;
            advance != Advance::Done
        });
        self.count.fetch_sub(before - running.len(), Ordering::Release);
        has_moved
    }
}
