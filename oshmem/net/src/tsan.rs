//! Hides our own work from ThreadSanitizer, which sees our calls of libc but not the atomics and futexes that order them.
#![allow(unsafe_code)]

use std::{
    ffi::{CStr, c_char, c_int, c_void},
    mem::transmute_copy,
    ptr,
};

type Annotation = unsafe extern "C" fn(file: *const c_char, line: c_int);
type Edge = unsafe extern "C" fn(address: *const c_void);

#[derive(Clone, Copy)]
pub struct ThreadSanitizer {
    look_away: Annotation,
    look_again: Annotation,
    release: Edge,
    acquire: Edge,
}

/// `F` is a pointer to a function of the routine's type.
unsafe fn routine<F>(name: &CStr) -> Option<F> {
    // SAFETY: the name is a C string, and the caller's promise.
    unsafe {
        ptr::NonNull::new(libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr())).map(|found| transmute_copy(&found))
    }
}

/// Tells our own sanitizer, if the program is built with it, that this thread is not the program's.
pub(crate) fn disown_thread() {
    // SAFETY: this is its type in `libshmem_sanitize.so`.
    unsafe { routine::<extern "C" fn()>(c"shmem_sanitize_disown_thread") }.inspect(|disown| disown());
}

impl ThreadSanitizer {
    /// `None` unless the program runs under it.
    pub fn find() -> Option<Self> {
        // SAFETY: these are the types in `tsan_interface.h`, and in its annotations.
        unsafe {
            Some(Self {
                look_away: routine(c"AnnotateIgnoreReadsBegin")?,
                look_again: routine(c"AnnotateIgnoreReadsEnd")?,
                release: routine(c"__tsan_release")?,
                acquire: routine(c"__tsan_acquire")?,
            })
        }
    }

    /// Runs `work` unseen, if the program runs under it.
    pub fn hide<R>(work: impl FnOnce() -> R) -> R {
        let watcher = Self::find().inspect(|watcher| watcher.look_away());
        let result = work();
        watcher.inspect(|watcher| watcher.look_again());
        result
    }

    /// It ignores this thread's reads and writes until [`look_again`](Self::look_again).
    pub fn look_away(self) {
        // SAFETY: the file and the line are not used.
        unsafe { (self.look_away)(c"".as_ptr(), 0) };
    }

    pub fn look_again(self) {
        // SAFETY: likewise.
        unsafe { (self.look_again)(c"".as_ptr(), 0) };
    }

    /// Whoever acquires `token` later comes after all that this thread has done.
    pub fn release<T>(self, token: &T) {
        // SAFETY: the address is only a key.
        unsafe { (self.release)(ptr::from_ref(token).cast()) };
    }

    pub fn acquire<T>(self, token: &T) {
        // SAFETY: likewise.
        unsafe { (self.acquire)(ptr::from_ref(token).cast()) };
    }
}
