//! Calls and instructions, each with its stack.
//!
//! Unwinding takes microseconds. So a thread notes where on its stack it found the return addresses,
//! and knows the same stack again by looking there.
#![allow(unsafe_code)]

use crate::{
    lock,
    model::{PAGE, SiteId},
};
use oshmem_tool::stack::{self, Address};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    mem::MaybeUninit,
    ops::Range,
    ptr,
    sync::{Arc, Mutex},
};

const DEPTH: usize = 48;
/// A recursive program has stacks without end. Past this many, an instruction's reports name it alone.
const MOST_STACKS: usize = 32;

#[derive(Serialize, Deserialize)]
pub struct Site {
    /// The routine. Empty for the program's own access.
    pub call: String,
    /// Innermost first.
    pub stack: Vec<Address>,
    /// Where a Rust method was called, which needs no debug information.
    pub source: Option<(String, u32)>,
}

struct Known {
    ids: BTreeMap<(Key, Vec<usize>), SiteId>,
    sites: Vec<Arc<Site>>,
}

/// A return address or that of a Rust caller's location, and the routine's name, since pointers call many.
type Key = (usize, usize);

static KNOWN: Mutex<Known> = Mutex::new(Known { ids: BTreeMap::new(), sites: Vec::new() });

pub fn get(id: SiteId) -> Arc<Site> {
    lock(&KNOWN).sites[id.0 as usize].clone()
}

fn intern(key: Key, stack: &[usize], call: &str, source: Option<(&str, u32)>) -> SiteId {
    let Known { ids, sites } = &mut *lock(&KNOWN);
    *ids.entry((key, stack.into())).or_insert_with(|| {
        let stack = stack.iter().map(|&code| Address::of(code)).collect();
        let source = source.map(|(file, line)| (file.into(), line));
        sites.push(Site { call: call.into(), stack, source }.into());
        SiteId(sites.len() as u32 - 1)
    })
}

struct Stack {
    /// The stack pointer, at some fixed distance from the caller's.
    depth: usize,
    /// Addresses on the stack, and the return addresses that they held.
    returns: Vec<(usize, usize)>,
    id: SiteId,
}

/// The sites that one thread has been at.
pub struct Sites {
    /// The thread's own stack, on which anything above the stack pointer can be read.
    pub stack: Range<usize>,
    lowest_depth: usize,
    stacks: FxHashMap<Key, Vec<Stack>>,
    without_stack: FxHashMap<Key, SiteId>,
}

/// # Safety
/// The address is aligned, and on this thread's stack.
unsafe fn word_at(address: usize) -> usize {
    // SAFETY: the caller's promise.
    unsafe { ptr::with_exposed_provenance::<usize>(address).read_volatile() }
}

impl Sites {
    pub fn new() -> Self {
        let (mut attributes, mut start, mut len) = (MaybeUninit::uninit(), ptr::null_mut(), 0);
        // SAFETY: the attributes are used only once they have been filled.
        unsafe {
            if libc::pthread_getattr_np(libc::pthread_self(), attributes.as_mut_ptr()) == 0 {
                libc::pthread_attr_getstack(attributes.as_ptr(), &mut start, &mut len);
                libc::pthread_attr_destroy(attributes.as_mut_ptr());
            }
        }
        let (stacks, without_stack) = Default::default();
        Self { stack: start.addr()..start.addr() + len, lowest_depth: usize::MAX, stacks, without_stack }
    }

    /// The lowest address of its stack that the thread can have touched, since a leaf may go below the pointer.
    pub fn deepest(&self) -> usize {
        self.lowest_depth.saturating_sub(PAGE).max(self.stack.start)
    }

    pub fn of_call(&mut self, call: &'static str, site: oshmem_tool::Site) -> SiteId {
        let depth = ptr::from_ref(std::hint::black_box(&0usize.wrapping_add(call.len()))).addr();
        match site {
            oshmem_tool::Site::Return(address) => self.find(call, address, depth),
            oshmem_tool::Site::Source(source) => {
                let key = (ptr::from_ref(source).addr(), call.as_ptr().addr());
                *self.without_stack.entry(key).or_insert_with(|| {
                    let mut stack = [0; DEPTH];
                    let len = stack::trace(&mut stack);
                    intern(key, &stack[..len], call, Some((source.file(), source.line())))
                })
            }
        }
    }

    /// The caller that `address` returns to must still be running.
    #[inline]
    pub fn find(&mut self, call: &'static str, address: usize, depth: usize) -> SiteId {
        let key = (address, call.as_ptr().addr());
        self.lowest_depth = self.lowest_depth.min(depth);
        // SAFETY: the places were above this depth on this thread's stack.
        let is_same = |stack: &&Stack| stack.returns.iter().all(|&(at, held)| unsafe { word_at(at) } == held);
        let stacks = self.stacks.entry(key).or_default();
        if let Some(known) = stacks.iter().filter(|stack| stack.depth == depth).find(is_same) {
            return known.id;
        }
        if stacks.len() == MOST_STACKS {
            return *self.without_stack.entry(key).or_insert_with(|| intern(key, &[address - 1], call, None));
        }
        let stack = unwind(key, call, depth, &self.stack);
        let id = stack.id;
        stacks.push(stack);
        id
    }
}

#[cold]
fn unwind(key @ (address, _): Key, call: &str, depth: usize, bounds: &Range<usize>) -> Stack {
    let (mut frames, innermost) = ([0; DEPTH], [address - 1]);
    let len = stack::trace(&mut frames);
    let own = frames[..len].iter().position(|&frame| frame == address - 1);
    let frames = own.map_or(&innermost[..], |own| &frames[own..len]);
    // A coroutine's stack has no known end.
    let mut words = (depth..if bounds.contains(&depth) { bounds.end } else { 0 }).step_by(size_of::<usize>());
    let returns = frames.iter().map_while(|frame| {
        // SAFETY: the words lie between the stack pointer and the stack's end.
        Some((words.find(|&at| unsafe { word_at(at) } == frame + 1)?, frame + 1))
    });
    Stack { depth, returns: returns.skip(1).collect(), id: intern(key, frames, call, None) }
}
