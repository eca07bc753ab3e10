//! What each of the program's threads keeps to itself, and whether it is in the program at all.
#![allow(unsafe_code)]

use crate::{
    Sanitizer,
    calls::Call,
    model::Clock,
    program,
    recent::Recent,
    sites::Sites,
    strand::{Agency, Strand},
};
use std::{
    cell::Cell,
    ffi::c_void,
    ptr,
    sync::{MutexGuard, OnceLock, mpsc},
    thread::JoinHandle,
};

pub struct Thread {
    /// The thread's own, or that of the task that it is running.
    pub strand: Strand,
    pub sites: Sites,
    pub recent: Recent,
    /// The call that it is in.
    pub call: Call,
    /// What its relaxed atomic stores release, and what its relaxed loads would have acquired.
    pub at_fence: Clock,
    pub for_fence: Clock,
}

/// Has no destructor, so that it still serves in exit handlers.
struct Local {
    thread: Cell<*mut Thread>,
    /// In the library or in the sanitizer, whose accesses and locks are not the program's.
    is_inside: Cell<bool>,
    is_ending: Cell<bool>,
    has_small_stack: Cell<bool>,
}

thread_local! {
    static LOCAL: Local = const {
        Local { thread: Cell::new(ptr::null_mut()), is_inside: Cell::new(false), is_ending: Cell::new(false), has_small_stack: Cell::new(false) }
    };
}

/// A thread with its strand locked: all that it takes to note an access.
pub struct Actor<'a> {
    pub sanitizer: &'static Sanitizer,
    pub agency: MutexGuard<'a, Agency>,
    pub recent: &'a mut Recent,
}

impl Thread {
    pub fn actor(&mut self, sanitizer: &'static Sanitizer) -> Actor<'_> {
        let strand = if program::is_instrumented() { &self.strand } else { &sanitizer.whole_pe };
        Actor { sanitizer, agency: strand.lock(), recent: &mut self.recent }
    }
}

#[cold]
fn create() -> *mut Thread {
    let (strand, sites) = (Strand::new(Clock::new()), Sites::new());
    // The first thread may be in `dlopen`, which a thread that read names for it would wait for.
    // SAFETY: these calls have no conditions.
    let is_first = unsafe { libc::syscall(libc::SYS_gettid) == libc::getpid().into() };
    LOCAL.with(|local| local.has_small_stack.set(!is_first && sites.stack.len() < 1 << 20));
    let (recent, call, at_fence, for_fence) = Default::default();
    let thread = Box::into_raw(Box::new(Thread { strand, sites, recent, call, at_fence, for_fence }));
    destroy_at_exit(thread.cast());
    thread
}

fn destroy_at_exit(thread: *mut c_void) {
    static KEY: OnceLock<libc::pthread_key_t> = OnceLock::new();
    // SAFETY: the key's values are the boxes of `create`, as `destroy` expects.
    unsafe {
        let key = KEY.get_or_init(|| {
            let mut key = 0;
            libc::pthread_key_create(&mut key, Some(destroy));
            key
        });
        libc::pthread_setspecific(*key, thread);
    }
}

/// However the thread has ended, whoever joins it comes after it.
unsafe extern "C" fn destroy(thread: *mut c_void) {
    // The destructors of the program's keys may come after this one, so it waits for their next round.
    if !LOCAL.with(|local| local.is_ending.replace(true)) {
        return destroy_at_exit(thread);
    }
    // SAFETY: `create` made this box, and this thread never leaves the sanitizer again.
    unsafe {
        program::release(libc::pthread_self() as usize);
        program::forget_stack(usize::MAX);
        LOCAL.with(|local| local.is_inside.set(true));
        drop(Box::from_raw(thread.cast::<Thread>()));
    }
}

/// Runs `work` unless the thread is inside already, and leaves it inside.
#[inline]
pub fn enter_call<R>(work: impl FnOnce(&mut Thread) -> R) -> Option<R> {
    let thread = LOCAL.with(|local| {
        (!local.is_inside.replace(true)).then(|| {
            if local.thread.get().is_null() {
                local.thread.set(create());
            }
            local.thread.get()
        })
    })?;
    // SAFETY: only this thread has the box, and being inside keeps it from a second reference.
    Some(work(unsafe { &mut *thread }))
}

/// Ends what [`enter_call`] began.
#[inline]
pub fn leave_call(work: impl FnOnce(&mut Thread)) {
    LOCAL.with(|local| {
        // SAFETY: as there.
        work(unsafe { &mut *local.thread.get() });
        local.is_inside.set(false);
    });
}

/// Runs `work` if the thread is in the program's own code.
#[inline]
pub fn enter<R>(work: impl FnOnce(&mut Thread) -> R) -> Option<R> {
    enter_call(work).inspect(|_| LOCAL.with(|local| local.is_inside.set(false)))
}

/// A short look at the recent accesses, which makes no call. `true` if the thread is inside, or if `look` says so.
#[inline(always)]
pub fn peek(look: impl FnOnce(&mut Recent) -> bool) -> bool {
    let (is_inside, thread) = LOCAL.with(|local| (local.is_inside.get(), local.thread.get()));
    // SAFETY: only this thread has the box, and outside there is no other reference to it.
    is_inside || unsafe { thread.as_mut() }.is_some_and(|thread| look(&mut thread.recent))
}

/// For the library's own threads: nothing that this one does from now on is the program's.
pub fn disown() {
    LOCAL.with(|local| local.is_inside.set(true));
}

/// Demangling a C++ name can take more stack than a program has given its threads.
pub fn with_deep_stack<R: Send + 'static>(work: impl Fn() -> R + Clone + Send + 'static) -> R {
    if !LOCAL.with(|local| local.has_small_stack.get()) {
        return work();
    }
    let ((sender, receiver), copy) = (mpsc::channel(), work.clone());
    let helper = move || {
        disown();
        _ = sender.send(copy());
    };
    drop(mca_net::spawn_with_stack("oshmem-names", 8 << 20, helper).map(JoinHandle::join));
    receiver.recv().unwrap_or_else(|_| work())
}
