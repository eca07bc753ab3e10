//! What the hooks of an instrumented program call: its own accesses, and its threads' synchronisation.

pub use crate::{runs::RunTable, strand::Strand, thread::disown};

use crate::{
    Sanitizer, current, lock,
    model::{Action, Clock, Extent, Kind, PAGE, Place, Space, Word},
    outbox::About,
    recent::Key,
    runs::{Origin, Runs},
    thread::{self, Thread},
};
use oshmem_tool::stack::locate;
use std::{
    collections::BTreeMap,
    ffi::CStr,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

static IS_INSTRUMENTED: AtomicBool = AtomicBool::new(false);
/// The start and the length of the heap and of the statics.
static SEGMENTS: [[AtomicUsize; 2]; 2] = [const { [const { AtomicUsize::new(0) }; 2] }; 2];
/// Set once there are threads, since one's load may come before the other's get and still race with it.
static WATCHES_EVERYTHING: AtomicBool = AtomicBool::new(false);
/// Until then: by hash, the private pages that have held the buffer of a pending operation.
static WATCHED_PAGES: [AtomicBool; 1 << 14] = [const { AtomicBool::new(false) }; 1 << 14];

/// Where a hook was called from.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Caller {
    pub return_address: usize,
    pub stack_pointer: usize,
}

pub fn note_instrumented() {
    IS_INSTRUMENTED.store(true, Relaxed);
}

#[inline]
pub(crate) fn is_instrumented() -> bool {
    IS_INSTRUMENTED.load(Relaxed)
}

/// Threads whose synchronisation is not seen would all seem to race.
#[allow(unsafe_code)]
fn why_threads_are_hidden() -> Option<&'static str> {
    // SAFETY: the names are C strings.
    let module_of = |name: &CStr| locate(unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) }.addr());
    let [libomp, threads, hooks] =
        [c"__kmpc_fork_call", c"pthread_create", c"__tsan_init"].map(|name| Some(module_of(name)?.0));
    match libomp {
        Some(_) => Some("LLVM's OpenMP library hides its synchronisation; build with gcc"),
        None => (threads != hooks)
            .then_some("only a library has been linked with --sanitize; link the program with it too"),
    }
}

pub(crate) fn begin(sanitizer: &Sanitizer) {
    if let Some(why) = is_instrumented().then(why_threads_are_hidden).flatten() {
        IS_INSTRUMENTED.store(false, Relaxed);
        if sanitizer.pe == 0 {
            sanitizer.reports.warn(&format!("only calls are checked, and not loads and stores, since {why}"));
        }
    }
    for ([start, len], segment) in SEGMENTS.iter().zip([&sanitizer.memory.heap, &sanitizer.memory.statics]) {
        start.store(segment.start, Relaxed);
        len.store(segment.len(), Relaxed);
    }
}

pub(crate) fn watch_everything() {
    WATCHES_EVERYTHING.store(is_instrumented(), Relaxed);
}

#[inline(always)]
fn page_flag(address: usize) -> &'static AtomicBool {
    &WATCHED_PAGES[address / PAGE % WATCHED_PAGES.len()]
}

pub(crate) fn watch_page(address: usize) {
    page_flag(address).store(true, Relaxed);
}

pub(crate) fn watch_only(pages: &[Place]) {
    WATCHED_PAGES.iter().for_each(|flag| flag.store(false, Relaxed));
    pages.iter().for_each(|page| watch_page(page.offset()));
}

#[inline(always)]
pub(crate) fn is_private_watched(address: usize) -> bool {
    WATCHES_EVERYTHING.load(Relaxed) || page_flag(address).load(Relaxed)
}

#[inline(always)]
pub(crate) fn is_watched(address: usize) -> bool {
    SEGMENTS.iter().any(|[start, len]| address.wrapping_sub(start.load(Relaxed)) < len.load(Relaxed))
        || is_private_watched(address)
}

/// Runs `work` if the sanitizer is attached and this thread is in the program's own code.
#[inline]
fn in_program<R>(work: impl FnOnce(&'static Sanitizer, &mut Thread) -> R) -> Option<R> {
    let sanitizer = current().filter(|_| is_instrumented())?;
    thread::enter(|thread| {
        let result = work(sanitizer, thread);
        // The library's own threads come here too, by `free` or a mutex. An errand would wait for their work.
        if sanitizer.desk.has_errands() && thread.strand.lock().has_touched_memory() {
            sanitizer.run_errands();
        }
        result
    })
}

/// A load or a store of 1 to 16 bytes.
#[inline(always)]
pub fn access(address: usize, len: usize, writes: bool, caller: Caller) {
    if !is_watched(address) {
        return;
    }
    let key = Key::new(caller.return_address, caller.stack_pointer, address, writes);
    if address % 64 + len > 64 || !thread::peek(|recent| recent.try_add(key, address, len)) {
        access_range("", address, len, writes, caller);
    }
}

/// The same, and the instruction's next accesses may continue it as a run, at `index` of the table that is returned.
pub fn start_run(
    address: usize,
    len: usize,
    writes: bool,
    index: usize,
    caller: Caller,
) -> Option<&'static RunTable> {
    access(address, len, writes, caller);
    in_program(|sanitizer, thread| {
        if thread.recent.runs.as_ref().is_some_and(Runs::is_full) {
            thread.actor(sanitizer).record_recent();
        }
        let runs = thread.recent.runs.get_or_insert_with(Runs::new);
        if sanitizer.memory.on_peer(address).is_some() {
            runs.wait(index);
        } else {
            let site = thread.sites.find("", caller.return_address, caller.stack_pointer);
            let kind = if writes { Kind::Store } else { Kind::Load };
            runs.start(index, caller, Origin { address, len, kind, site });
        }
        runs.table
    })
}

/// Any bytes that the program touches, in `routine` unless that is empty.
#[inline(never)]
pub fn access_range(routine: &'static str, address: usize, len: usize, writes: bool, caller: Caller) {
    let end = address.saturating_add(len);
    let pieces =
        (address / PAGE..end.div_ceil(PAGE)).map(|page| address.max(page * PAGE)..end.min((page + 1) * PAGE));
    let pieces = pieces.filter(|piece| !piece.is_empty() && is_watched(piece.start));
    for piece in pieces {
        let key = Key::new(caller.return_address, caller.stack_pointer, piece.start, writes);
        if thread::peek(|recent| recent.try_add(key, piece.start, piece.len())) {
            continue;
        }
        in_program(|sanitizer, thread| {
            let site = thread.sites.find(routine, caller.return_address, caller.stack_pointer);
            let Some((pe, start)) = sanitizer.memory.on_peer(piece.start) else {
                let evicted = thread.recent.make_room(key, site);
                thread.recent.try_add(key, piece.start, piece.len());
                return evicted.map_or((), |evicted| thread.actor(sanitizer).record_gathered(evicted));
            };
            let action = Action::blocking(site, if writes { Kind::Put } else { Kind::Read });
            let extent = Extent::whole(start, piece.len());
            sanitizer.check_bounds(site, action.kind, pe, extent);
            thread.actor(sanitizer).touch_directly(pe, action, extent);
        });
    }
}

/// What an atomic of the program's does, and what its memory order promises.
#[derive(Clone, Copy)]
pub struct Atomic {
    pub reads: bool,
    pub writes: bool,
    pub acquires: bool,
    pub releases: bool,
}

pub fn atomic<R>(address: usize, len: usize, atomic: Atomic, caller: Caller, run: impl FnOnce() -> R) -> R {
    let symmetric =
        in_program(|sanitizer, thread| before_atomic(sanitizer, thread, (address, len), atomic, caller));
    if atomic.writes && atomic.releases {
        release(address);
    }
    let result = run();
    if atomic.reads {
        in_program(|sanitizer, thread| {
            let mut learnt = with_clock_of(address, |clock| clock.clone());
            // Other PEs' atomics reach the word through `shmem_ptr`, and leave their clocks in its shadow.
            match symmetric.flatten() {
                Some((pe, word)) if pe == sanitizer.pe => {
                    sanitizer.read_all();
                    sanitizer.observe(word, |_| true, &mut learnt);
                }
                Some((pe, word)) => learnt.join(&sanitizer.ask(pe, About::Word(word, None)).clock),
                None => {}
            }
            if atomic.acquires {
                thread.actor(sanitizer).acquire(&learnt)
            } else {
                thread.for_fence.join(&learnt)
            }
        });
    }
    result
}

/// Returns the word and its owner, if it is symmetric.
fn before_atomic(
    sanitizer: &'static Sanitizer,
    thread: &mut Thread,
    (address, len): (usize, usize),
    Atomic { writes, releases, .. }: Atomic,
    caller: Caller,
) -> Option<(u32, Word)> {
    let is_fenced = !thread.at_fence.is_empty();
    if writes && !releases && is_fenced {
        with_clock_of(address, |clock| clock.join(&thread.at_fence));
    }
    let own = || Some((sanitizer.pe, sanitizer.memory.place(address)));
    let (pe, place) = sanitizer
        .memory
        .on_peer(address)
        .or_else(own)
        .filter(|(_, place)| place.space() != Space::Private)?;
    let site = thread.sites.find("", caller.return_address, caller.stack_pointer);
    let kind = Kind::CpuAtomic { writes, releases: writes && (releases || is_fenced || pe != sanitizer.pe) };
    let (action, extent) = (Action::blocking(site, kind), Extent::whole(place, len));
    sanitizer.check_bounds(site, kind, pe, extent);
    thread.actor(sanitizer).touch_directly(pe, action, extent);
    Some((pe, Word { place, len }))
}

pub fn fence(acquires: bool, releases: bool) {
    in_program(|sanitizer, thread| {
        if acquires {
            let learnt = std::mem::take(&mut thread.for_fence);
            thread.actor(sanitizer).acquire(&learnt);
        }
        if releases {
            thread.at_fence = released(sanitizer, thread);
        }
    });
}

/// The clock of a mutex, an atomic or the like. Distant addresses may share one, which bounds their number.
fn with_clock_of<R>(address: usize, work: impl FnOnce(&mut Clock) -> R) -> R {
    static CLOCKS: [Mutex<BTreeMap<u16, Clock>>; 16] = [const { Mutex::new(BTreeMap::new()) }; 16];
    let hash = (address.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16;
    work(lock(&CLOCKS[usize::from(hash) % CLOCKS.len()]).entry(hash).or_default())
}

fn released(sanitizer: &'static Sanitizer, thread: &mut Thread) -> Clock {
    let mut clock = Clock::new();
    thread.actor(sanitizer).release(&mut clock);
    clock
}

/// Whoever acquires this address later comes after all that this thread has done.
pub fn release(address: usize) {
    in_program(|sanitizer, thread| {
        let own = released(sanitizer, thread);
        with_clock_of(address, |clock| clock.join(&own));
    });
}

pub fn acquire(address: usize) {
    in_program(|sanitizer, thread| {
        thread.actor(sanitizer).acquire(&with_clock_of(address, |clock| clock.clone()))
    });
}

/// The same for something that has no address of its own, such as a team's barrier.
#[derive(Default)]
pub struct Rendezvous(Mutex<Clock>);

impl Rendezvous {
    pub fn release(&self) {
        in_program(|sanitizer, thread| {
            let own = released(sanitizer, thread);
            lock(&self.0).join(&own);
        });
    }

    pub fn acquire(&self) {
        in_program(|sanitizer, thread| {
            let clock = lock(&self.0).clone();
            thread.actor(sanitizer).acquire(&clock);
        });
    }
}

/// A new agent, which comes after all that this thread has done. `None` for a thread of the library's.
pub fn fork() -> Option<Strand> {
    in_program(|sanitizer, thread| {
        watch_everything();
        Strand::new(released(sanitizer, thread))
    })
}

/// Another agent like one that has been forked, and has not run.
pub fn twin(forked: &Strand) -> Option<Strand> {
    thread::enter(|_| {
        let mut clock = Clock::new();
        forked.lock().release(&mut clock);
        Strand::new(clock)
    })
}

/// Makes this thread act as `strand`, and returns the one that it was.
pub fn switch_to(strand: Strand) -> Option<Strand> {
    in_program(|sanitizer, thread| thread.actor(sanitizer).settle());
    thread::enter(|thread| std::mem::replace(&mut thread.strand, strand))
}

/// Ends the strand that this thread has been acting as, and goes back to `previous`.
pub fn switch_back(previous: Option<Strand>) {
    let ended = previous.and_then(switch_to);
    thread::enter(|_| drop(ended));
}

/// Orders this thread's strand after another, which it has interrupted.
pub fn follow(other: &Strand) {
    in_program(|sanitizer, thread| {
        let mut clock = Clock::new();
        other.lock().release(&mut clock);
        thread.actor(sanitizer).acquire(&clock);
    });
}

/// The reverse: `other` goes on after all that this strand has done.
pub fn precede(other: &Strand) {
    in_program(|sanitizer, thread| {
        let own = released(sanitizer, thread);
        other.lock().acquire(&own);
    });
}

/// The program frees these bytes.
pub fn free(address: usize, len: usize, caller: Caller) {
    if (address / PAGE..(address + len).div_ceil(PAGE)).any(|page| is_private_watched(page * PAGE)) {
        in_program(|sanitizer, thread| {
            let site = thread.sites.find("free", caller.return_address, caller.stack_pointer);
            let extent = Extent::whole(Place::new(Space::Private, address), len);
            thread.actor(sanitizer).give_up(Action::blocking(site, Kind::Store), extent);
        });
    }
}

/// The frames of this thread's stack below `address` are gone, and another agent may make new ones there.
pub fn forget_stack(address: usize) {
    in_program(|sanitizer, thread| {
        thread.actor(sanitizer).record_recent();
        let (end, start) = (address.min(thread.sites.stack.end), thread.sites.deepest());
        if start < end {
            sanitizer
                .desk
                .with_shadow(|shadow, _| shadow.forget(Place::new(Space::Private, start), end - start));
        }
    });
}
