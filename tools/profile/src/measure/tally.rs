//! One thread's calls of one routine from one place, and which of them are timed.

use super::{call, frequent::Frequent};
use crate::{
    lock,
    record::{self, Kind, SIZE_CLASSES, Word},
};
use oshmem_tool::{
    Event, Route, Site,
    stack::{self, Address},
};
use std::{
    ptr,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

/// So many of a site's first calls are all timed, and as many again each time that the gap grows by one.
const FIRST_CALLS: u64 = 1024;
/// Timing a call takes about a hundredth of this, so one is timed in so many nanoseconds of calls.
const TIME_PER_SAMPLE: u64 = 20_000;
/// The longest mean gap between samples. A transport's calls differ more, as one sends for many.
const MAPPED_GAP: u64 = 512;
const TRANSPORT_GAP: u64 = 64;
/// Calls that move so many bytes are all timed.
const LONG_TRANSFER: usize = 16 << 10;
/// A short copy that takes longer has met a page fault or lost its CPU, and stands for no others.
const LONGEST_COPY: u64 = 5_000;

/// A number that one thread changes.
#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    #[inline(always)]
    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }

    #[inline(always)]
    pub fn set(&self, value: u64) {
        self.0.store(value, Relaxed);
    }

    #[inline(always)]
    pub fn add(&self, more: u64) {
        self.set(self.get().wrapping_add(more));
    }
}

/// What every call touches comes first.
#[repr(C, align(64))]
pub struct Tally {
    address: usize,
    routine: &'static &'static str,
    to_skip: Counter,
    bytes: Counter,
    pub kind: Kind,
    /// 1 for a put, and 2 for anything else that a quiet completes, so that a sum of 1 is a single put.
    pub left_pending: u8,
    pub id: u32,
    sizes: [Counter; SIZE_CLASSES],
    pub lone_quiets: Counter,
    site: Site,
    stack: Vec<Address>,
    samples: Mutex<Samples>,
}

pub struct Sample {
    pub kind: Kind,
    pub time: u64,
    pub len: usize,
    pub target: Option<u32>,
    pub route: Option<Route>,
    pub word: Option<usize>,
}

#[derive(Default)]
struct Samples {
    /// The tally's own is that of its first event, which may have been a prelude.
    kind: Option<Kind>,
    count: u64,
    /// The calls that they stand for.
    weight: u64,
    /// The calls that go untimed before the next sample.
    skipped: u64,
    measured: u64,
    /// The time of the calls that were skipped.
    estimated: u64,
    routes: Vec<(Route, u64)>,
    words: Frequent<(Option<u32>, usize)>,
    targets: Frequent<u32>,
}

impl Tally {
    pub fn new(id: u32, event: &Event) -> Self {
        let stack = match event.site {
            Site::Return(address) => vec![Address::of_call(address)],
            Site::Source(_) => stack::capture_to_caller(),
        };
        let (to_skip, bytes, sizes, lone_quiets, samples) = Default::default();
        let (site, routine, kind) = (event.site, event.call, call::kind(&event.operation));
        let left_pending = match kind {
            Kind::Put => 1,
            Kind::Update | Kind::DeferredGet => 2,
            _ => 0,
        };
        Self {
            left_pending,
            address: site.address(),
            routine,
            to_skip,
            bytes,
            kind,
            id,
            sizes,
            lone_quiets,
            site,
            stack,
            samples,
        }
    }

    #[inline(always)]
    pub fn is_of(&self, event: &Event) -> bool {
        self.address == event.site.address() && self.is_of_routine(event)
    }

    #[inline(always)]
    pub fn is_of_routine(&self, event: &Event) -> bool {
        ptr::eq(self.routine, event.call)
    }

    #[inline(always)]
    pub fn count(&self, len: usize) {
        let class = (usize::BITS - len.saturating_sub(1).leading_zeros()) as usize;
        self.sizes[class.min(SIZE_CLASSES - 1)].add(1);
        self.bytes.add(len as u64);
    }

    pub fn calls(&self) -> u64 {
        self.sizes.iter().map(Counter::get).sum()
    }

    /// Whether this call goes untimed.
    #[inline(always)]
    pub fn skips(&self, len: usize) -> bool {
        let left = self.to_skip.get().checked_sub(1).filter(|_| len < LONG_TRANSFER);
        left.inspect(|&left| self.to_skip.set(left)).is_some()
    }

    /// With `times_next`, the next call is timed whatever this one was like.
    pub fn add(&self, sample: Sample, times_next: bool) {
        let Sample { kind, time, len, target, route, word } = sample;
        let (mut samples, is_long) = (lock(&self.samples), len >= LONG_TRANSFER);
        let skipped = if is_long { 0 } else { samples.skipped };
        let (weight, is_mapped) = (skipped + 1, route.is_some_and(|route| route.is_mapped));
        samples.kind = Some(kind);
        samples.count += 1;
        samples.weight += weight;
        samples.measured += time;
        samples.estimated += skipped * if is_mapped { time.min(LONGEST_COPY) } else { time };
        match (route, samples.routes.iter_mut().find(|(known, _)| Some(*known) == route)) {
            (_, Some((_, calls))) => *calls += weight,
            (Some(route), None) => samples.routes.push((route, weight)),
            (None, None) => {}
        }
        target.inspect(|&target| samples.targets.add(target, weight));
        word.inspect(|&word| samples.words.add((target, word), weight));
        if !is_long {
            samples.skipped = if times_next { 0 } else { self.draw_gap(&samples, is_mapped) };
            self.to_skip.set(samples.skipped);
        }
    }

    /// It is random, so that it keeps step with no loop of the program's.
    fn draw_gap(&self, samples: &Samples, is_mapped: bool) -> u64 {
        // One call of these can outlast all the others together.
        if self.kind.is_collective() || matches!(self.kind, Kind::Wait | Kind::Lock | Kind::Finalize) {
            return 0;
        }
        let mean_time = (samples.measured / samples.count).max(1);
        let longest = if is_mapped { MAPPED_GAP } else { TRANSPORT_GAP };
        fastrand::u64(0..=2 * longest.min(samples.weight / FIRST_CALLS).min(TIME_PER_SAMPLE / 2 / mean_time))
    }

    /// The site with its measured time, and the estimated time of its other calls.
    pub fn record(&self, heap_start: usize) -> (record::Site, u64) {
        let samples = lock(&self.samples);
        let route = |&(Route { name, is_mapped, is_to_neighbour, is_to_statics }, calls)| {
            (record::Route { name: name.into(), is_mapped, is_to_neighbour, is_to_statics }, calls)
        };
        let word = |((pe, address), calls)| {
            (Word { pe, address: Address::of_symmetric(address, heap_start) }, calls)
        };
        let site = record::Site {
            id: self.id,
            routine: (*self.routine).into(),
            kind: samples.kind.unwrap_or(self.kind),
            stack: self.stack.clone(),
            source: match self.site {
                Site::Source(location) => Some((location.file().into(), location.line())),
                Site::Return(_) => None,
            },
            calls: self.calls(),
            bytes: self.bytes.get(),
            sizes: self.sizes.each_ref().map(Counter::get),
            lone_quiets: self.lone_quiets.get(),
            time: samples.measured,
            routes: samples.routes.iter().map(route).collect(),
            words: samples.words.items().map(word).collect(),
            targets: samples.targets.items().collect(),
        };
        (site, samples.estimated)
    }
}
