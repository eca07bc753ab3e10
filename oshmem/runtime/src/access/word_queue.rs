//! Words on their way to the SPML. One thread at a time adds them, and any may hand them over.
#![allow(unsafe_code)]

use mca_abi::{Request, Source};
use spml::{Completion, Context, Spml, Word};
use std::{
    cell::UnsafeCell,
    mem::MaybeUninit,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
    },
};

const CAPACITY: usize = 128;

/// No entry straddles two cache lines.
#[repr(C, align(64))]
pub(super) struct WordQueue {
    /// It is emptied whenever its end is reached, so the words that wait lie together.
    entries: UnsafeCell<[MaybeUninit<Word>; CAPACITY]>,
    /// The Release that counts an entry pairs with the Acquire of the thread that hands it over.
    added: AtomicUsize,
    /// Only tried, once words are being added.
    front: Mutex<Front>,
}

struct Front {
    context: Context,
    /// How many the SPML has taken, ever.
    taken: usize,
    /// That of the next word, if it has joined no batch and its operation has begun.
    request: Option<Request>,
}

// SAFETY: an entry is written only before it is counted, and after it has been taken under the lock.
unsafe impl Sync for WordQueue {}

impl WordQueue {
    pub const fn new() -> Self {
        Self {
            entries: UnsafeCell::new([MaybeUninit::uninit(); CAPACITY]),
            added: AtomicUsize::new(0),
            front: Mutex::new(Front { context: Context(0), taken: 0, request: None }),
        }
    }

    pub fn set_context(&self, context: Context) {
        self.front.lock().unwrap().context = context;
    }

    /// How many have ever been added.
    #[inline]
    pub fn added(&self) -> usize {
        self.added.load(Ordering::Acquire)
    }

    #[inline(always)]
    fn entry(&self, index: usize) -> *mut Word {
        self.entries.get().cast::<Word>().wrapping_add(index % CAPACITY)
    }

    /// Returns whether the queue is full.
    ///
    /// # Safety
    /// No other thread may be adding, and a full queue must have been handed over.
    #[inline(always)]
    pub unsafe fn add(&self, word: Word) -> bool {
        let index = self.added.load(Ordering::Relaxed);
        // SAFETY: the last word in this entry was taken when the queue was last full.
        unsafe { self.entry(index).write(word) };
        self.added.store(index + 1, Ordering::Release);
        (index + 1).is_multiple_of(CAPACITY)
    }

    /// Gives the SPML what it will take now, in order, and returns whether that was all. If it was not,
    /// `waiting` says how to wait.
    pub fn try_hand_over(&self, spml: &impl Spml, waiting: &mut Request) -> bool {
        waiting.is_streaming = true;
        let Ok(mut front) = self.front.try_lock() else { return false };
        let (Front { context, taken, request }, added) = (&mut *front, self.added());
        while *taken < added {
            // SAFETY: they have been counted, lie together, and are not written again before they are taken.
            let words = unsafe { std::slice::from_raw_parts(self.entry(*taken), added - *taken) };
            let joined = if request.is_none() { spml.join_batches(*context, words.into()) } else { 0 };
            *taken += joined;
            if let Some(word) = words.get(joined) {
                let begun = request.get_or_insert_default();
                if !try_alone(spml, begun, *context, word) {
                    waiting.is_streaming = begun.is_streaming;
                    return false;
                }
                (*taken, *request) = (*taken + 1, None);
            }
        }
        true
    }
}

fn try_alone(spml: &impl Spml, request: &mut Request, context: Context, word: &Word) -> bool {
    let Word { target, update } = word;
    if update.is_atomic {
        return spml.try_post_atomic(request, context, target, &update.atomic());
    }
    // SAFETY: a put's bytes begin its value, which stays in the queue until the request is complete.
    let source = unsafe { Source::new((&raw const update.value).cast(), update.len.into()) };
    spml.try_put(request, context, target, source, Completion::Blocking)
}

#[cfg(test)]
mod tests {
    use super::*;
    use mca_abi::{Pe, SegmentId, Segments, Slice, Target};
    use spml::{ContextOptions, Doorbells, Needs, RuntimeHandle, Update};
    use std::sync::atomic::AtomicBool;

    /// No batch takes a multiple of 7, and its put needs three attempts with one request.
    #[derive(Default)]
    struct Fussy(Mutex<Vec<u64>>);

    impl Spml for Fussy {
        fn join_batches(&self, _: Context, words: Slice<'_, Word>) -> usize {
            let values = words.iter().map(|word| word.update.value).take_while(|value| value % 7 != 0);
            values.map(|value| self.0.lock().unwrap().push(value)).count()
        }

        fn try_put(
            &self,
            request: &mut Request,
            _: Context,
            _: &Target,
            source: Source<'_>,
            _: Completion,
        ) -> bool {
            request.done += 1;
            if request.done == 2 {
                self.0.lock().unwrap().push(u64::from_le_bytes(source.read()));
            }
            request.done == 3
        }

        fn prepare(&self, _: RuntimeHandle<'static>) -> Needs {
            unreachable!()
        }
        fn start(&self, _: &Segments) {}
        fn create_context(&self, _: ContextOptions) -> Context {
            Context(0)
        }
        fn destroy_context(&self, _: Context) {}
        fn progress(&self) -> bool {
            false
        }
        fn arm(&self, _: &mut Doorbells) {}
    }

    #[test]
    fn each_is_issued_once_and_in_order_while_another_thread_keeps_handing_over() {
        const COUNT: u64 = 20_003;
        let (queue, spml, is_over) = (WordQueue::new(), Fussy::default(), AtomicBool::new(false));
        let try_hand_over = || queue.try_hand_over(&spml, &mut Request::default());
        let hand_over = || while !try_hand_over() {};
        std::thread::scope(|scope| {
            scope.spawn(|| {
                while !is_over.load(Ordering::Relaxed) {
                    try_hand_over();
                    std::thread::yield_now();
                }
            });
            for value in 0..COUNT {
                let target = Target { pe: Pe(1), segment: SegmentId::Heap, offset: 0 };
                let update = Update::put(value.to_le_bytes()[..].into()).unwrap();
                // SAFETY: only this thread adds.
                if unsafe { queue.add(Word { target, update }) } {
                    hand_over();
                }
            }
            is_over.store(true, Ordering::Relaxed);
        });
        hand_over();
        assert!(spml.0.into_inner().unwrap().into_iter().eq(0..COUNT));
    }
}
