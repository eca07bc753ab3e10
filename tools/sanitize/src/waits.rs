//! Waits, tests and locks, which come after the writes that they see.
#![allow(unsafe_code)]

use crate::{
    model::{Action, Clock, Context, Kind, SiteId, Space, Word},
    operations::datatype,
    outbox::About,
    thread::Actor,
};
use oshmem_tool::{Class, Element, LockAction, Number, Outcome, Wanted, Watch, Which};
use std::ptr;

/// For each `SHMEM_CMP_` constant, whether it holds of a value that is less, equal and greater.
const COMPARISONS: [[bool; 3]; 6] = [
    [false, true, false],
    [true, false, true],
    [false, false, true],
    [true, true, false],
    [true, false, false],
    [false, true, true],
];

/// `shmem_signal_fetch` is a wait for the value that it finds.
pub fn of_signal(signal: *const u64, value: u64) -> Watch {
    Watch {
        blocks: false,
        which: Which::All,
        ivars: signal.cast(),
        element: u64::ELEMENT,
        count: 1,
        status: ptr::null(),
        comparison: 0,
        wanted: Wanted::Same(value),
    }
}

fn included(watch: &Watch) -> impl Iterator<Item = usize> {
    // SAFETY: the program's array is `count` long.
    (0..watch.count)
        .filter(|&index| watch.status.is_null() || unsafe { watch.status.add(index).read_unaligned() } == 0)
}

fn holds(watch: &Watch, index: usize, value: u64) -> bool {
    let Element { size, class } = watch.element;
    let wanted = match watch.wanted {
        Wanted::Same(wanted) => wanted,
        Wanted::Each(values) => {
            let mut bytes = [0; 8];
            // SAFETY: the program's array is `count` long, and its elements have at most 8 bytes.
            unsafe { values.add(index * usize::from(size)).copy_to(bytes.as_mut_ptr(), size.into()) };
            u64::from_le_bytes(bytes)
        }
    };
    let [value, wanted] =
        [value, wanted].map(|bits| bits << (64 - 8 * size) ^ u64::from(class == Class::Signed) << 63);
    COMPARISONS.get(watch.comparison as usize).is_none_or(|row| row[(value.cmp(&wanted) as i8 + 1) as usize])
}

pub fn begin(actor: &mut Actor<'_>, site: SiteId, watch: &Watch) {
    actor.settle();
    let (action, size) =
        (Action::blocking(site, Kind::Watch(datatype(watch.element))), usize::from(watch.element.size));
    let (pe, len) = (actor.sanitizer.pe, watch.count.saturating_mul(size));
    let Some(all) = actor.argument((site, action.kind, pe), watch.ivars, (len, 1, 0)) else { return };
    if watch.status.is_null() {
        return actor.touch(pe, action, all);
    }
    included(watch)
        .for_each(|index| actor.use_buffer(action, watch.ivars.wrapping_add(index * size), (size, 1, 0)));
}

pub fn end(actor: &mut Actor<'_>, watch: &Watch, outcome: Outcome) {
    let (sanitizer, mut learnt) = (actor.sanitizer, Clock::new());
    let (first, len) = (sanitizer.memory.place(watch.ivars.addr()), usize::from(watch.element.size));
    sanitizer.read_all();
    let mut saw = |index: usize, is_met: bool| {
        let word = Word { place: first.plus(index * len), len };
        sanitizer.observe(word, |value| holds(watch, index, value) == is_met, &mut learnt);
    };
    match outcome {
        Outcome::Met(true) => included(watch).for_each(|index| saw(index, true)),
        // A loop may well test until its condition fails.
        Outcome::Met(false) if watch.count == 1 => saw(0, false),
        Outcome::Index(Some(index)) => saw(index, true),
        Outcome::Indices(indices) if !indices.is_empty() => {
            // SAFETY: the library has written that many.
            unsafe { &*indices }.iter().for_each(|&index| saw(index, true))
        }
        _ => {}
    }
    actor.acquire(&learnt);
}

/// The PE whose shadow has the lock's releases, and the lock.
fn home(actor: &Actor<'_>, bytes: *const [u8]) -> Option<(u32, Word)> {
    let place =
        Some(actor.sanitizer.memory.place(bytes.addr())).filter(|place| place.space() != Space::Private)?;
    Some(((place.offset() / 8) as u32 % actor.sanitizer.host.n_pes(), Word { place, len: bytes.len() }))
}

pub fn begin_lock(actor: &mut Actor<'_>, site: SiteId, action: LockAction, bytes: *const [u8]) {
    actor.settle();
    let extent = actor.argument((site, Kind::Unlock, actor.sanitizer.pe), bytes.cast(), (bytes.len(), 1, 0));
    if let (LockAction::Clear, Some((home, _)), Some(extent)) = (action, home(actor, bytes), extent) {
        actor.quiet(site, Context::DEFAULT);
        actor.issue(site, |actor| actor.touch(home, Action::blocking(site, Kind::Unlock), extent));
    }
}

pub fn end_lock(actor: &mut Actor<'_>, action: LockAction, bytes: *const [u8], outcome: Outcome) {
    let is_taken = action == LockAction::Set || matches!(outcome, Outcome::Met(true));
    if let Some((home, word)) = home(actor, bytes).filter(|_| is_taken) {
        actor.acquire(&actor.sanitizer.ask(home, About::Word(word, None)).clock);
    }
}
