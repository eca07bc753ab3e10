//! The wait and test family.
//!
//! # Safety
//! The variables are checked to be symmetric. The other arrays must be as long as they are.
#![allow(unsafe_code, clippy::missing_safety_doc)]

use crate::{
    Call, fatal,
    mistake::bytes,
    session::{self, Session},
    tool::{Class, Number},
    warning::Warning,
};
use oshmem_launch::Awaited;
use std::{
    cell::Cell,
    mem::transmute_copy,
    sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64, Ordering, fence},
};

/// The values of `SHMEM_CMP_*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Greater,
    LessOrEqual,
    Less,
    GreaterOrEqual,
}

impl Comparison {
    #[inline]
    pub fn from_code(call: Call, code: i32) -> Self {
        let all =
            [Self::Equal, Self::NotEqual, Self::Greater, Self::LessOrEqual, Self::Less, Self::GreaterOrEqual];
        *all.get(code as usize)
            .unwrap_or_else(|| fatal(call, format_args!("cmp is {code}; use a SHMEM_CMP_ constant")))
    }

    #[inline(always)]
    fn holds<T: Ord>(self, value: T, wanted: T) -> bool {
        // One bit each for less, equal and greater, so that a spin has no branch on the operator.
        let accepted = [0b010u8, 0b101, 0b100, 0b011, 0b001, 0b110][self as usize];
        accepted >> (value.cmp(&wanted) as i8 + 1) & 1 != 0
    }

    /// For the report of a hang.
    #[cold]
    unsafe fn awaited<T: Number>(self, ivar: *const T, wanted: T) -> (usize, Awaited) {
        let unused = 128 - 8 * size_of::<T>();
        let widen = |number: T| match (T::ELEMENT.class, i128::from(number.bits())) {
            (Class::Signed, bits) => bits << unused >> unused,
            (_, bits) => bits,
        };
        // SAFETY: the caller has checked the variable.
        let found = widen(unsafe { load(ivar) });
        (ivar.addr(), Awaited::Value { found, comparison: self as u8, wanted: widen(wanted) })
    }
}

/// Whether a routine returns at once, or only when its condition holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Test,
    Wait,
}

/// Reads an integer, which another thread or PE may be writing.
#[inline(always)]
unsafe fn load<T>(ivar: *const T) -> T {
    const { assert!(matches!(size_of::<T>(), 1 | 2 | 4 | 8)) };
    if !ivar.is_aligned() {
        // SAFETY: the caller's promise.
        return unsafe { load_misaligned(ivar) };
    }
    let ivar = ivar.cast_mut();
    // SAFETY: the caller's promise, and each arm reads as many bytes as a `T` has.
    unsafe {
        match size_of::<T>() {
            1 => transmute_copy(&AtomicU8::from_ptr(ivar.cast()).load(Ordering::Relaxed)),
            2 => transmute_copy(&AtomicU16::from_ptr(ivar.cast()).load(Ordering::Relaxed)),
            4 => transmute_copy(&AtomicU32::from_ptr(ivar.cast()).load(Ordering::Relaxed)),
            _ => transmute_copy(&AtomicU64::from_ptr(ivar.cast()).load(Ordering::Relaxed)),
        }
    }
}

/// The value may be torn.
#[cold]
unsafe fn load_misaligned<T>(ivar: *const T) -> T {
    #[repr(C, packed)]
    struct Packed<T>(T);
    // SAFETY: the caller's promise, and this type needs no alignment.
    unsafe { ivar.cast::<Packed<T>>().read_volatile().0 }
}

/// Polls `look` once or until it has an answer. The Acquire pairs with the writer's fence or atomic.
#[inline(always)]
fn poll<R>(
    session: &Session,
    mode: Mode,
    awaited: impl Fn() -> Option<(usize, Awaited)>,
    mut look: impl FnMut() -> Option<R>,
) -> Option<R> {
    let mut answer = look();
    if answer.is_none() {
        match mode {
            Mode::Test => {
                session.engine.nudge();
                answer = look();
            }
            Mode::Wait => session.engine.watch_for(awaited, || {
                answer = look();
                answer.is_some()
            }),
        }
    } else if matches!(mode, Mode::Test) {
        session.engine.note_passed_test();
    }
    fence(Ordering::Acquire);
    answer
}

fn checked<T>(call: Call, ivars: *const T, count: usize) -> &'static Session {
    let session = session::current(call);
    if count > 0 {
        session.router.symmetric.check(call, "ivar", ivars.cast(), bytes(call, count, size_of::<T>()));
        if !ivars.is_aligned() {
            warn_of_misalignment(call, ivars.cast(), align_of::<T>());
        }
    }
    session
}

#[cold]
fn warn_of_misalignment(call: Call, ivar: *const u8, alignment: usize) {
    let risk = "so half of a put may be seen; align it";
    Warning::MisalignedWait
        .give(call, format_args!("ivar {ivar:p} is not aligned to {alignment} bytes, {risk}"));
}

/// The value that met the condition, if one did.
pub unsafe fn one<T: Number + Ord>(
    call: Call,
    mode: Mode,
    ivar: *const T,
    comparison: Comparison,
    wanted: T,
) -> Option<T> {
    // SAFETY: the variable has been checked by then.
    let awaited = || Some(unsafe { comparison.awaited(ivar, wanted) });
    poll(checked(call, ivar, 1), mode, awaited, || {
        // SAFETY: the variable has been checked.
        Some(unsafe { load(ivar) }).filter(|&value| comparison.holds(value, wanted))
    })
}

/// `shmem_signal_fetch`.
pub unsafe fn read(call: Call, signal: *const u64) -> u64 {
    checked(call, signal, 1).engine.nudge();
    // SAFETY: the variable has been checked.
    let value = unsafe { load(signal) };
    fence(Ordering::Acquire);
    value
}

/// An array of variables, each with a condition.
pub struct Set<T> {
    pub ivars: *const T,
    pub count: usize,
    /// Null, or an array in which nonzero leaves a variable out.
    pub status: *const i32,
    pub comparison: Comparison,
    pub wanted: Wanted<T>,
}

#[derive(Clone, Copy)]
pub enum Wanted<T> {
    Same(T),
    Each(*const T),
}

thread_local! {
    /// The state of a generator that picks where `any` starts. A fixed rotation would starve an
    /// index when calls on two arrays alternate.
    static SEED: Cell<u64> = const { Cell::new(0) };
}

impl<T: Number + Ord> Set<T> {
    fn is_included(&self, index: usize) -> bool {
        // SAFETY: the array is `count` long.
        self.status.is_null() || unsafe { self.status.add(index).read() } == 0
    }

    fn wanted_of(&self, index: usize) -> T {
        match self.wanted {
            Wanted::Same(wanted) => wanted,
            // SAFETY: the array is `count` long.
            Wanted::Each(values) => unsafe { values.add(index).read() },
        }
    }

    fn is_met(&self, index: usize) -> bool {
        // SAFETY: the array is `count` long.
        self.comparison.holds(unsafe { load(self.ivars.add(index)) }, self.wanted_of(index))
    }

    /// The first variable that does not meet its condition.
    fn awaited(&self) -> Option<(usize, Awaited)> {
        let index = self.included().find(|&index| !self.is_met(index))?;
        // SAFETY: the array is `count` long.
        Some(unsafe { self.comparison.awaited(self.ivars.add(index), self.wanted_of(index)) })
    }

    fn included(&self) -> impl Iterator<Item = usize> {
        (0..self.count).filter(|&index| self.is_included(index))
    }

    pub unsafe fn all(&self, call: Call, mode: Mode) -> bool {
        let mut unmet = self.included().peekable();
        let look = || {
            while unmet.next_if(|&index| self.is_met(index)).is_some() {}
            unmet.peek().is_none().then_some(())
        };
        poll(checked(call, self.ivars, self.count), mode, || self.awaited(), look).is_some()
    }

    pub unsafe fn any(&self, call: Call, mode: Mode) -> Option<usize> {
        let session = checked(call, self.ivars, self.count);
        self.included().next()?;
        SEED.set(SEED.get().wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407));
        let start = (SEED.get() >> 33) as usize % self.count;
        poll(
            session,
            mode,
            || self.awaited(),
            || {
                (start..self.count)
                    .chain(0..start)
                    .find(|&index| self.is_included(index) && self.is_met(index))
            },
        )
    }

    /// Writes the indices of the variables that meet their condition, and returns how many do.
    pub unsafe fn some(&self, call: Call, mode: Mode, indices: *mut usize) -> usize {
        let session = checked(call, self.ivars, self.count);
        if self.included().next().is_none() {
            return 0;
        }
        let look = || {
            let met = self.included().filter(|&index| self.is_met(index)).enumerate();
            // SAFETY: `indices` is `count` long.
            Some(met.map(|(at, index)| unsafe { indices.add(at).write(index) }).count())
                .filter(|&found| found > 0)
        };
        poll(session, mode, || self.awaited(), look).unwrap_or(0)
    }
}
