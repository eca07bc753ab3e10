//! OpenMP's tasks. Each is an agent of its own, so that two race whichever threads run them.

use crate::{
    Pointer, intercept,
    openmp::{Body, Frame, Team, frame},
};
use oshmem_sanitize::program::{self, Rendezvous, Strand};
use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    ffi::{c_int, c_long, c_uint},
    ptr, slice,
    sync::Arc,
};

const IS_FINAL: c_uint = 1 << 1;
const HAS_DEPENDENCES: c_uint = 1 << 3;
const LOOP_MAY_DEFER: c_uint = 1 << 10;
const LOOP_HAS_NO_GROUP: c_uint = 1 << 11;
const IS_DETACHED: c_uint = 1 << 13;

type Copier = unsafe extern "C" fn(Pointer, Pointer);

/// What the tasks that have read a variable leave behind, and those that have written it.
#[derive(Default)]
struct Dependence {
    readers: Rendezvous,
    writers: Rendezvous,
}

/// A task as the parent of others.
#[derive(Default)]
pub struct Task {
    children: Arc<Rendezvous>,
    /// The innermost is last.
    groups: RefCell<Vec<Arc<Rendezvous>>>,
    dependences: RefCell<HashMap<usize, Arc<Dependence>>>,
    is_explicit: bool,
    is_final: bool,
    /// Whether it has asked which thread runs it, and so may use what is that thread's own.
    knows_thread: Cell<bool>,
}

/// A task that has been created.
struct Child {
    body: Body,
    /// Where its own arguments are, from the start of the [`Header`].
    offset: usize,
    is_loop: bool,
    is_final: bool,
    team: Arc<Team>,
    round: usize,
    siblings: Arc<Rendezvous>,
    group: Option<Arc<Rendezvous>>,
    /// Each with whether it writes.
    dependences: Vec<(Arc<Dependence>, bool)>,
    /// For a parent that waits where it has created it.
    end: Option<Arc<Rendezvous>>,
}

/// Comes before a task's arguments.
#[repr(C)]
struct Header {
    /// libgomp puts a loop's share here.
    bounds: [usize; 2],
    child: Arc<Child>,
    strand: Option<Strand>,
}

/// What libgomp is given in place of the arguments, to copy for each task.
#[repr(C)]
struct Original {
    /// libgomp looks here for a loop's reductions, and puts a detached task's event here.
    first_words: [usize; 3],
    is_detached: bool,
    data: Pointer,
    len: usize,
    copier: Option<Copier>,
    child: Arc<Child>,
}

impl Task {
    /// Whether it may have used what is its thread's own, as an implicit task always may.
    pub fn is_tied_to_thread(&self) -> bool {
        !self.is_explicit || self.knows_thread.get()
    }

    /// The list is libgomp's: counts, then the addresses that are written, then those that are read.
    unsafe fn dependences(&self, list: *const usize) -> Vec<(Arc<Dependence>, bool)> {
        const READS: usize = 1;
        let (all, written, read, first) = match *list {
            0 => (*list.add(1), *list.add(2) + *list.add(3), *list.add(4), 5),
            all => (all, *list.add(1), all - *list.add(1), 2),
        };
        let entries =
            slice::from_raw_parts(list.add(first), all).iter().enumerate().map(|(index, &entry)| {
                // The rest are `depobj`s, each an address and a kind.
                let [address, kind] = match index < written + read {
                    true => [entry, usize::from(index >= written)],
                    false => *ptr::with_exposed_provenance(entry),
                };
                (self.dependences.borrow_mut().entry(address).or_default().clone(), kind != READS)
            });
        entries.collect()
    }
}

fn await_dependences(dependences: &[(Arc<Dependence>, bool)]) {
    for (dependence, writes) in dependences {
        dependence.writers.acquire();
        writes.then(|| dependence.readers.acquire());
    }
}

unsafe extern "C" fn copy(header: Pointer, original: Pointer) {
    let Original { first_words, is_detached, data, len, copier, ref child } = *original.cast::<Original>();
    let arguments = header.byte_add(child.offset);
    if is_detached && len >= size_of::<usize>() {
        *data.cast() = first_words[0];
    }
    match copier {
        Some(copier) => copier(arguments, data),
        None if len > 0 => arguments.cast::<u8>().copy_from(data.cast(), len),
        None => {}
    }
    header.cast::<Header>().write(Header { bounds: [0; 2], child: child.clone(), strand: program::fork() });
}

unsafe extern "C" fn run(header: Pointer) {
    let Header { bounds, child, strand } = header.cast::<Header>().read();
    let arguments = header.byte_add(child.offset);
    if child.is_loop {
        *arguments.cast() = bounds;
    }
    let task = Task {
        groups: Vec::from_iter(child.group.clone()).into(),
        is_explicit: true,
        is_final: child.is_final,
        ..Task::default()
    };
    Frame::new(child.team.clone(), child.round, task).run(strand, |_| {
        await_dependences(&child.dependences);
        (child.body)(arguments);
        for (dependence, writes) in &child.dependences {
            if *writes { dependence.writers.release() } else { dependence.readers.release() }
        }
        [&child.siblings]
            .into_iter()
            .chain(&child.group)
            .chain(&child.end)
            .for_each(|waiter| waiter.release());
    });
}

/// How libgomp is told of a task: its body, its arguments, their copier, length and alignment.
type Description = (Body, Pointer, Option<Copier>, c_long, c_long);

/// Has `create` make tasks that run as agents of their own.
unsafe fn spawn(
    given: Description,
    flags: c_uint,
    (is_loop, may_defer): (bool, bool),
    list: *const usize,
    create: impl FnOnce(Description),
) {
    let (body, data, copier, len, alignment) = given;
    let (len, alignment) = (len as usize, (alignment as usize).max(align_of::<Header>()));
    let offset = size_of::<Header>().next_multiple_of(alignment);
    let child = frame(|Frame { team, round, task, .. }| Child {
        body,
        offset,
        is_loop,
        is_final: task.is_final || flags & IS_FINAL != 0,
        team: team.clone(),
        round: round.get(),
        siblings: task.children.clone(),
        group: task.groups.borrow().last().cloned(),
        dependences: if list.is_null() { Vec::new() } else { task.dependences(list) },
        end: (!may_defer || task.is_final).then(Arc::default),
    });
    // Outside a parallel region a task runs at once.
    let Some(child) = child.map(Arc::new) else { return create(given) };
    let first_words = std::array::from_fn(|index| {
        if 8 * index + 8 <= len { data.cast::<usize>().add(index).read_unaligned() } else { 0 }
    });
    let mut original =
        Original { first_words, is_detached: flags & IS_DETACHED != 0, data, len, copier, child };
    create((run, (&raw mut original).cast(), Some(copy), (offset + len) as c_long, alignment as c_long));
    original.child.end.as_ref().inspect(|end| end.acquire());
}

fn begin_group() {
    frame(|frame| frame.task.groups.borrow_mut().push(Arc::default()));
}

fn end_group() {
    frame(|frame| frame.task.groups.borrow_mut().pop().inspect(|group| group.acquire()));
}

/// A task that knows its thread is ordered with that thread, and so with its other such tasks.
fn note_thread_known() {
    frame(|frame| {
        if !frame.task.knows_thread.replace(true) && frame.task.is_explicit {
            frame.interrupted.borrow().as_ref().inspect(|thread| program::follow(thread));
        }
    });
}

intercept! {
    GOMP_task(
        body: Body, data: Pointer, copier: Option<Copier>, len: c_long, alignment: c_long,
        may_defer: bool, flags: c_uint, list: *const usize, priority: c_int, event: Pointer
    ) = |real| {
        let dependences = if flags & HAS_DEPENDENCES == 0 { ptr::null() } else { list };
        spawn((body, data, copier, len, alignment), flags, (false, may_defer), dependences, |(body, data, copier, len, alignment)| {
            real(body, data, copier, len, alignment, may_defer, flags, list, priority, event);
        });
    };
    GOMP_taskloop, GOMP_taskloop_ull(
        body: Body, data: Pointer, copier: Option<Copier>, len: c_long, alignment: c_long,
        flags: c_uint, tasks: c_long, priority: c_int, start: c_long, end: c_long, step: c_long
    ) = |real| {
        let has_group = flags & LOOP_HAS_NO_GROUP == 0;
        has_group.then(begin_group);
        let how = (true, flags & LOOP_MAY_DEFER != 0);
        spawn((body, data, copier, len, alignment), flags, how, ptr::null(), |(body, data, copier, len, alignment)| {
            real(body, data, copier, len, alignment, flags, tasks, priority, start, end, step);
        });
        has_group.then(end_group);
    };
    GOMP_taskwait() = |real| _ = (real(), frame(|frame| frame.task.children.acquire()));
    GOMP_taskwait_depend(list: *const usize) =
        |real| _ = (real(list), frame(|frame| await_dependences(&frame.task.dependences(list))));
    GOMP_taskgroup_start() = |real| (begin_group(), real()).1;
    GOMP_taskgroup_end() = |real| (real(), end_group()).1;
    omp_get_thread_num, omp_get_thread_num_() -> c_int = |real| (note_thread_known(), real()).1;
    // The private copies of a reduction are each thread's.
    GOMP_task_reduction_remap(count: usize, originals: usize, pointers: Pointer) =
        |real| (note_thread_known(), real(count, originals, pointers)).1;
}
