//! Runs: one instruction's loads or stores, a constant stride apart. Most of a numerical loop is such runs.
//!
//! The hooks in `nonshared.c` extend a run by themselves, and call here to start one.

use crate::{
    lock,
    model::{Extent, Kind, Place, SiteId, Space},
    program::Caller,
};
use std::sync::{
    Mutex,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

const RUNS: usize = 512;
/// A run of this many accesses is taken for a row, and the access that breaks it for the start of the next.
const ROW: usize = 16;
/// How many accesses go the plain way, after one that has shown no stride and after a synchronisation.
const PATIENCE: usize = 256;
const PATIENCE_AFRESH: usize = 32;
/// How many ended runs may wait for a synchronisation.
const MOST_ENDED: usize = 1024;

/// As `struct run` has it.
#[repr(C)]
struct Shared {
    /// The instruction and the depth of its stack, or 0.
    key: AtomicUsize,
    next: AtomicUsize,
    stride: AtomicUsize,
    patience: AtomicUsize,
}

#[repr(C, align(64))]
pub struct RunTable([Shared; RUNS]);

impl RunTable {
    /// Made in place, since a thread's stack may have no room for one.
    #[cold]
    #[allow(unsafe_code)]
    fn leak() -> &'static Self {
        let mut table = Box::<Self>::new_uninit();
        // SAFETY: it holds only integers, for which zeros are valid.
        unsafe {
            table.as_mut_ptr().write_bytes(0, 1);
            Box::leak(table.assume_init())
        }
    }
}

/// Tables are never freed, since a thread's hooks go on reading theirs in its last destructors.
static SPARE_TABLES: Mutex<Vec<&'static RunTable>> = Mutex::new(Vec::new());

/// The access that a run follows, which has gone the plain way.
#[derive(Clone, Copy)]
pub struct Origin {
    pub address: usize,
    pub len: usize,
    pub kind: Kind,
    pub site: SiteId,
}

/// Its extent is in addresses.
pub struct Ended {
    pub site: SiteId,
    pub kind: Kind,
    pub extent: Extent,
}

pub struct Runs {
    pub table: &'static RunTable,
    origins: Vec<Option<Origin>>,
    /// The indices that have been used since the last synchronisation.
    used: Vec<usize>,
    ended: Vec<Ended>,
}

fn key_of(caller: Caller) -> usize {
    caller.return_address * 8 + caller.stack_pointer
}

impl Runs {
    pub fn new() -> Self {
        let table = lock(&SPARE_TABLES).pop().unwrap_or_else(RunTable::leak);
        Self { table, origins: vec![None; RUNS], used: Vec::new(), ended: Vec::new() }
    }

    /// Ends the run at `index`, and starts one after `origin` if that looks worth while.
    pub fn start(&mut self, index: usize, caller: Caller, origin: Origin) {
        let (run, previous) = (&self.table.0[index], self.origins[index]);
        let (key, stride, count) = (run.key.load(Relaxed), run.stride.load(Relaxed), self.end(index));
        let stride = match previous {
            Some(first) if key == key_of(caller) && stride == 0 => origin.address.wrapping_sub(first.address),
            _ if key == key_of(caller) && count >= ROW => stride,
            _ if key == 0 || count >= ROW => 0,
            _ => return self.wait(index),
        };
        if self.origins[index].replace(origin).is_none() {
            self.used.push(index);
        }
        run.stride.store(stride, Relaxed);
        run.next.store(origin.address.wrapping_add(stride), Relaxed);
        run.key.store(key_of(caller), Relaxed);
    }

    pub fn wait(&self, index: usize) {
        self.table.0[index].patience.store(PATIENCE, Relaxed);
    }

    /// Returns how many accesses the run has added to its origin.
    fn end(&mut self, index: usize) -> usize {
        let run = &self.table.0[index];
        let (is_open, stride) = (run.key.load(Relaxed) != 0, run.stride.load(Relaxed));
        run.key.store(0, Relaxed);
        let origin = self.origins[index].filter(|_| is_open && stride != 0);
        let Some(Origin { address, len, kind, site }) = origin else { return 0 };
        let (last, step) = (run.next.load(Relaxed).wrapping_sub(stride), (stride as isize).unsigned_abs());
        let count = last.abs_diff(address) / step;
        if count > 0 {
            let start = Place::new(Space::Private, address.min(last));
            let blocks = Extent { start, len, count: count + 1, stride: step };
            let extent = if step <= len { Extent::whole(start, blocks.span()) } else { blocks };
            self.ended.push(Ended { site, kind, extent });
        }
        count
    }

    pub fn is_full(&self) -> bool {
        self.ended.len() >= MOST_ENDED
    }

    /// Ends every run, and gives them up one by one.
    #[inline]
    pub fn pop(&mut self) -> Option<Ended> {
        while let Some(index) = self.used.pop() {
            self.end(index);
            self.origins[index] = None;
            self.table.0[index].patience.store(PATIENCE_AFRESH, Relaxed);
        }
        self.ended.pop()
    }
}

impl Drop for Runs {
    fn drop(&mut self) {
        self.pop();
        lock(&SPARE_TABLES).push(self.table);
    }
}
