//! Waits and tests.

use oshmem_runtime::{
    Call,
    access::watch::{self, Comparison, Mode, Set, Wanted},
    tool::Number,
};

/// Waits, and returns the value that met the condition.
pub unsafe fn value<T: Number + Ord>(call: Call, ivar: *const T, cmp: i32, wanted: T) -> T {
    watch::one(call, Mode::Wait, ivar, Comparison::from_code(call, cmp), wanted)
        .expect("a wait ends with a value")
}

pub unsafe fn until_changed<T: Number + Ord>(call: Call, ivar: *const T, old: T) {
    watch::one(call, Mode::Wait, ivar, Comparison::NotEqual, old);
}

pub unsafe fn test<T: Number + Ord>(call: Call, ivar: *const T, cmp: i32, wanted: T) -> i32 {
    watch::one(call, Mode::Test, ivar, Comparison::from_code(call, cmp), wanted).is_some().into()
}

pub fn set<T>(
    call: Call,
    ivars: *const T,
    count: usize,
    status: *const i32,
    cmp: i32,
    wanted: Wanted<T>,
) -> Set<T> {
    Set { ivars, count, status, comparison: Comparison::from_code(call, cmp), wanted }
}
