//! An interface grows, and components built against its earlier form go on working.
#![allow(unsafe_code)]

use mca_abi::{Ops, Owned, interface};

interface! {
    pub trait Earlier, ops EarlierOps, handle EarlierHandle {
        fn first(&self) -> u32;
    }
}

interface! {
    pub trait Later, ops LaterOps, handle LaterHandle {
        fn first(&self) -> u32;
        fn second(&self) -> u32 { 2 };
    }
}

interface! {
    pub trait Demanding, ops DemandingOps, handle DemandingHandle {
        fn first(&self) -> u32;
        fn second(&self) -> u32;
    }
}

struct Old;

impl Earlier for Old {
    fn first(&self) -> u32 {
        1
    }
}

fn old_component<O: Ops>() -> Owned<O> {
    let (object, ops) = Owned::<EarlierOps>::new(Old).into_raw();
    // SAFETY: each table above begins as the earlier one does.
    unsafe { Owned::from_raw(object, ops) }
}

#[test]
fn a_function_past_the_end_of_a_table_takes_its_default() {
    let old = old_component::<LaterOps>();
    assert_eq!((old.missing_function(), old.first(), old.second()), (None, 1, 2));
}

#[test]
fn a_required_function_that_a_table_lacks_is_named() {
    assert_eq!(old_component::<DemandingOps>().missing_function(), Some("second"));
}
