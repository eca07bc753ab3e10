//! One thread's counts. Only that thread writes them, so counting takes no lock and no atomic
//! instruction. Any thread may read them, since a job can be stopped at any moment.
#![allow(unsafe_code)]

use super::tally::{Counter, Tally};
use crate::{
    clock::now,
    lock,
    record::{self, Span, Traffic},
};
use oshmem_tool::{Event, Site};
use rustc_hash::FxHashMap;
use std::{
    cell::Cell,
    ptr,
    sync::{
        Mutex,
        atomic::{AtomicPtr, AtomicU32, AtomicUsize, Ordering},
    },
};

/// Calls within 16 KiB of code have places of their own.
const CACHE_LEN: usize = 4096;

pub struct Ledger {
    pub number: u32,
    /// Its thread's pointer, or zero.
    owner: AtomicUsize,
    cache: [TallyCell; CACHE_LEN],
    /// By the site and the address of the routine's name.
    tallies: Mutex<FxHashMap<(Site, usize), &'static Tally>>,
    /// Calls and bytes, by target.
    traffic: Box<[[Counter; 2]]>,
    /// The sum of [`Tally::left_pending`] since the last quiet.
    pending: Counter,
    /// The call that is being timed.
    open: TallyCell,
    opened_at: Counter,
    /// The latest prelude, until the call that it leads to takes over its time.
    prelude: TallyCell,
    prelude_at: Counter,
}

#[derive(Default)]
struct TallyCell(AtomicPtr<Tally>);

impl TallyCell {
    #[inline(always)]
    fn get(&self) -> Option<&'static Tally> {
        // SAFETY: it is null or a reference that `set` has stored, with the Release that this pairs with.
        unsafe { self.0.load(Ordering::Acquire).as_ref() }
    }

    fn set(&self, tally: Option<&'static Tally>) {
        self.0
            .store(tally.map_or(ptr::null_mut(), |tally| ptr::from_ref(tally).cast_mut()), Ordering::Release);
    }
}

thread_local! {
    static OWN: Cell<Option<&'static Ledger>> = const { Cell::new(None) };
    static LEASE: Lease = const { Lease };
}

/// No two living threads have the same, and none has zero.
#[inline(always)]
fn thread_pointer() -> usize {
    let pointer;
    // SAFETY: this only reads what the ELF ABI for thread-local storage keeps there.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!("mov {}, fs:0", out(reg) pointer, options(nostack, preserves_flags, pure, readonly));
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!("mrs {}, tpidr_el0", out(reg) pointer, options(nostack, preserves_flags, pure, readonly));
    }
    pointer
}

/// Frees a thread's ledger for a later thread.
struct Lease;

impl Drop for Lease {
    fn drop(&mut self) {
        // Pairs with the Acquire in `take`.
        OWN.take().inspect(|ledger| ledger.owner.store(0, Ordering::Release));
    }
}

pub struct Ledgers {
    n_pes: u32,
    first: &'static Ledger,
    all: Mutex<Vec<&'static Ledger>>,
    n_tallies: AtomicU32,
}

impl Ledgers {
    pub fn new(n_pes: u32) -> Self {
        let first = &*Box::leak(Box::new(Ledger::new(0, n_pes)));
        Self { n_pes, first, all: Mutex::new(vec![first]), n_tallies: 0.into() }
    }

    pub fn all(&self) -> Vec<&'static Ledger> {
        lock(&self.all).clone()
    }

    /// In most programs, one thread makes all the calls.
    #[inline(always)]
    pub fn first_if_own(&self) -> Option<&'static Ledger> {
        (self.first.owner.load(Ordering::Relaxed) == thread_pointer()).then_some(self.first)
    }

    #[inline]
    pub fn own(&self) -> &'static Ledger {
        self.first_if_own().or_else(|| OWN.get()).unwrap_or_else(|| self.take())
    }

    #[cold]
    fn take(&self) -> &'static Ledger {
        let mut all = lock(&self.all);
        let free = all.iter().copied().find(|ledger| ledger.owner.load(Ordering::Acquire) == 0);
        let ledger = free.unwrap_or_else(|| {
            let new = &*Box::leak(Box::new(Ledger::new(all.len() as u32, self.n_pes)));
            all.push(new);
            new
        });
        ledger.owner.store(thread_pointer(), Ordering::Relaxed);
        // An exit handler comes after the thread's locals are gone, and keeps its ledger.
        let _ = LEASE.try_with(|_| ());
        OWN.set(Some(ledger));
        ledger
    }

    #[cold]
    pub fn find(&self, ledger: &Ledger, event: &Event) -> &'static Tally {
        let new = || &*Box::leak(Box::new(Tally::new(self.n_tallies.fetch_add(1, Ordering::Relaxed), event)));
        let tally =
            *lock(&ledger.tallies).entry((event.site, ptr::from_ref(event.call).addr())).or_insert_with(new);
        ledger.place_of(event.site).set(Some(tally));
        tally
    }
}

impl Ledger {
    fn new(number: u32, n_pes: u32) -> Self {
        let (tallies, pending, open, opened_at, prelude, prelude_at) = Default::default();
        let (cache, traffic) =
            (std::array::from_fn(|_| TallyCell::default()), (0..n_pes).map(|_| Default::default()).collect());
        Self {
            number,
            owner: 0.into(),
            cache,
            tallies,
            traffic,
            pending,
            open,
            opened_at,
            prelude,
            prelude_at,
        }
    }

    #[inline(always)]
    fn place_of(&self, site: Site) -> &TallyCell {
        &self.cache[site.address() / 4 % CACHE_LEN]
    }

    #[inline(always)]
    pub fn cached(&self, event: &Event) -> Option<&'static Tally> {
        self.place_of(event.site).get().filter(|tally| tally.is_of(event))
    }

    /// `target` may be no PE's number.
    #[inline(always)]
    pub fn count(&self, tally: &Tally, target: u32, len: usize) {
        tally.count(len);
        if let Some([calls, bytes]) = self.traffic.get(target as usize) {
            calls.add(1);
            bytes.add(len as u64);
        }
        self.pending.add(tally.left_pending.into());
    }

    pub fn count_quiet(&self, tally: &Tally) {
        tally.lone_quiets.add((self.pending.get() == 1).into());
        self.pending.set(0);
    }

    /// Starts to time a call, and gives the time.
    #[inline(never)]
    pub fn open(&self, tally: &'static Tally) -> u64 {
        self.open_since(tally, now())
    }

    pub fn open_since(&self, tally: &'static Tally, began: u64) -> u64 {
        self.opened_at.set(began);
        self.open.set(Some(tally));
        began
    }

    pub fn note_prelude(&self, tally: &'static Tally, began: u64) {
        self.prelude.set(Some(tally));
        self.prelude_at.set(began);
    }

    /// When the prelude of this call began, if it has had one.
    pub fn take_prelude(&self, event: &Event) -> Option<u64> {
        self.prelude.get().filter(|prelude| prelude.is_of_routine(event))?;
        self.prelude.set(None);
        Some(self.prelude_at.get())
    }

    pub fn close(&self) -> Option<(&'static Tally, u64)> {
        let tally = self.open.get()?;
        self.open.set(None);
        Some((tally, self.opened_at.get()))
    }

    pub fn open_span(&self) -> Option<Span> {
        let (site, began) = (self.open.get()?.id, self.opened_at.get());
        Some(Span { site, thread: self.number, began, time: now() - began, target: None, bytes: 0 })
    }

    pub fn traffic(&self) -> impl Iterator<Item = Traffic> {
        self.traffic.iter().map(|[calls, bytes]| Traffic { calls: calls.get(), bytes: bytes.get() })
    }

    /// Estimated times shrink if they must, to fit into what the measured ones leave of `elapsed`.
    pub fn sites(&self, elapsed: u64, open: Option<Span>, heap_start: usize) -> Vec<record::Site> {
        let mut sites: Vec<_> = lock(&self.tallies).values().map(|tally| tally.record(heap_start)).collect();
        for (site, _) in &mut sites {
            site.time += open.filter(|open| open.site == site.id).map_or(0, |open| open.time);
        }
        // Some have had preludes alone.
        sites.retain(|(site, _)| site.calls > 0 || site.time > 0);
        let room = elapsed.saturating_sub(sites.iter().map(|(site, _)| site.time).sum());
        let estimated: u64 = sites.iter().map(|&(_, estimated)| estimated).sum();
        let scale = (room as f64 / estimated.max(1) as f64).min(1.0);
        let whole = |(site, estimated): (record::Site, u64)| record::Site {
            time: site.time + (estimated as f64 * scale) as u64,
            ..site
        };
        sites.into_iter().map(whole).collect()
    }
}
